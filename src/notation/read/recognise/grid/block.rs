//! Gathers the lines that belong to one grid, or to several that follow each other closely.

use super::row::{Cell, DOT, GridRow, RowText, ZERO};
use crate::notation::read::find::{MOST_ON_A_LINE, SMALLEST_SOLVABLE};
use crate::notation::read::lines::{Lines, Span, TextLine};
use crate::notation::read::tokens::{after_label, closers_after, number, place_of, segments, tokens};

/// A frame and a label at each end of a row.
const WIDEST_MARGINS: usize = 4;

pub(super) struct Block<'a> {
    rows: Vec<GridRow<'a>>,
    pub span: Span,
    /// Whether blank lines stand between the rows.
    pub is_double_spaced: bool,
    /// The index of the last row that is not uniform.
    model: Option<usize>,
    /// How many rows are surely rows.
    height: usize,
    cells: usize,
    /// The number of labels in a line of them above the rows.
    heading: Option<usize>,
    /// Whether two rows have stood directly below each other, after which a blank line or a rule ends the block.
    is_tight: bool,
    /// Whether a rule has ended the rows, so that only more rules and labels may follow.
    is_closed: bool,
}

impl<'a> Block<'a> {
    /// Leaves `below` after the block's last line.
    pub fn gather(first: TextLine<'a>, below: &mut Lines<'a>) -> Option<Self> {
        let mut block = Self {
            rows: Vec::new(),
            span: first.span,
            is_double_spaced: false,
            model: None,
            height: 0,
            cells: 0,
            heading: None,
            is_tight: false,
            is_closed: false,
        };
        if !block.take(first, false) {
            return None;
        }
        let mut follows_blank = false;
        for line in *below {
            if block.is_long_enough() {
                break;
            } else if line.is_blank() && !follows_blank && block.may_skip_blank() {
                follows_blank = true;
            } else if !line.is_blank() && block.take(line, follows_blank) {
                block.span = block.span.through(line.span);
                follows_blank = false;
            } else {
                block.take_damaged(line, follows_blank);
                break;
            }
        }
        below.resume_after(block.span);
        Some(block)
    }

    /// The rows, cut where a list of them ends. `[".Q.."], ["...Q"]` has a list around each row, and is one part.
    pub fn parts(&self) -> impl Iterator<Item = &[GridRow<'a>]> {
        let has_a_list_a_row = self.rows.iter().filter(|row| !row.is_uniform).all(|row| row.ends_list);
        self.rows.split_inclusive(move |row| row.ends_list && !has_a_list_a_row)
    }

    fn model(&self) -> Option<&GridRow<'a>> {
        self.model.map(|index| &self.rows[index])
    }

    /// A long list with nothing between its boards is taken in parts, to bound the memory.
    fn is_long_enough(&self) -> bool {
        const MANY_ROWS: usize = 50_000;
        const MANY_CELLS: usize = 2_000_000;
        let Some(last) = self.rows.last() else { return false };
        let is_beyond = |times| self.rows.len() > times * MANY_ROWS || self.cells > times * MANY_CELLS;
        is_beyond(2) || is_beyond(1) && (last.ends_list || self.height.is_multiple_of(last.width()))
    }

    /// Adds `line` as a damaged row if the board lacks just that one and it starts as a row does. A shell's prompt
    /// follows the last row so, where a program ends without a line end.
    fn take_damaged(&mut self, line: TextLine<'a>, follows_blank: bool) {
        let Some(model) = self.model().filter(|model| !follows_blank && self.height + 1 == model.width()) else {
            return;
        };
        let (start, rest) = line.text.split_at_checked(model.text.trim_end().len()).unwrap_or_default();
        let is_a_row = !start.is_empty() && start.chars().all(|sign| model.text.contains(sign));
        if is_a_row && self.height >= SMALLEST_SOLVABLE - 1 {
            self.span = self.span.through(line.span);
            self.rows.push(GridRow::without_cells(
                &RowText { text: rest.trim(), is_quoted: false, ends_list: false },
                line.number,
                false,
            ));
        }
    }

    fn may_skip_blank(&self) -> bool {
        match self.rows.iter().rfind(|row| row.is_surely_a_row()) {
            Some(row) => !self.is_tight && self.height < row.width() && (self.height == 1 || self.is_double_spaced),
            None => self.heading.is_some(),
        }
    }

    /// Adds `line` if it belongs to the block.
    fn take(&mut self, line: TextLine<'a>, follows_blank: bool) -> bool {
        if let Some(labels) = count_of_labels(line.text) {
            let is_first = self.model.is_none() && self.heading.is_none();
            self.heading = self.heading.or(Some(labels).filter(|_| is_first));
            return is_first || !follows_blank && self.model().is_some_and(|row| labels_fit(labels, row));
        }
        let rows = rows_on(line);
        if !rows.first().is_some_and(|row| self.accepts(row, follows_blank)) {
            return false;
        }
        self.is_double_spaced |= follows_blank && self.height > 0;
        for (index, row) in rows.into_iter().enumerate() {
            self.push(row, follows_blank && index == 0);
        }
        true
    }

    fn accepts(&self, row: &GridRow, follows_blank: bool) -> bool {
        let Some(model) = self.model() else {
            return row.is_uniform || self.heading.is_none_or(|labels| labels_fit(labels, row));
        };
        let has_like_width = row.width().abs_diff(model.width()) <= 1;
        if row.is_uniform && row.signs.all() != [ZERO] {
            return !follows_blank || row.width() == model.width();
        }
        let shared = row.cells.iter().filter(|cell| model.signs.all().contains(cell)).count();
        let is_familiar =
            |row: &GridRow| row.signs.all().iter().all(|sign| sign.is_familiar() || sign.is_large_number());
        let is_of_numbers = |row: &GridRow| row.signs.all().iter().all(|sign| matches!(sign, Cell::Number(_)));
        let is_of_one_kind = is_familiar(row) && is_familiar(model) && is_of_numbers(row) == is_of_numbers(model);
        let is_alike = 2 * shared >= row.width() || is_of_one_kind;
        // In the middle of a board, a row of any length is one of its rows.
        let is_within_a_board = self.height > 1 && self.height + WIDEST_MARGINS < model.width();
        !self.is_closed && is_alike && (has_like_width || is_within_a_board)
    }

    fn push(&mut self, row: GridRow<'a>, follows_blank: bool) {
        if row.is_surely_a_row() {
            self.is_tight |= !follows_blank && self.rows.last().is_some_and(GridRow::is_surely_a_row);
            self.height += 1;
        }
        if row.is_uniform {
            let is_rule = |model: &GridRow| {
                let is_of_the_grid = |sign: &Cell| *sign == DOT || *sign == ZERO || model.signs.all().contains(sign);
                row.cells.is_empty() || !row.signs.all().iter().all(is_of_the_grid)
            };
            self.is_closed |= self.is_tight && self.model().is_some_and(is_rule);
        } else if !row.cells.is_empty() && self.model().is_none_or(|model| row.width() + 1 >= model.width()) {
            self.model = Some(self.rows.len());
        }
        self.cells += row.width();
        self.rows.push(row);
    }
}

