//! Says what a segment of a line looks like.

use super::grid::without_labels;
use super::tokens::{
    BIT, CELLS, DELIMITER, DIGIT, GAP, OTHER, SEPARATORS, SLASH, SYMBOL, chess_square, entry, is, kinds_in, numbers,
    only, tokens, trim,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A row of a grid or a matrix. If it turns out to have no such neighbours, it may be an array after all.
    Row,
    /// Three or more entries, one for each row.
    Array,
    /// Two numbers.
    Pair,
    /// One number: a total, a heading, or an array without separators.
    Lone,
    Chess,
    Fen,
    /// The one token that spoils what otherwise looks like a board.
    Stray,
    /// A short line that is no board. Its neighbours tell whether it is a heading or a damaged one.
    Suspect,
}

/// The kind of `text` and the part of it that matters, or `None` for a heading.
pub(super) fn classify(text: &[u8], is_enclosed: bool) -> Option<(Kind, &[u8])> {
    let kinds = kinds_in(text);
    // Gaps between delimiters are the empty cells of a spreadsheet or a boxed grid.
    let has_blank_cells = || text.iter().filter(|&&byte| is(byte, DELIMITER)).count() > tokens(text).count();
    if kinds & !(SEPARATORS | BIT | DIGIT) == 0 {
        if is_enclosed && matches!(text, [b'0'..=b'9', .., b'0'..=b'9']) && tokens(text).take(3).count() == 2 {
            return Some((Kind::Pair, text));
        }
        let is_row = || only(without_labels(text), SEPARATORS | BIT);
        return Some(match tokens(text).take(3).count() {
            0..=2 if has_blank_cells() && is_row() => (Kind::Row, text),
            0 => return None,
            1 if kinds & DIGIT == 0 && trim(text, SEPARATORS).len() > 2 => (Kind::Row, text),
            1 => (Kind::Lone, trim(text, SEPARATORS)),
            2 if tokens(text).any(|token| token.len() > 3 && only(token, BIT)) && !is_enclosed && is_row() => {
                (Kind::Row, text)
            }
            2 => (Kind::Pair, text),
            _ if kinds & DIGIT == 0 || tokens(text).nth(3).is_some() && is_row() => (Kind::Row, text),
            _ => (Kind::Array, text),
        });
    }
    let has_minus_one = || tokens(text).any(|token| token == b"-1");
    if kinds & !(SEPARATORS | CELLS) == 0 && !is_name(text) {
        return Some((if kinds & GAP != 0 && has_minus_one() { Kind::Array } else { Kind::Row }, text));
    }
    if kinds & SLASH != 0
        && let Some(found) = tokens(text).find_map(|token| slashed(token, token.len() == trim(text, SEPARATORS).len()))
    {
        return Some(found);
    }
    let inner = without_labels(text);
    if only(inner, SEPARATORS | CELLS)
        && (inner.iter().filter(|&&byte| is(byte, CELLS)).count() >= 3 || has_blank_cells())
        && !has_minus_one()
        && !is_name(inner)
    {
        return Some((Kind::Row, text));
    }
    among_words(text, is_enclosed)
}

/// Short tokens such as `#1`, `1.` and `q1` are made of a grid's signs, but are a heading or a chess square.
fn is_name(text: &[u8]) -> bool {
    tokens(text).all(|token| token.len() <= 3 && chess_square(token).is_some()) && kinds_in(text) & SYMBOL != 0
        || matches!(
            trim(text, SEPARATORS),
            [b'#', b'0' | b'1', ..] | [b'0' | b'1', b'.' | b'-'] | [b'1', b'0' | b'1', b'.' | b'-']
        )
}

/// A token with slashes: FEN, packed rows, or numbers.
fn slashed(token: &[u8], is_alone: bool) -> Option<(Kind, &[u8])> {
    let (ranks, kinds) = (token.split(|&byte| byte == b'/'), kinds_in(token));
    let size = ranks.clone().count();
    let has_queen = token.iter().any(|byte| b"Qq".contains(byte));
    if size < 2 || ranks.clone().any(<[u8]>::is_empty) {
        None
    } else if kinds & !(CELLS | SLASH) == 0 && (kinds & GAP != 0 || token.contains(&b'0')) {
        Some((Kind::Row, token))
    } else if kinds & !(BIT | DIGIT | SLASH) == 0 {
        let is_empty_board = numbers(token).all(|length| length as usize == size) && (is_alone || size > 3);
        if is_empty_board { Some((Kind::Fen, token)) } else { (size > 3).then_some((Kind::Array, token)) }
    } else {
        let is_fen = token.iter().all(|byte| byte.is_ascii_digit() || b"/QqKkRrBbNnPp".contains(byte));
        let has_digits = ranks.filter(|rank| kinds_in(rank) & (BIT | DIGIT) != 0).count() >= size - 1;
        (is_fen && (has_queen || size > 3) || has_queen && has_digits && size > 3).then_some((Kind::Fen, token))
    }
}

