//! The phrases that many sentences are built from: names of squares, rows, columns and regions, lists, and times.
//! Where regions are shown in color, they are named by their color.

use std::time::Duration;

use nqueens::Square;
use nqueens::board::{Labels, Unit, region_letter};
use nqueens::deduce::{Chain, ForcedQueen};

use super::catalog::Catalog;
use crate::picture::{Picture, RegionMap};

const MAX_NAMED: usize = 8;

/// The placeholders of region 0, in Unicode's private use area. Those of the other regions follow each of them.
const FIRST_SWATCH: u32 = 0xe000;
const FIRST_SPOKEN_LETTER: u32 = 0xe100;

/// A message that joins two parts of a list.
type Joiner = fn(&Catalog, String, String) -> String;

/// How the squares and units of one board are named.
#[derive(Clone, Copy)]
pub struct BoardNames<'a> {
    pub labels: Labels,
    regions: Option<&'a RegionMap>,
    shows_letters: bool,
}

impl<'a> BoardNames<'a> {
    pub fn from_picture(picture: &Picture<'a>) -> Self {
        Self { labels: picture.labels, regions: picture.regions, shows_letters: picture.shows_letters }
    }

    pub fn square(self, square: Square) -> String {
        self.labels.square(square)
    }
}

impl From<Labels> for BoardNames<'_> {
    fn from(labels: Labels) -> Self {
        Self { labels, regions: None, shows_letters: false }
    }
}

/// A private-use character in a sentence, which the window replaces when it paints or speaks the sentence.
#[derive(Clone, Copy)]
pub enum Placeholder {
    /// A patch in this region's color.
    Swatch(u32),
    /// This region's letter, for screen readers alone.
    SpokenLetter(u32),
}

impl Placeholder {
    pub fn from_char(character: char) -> Option<Self> {
        match u32::from(character) {
            code @ FIRST_SWATCH..FIRST_SPOKEN_LETTER => Some(Self::Swatch(code - FIRST_SWATCH)),
            code @ FIRST_SPOKEN_LETTER..0xe200 => Some(Self::SpokenLetter(code - FIRST_SPOKEN_LETTER)),
            _ => None,
        }
    }

    fn to_char(self) -> char {
        let code = match self {
            Self::Swatch(region) => FIRST_SWATCH + region,
            Self::SpokenLetter(region) => FIRST_SPOKEN_LETTER + region,
        };
        char::from_u32(code).expect("no board has that many regions")
    }
}

