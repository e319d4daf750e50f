//! What is left of a program's remarks once the numbers that are explained have been dropped.

use crate::board::Size;

/// All that a text says beside its boards.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remarks {
    /// The line of the first crash message.
    pub crash: Option<u32>,
    /// In the order of the text.
    pub claims: Vec<Claim>,
}

/// A line that bears on the number of solutions, or may.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    /// The line of the text, counted from 1.
    pub line: u32,
    /// The size that the line is about. `None` if it may be about any.
    pub size: Option<Size>,
    /// What the line says.
    pub kind: ClaimKind,
}

/// What a [`Claim`] says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClaimKind {
    /// The words leave no doubt that this is the number of solutions.
    Total {
        /// The number, which a faulty program may make negative.
        count: i128,
        /// Whether the solutions are called unique or the like, which people also say of families.
        may_count_families: bool,
    },
    /// A number that may be the total, or anything else.
    Unexplained(i128),
    /// The line says that there is no solution.
    Denial,
    /// The line announces the total, but gives no whole number.
    TotalWithoutNumber,
    /// The line gives an exit code other than 0.
    ExitCode,
    /// The line is part of a program rather than of its output.
    SourceCode,
}

impl Remarks {
    /// The sizes for which the text gives a total.
    pub fn sizes_with_totals(&self) -> impl Iterator<Item = Size> {
        self.claims.iter().filter(|claim| matches!(claim.kind, ClaimKind::Total { .. })).filter_map(|claim| claim.size)
    }
}
