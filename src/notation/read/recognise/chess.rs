//! Chess squares: `b4 d3 a2 c1`.

use super::squares::{self, SquareList, SquareLists, Template, Wording, mentions_blocks};
use crate::board::{Position, Size, Square};
use crate::notation::Format;
use crate::notation::error::Cause;
use crate::notation::read::find::{
    Confidence, Coordinates, Found, MOST_ON_A_LINE, SMALLEST_SOLVABLE, Shape, SquareKind,
};
use crate::notation::read::lines::{Lines, TextLine};
use crate::notation::read::tokens::{
    Segment, counts_up, damaged_token, has_digit, mentions, number, segments, tokens, words,
};

/// Five letters name more files than the largest board has.
const LONGEST_FILE: usize = 5;
const USUAL_SQUARES: usize = 16;

pub(super) fn recognise<'a>(line: TextLine<'a>, below: &mut Lines<'a>, found: &mut Found) {
    squares::recognise(line, below, found, lists_on);
}

fn lists_on(line: &str) -> SquareLists<'_> {
    let mut lists = Vec::new();
    if has_digit(line) {
        for segment in segments(line).filter(|segment| !segment.is_label) {
            lists.extend(list(segment, line)?);
            if lists.len() > MOST_ON_A_LINE {
                return Err(Cause::TooMany(MOST_ON_A_LINE));
            }
        }
    }
    if !lists.is_empty() && mentions_blocks(line) {
        return Err(Cause::BlockedList);
    }
    // `(b4) (d3)` and `Queen 1: b4; Queen 2: d3` are one list.
    if lists.len() > 1 && lists.iter().all(|list| list.squares.list.len() == 1) {
        let rest: Vec<SquareList> = lists.drain(1..).collect();
        lists[0].squares.list.extend(rest.into_iter().flat_map(|list| list.squares.list));
    }
    Ok(lists)
}

fn list<'a>(segment: Segment<'a>, line: &'a str) -> Result<Option<SquareList<'a>>, Cause> {
    let mut list: Vec<[u32; 2]> = Vec::with_capacity((segment.text.len() / "b4 ".len() + 1).min(USUAL_SQUARES));
    let mut is_bare = true;
    for name in names(segment.text).take(Size::MAX.as_usize() + 1) {
        match square(name) {
            Some(square) => list.push(square),
            None => is_bare = false,
        }
    }
    // `q1,q2,q3,q4` heads a table.
    let is_heading = list.len() > 2 && counts_up(list.iter().map(|[_, rank]| *rank)) && list[0][0] > list.len() as u32;
    if list.is_empty() || is_heading && list.iter().all(|[file, _]| *file == list[0][0]) {
        return Ok(None);
    }
    let unnumbered = || names(segment.text).skip_while(|name| has_digit(name) && square(name).is_none());
    if !is_bare && let Some(name) = damaged_token(unnumbered().map(|name| (name, square(name).is_some())), false) {
        return Err(Cause::damaged_token(name));
    }

    // `CS101 HW2` would be squares too, but far apart on a large board.
    let are_close = list.as_flattened().iter().all(|&number| number <= 26);
    let is_whole_line = is_bare && segment.text.len() == line.len();
    let wording = match list.len() {
        SMALLEST_SOLVABLE.. if is_bare => Wording::Unmistakable,
        2.. if is_bare && are_close => Wording::Unmistakable,
        _ if is_whole_line => Wording::Bare,
        1 if are_close && (is_bare || mentions(line, &["queen"])) => Wording::Related,
        2.. if are_close => Wording::Related,
        _ => Wording::Unrelated,
    };
    let word = if is_whole_line { "" } else { words(line).find(|word| word.len() > 2).unwrap_or_default() };
    let runs_on = line.trim_end().ends_with(',') && !segment.is_enclosed;
    let squares = Coordinates { kind: SquareKind::Chess, list };
    Ok(Some(SquareList { squares, wording, template: Template { word, gap: "" }, runs_on }))
}

