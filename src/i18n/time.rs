//! Spans of time.

use std::time::Duration;

use super::catalog::Catalog;

impl Catalog {
    /// A measured time: `2.3 s`, `5 min 12 s`.
    pub fn elapsed(&self, time: Duration) -> String {
        let seconds = time.as_secs();
        match seconds {
            0..60 => self.time_seconds(format!("{:.1}", time.as_secs_f64())),
            60..3600 => self.time_minutes_seconds(seconds / 60, seconds % 60),
            _ => self.time_hours_minutes(seconds / 3600, seconds / 60 % 60),
        }
    }

    /// An estimated time: `3 s`, `12 min`, `4,500 years`.
    pub fn roughly(&self, seconds: f64) -> String {
        const MINUTE: f64 = 60.0;
        const HOUR: f64 = 60.0 * MINUTE;
        const DAY: f64 = 24.0 * HOUR;
        const YEAR: f64 = 365.25 * DAY;
        if seconds < 100.0 {
            self.time_seconds(two_figures(seconds))
        } else if seconds < 100.0 * MINUTE {
            self.time_minutes(two_figures(seconds / MINUTE))
        } else if seconds < 2.0 * DAY {
            self.time_hours(two_figures(seconds / HOUR))
        } else if seconds < 2.0 * YEAR {
            self.time_days(two_figures(seconds / DAY))
        } else {
            self.time_years(two_figures(seconds / YEAR))
        }
    }
}

/// At least 1.
fn two_figures(amount: f64) -> u128 {
    let step = 10_f64.powi(amount.max(10.0).log10().floor() as i32 - 1);
    ((amount / step).round() * step).max(1.0) as u128
}

#[cfg(test)]
mod tests {
    use crate::i18n::ENGLISH;

    #[test]
    fn an_estimate_has_two_figures() {
        let estimates = [0.0, 42.4, 754.0, 1.42e11].map(|seconds| ENGLISH.roughly(seconds));
        assert_eq!(estimates, ["1\u{a0}s", "42\u{a0}s", "13 min", "4,500 years"]);
    }
}
