//! What the signs of one board mean.
//!
//! The queen is `Q`, or else `1`, or else the one sign that stands once in most rows. Empty is a familiar sign for
//! that, the commonest sign if there is none, and any sign that shades the squares of one colour. What remains is a
//! mark, which is a queen or a blocked square, or it is damage.

use super::row::{CROSS, Cell, DOT, ONE, QUEEN, Spacing, ZERO};
use super::table::{ROWS_SAMPLED, Table};
use crate::board::{Position, Size, Square};
use crate::notation::Format;
use crate::notation::error::{Cause, Damage};
use crate::notation::read::find::{Found, Marked, SMALLEST_SOLVABLE, Shape};
use crate::notation::read::reading::{Meaning, Star};
use crate::notation::read::tokens::distinct;

const STAR: Cell = Cell::Sign('*');
const PLAIN_EMPTY: [Cell; 5] = [DOT, ZERO, Cell::Blank, Cell::Sign('_'), Cell::Sign('-')];
/// Beside queens, these are blocked squares.
const MARKS: &str = "*X#@×✕✖✗✘❌★☆∗●";
/// Beside queens, these are empty squares.
const LIGHT_SIGNS: &str = "oO○〇+~";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Empty,
    Queen,
    Blocked,
    /// A queen or a blocked square, with what the structure suggests.
    Mark(Option<Star>),
    Damaged,
}

/// How one sign is used on a board.
struct Use {
    sign: Cell,
    /// How often it stands on light squares, and on dark ones.
    by_colour: [usize; 2],
}

struct Survey {
    size: usize,
    uses: Vec<Use>,
    /// Whether the rows are spelt as the grid format is, where `x`, and by custom `*`, blocks a square.
    is_own_spelling: bool,
    /// Whether it has crosses and plain empty squares alone, so that the crosses are queens or blocked squares.
    has_only_crosses: bool,
    queen: Option<Cell>,
    /// Whether each row has its queen's own number.
    is_numbered: bool,
}

pub(super) fn read(board: &Table, found: &mut Found) -> Result<Shape, Damage> {
    let survey = Survey::of(board);
    let roles: Vec<(Cell, Role)> = survey.uses.iter().map(|used| (used.sign, survey.role(used))).collect();
    let mut queens = Vec::with_capacity(board.size());
    let mut blocked = Vec::new();
    let mut marks = Vec::new();
    let mut mark = None;
    for (cells, row) in board.rows().zip(0..) {
        for (&cell, column) in cells.iter().zip(0..) {
            let square = Square::new(row, column);
            let role = roles.iter().find(|(sign, _)| *sign == survey.plain(cell)).map(|(_, role)| *role);
            match role.unwrap_or(Role::Damaged) {
                Role::Empty => {}
                Role::Queen => queens.push(square),
                Role::Blocked => blocked.push(square),
                Role::Mark(suggested) if mark.is_none_or(|(_, other)| other == suggested) => {
                    mark.get_or_insert((cell.sign(), suggested));
                    marks.push(square);
                }
                Role::Mark(_) | Role::Damaged => return Err(damage(board, row as usize, cell)),
            }
        }
    }

    for (sign, _) in roles.iter().filter(|(sign, role)| *role == Role::Empty && !sign.is_empty_sign()) {
        found.note(sign.sign(), Meaning::Empty);
    }
    let position = Position::from_valid(Size::clamped(board.size() as u32), queens, blocked);
    let format = survey.format(board);
    Ok(match mark {
        None => Shape::Drawn(position, format),
        Some((sign, suggested)) => Shape::Marked(Box::new(Marked { position, format, marks, sign, suggested })),
    })
}

fn damage(board: &Table, row: usize, cell: Cell) -> Damage {
    let text = match cell {
        Cell::Damaged => board.source(row).damaged_token.unwrap_or_default().to_owned(),
        Cell::Number(value) => value.to_string(),
        _ => cell.sign().to_string(),
    };
    Cause::damaged_token(&text).at(board.line(row))
}

impl Use {
    fn count(&self) -> usize {
        self.by_colour[0] + self.by_colour[1]
    }
}

