//! Region boards: N×N symbols with N different values, be they letters, digits, colors or emoji.
//!
//! Rows of symbols are gathered into a block, and a [`SymbolMap`] judges whether they are regions. Letters can be
//! little else. Numbers could also be a list of arrays, so their regions must be connected. Names and emoji must
//! often repeat along a row.

use std::collections::{BTreeSet, HashMap};
use std::iter::Peekable;

use crate::board::{Board, Regions, RegionsError, Size, Square};
use crate::notation::error::{Cause, Question};
use crate::notation::read::candidate::{Candidate, Candidates, Confidence, Shape};
use crate::notation::read::lines::{Lines, TextLine};
use crate::notation::read::reading::Notation;
use crate::notation::read::tokens::{
    MIN_PATTERN_LENGTH, MIN_SOLVABLE_SIZE, count_closers_after, count_distinct, counts_up, is_majority, parse_number,
    segments, tokens,
};

/// One row short of the smallest board.
const MIN_ROWS: usize = MIN_SOLVABLE_SIZE - 1;
/// A block beyond this ratio of its sides, such as 92 arrays of 8, is a list and not a damaged board.
const MAX_ASPECT_RATIO: usize = 2;
/// A mistyped row, such as `FDEC` for `FFDDEC`, may have this many symbols too few or too many.
const MAX_WIDTH_DIFFERENCE: usize = 2;
/// How many lines such as `Puzzle` and `Done` may be trimmed from around a board.
const MAX_TITLE_LINES: usize = 4;
/// The letters of the shortest name of a color, such as `red`.
const MIN_WORD_LENGTH: usize = 3;
/// On a region board such as `ABBB/ABCC/…`, at least one square in this many has its left neighbour's symbol.
const SQUARES_PER_REPEAT: usize = 4;
/// Numbers such as `1 2 2 1/1 2 3 3/…` may be meant as regions if up to one region in this many is split in two.
const REGIONS_PER_SPLIT: usize = 2;

pub(super) fn recognize_tokens<'a>(line: TextLine<'a>, below: &mut Lines<'a>, found: &mut Candidates) {
    recognize(line, below, found, cut_by_token);
}

pub(super) fn recognize_characters<'a>(line: TextLine<'a>, below: &mut Lines<'a>, found: &mut Candidates) {
    recognize(line, below, found, cut_by_character);
}

fn recognize<'a>(line: TextLine<'a>, below: &mut Lines<'a>, found: &mut Candidates, cut: Cut) {
    if tokens(line.text).next().is_none() {
        return;
    }
    let count_before = found.list.len();
    let mut rows = rows_from(line, *below, cut).peekable();
    let mut end = line.span;
    while rows.peek().is_some_and(|row| row.line.span.start < end.end) {
        let mut block = take_block(&mut rows);
        end = block[block.len() - 1].line.span;
        trim_block(&mut block);
        let width = block[0].symbols.len();
        let side = width.isqrt();
        let has_few_symbols =
            |row: &SymbolRow| SymbolMap::new(std::slice::from_ref(row), side).symbols.len() <= side + 1;
        // A whole board may be on one line, as 16 symbols for size 4. A block that is nearly square is one board.
        let has_board_per_row = side * side == width && side >= MIN_SOLVABLE_SIZE && 2 * block.len() <= width;
        if has_board_per_row && block.iter().all(has_few_symbols) {
            block.chunks(1).for_each(|row| add_board(row, side, found));
        } else if block.len() >= MIN_ROWS && block.len().max(width) <= MAX_ASPECT_RATIO * block.len().min(width) {
            add_board(&block, KEEP_ROWS_WHOLE, found);
        }
    }
    below.resume_after(found.list[count_before..].last().map_or(end, |last| last.span));
}

/// A `side` for `add_board` that no row reaches.
const KEEP_ROWS_WHOLE: usize = usize::MAX;

/// Adds the board that `rows` make, if any. Each row is cut again after every `side` symbols.
fn add_board(rows: &[SymbolRow], side: usize, found: &mut Candidates) {
    let map = SymbolMap::new(rows, side);
    let is_asked_for = found.options.has_regions == Some(true);
    let confidence = match map.judge() {
        Judgment::Regions(confidence) => confidence,
        Judgment::Doubtful if !is_asked_for => {
            found.question = Some(Question::Regions);
            return;
        }
        // Even when regions are asked for, a block with few symbols is left alone: it may be the grid of queens
        // that follows the board.
        _ if is_asked_for && map.symbols.len() >= MIN_SOLVABLE_SIZE => Confidence::Sure,
        _ => return,
    };
    let span = rows[0].line.span.through(rows[rows.len() - 1].line.span);
    let size = map.rows.len();
    let ragged = map.rows.iter().enumerate().find(|(_, row)| row.len() != size);
    let (line, board) = match ragged {
        Some((index, row)) => {
            // The whole board may be on one line.
            let line = rows.get(index).unwrap_or(&rows[0]).line.number;
            (line, Err(Cause::RegionRow { found: row.len(), rows: size }))
        }
        None => (rows[0].line.number, map.regions().map(Board::from).map_err(Cause::from)),
    };
    found.push(Candidate { line, span, shape: Shape::from_board(board, Notation::Regions), confidence });
}

