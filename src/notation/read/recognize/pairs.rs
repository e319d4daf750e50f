//! Rows and columns in pairs, in any spelling that repeats itself: see [`Gaps`].

use super::squares::{self, SquareList, SquareLists, Template, Wording, first_long_word};
use crate::notation::error::Cause;
use crate::notation::read::candidate::{Candidates, Coordinates, Entry, MAX_LISTS_PER_LINE, SquareKind};
use crate::notation::read::lines::{Lines, TextLine};
use crate::notation::read::tokens::{
    CLOSERS, Gaps, MIN_PATTERN_LENGTH, OPENERS, has_digit, has_letter, is_same_gap, is_separator, mentions, segments,
    tokens, words,
};
use crate::notation::read::vocabulary::{AXIS_INITIALS, COLUMN_STEMS, PLACEMENT_STEMS, RESULT_STEMS, ROW_STEMS};

/// How many numbers a label before a list may hold: `Solution 3 of 92 for n = 8`.
const MAX_LABEL_NUMBERS: usize = 4;
/// A longer line is not a lone array such as `[1, 2]`, and needs no closer look.
const MAX_ARRAY_OF_TWO_BYTES: usize = 15;
/// A longer word is not the name of a variable, such as `x` in `x[1] = 2`.
const MAX_VARIABLE_NAME: usize = 2;

pub(super) fn recognize<'a>(line: TextLine<'a>, below: &mut Lines<'a>, found: &mut Candidates) {
    if let Some(is_column_first) = parse_heading(line.text) {
        found.is_column_first = is_column_first;
    }
    let is_column_first = found.is_column_first;
    squares::recognize(line, below, found, |line| parse_lists(line, is_column_first));
    // On their own, two numbers that fit are an array of size 2.
    if let Some(candidate) = found.list.last()
        && candidate.span.start == line.span.start
        && candidate.span.end == line.span.end
        && is_array_of_two(line.text)
    {
        found.truncate(found.list.len() - 1);
    }
}

/// Whether a heading such as `column,row` puts the column first, if the line starts with one.
fn parse_heading(line: &str) -> Option<bool> {
    let start = &line[..line.find(|symbol: char| symbol.is_ascii_digit()).unwrap_or(line.len())];
    let mut names = words(start).rev();
    let [second, first] = [names.next()?, names.next()?];
    let names_both = |first, second| mentions(first, COLUMN_STEMS) && mentions(second, ROW_STEMS);
    (names_both(first, second) || names_both(second, first)).then(|| names_both(first, second))
}

fn is_array_of_two(line: &str) -> bool {
    let mut symbols = line.bytes().filter(|&byte| !is_separator(byte) && !b"[]".contains(&byte));
    line.len() <= MAX_ARRAY_OF_TWO_BYTES
        && symbols.clone().count() == 2
        && symbols.all(|digit| (b'0'..=b'2').contains(&digit))
}

