//! Cuts a line into tokens, segments, or numbers and the gaps between them, and finds a damaged token in a list.
//!
//! Tokens are cut at separators and brackets; one may hold several numbers and words, as `x1=2` does. A segment is the
//! tokens between two brackets, or after a label.

use std::ops::Range;

use super::vocabulary::{BOARD_STEMS, COLUMN_STEMS, LEAD_INS, ROW_STEMS};
use crate::board::Size;
use crate::notation::error::Cause;

/// A list of fewer items could be many things besides a board. No smaller board but 1×1 has a solution.
pub(super) const MIN_SOLVABLE_SIZE: usize = 4;
/// Two items, as in `1 2` or `ab`, fit any pattern. It takes this many to suggest labels, a table, a word or a row.
pub(super) const MIN_PATTERN_LENGTH: usize = 3;
/// A typo has at most this many characters, as `NaN` and `n/a` do.
pub(super) const MAX_TYPO_LENGTH: usize = 3;

pub(super) const OPENERS: [u8; 3] = *b"([{";
pub(super) const CLOSERS: [u8; 3] = *b")]}";

#[inline]
pub(super) const fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | b',' | b';' | b'|' | b'&' | b'"' | b'\'' | b'`')
}

#[inline]
pub(super) const fn is_bracket(byte: u8) -> bool {
    matches!(byte, b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'<' | b'>')
}

#[inline]
fn ends_label(byte: u8) -> bool {
    matches!(byte, b':' | b'=')
}

/// What stands between separators and brackets.
#[inline]
pub(super) fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    const BOUNDARIES: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0;
        while byte < 128 {
            table[byte as usize] = is_separator(byte) || is_bracket(byte);
            byte += 1;
        }
        table
    };
    let is_boundary = |byte: u8| BOUNDARIES[usize::from(byte)];
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = &rest[rest.bytes().position(|byte| !is_boundary(byte))?..];
        let (token, after) = rest.split_at(rest.bytes().position(is_boundary).unwrap_or(rest.len()));
        rest = after;
        Some(token)
    })
}

/// What follows the last label of a line: `2 4 1 3` in `Solution 1: 2 4 1 3`.
pub(super) fn after_label(text: &str) -> &str {
    memchr::memrchr2(b':', b'=', text.as_bytes()).map_or(text, |colon| &text[colon + 1..])
}

/// What precedes [`after_label`]: `Solution 1:` in `Solution 1: 2 4 1 3`.
pub(super) fn leading_label(text: &str) -> &str {
    &text[..text.len() - after_label(text).len()]
}

/// A stretch of a line between brackets, colons and equals signs.
#[derive(Clone, Copy)]
pub(super) struct Segment<'a> {
    pub text: &'a str,
    /// Whether a bracket opens before it and closes after it.
    pub is_enclosed: bool,
    /// Whether a colon or an equals sign follows it.
    pub is_label: bool,
}

/// The segments of a line that hold a token.
pub(super) fn segments(line: &str) -> impl Iterator<Item = Segment<'_>> {
    let mut start = 0;
    let all = std::iter::from_fn(move || {
        let rest = line.get(start..)?;
        let length = rest.bytes().position(|byte| is_bracket(byte) || ends_label(byte)).unwrap_or(rest.len());
        let is_opened = line[..start].ends_with(['(', '[', '{', '<']);
        let is_enclosed = is_opened && rest[length..].starts_with([')', ']', '}', '>']);
        let is_label = rest.as_bytes().get(length).copied().is_some_and(ends_label);
        start += length + 1;
        Some(Segment { text: &rest[..length], is_enclosed, is_label })
    });
    all.filter(|segment| !segment.text.bytes().all(is_separator))
}

/// The value of `3`, or of a whole float such as `3.` or `3.0e+00`. One too large for any board becomes `u32::MAX`.
#[inline]
pub(super) fn parse_number(token: &str) -> Option<u32> {
    let digits = token.bytes().take_while(u8::is_ascii_digit);
    let (length, value) = digits.fold((0, 0_u32), |(length, value), digit| {
        (length + 1, value.saturating_mul(10).saturating_add((digit - b'0').into()))
    });
    match token.as_bytes()[length..] {
        _ if length == 0 => None,
        [] => Some(value),
        [b'.', ..] | [b'e' | b'E', b'+', ..] => {
            token.parse::<f64>().ok().filter(|float| float.fract() == 0.0).map(|float| float as u32)
        }
        _ => None,
    }
}