/// Cuts a segment of a line into rows of symbols.
type Cut = for<'a> fn(&'a str) -> Vec<Vec<&'a str>>;

struct SymbolRow<'a> {
    symbols: Vec<&'a str>,
    line: TextLine<'a>,
    follows_blank: bool,
    ends_list: bool,
}

/// Each token is a square: `red, red, light blue, light blue`.
fn cut_by_token(segment: &str) -> Vec<Vec<&str>> {
    let is_word = |token: &str| token.chars().count() >= MIN_WORD_LENGTH && token.chars().all(char::is_alphabetic);
    let fields = || segment.split([',', ';', '\t']).map(|field| field.trim_matches([' ', '"', '\'', '\n']));
    if fields().nth(MIN_SOLVABLE_SIZE - 1).is_some() && tokens(segment).any(is_word) {
        return vec![fields().filter(|field| !field.is_empty()).collect()];
    }
    segment.split('/').map(|row| tokens(row).collect()).collect()
}

/// Each character is a square: `ABBB`, or `"ABBB", "ABCC", "DDDC", "DDDD"`.
fn cut_by_character(segment: &str) -> Vec<Vec<&str>> {
    fn characters(token: &str) -> impl Iterator<Item = &str> {
        token.split_inclusive(|_| true)
    }
    let words: Vec<&str> = tokens(segment).flat_map(|token| token.split('/')).collect();
    let long_words = words.iter().filter(|word| word.chars().count() >= MIN_SOLVABLE_SIZE).count();
    if long_words > 1 && is_majority(long_words, words.len()) {
        return words.into_iter().map(|word| characters(word).collect()).collect();
    }
    segment.split('/').map(|row| tokens(row).flat_map(characters).collect()).collect()
}

/// The rows from `first` on.
fn rows_from<'a>(first: TextLine<'a>, below: Lines<'a>, cut: Cut) -> impl Iterator<Item = SymbolRow<'a>> {
    let mut follows_blank = false;
    let rows_on = move |line: TextLine<'a>| {
        let mut rows = Vec::new();
        for segment in segments(line.text).filter(|segment| !segment.is_label) {
            let cut_rows = cut(segment.text);
            // In `["AB", "CD"]` one closing bracket ends the board. In `[[1, 2], [3, 4]]` one ends only a row, and
            // two end the board.
            let ends_list = count_closers_after(segment.text, line.text) > usize::from(cut_rows.len() == 1);
            for symbols in cut_rows.into_iter().filter(|symbols| !symbols.is_empty()) {
                rows.push(SymbolRow { symbols, line, follows_blank, ends_list: false });
                follows_blank = false;
            }
            if let Some(last) = rows.last_mut() {
                last.ends_list = ends_list;
            }
        }
        follows_blank |= rows.is_empty();
        rows
    };
    let mut rows = [first].into_iter().chain(below).flat_map(rows_on).peekable();
    // A pretty-printer gives each square a line of its own.
    std::iter::from_fn(move || {
        let mut row = rows.next()?;
        let mut continues = row.symbols.len() == 1;
        while continues && row.line.text.trim_end().ends_with(',') {
            let Some(next) = rows.next_if(|next| next.symbols.len() == 1) else { break };
            row.symbols.extend(next.symbols);
            row.line = TextLine { span: row.line.span.through(next.line.span), number: row.line.number, ..next.line };
            continues = !next.ends_list;
        }
        Some(row)
    })
}

/// The rows at the front of `rows` that go together.
fn take_block<'a>(rows: &mut Peekable<impl Iterator<Item = SymbolRow<'a>>>) -> Vec<SymbolRow<'a>> {
    let mut block: Vec<SymbolRow> = rows.next().into_iter().collect();
    let mut seen: BTreeSet<&str> = block.iter().flat_map(|row| &row.symbols).copied().collect();
    while let Some(last) = block.last().filter(|last| !last.ends_list && last.symbols.len() >= MIN_SOLVABLE_SIZE - 1) {
        let width = last.symbols.len();
        let is_double_spaced = block.iter().rev().take(2).all(|row| row.follows_blank);
        let continues = |next: &SymbolRow| {
            let is_heading = block.len() == 1 && are_labels(last.symbols.iter().copied());
            let is_mistyped =
                !is_heading && next.symbols.len().abs_diff(width) <= MAX_WIDTH_DIFFERENCE && has_mostly(next, &seen);
            let is_set_apart = next.follows_blank
                && !is_double_spaced
                && block.iter().filter(|row| row.symbols.len() == width).count() >= width;
            ([block[0].symbols.len(), width].contains(&next.symbols.len()) || is_mistyped) && !is_set_apart
        };
        let Some(next) = rows.next_if(continues) else { break };
        seen.extend(&next.symbols);
        block.push(next);
    }
    block
}

