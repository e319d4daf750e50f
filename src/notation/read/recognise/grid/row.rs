//! Cuts the text of a row into cells, and says whether it could be a row at all.

use crate::notation::read::find::SMALLEST_SOLVABLE;
use crate::notation::read::tokens::{damaged_token, is_bracket, number, tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Blank,
    Sign(char),
    Number(u32),
    /// Something longer, which can be no square.
    Damaged,
}

pub(super) const QUEEN: Cell = Cell::Sign('Q');
pub(super) const DOT: Cell = Cell::Sign('.');
/// The blocked square of the grid format.
pub(super) const CROSS: Cell = Cell::Sign('x');
pub(super) const ZERO: Cell = Cell::Number(0);
pub(super) const ONE: Cell = Cell::Number(1);

/// Between spaces, anything wider than this is a row of its own rather than a cell.
const WIDEST_LOOSE: usize = 3;

impl Cell {
    pub fn of_sign(sign: char) -> Self {
        match sign {
            'q' => QUEEN,
            _ => sign.to_digit(10).map_or(Self::Sign(sign), Self::Number),
        }
    }

    /// The cell that a token between spaces stands for.
    #[inline]
    pub fn of_token(token: &str) -> Option<Self> {
        if let &[byte] = token.as_bytes() {
            return Some(Self::of_sign(byte.into()));
        }
        let is_narrow = token.chars().nth(WIDEST_LOOSE).is_none() || token == "**Q**";
        Self::of_word(token).or_else(|| Self::of_drawing(token).filter(|_| is_narrow))
    }

    /// The cell that stands between two delimiters, where it may be blank, bracketed or drawn wide.
    #[inline]
    pub fn of_field(field: &str) -> Option<Self> {
        let is_padding =
            |sign: char| matches!(sign, ' ' | '\t' | '"' | '\'') || sign.is_ascii() && is_bracket(sign as u8);
        match field.trim_matches(is_padding) {
            "" => Some(Self::Blank),
            content if content.len() == 1 => Self::of_token(content),
            content => Self::of_word(content).or_else(|| Self::of_drawing(content)),
        }
    }

    /// A cell that is written as a number or a word.
    pub fn of_word(word: &str) -> Option<Self> {
        let is = |names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
        let is_packed_row = word.len() > WIDEST_LOOSE && word.bytes().all(|byte| byte.is_ascii_digit());
        let after = |letters: &[char]| word.strip_prefix(letters).and_then(number);
        match number(word) {
            Some(_) if is_packed_row => None,
            Some(value) => Some(Self::Number(value)),
            None if is(&["true"]) => Some(ONE),
            None if is(&["false"]) => Some(ZERO),
            None if is(&["none", "null", "nil", "empty"]) => Some(DOT),
            None if is(&["queen"]) || after(&['Q']).is_some() => Some(QUEEN),
            None => after(&['R', 'r']).map(Self::Number),
        }
    }

    /// One sign repeated, as in `###`, or one sign on a background of another, as in `░Q░` and `Q_`.
    fn of_drawing(text: &str) -> Option<Self> {
        let first = text.chars().next()?;
        let background = if first == 'Q' { text.chars().next_back()? } else { first };
        // `..Q.` between bars is a whole row.
        if background.is_ascii_digit() || matches!(background, '.' | '-') && text.len() > WIDEST_LOOSE {
            return None;
        }
        let figure = text.trim_matches(background);
        let mut signs = figure.chars();
        match (signs.next(), signs.next()) {
            (None, _) => Some(Self::of_sign(background)),
            (Some(sign), None) if sign == 'Q' || text.ends_with(background) => Some(Self::of_sign(sign)),
            _ => None,
        }
    }

    /// The signs that only ever stand for an empty square, unless a grid's structure says otherwise.
    pub fn is_empty_sign(self) -> bool {
        match self {
            Self::Blank | ZERO => true,
            Self::Sign(sign) if sign.is_ascii() => matches!(sign, '.' | '_' | '-'),
            Self::Sign(sign) => "·•∙⋅・。□■▢☐◻◼◽◾⬜⬛░▒▓".contains(sign),
            _ => false,
        }
    }

    /// The signs of the usual grids and matrices.
    pub fn is_familiar(self) -> bool {
        matches!(self, QUEEN | ONE | CROSS) || self.is_empty_sign()
    }

    /// A number that no matrix has.
    pub fn is_large_number(self) -> bool {
        matches!(self, Self::Number(2..))
    }

    /// The place of a label among its kind: 3 for `3`, and for `c`.
    pub fn as_label(self) -> Option<u32> {
        match self {
            Self::Number(value) => Some(value),
            Self::Sign(letter) if letter.is_ascii_alphabetic() => letter.to_digit(36).map(|value| value - 9),
            _ => None,
        }
    }

    /// The sign, for a message.
    pub fn sign(self) -> char {
        match self {
            Self::Sign(sign) => sign,
            Self::Number(value) => char::from_digit(value, 10).unwrap_or('…'),
            Self::Blank | Self::Damaged => ' ',
        }
    }
}

/// A queen, two shades of empty square, a blocked square, a label and a typo.
const MOST_SIGNS: usize = 6;
/// The digits of a row's number.
pub(super) const WIDEST_LABEL: usize = 3;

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

pub(super) struct GridRow<'a> {
    pub line: u32,
    pub text: &'a str,
    pub spacing: Spacing,
    pub cells: Vec<Cell>,
    /// The different cells.
    pub signs: Signs,
    /// The text of the one [`Cell::Damaged`].
    pub damaged_token: Option<&'a str>,
    pub is_quoted: bool,
    pub ends_list: bool,
    /// Whether it is one repeated sign or a border. Only the rows around it tell an empty row from a rule.
    pub is_uniform: bool,
}

