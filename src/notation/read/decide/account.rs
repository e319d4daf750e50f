//! Accounts for every line that is part of no board. Such a line is a damaged board if it is written like a
//! board near it. Otherwise it is reported as passed over if it has digits or a board's symbols, or else is prose.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use crate::notation::Format;
use crate::notation::error::Cause;
use crate::notation::read::candidate::{Candidate, Entry, Shape};
use crate::notation::read::lines::{Lines, Span, TextLine};
use crate::notation::read::reading::PassedOver;
use crate::notation::read::remarks::is_remark;
use crate::notation::read::tokens::{
    MAX_TYPO_LENGTH, MIN_SOLVABLE_SIZE, after_label, could_be_typo, has_digit, is_bracket, is_pictogram, is_separator,
    leading_label, numbers, parse_number, tokens,
};
use crate::notation::read::vocabulary::{DECORATION_SYMBOLS, DRAWING_SYMBOLS, GRID_LETTERS};

/// A text of nothing but broken lines would otherwise cost many times its size.
const MAX_DAMAGED: usize = 100_000;
/// A board may be printed in two formats, so a line is compared with this many candidates on each side.
const NEIGHBORS_PER_SIDE: usize = 2;
/// The numbers on a line that names one square: `Queen 1: row 1, column 2`.
const MAX_ITEMS_FOR_ONE_SQUARE: usize = 3;
/// Lines that differ in length by a larger factor are not compared, as `4` and a list of a million pairs need not be.
const MAX_LENGTH_RATIO: usize = 4;

/// The lines that are part of no board: see the fields of the same names in [`DetectedFormat`](crate::notation::DetectedFormat).
#[derive(Default)]
pub(super) struct LeftOver {
    pub passed_over: PassedOver,
    pub unexplained: PassedOver,
}

/// Adds the damaged lines to `candidates`, and returns the lines that were passed over.
pub(super) fn explain_other_lines(text: &str, candidates: &mut Vec<Candidate>, format: Option<Format>) -> LeftOver {
    let LeftOver { mut passed_over, mut unexplained } = LeftOver::default();
    let mut damaged: Vec<Candidate> = Vec::new();
    // The unfinished boards that a damaged line is part of.
    let mut broken = Vec::new();
    let mut claimed = Span::default();
    for after in 0..=candidates.len() {
        let gap_end = candidates.get(after).map_or(text.len(), |candidate| candidate.span.start);
        let mut models = None;
        let left_over = Lines::after(&text[..gap_end], claimed).filter(|line| !line.is_blank());
        for line in left_over {
            let models = models.get_or_insert_with(|| models_near(text, candidates, after));
            let fault = match format {
                Some(_) if is_only_brackets(line.text) || is_own_total(text, line) => None,
                Some(format) => Some(Cause::NotInFormat(format)),
                None => find_fault(line, models, candidates.len(), &mut broken),
            };
            match fault {
                Some(cause) if damaged.len() < MAX_DAMAGED => add_damage(&mut damaged, line, cause),
                _ if is_worth_reporting(line.text) => {
                    passed_over.add(line.number..=line.span.lines_to_end);
                    if !is_plain_heading(line.text) {
                        unexplained.add(line.number..=line.span.lines_to_end);
                    }
                }
                _ => {}
            }
        }
        if let Some(candidate) = candidates.get(after).filter(|candidate| candidate.span.end > claimed.end) {
            claimed = candidate.span;
            if matches!(candidate.shape, Shape::Totals) {
                passed_over.add(candidate.line..=candidate.span.lines_to_end);
            }
        }
    }

    candidates.retain(|candidate| !matches!(candidate.shape, Shape::Totals));
    if !damaged.is_empty() {
        broken.sort_unstable();
        candidates.retain(|candidate| broken.binary_search(&candidate.span.start).is_err());
        candidates.append(&mut damaged);
        candidates.sort_by_key(|candidate| candidate.span.start);
    }
    LeftOver { passed_over, unexplained }
}