/// Drops a title or a last word that happens to be about as long as a row, and a column of labels or of remarks.
fn trim_block(block: &mut Vec<SymbolRow>) {
    let width = block[block.len() / 2].symbols.len();
    while (width + 1..=width + MAX_TITLE_LINES).contains(&block.len()) {
        let stands_apart = |row: &SymbolRow, others: &[SymbolRow]| {
            let known = others.iter().flat_map(|row| &row.symbols).copied().collect();
            let is_further_row = row.symbols.len() == width && could_be_regions(&row.symbols, &known);
            !has_mostly(row, &known) && !is_further_row
        };
        let [first, last] = [&block[0], &block[block.len() - 1]];
        if stands_apart(first, &block[block.len() - width..])
            || block.len() == width + 1 && are_labels(first.symbols.iter().copied())
        {
            block.remove(0);
        } else if stands_apart(last, &block[..width]) {
            block.pop();
        } else {
            break;
        }
    }
    if (MIN_SOLVABLE_SIZE..=*Regions::SIZES.end() as usize).contains(&block.len())
        && block.iter().all(|row| row.symbols.len() == block.len() + 1)
    {
        let column = |at: usize| block.iter().map(move |row| row.symbols[at]);
        let stands_apart = |at| {
            let known: BTreeSet<&str> = (0..width).filter(|&other| other != at).flat_map(column).collect();
            column(at).all(|own| !known.contains(own)) && !could_be_regions(&column(at).collect::<Vec<_>>(), &known)
        };
        if let Some(at) = [0, width - 1].into_iter().find(|&at| are_labels(column(at)) || stands_apart(at)) {
            for row in block {
                row.symbols.remove(at);
            }
        }
    }
}

/// Whether a line of `symbols`, such as `EEFFF`, could hold further regions of a board that has the `known` symbols. A
/// title such as `Board` has too many different letters, and a remark such as `seen` is another kind of symbol.
fn could_be_regions(symbols: &[&str], known: &BTreeSet<&str>) -> bool {
    let kind = |symbol: &str| match parse_number(symbol) {
        Some(_) => None,
        None => Some((symbol.chars().count() == 1, symbol.contains(char::is_alphabetic))),
    };
    let runs = symbols.chunk_by(|a, b| a == b).count();
    2 * runs <= symbols.len() + 1 && symbols.iter().all(|symbol| known.iter().any(|other| kind(other) == kind(symbol)))
}

fn are_labels<'a>(symbols: impl Iterator<Item = &'a str> + Clone) -> bool {
    symbols.clone().all(|symbol| parse_number(symbol).is_some()) && counts_up(symbols.filter_map(parse_number))
}

fn has_mostly(row: &SymbolRow, symbols: &BTreeSet<&str>) -> bool {
    is_majority(row.symbols.iter().filter(|symbol| symbols.contains(*symbol)).count(), row.symbols.len())
}

enum Judgment {
    /// A region board, or a damaged one.
    Regions(Confidence),
    /// Numbers that nearly make a region board.
    Doubtful,
    SomethingElse,
}

struct SymbolMap<'a> {
    /// Each square as an index into `symbols`.
    rows: Vec<Vec<u32>>,
    /// The different symbols, in order of appearance.
    symbols: Vec<&'a str>,
}

