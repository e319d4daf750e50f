//! Grids and matrices: rows of signs, with or without separators, borders and labels.

use super::draft::Shape;
use super::error::Cause;
use super::scan::Piece;
use super::tokens::{BIT, BRACKET, CELLS, DELIMITER, DIGIT, SEPARATORS, SPACE, is, kinds_in, number, only, trim};
use super::{Format, Question, Star};
use crate::board::{Position, Size, Square};

/// A cell with nothing in it.
const BLANK: u8 = b' ';
/// Signs whose meaning depends on the other signs in the text.
const MARKS: &[u8] = b"*X#@oO";

/// The signs of a text are learnt from its first rows, which is five boards of the largest size.
const ROWS_SAMPLED: usize = 5000;

/// The label at the start of a row, and the rest. A label is a number, or a letter that is no sign for a square.
fn leading_label(row: &[u8]) -> Option<(u32, &[u8])> {
    let start = row.iter().position(|&byte| !is(byte, SEPARATORS))?;
    let digits = row[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    match &row[start..] {
        [letter, b' ' | b'|' | b'\t' | b';' | b',', ..] if letter.is_ascii_alphabetic() && !is(*letter, CELLS) => {
            Some((u32::from(*letter), &row[start + 1..]))
        }
        label => Some((number(&label[..digits]).filter(|_| digits <= 3)?, &label[digits..])),
    }
}

fn trailing_label(row: &[u8]) -> Option<(u32, &[u8])> {
    let end = row.iter().rposition(|&byte| !is(byte, SEPARATORS))? + 1;
    let digits = row[..end].iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    let (rest, label) = row[..end].split_at(end - digits);
    Some((number(label).filter(|_| digits <= 3 && rest.last().is_some_and(|&byte| is(byte, SEPARATORS)))?, rest))
}

/// The row without anything at its ends that could be a label.
pub(super) fn without_labels(row: &[u8]) -> &[u8] {
    let row = leading_label(row).map_or(row, |(_, rest)| rest);
    trailing_label(row).map_or(row, |(_, rest)| rest)
}

/// Drops the labels at each end of the rows, if they count up or down. That tells them from 0s and 1s.
fn strip_labels(rows: &mut [&[u8]]) {
    for label in [leading_label, trailing_label] {
        let values = || rows.iter().map(|row| label(row).map(|(value, _)| i64::from(value)));
        let steps = || values().zip(values().skip(1)).map(|(a, b)| Some(b? - a?));
        let counts = [1, -1].into_iter().any(|by| steps().all(|step| step == Some(by)));
        if rows.len() > 1 && counts && values().any(|value| value > Some(1)) {
            // One delimiter belongs to the label.
            rows.iter_mut().for_each(|row| *row = label(row).map_or(*row, |(_, rest)| rest));
            for row in rows.iter_mut() {
                *row = row.strip_prefix(b";").or(row.strip_prefix(b",")).or(row.strip_prefix(b"\t")).unwrap_or(row);
            }
        }
    }
}

/// Appends the signs of one row to `cells`. Between delimiters, a cell may be blank.
fn read_cells(row: &[u8], cells: &mut Vec<u8>) {
    let start = cells.len();
    cells.extend_from_slice(row);
    let (mut end, mut kinds) = (start, 0);
    for &byte in row {
        cells[end] = byte;
        end += usize::from(!is(byte, SEPARATORS | BRACKET));
        kinds |= kinds_in(&[byte]);
    }
    cells.truncate(end);
    // A row that spells out its empty squares has no blank ones.
    let spells_out = || cells[start..].iter().any(|cell| b"0._-".contains(cell)) && !row.contains(&b'|');
    if kinds & (DELIMITER | BRACKET) == 0 || spells_out() {
        return;
    }
    let Some(&delimiter) = b"|[\t;,".iter().find(|delimiter| row.contains(delimiter)) else { return };
    let row = match delimiter {
        b'|' | b'[' => {
            let row = trim(row, SPACE);
            let row = row.strip_prefix(&[delimiter]).unwrap_or(row);
            row.strip_suffix(b"|").unwrap_or(row)
        }
        _ => row,
    };
    let fields = row.split(|&byte| byte == delimiter).map(|field| {
        let mut signs = field.iter().copied().filter(|&byte| !is(byte, SEPARATORS) && byte != b']');
        // `|___|` and `|_Q_|` draw one cell each.
        let is_drawn = delimiter == b'|' && field.len() == 3 && field[0] == b'_' && field[2] == b'_';
        if is_drawn { (field[1], true) } else { (signs.next().unwrap_or(BLANK), signs.next().is_none()) }
    });
    if fields.clone().all(|(_, is_one_cell)| is_one_cell) {
        cells.truncate(start);
        cells.extend(fields.map(|(sign, _)| sign));
    }
}

/// A row of one repeated sign, such as `-----`, says nothing of what the sign means, and may be no row at all.
fn only_sign(row: &[u8]) -> Option<u8> {
    let mut signs = row.iter().filter(|&&byte| !is(byte, SEPARATORS));
    let first = *signs.next()?;
    (signs.all(|&sign| sign == first) && !b"Qq1".contains(&first)).then_some(first)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Empty,
    Queen,
    Blocked,
    Unknown,
}

/// What each sign means in one text.
pub(super) struct Signs {
    meanings: [Meaning; 256],
    /// How often each sign occurs in rows that have more than one.
    uses: [usize; 256],
    /// The guesses made, in words.
    pub notes: Vec<String>,
}

impl Signs {
    pub fn of<'a>(rows: impl Iterator<Item = &'a [u8]>, star: Option<Star>) -> Result<Self, Question> {
        let mut uses = [0; 256];
        let mixed = rows.filter(|row| only_sign(row).is_none());
        mixed.take(ROWS_SAMPLED).flatten().for_each(|&byte| uses[usize::from(byte)] += 1);
        let used = |signs: &[u8]| signs.iter().map(|&sign| uses[usize::from(sign)]).sum::<usize>();
        let mut signs = Self { meanings: [Meaning::Unknown; 256], uses, notes: Vec::new() };
        signs.set(b" 0._-oO", Meaning::Empty);
        signs.set(b"Qq1", Meaning::Queen);
        signs.set(b"xX*#@", Meaning::Blocked);

        let mut marks: Vec<u8> = MARKS.iter().copied().filter(|&mark| used(&[mark]) > 0).collect();
        // Empty squares are most of a board, so a sign that outnumbers the usual ones is how this text writes them.
        let commonest = marks.iter().copied().max_by_key(|&mark| used(&[mark]));
        let has_blanks = used(b"|;,\t[") > 2 * used(MARKS);
        if let Some(mark) = commonest.filter(|_| used(b"._-") == 0 && used(b"0") <= used(b"1") && !has_blanks) {
            signs.set(&[mark], Meaning::Empty);
            marks.retain(|&other| other != mark);
        }
        // Digits beside a grid of other signs are labels.
        let has_queens = used(b"Qq") > 0 || used(b"1") > 0 && used(b"23456789") == 0;
        for mark in marks.into_iter().filter(|mark| !has_queens || !b"oO".contains(mark)) {
            let (meaning, words) = match star {
                Some(Star::Queen) => (Meaning::Queen, "a queen"),
                None if !has_queens => return Err(Question::Star(char::from(mark))),
                _ => (Meaning::Blocked, "a blocked square"),
            };
            signs.set(&[mark], meaning);
            signs.notes.push(format!("{} as {words}", char::from(mark)));
        }
        if !has_queens && used(b"x") > 0 && signs.notes.is_empty() {
            signs.notes.push("x as a blocked square".to_owned());
        }
        Ok(signs)
    }

    fn set(&mut self, signs: &[u8], meaning: Meaning) {
        signs.iter().for_each(|&sign| self.meanings[usize::from(sign)] = meaning);
    }

    /// Whether `row` is a rule or an ornament: one sign that no mixed row uses.
    pub fn is_ornament(&self, row: &[u8]) -> bool {
        only_sign(row).is_some_and(|sign| self.uses[usize::from(sign)] == 0 && b"-_*#".contains(&sign))
            && self.uses.iter().any(|&uses| uses > 0)
    }
}