/// The lines of one broken board make one error, which names the most telling of them.
fn add_damage(damaged: &mut Vec<Candidate>, line: TextLine, cause: Cause) {
    let candidate = Candidate::damaged(line.number, line.span, cause);
    let is_vague = |candidate: &Candidate| matches!(candidate.shape, Shape::Damaged(Cause::Incomplete));
    match damaged.last_mut().filter(|last| last.span.end == line.span.start) {
        Some(last) if is_vague(&candidate) => last.span = last.span.through(line.span),
        Some(last) if is_vague(last) => *last = Candidate { span: last.span.through(line.span), ..candidate },
        _ => damaged.push(candidate),
    }
}

/// The boards on both sides of the gap before candidate `after`. A damaged board is no model.
fn models_near<'a, 'f>(text: &'a str, candidates: &'f [Candidate], after: usize) -> Vec<Model<'a, 'f>> {
    let above = candidates[..after].iter().rev().take(NEIGHBORS_PER_SIDE);
    let near = above.chain(candidates[after..].iter().take(NEIGHBORS_PER_SIDE));
    near.filter(|candidate| candidate.shape.format().is_some()).map(|candidate| Model::new(text, candidate)).collect()
}

/// What is wrong with `line`, in a text with this many `boards`. Adds to `broken` the offset of each unfinished board
/// that the line is a part of.
fn find_fault(line: TextLine, models: &[Model], boards: usize, broken: &mut Vec<usize>) -> Option<Cause> {
    let cause = models.iter().find_map(|model| model.find_fault(line.text, model.touches(line), boards))?;
    if is_remark(line.text) {
        return None;
    }
    let parts = models.iter().filter(|model| model.touches(line) && model.is_unfinished_column());
    broken.extend(parts.map(|model| model.candidate.span.start));
    Some(cause)
}

/// A line that only opens or closes a list is part of the boards in it.
fn is_only_brackets(line: &str) -> bool {
    line.bytes().all(|byte| is_bracket(byte) || is_separator(byte)) && line.bytes().any(is_bracket)
}

/// The last line of `list --total`.
fn is_own_total(text: &str, line: TextLine) -> bool {
    line.text.strip_prefix("Solution Total Count: ").and_then(parse_number).is_some()
        && text[line.span.end..].trim().is_empty()
}

/// `Solution 3 of 92`, `Time: 4 ms` or a lone number: too few numbers for a board, and no row of one.
fn is_plain_heading(line: &str) -> bool {
    let max_numbers = if has_only_grid_letters(line) { 1 } else { MIN_SOLVABLE_SIZE - 1 };
    has_digit(line) && numbers(line).nth(max_numbers).is_none() && !tokens(line).any(is_grid_row)
}

fn is_grid_row(token: &str) -> bool {
    token.contains('Q') && has_only_grid_letters(token)
}

fn is_worth_reporting(line: &str) -> bool {
    let has_two_symbols = || {
        let mut symbols = line.chars().filter(|symbol| !DECORATION_SYMBOLS.contains(*symbol));
        symbols.next().is_some_and(|first| symbols.any(|symbol| symbol != first))
    };
    has_digit(line) || tokens(line).any(is_grid_row) || has_only_grid_letters(line) && has_two_symbols()
}

/// The first of several lines that look like a grid, in a text with no board. Naming it says more than "no board".
pub(super) fn find_unread_grid(text: &str) -> Option<u32> {
    let is_drawn = |line: &str| {
        let is_symbol = |symbol: char| DRAWING_SYMBOLS.contains(symbol) || is_pictogram(symbol);
        line.trim().len() > 1 && line.contains(is_symbol) && has_only_grid_letters(line)
    };
    let mut height = 0;
    let last = Lines::new(text).find(|line| {
        height = if is_drawn(line.text) { height + 1 } else { 0 };
        height == MIN_SOLVABLE_SIZE as u32
    })?;
    Some(last.number + 1 - height)
}

/// Whether a text has no letters but those that grids use.
fn has_only_grid_letters(text: &str) -> bool {
    !text.contains(|symbol: char| symbol.is_alphabetic() && !GRID_LETTERS.contains(symbol))
}

