//! Region boards: N×N signs with N different values, be they letters, digits, colours or emoji.
//!
//! [`block`] gathers rows of signs, and [`map`] judges whether they are regions.

use std::collections::{BTreeSet, HashMap};

use crate::board::{Board, Regions, RegionsError, Size, Square};
use crate::notation::error::{Cause, Question};
use crate::notation::read::find::{Confidence, Find, Found, SMALLEST_SOLVABLE, Shape};
use crate::notation::read::lines::{Lines, TextLine};
use crate::notation::read::reading::Notation;
use crate::notation::read::tokens::{closers_after, counts_up, distinct, number, segments, tokens};

/// One row short of the smallest board.
const FEWEST_ROWS: usize = SMALLEST_SOLVABLE - 1;

pub(super) fn of_tokens<'a>(line: TextLine<'a>, below: &mut Lines<'a>, found: &mut Found) {
    recognise(line, below, found, by_token);
}

pub(super) fn of_characters<'a>(line: TextLine<'a>, below: &mut Lines<'a>, found: &mut Found) {
    recognise(line, below, found, by_character);
}

fn recognise<'a>(line: TextLine<'a>, below: &mut Lines<'a>, found: &mut Found, cut: Cut) {
    if tokens(line.text).next().is_none() {
        return;
    }
    let finds_before = found.finds.len();
    let mut rows = rows(line, *below, cut).peekable();
    let mut end = line.span;
    while rows.peek().is_some_and(|row| row.line.span.start < end.end) {
        let mut block = take(&mut rows);
        end = block[block.len() - 1].line.span;
        trim(&mut block);
        let width = block[0].signs.len();
        let side = width.isqrt();
        let has_few_signs = |row: &SignRow| Map::of(std::slice::from_ref(row), side).signs.len() <= side + 1;
        let has_a_board_a_row = side * side == width && side >= SMALLEST_SOLVABLE && 2 * block.len() <= width;
        if has_a_board_a_row && block.iter().all(has_few_signs) {
            block.chunks(1).for_each(|row| add(row, side, found));
        } else if block.len() >= FEWEST_ROWS && block.len() <= 2 * width && width <= 2 * block.len() {
            add(&block, usize::MAX, found);
        }
    }
    below.resume_after(found.finds[finds_before..].last().map_or(end, |last| last.span));
}

/// `rows` are cut after each `side` signs.
fn add(rows: &[SignRow], side: usize, found: &mut Found) {
    let map = Map::of(rows, side);
    let is_asked_for = found.options.has_regions == Some(true);
    let confidence = match map.judge() {
        Judgement::Regions(confidence) => confidence,
        Judgement::Doubtful if !is_asked_for => return found.question = Some(Question::Regions),
        // The queens on a region board may follow it as a grid.
        _ if is_asked_for && map.signs.len() >= SMALLEST_SOLVABLE => Confidence::Sure,
        _ => return,
    };
    let span = rows[0].line.span.through(rows[rows.len() - 1].line.span);
    let ragged = rows.iter().find(|row| rows.len() > 1 && row.signs.len() != rows.len());
    let (line, board) = match ragged {
        Some(row) => (row.line.number, Err(Cause::RegionRow { found: row.signs.len(), rows: rows.len() })),
        None => (rows[0].line.number, map.regions().map(Board::from).map_err(Cause::from)),
    };
    found.push(Find { line, span, shape: Shape::from_board(board, Notation::Regions), confidence });
}

/// Cuts a segment of a line into rows of signs.
type Cut = for<'a> fn(&'a str) -> Vec<Vec<&'a str>>;

struct SignRow<'a> {
    pub signs: Vec<&'a str>,
    pub line: TextLine<'a>,
    follows_blank: bool,
    ends_list: bool,
}

