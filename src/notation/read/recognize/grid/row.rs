//! Cuts the text of a row into cells, and says whether it could be a row at all.

use crate::notation::read::tokens::{MIN_SOLVABLE_SIZE, find_damaged_token, is_bracket, parse_number, tokens};
use crate::notation::read::vocabulary::{EMPTY_SQUARE_TOKENS, EMPTY_SYMBOLS};

/// One square of a grid, or one label beside it, as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Blank,
    Symbol(char),
    Number(u32),
    /// Something longer, which can be no square.
    Damaged,
}

pub(super) const QUEEN: Cell = Cell::Symbol('Q');
pub(super) const DOT: Cell = Cell::Symbol('.');
/// The blocked square of the grid format.
pub(super) const CROSS: Cell = Cell::Symbol('x');
pub(super) const ZERO: Cell = Cell::Number(0);
pub(super) const ONE: Cell = Cell::Number(1);

/// Between spaces, anything wider than `░Q░` is a row of its own rather than a cell.
const MAX_SPACED_CELL_WIDTH: usize = 3;

impl Cell {
    pub fn from_symbol(symbol: char) -> Self {
        match symbol {
            'q' => QUEEN,
            _ => symbol.to_digit(10).map_or(Self::Symbol(symbol), Self::Number),
        }
    }

    /// The cell that a token between spaces stands for.
    #[inline]
    pub fn from_token(token: &str) -> Option<Self> {
        if let &[byte] = token.as_bytes() {
            return Some(Self::from_symbol(byte.into()));
        }
        let is_narrow = token.chars().nth(MAX_SPACED_CELL_WIDTH).is_none() || token == "**Q**";
        Self::from_word(token).or_else(|| if is_narrow { Self::from_drawing(token) } else { None })
    }

    /// The cell that stands between two delimiters, where it may be blank, bracketed or drawn wide.
    #[inline]
    pub fn from_field(field: &str) -> Option<Self> {
        let is_padding =
            |symbol: char| matches!(symbol, ' ' | '\t' | '"' | '\'') || symbol.is_ascii() && is_bracket(symbol as u8);
        match field.trim_matches(is_padding) {
            "" => Some(Self::Blank),
            content if content.len() == 1 => Self::from_token(content),
            content => Self::from_word(content).or_else(|| Self::from_drawing(content)),
        }
    }

    /// A cell that is written as a number or a word.
    pub fn from_word(word: &str) -> Option<Self> {
        let is = |names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
        let is_packed_row = word.len() > MAX_SPACED_CELL_WIDTH && word.bytes().all(|byte| byte.is_ascii_digit());
        let after = |letters: &[char]| word.strip_prefix(letters).and_then(parse_number);
        match parse_number(word) {
            Some(_) if is_packed_row => None,
            Some(value) => Some(Self::Number(value)),
            None if is(&["true"]) => Some(ONE),
            None if is(&["false"]) => Some(ZERO),
            None if is(EMPTY_SQUARE_TOKENS) => Some(DOT),
            None if is(&["queen"]) || after(&['Q']).is_some() => Some(QUEEN),
            None => after(&['R', 'r']).map(Self::Number),
        }
    }

    /// One symbol repeated, as in `###`, or one symbol on a background of another, as in `░Q░` and `Q_`.
    fn from_drawing(text: &str) -> Option<Self> {
        let first = text.chars().next()?;
        let background = if first == 'Q' { text.chars().next_back()? } else { first };
        // `..Q.` between bars is a whole row.
        if background.is_ascii_digit() || matches!(background, '.' | '-') && text.len() > MAX_SPACED_CELL_WIDTH {
            return None;
        }
        let figure = text.trim_matches(background);
        let mut symbols = figure.chars();
        match (symbols.next(), symbols.next()) {
            (None, _) => Some(Self::from_symbol(background)),
            (Some(symbol), None) if symbol == 'Q' || text.ends_with(background) => Some(Self::from_symbol(symbol)),
            _ => None,
        }
    }

    /// Whether the symbol only ever stands for an empty square, unless a grid's structure says otherwise.
    pub fn is_empty_symbol(self) -> bool {
        match self {
            Self::Blank | ZERO => true,
            Self::Symbol(symbol) if symbol.is_ascii() => matches!(symbol, '.' | '_' | '-'),
            Self::Symbol(symbol) => EMPTY_SYMBOLS.contains(symbol),
            _ => false,
        }
    }

    /// Whether the symbol is one of the usual grids and matrices.
    pub fn is_familiar(self) -> bool {
        matches!(self, QUEEN | ONE | CROSS) || self.is_empty_symbol()
    }

    /// Whether the cell is a number that no matrix has.
    pub fn is_large_number(self) -> bool {
        matches!(self, Self::Number(2..))
    }

    /// The place of a label among its kind: 3 for `3`, and for `c`.
    pub fn as_label(self) -> Option<u32> {
        match self {
            Self::Number(value) => Some(value),
            Self::Symbol(letter) if letter.is_ascii_alphabetic() => letter.to_digit(36).map(|value| value - 9),
            _ => None,
        }
    }

