//! What the symbols of one board mean.
//!
//! The queen is `Q`, or else `1`, or else the one symbol that stands once in most rows. Empty is a familiar symbol for
//! that, the commonest symbol if there is none, and any symbol that shades the squares of one color. What remains is a
//! mark, which is a queen or a blocked square, or it is damage.

use super::row::{CROSS, Cell, DOT, ONE, QUEEN, Spacing, ZERO};
use super::table::{ROWS_SAMPLED, Table};
use crate::board::{Position, Size, Square};
use crate::notation::Format;
use crate::notation::error::{Cause, Damage};
use crate::notation::read::candidate::{Candidates, Marked, Shape};
use crate::notation::read::reading::{Meaning, Star};
use crate::notation::read::tokens::{MIN_SOLVABLE_SIZE, count_distinct, only_item};
use crate::notation::read::vocabulary::{LIGHT_SYMBOLS, MARK_SYMBOLS};

const STAR: Cell = Cell::Symbol('*');
const PLAIN_EMPTY: [Cell; 5] = [DOT, ZERO, Cell::Blank, Cell::Symbol('_'), Cell::Symbol('-')];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Empty,
    Queen,
    Blocked,
    /// A queen or a blocked square, with what the structure suggests.
    Mark(Option<Star>),
    Damaged,
}

/// How one symbol is used on a board.
struct Usage {
    symbol: Cell,
    /// How often the symbol stands on light squares, and on dark ones.
    by_color: [usize; 2],
}

/// What the symbols of one board are, and how they are used.
#[derive(Default)]
struct Survey {
    size: usize,
    usages: Vec<Usage>,
    /// Whether the rows are spelt as the grid format is, where `x`, and by custom `*`, blocks a square.
    is_own_spelling: bool,
    /// Whether the board has crosses and plain empty squares alone, so that the crosses are queens or blocked squares.
    has_only_crosses: bool,
    queen: Option<Cell>,
    /// Whether each row has its queen's own number.
    is_numbered: bool,
}

pub(super) fn read(board: &Table, found: &mut Candidates) -> Result<Shape, Damage> {
    let survey = Survey::new(board);
    let roles: Vec<(Cell, Role)> = survey.usages.iter().map(|usage| (usage.symbol, survey.role(usage))).collect();
    let mut queens = Vec::with_capacity(board.size());
    let mut blocked = Vec::new();
    let mut marks = Vec::new();
    let mut mark = None;
    for (cells, row) in board.rows().zip(0..) {
        for (&cell, column) in cells.iter().zip(0..) {
            let square = Square::new(row, column);
            let role = roles.iter().find(|(symbol, _)| *symbol == survey.normalize(cell)).map(|(_, role)| *role);
            match role.unwrap_or(Role::Damaged) {
                Role::Empty => {}
                Role::Queen => queens.push(square),
                Role::Blocked => blocked.push(square),
                Role::Mark(suggested) if mark.is_none_or(|(_, other)| other == suggested) => {
                    mark.get_or_insert((cell.to_char(), suggested));
                    marks.push(square);
                }
                Role::Mark(_) | Role::Damaged => return Err(describe_damage(board, row as usize, cell)),
            }
        }
    }

    for (symbol, _) in roles.iter().filter(|(symbol, role)| *role == Role::Empty && !symbol.is_empty_symbol()) {
        found.note(symbol.to_char(), Meaning::Empty);
    }
    let position = Position::from_valid(Size::clamped(board.size() as u32), queens, blocked);
    let format = survey.format(board);
    Ok(match mark {
        None => Shape::Drawn(position, format),
        Some((symbol, suggested)) => Shape::Marked(Box::new(Marked { position, format, marks, symbol, suggested })),
    })
}

fn describe_damage(board: &Table, row: usize, cell: Cell) -> Damage {
    let text = match cell {
        Cell::Damaged => board.source(row).damaged_token.unwrap_or_default().to_owned(),
        Cell::Number(value) => value.to_string(),
        _ => cell.to_char().to_string(),
    };
    Cause::damaged_token(&text).at(board.line(row))
}

impl Usage {
    fn count(&self) -> usize {
        self.by_color[0] + self.by_color[1]
    }
}

