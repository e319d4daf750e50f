//! The notations of chess, at any size: squares, as in `b4 d3 a2 c1`, and FEN's board field, as in `1Q2/3Q/Q3/2Q1`.

use super::squares::{self, SquareList, SquareLists, Template, Wording, first_long_word};
use crate::board::{Position, Size, Square};
use crate::notation::Format;
use crate::notation::error::Cause;
use crate::notation::read::candidate::{Candidates, Confidence, Coordinates, MAX_LISTS_PER_LINE, Shape, SquareKind};
use crate::notation::read::lines::{Lines, TextLine};
use crate::notation::read::tokens::{
    MIN_PATTERN_LENGTH, MIN_SOLVABLE_SIZE, Segment, counts_up, find_damaged_token, has_digit, is_majority, mentions,
    parse_number, segments, tokens,
};
use crate::notation::read::vocabulary::FEN_PIECES;

/// Five letters name more files than the largest board has.
const MAX_FILE_LETTERS: usize = 5;
/// The most squares for which a list reserves room at once.
const MAX_RESERVED_SQUARES: usize = 16;
/// `CS101 HW2` would be squares too, but far out on a large board. Up to `z26`, a name is likely to be a square.
const MAX_LIKELY_COORDINATE: u32 = 26;

pub(super) fn recognize<'a>(line: TextLine<'a>, below: &mut Lines<'a>, found: &mut Candidates) {
    squares::recognize(line, below, found, parse_lists);
}

fn parse_lists(line: &str) -> SquareLists<'_> {
    let mut lists = Vec::new();
    if has_digit(line) {
        for segment in segments(line).filter(|segment| !segment.is_label) {
            lists.extend(parse_list(segment, line)?);
            if lists.len() > MAX_LISTS_PER_LINE {
                return Err(Cause::TooMany(MAX_LISTS_PER_LINE));
            }
        }
    }
    // `(b4) (d3)` and `Queen 1: b4; Queen 2: d3` are one list.
    if lists.len() > 1 && lists.iter().all(|list| list.squares.list.len() == 1) {
        let rest: Vec<SquareList> = lists.drain(1..).collect();
        lists[0].squares.list.extend(rest.into_iter().flat_map(|list| list.squares.list));
    }
    Ok(lists)
}

fn parse_list<'a>(segment: Segment<'a>, line: &'a str) -> Result<Option<SquareList<'a>>, Cause> {
    let mut list: Vec<[u32; 2]> = Vec::with_capacity((segment.text.len() / "b4 ".len() + 1).min(MAX_RESERVED_SQUARES));
    let mut is_bare = true;
    for name in square_names(segment.text).take(Size::MAX.as_usize() + 1) {
        match parse_square(name) {
            Some(square) => list.push(square),
            None => is_bare = false,
        }
    }
    // `q1,q2,q3,q4` heads a table.
    let ranks_count_up = list.len() >= MIN_PATTERN_LENGTH && counts_up(list.iter().map(|[_, rank]| *rank));
    let is_heading = ranks_count_up && list[0][0] > list.len() as u32;
    if list.is_empty() || is_heading && list.iter().all(|[file, _]| *file == list[0][0]) {
        return Ok(None);
    }
    let unnumbered = square_names(segment.text).skip_while(|name| has_digit(name) && parse_square(name).is_none());
    let judged = unnumbered.map(|name| (name, parse_square(name).is_some()));
    if !is_bare && let Some(name) = find_damaged_token(judged, false) {
        return Err(Cause::damaged_token(name));
    }

    let are_close = list.as_flattened().iter().all(|&number| number <= MAX_LIKELY_COORDINATE);
    let is_whole_line = is_bare && segment.text.len() == line.len();
    let wording = match list.len() {
        MIN_SOLVABLE_SIZE.. if is_bare => Wording::Unmistakable,
        2.. if is_bare && are_close => Wording::Unmistakable,
        _ if is_whole_line => Wording::Bare,
        1 if are_close && (is_bare || mentions(line, &["queen"])) => Wording::Related,
        2.. if are_close => Wording::Related,
        _ => Wording::Unrelated,
    };
    let word = if is_whole_line { "" } else { first_long_word(line) };
    let continues = line.trim_end().ends_with(',') && !segment.is_enclosed;
    let squares = Coordinates { kind: SquareKind::Chess, list };
    Ok(Some(SquareList { squares, wording, template: Template { word, gap: "" }, continues }))
}

/// The tokens that could name a square, without `and` and the numbers of a list's items.
fn square_names(text: &str) -> impl Iterator<Item = &str> {
    let is_count = |token: &str| token.ends_with('.') && parse_number(token).is_some();
    let names = tokens(text).flat_map(|token| token.split(['-'])).flat_map(split_packed);
    names.filter(move |&name| name != "and" && !is_count(name))
}