    /// The symbol, for a message.
    pub fn to_char(self) -> char {
        match self {
            Self::Symbol(symbol) => symbol,
            Self::Number(value) => char::from_digit(value, 10).unwrap_or('…'),
            Self::Blank | Self::Damaged => ' ',
        }
    }
}

/// A queen, two shades of empty square, a blocked square, a label and a typo.
const MAX_SYMBOLS: usize = 6;
/// A token with more of a grid's symbols, such as `..Q`, is no typo: it needs cutting further.
const MAX_GRID_SYMBOLS_IN_TYPO: usize = 2;
/// The digits of a row's number, as in `100 ..Q.`.
pub(super) const MAX_LABEL_WIDTH: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spacing {
    /// `..Q.`
    Packed,
    /// `. . Q .`
    Spaced,
    /// `| | |Q| |`, where the outer bars add a blank cell at each end.
    Barred,
    /// `,,Q,` or `[ ][ ][Q][ ]`
    Delimited,
}

/// The text of one row.
pub(super) struct RowText<'a> {
    pub text: &'a str,
    pub is_quoted: bool,
    /// Whether the list that holds the row ends after it.
    pub ends_list: bool,
}

impl<'a> RowText<'a> {
    pub fn plain(text: &'a str) -> Self {
        Self { text, is_quoted: false, ends_list: false }
    }
}

pub(super) struct GridRow<'a> {
    pub line: u32,
    pub text: &'a str,
    pub spacing: Spacing,
    pub cells: Vec<Cell>,
    /// The different cells.
    pub symbols: SymbolSet,
    /// The text of the one [`Cell::Damaged`].
    pub damaged_token: Option<&'a str>,
    pub is_quoted: bool,
    pub ends_list: bool,
    /// Whether the row is one repeated symbol or a border. Only the rows around it tell an empty row from a rule.
    pub is_uniform: bool,
}

/// A small set of cells.
#[derive(Clone, Copy)]
pub(super) struct SymbolSet {
    cells: [Cell; MAX_SYMBOLS],
    len: usize,
}

impl SymbolSet {
    pub fn all(&self) -> &[Cell] {
        &self.cells[..self.len]
    }

    /// Adds a cell to the set. `None` if the set is full.
    #[inline]
    fn add(&mut self, cell: Cell) -> Option<()> {
        if !self.all().contains(&cell) {
            *self.cells.get_mut(self.len)? = cell;
            self.len += 1;
        }
        Some(())
    }
}

impl<'a> GridRow<'a> {
    pub fn cut(row_text: &RowText<'a>, line: u32) -> Option<Self> {
        let start = |spacing| Self::empty(row_text, line, spacing);
        let delimiters = ['|', '\t', ';', ',', '&', '[', '('].into_iter();
        let is_delimiter = |byte| matches!(byte, b'|' | b'\t' | b';' | b',' | b'&' | b'[' | b'(');
        let has_any = row_text.text.bytes().fold(false, |found, byte| found | is_delimiter(byte));
        let mut row = delimiters
            .filter(|&delimiter| has_any && row_text.text.contains(delimiter))
            .find_map(|delimiter| start(Spacing::Delimited).cut_at_delimiter(delimiter))
            .or_else(|| start(Spacing::Spaced).cut_at_spaces())
            .or_else(|| start(Spacing::Packed).cut_into_characters())?;
        let is_border = |cell: &Cell| matches!(cell, Cell::Blank | Cell::Symbol('+' | '-' | '=' | '_' | '~'));
        let inner = match &row.cells[..] {
            [Cell::Blank, inner @ .., Cell::Blank] if row.spacing == Spacing::Barred => inner,
            cells => cells,
        };
        let is_one_symbol = inner.windows(2).all(|pair| pair[0] == pair[1]);
        let has_piece = [QUEEN, ONE, CROSS].iter().any(|symbol| row.symbols.all().contains(symbol));
        row.is_uniform = row.symbols.all().iter().all(is_border) || is_one_symbol && !has_piece;
        row.is_plausible().then_some(row)
    }

    /// A line that draws a border, or a row that is damaged beyond cutting.
    pub fn without_cells(row_text: &RowText<'a>, line: u32, is_uniform: bool) -> Self {
        Self { is_uniform, damaged_token: Some(row_text.text), ..Self::empty(row_text, line, Spacing::Packed) }
    }

    fn empty(row_text: &RowText<'a>, line: u32, spacing: Spacing) -> Self {
        Self {
            line,
            text: row_text.text,
            spacing,
            cells: Vec::with_capacity(row_text.text.len().min(32)),
            symbols: SymbolSet { cells: [Cell::Blank; MAX_SYMBOLS], len: 0 },
            damaged_token: None,
            is_quoted: row_text.is_quoted,
            ends_list: row_text.ends_list,
            is_uniform: false,
        }
    }

    #[inline]
    fn push(&mut self, cell: Cell) -> Option<()> {
        self.symbols.add(cell)?;
        self.cells.push(cell);
        Some(())
    }

