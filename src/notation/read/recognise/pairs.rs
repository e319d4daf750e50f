//! Rows and columns in pairs, in any spelling that repeats itself: see [`gaps`](super::gaps).

use super::array::entry;
use super::squares::{self, SquareList, SquareLists, Template, Wording, mentions_blocks};
use crate::notation::error::Cause;
use crate::notation::read::find::{Coordinates, Entry, Found, MOST_ON_A_LINE, SquareKind};
use crate::notation::read::lines::{Lines, TextLine};
use crate::notation::read::tokens::{
    CLOSERS, Gaps, OPENERS, has_digit, has_letter, is_same_gap, is_separator, mentions, segments, tokens, words,
};
use crate::notation::read::vocabulary::{COLUMN, ROW};

/// How many numbers a label before a list may hold: `Solution 3 of 92 for n = 8`.
const MOST_IN_A_LABEL: usize = 4;

pub(super) fn recognise<'a>(line: TextLine<'a>, below: &mut Lines<'a>, found: &mut Found) {
    if let Some(is_column_first) = heading(line.text) {
        found.is_column_first = is_column_first;
    }
    let is_column_first = found.is_column_first;
    squares::recognise(line, below, found, |line| lists_on(line, is_column_first));
    // On their own, two numbers that fit are an array of size 2.
    if let Some(find) = found.finds.last()
        && find.span.start == line.span.start
        && find.span.end == line.span.end
        && is_array_of_two(line.text)
    {
        found.truncate(found.finds.len() - 1);
    }
}

/// Whether a heading such as `column,row` puts the column first, if the line starts with one.
fn heading(line: &str) -> Option<bool> {
    let start = &line[..line.find(|sign: char| sign.is_ascii_digit()).unwrap_or(line.len())];
    let mut names = words(start).rev();
    let [second, first] = [names.next()?, names.next()?];
    let names_both = |first, second| mentions(first, COLUMN) && mentions(second, ROW);
    (names_both(first, second) || names_both(second, first)).then(|| names_both(first, second))
}

fn is_array_of_two(line: &str) -> bool {
    let mut signs = line.bytes().filter(|&byte| !is_separator(byte) && !b"[]".contains(&byte));
    line.len() < 16 && signs.clone().count() == 2 && signs.all(|digit| (b'0'..=b'2').contains(&digit))
}

fn lists_on(line: &str, is_column_first: bool) -> SquareLists<'_> {
    if !has_digit(line) || has_unfinished_array(line) {
        return Ok(Vec::new());
    }
    let gaps = Gaps::of(line);
    let mut lists = Vec::new();
    let mut from = 0;
    while let Some(run) = PairRun::longest(&gaps, from) {
        let separator = gaps.before(run.first + 2);
        if let Some(cause) = gaps.damage_beside(run.first..run.end(), separator) {
            return Err(cause);
        }
        lists.push(run.list(&gaps, line, is_column_first));
        from = run.end();
        if lists.len() > MOST_ON_A_LINE {
            return Err(Cause::TooMany(MOST_ON_A_LINE));
        }
    }
    if lists.is_empty() {
        lists.extend(PairRun::single(&gaps).map(|run| run.list(&gaps, line, is_column_first)));
    }
    if !lists.is_empty() && mentions_blocks(line) {
        return Err(Cause::BlockedList);
    }
    Ok(lists)
}

/// Pairs that follow each other on a line.
#[derive(Clone, Copy)]
struct PairRun {
    /// The index of the first number.
    first: usize,
    pairs: usize,
}

impl PairRun {
    fn end(self) -> usize {
        self.first + 2 * self.pairs
    }

    /// The longest run of several pairs that starts at number `from`, or after a label there.
    fn longest(gaps: &Gaps, from: usize) -> Option<Self> {
        let starts = (from..gaps.len().saturating_sub(3)).take(MOST_IN_A_LABEL + 1);
        let mut longest: Option<Self> = None;
        for first in starts {
            let run = Self::starting_at(gaps, first);
            if run.pairs > longest.map_or(1, |longest| longest.pairs) && run.is_convincing(gaps) {
                longest = Some(run);
                if run.pairs > MOST_IN_A_LABEL {
                    break;
                }
            }
        }
        longest
    }

    fn starting_at(gaps: &Gaps, first: usize) -> Self {
        let inner = gaps.before(first + 1);
        let separator = gaps.before(first + 2);
        let is_another =
            |&next: &usize| is_same_gap(gaps.before(next), separator) && is_same_gap(gaps.before(next + 1), inner);
        if !can_be_inner(inner) || is_same_gap(inner, separator) {
            return Self { first, pairs: 0 };
        }
        Self { first, pairs: 1 + (first + 2..gaps.len() - 1).step_by(2).take_while(is_another).count() }
    }

    /// Two pairs need brackets: `2,4 1,3` is an array that was typed in haste.
    fn is_convincing(self, gaps: &Gaps) -> bool {
        self.pairs > 2 || is_bracketed(gaps, self.first) || gaps.before(0).contains('{')
    }

    /// The one pair of a line, perhaps after the number of its queen: `Queen 1: row 1, column 2`.
    fn single(gaps: &Gaps) -> Option<Self> {
        let first = gaps.len().checked_sub(2)?;
        let inner = gaps.before(first + 1);
        let stands_out = || is_bracketed(gaps, first) || names_both(gaps.before(first), inner);
        (can_be_inner(inner) && (first == 0 || first == 1 && stands_out())).then_some(Self { first, pairs: 1 })
    }

