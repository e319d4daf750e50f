//! Numbers, times and lists as the window and the command line both write them.

use std::fmt::Display;
use std::time::Duration;

/// `14,772,512`.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 queen`, `2 queens`, `12 families`.
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    match noun.strip_suffix("ly") {
        _ if number == "1" => format!("1 {noun}"),
        Some(stem) => format!("{number} {stem}lies"),
        None => format!("{number} {noun}s"),
    }
}

/// `a, b and c`, or `a, b and 5 more` when `items` are only the first of `total`.
pub fn listed(items: impl IntoIterator<Item = String>, total: usize) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    if total > items.len() {
        items.push(format!("{} more", grouped(total - items.len())));
    }
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// A measured time: `4 ms`, `2.3 s`, `5 min 12 s`.
pub fn elapsed(time: Duration) -> String {
    match time.as_millis() {
        0 => "under 1\u{a0}ms".to_owned(),
        millis @ 1..1000 => format!("{millis}\u{a0}ms"),
        1000..60_000 => format!("{:.1}\u{a0}s", time.as_secs_f64()),
        60_000..3_600_000 => format!("{} min {} s", time.as_secs() / 60, time.as_secs() % 60),
        _ => format!("{} h {} min", time.as_secs() / 3600, time.as_secs() / 60 % 60),
    }
}

/// An estimated time, to two figures at most: `3 s`, `12 min`, `4,500 years`.
pub fn roughly(seconds: f64) -> String {
    let figures = |amount: f64| {
        let step = 10_f64.powi(amount.max(10.0).log10().floor() as i32 - 1);
        ((amount / step).round() * step).max(1.0) as u128
    };
    match seconds {
        ..100.0 => format!("{} s", figures(seconds)),
        ..6000.0 => format!("{} min", figures(seconds / 60.0)),
        ..172_800.0 => counted(figures(seconds / 3600.0), "hour"),
        ..63_115_200.0 => counted(figures(seconds / 86_400.0), "day"),
        _ => counted(figures(seconds / 31_557_600.0), "year"),
    }
}

/// The text with its first letter in upper case.
pub fn capitalized(text: impl Display) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_lists_and_times_read_well() {
        assert_eq!([grouped(999), grouped(1000), grouped(14_772_512)], ["999", "1,000", "14,772,512"]);
        assert_eq!([counted(1, "way"), counted(2, "way"), counted(12, "family")], ["1 way", "2 ways", "12 families"]);
        let letters = || ["a", "b"].map(String::from);
        assert_eq!([listed(letters(), 2), listed(letters(), 7)], ["a and b", "a, b and 5 more"]);
        assert_eq!([0.0, 42.4, 754.0, 1.42e11].map(roughly), ["1 s", "42 s", "13 min", "4,500 years"]);
        assert_eq!(elapsed(Duration::from_millis(312_000)), "5 min 12 s");
    }
}