fn parse_lists(line: &str, is_column_first: bool) -> SquareLists<'_> {
    if !has_digit(line) || has_unfinished_array(line) {
        return Ok(Vec::new());
    }
    let gaps = Gaps::new(line);
    let mut lists = Vec::new();
    let mut from = 0;
    while let Some(run) = PairRun::find_longest(&gaps, from) {
        let separator = gaps.before(run.first + 2);
        if let Some(cause) = gaps.damage_beside(run.first..run.end(), separator) {
            return Err(cause);
        }
        lists.push(run.to_list(&gaps, line, is_column_first));
        from = run.end();
        if lists.len() > MAX_LISTS_PER_LINE {
            return Err(Cause::TooMany(MAX_LISTS_PER_LINE));
        }
    }
    if lists.is_empty() {
        lists.extend(PairRun::find_single(&gaps).map(|run| run.to_list(&gaps, line, is_column_first)));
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
    fn find_longest(gaps: &Gaps, from: usize) -> Option<Self> {
        let starts = (from..gaps.len().saturating_sub(3)).take(MAX_LABEL_NUMBERS + 1);
        let mut longest: Option<Self> = None;
        for first in starts {
            let run = Self::starting_at(gaps, first);
            if run.pairs > longest.map_or(1, |longest| longest.pairs) && run.is_convincing(gaps) {
                longest = Some(run);
                if run.pairs > MAX_LABEL_NUMBERS {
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
        self.pairs >= MIN_PATTERN_LENGTH || is_bracketed(gaps, self.first) || gaps.before(0).contains('{')
    }

    /// The one pair of a line, perhaps after the number of its queen: `Queen 1: row 1, column 2`.
    fn find_single(gaps: &Gaps) -> Option<Self> {
        let first = gaps.len().checked_sub(2)?;
        let inner = gaps.before(first + 1);
        let stands_out = || is_bracketed(gaps, first) || names_both(gaps.before(first), inner);
        (can_be_inner(inner) && (first == 0 || first == 1 && stands_out())).then_some(Self { first, pairs: 1 })
    }

    fn to_list<'a>(self, gaps: &Gaps<'a>, line: &'a str, is_column_first: bool) -> SquareList<'a> {
        let lead = gaps.before(self.first);
        let inner = gaps.before(self.first + 1);
        let is_column_first = names_column_first(lead, inner).unwrap_or(is_column_first);
        let pair = |at: usize| {
            let [a, b] = [gaps.value(at), gaps.value(at + 1)];
            if is_column_first { [b, a] } else { [a, b] }
        };
        let list: Vec<[u32; 2]> = (self.first..self.end()).step_by(2).map(pair).collect();
        let kind =
            if self.is_own_spelling(gaps) && list.is_sorted() { SquareKind::OwnPairs } else { SquareKind::Pairs };
        let tail = gaps.before(self.end()).trim();
        let continues = self.end() == gaps.len() && matches!(tail.as_bytes(), b"," | [b')' | b']' | b'}', b',']);
        let word = if self.pairs == 1 { first_long_word(line) } else { "" };
        let template = Template { word, gap: inner };
        SquareList { squares: Coordinates { kind, list }, wording: self.wording(gaps, line), template, continues }
    }

    /// Whether the line is spelt exactly as the pairs format is: `(0, 1) (1, 3)`.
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
        let has_only_names = || words(line).all(|word| word.chars().count() <= MAX_VARIABLE_NAME) && !has_letter(inner);
        let is_about_queens = || {
            let is_name = inner.ends_with(char::is_alphabetic);
            mentions(line, PLACEMENT_STEMS) && !mentions(line, RESULT_STEMS) && !is_name
        };
        let is_call = self.pairs == 1 && lead.trim_end_matches(['(', '[']).ends_with(char::is_alphabetic);
        if !has_words {
            return if is_bracketed && self.pairs > 1 { Wording::Unmistakable } else { Wording::Bare };
        }
        let is_related = names_both(lead, inner) || is_bracketed && !is_call || has_only_names() || is_about_queens();
        if is_related { Wording::Related } else { Wording::Unrelated }
    }
}

/// Whether the words before and between the numbers of a pair put the column first. `None` if they do not say.
fn names_column_first(lead: &str, inner: &str) -> Option<bool> {
    if inner.len() <= ", ".len() {
        return None;
    }
    // In Chinese, the word follows its number.
    let follows_first = |word: char| inner.trim_start().starts_with(word);
    let is_chinese_column = follows_first('列') && !mentions(lead, ROW_STEMS);
    if is_chinese_column || mentions(inner, ROW_STEMS) && mentions(lead, COLUMN_STEMS) {
        return Some(true);
    }
    (mentions(inner, COLUMN_STEMS) || follows_first('行')).then_some(false)
}

/// Whether a line has an array with empty rows, such as `2 . . 3` or `1 3 . 2 5 .`, whose numbers come in pairs too.
fn has_unfinished_array(line: &str) -> bool {
    let may_have_gap = |found, byte| found | matches!(byte, b'.' | b'-' | b'_' | b'?' | b'n');
    line.bytes().fold(false, may_have_gap) && segments(line).any(|segment| is_unfinished_array(segment.text))
}

fn is_unfinished_array(text: &str) -> bool {
    let is_empty_row =
        |token: &str| token != "-" && Entry::parse(token).is_some_and(|entry| !matches!(entry, Entry::Column(_)));
    has_digit(text)
        && tokens(text).all(|token| Entry::parse(token).is_some())
        && (tokens(text).any(is_empty_row) || text.contains("- -"))
}

/// Whether a gap can be inside a pair. `) (` stands between pairs, and a negative number belongs to no square.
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
    let last_words = [lead, inner].map(|gap| words(gap).next_back().unwrap_or_default());
    AXIS_INITIALS.contains(&last_words)
        || mentions(lead, ROW_STEMS) && mentions(inner, COLUMN_STEMS)
        || mentions(lead, COLUMN_STEMS) && mentions(inner, ROW_STEMS)
}
