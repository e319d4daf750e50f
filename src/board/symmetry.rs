use super::{Size, Square};

/// One of the eight ways to turn or reflect a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    /// Leaves the board as it is.
    Identity,
    /// A quarter turn clockwise.
    QuarterTurn,
    /// A half turn.
    HalfTurn,
    /// A quarter turn anticlockwise.
    ThreeQuarterTurn,
    /// Exchanges left and right.
    Mirror,
    /// Exchanges top and bottom.
    Flip,
    /// Exchanges rows and columns.
    Transpose,
    /// Reflects in the anti-diagonal.
    AntiTranspose,
}

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
        Self::Mirror,
        Self::Flip,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    /// Where `square` ends up.
    pub fn apply(self, square: Square, size: Size) -> Square {
        let Square { row, column } = square;
        let (far_row, far_column) = (size.get() - 1 - row, size.get() - 1 - column);
        match self {
            Self::Identity => square,
            Self::QuarterTurn => Square::new(column, far_row),
            Self::HalfTurn => Square::new(far_row, far_column),
            Self::ThreeQuarterTurn => Square::new(far_column, row),
            Self::Mirror => Square::new(row, far_column),
            Self::Flip => Square::new(far_row, column),
            Self::Transpose => square.transposed(),
            Self::AntiTranspose => Square::new(far_column, far_row),
        }
    }
}
