//! Lists and names, which many sentences need.

use nqueens::Square;
use nqueens::board::{Labels, Unit};
use nqueens::deduce::{Chain, Forced};

use super::catalogue::Words;

const SQUARES_NAMED: usize = 8;

impl Words {
    /// Whole sentences, one after the other.
    pub fn paragraph(&self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences.into_iter().reduce(|first, second| self.sentences(first, second)).unwrap_or_default()
    }

    /// A clause as a sentence of its own.
    pub fn sentence(&self, clause: &str) -> String {
        let mut letters = clause.chars();
        self.full_stop(letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>())
    }

    /// `a, b and c`, or `a, b and 5 more`.
    pub fn list(&self, mut items: Vec<String>, more: usize) -> String {
        let last = if more == 0 && items.len() > 1 { items.pop() } else { None };
        let start = items.into_iter().reduce(|items, next| self.list_start(items, next)).unwrap_or_default();
        match last {
            Some(last) => self.list_end(start, last),
            None if more > 0 => self.list_cut(start, more),
            None => start,
        }
    }

    /// `a1, b3 or c5`.
    pub fn any_of(&self, squares: &[Square], labels: Labels) -> String {
        let mut names = squares.iter().map(|&square| labels.square(square));
        let last = names.next_back().unwrap_or_default();
        match names.reduce(|names, next| self.list_start(names, next)) {
            Some(start) => self.list_or(start, last),
            None => last,
        }
    }

    /// `row 5` or `column c`.
    pub fn unit(&self, unit: Unit, labels: Labels) -> String {
        let name = labels.unit(unit);
        match unit {
            Unit::Row(_) => self.unit_row(name),
            Unit::Column(_) => self.unit_column(name),
            Unit::Region(_) => self.unit_region(name),
        }
    }

    /// `rows 2, 5 and 7`, of units of one kind.
    pub fn units(&self, units: &[Unit], labels: Labels) -> String {
        let names = labels.in_order(units).iter().take(SQUARES_NAMED).map(|&unit| labels.unit(unit)).collect();
        let names = self.list(names, units.len().saturating_sub(SQUARES_NAMED));
        match units {
            [unit] => self.unit(*unit, labels),
            [Unit::Row(_), ..] => self.unit_rows(names),
            [Unit::Column(_), ..] => self.unit_columns(names),
            _ => self.unit_regions(names),
        }
    }

    /// `a1, b3 and c5`, cut short if there are many.
    pub fn squares(&self, squares: &[Square], labels: Labels) -> String {
        let names = squares.iter().take(SQUARES_NAMED).map(|&square| labels.square(square));
        self.list(names.collect(), squares.len().saturating_sub(SQUARES_NAMED))
    }

    /// `row 3 forces b3, then column f forces f2`.
    pub fn chain(&self, chain: &Chain, labels: Labels) -> String {
        let step = |forced: &Forced| self.chain_step(labels.square(forced.square), self.unit(forced.unit, labels));
        chain.forced.iter().map(step).reduce(|earlier, next| self.chain_then(earlier, next)).unwrap_or_default()
    }
}

/// Someone's text, with nothing left that a terminal would act on or that would turn the line round.
pub fn printable(text: &str) -> String {
    let is_active = |sign: char| {
        sign.is_control()
            || matches!(sign, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let shown = |sign: char| match sign {
        '\t' => ' ',
        _ if is_active(sign) => char::REPLACEMENT_CHARACTER,
        _ => sign,
    };
    text.chars().map(shown).collect()
}
