//! Fast paths for the formats that `nqueens` writes, and the spellings that long lists come in. Each reads byte by
//! byte, takes only a flawless board, and leaves anything else to the general recogniser of its notation.

use super::grid::is_empty_symbol;
use crate::board::{Position, Size, Square};
use crate::notation::Format;
use crate::notation::read::candidate::{Candidate, Candidates, Confidence, Entry, Shape};
use crate::notation::read::lines::{Lines, TextLine};
use crate::notation::read::reading::Meaning;
use crate::notation::read::tokens::{MIN_SOLVABLE_SIZE, after_label, mentions, tokens};
use crate::notation::read::vocabulary::{BOARD_STEMS, COLUMN_STEMS, GRID_FORMAT_SYMBOLS, ROW_STEMS};

/// What stands before the first square of a row, between two squares, and after the last.
const ROW_LAYOUTS: &[[&str; 3]] = &[
    ["", "", ""],
    ["", " ", ""],
    ["", "  ", ""],
    ["", "\t", ""],
    ["", ",", ""],
    ["", ", ", ""],
    ["'", "', '", "'"],
    ["\"", "\", \"", "\""],
    ["|", "|", "|"],
    ["| ", " | ", " |"],
];

/// How the rows of a board are written: `..Q.`, `0, 0, 1, 0` or `|   |   | Q |   |`.
struct Spelling {
    /// A row with no queen.
    empty_row: Vec<u8>,
    queen: u8,
    empty_symbol: char,
    /// The offset of the first square, and the bytes from one empty square to the next.
    offset: usize,
    pitch: usize,
    size: Size,
}

impl Spelling {
    fn detect(row: &str) -> Option<Self> {
        let first = row.trim_start_matches(['|', ' ', '\'', '"']).chars().next()?;
        if !matches!(first, 'Q' | 'q' | '1' | '*' | 'x') && !is_empty_symbol(first) {
            return None;
        }
        let at = memchr::memchr3(b'Q', b'q', b'1', row.as_bytes())?;
        ROW_LAYOUTS.iter().find_map(|layout| Self::from_layout(row, row.as_bytes()[at], layout))
    }

    fn from_layout(row: &str, queen: u8, &[before, between, after]: &[&str; 3]) -> Option<Self> {
        let squares = row.strip_prefix(before)?.strip_suffix(after)?;
        let mut from_empty = squares.chars();
        if squares.as_bytes().first() == Some(&queen) {
            from_empty = squares[1..].strip_prefix(between)?.chars();
        }
        let empty_symbol = from_empty.next()?;
        if !from_empty.as_str().starts_with(between) {
            return None;
        }
        let is_plainly_empty = match empty_symbol {
            _ if queen == b'1' => empty_symbol == '0',
            ' ' => between.contains('|'),
            // In a packed row these are blocked squares.
            '*' | 'x' => !between.is_empty(),
            _ => empty_symbol != '0' && is_empty_symbol(empty_symbol),
        };
        let pitch = empty_symbol.len_utf8() + between.len();
        let side = (squares.len() - 1) / pitch + 1;
        let size = Size::new(u32::try_from(side).ok()?).ok()?;
        if !is_plainly_empty || side < MIN_SOLVABLE_SIZE || size > Size::MAX_DRAWN {
            return None;
        }
        let all_but_last = format!("{empty_symbol}{between}").repeat(side - 1);
        let empty_row = format!("{before}{all_but_last}{empty_symbol}{after}").into_bytes();
        let spelling = Self { empty_row, queen, empty_symbol, offset: before.len(), pitch, size };
        spelling.queen_column(row.as_bytes()).map(|_| spelling)
    }

    /// The column of the row's one queen.
    fn queen_column(&self, row: &[u8]) -> Option<u32> {
        let at = memchr::memchr(self.queen, row)?;
        let after = self.empty_row.get(at + self.empty_symbol.len_utf8()..)?;
        let is_flawless =
            at % self.pitch == self.offset && row[..at] == self.empty_row[..at] && row[at + 1..] == *after;
        is_flawless.then_some((at / self.pitch) as u32)
    }

