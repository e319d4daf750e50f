//! Accounts for every line that is part of no board. It is a damaged board if it is written like the board before
//! or after it; it is reported as passed over if it has digits or a board's signs; and otherwise it is prose.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use crate::notation::error::Cause;
use crate::notation::read::find::{Confidence, Find, SMALLEST_SOLVABLE, Shape};
use crate::notation::read::lines::{Lines, Span, TextLine};
use crate::notation::read::reading::{PassedOver, ReadOptions};
use crate::notation::read::recognise::entry;
use crate::notation::read::tokens::{
    LONGEST_TYPO, after_label, could_be_a_typo, has_digit, is_bracket, is_separator, number, numbers, tokens,
};
use crate::notation::read::total::gives_size_and_total;

/// A text of nothing but broken lines would otherwise cost many times its size.
const MOST_DAMAGED: usize = 100_000;

pub(super) struct LeftOver {
    pub passed_over: PassedOver,
    pub unexplained: PassedOver,
}

/// The finds with the damaged lines among them, and the lines that were passed over.
pub(super) fn for_every_line(text: &str, mut finds: Vec<Find>, options: &ReadOptions) -> (Vec<Find>, LeftOver) {
    let (mut passed_over, mut unexplained) = (PassedOver::default(), PassedOver::default());
    let mut damaged: Vec<Find> = Vec::new();
    // The unfinished boards that a damaged line is part of.
    let mut broken = Vec::new();
    let mut claimed = Span::default();
    for after in 0..=finds.len() {
        let gap_end = finds.get(after).map_or(text.len(), |find| find.span.start);
        let mut neighbours = None;
        let left_over = Lines::after(&text[..gap_end], claimed).filter(|line| !line.is_blank());
        for line in left_over {
            let neighbours = neighbours.get_or_insert_with(|| Neighbours::new(text, &finds, after));
            let fault = match options.format {
                Some(format) => {
                    (!is_only_brackets(line.text) && !is_own_total(text, line)).then_some(Cause::NotInFormat(format))
                }
                None => neighbours.fault_in(line, &mut broken),
            };
            match fault {
                Some(cause) if damaged.len() < MOST_DAMAGED => add_damage(&mut damaged, line, cause),
                _ if is_worth_reporting(line.text) => {
                    passed_over.add(line.number..=line.span.lines_to_end);
                    if !is_plain_heading(line.text) {
                        unexplained.add(line.number..=line.span.lines_to_end);
                    }
                }
                _ => {}
            }
        }
        if let Some(find) = finds.get(after).filter(|find| find.span.end > claimed.end) {
            claimed = find.span;
            if matches!(find.shape, Shape::Totals) {
                passed_over.add(find.line..=find.span.lines_to_end);
            }
        }
    }

    finds.retain(|find| !matches!(find.shape, Shape::Totals));
    if !damaged.is_empty() {
        broken.sort_unstable();
        finds.retain(|find| broken.binary_search(&find.span.start).is_err());
        finds.append(&mut damaged);
        finds.sort_by_key(|find| find.span.start);
    }
    (finds, LeftOver { passed_over, unexplained })
}

/// The lines of one broken board make one error, which names the most telling of them.
fn add_damage(damaged: &mut Vec<Find>, line: TextLine, cause: Cause) {
    let find = Find { line: line.number, span: line.span, shape: Shape::Damaged(cause), confidence: Confidence::Sure };
    let is_vague = |find: &Find| matches!(find.shape, Shape::Damaged(Cause::Incomplete));
    match damaged.last_mut().filter(|last| last.span.end == line.span.start) {
        Some(last) if is_vague(&find) => last.span = last.span.through(line.span),
        Some(last) if is_vague(last) => *last = Find { span: last.span.through(line.span), ..find },
        _ => damaged.push(find),
    }
}

/// The boards before and after a gap.
struct Neighbours<'a, 'f> {
    models: Vec<(&'f Find, Model<'a, 'f>)>,
    boards: usize,
}

impl<'a, 'f> Neighbours<'a, 'f> {
    fn new(text: &'a str, finds: &'f [Find], after: usize) -> Self {
        // A program may print each board in two formats, and a damaged board is no model.
        const REACH: usize = 2;
        let near = finds[..after].iter().rev().take(REACH).chain(finds[after..].iter().take(REACH));
        let models = near.filter(|find| find.shape.format().is_some());
        Self { models: models.map(|find| (find, Model::new(text, find))).collect(), boards: finds.len() }
    }