/// Each token is a square: `red, red, light blue, light blue`.
fn by_token(segment: &str) -> Vec<Vec<&str>> {
    let is_word = |token: &str| token.chars().count() > 2 && token.chars().all(char::is_alphabetic);
    let fields = || segment.split([',', ';', '\t']).map(|field| field.trim_matches([' ', '"', '\'', '\n']));
    if fields().nth(SMALLEST_SOLVABLE - 1).is_some() && tokens(segment).any(is_word) {
        return vec![fields().filter(|field| !field.is_empty()).collect()];
    }
    segment.split('/').map(|row| tokens(row).collect()).collect()
}

/// Each character is a square: `ABBB`, or `"ABBB", "ABCC", "DDDC", "DDDD"`.
fn by_character(segment: &str) -> Vec<Vec<&str>> {
    fn characters(token: &str) -> impl Iterator<Item = &str> {
        token.split_inclusive(|_| true)
    }
    let words: Vec<&str> = tokens(segment).flat_map(|token| token.split('/')).collect();
    let long_words = words.iter().filter(|word| word.chars().count() >= SMALLEST_SOLVABLE).count();
    if long_words > 1 && 2 * long_words > words.len() {
        return words.into_iter().map(|word| characters(word).collect()).collect();
    }
    segment.split('/').map(|row| tokens(row).flat_map(characters).collect()).collect()
}

/// The rows from `first` on.
fn rows<'a>(first: TextLine<'a>, below: Lines<'a>, cut: Cut) -> impl Iterator<Item = SignRow<'a>> {
    let mut follows_blank = false;
    let mut rows = [first]
        .into_iter()
        .chain(below)
        .flat_map(move |line| {
            let mut rows = Vec::new();
            for segment in segments(line.text).filter(|segment| !segment.is_label) {
                let cut_rows = cut(segment.text);
                // A list of several rows ends at its own bracket, and a list that is one row at the next.
                let ends_list = closers_after(segment.text, line.text) > usize::from(cut_rows.len() == 1);
                for signs in cut_rows.into_iter().filter(|signs| !signs.is_empty()) {
                    rows.push(SignRow {
                        signs,
                        line,
                        follows_blank: std::mem::take(&mut follows_blank),
                        ends_list: false,
                    });
                }
                if let Some(last) = rows.last_mut() {
                    last.ends_list = ends_list;
                }
            }
            follows_blank |= rows.is_empty();
            rows
        })
        .peekable();
    // A pretty-printer gives each square a line of its own.
    std::iter::from_fn(move || {
        let mut row = rows.next()?;
        let mut runs_on = row.signs.len() == 1;
        while runs_on && row.line.text.trim_end().ends_with(',') {
            let Some(next) = rows.next_if(|next| next.signs.len() == 1) else { break };
            row.signs.extend(next.signs);
            row.line = TextLine { span: row.line.span.through(next.line.span), number: row.line.number, ..next.line };
            runs_on = !next.ends_list;
        }
        Some(row)
    })
}

/// The rows at the front of `rows` that go together.
fn take<'a>(rows: &mut std::iter::Peekable<impl Iterator<Item = SignRow<'a>>>) -> Vec<SignRow<'a>> {
    let mut block: Vec<SignRow> = rows.next().into_iter().collect();
    let mut seen: BTreeSet<&str> = block.iter().flat_map(|row| &row.signs).copied().collect();
    while let Some(last) = block.last().filter(|last| !last.ends_list && last.signs.len() >= SMALLEST_SOLVABLE - 1) {
        let width = last.signs.len();
        let is_double_spaced = block.iter().rev().take(2).all(|row| row.follows_blank);
        let goes_on = |next: &SignRow| {
            let is_heading = block.len() == 1 && are_labels(last.signs.iter().copied());
            let is_mistyped = !is_heading && next.signs.len().abs_diff(width) <= 2 && has_mostly(next, &seen);
            let is_set_apart = next.follows_blank
                && !is_double_spaced
                && block.iter().filter(|row| row.signs.len() == width).count() >= width;
            (next.signs.len() == block[0].signs.len() || next.signs.len() == width || is_mistyped) && !is_set_apart
        };
        let Some(next) = rows.next_if(goes_on) else { break };
        seen.extend(&next.signs);
        block.push(next);
    }
    block
}