/// A small set of cells.
#[derive(Clone, Copy)]
pub(super) struct Signs {
    cells: [Cell; MOST_SIGNS],
    len: usize,
}

impl Signs {
    pub fn all(&self) -> &[Cell] {
        &self.cells[..self.len]
    }

    /// `None` if that makes too many.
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
        let has_any = row_text
            .text
            .bytes()
            .fold(false, |found, byte| found | matches!(byte, b'|' | b'\t' | b';' | b',' | b'&' | b'[' | b'('));
        let mut row = delimiters
            .filter(|&delimiter| has_any && row_text.text.contains(delimiter))
            .find_map(|delimiter| start(Spacing::Delimited).between(delimiter))
            .or_else(|| start(Spacing::Spaced).between_spaces())
            .or_else(|| start(Spacing::Packed).sign_by_sign())?;
        let is_border = |cell: &Cell| matches!(cell, Cell::Blank | Cell::Sign('+' | '-' | '=' | '_' | '~'));
        let inner = match &row.cells[..] {
            [Cell::Blank, inner @ .., Cell::Blank] if row.spacing == Spacing::Barred => inner,
            cells => cells,
        };
        let is_one_sign = inner.windows(2).all(|pair| pair[0] == pair[1]);
        let has_piece = [QUEEN, ONE, CROSS].iter().any(|sign| row.signs.all().contains(sign));
        row.is_uniform = row.signs.all().iter().all(is_border) || is_one_sign && !has_piece;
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
            signs: Signs { cells: [Cell::Blank; MOST_SIGNS], len: 0 },
            damaged_token: None,
            is_quoted: row_text.is_quoted,
            ends_list: row_text.ends_list,
            is_uniform: false,
        }
    }

    #[inline]
    fn push(&mut self, cell: Cell) -> Option<()> {
        self.signs.add(cell)?;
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
                None if self.signs.all().contains(&Cell::Damaged) => return None,
                None => self.push(Cell::Damaged)?,
            }
        }
        if self.signs.all().contains(&Cell::Damaged) {
            let token = damaged_token(fields.map(|field| (field.trim(), cell(field).is_some())), true)?;
            // A stretch of a grid's signs is no typo: it needs cutting further.
            let has_many_signs = token.chars().filter(|&sign| Cell::of_sign(sign).is_familiar()).nth(2).is_some();
            self.damaged_token = Some(token);
            return (token.is_ascii() && !token.contains([' ', '\t']) && !has_many_signs).then_some(());
        }
        Some(())
    }

    fn between(mut self, delimiter: char) -> Option<Self> {
        let mut fields = self.text.split([delimiter]).peekable();
        if matches!(delimiter, '[' | '(') {
            // What comes before the first bracket is a label or nothing.
            fields.next_if(|field| field.trim().is_empty());
        }
        self.push_all(fields, Cell::of_field)?;
        let spells_out_empties = self.cells.iter().skip(1).any(|&cell| cell != Cell::Blank && cell.is_empty_sign());
        if delimiter == '|' {
            self.spacing = Spacing::Barred;
        } else if spells_out_empties && self.signs.all().contains(&Cell::Blank) && !matches!(delimiter, '[' | '(') {
            // The delimiters only set the cells apart, as spaces do.
            return None;
        } else if spells_out_empties {
            self.spacing = Spacing::Spaced;
        }
        self.with_enough_cells()
    }

    fn between_spaces(mut self) -> Option<Self> {
        self.push_all(tokens(self.text), Cell::of_token)?;
        self.with_enough_cells()
    }

    fn sign_by_sign(mut self) -> Option<Self> {
        let has_several = tokens(self.text).nth(1).is_some();
        for token in tokens(self.text) {
            match number(token).filter(|_| has_several && token.len() <= WIDEST_LABEL) {
                Some(label) => self.push(Cell::Number(label))?,
                // That is an array's empty row.
                None if token == "-1" => return None,
                None => token.chars().try_for_each(|sign| self.push(Cell::of_sign(sign)))?,
            }
        }
        self.with_enough_cells()
    }

    fn with_enough_cells(self) -> Option<Self> {
        let written = self.cells.iter().filter(|&&cell| cell != Cell::Blank).count();
        let has_enough = if self.damaged_token.is_some() {
            written > 1 && self.width() >= SMALLEST_SOLVABLE
        } else {
            self.width() > 1
        };
        has_enough.then_some(self)
    }

    /// Few signs, of which one recurs. In a row too short to show that, the signs must be familiar.
    fn is_plausible(&self) -> bool {
        let signs = self.signs.all();
        if self.is_uniform {
            return !signs.iter().any(|sign| sign.is_large_number());
        } else if self.width() < SMALLEST_SOLVABLE {
            let is_number = |sign: &Cell| matches!(sign, Cell::Number(_) | Cell::Blank);
            let is_of_one_kind = signs.iter().all(is_number) || !signs.contains(&ZERO) && !signs.contains(&ONE);
            return is_of_one_kind && signs.iter().all(|sign| sign.is_familiar());
        }
        let mut large_numbers = self.cells[1..self.width() - 1].iter().filter(|cell| cell.is_large_number());
        let first = large_numbers.next();
        signs.len() < self.width() && large_numbers.all(|number| Some(number) == first)
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// Dots and zeros draw no border.
    pub fn is_surely_a_row(&self) -> bool {
        !self.is_uniform || matches!(self.signs.all(), [DOT | ZERO] | [Cell::Blank, DOT | ZERO])
    }

    /// `0 1` could as well be a square.
    pub fn is_like_a_pair(&self) -> bool {
        matches!(self.cells[..], [Cell::Number(_), Cell::Number(_)]) && self.spacing != Spacing::Packed
    }
}