    /// Adds to `broken` the offset of each unfinished board that `line` is a damaged part of.
    fn fault_in(&self, line: TextLine, broken: &mut Vec<usize>) -> Option<Cause> {
        let touches = |find: &Find| find.span.end == line.span.start || find.span.start == line.span.end;
        let fault_by = |(find, model): &(&Find, Model)| model.fault_in(line.text, touches(find), self.boards);
        let cause = self.models.iter().find_map(fault_by).filter(|_| !gives_size_and_total(line.text))?;
        let parts = self.models.iter().filter(|(find, model)| touches(find) && model.is_unfinished_column());
        broken.extend(parts.map(|(find, _)| find.span.start));
        Some(cause)
    }
}

/// A line that only opens or closes a list is part of the boards in it.
fn is_only_brackets(line: &str) -> bool {
    line.bytes().all(|byte| is_bracket(byte) || is_separator(byte)) && line.bytes().any(is_bracket)
}

/// The last line of `list --total`.
fn is_own_total(text: &str, line: TextLine) -> bool {
    line.text.strip_prefix("Solution Total Count: ").and_then(number).is_some()
        && text[line.span.end..].trim().is_empty()
}

/// `Solution 3 of 92`, `Time: 4 ms` or a lone number: too few numbers for a board, and no row of one.
fn is_plain_heading(line: &str) -> bool {
    let most_numbers = if is_of_signs(line) { 1 } else { SMALLEST_SOLVABLE - 1 };
    has_digit(line) && numbers(line).nth(most_numbers).is_none() && !tokens(line).any(is_of_a_grid)
}

fn is_of_a_grid(token: &str) -> bool {
    token.contains('Q') && is_of_signs(token)
}

fn is_worth_reporting(line: &str) -> bool {
    let has_two_signs = || {
        let mut signs = line.chars().filter(|sign| !" \t+-=|:[](){},\"".contains(*sign));
        signs.next().is_some_and(|first| signs.any(|sign| sign != first))
    };
    has_digit(line) || tokens(line).any(is_of_a_grid) || is_of_signs(line) && has_two_signs()
}

/// The first of several lines of signs in a text with no board. To say that it has no board would be too little.
pub(super) fn unread_picture(text: &str) -> Option<u32> {
    let is_drawn = |line: &str| {
        let is_sign = |sign: char| "Qq*#@Xx".contains(sign) || !sign.is_ascii() && !sign.is_alphabetic();
        line.trim().len() > 1 && line.contains(is_sign) && is_of_signs(line)
    };
    let mut height = 0;
    let last = Lines::new(text).find(|line| {
        height = if is_drawn(line.text) { height + 1 } else { 0 };
        height == SMALLEST_SOLVABLE as u32
    })?;
    Some(last.number + 1 - height)
}

/// Whether a text has no letters but those that grids use.
fn is_of_signs(text: &str) -> bool {
    !text.contains(|sign: char| sign.is_alphabetic() && !"QqXxOo".contains(sign))
}

/// The fields of a line, each reduced to its kind, and its punctuation.
pub(super) struct Sketch<'a> {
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
pub(super) fn first_line<'a>(text: &'a str, find: &Find) -> &'a str {
    let above_last_end = &text.as_bytes()[find.span.start..find.span.end - 1];
    let lines_below = find.span.lines_to_end.saturating_sub(find.line) as usize;
    let line_ends = || memchr::memchr_iter(b'\n', above_last_end);
    let end_above = line_ends().count().checked_sub(lines_below + 1).and_then(|index| line_ends().nth(index));
    let start = find.span.start + end_above.map_or(0, |end| end + 1);
    Lines::new(&text[start..]).next().map_or("", |line| line.text)
}

impl<'a> Field<'a> {
    fn of(text: &'a str) -> Self {
        let kind = match number(text.trim_start_matches(|sign: char| sign.is_ascii_alphabetic())) {
            Some(_) if text.starts_with(|sign: char| sign.is_ascii_digit()) => FieldKind::Number,
            Some(_) => FieldKind::Name,
            None => FieldKind::Word(text),
        };
        Self { text, kind }
    }

    fn is_item(&self) -> bool {
        !matches!(self.kind, FieldKind::Word(_))
    }
}