    fn parse_board<'a>(&self, mut rows: impl Iterator<Item = &'a [u8]>) -> Option<Position> {
        let mut queens = Vec::with_capacity(self.size.as_usize());
        for row in 0..self.size.get() {
            queens.push(Square::new(row, self.queen_column(rows.next()?)?));
        }
        Some(Position::from_valid(self.size, queens, Vec::new()))
    }
}

/// A grid or a matrix whose end is plain to see.
pub(super) fn recognize_rows<'a>(line: TextLine<'a>, below: &mut Lines<'a>, found: &mut Candidates) {
    let row = |line: TextLine<'a>| line.text.trim_matches([' ', '\t', '[', ']', ',']);
    let is_rule =
        line.text.trim_start().starts_with(['+', '-']) && line.text.bytes().all(|byte| b"+- ".contains(&byte));
    let Some(first) = (if is_rule { below.peek() } else { Some(line) }) else { return };
    let Some(spelling) = Spelling::detect(row(first)) else { return };
    let mut ahead = below.starting_at(first);
    let mut last = first;
    // A rule above the first row must stand below each row too.
    let rows = std::iter::from_fn(|| {
        let next = ahead.next()?;
        last = if is_rule { ahead.next().filter(|rule| rule.text == line.text)? } else { next };
        Some(row(next).as_bytes())
    });
    let Some(position) = spelling.parse_board(rows) else { return };
    if last.text.ends_with("]]") || ahead.peek().is_none_or(|next| next.is_blank() || is_heading(next.text)) {
        let format = if spelling.queen == b'1' { Format::Matrix } else { Format::Grid };
        let shape = Shape::Drawn(position, format);
        let span = line.span.through(last.span);
        found.push(Candidate { line: first.number, span, shape, confidence: Confidence::Sure });
        if spelling.empty_symbol != ' ' && !is_empty_symbol(spelling.empty_symbol) {
            found.note(spelling.empty_symbol, Meaning::Empty);
        }
        *below = ahead;
    }
}

/// No row, border or line of labels has a capitalised word, or one of a heading's usual words.
fn is_heading(line: &str) -> bool {
    let starts_word = |[a, b]: &[u8; 2]| a.is_ascii_uppercase() && *a != b'Q' && b.is_ascii_lowercase();
    line.as_bytes().array_windows().any(starts_word) || mentions(line, BOARD_STEMS)
}

/// `[[".Q..","...Q","Q...","..Q."],…]`, or a piece of that.
pub(super) fn recognize_json<'a>(line: TextLine<'a>, _: &mut Lines<'a>, found: &mut Candidates) {
    let list = line.text.strip_prefix("[[\"").or_else(|| line.text.strip_prefix("[\""));
    let Some(inside) = list.and_then(|rest| rest.strip_suffix("\"]]").or_else(|| rest.strip_suffix("\"],"))) else {
        return;
    };
    let first_row = inside.split('"').next().filter(|row| row.bytes().all(|symbol| b".Q".contains(&symbol)));
    let spelling = first_row.and_then(Spelling::detect);
    let solved = |text: &str| {
        let spelling = spelling.as_ref()?;
        let rows = text.as_bytes().chunks(spelling.empty_row.len() + "\",\"".len());
        let mut rows = rows.map(|row| row.strip_suffix(b"\",\"").unwrap_or(row));
        let position = spelling.parse_board(&mut rows)?;
        rows.next().is_none().then_some(position)
    };
    let count_before = found.list.len();
    for text in inside.split("\"],[\"") {
        let Some(position) = solved(text).or_else(|| parse_own_grid(text.split("\",\""))) else {
            return found.truncate(count_before);
        };
        found.add(line, Shape::from_own_grid(position, Format::Json), Confidence::Sure);
    }
}