/// The fields of a line, each reduced to its kind, and its punctuation.
pub(super) struct LinePattern<'a> {
    text: &'a str,
    fields: Vec<Field<'a>>,
}

#[derive(Clone, Copy)]
struct Field<'a> {
    text: &'a str,
    kind: FieldKind<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FieldKind<'a> {
    Number,
    /// Letters and then a number: `b4`.
    Name,
    Word(&'a str),
}

/// The line on which a board starts, below any border or labels.
pub(super) fn first_line<'a>(text: &'a str, candidate: &Candidate) -> &'a str {
    let above_last_end = &text.as_bytes()[candidate.span.start..candidate.span.end - 1];
    let lines_below = candidate.span.lines_to_end.saturating_sub(candidate.line) as usize;
    let line_ends = || memchr::memchr_iter(b'\n', above_last_end);
    let end_above = line_ends().count().checked_sub(lines_below + 1).and_then(|index| line_ends().nth(index));
    let start = candidate.span.start + end_above.map_or(0, |end| end + 1);
    Lines::new(&text[start..]).next().map_or("", |line| line.text)
}

impl<'a> Field<'a> {
    fn new(text: &'a str) -> Self {
        let kind = match parse_number(text.trim_start_matches(|symbol: char| symbol.is_ascii_alphabetic())) {
            Some(_) if text.starts_with(|symbol: char| symbol.is_ascii_digit()) => FieldKind::Number,
            Some(_) => FieldKind::Name,
            None => FieldKind::Word(text),
        };
        Self { text, kind }
    }

    fn is_item(&self) -> bool {
        !matches!(self.kind, FieldKind::Word(_))
    }
}

impl<'a> LinePattern<'a> {
    fn new(text: &'a str) -> Self {
        /// Bounds the work on a line such as the pairs of a million queens, whose start is enough to compare.
        const MAX_FIELDS: usize = 100_000;
        let parts =
            tokens(text).flat_map(|token| token.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '.'));
        let fields = parts.flat_map(split_at_numbers).filter(|field| field.contains(char::is_alphanumeric));
        Self { text, fields: fields.take(MAX_FIELDS).map(Field::new).collect() }
    }

    /// Whether two lines differ in their numbers at most.
    pub fn is_same(a: &str, b: &str) -> bool {
        a.len().max(b.len()) <= MAX_LENGTH_RATIO * a.len().min(b.len())
            && LinePattern::new(a).differences(&LinePattern::new(b)) == Some(Vec::new())
    }

    fn count_items(&self) -> usize {
        self.fields.iter().filter(|field| field.is_item()).count()
    }

    fn punctuation(&self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|symbol| symbol.is_ascii_punctuation() && *symbol != '.')
    }

    /// The fields that stand where `model` has others, or an empty one if one is only missing. `None` if the
    /// lengths are far apart.
    fn differences(&self, model: &LinePattern) -> Option<Vec<&'a str>> {
        let pairs = self.fields.iter().zip(&model.fields);
        if self.fields.len() == model.fields.len() {
            return Some(pairs.filter(|(a, b)| a.kind != b.kind).map(|(field, _)| field.text).collect());
        } else if self.fields.len().abs_diff(model.fields.len()) > 1 {
            return None;
        }
        let start = pairs.take_while(|(a, b)| a.kind == b.kind).count();
        let from_end = self.fields[start..].iter().rev().zip(model.fields[start..].iter().rev());
        let end = self.fields.len() - from_end.take_while(|(a, b)| a.kind == b.kind).count();
        Some(if start == end { vec![""] } else { self.fields[start..end].iter().map(|field| field.text).collect() })
    }
}

/// A board, ready to be compared with the lines near it.
struct Model<'a, 'f> {
    candidate: &'f Candidate,
    line: &'a str,
    pattern: OnceCell<LinePattern<'a>>,
}

impl<'a, 'f> Model<'a, 'f> {
    fn new(text: &'a str, candidate: &'f Candidate) -> Self {
        Self { candidate, line: first_line(text, candidate), pattern: OnceCell::new() }
    }