impl<'a> Sketch<'a> {
    pub fn of(text: &'a str) -> Self {
        /// No line that is worth comparing has more.
        const MOST_FIELDS: usize = 100_000;
        let fields = tokens(text).flat_map(|token| token.split(|sign: char| !sign.is_alphanumeric() && sign != '.'));
        Self {
            text,
            fields: fields
                .flat_map(apart_from_numbers)
                .filter(|field| field.contains(char::is_alphanumeric))
                .take(MOST_FIELDS)
                .map(Field::of)
                .collect(),
        }
    }

    /// Whether two lines differ in their numbers at most.
    pub fn is_same(a: &str, b: &str) -> bool {
        a.len() <= 4 * b.len()
            && b.len() <= 4 * a.len()
            && Sketch::of(a).differences(&Sketch::of(b)) == Some(Vec::new())
    }

    fn items(&self) -> usize {
        self.fields.iter().filter(|field| field.is_item()).count()
    }

    fn punctuation(&self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|sign| sign.is_ascii_punctuation() && *sign != '.')
    }

    /// The fields that stand where `model` has others, or an empty one if one is only missing. `None` if the
    /// lengths are far apart.
    fn differences(&self, model: &Sketch) -> Option<Vec<&'a str>> {
        let pairs = self.fields.iter().zip(&model.fields);
        if self.fields.len() == model.fields.len() {
            return Some(pairs.filter(|(a, b)| a.kind != b.kind).map(|(field, _)| field.text).collect());
        } else if self.fields.len().abs_diff(model.fields.len()) > 1 {
            return None;
        }
        let start = pairs.take_while(|(a, b)| a.kind == b.kind).count();
        let from_end = self.fields[start..].iter().rev().zip(model.fields[start..].iter().rev());
        let end = self.fields.len() - from_end.take_while(|(a, b)| a.kind == b.kind).count();
        let mut differences: Vec<&str> = self.fields[start..end].iter().map(|field| field.text).collect();
        if differences.is_empty() {
            differences.push("");
        }
        Some(differences)
    }
}

/// A board, ready to be compared with the lines near it.
struct Model<'a, 'f> {
    find: &'f Find,
    line: &'a str,
    sketch: OnceCell<Sketch<'a>>,
}

impl<'a, 'f> Model<'a, 'f> {
    pub fn new(text: &'a str, find: &'f Find) -> Self {
        Self { find, line: first_line(text, find), sketch: OnceCell::new() }
    }