fn labels_fit(labels: usize, row: &GridRow) -> bool {
    (labels..=labels + WIDEST_MARGINS).contains(&row.width())
}

/// The rows on a line, if most of its parts are rows.
fn rows_on(line: TextLine<'_>) -> Vec<GridRow<'_>> {
    /// The largest board, on one line and with room around each cell.
    const LONGEST_LINE: usize = 8 << 20;
    let row_texts = if line.text.len() <= LONGEST_LINE { row_texts(line.text) } else { Vec::new() };
    if row_texts.len() > MOST_ON_A_LINE {
        return Vec::new();
    }
    let mut rows = Vec::with_capacity(row_texts.len());
    let mut failures = 0;
    for row_text in &row_texts {
        rows.push(GridRow::cut(row_text, line.number).unwrap_or_else(|| {
            failures += 1;
            GridRow::without_cells(row_text, line.number, false)
        }));
        if 2 * failures >= row_texts.len() {
            rows.clear();
            break;
        }
    }
    // `(0, 1) (1, 0)` is two squares, and `Total: 10` a number.
    let is_short_number =
        |row: &GridRow| row.width() < SMALLEST_SOLVABLE && matches!(row.cells[..], [Cell::Number(_), ..]);
    let is_list_of_pairs = rows.len() > 2 && rows[0].is_like_a_pair();
    if rows.first().is_some_and(is_short_number) && (line.text.contains(['(', ':', '=']) || is_list_of_pairs) {
        rows.clear();
    }
    let is_border = || line.text.bytes().all(|byte| b"+-=:~_| \t".contains(&byte));
    if rows.iter().all(|row| row.is_uniform) && line.text.contains(['=', ':']) || rows.is_empty() {
        let whole = RowText { text: line.text, is_quoted: false, ends_list: false };
        return if is_border() { vec![GridRow::without_cells(&whole, line.number, true)] } else { Vec::new() };
    }
    rows
}

/// How many labels of columns a line has, if that is all that it has: `a b c d`, `0123`, `[,1] [,2] [,3]`.
pub(super) fn count_of_labels(line: &str) -> Option<usize> {
    let of_sign = |sign: char| Cell::of_sign(sign.to_ascii_uppercase()).as_label();
    let of_token = |token: &str| {
        let mut signs = token.chars();
        let letter = signs.next().filter(|_| signs.next().is_none());
        letter.map_or_else(|| number(token.trim_start_matches(|sign: char| sign.is_ascii_alphabetic())), of_sign)
    };
    let mut all = tokens(line);
    match (all.next()?, all.next()) {
        (packed, None) => count_in_order(packed.chars().map(of_sign)),
        // A word may stand in the corner, above the labels of the rows.
        (corner, _) => {
            let is_corner = of_token(corner).is_none() && corner.chars().all(char::is_alphabetic);
            count_in_order(tokens(line).skip(is_corner.into()).map(of_token))
        }
    }
}

/// Labels start at 0 or 1 and count up. They start again above each further board, and as single digits after 9.
fn count_in_order(mut labels: impl Iterator<Item = Option<u32>>) -> Option<usize> {
    let first = labels.next()?.filter(|&first| first <= 1)?;
    let mut last = first;
    let mut count = 1;
    for label in labels {
        let label = label?;
        let starts_again = label == first && last > first + 2 || label == 0 && last == 9;
        if label != last + 1 && !starts_again {
            return None;
        }
        last = label;
        count += 1;
    }
    (count > 2).then_some(count)
}

fn row_texts(line: &str) -> Vec<RowText<'_>> {
    let body = body(line);
    let whole = || vec![RowText { text: body, is_quoted: false, ends_list: false }];
    quoted(line).or_else(|| bracketed(line)).or_else(|| strung_together(body)).unwrap_or_else(whole)
}