impl Survey {
    fn new(board: &Table) -> Self {
        /// A grid with more different symbols is prose or noise, and any further symbol counts as damage.
        const MAX_SYMBOLS: usize = 12;
        let is_packed = board.sources().all(|row| row.spacing == Spacing::Packed);
        let mut survey = Self { size: board.size(), is_numbered: is_numbered(board), ..Self::default() };
        for (row, cells) in board.rows().enumerate() {
            for (column, &cell) in cells.iter().enumerate() {
                let symbol = survey.normalize(cell);
                let index =
                    survey.usages.iter().position(|usage| usage.symbol == symbol).unwrap_or(survey.usages.len());
                if index == survey.usages.len() && index < MAX_SYMBOLS {
                    survey.usages.push(Usage { symbol, by_color: [0; 2] });
                }
                if let Some(usage) = survey.usages.get_mut(index) {
                    usage.by_color[(row + column) % 2] += 1;
                }
            }
        }
        let has_only = |symbols: &[Cell]| survey.usages.iter().all(|usage| symbols.contains(&usage.symbol));
        survey.is_own_spelling =
            is_packed && (has_only(&[DOT, QUEEN, CROSS]) || has_only(&[DOT, CROSS, STAR]) && survey.has(DOT));
        survey.queen = [QUEEN, ONE].into_iter().find(|&symbol| survey.has(symbol));
        survey.has_only_crosses = survey.has(CROSS)
            && survey.usages.iter().all(|usage| usage.symbol == CROSS || PLAIN_EMPTY.contains(&usage.symbol));
        let has_known_symbols = survey.queen.is_some() || survey.is_own_spelling || survey.has_only_crosses;
        if !has_known_symbols && survey.size >= MIN_SOLVABLE_SIZE {
            survey.queen = only_item(board.symbols_once_per_row().into_iter());
        }
        survey
    }

    /// Numbered queens are all one symbol.
    fn normalize(&self, cell: Cell) -> Cell {
        if self.is_numbered && cell.is_large_number() { ONE } else { cell }
    }

    fn has(&self, symbol: Cell) -> bool {
        self.usages.iter().any(|usage| usage.symbol == symbol)
    }

    fn is_matrix(&self) -> bool {
        self.queen == Some(ONE)
            && (self.has(ZERO) || self.usages.iter().all(|usage| [ONE, Cell::Blank].contains(&usage.symbol)))
    }

    fn format(&self, board: &Table) -> Format {
        if self.is_matrix() || matches!(self.usages[..], [Usage { symbol: ZERO, .. }]) {
            Format::Matrix
        } else if board.source(0).is_quoted {
            Format::Json
        } else {
            Format::Grid
        }
    }

    fn role(&self, usage: &Usage) -> Role {
        let symbol = usage.symbol;
        let is_among = |symbols: &str| matches!(symbol, Cell::Symbol(symbol) if symbols.contains(symbol));
        match symbol {
            Cell::Damaged => Role::Damaged,
            QUEEN | ONE if self.queen == Some(symbol) => Role::Queen,
            _ if self.queen == Some(symbol) => Role::Mark(Some(Star::Queen)),
            CROSS if self.is_own_spelling && self.usages.iter().any(|usage| [QUEEN, STAR].contains(&usage.symbol)) => {
                Role::Blocked
            }
            CROSS if self.is_own_spelling => Role::Mark(Some(Star::Blocked)),
            CROSS if self.has_only_crosses => Role::Mark(None),
            STAR if self.is_own_spelling => Role::Mark(None),
            Cell::Number(1..) => Role::Damaged,
            _ if self.empty_symbol() == Some(symbol) || self.is_shading(usage) => Role::Empty,
            Cell::Blank => Role::Empty,
            _ if self.is_matrix() => Role::Damaged,
            _ if self.queen.is_none() => {
                let could_be_queen = is_among(MARK_SYMBOLS) || is_among(LIGHT_SYMBOLS) || symbol == CROSS;
                let is_mark = could_be_queen || !symbol.to_char().is_ascii() || usage.count() > 1;
                if is_mark { Role::Mark(None) } else { Role::Damaged }
            }
            _ if symbol.is_empty_symbol() || is_among(LIGHT_SYMBOLS) => Role::Empty,
            CROSS => Role::Blocked,
            _ if is_among(MARK_SYMBOLS) && matches!(self.queen, Some(QUEEN | ONE)) => Role::Mark(Some(Star::Blocked)),
            _ if is_among(MARK_SYMBOLS) => Role::Blocked,
            _ => Role::Damaged,
        }
    }

    /// The commonest familiar symbol for an empty square, or failing that the commonest symbol.
    fn empty_symbol(&self) -> Option<Cell> {
        let others = self.usages.iter().filter(|usage| Some(usage.symbol) != self.queen);
        others.max_by_key(|usage| (usage.symbol.is_empty_symbol(), usage.count())).map(|usage| usage.symbol)
    }

    /// Whether a symbol has all the squares of one color that have no queen, and no other.
    fn is_shading(&self, usage: &Usage) -> bool {
        let Some(color) = [0, 1].into_iter().find(|&color| usage.by_color[1 - color] == 0) else { return false };
        let shares_color = |other: &&Usage| other.by_color[color] > 0 && Some(other.symbol) != self.queen;
        self.size >= MIN_SOLVABLE_SIZE && self.usages.iter().filter(shares_color).count() == 1
    }
}

/// Whether each row has one number above 0, and no two rows the same.
fn is_numbered(board: &Table) -> bool {
    let positive = |&cell: &Cell| if let Cell::Number(value @ 1..) = cell { Some(value) } else { None };
    let number_of = |row: &[Cell]| only_item(row.iter().filter_map(positive));
    let has_large_number =
        board.sources().take(ROWS_SAMPLED).any(|row| row.symbols.all().iter().any(|symbol| symbol.is_large_number()));
    has_large_number && count_distinct(board.rows().filter_map(number_of)) == board.size()
}