/// Drops a title or a last word that happens to be about as long as a row, and a column of labels or of remarks.
fn trim(block: &mut Vec<SignRow>) {
    const MOST_WORDS: usize = 4;
    let width = block[block.len() / 2].signs.len();
    while (width + 1..=width + MOST_WORDS).contains(&block.len()) {
        let stands_apart =
            |row, others: &[SignRow]| !has_mostly(row, &others.iter().flat_map(|row| &row.signs).copied().collect());
        let [first, last] = [&block[0], &block[block.len() - 1]];
        if stands_apart(first, &block[block.len() - width..])
            || block.len() == width + 1 && are_labels(first.signs.iter().copied())
        {
            block.remove(0);
        } else if stands_apart(last, &block[..width]) {
            block.pop();
        } else {
            break;
        }
    }
    if (SMALLEST_SOLVABLE..=*Regions::SIZES.end() as usize).contains(&block.len())
        && block.iter().all(|row| row.signs.len() == block.len() + 1)
    {
        let column = |at: usize| block.iter().map(move |row| row.signs[at]);
        let stands_apart =
            |at| (0..width).filter(|&other| other != at).flat_map(column).all(|sign| column(at).all(|own| own != sign));
        if let Some(at) = [0, width - 1].into_iter().find(|&at| are_labels(column(at)) || stands_apart(at)) {
            for row in block {
                row.signs.remove(at);
            }
        }
    }
}

fn are_labels<'a>(signs: impl Iterator<Item = &'a str> + Clone) -> bool {
    signs.clone().all(|sign| number(sign).is_some()) && counts_up(signs.filter_map(number))
}

fn has_mostly(row: &SignRow, signs: &BTreeSet<&str>) -> bool {
    2 * row.signs.iter().filter(|sign| signs.contains(*sign)).count() > row.signs.len()
}

enum Judgement {
    /// A region board, or a damaged one.
    Regions(Confidence),
    /// Numbers that nearly make one.
    Doubtful,
    SomethingElse,
}

struct Map<'a> {
    /// Each square as an index into `signs`.
    rows: Vec<Vec<u32>>,
    /// The different signs, as they come.
    pub signs: Vec<&'a str>,
}