/// The squares of `b4d3a2c1`, or any other token as it is.
fn split_packed(token: &str) -> impl Iterator<Item = &str> {
    let is_packed = token.len() >= 2 * MIN_SOLVABLE_SIZE
        && token.as_bytes().chunks(2).all(|name| matches!(name, [b'a'..=b'i' | b'A'..=b'I', b'1'..=b'9']));
    let width = if is_packed { 2 } else { token.len().max(1) };
    (0..token.len()).step_by(width).map(move |start| &token[start..start + width])
}

/// The file and the rank, both from 1, of a name such as `b4`, `AA27` or `Qb4`.
#[inline]
fn parse_square(token: &str) -> Option<[u32; 2]> {
    let token = match token.as_bytes() {
        [b'Q', b'a'..=b'z', ..] | [b'Q', b'A'..=b'Z', b'0'..=b'9', ..] => &token[1..],
        _ => token,
    };
    let token = token.strip_suffix(['.', '?', '!']).unwrap_or(token);
    let (file, rank) = token.split_at(token.bytes().take_while(u8::is_ascii_alphabetic).count());
    let is_one_case = || !file.contains(char::is_uppercase) || !file.contains(char::is_lowercase);
    if file.is_empty() || file.len() > MAX_FILE_LETTERS || file.len() > 1 && !is_one_case() {
        return None;
    }
    let letters = file.bytes().map(|letter| u32::from(letter.to_ascii_lowercase() - b'a') + 1);
    Some([letters.fold(0, |file, letter| file * 26 + letter), parse_number(rank)?])
}

pub(super) fn recognize_fen<'a>(line: TextLine<'a>, _: &mut Lines<'a>, found: &mut Candidates) {
    if line.text == "1" && found.options.format == Some(Format::Fen) {
        found.add(line, Shape::Drawn(Position::empty(Size::clamped(1)), Format::Fen), Confidence::Sure);
    }
    if !line.text.contains('/') {
        return;
    }
    for field in segments(line.text).flat_map(|segment| tokens(segment.text)) {
        let size = ranks(field).count();
        if size < 2 || !looks_like_fen(field, size) {
            continue;
        }
        match parse_fen(field, found.max_squares()) {
            Ok(position) => {
                let confidence = Confidence::sure_if(size >= MIN_SOLVABLE_SIZE, Confidence::Likely);
                if size >= MIN_SOLVABLE_SIZE || field == line.text.trim() || !position.is_empty() {
                    found.add(line, Shape::Drawn(position, Format::Fen), confidence);
                }
            }
            Err(cause) if size >= MIN_SOLVABLE_SIZE => found.add(line, Shape::Damaged(cause), Confidence::Sure),
            Err(_) => {}
        }
    }
}

fn ranks(field: &str) -> impl Iterator<Item = &str> + Clone {
    // Ranks are too short for the search that a single `char` would start.
    field.split(['/'])
}

/// Most ranks are made of numbers and pieces. With no piece at all, only the empty board is meant: `2/4/1/3` is an
/// array.
fn looks_like_fen(field: &str, size: usize) -> bool {
    let is_piece = |byte: u8| FEN_PIECES.contains(&byte);
    let is_rank = |rank: &&str| !rank.is_empty() && rank.bytes().all(|byte| byte.is_ascii_digit() || is_piece(byte));
    let has_queen = field.contains(['Q', 'q']);
    let is_empty_board = || field.split('/').all(|rank| parse_number(rank) == Some(size as u32));
    has_queen && is_majority(ranks(field).filter(is_rank).count(), size) || is_empty_board()
}

fn parse_fen(field: &str, max_queens: usize) -> Result<Position, Cause> {
    let ranks = ranks(field);
    let size = Size::new(ranks.clone().count() as u32).map_err(|_| Cause::TooLarge(Size::MAX))?;
    let mut queens = Vec::with_capacity(size.as_usize());
    for (rank, row) in ranks.zip(0..) {
        let mut column = 0_u32;
        let mut empty = 0_u32;
        for symbol in rank.chars() {
            if let Some(digit) = symbol.to_digit(10) {
                empty = empty.saturating_mul(10).saturating_add(digit);
            } else if queens.len() > max_queens {
                return Err(Cause::TooLarge(Size::MAX));
            } else if symbol.eq_ignore_ascii_case(&'Q') {
                column = column.saturating_add(std::mem::take(&mut empty));
                queens.push(Square::new(row, column));
                column = column.saturating_add(1);
            } else {
                return Err(Cause::damaged_token(&symbol.to_string()));
            }
        }
        let found = column.saturating_add(empty) as usize;
        if found != size.as_usize() {
            return Err(Cause::RankLength { rank: size.get() - row, found, expected: size });
        }
    }
    Ok(Position::from_valid(size, queens, Vec::new()))
}