/// The line without a label or a prompt before it, and without the end of a LaTeX row or of a list's item.
fn body(line: &str) -> &str {
    let mut body = after_label(line);
    // The colon of a time, as in `00:01.000`, ends no label.
    if body.starts_with(|sign: char| sign.is_ascii_digit()) && line[..line.len() - body.len()].ends_with("0:") {
        body = line;
    }
    let is_word = |token: &str| {
        let mut letters: Vec<char> = token.chars().filter(char::is_ascii_alphabetic).collect();
        letters.sort_unstable();
        letters.dedup();
        letters.len() > 2 && Cell::of_token(token).is_none() && !token.contains(['.', '_', '-'])
    };
    if body.trim_start().starts_with(|letter: char| letter.is_ascii_alphabetic())
        && tokens(body).next().is_some_and(is_word)
        && let Some(last_word) = tokens(body).filter(|token| is_word(token)).last()
    {
        body = &body[place_of(last_word, body).end..];
    }
    let body = body.trim_end().strip_suffix("\\hline").unwrap_or(body);
    let body = body.trim_end().strip_suffix("\\\\").unwrap_or(body);
    body.trim_end().strip_suffix("],").unwrap_or(body)
}

/// `".Q..", "...Q"`. Quotes around single cells, and around the key of an object, make no rows.
fn quoted(line: &str) -> Option<Vec<RowText<'_>>> {
    let quote = line.as_bytes()[memchr::memchr2(b'"', b'\'', line.as_bytes())?];
    let is_key = |text: &str| line[place_of(text, line).end..].get(1..).is_some_and(|rest| rest.starts_with(':'));
    let strings: Vec<&str> = line.split(char::from(quote)).skip(1).step_by(2).filter(|text| !is_key(text)).collect();
    let is_small_row = |text: &str| text.len() > 1 && text.bytes().all(|sign| b".Qx".contains(&sign));
    let is_row = |text: &str| text.chars().count() > 3 && Cell::of_token(text.trim()).is_none() || is_small_row(text);
    let rows = strings.iter().filter(|text| is_row(text)).count();
    let row_text = |text| RowText { text, is_quoted: true, ends_list: closers_after(text, line) > 0 };
    (2 * rows > strings.len()).then(|| strings.into_iter().map(row_text).collect())
}

/// `[0, 1, 0, 0], [0, 0, 0, 1]`, or `[0 1 0 0; 0 0 0 1]`.
fn bracketed(line: &str) -> Option<Vec<RowText<'_>>> {
    memchr::memchr3(b']', b')', b'}', line.as_bytes())?;
    let has_several_cells = |text: &str| tokens(text).nth(1).is_some() || text.matches(',').count() > 1;
    let mut row_texts = Vec::new();
    for segment in segments(line).filter(|segment| segment.is_enclosed && has_several_cells(segment.text)) {
        let text = segment.text;
        if text.contains(';') && text.split(';').all(has_several_cells) {
            let is_last = |row: &str| place_of(row, text).end == text.len();
            row_texts.extend(text.split(';').map(|row| RowText {
                text: row,
                is_quoted: false,
                ends_list: is_last(row),
            }));
        } else {
            row_texts.push(RowText { text, is_quoted: false, ends_list: closers_after(text, line) > 1 });
        }
    }
    (!row_texts.is_empty()).then_some(row_texts)
}

/// `.Q../...Q/Q.../..Q.`, or the same with single spaces. Wider gaps set boards side by side.
fn strung_together(body: &str) -> Option<Vec<RowText<'_>>> {
    let body = body.trim();
    let rows = body.split(['/', ' ', ',']);
    let width = rows.clone().next()?.chars().count();
    let is_row = |row: &str| row.chars().count() > 2 && Cell::of_word(row).is_none();
    let is_square = width > 2 && rows.clone().count() == width && rows.clone().all(is_row);
    let row_text = |text| RowText { text, is_quoted: false, ends_list: place_of(text, body).end == body.len() };
    (is_square && !body.contains('|')).then(|| rows.map(row_text).collect())
}
