//! Lists and names, which many sentences need.

use nqueens::Square;
use nqueens::board::Labels;
use nqueens::deduce::{Chain, Forced};

use super::catalog::Catalog;
use super::names::Names;

pub(super) const MOST_NAMED: usize = 8;

impl Catalog {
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

    /// `3 solved, 2 wrong and 1 unfinished`.
    pub fn counts(&self, mut items: Vec<String>) -> String {
        let last = items.pop().unwrap_or_default();
        match items.into_iter().reduce(|items, next| self.parts(items, next)) {
            Some(start) => self.counts_end(start, last),
            None => last,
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

    /// `a1, b3 and c5`, cut short if there are many.
    pub fn squares(&self, squares: &[Square], labels: Labels) -> String {
        let names = squares.iter().take(MOST_NAMED).map(|&square| labels.square(square));
        self.list(names.collect(), squares.len().saturating_sub(MOST_NAMED))
    }

    /// `row 3 must take b3, then column f must take f2`.
    pub fn chain(&self, chain: &Chain, names: Names) -> String {
        let step = |forced: &Forced| self.chain_step(names.square(forced.square), self.unit(forced.unit, names));
        chain.forced.iter().map(step).reduce(|earlier, next| self.chain_then(earlier, next)).unwrap_or_default()
    }
}

/// Whether a terminal would act on `sign`, or turn the line round.
fn is_active(sign: char) -> bool {
    sign.is_control()
        || matches!(sign, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Someone's text, with no active sign left.
pub fn printable(text: &str) -> String {
    let shown = |sign: char| match sign {
        '\t' => ' ',
        _ if is_active(sign) => char::REPLACEMENT_CHARACTER,
        _ => sign,
    };
    text.chars().map(shown).collect()
}

/// The same for JSON, whose escapes lose nothing.
pub fn json_string(text: &str) -> String {
    let escaped = |sign: char| if is_active(sign) { format!("\\u{:04x}", u32::from(sign)) } else { sign.to_string() };
    serde_json::Value::from(text).to_string().chars().map(escaped).collect()
}