    fn sketch(&self) -> &Sketch<'a> {
        self.sketch.get_or_init(|| Sketch::of(self.line))
    }

    /// Whether the board has a line for each queen, and lacks some.
    pub fn is_unfinished_column(&self) -> bool {
        matches!(&self.find.shape, Shape::Squares(squares) if !squares.is_full()) && self.sketch().items() <= 3
    }

    /// What is wrong with `line`, if it is written like this board. `boards` is how many the text has, as a number
    /// that says so is their total.
    pub fn fault_in(&self, line: &str, is_adjacent: bool, boards: usize) -> Option<Cause> {
        if number(line.trim()) == Some(boards as u32) {
            return None;
        }
        match &self.find.shape {
            Shape::Packed(entries) => self.fault_in_packed(line, entries.len()),
            Shape::Array(entries) if entries.len() > 1 && number(self.line.trim()).is_some() => {
                let is_entry = number(line.trim()).is_some_and(|value| value as usize <= entries.len());
                is_entry.then_some(Cause::Incomplete)
            }
            Shape::Array(entries) => cut_short(line, entries.len()).or_else(|| self.fault_in_list(line)),
            Shape::Squares(_) if self.sketch().items() <= 3 => self.fault_in_one_square(line, is_adjacent),
            Shape::Squares(_) => {
                self.fault_in_list(line).or_else(|| self.is_begun_by(line).then_some(Cause::Incomplete))
            }
            Shape::Drawn(..) | Shape::Marked(_) => self.is_like_row(line).then_some(Cause::Incomplete),
            Shape::Ruled(..) | Shape::Totals | Shape::Damaged(_) => None,
        }
    }

    /// Whether `line` has the length and the signs of the board's first row, but for one typo.
    fn is_like_row(&self, line: &str) -> bool {
        if line.len() < SMALLEST_SOLVABLE || line.len().abs_diff(self.line.len()) > 2 * LONGEST_TYPO {
            return false;
        }
        let signs = |line: &str| line.chars().filter(|sign| !sign.is_whitespace()).collect::<BTreeSet<char>>();
        let [own, theirs] = [line, self.line].map(signs);
        let has_like_length = line.trim().chars().count().abs_diff(self.line.trim().chars().count()) <= 2;
        has_like_length && theirs.len() > 1 && own.is_superset(&theirs) && own.len() <= theirs.len() + 1
    }

    /// One digit too few or too many, or one that is wrong: `1683742S`.
    fn fault_in_packed(&self, line: &str, length: usize) -> Option<Cause> {
        let label = |line: &'_ str| {
            line[..line.len() - after_label(line).len()].replace(|sign: char| sign.is_ascii_digit(), "")
        };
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
        if self.line.len() > 4 * line.len() + 16 {
            return None;
        }
        let sketch = Sketch::of(line);
        let differences = sketch.differences(self.sketch())?;
        let items = self.sketch().items();
        let are_short = differences.iter().all(|field| field.len() <= LONGEST_TYPO);
        let is_alike =
            items >= SMALLEST_SOLVABLE && (differences.len() <= 1 || 2 * differences.len() <= items && are_short);
        is_alike.then(|| blame(&differences))
    }

    /// Whether `line` breaks off after its first squares.
    fn is_begun_by(&self, line: &str) -> bool {
        let sketch = Sketch::of(line);
        let has_same_fields = sketch.fields.iter().zip(&self.sketch().fields).all(|(a, b)| a.kind == b.kind);
        let has_same_punctuation = sketch.punctuation().zip(self.sketch().punctuation()).all(|(a, b)| a == b);
        let has_a_square = sketch.items() > 1 && sketch.punctuation().next().is_some()
            || sketch.fields.iter().any(|field| field.kind == FieldKind::Name && field.text.len() <= LONGEST_TYPO);
        has_a_square && sketch.fields.len() < self.sketch().fields.len() && has_same_fields && has_same_punctuation
    }

    /// A line with one square has little to go by, so it must touch a board that lacks a queen, or share the words
    /// or the punctuation of the board's lines.
    fn fault_in_one_square(&self, line: &str, is_adjacent: bool) -> Option<Cause> {
        let sketch = Sketch::of(line);
        let differences = sketch.differences(self.sketch())?;
        let shares_words = self.sketch().fields.iter().any(|field| !field.is_item()) && differences.len() <= 1;
        let shares_punctuation =
            self.sketch().punctuation().next().is_some_and(|first| sketch.punctuation().next() == Some(first));
        let is_close = differences.len() <= 2
            && differences.iter().all(|field| could_be_a_typo(field))
            && (sketch.items() > 0 || differences.len() == 1);
        let [items, usual_items] = [sketch.items(), self.sketch().items()];
        let is_worded_alike = shares_words && items + 1 >= usual_items && (is_adjacent || differences.is_empty());
        let goes_on_with_board = self.is_unfinished_column() && shares_punctuation && items >= usual_items;
        let is_near_miss = is_close && (self.is_unfinished_column() || (shares_punctuation && items > 0));
        let is_alike = is_worded_alike || (is_adjacent && (goes_on_with_board || is_near_miss));
        is_alike.then(|| blame(&differences))
    }
}

/// Chinese sets no space between a word and a number: `第1行`.
fn apart_from_numbers(mut field: &str) -> impl Iterator<Item = &str> {
    let has_spaces = field.is_ascii();
    std::iter::from_fn(move || {
        let is_digit = field.chars().next()?.is_ascii_digit();
        let end = field.find(|sign: char| !has_spaces && sign.is_ascii_digit() != is_digit);
        let (part, rest) = field.split_at(end.unwrap_or(field.len()));
        field = rest;
        Some(part)
    })
}

fn blame(differences: &[&str]) -> Cause {
    differences
        .iter()
        .find(|field| !field.is_empty() && number(field).is_none())
        .map_or(Cause::Incomplete, |field| Cause::damaged_token(field))
}

/// A line of too few entries: `3 1`. A total has larger numbers, and a date or a time other separators.
fn cut_short(line: &str, expected: usize) -> Option<Cause> {
    let list = after_label(line);
    let found = tokens(list).count();
    let misfits = tokens(list).filter(|token| number(token) > Some(expected as u32)).count();
    let are_entries = tokens(list).all(|token| entry(token).is_some()) && has_digit(list);
    (are_entries && (2..expected).contains(&found) && 3 * misfits <= found)
        .then_some(Cause::ArrayLength { found, expected })
}
