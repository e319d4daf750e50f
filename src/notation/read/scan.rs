//! Cuts a text into pieces: lines, and within a line the segments between brackets, colons and equals signs.

use super::classify::{Kind, classify};
use super::tokens::{
    BIT, BRACKET, CELLS, DELIMITER, DIGIT, GAP, Kinds, SEPARATORS, SPACE, SYMBOL, is, kinds_in, number, numbers, only,
    tokens, trim,
};

/// What stands between a piece and the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    SameLine,
    NextLine,
    BlankLine,
    /// A heading, or the end of a list of lists.
    Break,
}

/// A stretch of text that looks like a board or a part of one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece<'a> {
    pub text: &'a [u8],
    pub line: u32,
    pub kind: Kind,
    pub gap: Gap,
    /// The bracket that it directly follows, or 0.
    pub bracket: u8,
}

struct Scanner<'a> {
    pieces: Vec<Piece<'a>>,
    line: u32,
    gap: Gap,
}

pub(super) fn scan(mut text: &[u8]) -> Vec<Piece<'_>> {
    let mut scanner = Scanner { pieces: Vec::new(), line: 1, gap: Gap::Break };
    while !text.is_empty() {
        let mut end = line_end(text, 0);
        let mut lines = 1;
        let kinds = kinds_in(&text[..end]);
        if kinds & BRACKET != 0
            && let Some(close) = wrapped_list_end(text, end)
        {
            end = line_end(text, close);
            lines += text[..end].iter().filter(|&&byte| byte == b'\n').count() as u32;
        }
        scanner.line(&text[..end], kinds);
        scanner.line = scanner.line.saturating_add(lines);
        // A comma at the end of a line carries a list of squares on to the next.
        let is_list = scanner
            .pieces
            .last()
            .is_some_and(|last| last.kind == Kind::Chess || last.kind == Kind::Pair && last.bracket != 0);
        if !(is_list && text[..end].trim_ascii_end().ends_with(b",")) {
            scanner.gap = scanner.gap.max(Gap::NextLine);
        }
        text = text.get(end + 1..).unwrap_or_default();
    }
    scanner.pieces
}

fn line_end(text: &[u8], from: usize) -> usize {
    memchr::memchr(b'\n', &text[from..]).map_or(text.len(), |length| from + length)
}

/// Where a list of numbers closes that opens on the first line and runs on, as pretty-printers write it.
fn wrapped_list_end(text: &[u8], line_end: usize) -> Option<usize> {
    let open = text[..line_end].iter().rposition(|&byte| is(byte, BRACKET)).filter(|&at| b"([{".contains(&text[at]))?;
    let close = open + 1 + text[open + 1..].iter().position(|&byte| !is(byte, SEPARATORS | BIT | DIGIT | GAP))?;
    let list = &text[open + 1..close];
    let mut widths = list.split(|&byte| byte == b'\n').map(|line| tokens(line).count()).filter(|&width| width > 0);
    // Lines of one width are the rows of a matrix or whole boards, and so are quoted strings and packed rows.
    let first = widths.next()?;
    let is_table =
        first > 1 && widths.all(|width| width == first) && numbers(list).all(|number| number as usize <= first);
    let is_packed = list.contains(&b'"')
        || tokens(list).any(|token| token.len() > 3 && only(token, CELLS)) && kinds_in(list) & DIGIT == 0;
    (b")]}".contains(&text[close]) && close > line_end && !is_table && !is_packed).then_some(close)
}

impl<'a> Scanner<'a> {
    fn push(&mut self, kind: Kind, text: &'a [u8], bracket: u8) {
        self.pieces.push(Piece { text, line: self.line, kind, gap: self.gap, bracket });
        self.gap = Gap::SameLine;
    }

