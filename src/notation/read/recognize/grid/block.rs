//! Finds the rows on each line, and gathers those that belong to one grid, or to several that follow each other
//! closely. Most lines hold one row, but a program's list holds a board or many.

use super::row::{Cell, DOT, GridRow, RowText, ZERO};
use crate::notation::read::candidate::MAX_LISTS_PER_LINE;
use crate::notation::read::lines::{Lines, Span, TextLine};
use crate::notation::read::tokens::{
    MIN_PATTERN_LENGTH, MIN_SOLVABLE_SIZE, after_label, count_closers_after, count_distinct, is_majority,
    leading_label, only_item, parse_number, range_in, segments, tokens,
};
use crate::notation::read::vocabulary::{GRID_FORMAT_SYMBOLS, RULE_SYMBOLS};

/// A frame and a label at each end of a row.
const MAX_MARGIN_CELLS: usize = 4;

#[derive(Default)]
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
        let mut block = Self { span: first.span, ..Self::default() };
        if !block.try_add_line(first, false) {
            return None;
        }
        let mut follows_blank = false;
        for line in *below {
            if block.is_long_enough() {
                break;
            } else if line.is_blank() && !follows_blank && block.may_skip_blank() {
                follows_blank = true;
            } else if !line.is_blank() && block.try_add_line(line, follows_blank) {
                block.span = block.span.through(line.span);
                follows_blank = false;
            } else {
                block.add_damaged_line(line, follows_blank);
                break;
            }
        }
        below.resume_after(block.span);
        Some(block)
    }

    /// The rows, cut where a list of them ends. `[".Q.."], ["...Q"]` has a list around each row, and is one part.
    pub fn parts(&self) -> impl Iterator<Item = &[GridRow<'a>]> {
        let has_list_per_row = self.rows.iter().filter(|row| !row.is_uniform).all(|row| row.ends_list);
        self.rows.split_inclusive(move |row| row.ends_list && !has_list_per_row)
    }

    fn model(&self) -> Option<&GridRow<'a>> {
        self.model.map(|index| &self.rows[index])
    }

    /// Whether to end the block here, which bounds the memory for a long list with nothing between its boards.
    fn is_long_enough(&self) -> bool {
        // A block ends with the first whole board past either limit, and anywhere at twice the limit.
        const MAX_ROWS: usize = 50_000;
        const MAX_CELLS: usize = 2_000_000;
        let Some(last) = self.rows.last() else { return false };
        let is_beyond = |times| self.rows.len() > times * MAX_ROWS || self.cells > times * MAX_CELLS;
        is_beyond(2) || is_beyond(1) && (last.ends_list || self.height.is_multiple_of(last.width()))
    }

    /// Adds `line` as a damaged row if the board lacks just that one and it starts as a row does. That happens when
    /// a program ends without a line end, and the shell's prompt follows its last row.
    fn add_damaged_line(&mut self, line: TextLine<'a>, follows_blank: bool) {
        let Some(model) = self.model().filter(|model| self.height + 1 == model.width()) else { return };
        let (start, rest) = line.text.split_at_checked(model.text.trim_end().len()).unwrap_or_default();
        let is_row = !start.is_empty() && start.chars().all(|symbol| model.text.contains(symbol));
        if is_row && !follows_blank && self.height >= MIN_SOLVABLE_SIZE - 1 {
            self.span = self.span.through(line.span);
            self.rows.push(GridRow::without_cells(&RowText::plain(rest.trim()), line.number, false));
        }
    }

    fn may_skip_blank(&self) -> bool {
        match self.rows.iter().rfind(|row| row.is_certainly_row()) {
            Some(row) => !self.is_tight && self.height < row.width() && (self.height == 1 || self.is_double_spaced),
            None => self.heading.is_some(),
        }
    }

    /// Adds `line` if it belongs to the block.
    fn try_add_line(&mut self, line: TextLine<'a>, follows_blank: bool) -> bool {
        if let Some(labels) = count_labels(line.text) {
            let is_first = self.model.is_none() && self.heading.is_none();
            if is_first {
                self.heading = Some(labels);
            }
            return is_first || !follows_blank && self.model().is_some_and(|row| labels_fit(labels, row));
        }
        let rows = parse_rows(line);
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
        if row.is_uniform && row.symbols.all() != [ZERO] {
            return !follows_blank || row.width() == model.width();
        }
        let shared = row.cells.iter().filter(|cell| model.symbols.all().contains(cell)).count();
        let is_familiar =
            |row: &GridRow| row.symbols.all().iter().all(|symbol| symbol.is_familiar() || symbol.is_large_number());
        let is_of_numbers = |row: &GridRow| row.symbols.all().iter().all(|symbol| matches!(symbol, Cell::Number(_)));
        let is_of_one_kind = is_familiar(row) && is_familiar(model) && is_of_numbers(row) == is_of_numbers(model);
        let is_alike = 2 * shared >= row.width() || is_of_one_kind;
        // In the middle of a board, a row of any length is one of its rows.
        let is_within_board = self.height > 1 && self.height + MAX_MARGIN_CELLS < model.width();
        !self.is_closed && is_alike && (has_like_width || is_within_board)
    }

    fn push(&mut self, row: GridRow<'a>, follows_blank: bool) {
        if row.is_certainly_row() {
            self.is_tight |= !follows_blank && self.rows.last().is_some_and(GridRow::is_certainly_row);
            self.height += 1;
        }
        if row.is_uniform {
            let is_rule = |model: &GridRow| {
                let is_of_the_grid = |cell: &Cell| [DOT, ZERO].contains(cell) || model.symbols.all().contains(cell);
                row.cells.is_empty() || !row.symbols.all().iter().all(is_of_the_grid)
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
    (labels..=labels + MAX_MARGIN_CELLS).contains(&row.width())
}

/// The rows on a line, if most of its parts are rows.
fn parse_rows(line: TextLine<'_>) -> Vec<GridRow<'_>> {
    /// The largest board, on one line and with room around each cell.
    const MAX_LINE_BYTES: usize = 8 << 20;
    let row_texts = if line.text.len() <= MAX_LINE_BYTES { find_row_texts(line.text) } else { Vec::new() };
    if row_texts.len() > MAX_LISTS_PER_LINE {
        return Vec::new();
    }
    let mut rows = Vec::with_capacity(row_texts.len());
    let mut failures = 0;
    for row_text in &row_texts {
        let row = GridRow::cut(row_text, line.number);
        failures += usize::from(row.is_none());
        rows.push(row.unwrap_or_else(|| GridRow::without_cells(row_text, line.number, false)));
        if 2 * failures >= row_texts.len() {
            rows.clear();
            break;
        }
    }
    // `(0, 1) (1, 0)` is two squares, and `Total: 10` a number.
    let is_short_number =
        |row: &GridRow| row.width() < MIN_SOLVABLE_SIZE && matches!(row.cells[..], [Cell::Number(_), ..]);
    let is_list_of_pairs = rows.len() >= MIN_PATTERN_LENGTH && rows[0].is_like_pair();
    if rows.first().is_some_and(is_short_number) && (line.text.contains(['(', ':', '=']) || is_list_of_pairs) {
        rows.clear();
    }
    let is_border = || line.text.bytes().all(|byte| RULE_SYMBOLS.contains(&byte));
    if rows.iter().all(|row| row.is_uniform) && line.text.contains(['=', ':']) || rows.is_empty() {
        let whole = RowText::plain(line.text);
        return if is_border() { vec![GridRow::without_cells(&whole, line.number, true)] } else { Vec::new() };
    }
    rows
}

/// How many labels of columns a line has, if that is all that it has: `a b c d`, `0123`, `[,1] [,2] [,3]`.
pub(super) fn count_labels(line: &str) -> Option<usize> {
    let from_symbol = |symbol: char| Cell::from_symbol(symbol.to_ascii_uppercase()).as_label();
    let from_token = |token: &str| match only_item(token.chars()) {
        Some(symbol) => from_symbol(symbol),
        None => parse_number(token.trim_start_matches(|symbol: char| symbol.is_ascii_alphabetic())),
    };
    let mut all = tokens(line);
    match (all.next()?, all.next()) {
        (packed, None) => count_in_order(packed.chars().map(from_symbol)),
        // A word may stand in the corner, above the labels of the rows.
        (corner, _) => {
            let is_corner = from_token(corner).is_none() && corner.chars().all(char::is_alphabetic);
            count_in_order(tokens(line).skip(is_corner.into()).map(from_token))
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
        let starts_again =
            label == first && last as usize + 1 >= first as usize + MIN_SOLVABLE_SIZE || label == 0 && last == 9;
        if label != last + 1 && !starts_again {
            return None;
        }
        last = label;
        count += 1;
    }
    (count >= MIN_PATTERN_LENGTH).then_some(count)
}

fn find_row_texts(line: &str) -> Vec<RowText<'_>> {
    let body = strip_line(line);
    let whole = || vec![RowText::plain(body)];
    // The brackets of a prompt such as `Enter N (4 to 12):` enclose no row.
    let has_aside = leading_label(line).trim_end_matches([':', '=', ' ']).ends_with(')');
    let line = if has_aside { after_label(line) } else { line };
    split_quoted(line).or_else(|| split_bracketed(line)).or_else(|| split_joined(body)).unwrap_or_else(whole)
}

/// The line without a label or a prompt before it, and without the end of a LaTeX row or of a list's item.
fn strip_line(line: &str) -> &str {
    let mut body = after_label(line);
    // The colon of a time, as in `00:01.000`, ends no label.
    if body.starts_with(|symbol: char| symbol.is_ascii_digit()) && leading_label(line).ends_with("0:") {
        body = line;
    }
    let is_word = |token: &str| {
        let letters = count_distinct(token.bytes().filter(u8::is_ascii_alphabetic).map(u32::from));
        letters >= MIN_PATTERN_LENGTH && Cell::from_token(token).is_none() && !token.contains(['.', '_', '-'])
    };
    if body.trim_start().starts_with(|letter: char| letter.is_ascii_alphabetic())
        && tokens(body).next().is_some_and(is_word)
        && let Some(last_word) = tokens(body).filter(|token| is_word(token)).last()
    {
        body = &body[range_in(last_word, body).end..];
    }
    let body = body.trim_end().strip_suffix("\\hline").unwrap_or(body);
    let body = body.trim_end().strip_suffix("\\\\").unwrap_or(body);
    body.trim_end().strip_suffix("],").unwrap_or(body)
}

/// `".Q..", "...Q"`. Quotes around single cells, and around the key of an object, make no rows.
fn split_quoted(line: &str) -> Option<Vec<RowText<'_>>> {
    let quote = line.as_bytes()[memchr::memchr2(b'"', b'\'', line.as_bytes())?];
    let is_key = |text: &str| line[range_in(text, line).end..].get(1..).is_some_and(|rest| rest.starts_with(':'));
    let strings: Vec<&str> = line.split(char::from(quote)).skip(1).step_by(2).filter(|text| !is_key(text)).collect();
    let is_small_row = |text: &str| text.len() > 1 && text.bytes().all(|symbol| GRID_FORMAT_SYMBOLS.contains(&symbol));
    let is_row = |text: &str| {
        text.chars().count() >= MIN_SOLVABLE_SIZE && Cell::from_token(text.trim()).is_none() || is_small_row(text)
    };
    let rows = strings.iter().filter(|text| is_row(text)).count();
    let row_text = |text| RowText { text, is_quoted: true, ends_list: count_closers_after(text, line) > 0 };
    is_majority(rows, strings.len()).then(|| strings.into_iter().map(row_text).collect())
}

/// `[0, 1, 0, 0], [0, 0, 0, 1]`, or `[0 1 0 0; 0 0 0 1]`.
fn split_bracketed(line: &str) -> Option<Vec<RowText<'_>>> {
    memchr::memchr3(b']', b')', b'}', line.as_bytes())?;
    let has_several_cells = |text: &str| tokens(text).nth(1).is_some() || text.matches(',').count() > 1;
    let mut row_texts = Vec::new();
    for segment in segments(line).filter(|segment| segment.is_enclosed && has_several_cells(segment.text)) {
        let text = segment.text;
        if text.contains(';') && text.split(';').all(has_several_cells) {
            let is_last = |row: &str| range_in(row, text).end == text.len();
            row_texts.extend(text.split(';').map(|row| RowText { ends_list: is_last(row), ..RowText::plain(row) }));
        } else {
            row_texts.push(RowText { text, is_quoted: false, ends_list: count_closers_after(text, line) > 1 });
        }
    }
    (!row_texts.is_empty()).then_some(row_texts)
}

/// `.Q../...Q/Q.../..Q.`, or the same with single spaces. Wider gaps set boards side by side.
fn split_joined(body: &str) -> Option<Vec<RowText<'_>>> {
    let body = body.trim();
    let rows = body.split(['/', ' ', ',']);
    let width = rows.clone().next()?.chars().count();
    let is_row = |row: &str| row.chars().count() >= MIN_PATTERN_LENGTH && Cell::from_word(row).is_none();
    let is_square = width >= MIN_PATTERN_LENGTH && rows.clone().count() == width && rows.clone().all(is_row);
    let row_text = |text| RowText { text, is_quoted: false, ends_list: range_in(text, body).end == body.len() };
    (is_square && !body.contains('|')).then(|| rows.map(row_text).collect())
}