    fn list<'a>(self, gaps: &Gaps<'a>, line: &'a str, is_column_first: bool) -> SquareList<'a> {
        let lead = gaps.before(self.first);
        let inner = gaps.before(self.first + 1);
        // In Chinese, the word follows its number.
        let is_column_first = match inner.len() > 2 {
            true if mentions(inner, ROW) && mentions(lead, COLUMN)
                || inner.trim_start().starts_with('列') && !mentions(lead, ROW) =>
            {
                true
            }
            true if mentions(inner, COLUMN) || inner.trim_start().starts_with('行') => false,
            _ => is_column_first,
        };
        let pair = |at: usize| {
            let [a, b] = [gaps.value(at), gaps.value(at + 1)];
            if is_column_first { [b, a] } else { [a, b] }
        };
        let list: Vec<[u32; 2]> = (self.first..self.end()).step_by(2).map(pair).collect();
        let kind =
            if self.is_own_spelling(gaps) && list.is_sorted() { SquareKind::OwnPairs } else { SquareKind::Pairs };
        let tail = gaps.before(self.end()).trim();
        let runs_on = self.end() == gaps.len() && matches!(tail.as_bytes(), b"," | [b')' | b']' | b'}', b',']);
        let word = if self.pairs == 1 { words(line).find(|word| word.len() > 2).unwrap_or_default() } else { "" };
        let template = Template { word, gap: inner };
        SquareList { squares: Coordinates { kind, list }, wording: self.wording(gaps, line), template, runs_on }
    }

    /// `(0, 1) (1, 3)`, to the letter.
    fn is_own_spelling(self, gaps: &Gaps) -> bool {
        let has_own_separator = self.pairs == 1 || gaps.before(2) == ") (";
        let is_whole_line = self.first == 0 && self.end() == gaps.len();
        let ends = [0, 1, self.end()].map(|index| gaps.before(index));
        is_whole_line && has_own_separator && ends == ["(", ", ", ")"]
    }

    fn wording(self, gaps: &Gaps, line: &str) -> Wording {
        let lead = gaps.before(self.first);
        let inner = gaps.before(self.first + 1);
        let is_bracketed = is_bracketed(gaps, self.first);
        let has_words = match self.pairs {
            1 => has_letter(line),
            _ => has_letter(inner) || has_letter(gaps.before(self.first + 2)),
        };
        // Such as `x[1] = 2`, but not `b4 d5`.
        let has_only_names = || words(line).all(|word| word.chars().count() <= 2) && !has_letter(inner);
        let is_about_queens = || {
            let is_a_name = inner.ends_with(char::is_alphabetic);
            mentions(line, &["queen", "pos"]) && !mentions(line, &["solution", "sec", "way"]) && !is_a_name
        };
        let is_call = self.pairs == 1 && lead.trim_end_matches(['(', '[']).ends_with(char::is_alphabetic);
        match has_words {
            false if is_bracketed && self.pairs > 1 => Wording::Unmistakable,
            false => Wording::Bare,
            true if names_both(lead, inner) || is_bracketed && !is_call => Wording::Related,
            true if has_only_names() || is_about_queens() => Wording::Related,
            true => Wording::Unrelated,
        }
    }
}

/// `2 . . 3` and `1 3 . 2 5 .` have numbers in pairs too.
fn has_unfinished_array(line: &str) -> bool {
    let may_have_gap = |found, byte| found | matches!(byte, b'.' | b'-' | b'_' | b'?' | b'n');
    line.bytes().fold(false, may_have_gap) && segments(line).any(|segment| is_unfinished_array(segment.text))
}

fn is_unfinished_array(text: &str) -> bool {
    let is_empty_row =
        |token: &str| token != "-" && entry(token).is_some_and(|entry| !matches!(entry, Entry::Column(_)));
    has_digit(text)
        && tokens(text).all(|token| entry(token).is_some())
        && (tokens(text).any(is_empty_row) || text.contains("- -"))
}

/// A gap that closes one bracket and opens another stands between pairs, and a minus sign belongs to no square.
fn can_be_inner(gap: &str) -> bool {
    let has = |brackets: [u8; 3]| gap.bytes().any(|byte| brackets.contains(&byte));
    let has_minus = gap.ends_with('-') && gap != "-";
    !(has(CLOSERS) && has(OPENERS) || has_minus || has_digit(gap))
}

/// Whether brackets enclose the pair that starts at number `first`, as in `(0, 1)` and `(Q 0 1)`.
fn is_bracketed(gaps: &Gaps, first: usize) -> bool {
    let last_bracket = gaps.before(first).bytes().rfind(|byte| OPENERS.contains(byte) || CLOSERS.contains(byte));
    let closes = |index: usize| gaps.before(index).trim_start_matches(['.', ' ']).starts_with([')', ']', '}']);
    last_bracket.is_some_and(|bracket| OPENERS.contains(&bracket)) && !closes(first + 1) && closes(first + 2)
}

fn names_both(lead: &str, inner: &str) -> bool {
    const INITIALS: [[&str; 2]; 5] = [["R", "C"], ["R", "F"], ["r", "c"], ["x", "y"], ["X", "Y"]];
    let last_words = [lead, inner].map(|gap| words(gap).next_back().unwrap_or_default());
    INITIALS.contains(&last_words)
        || mentions(lead, ROW) && mentions(inner, COLUMN)
        || mentions(lead, COLUMN) && mentions(inner, ROW)
}