impl Catalog {
    /// `row 5`, `region C`, or `the red region`.
    pub fn unit<'a>(&self, unit: Unit, names: impl Into<BoardNames<'a>>) -> String {
        self.units(&[unit], names.into())
    }

    /// `rows 2, 5 and 7`, of units of one kind.
    pub fn units(&self, units: &[Unit], names: BoardNames) -> String {
        let name = |&unit: &Unit| match (unit, names.regions) {
            (Unit::Region(region), Some(map)) => self.region_color(region, map, names.shows_letters),
            _ => names.labels.unit(unit),
        };
        let named = names.labels.sorted_units(units).iter().take(MAX_NAMED).map(name).collect();
        let list = self.list(named, units.len().saturating_sub(MAX_NAMED));
        match units.first() {
            Some(Unit::Row(_)) => self.unit_rows(units.len(), list),
            Some(Unit::Column(_)) => self.unit_columns(units.len(), list),
            _ if names.regions.is_some() => self.unit_colors(units.len(), list),
            _ => self.unit_regions(units.len(), list),
        }
    }

    fn region_color(&self, region: u32, map: &RegionMap, shows_letters: bool) -> String {
        let letter = if shows_letters || map.needs_letter(region) {
            self.region_letter(region)
        } else {
            Placeholder::SpokenLetter(region).to_char().into()
        };
        format!("{}{}{letter}", Placeholder::Swatch(region).to_char(), self.color_name(map.color_name(region)))
    }

    fn region_letter(&self, region: u32) -> String {
        self.color_letter(region_letter(region).to_string())
    }

    /// `text` with its placeholders replaced for a screen reader.
    pub fn spoken_text(&self, text: &str) -> String {
        let speak = |character| match Placeholder::from_char(character) {
            Some(Placeholder::Swatch(_)) => String::new(),
            Some(Placeholder::SpokenLetter(region)) => self.region_letter(region),
            None => String::from(character),
        };
        text.chars().map(speak).collect()
    }

    /// Joins whole sentences.
    pub fn paragraph(&self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences.into_iter().reduce(|first, second| self.sentences(first, second)).unwrap_or_default()
    }

    /// Turns a clause into a sentence, with a capital and a full stop.
    pub fn sentence(&self, clause: &str) -> String {
        let mut characters = clause.chars();
        self.full_stop(characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect::<String>())
    }

    /// `a, b and c`, or `a, b and 5 more`.
    pub fn list(&self, items: Vec<String>, more: usize) -> String {
        if more == 0 {
            self.join(items, Self::list_start, Self::list_end)
        } else {
            self.list_cut(self.join(items, Self::list_start, Self::list_start), more)
        }
    }

    /// `3 solved, 2 wrong and 1 unfinished`.
    pub fn list_counts(&self, items: Vec<String>) -> String {
        self.join(items, Self::parts, Self::counts_end)
    }

    /// `a1, b3 or c5`.
    pub fn alternative_squares(&self, squares: &[Square], labels: Labels) -> String {
        self.join(squares.iter().map(|&square| labels.square(square)).collect(), Self::list_start, Self::list_or)
    }

    fn join(&self, mut items: Vec<String>, between: Joiner, before_last: Joiner) -> String {
        let last = items.pop().unwrap_or_default();
        match items.into_iter().reduce(|items, next| between(self, items, next)) {
            Some(start) => before_last(self, start, last),
            None => last,
        }
    }

    /// `a1, b3 and c5`, cut short if there are many.
    pub fn squares(&self, squares: &[Square], labels: Labels) -> String {
        let names = squares.iter().take(MAX_NAMED).map(|&square| labels.square(square));
        self.list(names.collect(), squares.len().saturating_sub(MAX_NAMED))
    }

    /// `row 3 must take b3, then column f must take f2`.
    pub fn chain(&self, chain: &Chain, names: BoardNames) -> String {
        let step = |forced: &ForcedQueen| self.chain_step(names.square(forced.square), self.unit(forced.unit, names));
        chain.forced.iter().map(step).reduce(|earlier, next| self.chain_then(earlier, next)).unwrap_or_default()
    }

    /// A measured time: `2.3 s`, `5 min 12 s`.
    pub fn elapsed_time(&self, time: Duration) -> String {
        let seconds = time.as_secs();
        match seconds {
            0..60 => self.time_seconds(format!("{:.1}", time.as_secs_f64())),
            60..3600 => self.time_minutes_seconds(seconds / 60, seconds % 60),
            _ => self.time_hours_minutes(seconds / 3600, seconds / 60 % 60),
        }
    }

    /// An estimated time: `3 s`, `12 min`, `4,500 years`.
    pub fn estimated_time(&self, seconds: f64) -> String {
        const MINUTE: f64 = 60.0;
        const HOUR: f64 = 60.0 * MINUTE;
        const DAY: f64 = 24.0 * HOUR;
        const YEAR: f64 = 365.25 * DAY;
        if seconds < 100.0 {
            self.time_seconds(round_to_two_figures(seconds))
        } else if seconds < 100.0 * MINUTE {
            self.time_minutes(round_to_two_figures(seconds / MINUTE))
        } else if seconds < 2.0 * DAY {
            self.time_hours(round_to_two_figures(seconds / HOUR))
        } else if seconds < 2.0 * YEAR {
            self.time_days(round_to_two_figures(seconds / DAY))
        } else {
            self.time_years(round_to_two_figures(seconds / YEAR))
        }
    }
}

/// Rounds to a whole number with two significant figures, and to at least 1.
fn round_to_two_figures(amount: f64) -> u128 {
    let step = 10_f64.powi(amount.max(10.0).log10().floor() as i32 - 1);
    ((amount / step).round() * step).max(1.0) as u128
}

/// Whether a terminal would act on `character`, or change the direction of the line for it.
pub fn is_terminal_control(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Makes untrusted text safe to show, by replacing control and bidirectional characters.
pub fn printable(text: &str) -> String {
    let shown = |character: char| match character {
        '\t' => ' ',
        _ if is_terminal_control(character) => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(shown).collect()
}

#[cfg(test)]
mod tests {
    use crate::i18n::ENGLISH;

    #[test]
    fn an_estimate_has_two_figures() {
        let estimates = [0.0, 42.4, 754.0, 1.42e11].map(|seconds| ENGLISH.estimated_time(seconds));
        assert_eq!(estimates, ["1\u{a0}s", "42\u{a0}s", "13 min", "4,500 years"]);
    }
}
