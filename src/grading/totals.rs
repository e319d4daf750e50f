//! Weighs what a program says about the number of solutions. A total is called right or wrong only where that is
//! certain. Anything else becomes a [`Doubt`], which quotes the line for a person to look at.

use nqueens::Size;
use nqueens::notation::{Claim, ClaimKind};

use super::output::{ProgramOutput, QuotedLine};

/// The number of solutions that a text states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    pub line: u32,
    pub count: i128,
    /// `None` if the solutions were not counted.
    pub is_right: Option<bool>,
}

/// Why a text with no certain fault is not passed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub kind: DoubtKind,
    pub line: QuotedLine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoubtKind {
    /// The line has a number that is not the right total, and nothing else that is known.
    UnexplainedNumber,
    /// The line disagrees with the boards, or with a right total on another line.
    Contradiction,
    TotalWithoutNumber,
    SourceCode,
    /// The line starts a board that is no solution, but may be a step on the way to one.
    OtherBoard,
}

/// What is true of one size.
pub(super) struct Truth<'a> {
    pub size: Size,
    /// `None` if the solutions were not counted.
    pub solutions: Option<u128>,
    /// Counts the families, which is needed only now and then.
    pub families: &'a dyn Fn() -> Option<u128>,
    /// Whether the boards are one of each family, so that any total may count those.
    pub lists_families: bool,
    pub boards: usize,
    /// Whether the program was to print only some solutions, and so may say how many it has printed.
    pub may_count_boards: bool,
}

/// The total that `output` states for a size, and any doubt that its remarks leave.
pub(super) fn weigh(output: &ProgramOutput, truth: &Truth) -> (Option<Total>, Option<Doubt>) {
    let claims: Vec<&Claim> = claims_about(output, truth.size).collect();
    let find = |is_wanted: &dyn Fn(ClaimKind) -> bool| {
        claims.iter().find(|claim| is_wanted(claim.kind)).map(|claim| claim.line)
    };
    let doubt = |kind, line: Option<u32>| Some(Doubt { kind, line: output.quote_line(line?) });
    let equals = |count: i128, number: Option<u128>| u128::try_from(count).is_ok_and(|count| Some(count) == number);
    let counts_boards = |count| truth.may_count_boards && equals(count, Some(truth.boards as u128));

    let to_total = |claim: &&Claim| {
        let ClaimKind::Total { count, may_count_families } = claim.kind else { return None };
        let may_be_of_families = may_count_families || truth.lists_families;
        let is_right = equals(count, truth.solutions) || may_be_of_families && equals(count, (truth.families)());
        let total = Total { line: claim.line, count, is_right: truth.solutions.map(|_| is_right) };
        (is_right || !counts_boards(count)).then_some(total)
    };
    let totals: Vec<Total> = claims.iter().filter_map(to_total).collect();
    let wrong = totals.iter().rev().find(|total| total.is_right == Some(false)).copied();
    // The right number counts as the total in any words, known or not.
    let stated = claims.iter().rev().find_map(|claim| match claim.kind {
        ClaimKind::Total { count, .. } | ClaimKind::Unexplained(count) if equals(count, truth.solutions) => {
            Some((claim.line, count))
        }
        ClaimKind::Denial if truth.solutions == Some(0) => Some((claim.line, 0)),
        _ => None,
    });
    let stated = stated.map(|(line, count)| Total { line, count, is_right: Some(true) });
    if wrong.is_some() && stated.is_none() {
        return (wrong, None);
    }

    let total = stated.or(totals.last().copied());
    let denial = if truth.boards > 0 || total.is_some_and(|total| total.count > 0) {
        find(&|kind| kind == ClaimKind::Denial)
    } else {
        None
    };
    let is_unexplained = |kind| match kind {
        ClaimKind::Unexplained(number) => !counts_boards(number),
        kind => kind == ClaimKind::ExitCode,
    };
    let unexplained =
        if total.is_some_and(|total| total.is_right == Some(true)) { None } else { find(&is_unexplained) };
    let doubt = doubt(DoubtKind::SourceCode, find(&|kind| kind == ClaimKind::SourceCode))
        .or_else(|| doubt(DoubtKind::Contradiction, wrong.map(|total| total.line).or(denial)))
        .or_else(|| doubt(DoubtKind::TotalWithoutNumber, find(&|kind| kind == ClaimKind::TotalWithoutNumber)))
        .or_else(|| doubt(DoubtKind::UnexplainedNumber, unexplained));
    (total, doubt)
}

/// The claims that are about `size`, or may be.
fn claims_about(output: &ProgramOutput, size: Size) -> impl DoubleEndedIterator<Item = &Claim> {
    output.remarks.claims.iter().filter(move |claim| claim.size.is_none_or(|own| own == size))
}

/// The last number that is worded as the total for `size`, even if [`weigh`] takes it for a count of the boards.
pub(super) fn last_stated_count(output: &ProgramOutput, size: Size) -> Option<i128> {
    claims_about(output, size).rev().find_map(|claim| match claim.kind {
        ClaimKind::Total { count, .. } => Some(count),
        _ => None,
    })
}