    fn pattern(&self) -> &LinePattern<'a> {
        self.pattern.get_or_init(|| LinePattern::new(self.line))
    }

    fn touches(&self, line: TextLine) -> bool {
        self.candidate.span.end == line.span.start || self.candidate.span.start == line.span.end
    }

    /// Whether the board has a line for each queen, and lacks some.
    fn is_unfinished_column(&self) -> bool {
        matches!(&self.candidate.shape, Shape::Squares(squares) if !squares.is_full()) && self.names_one_square()
    }

    fn names_one_square(&self) -> bool {
        self.pattern().count_items() <= MAX_ITEMS_FOR_ONE_SQUARE
    }

    /// What is wrong with `line`, if it is written like this board. A line with just the number of `boards` in the
    /// text is their total, and is not wrong.
    fn find_fault(&self, line: &str, is_adjacent: bool, boards: usize) -> Option<Cause> {
        if parse_number(line.trim()) == Some(boards as u32) {
            return None;
        }
        match &self.candidate.shape {
            Shape::Packed(entries) => self.fault_in_packed(line, entries.len()),
            Shape::Array(entries) if entries.len() > 1 && parse_number(self.line.trim()).is_some() => {
                let is_entry = parse_number(line.trim()).is_some_and(|value| value as usize <= entries.len());
                is_entry.then_some(Cause::Incomplete)
            }
            Shape::Array(entries) => fault_in_short_array(line, entries.len()).or_else(|| self.fault_in_list(line)),
            Shape::Squares(_) if self.names_one_square() => self.fault_in_one_square(line, is_adjacent),
            Shape::Squares(_) => {
                self.fault_in_list(line).or_else(|| self.is_begun_by(line).then_some(Cause::Incomplete))
            }
            Shape::Drawn(..) | Shape::Marked(_) => self.is_like_row(line).then_some(Cause::Incomplete),
            Shape::Ruled(..) | Shape::Totals | Shape::Damaged(_) => None,
        }
    }

    /// Whether `line` has the length and the symbols of the board's first row, but for one typo.
    fn is_like_row(&self, line: &str) -> bool {
        /// `. Q . .` is this much longer than `. Q .`, which has lost a square.
        const MAX_WIDTH_DIFFERENCE: usize = 2;
        if line.len() < MIN_SOLVABLE_SIZE || line.len().abs_diff(self.line.len()) > 2 * MAX_TYPO_LENGTH {
            return false;
        }
        let symbols = |line: &str| line.chars().filter(|symbol| !symbol.is_whitespace()).collect::<BTreeSet<char>>();
        let [own, theirs] = [line, self.line].map(symbols);
        let width = |line: &str| line.trim().chars().count();
        let has_like_length = width(line).abs_diff(width(self.line)) <= MAX_WIDTH_DIFFERENCE;
        has_like_length && theirs.len() > 1 && own.is_superset(&theirs) && own.len() <= theirs.len() + 1
    }

    /// One digit too few or too many, or one that is wrong: `1683742S`.
    fn fault_in_packed(&self, line: &str, length: usize) -> Option<Cause> {
        let label = |line: &str| leading_label(line).replace(|symbol: char| symbol.is_ascii_digit(), "");
        let token = after_label(line).trim();
        let digits = token.bytes().filter(u8::is_ascii_digit).count();
        if digits + 1 < length || label(line) != label(self.line) {
            None
        } else if digits == token.len() && digits.abs_diff(length) == 1 {
            Some(Cause::ArrayLength { found: digits, expected: length })
        } else {
            (digits <= length && !token.contains([' ', '.'])).then(|| Cause::damaged_token(token))
        }
    }

    /// A line with a whole list: one field of any length may differ, or up to half of them if they are short.
    fn fault_in_list(&self, line: &str) -> Option<Cause> {
        /// Allows for a label, such as `Solution 12: `, that only the board's line has.
        const LABEL_BYTES: usize = 16;
        if self.line.len() > MAX_LENGTH_RATIO * line.len() + LABEL_BYTES {
            return None;
        }
        let pattern = LinePattern::new(line);
        let differences = pattern.differences(self.pattern())?;
        let items = self.pattern().count_items();
        let are_short = differences.iter().all(|field| field.len() <= MAX_TYPO_LENGTH);
        let is_alike =
            items >= MIN_SOLVABLE_SIZE && (differences.len() <= 1 || 2 * differences.len() <= items && are_short);
        is_alike.then(|| blame_field(&differences))
    }

    /// Whether `line` breaks off after its first squares.
    fn is_begun_by(&self, line: &str) -> bool {
        let pattern = LinePattern::new(line);
        let has_same_fields = pattern.fields.iter().zip(&self.pattern().fields).all(|(a, b)| a.kind == b.kind);
        let has_same_punctuation = pattern.punctuation().zip(self.pattern().punctuation()).all(|(a, b)| a == b);
        let has_square = pattern.count_items() > 1 && pattern.punctuation().next().is_some()
            || pattern.fields.iter().any(|field| field.kind == FieldKind::Name && field.text.len() <= MAX_TYPO_LENGTH);
        has_square && pattern.fields.len() < self.pattern().fields.len() && has_same_fields && has_same_punctuation
    }

    /// A line with one square has little to go by, so it must touch a board that lacks a queen, or share the words
    /// or the punctuation of the board's lines.
    fn fault_in_one_square(&self, line: &str, is_adjacent: bool) -> Option<Cause> {
        /// Both numbers of the square may be mistyped: `(l, z)`.
        const MAX_TYPOS: usize = 2;
        let pattern = LinePattern::new(line);
        let differences = pattern.differences(self.pattern())?;
        let shares_words = self.pattern().fields.iter().any(|field| !field.is_item()) && differences.len() <= 1;
        let shares_punctuation =
            self.pattern().punctuation().next().is_some_and(|first| pattern.punctuation().next() == Some(first));
        let is_close = differences.len() <= MAX_TYPOS
            && differences.iter().all(|field| could_be_typo(field))
            && (pattern.count_items() > 0 || differences.len() == 1);
        let [items, usual_items] = [pattern.count_items(), self.pattern().count_items()];
        let is_worded_alike = shares_words && items + 1 >= usual_items && (is_adjacent || differences.is_empty());
        let goes_on_with_board = self.is_unfinished_column() && shares_punctuation && items >= usual_items;
        let is_near_miss = is_close && (self.is_unfinished_column() || (shares_punctuation && items > 0));
        let is_alike = is_worded_alike || (is_adjacent && (goes_on_with_board || is_near_miss));
        is_alike.then(|| blame_field(&differences))
    }
}