impl Survey {
    fn of(board: &Table) -> Self {
        /// Any further sign is damage.
        const MOST_SIGNS: usize = 12;
        let is_packed = board.sources().all(|row| row.spacing == Spacing::Packed);
        let mut survey = Self {
            size: board.size(),
            uses: Vec::new(),
            is_own_spelling: false,
            has_only_crosses: false,
            queen: None,
            is_numbered: is_numbered(board),
        };
        for (row, cells) in board.rows().enumerate() {
            for (column, &cell) in cells.iter().enumerate() {
                let sign = survey.plain(cell);
                let index = survey.uses.iter().position(|used| used.sign == sign).unwrap_or(survey.uses.len());
                if index == survey.uses.len() && index < MOST_SIGNS {
                    survey.uses.push(Use { sign, by_colour: [0; 2] });
                }
                if let Some(used) = survey.uses.get_mut(index) {
                    used.by_colour[(row + column) % 2] += 1;
                }
            }
        }
        let has_only = |signs: &[Cell]| survey.uses.iter().all(|used| signs.contains(&used.sign));
        survey.is_own_spelling =
            is_packed && (has_only(&[DOT, QUEEN, CROSS]) || has_only(&[DOT, CROSS, STAR]) && survey.has(DOT));
        survey.queen = [QUEEN, ONE].into_iter().find(|&sign| survey.has(sign));
        survey.has_only_crosses =
            survey.has(CROSS) && survey.uses.iter().all(|used| used.sign == CROSS || PLAIN_EMPTY.contains(&used.sign));
        if survey.queen.is_none()
            && !survey.is_own_spelling
            && !survey.has_only_crosses
            && survey.size >= SMALLEST_SOLVABLE
        {
            survey.queen = <[Cell; 1]>::try_from(board.signs_once_a_row()).ok().map(|[sign]| sign);
        }
        survey
    }

    /// Numbered queens are all one sign.
    fn plain(&self, cell: Cell) -> Cell {
        if self.is_numbered && cell.is_large_number() { ONE } else { cell }
    }

    fn has(&self, sign: Cell) -> bool {
        self.uses.iter().any(|used| used.sign == sign)
    }

    fn is_matrix(&self) -> bool {
        self.queen == Some(ONE)
            && (self.has(ZERO) || self.uses.iter().all(|used| [ONE, Cell::Blank].contains(&used.sign)))
    }

    fn format(&self, board: &Table) -> Format {
        if self.is_matrix() || matches!(self.uses[..], [Use { sign: ZERO, .. }]) {
            Format::Matrix
        } else if board.source(0).is_quoted {
            Format::Json
        } else {
            Format::Grid
        }
    }

    fn role(&self, used: &Use) -> Role {
        let sign = used.sign;
        let is_among = |signs: &str| matches!(sign, Cell::Sign(sign) if signs.contains(sign));
        match sign {
            Cell::Damaged => Role::Damaged,
            QUEEN | ONE if self.queen == Some(sign) => Role::Queen,
            _ if self.queen == Some(sign) => Role::Mark(Some(Star::Queen)),
            CROSS if self.is_own_spelling && self.uses.iter().any(|used| [QUEEN, STAR].contains(&used.sign)) => {
                Role::Blocked
            }
            CROSS if self.is_own_spelling => Role::Mark(Some(Star::Blocked)),
            CROSS if self.has_only_crosses => Role::Mark(None),
            STAR if self.is_own_spelling => Role::Mark(None),
            Cell::Number(1..) => Role::Damaged,
            _ if self.empty_sign() == Some(sign) || self.is_shading(used) => Role::Empty,
            Cell::Blank => Role::Empty,
            _ if self.is_matrix() => Role::Damaged,
            _ if self.queen.is_none() => {
                let could_be_a_queen = is_among(MARKS) || is_among(LIGHT_SIGNS) || sign == CROSS;
                if could_be_a_queen || !sign.sign().is_ascii() || used.count() > 1 {
                    Role::Mark(None)
                } else {
                    Role::Damaged
                }
            }
            _ if sign.is_empty_sign() || is_among(LIGHT_SIGNS) => Role::Empty,
            CROSS => Role::Blocked,
            _ if is_among(MARKS) && matches!(self.queen, Some(QUEEN | ONE)) => Role::Mark(Some(Star::Blocked)),
            _ if is_among(MARKS) => Role::Blocked,
            _ => Role::Damaged,
        }
    }

    /// The commonest familiar sign for an empty square, or failing that the commonest sign.
    fn empty_sign(&self) -> Option<Cell> {
        let others = self.uses.iter().filter(|used| Some(used.sign) != self.queen);
        others.max_by_key(|used| (used.sign.is_empty_sign(), used.count())).map(|used| used.sign)
    }

    /// Whether a sign has all the squares of one colour that have no queen, and no other.
    fn is_shading(&self, used: &Use) -> bool {
        let Some(colour) = [0, 1].into_iter().find(|&colour| used.by_colour[1 - colour] == 0) else { return false };
        let shares_colour = |other: &&Use| other.by_colour[colour] > 0 && Some(other.sign) != self.queen;
        self.size >= SMALLEST_SOLVABLE && self.uses.iter().filter(shares_colour).count() == 1
    }
}

/// Whether each row has one number above 0, and no two rows the same.
fn is_numbered(board: &Table) -> bool {
    let number_of = |row: &[Cell]| {
        let mut numbers =
            row.iter().filter_map(|&cell| if let Cell::Number(value @ 1..) = cell { Some(value) } else { None });
        numbers.next().filter(|_| numbers.next().is_none())
    };
    let has_large_number =
        board.sources().take(ROWS_SAMPLED).any(|row| row.signs.all().iter().any(|sign| sign.is_large_number()));
    has_large_number && distinct(board.rows().filter_map(number_of)) == board.size()
}