    fn line(&mut self, line: &'a [u8], kinds: Kinds) {
        if kinds & !SPACE == 0 {
            self.gap = self.gap.max(Gap::BlankLine);
        } else if is_plain_row(line, kinds) {
            self.push(Kind::Row, line, 0);
        } else if kinds & !(SEPARATORS | CELLS) == 0 {
            self.segment(line, 0, false);
        } else if has_bracketed_cells(line) {
            self.push(Kind::Row, line, 0);
        } else if !is_border(line) {
            let pieces = self.pieces.len();
            self.segments(line);
            if self.pieces.len() == pieces && kinds & !(SEPARATORS | BRACKET) != 0 {
                self.pass_over(line);
            }
            self.insist_on_whole_list(pieces, line);
        }
    }

    /// A line with no board in it. Only long words make it a heading for sure.
    fn pass_over(&mut self, line: &'a [u8]) {
        let line = trim(line.rsplit(|&byte| byte == b':').next().unwrap_or(line), SPACE);
        let is_short = |token: &[u8]| token.iter().filter(|byte| !byte.is_ascii_digit()).count() <= 3;
        if tokens(line).all(is_short)
            && tokens(line).next().is_some_and(|token| token[0].is_ascii_alphanumeric())
            && number(line).is_none()
        {
            self.push(Kind::Suspect, line, 0);
        } else {
            self.gap = Gap::Break;
        }
    }

    /// Where a line lists squares, from piece `first` on, none of it may go unread: a bracket that holds no pair
    /// spoils the board, and so does a second list that is not of queens.
    fn insist_on_whole_list(&mut self, first: usize, line: &'a [u8]) {
        let (found, Some(&piece)) = (&self.pieces[first..], self.pieces.get(first)) else { return };
        let stray = if piece.kind == Kind::Pair && piece.bracket != 0 && found.len() > 1 {
            let brackets = line.split(|&byte| byte == piece.bracket).skip(1);
            let mut insides = brackets.filter_map(|rest| rest.split(|&byte| is(byte, BRACKET)).next());
            let is_pair = |inside: &[u8]| only(inside, SEPARATORS | BIT | DIGIT) && tokens(inside).count() == 2;
            let may_be_spoilt = line.iter().filter(|&&byte| byte == piece.bracket).count()
                > found.iter().filter(|piece| piece.kind == Kind::Pair).count();
            let is_spoilt = |inside: &&[u8]| {
                !is_pair(inside) && kinds_in(inside) & (BIT | DIGIT) != 0 && tokens(inside).count() <= 3
            };
            may_be_spoilt.then(|| insides.find(is_spoilt)).flatten()
        } else {
            tokens(line).find(|word| piece.kind == Kind::Chess && word.eq_ignore_ascii_case(b"blocked"))
        };
        if let Some(text) = stray {
            self.pieces.truncate(first);
            self.pieces.push(Piece { text, kind: Kind::Stray, ..piece });
        }
    }

    fn segments(&mut self, line: &'a [u8]) {
        let (mut start, mut before) = (0, 0);
        let has_several_colons = memchr::memchr_iter(b':', line).nth(1).is_some();
        for (end, after) in
            line.iter().copied().enumerate().filter(|&(_, byte)| is(byte, BRACKET)).chain([(line.len(), 0)])
        {
            let text = &line[start..end];
            let is_enclosed = b"([{<".contains(&before) && b")]}>".contains(&after);
            if text.iter().all(|&byte| is(byte, SEPARATORS)) {
                // Two closing brackets in a row end a list of lists; so does a line that starts with one.
                if b")]}".contains(&after) && (before == 0 || b")]}".contains(&before)) {
                    self.gap = Gap::Break;
                }
            } else if is_enclosed {
                self.segment(trim(text, SPACE), before, false);
            } else if !matches!(after, b':' | b'=')
                || tokens(text).nth(3).is_some() && only(text, SEPARATORS | BIT | DIGIT)
            {
                // A number after a label is a total or a time, unless its digits all differ as a packed array's do.
                let digits = trim(text, SEPARATORS);
                let is_packed =
                    digits.len() > 3 && (1..digits.len()).all(|at| at < 10 && !digits[..at].contains(&digits[at]));
                let is_figure = before != 0
                    && number(digits).is_some()
                    && !(is_packed && digits.contains(&b'1') && !is_counter(line));
                self.segment(text, 0, has_several_colons || after != 0 || is_figure);
            }
            (start, before) = (end + 1, after);
        }
    }