/// The grid format with blocked squares in any pattern, which could otherwise pass for a frame or a rule.
pub(super) fn recognize_blocked_grid<'a>(line: TextLine<'a>, below: &mut Lines<'a>, found: &mut Candidates) {
    let is_row =
        |next: &TextLine| !next.is_blank() && next.text.bytes().all(|symbol| GRID_FORMAT_SYMBOLS.contains(&symbol));
    if !is_row(&line) {
        return;
    }
    let mut span = line.span;
    let further = (*below).take_while(is_row).take(line.text.len()).inspect(|next| span = span.through(next.span));
    let position = parse_own_grid([line].into_iter().chain(further).map(|row| row.text));
    // One symbol is a board only as a whole text, to the letter.
    let is_alone = || line.span.start == 0 && line.span.end == 2 && below.peek().is_none();
    let is_meant =
        |position: &Position| if position.size().get() == 1 { is_alone() } else { !position.blocked().is_empty() };
    if let Some(position) = position.filter(is_meant) {
        let is_sure = position.size().as_usize() >= MIN_SOLVABLE_SIZE || !position.queens().is_empty();
        let confidence = Confidence::sure_if(is_sure, Confidence::Likely);
        let shape = Shape::from_own_grid(position, Format::Grid);
        found.push(Candidate { line: line.number, span, shape, confidence });
        below.resume_after(span);
    }
}

/// N rows of N symbols, each `.`, `Q` or `x`.
fn parse_own_grid<'a>(rows: impl Iterator<Item = &'a str>) -> Option<Position> {
    let mut rows = rows.peekable();
    let size = Size::new(rows.peek()?.len().try_into().ok()?).ok().filter(|&size| size <= Size::MAX_DRAWN)?;
    let (mut queens, mut blocked) = (Vec::new(), Vec::new());
    for row in 0..size.get() {
        for (symbol, column) in rows.next().filter(|text| text.len() == size.as_usize())?.bytes().zip(0..) {
            match symbol {
                b'.' => {}
                b'Q' => queens.push(Square::new(row, column)),
                b'x' => blocked.push(Square::new(row, column)),
                _ => return None,
            }
        }
    }
    rows.next().is_none().then(|| Position::from_valid(size, queens, blocked))
}

/// `2 4 1 3` or `Solution 1: [1, 3, 0, 2]`, with no column twice.
pub(super) fn recognize_array<'a>(line: TextLine<'a>, _: &mut Lines<'a>, found: &mut Candidates) {
    /// The columns up to 59 are parsed by one pattern, and fit the bits of a `u64`.
    const MAX_LENGTH: usize = 59;
    let list = after_label(line.text);
    let label = &line.text[..line.text.len() - list.len()];
    let mut rest = match list.as_bytes().trim_ascii() {
        [b'[', inside @ .., b']'] | [b'(', inside @ .., b')'] => inside,
        list => list,
    };
    let separator = rest.split(u8::is_ascii_digit).find(|gap| !gap.is_empty()).unwrap_or_default();
    // A line of rows may be half of a board, with the columns below it.
    let is_plain_label =
        || tokens(label).nth(2).is_none() && !mentions(label, ROW_STEMS) && !mentions(label, COLUMN_STEMS);
    if !matches!(separator, b" " | b"," | b", " | b"\t" | b";") || !label.is_empty() && !is_plain_label() {
        return;
    }

    let mut entries = [Entry::Gap; MAX_LENGTH];
    let mut length = 0;
    let mut columns_seen = 0_u64;
    while length < MAX_LENGTH {
        let (column, after) = match *rest {
            [tens @ b'1'..=b'5', ones @ b'0'..=b'9', ref after @ ..] => ((tens - b'0') * 10 + (ones - b'0'), after),
            [ones @ b'0'..=b'9', ref after @ ..] => (ones - b'0', after),
            _ => return,
        };
        entries[length] = Entry::Column(column.into());
        length += 1;
        columns_seen |= 1 << column;
        rest = after.strip_prefix(separator).unwrap_or(after);
        if rest.len() == after.len() {
            break;
        }
    }
    let from_zero = (1 << length) - 1;
    let is_permutation = columns_seen == from_zero || columns_seen == from_zero << 1;
    // One that starts like `0 1` or `1 2` may be a line of labels.
    let may_be_labels = matches!(entries, [Entry::Column(first @ 0..=1), Entry::Column(next), ..] if next == first + 1);
    if rest.is_empty() && length >= MIN_SOLVABLE_SIZE && is_permutation && !may_be_labels {
        found.add(line, Shape::Array(entries[..length].to_vec()), Confidence::Sure);
    }
}
