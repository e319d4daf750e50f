//! Settles by its neighbours what a piece is that could be several things: a row or an array, a board or a label,
//! a damaged board or a heading.

use super::classify::Kind;
use super::grid::is_uniform;
use super::scan::{Gap, Piece};
use super::tokens::{BIT, DELIMITER, DIGIT, SEPARATORS, entry, is, numbers, only, tokens, trim};

pub(super) fn sort_out(pieces: &mut Vec<Piece>) {
    // The length of the arrays in this text, if it has any.
    let array = pieces
        .iter()
        .find(|piece| piece.kind == Kind::Array && tokens(piece.text).nth(3).is_some() && !is_ruler(piece.text));
    let array_length = array.map(|piece| tokens(piece.text).count());
    settle_suspects(pieces, array_length);
    close_up_spaced_rows(pieces);
    let has_grid = settle_rows(pieces, array_length);
    drop_labels(pieces, has_grid, array_length);
}

/// Drops pieces, handing the gap before each on to the next.
pub(super) fn retain(pieces: &mut Vec<Piece>, keep: impl Fn(&Piece) -> bool) {
    if pieces.iter().all(&keep) {
        return;
    }
    let mut gap = Gap::SameLine;
    pieces.retain_mut(|piece| {
        piece.gap = piece.gap.max(gap);
        let is_kept = keep(piece);
        gap = if is_kept { Gap::SameLine } else { piece.gap };
        is_kept
    });
}

fn is_array(text: &[u8]) -> bool {
    tokens(text).all(|token| entry(token).is_some())
}

/// A line that is no board, but has the build of the boards around it, is a damaged one.
fn settle_suspects(pieces: &mut Vec<Piece>, array_length: Option<usize>) {
    let packed = pieces.iter().filter(|piece| piece.kind == Kind::Lone).map(|piece| piece.text.len()).max();
    let delimiters = |piece: &Piece| piece.text.iter().filter(|&&byte| is(byte, DELIMITER)).count();
    let is_one_square =
        |piece: &Piece| piece.kind == Kind::Pair || piece.kind == Kind::Chess && tokens(piece.text).count() == 1;
    for index in 0..pieces.len() {
        let piece = pieces[index];
        if piece.kind != Kind::Suspect {
            continue;
        }
        let above = index.checked_sub(1).map(|above| pieces[above]).filter(|_| piece.gap == Gap::NextLine);
        let below = pieces.get(index + 1).copied().filter(|below| below.gap == Gap::NextLine);
        let (length, digits) =
            (tokens(piece.text).count(), piece.text.iter().filter(|byte| byte.is_ascii_digit()).count());
        let is_mostly_digits = digits + 1 >= length || piece.text[0].is_ascii_digit() && 2 * digits >= length;
        let is_like_an_array =
            length > 2 && is_mostly_digits && array_length.is_some_and(|usual| usual.abs_diff(length) <= 1);
        if above.is_some_and(|above| above.kind == Kind::Row && delimiters(&above) == delimiters(&piece))
            && delimiters(&piece) > 2
        {
            pieces[index].kind = Kind::Row;
        } else if is_like_an_array {
            let stray = tokens(piece.text).find(|token| entry(token).is_none());
            (pieces[index].kind, pieces[index].text) = (Kind::Stray, stray.unwrap_or(piece.text));
        } else if length == 1 && digits >= 3 && digits + 1 == piece.text.len() && packed == Some(piece.text.len())
            || length == 1
                && piece.text.len() <= 3
                && [above, below].iter().all(|near| near.as_ref().is_some_and(is_one_square))
        {
            pieces[index].kind = Kind::Stray;
        } else if let Some(next) = pieces.get_mut(index + 1).filter(|next| next.gap > Gap::SameLine) {
            next.gap = Gap::Break;
        }
    }
    retain(pieces, |piece| piece.kind != Kind::Suspect);
}

/// Blank lines part boards, unless there is one after every row.
fn close_up_spaced_rows(pieces: &mut [Piece]) {
    let mut rows = pieces.iter().filter(|piece| piece.kind == Kind::Row);
    let width = rows.clone().next().map_or(0, |row| tokens(row.text).map(<[u8]>::len).sum());
    if width > 2 && rows.clone().count() % width == 0 && rows.all(|row| row.gap >= Gap::BlankLine) {
        pieces.iter_mut().filter(|piece| piece.gap == Gap::BlankLine).for_each(|piece| piece.gap = Gap::NextLine);
    }
}

/// Lines such as `1 1 0 1` and `2 . . 3` are arrays if they are too few for a grid. Says whether a grid remains.
fn settle_rows(pieces: &mut [Piece], array_length: Option<usize>) -> bool {
    let (is_alone, mut has_grid) = (pieces.len() == 1, false);
    let runs = pieces.chunk_by_mut(|a, b| a.kind == b.kind && b.gap <= Gap::NextLine);
    for run in runs.filter(|run| run[0].kind == Kind::Row) {
        let (first, length) = (run[0].text, tokens(run[0].text).count());
        let is_among_arrays = array_length == Some(length);
        let has_digits = |piece: &Piece| tokens(piece.text).any(|token| only(token, BIT | DIGIT) && !only(token, BIT));
        let is_too_short = run.len() == 1
            || is_among_arrays && run.len() + 1 < length
            || run.len() + 2 < length && run.iter().all(has_digits);
        // A stray row of a matrix, or a line of dots, is an array only where arrays are expected.
        let is_matrix_row = length > 3
            && only(first, SEPARATORS | BIT)
            && 2 * tokens(first).filter(|&token| token == b"0").count() > length;
        let is_likely = is_among_arrays || !is_matrix_row && (is_alone || !is_uniform(first));
        if length == 1 && run.len() == 1 && only(first, SEPARATORS | BIT) {
            (run[0].kind, run[0].text) = (Kind::Lone, trim(first, SEPARATORS));
        } else if length > 0 && is_too_short && is_likely && run.iter().all(|piece| is_array(piece.text)) {
            run.iter_mut().for_each(|piece| piece.kind = Kind::Array);
        } else {
            has_grid |= run.len() > 1;
        }
    }
    has_grid
}

/// Drops the numbers along the edge of a grid or above a table, and names such as `HW2` or `Q1 Q2 Q3 Q4` that only
/// look like chess squares.
fn drop_labels(pieces: &mut Vec<Piece>, has_grid: bool, array_length: Option<usize>) {
    let has_other = pieces.iter().any(|piece| matches!(piece.kind, Kind::Array | Kind::Row));
    let first_array = pieces.iter().find(|piece| piece.kind == Kind::Array).map(|piece| piece.line);
    retain(pieces, |piece| match piece.kind {
        Kind::Array if Some(piece.line) == first_array && array_length == Some(numbers(piece.text).count() + 1) => {
            !is_ruler(piece.text)
        }
        Kind::Array | Kind::Lone | Kind::Pair => !(has_grid && is_ruler(piece.text)),
        Kind::Chess => !(has_other && (is_ruler(piece.text) || tokens(piece.text).nth(3).is_none())),
        _ => true,
    });
}

/// Whether the numbers in `text` count up from 0 or 1, with or without separators.
fn is_ruler(text: &[u8]) -> bool {
    let counts = |numbers: Vec<u32>| {
        numbers.len() > 1 && numbers[0] <= 1 && numbers.is_sorted_by(|a, b| a.saturating_add(1) == *b)
    };
    counts(numbers(text).take(1001).collect())
        || only(text, BIT | DIGIT) && counts(text.chunks(1).flat_map(numbers).collect())
}