/// A run of rows with nothing but borders between them, cut into cells.
pub(super) struct Block<'a, 'b> {
    pieces: &'b [Piece<'a>],
    cells: Vec<u8>,
    /// Where each row's cells start, and where the last row's end.
    starts: Vec<usize>,
}

impl<'a, 'b> Block<'a, 'b> {
    pub fn new(pieces: &'b [Piece<'a>]) -> Self {
        let mut rows: Vec<&[u8]> = pieces.iter().map(|piece| piece.text).collect();
        strip_labels(&mut rows);
        let (mut cells, mut starts) = (Vec::with_capacity(rows.len() * rows.len().min(32)), vec![0]);
        for row in rows {
            read_cells(row, &mut cells);
            starts.push(cells.len());
        }
        Self { pieces, cells, starts }
    }

    fn row(&self, index: usize) -> &[u8] {
        &self.cells[self.starts[index]..self.starts[index + 1]]
    }

    /// The next board from row `first` on, or what is wrong with it; and the number of rows that this accounts for.
    /// `None` stands for rows that only pad the block.
    pub fn board(&self, first: usize, signs: &Signs) -> (Option<Shape>, usize) {
        let rest = self.pieces.len() - first;
        let width = |index: usize| self.row(first + index).len();
        let is_padding = |index: usize| {
            only(self.row(first + index), SPACE) || only_sign(self.row(first + index)).is_some_and(|sign| sign != b'x')
        };
        // The commonest width among the first rows, so that a slip in the very first is blamed on that row.
        let nearby = rest.min(width(0).max(3));
        let size = (0..nearby.min(3))
            .rev()
            .map(width)
            .max_by_key(|&size| (0..nearby).filter(|&row| width(row) == size).count());
        let size = size.unwrap_or(0).max(1);
        let rows = rest.min(size);
        let damage = |row: usize, cause: Cause| Some(Shape::Damaged(cause.at(self.pieces[first + row].line)));
        let is_blank_surplus =
            !rest.is_multiple_of(size) && rest > size && only(self.row(first), SPACE) && !is_padding(rest - 1);
        if (width(0) != size || is_blank_surplus) && is_padding(0)
            || rest < size && first > 0 && (0..rest).all(is_padding)
        {
            return (None, 1);
        }
        if let Some(row) = (0..rows).find(|&row| width(row) != size) {
            return (damage(row, Cause::RowLength { found: width(row), expected: size }), rows);
        }
        if rows < size || first == 0 && !rest.is_multiple_of(size) && rest < 2 * size && !(size..rest).all(is_padding) {
            return (damage(0, Cause::NotSquare { rows: rest, columns: size }), rest);
        }
        let Some(board) = Size::new(size as u32).ok().filter(|&size| size <= Size::MAX_DRAWN) else {
            return (damage(0, Cause::TooLarge(Size::MAX_DRAWN)), rows);
        };

        let (mut queens, mut blocked) = (Vec::with_capacity(size), Vec::new());
        for row in 0..size {
            let filled = self.row(first + row).iter().enumerate();
            for (column, &sign) in filled.filter(|&(_, &sign)| signs.meanings[usize::from(sign)] != Meaning::Empty) {
                let square = Square::new(row as u32, column as u32);
                match signs.meanings[usize::from(sign)] {
                    Meaning::Queen => queens.push(square),
                    Meaning::Blocked => blocked.push(square),
                    _ => return (damage(row, Cause::stray(&[sign])), rows),
                }
            }
        }
        let format = if only(self.row(first), SPACE | BIT | DIGIT) { Format::Matrix } else { Format::Grid };
        (Some(Shape::Done(Position::from_valid(board, queens, blocked), format)), rows)
    }
}

/// Whether a row is one repeated sign.
pub(super) fn is_uniform(row: &[u8]) -> bool {
    only_sign(row).is_some() || only(row, SEPARATORS)
}