/// Splits Chinese, which has no spaces, into words and numbers: `第1行`.
fn split_at_numbers(mut field: &str) -> impl Iterator<Item = &str> {
    let has_spaces = field.is_ascii();
    std::iter::from_fn(move || {
        let is_digit = field.chars().next()?.is_ascii_digit();
        let end = field.find(|symbol: char| !has_spaces && symbol.is_ascii_digit() != is_digit);
        let (part, rest) = field.split_at(end.unwrap_or(field.len()));
        field = rest;
        Some(part)
    })
}

/// Names the first field that differs and is not a number, if there is one.
fn blame_field(differences: &[&str]) -> Cause {
    let culprit = differences.iter().find(|field| !field.is_empty() && parse_number(field).is_none());
    culprit.map_or(Cause::Incomplete, |field| Cause::damaged_token(field))
}

/// A line of too few entries: `3 1`. A total has larger numbers, and a date or a time other separators.
fn fault_in_short_array(line: &str, expected: usize) -> Option<Cause> {
    /// One number in this many may be off the board, as in `3 1 42`.
    const ENTRIES_PER_MISFIT: usize = 3;
    let list = after_label(line);
    let found = tokens(list).count();
    let misfits = tokens(list).filter(|token| parse_number(token) > Some(expected as u32)).count();
    let are_entries = tokens(list).all(|token| Entry::parse(token).is_some()) && has_digit(list);
    (are_entries && (2..expected).contains(&found) && ENTRIES_PER_MISFIT * misfits <= found)
        .then_some(Cause::ArrayLength { found, expected })
}