/// The whole numbers in the tokens of `text`, and where they stand in it. Fractions are skipped, and so are the
/// digits of a type's name, as in `int64(3)`.
pub(super) fn numbers(text: &str) -> impl Iterator<Item = (u32, Range<usize>)> {
    let bytes = text.as_bytes();
    let digits_end = |from: usize| from + bytes[from..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let mut end = 0;
    std::iter::from_fn(move || {
        loop {
            let start = end + bytes[end..].iter().position(u8::is_ascii_digit)?;
            end = digits_end(start);
            if let [b'.', b'0'..=b'9', ..] = bytes[end..] {
                end = digits_end(end + 1);
            }
            if let [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] = bytes[end..] {
                end = digits_end(end + 2);
            }
            let is_type = || text[..start].ends_with("int") || text[..start].ends_with("float");
            if let Some(value) = parse_number(&text[start..end])
                && !is_type()
            {
                return Some((value, start..end));
            }
        }
    })
}

/// Where `part`, which is a slice of `whole`, stands in it.
pub(super) fn range_in(part: &str, whole: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
}

/// How many brackets close right after `part` of `line`.
pub(super) fn count_closers_after(part: &str, line: &str) -> usize {
    let gap =
        line[range_in(part, line).end..].bytes().take_while(|byte| CLOSERS.contains(byte) || b" \"',".contains(byte));
    gap.filter(|byte| CLOSERS.contains(byte)).count()
}

/// Whether two gaps between numbers differ only in their spaces, as programs pad their numbers.
pub(super) fn is_same_gap(a: &str, b: &str) -> bool {
    let is_visible = |byte: &u8| !byte.is_ascii_whitespace();
    a.len() == b.len() && a.bytes().zip(b.bytes()).all(|(a, b)| a == b)
        || a.bytes().filter(is_visible).eq(b.bytes().filter(is_visible))
}

pub(super) fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

pub(super) fn has_letter(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

/// Whether a character is neither ASCII nor a letter, as `●` is.
pub(super) fn is_pictogram(character: char) -> bool {
    !character.is_ascii() && !character.is_alphabetic()
}

/// The runs of letters.
pub(super) fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty())
}

/// Whether a word of `text` starts with one of `stems`, which are in lower case.
pub(super) fn mentions(text: &str, stems: &[&str]) -> bool {
    let starts_with = |word: &str, stem: &str| word.get(..stem.len()).is_some_and(|at| at.eq_ignore_ascii_case(stem));
    words(text).any(|word| stems.iter().any(|stem| starts_with(word, stem)))
}

/// The item of an iterator that has exactly one.
pub(super) fn only_item<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    items.next().is_none().then_some(first)
}

/// Whether `part` is more than half of `whole`.
pub(super) fn is_majority(part: usize, whole: usize) -> bool {
    2 * part > whole
}

/// Whether there are several numbers, and each is one more than the last.
pub(super) fn counts_up(mut numbers: impl Iterator<Item = u32> + Clone) -> bool {
    numbers.clone().is_sorted_by(|a, b| a.checked_add(1) == Some(*b)) && numbers.nth(1).is_some()
}

/// How many different numbers there are.
pub(super) fn count_distinct(numbers: impl Iterator<Item = u32>) -> usize {
    let mut sorted: Vec<u32> = numbers.collect();
    sorted.sort_unstable();
    sorted.dedup();
    sorted.len()
}

/// Whether these are the numbers from 0 or from 1 on, each once, in any order.
pub(super) fn is_permutation(numbers: impl Iterator<Item = u32>) -> bool {
    let mut sorted: Vec<u32> = numbers.collect();
    sorted.sort_unstable();
    sorted.first() <= Some(&1) && counts_up(sorted.into_iter())
}

/// Whether a token is short or has a digit. Any other is a word.
pub(super) fn could_be_typo(token: &str) -> bool {
    token.chars().nth(MAX_TYPO_LENGTH).is_none() || has_digit(token)
}

