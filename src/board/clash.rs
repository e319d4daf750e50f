use super::{Conflict, Line, Square};

/// Two queens that cannot both stand, under the rules of either kind of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    /// The upper queen; in a row, the left one.
    pub a: Square,
    /// The other queen.
    pub b: Square,
    /// Why they cannot.
    pub contact: Contact,
}

/// What two queens have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    /// They share a line.
    Line(Line),
    /// They are in this region.
    Region(u32),
    /// They touch at a corner, on a region board.
    Corner,
}

impl From<Conflict> for Clash {
    fn from(Conflict { a, b, line }: Conflict) -> Self {
        Self { a, b, contact: Contact::Line(line) }
    }
}