    /// Takes `fields` as cells, but for one that may be damaged, such as `NaN`.
    fn push_all(
        &mut self,
        fields: impl Iterator<Item = &'a str> + Clone,
        cell: fn(&str) -> Option<Cell>,
    ) -> Option<()> {
        for field in fields.clone() {
            match cell(field) {
                Some(cell) => self.push(cell)?,
                None if self.symbols.all().contains(&Cell::Damaged) => return None,
                None => self.push(Cell::Damaged)?,
            }
        }
        if self.symbols.all().contains(&Cell::Damaged) {
            let token = find_damaged_token(fields.map(|field| (field.trim(), cell(field).is_some())), true)?;
            let grid_symbols = token.chars().filter(|&symbol| Cell::from_symbol(symbol).is_familiar()).count();
            let has_many_symbols = grid_symbols > MAX_GRID_SYMBOLS_IN_TYPO;
            self.damaged_token = Some(token);
            return (token.is_ascii() && !token.contains([' ', '\t']) && !has_many_symbols).then_some(());
        }
        Some(())
    }

    fn cut_at_delimiter(mut self, delimiter: char) -> Option<Self> {
        let mut fields = self.text.split([delimiter]).peekable();
        if matches!(delimiter, '[' | '(') {
            // What comes before the first bracket is a label or nothing.
            fields.next_if(|field| field.trim().is_empty());
        }
        self.push_all(fields, Cell::from_field)?;
        let spells_out_empties = self.cells.iter().skip(1).any(|&cell| cell != Cell::Blank && cell.is_empty_symbol());
        if delimiter == '|' {
            self.spacing = Spacing::Barred;
        } else if spells_out_empties && self.symbols.all().contains(&Cell::Blank) && !matches!(delimiter, '[' | '(') {
            // The delimiters only set the cells apart, as spaces do.
            return None;
        } else if spells_out_empties {
            self.spacing = Spacing::Spaced;
        }
        self.with_enough_cells()
    }

    fn cut_at_spaces(mut self) -> Option<Self> {
        if has_unspaced_queen(self.text) {
            return self.cut_into_characters();
        }
        self.push_all(tokens(self.text), Cell::from_token)?;
        self.with_enough_cells()
    }

    fn cut_into_characters(mut self) -> Option<Self> {
        let has_several = tokens(self.text).nth(1).is_some();
        for token in tokens(self.text) {
            match parse_number(token) {
                Some(label) if has_several && token.len() <= MAX_LABEL_WIDTH => self.push(Cell::Number(label))?,
                // `-1` is an array's empty row.
                _ if token == "-1" => return None,
                _ => token.chars().try_for_each(|symbol| self.push(Cell::from_symbol(symbol)))?,
            }
        }
        self.with_enough_cells()
    }

    fn with_enough_cells(self) -> Option<Self> {
        let written = self.cells.iter().filter(|&&cell| cell != Cell::Blank).count();
        let has_enough = match self.damaged_token {
            Some(_) => written > 1 && self.width() >= MIN_SOLVABLE_SIZE,
            None => self.width() > 1,
        };
        has_enough.then_some(self)
    }

    /// Whether the row has few symbols, of which one recurs. In a row too short to show that, they must be familiar.
    fn is_plausible(&self) -> bool {
        let symbols = self.symbols.all();
        if self.is_uniform {
            return !symbols.iter().any(|symbol| symbol.is_large_number());
        } else if self.width() < MIN_SOLVABLE_SIZE {
            let is_number = |symbol: &Cell| matches!(symbol, Cell::Number(_) | Cell::Blank);
            let is_of_one_kind = symbols.iter().all(is_number) || !symbols.contains(&ZERO) && !symbols.contains(&ONE);
            return is_of_one_kind && symbols.iter().all(|symbol| symbol.is_familiar());
        }
        let mut large_numbers = self.cells[1..self.width() - 1].iter().filter(|cell| cell.is_large_number());
        let first = large_numbers.next();
        symbols.len() < self.width() && large_numbers.all(|number| Some(number) == first)
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// Whether the row cannot be a border. Dots and zeros draw none.
    pub fn is_certainly_row(&self) -> bool {
        !self.is_uniform || matches!(self.symbols.all(), [DOT | ZERO] | [Cell::Blank, DOT | ZERO])
    }

    /// Whether the row could as well be the two numbers of a square, as `0 1` could.
    pub fn is_like_pair(&self) -> bool {
        matches!(self.cells[..], [Cell::Number(_), Cell::Number(_)]) && self.spacing != Spacing::Packed
    }
}

/// Whether only the empty squares have a space beside them, so that the queen touches its neighbor: `_ Q_ _ `.
fn has_unspaced_queen(text: &str) -> bool {
    let Some(queen) = tokens(text).find(|token| token.len() > 1) else { return false };
    let Some(empty) = queen.strip_prefix('Q').or(queen.strip_suffix('Q')) else { return false };
    empty.chars().count() == 1
        && tokens(text).nth(1).is_some()
        && tokens(text).all(|token| token == queen || token == empty)
}