/// A list of entries or chess squares, with the words around it dropped.
fn among_words(text: &[u8], is_enclosed: bool) -> Option<(Kind, &[u8])> {
    let text = match trim(text, SEPARATORS) {
        [sentence @ .., b'.' | b'!'] if sentence.last().is_some_and(u8::is_ascii_digit) => sentence,
        text => text,
    };
    let count = |is_item: fn(&[u8]) -> bool| tokens(text).filter(|token| is_item(token)).count();
    let (is_entry, is_square) = (|token: &[u8]| entry(token).is_some(), |token: &[u8]| chess_square(token).is_some());
    let (all, squares) = (count(|_| true), count(is_square));
    let entries = if squares == all { 0 } else { count(is_entry) };
    if all == 1 && squares == 0 {
        return one_token(text);
    }
    let (kind, items, is_item): (_, _, fn(&[u8]) -> bool) = if squares > 0 && squares >= entries {
        (Kind::Chess, squares, is_square)
    } else {
        (Kind::Array, entries, is_entry)
    };
    if items == all {
        return (all > 0).then_some((kind, text));
    }

    let offset = |token: &[u8]| token.as_ptr().addr() - text.as_ptr().addr();
    let (first, last) = (tokens(text).find(|token| is_item(token))?, tokens(text).rfind(|token| is_item(token))?);
    let list = &text[offset(first)..offset(last) + last.len()];
    let is_filler = |token: &[u8]| kind == Kind::Chess && matches!(token, b"and" | b"-");
    let mut strays = tokens(list).filter(|token| !is_item(token) && !is_filler(token));
    let fewest = if kind == Kind::Chess {
        2
    } else if is_enclosed {
        3
    } else {
        4
    };
    // `3x` at the end of a list is a spoilt entry, and `h` or `al` at either end of chess squares a spoilt square.
    let is_spoilt = |token: &&[u8]| match kind {
        _ if is_item(token) => false,
        Kind::Chess => {
            items > 2
                && first[0] != last[0]
                && token.len() <= 2
                && !is_filler(token)
                && !matches!(*token, b"on" | b"at" | b"Q")
        }
        _ => kinds_in(token) & (BIT | DIGIT) != 0 && token.len() <= 4 && offset(token) > offset(first),
    };
    match strays.next() {
        // Several words in a row end the list: `2 4 1 3 is a solution for 4 queens`.
        Some(word) if strays.clone().count() >= 2 && kinds_in(word) & (BIT | DIGIT) == 0 => {
            let list = &text[offset(first)..offset(word)];
            (tokens(list).count() >= fewest.max(4) && tokens(list).count() + 2 >= items).then_some((kind, list))
        }
        Some(stray) => {
            (items >= 3 && items > 2 * (1 + strays.count()) && all - items <= 2).then_some((Kind::Stray, stray))
        }
        None if kinds_in(list) & (BIT | DIGIT) == 0 => None,
        None => match tokens(text).find(is_spoilt) {
            Some(stray) if items + 1 >= fewest && items + 1 == all => Some((Kind::Stray, stray)),
            _ => (items >= fewest).then_some((kind, list)),
        },
    }
}

/// `2-4-1-3`, or a packed row with a slip in it.
fn one_token(token: &[u8]) -> Option<(Kind, &[u8])> {
    if only(token, BIT | DIGIT | GAP) && !token.contains(&b'.') && numbers(token).count() > 3 {
        return Some((Kind::Array, token));
    }
    let slips = token.iter().filter(|&&byte| is(byte, OTHER | DIGIT | SLASH)).count();
    let gaps = token.iter().filter(|&&byte| is(byte, GAP) || byte == b'0').count();
    let is_packed = slips == 1 && gaps >= 2.max(token.len() / 2) && token.len() > 3 && !only(token, BIT | DIGIT | GAP);
    is_packed.then_some((Kind::Stray, token))
}