    fn segment(&mut self, text: &'a [u8], bracket: u8, is_aside: bool) {
        // Compact JSON, which can be very long.
        if let [b'"', rows @ .., b'"'] = text
            && let Some(width @ 4..) = memchr::memchr(b'"', rows)
            && rows.chunks(width + 3).all(|row| {
                row.len() >= width && matches!(&row[width..], b"" | b"\",\"") && only(&row[..width], GAP | SYMBOL)
            })
        {
            return rows.chunks(width + 3).for_each(|row| self.push(Kind::Row, &row[..width], 0));
        }
        let Some((kind, text)) = classify(text, bracket != 0) else { return };
        match kind {
            Kind::Lone | Kind::Pair | Kind::Row if is_aside && tokens(text).nth(2).is_none() => {}
            Kind::Row => self.rows(text, bracket),
            _ => self.push(kind, text, bracket),
        }
    }

    /// One line can hold several rows: `".Q..", "...Q"`, or `0 1 0 0; 0 0 0 1`.
    fn rows(&mut self, text: &'a [u8], bracket: u8) {
        // Unquoted, `.. QQ ..` is one row of wide cells.
        let shortest = if text.contains(&b'"') || text.contains(&b'/') { 2 } else { 3 };
        let is_packed = |token: &[u8]| token.len() >= shortest && only(token, CELLS);
        let words = text.split(|&byte| is(byte, SEPARATORS) || byte == b'/').filter(|word| !word.is_empty());
        let fields = text.split(|&byte| byte == b';').filter(|field| !only(field, SPACE));
        if words.clone().all(is_packed) && words.clone().nth(1).is_some() {
            words.for_each(|row| self.push(Kind::Row, row, 0));
        } else if bracket != 0 && fields.clone().all(|field| tokens(field).nth(1).is_some()) {
            fields.for_each(|row| self.push(Kind::Row, row, bracket));
        } else {
            self.push(Kind::Row, text, bracket);
        }
    }
}

/// `..Q.` or `0 0 1 0`. Most lines of a long text are such, and need no closer look.
fn is_plain_row(line: &[u8], kinds: Kinds) -> bool {
    match line {
        [b'.' | b'Q', _, _, _, ..] => kinds & !(GAP | SYMBOL) == 0,
        [b'0' | b'1', b' ', b'0' | b'1', b' ', b'0' | b'1', b' ', ..] => kinds & !(BIT | SPACE) == 0,
        _ => false,
    }
}

/// Whether a line's label says that its number counts something.
fn is_counter(line: &[u8]) -> bool {
    let label = line.to_ascii_lowercase();
    [&b"total"[..], b"count", b"step", b"iter", b"node", b"time"]
        .iter()
        .any(|word| label.windows(word.len()).any(|at| at == *word))
}

/// A rule across or around a grid, such as `+---+---+` or `|:-:|:-:|`.
fn is_border(line: &[u8]) -> bool {
    line.iter().all(|&byte| b"+-=:~_".contains(&byte) || is(byte, SPACE | DELIMITER))
}

/// A row such as `[ ][Q][ ][ ]`, perhaps after a label.
fn has_bracketed_cells(line: &[u8]) -> bool {
    let mut cells = line.split(|&byte| byte == b'[');
    let is_cell = |cell: &[u8]| match trim(cell, SEPARATORS).split_last() {
        Some((b']', inside)) => trim(inside, SPACE).len() <= 1 && only(inside, SPACE | CELLS),
        _ => false,
    };
    cells.next().is_some_and(|label| only(label, SPACE | BIT | DIGIT))
        && cells.clone().all(is_cell)
        && cells.nth(1).is_some()
}