impl<'a> SymbolMap<'a> {
    /// Cuts each row again after every `side` symbols. A letter's case matters unless that makes too many regions.
    fn new(rows: &[SymbolRow<'a>], side: usize) -> Self {
        let exact = Self::with_key(rows, side, str::to_owned);
        if exact.symbols.len() <= exact.rows.len() { exact } else { Self::with_key(rows, side, str::to_lowercase) }
    }

    fn with_key(rows: &[SymbolRow<'a>], side: usize, key: fn(&str) -> String) -> Self {
        let mut symbols = Vec::new();
        let mut indices = HashMap::new();
        let mut index = |&symbol: &&'a str| {
            let key = parse_number(symbol).map_or_else(|| key(symbol), |value| value.to_string());
            *indices.entry(key).or_insert_with(|| {
                symbols.push(symbol);
                symbols.len() as u32 - 1
            })
        };
        let cut_rows = rows.iter().flat_map(|row| row.symbols.chunks(side));
        let rows = cut_rows.map(|row| row.iter().map(&mut index).collect()).collect();
        Self { rows, symbols }
    }

    /// Regions keep their letters, if they have one each. Otherwise they are lettered as they come.
    fn regions(&self) -> Result<Regions, RegionsError> {
        let letters: Vec<u32> = self.symbols.iter().filter_map(|symbol| letter_index(symbol)).collect();
        let has_letters = count_distinct(letters.iter().copied()) == self.symbols.len();
        let region = |square| if has_letters { letters[self.at(square) as usize] } else { self.at(square) };
        Regions::new(self.rows.len() as u32, region)
    }

    fn judge(&self) -> Judgment {
        let (size, count) = (self.rows.len(), self.symbols.len());
        let is_square = self.rows.iter().all(|row| row.len() == size);
        let is_well_formed = is_square && count == size && size >= MIN_SOLVABLE_SIZE;
        let is_name = |symbol: &&str| {
            symbol.contains(char::is_alphabetic) || symbol.starts_with('#') && symbol.len() > 1 || !symbol.is_ascii()
        };
        if self.symbols.iter().all(|symbol| letter_index(symbol).is_some()) {
            self.judge_letters(is_well_formed, is_square)
        } else if count < MIN_SOLVABLE_SIZE || self.has_one_symbol_on_all_but(size) {
            Judgment::SomethingElse
        } else if self.symbols.iter().all(|symbol| parse_number(symbol).is_some()) {
            self.judge_numbers(is_well_formed, is_square)
        } else if self.symbols.iter().all(is_name)
            && self.has_repeated_neighbors()
            && (is_well_formed || !self.has_queens())
        {
            Judgment::Regions(Confidence::Sure)
        } else {
            Judgment::SomethingElse
        }
    }

    fn judge_letters(&self, is_well_formed: bool, is_square: bool) -> Judgment {
        let is_repeated_word = self.rows.iter().all(|row| *row == self.rows[0]) && !self.symbols.is_sorted();
        if is_well_formed && !is_repeated_word {
            Judgment::Regions(Confidence::Sure)
        } else if is_repeated_word || self.symbols.len() < MIN_PATTERN_LENGTH || self.has_queens() {
            Judgment::SomethingElse
        } else if self.symbols.len() >= MIN_SOLVABLE_SIZE && self.has_repeated_neighbors() {
            Judgment::Regions(Confidence::Sure)
        } else if is_square && self.symbols.iter().all(|symbol| symbol.contains(char::is_uppercase)) {
            Judgment::Regions(Confidence::Possible)
        } else {
            Judgment::SomethingElse
        }
    }

    fn judge_numbers(&self, is_well_formed: bool, is_square: bool) -> Judgment {
        let size = self.rows.len();
        let permutations = self.rows.iter().filter(|row| count_distinct(row.iter().copied()) == size).count();
        if !is_square || self.symbols.len().abs_diff(size) > 1 {
            return Judgment::SomethingElse;
        }
        let pieces = Size::clamped(size as u32).connected_pieces(|a, b| self.at(a) != self.at(b));
        let pieces = count_distinct(pieces.into_iter());
        if is_well_formed && pieces == size && permutations < size {
            Judgment::Regions(Confidence::Sure)
        } else if pieces <= size + size / REGIONS_PER_SPLIT && permutations == 0 {
            Judgment::Doubtful
        } else {
            Judgment::SomethingElse
        }
    }

    fn at(&self, square: Square) -> u32 {
        self.rows[square.row as usize][square.column as usize]
    }

    /// Whether symbols often repeat along the rows, as the letters of words do not.
    fn has_repeated_neighbors(&self) -> bool {
        let pairs = || self.rows.iter().flat_map(|row| row.windows(2));
        SQUARES_PER_REPEAT * pairs().filter(|pair| pair[0] == pair[1]).count() >= pairs().count()
    }

    /// Whether most rows have one `Q`, as those of a grid do: `OQOO`.
    fn has_queens(&self) -> bool {
        let is_queen = |&&index: &&u32| self.symbols[index as usize].eq_ignore_ascii_case("Q");
        is_majority(self.rows.iter().filter(|row| row.iter().filter(is_queen).count() == 1).count(), self.rows.len())
    }

    /// Whether one symbol is the empty square of a grid with up to `queens` queens, each with its own symbol.
    fn has_one_symbol_on_all_but(&self, queens: usize) -> bool {
        let mut areas = vec![0; self.symbols.len()];
        for &index in self.rows.iter().flatten() {
            areas[index as usize] += 1;
        }
        areas.iter().sum::<usize>() - areas.iter().max().unwrap_or(&0) <= queens
    }
}

/// 0 for `A` or `a`.
fn letter_index(symbol: &str) -> Option<u32> {
    let &[byte] = symbol.as_bytes() else { return None };
    byte.is_ascii_alphabetic().then(|| u32::from(byte.to_ascii_uppercase() - b'A'))
}