impl<'a> Map<'a> {
    /// `rows` are cut after each `side` signs. A letter's case matters unless that makes too many regions.
    pub fn of(rows: &[SignRow<'a>], side: usize) -> Self {
        let exact = Self::with_key(rows, side, str::to_owned);
        if exact.signs.len() <= exact.rows.len() { exact } else { Self::with_key(rows, side, str::to_lowercase) }
    }

    fn with_key(rows: &[SignRow<'a>], side: usize, key: fn(&str) -> String) -> Self {
        let mut signs = Vec::new();
        let mut indices = HashMap::new();
        let mut index = |&sign: &&'a str| {
            *indices.entry(number(sign).map_or_else(|| key(sign), |value| value.to_string())).or_insert_with(|| {
                signs.push(sign);
                signs.len() as u32 - 1
            })
        };
        let rows = rows
            .iter()
            .flat_map(|row| row.signs.chunks(side))
            .map(|row| row.iter().map(&mut index).collect())
            .collect();
        Self { rows, signs }
    }

    /// Regions keep their letters, if they have one each. Otherwise they are lettered as they come.
    pub fn regions(&self) -> Result<Regions, RegionsError> {
        let letters: Vec<u32> = self.signs.iter().filter_map(|sign| letter(sign)).collect();
        let has_letters = distinct(letters.iter().copied()) == self.signs.len();
        let region = |square| if has_letters { letters[self.at(square) as usize] } else { self.at(square) };
        Regions::new(self.rows.len() as u32, region)
    }

    pub fn judge(&self) -> Judgement {
        let (size, count) = (self.rows.len(), self.signs.len());
        let is_square = self.rows.iter().all(|row| row.len() == size);
        let is_whole = is_square && count == size && size >= SMALLEST_SOLVABLE;
        let is_a_name = |sign: &&str| {
            sign.contains(char::is_alphabetic) || sign.starts_with('#') && sign.len() > 1 || !sign.is_ascii()
        };
        if self.signs.iter().all(|sign| letter(sign).is_some()) {
            self.judge_letters(is_whole, is_square)
        } else if count < SMALLEST_SOLVABLE || self.has_one_sign_on_all_but(size) {
            Judgement::SomethingElse
        } else if self.signs.iter().all(|sign| number(sign).is_some()) {
            self.judge_numbers(is_whole, is_square)
        } else if self.signs.iter().all(is_a_name) && self.has_stretches() && (is_whole || !self.has_queens()) {
            Judgement::Regions(Confidence::Sure)
        } else {
            Judgement::SomethingElse
        }
    }

    fn judge_letters(&self, is_whole: bool, is_square: bool) -> Judgement {
        let is_a_repeated_word = self.rows.iter().all(|row| *row == self.rows[0]) && !self.signs.is_sorted();
        if is_whole && !is_a_repeated_word {
            Judgement::Regions(Confidence::Sure)
        } else if is_a_repeated_word || self.signs.len() <= 2 || self.has_queens() {
            Judgement::SomethingElse
        } else if self.signs.len() >= SMALLEST_SOLVABLE && self.has_stretches() {
            Judgement::Regions(Confidence::Sure)
        } else if is_square && self.signs.iter().all(|sign| sign.contains(char::is_uppercase)) {
            Judgement::Regions(Confidence::Possible)
        } else {
            Judgement::SomethingElse
        }
    }

    fn judge_numbers(&self, is_whole: bool, is_square: bool) -> Judgement {
        let size = self.rows.len();
        let permutations = self.rows.iter().filter(|row| distinct(row.iter().copied()) == size).count();
        if !is_square || self.signs.len().abs_diff(size) > 1 {
            return Judgement::SomethingElse;
        }
        let pieces = Size::clamped(size as u32).pieces(|a, b| self.at(a) != self.at(b));
        let pieces = distinct(pieces.into_iter());
        if is_whole && pieces == size && permutations < size {
            Judgement::Regions(Confidence::Sure)
        } else if 2 * pieces <= 3 * size && permutations == 0 {
            Judgement::Doubtful
        } else {
            Judgement::SomethingElse
        }
    }

    fn at(&self, square: Square) -> u32 {
        self.rows[square.row as usize][square.column as usize]
    }

    /// Whether a quarter of the squares have the sign of their left neighbour, as those of words do not.
    fn has_stretches(&self) -> bool {
        let pairs = || self.rows.iter().flat_map(|row| row.windows(2));
        4 * pairs().filter(|pair| pair[0] == pair[1]).count() >= pairs().count()
    }

    /// Whether most rows have one `Q`, as those of a grid do: `OQOO`.
    fn has_queens(&self) -> bool {
        let is_queen = |&&index: &&u32| self.signs[index as usize].eq_ignore_ascii_case("Q");
        2 * self.rows.iter().filter(|row| row.iter().filter(is_queen).count() == 1).count() > self.rows.len()
    }

    /// Whether one sign is the empty square of a grid with at most so many queens, each of which has its own sign.
    fn has_one_sign_on_all_but(&self, queens: usize) -> bool {
        let mut areas = vec![0; self.signs.len()];
        for &index in self.rows.iter().flatten() {
            areas[index as usize] += 1;
        }
        areas.iter().sum::<usize>() - areas.iter().max().unwrap_or(&0) <= queens
    }
}

/// 0 for `A` or `a`.
fn letter(sign: &str) -> Option<u32> {
    let &[byte] = sign.as_bytes() else { return None };
    byte.is_ascii_alphabetic().then(|| u32::from(byte.to_ascii_uppercase() - b'A'))
}