/// The tokens that could name a square, without `and` and the numbers of a list's items.
fn names(text: &str) -> impl Iterator<Item = &str> {
    let is_count = |token: &str| token.ends_with('.') && number(token).is_some();
    let names = tokens(text).flat_map(|token| token.split(['-'])).flat_map(unpacked);
    names.filter(move |&name| name != "and" && !is_count(name))
}

/// The squares of `b4d3a2c1`, or any other token as it is.
fn unpacked(token: &str) -> impl Iterator<Item = &str> {
    let is_packed = token.len() >= 2 * SMALLEST_SOLVABLE
        && token.as_bytes().chunks(2).all(|name| matches!(name, [b'a'..=b'i' | b'A'..=b'I', b'1'..=b'9']));
    let width = if is_packed { 2 } else { token.len().max(1) };
    (0..token.len()).step_by(width).map(move |start| &token[start..start + width])
}

/// The file and the rank, both from 1, of a name such as `b4`, `AA27` or `Qb4`.
#[inline]
fn square(token: &str) -> Option<[u32; 2]> {
    let token = match token.as_bytes() {
        [b'Q', b'a'..=b'z', ..] | [b'Q', b'A'..=b'Z', b'0'..=b'9', ..] => &token[1..],
        _ => token,
    };
    let token = token.strip_suffix(['.', '?', '!']).unwrap_or(token);
    let (file, rank) = token.split_at(token.bytes().take_while(u8::is_ascii_alphabetic).count());
    let is_one_case = || !file.contains(char::is_uppercase) || !file.contains(char::is_lowercase);
    if file.is_empty() || file.len() > LONGEST_FILE || file.len() > 1 && !is_one_case() {
        return None;
    }
    let letters = file.bytes().map(|letter| u32::from(letter.to_ascii_lowercase() - b'a') + 1);
    Some([letters.fold(0, |file, letter| file * 26 + letter), number(rank)?])
}

pub(super) fn recognise_fen<'a>(line: TextLine<'a>, _: &mut Lines<'a>, found: &mut Found) {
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
        match position(field, found.most_squares()) {
            Ok(position) => {
                let confidence = Confidence::sure_if(size >= SMALLEST_SOLVABLE, Confidence::Likely);
                if size >= SMALLEST_SOLVABLE || field == line.text.trim() || !position.is_empty() {
                    found.add(line, Shape::Drawn(position, Format::Fen), confidence);
                }
            }
            Err(cause) if size >= SMALLEST_SOLVABLE => found.add(line, Shape::Damaged(cause), Confidence::Sure),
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
    let is_piece = |byte: u8| b"QqKkRrBbNnPp".contains(&byte);
    let is_rank = |rank: &&str| !rank.is_empty() && rank.bytes().all(|byte| byte.is_ascii_digit() || is_piece(byte));
    let has_queen = field.contains(['Q', 'q']);
    let is_empty_board = || field.split('/').all(|rank| number(rank) == Some(size as u32));
    has_queen && 2 * ranks(field).filter(is_rank).count() > size || is_empty_board()
}

fn position(field: &str, most_queens: usize) -> Result<Position, Cause> {
    let ranks = ranks(field);
    let size = Size::new(ranks.clone().count() as u32).map_err(|_| Cause::TooLarge(Size::MAX))?;
    let mut queens = Vec::with_capacity(size.as_usize());
    for (rank, row) in ranks.zip(0..) {
        let mut column = 0_u32;
        let mut empty = 0_u32;
        for sign in rank.chars() {
            if let Some(digit) = sign.to_digit(10) {
                empty = empty.saturating_mul(10).saturating_add(digit);
            } else if queens.len() > most_queens {
                return Err(Cause::TooLarge(Size::MAX));
            } else if sign.eq_ignore_ascii_case(&'Q') {
                column = column.saturating_add(std::mem::take(&mut empty));
                queens.push(Square::new(row, column));
                column = column.saturating_add(1);
            } else {
                return Err(Cause::damaged_token(&sign.to_string()));
            }
        }
        let found = column.saturating_add(empty) as usize;
        if found != size.as_usize() {
            return Err(Cause::RankLength { rank: size.get() - row, found, expected: size });
        }
    }
    Ok(Position::from_valid(size, queens, Vec::new()))
}