/// The one rule that tells a list with a damaged token from a sentence with some numbers in it. Each token comes with
/// whether it is an item of the list.
///
/// One or two strays among the items are damage, as in `2 4 x 1 3`; more make a sentence, as in `3 of 8 rows have 2`.
/// A stray at an end must look like a typo, unless it is last and the list `is_delimited`, as `[2, 4, 1, error]` is.
pub(super) fn find_damaged_token<'a>(
    tokens: impl Iterator<Item = (&'a str, bool)>,
    is_delimited: bool,
) -> Option<&'a str> {
    let [mut before, mut among, mut after] = [Strays::default(); 3];
    let mut items = 0;
    // In `for 8 queens: 1 5 8 …`, the list starts only after the first number.
    let mut starts_in_sentence = false;
    for (token, is_item) in tokens {
        if is_item {
            items += 1;
            among = Strays { first: among.first.or(after.first), count: among.count + after.count };
            after = Strays::default();
        } else {
            starts_in_sentence |= items == 1 && before.count > 0;
            let strays = if items == 0 { &mut before } else { &mut after };
            strays.first.get_or_insert(token);
            strays.count += 1;
        }
    }
    if items < MIN_PATTERN_LENGTH && after.first != Some("...") {
        return None;
    }
    match [before.count, among.count, after.count] {
        [_, count @ 1..=2, _] if items > 2 * count && !starts_in_sentence => among.first,
        [0, 0, 1] => after.first.filter(|token| is_delimited || could_be_typo(token)),
        [1, 0, 0] => before.first.filter(|token| could_be_typo(token) && !is_introduction(token)),
        _ => None,
    }
}

/// A short word that leads up to a list, or the mark of a comment.
fn is_introduction(token: &str) -> bool {
    let is_name = [ROW_STEMS, COLUMN_STEMS, BOARD_STEMS].iter().any(|words| mentions(token, words));
    is_name || LEAD_INS.contains(&token) || token.starts_with(['#', '/', '%', '*'])
}

/// The tokens in one part of a list that are not items of it.
#[derive(Clone, Copy, Default)]
struct Strays<'a> {
    first: Option<&'a str>,
    count: usize,
}

/// Enough for the pairs of the largest board, and a label before them.
const MAX_NUMBERS: usize = 2 * Size::MAX.as_usize() + 8;

/// A line seen as its numbers and the gaps between them.
///
/// In a list of pairs two kinds of gap take turns, whatever they are: `0-3, 1-0`, `(Q 0 2) (Q 1 4)` or
/// `x[1] = 2; x[2] = 4`. In a chain such as `2 -> 4 -> 1 -> 3` there is one kind.
pub(super) struct Gaps<'a> {
    text: &'a str,
    /// Each value, with where it starts and ends.
    numbers: Vec<[u32; 3]>,
}

impl<'a> Gaps<'a> {
    /// A line with too many numbers for one board counts as having none.
    pub fn new(text: &'a str) -> Self {
        let mut all = Vec::with_capacity(text.len().min(128) / 2);
        all.extend(numbers(text).take(MAX_NUMBERS).map(|(value, at)| [value, at.start as u32, at.end as u32]));
        if all.len() == MAX_NUMBERS || u32::try_from(text.len()).is_err() {
            all = Vec::new();
        }
        Self { text, numbers: all }
    }

    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    pub fn value(&self, index: usize) -> u32 {
        self.numbers[index][0]
    }

    /// What stands between number `index` and the one before it, or the start of the line. With `index` at
    /// [`len`](Self::len), it is the end of the line.
    pub fn before(&self, index: usize) -> &'a str {
        let start = index.checked_sub(1).map_or(0, |before| self.numbers[before][2] as usize);
        let end = self.numbers.get(index).map_or(self.text.len(), |&[_, start, _]| start as usize);
        &self.text[start..end]
    }

    /// What is wrong, if the list of the numbers `list`, whose items are parted by `separator`, goes on at either end
    /// with something that is no item: `(0,1) (1,3) (2,x)`.
    pub fn damage_beside(&self, list: Range<usize>, separator: &str) -> Option<Cause> {
        let separator = separator.trim();
        let before = self.text[..self.numbers[list.start][1] as usize].trim_end();
        let after = self.text[self.numbers[list.end - 1][2] as usize..].trim_start();
        let is_edge = |symbol: char| symbol.is_ascii() && is_bracket(symbol as u8);
        let mut previous = before.strip_suffix(separator).and_then(|rest| rest.rsplit(is_edge).next());
        let mut next = after.strip_prefix(separator).and_then(|rest| rest.split(is_edge).next());
        if separator.is_empty() {
            // Spaces also separate a label or a remark from the list.
            previous = None;
            next = next.filter(|next| !has_letter(next));
        }
        let piece = previous.into_iter().chain(next).find(|piece| piece.contains(char::is_alphanumeric))?;
        let tokens = std::iter::repeat_n(("", true), list.len()).chain([(piece.trim(), false)]);
        find_damaged_token(tokens, true).map(Cause::damaged_token)
    }
}
