//! Compares a program's log of placements with plain backtracking, and finds the first step that differs.

use super::algorithm::Algorithm;
use super::run::{Run, Setup, SetupError};
use super::search::Event;
use crate::board::{Conflict, Line, Size, Square, Unit};
use crate::notation::{Base, Log, Placement, Text};
use crate::solver::{Axis, Limit, Stopped};

/// How a log compares with plain backtracking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogCheck {
    /// Whether the log counts from 0 or from 1.
    pub base: Base,
    /// Whether the log agrees only with the two numbers of each line swapped.
    pub is_swapped: bool,
    /// The size at which the log agrees, if that is not the size that it was checked for.
    pub other_size: Option<Size>,
    /// The number of the log's placements that agree with backtracking.
    pub agreed: u64,
    /// The step of the search to show: the one that the log gets wrong, or else the last one that it agrees with.
    pub step: u64,
    /// The line of the first placement that differs, from 1.
    pub line: Option<u32>,
    /// How the log differs. `None` if it agrees to the end of the search, or up to a solution.
    pub difference: Option<Difference>,
    /// Where backtracking places the next queen, unless it has ended.
    pub expected: Option<Square>,
}

/// What a log does that backtracking does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    /// The log places a queen on `b`, which is attacked. Queen `a` is the earliest attacker.
    Attacked(Conflict),
    /// The log skips the expected square and goes on to this free one.
    Skipped(Square),
    /// The log goes deeper, though this row or column has no queen.
    LeftEmpty(Unit),
    /// The log returns to a square that was already tried.
    Repeated(Square),
    /// The log places a queen off the board.
    OffBoard,
    /// The log ends before the search does, and not at a solution.
    Stopped,
}

/// Why a log was not checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LogError {
    /// The size is too large.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The limit was reached.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl LogCheck {
    /// Compares the log in `text` with backtracking. The log's levels are rows or columns, as `axis` says.
    ///
    /// A log is called wrong only if no way of reading it agrees: with any of its wordings, with the squares that it
    /// only tries, with its numbers swapped, or at the size that its numbers suggest.
    pub fn from_log(text: &Text, size: Size, axis: Axis, limit: &Limit) -> Result<Self, LogError> {
        let logs = Log::candidates(text);
        let mut closest: Option<Self> = None;
        for is_swapped in [false, true] {
            for log in &logs {
                let placements = || log.placements().map(|placement| placement.swapped_if(is_swapped));
                let check = Self::compare(placements(), size, axis, false, limit)?;
                if check.difference.is_none() && (check.agreed > 0 || !is_swapped) {
                    return Ok(Self { is_swapped, ..check });
                }
                let tries = Self::compare(placements(), size, axis, true, limit)?;
                if tries.difference.is_none() && tries.agreed > 0 {
                    return Ok(Self { is_swapped, ..tries });
                }
                if !is_swapped && closest.as_ref().is_none_or(|closest| check.is_closer_than(closest)) {
                    closest = Some(check);
                }
            }
        }
        let closest = closest.expect("every text has a candidate log");
        // A log with no wrong line has only stopped early. No other size is tried, even if the log would fill one.
        if closest.line.is_none() {
            return Ok(closest);
        }
        for log in &logs {
            if let Some(other_size) = suggested_size(log).filter(|&other| other != size) {
                let check = Self::compare(log.placements(), other_size, axis, false, limit)?;
                if check.difference.is_none() {
                    return Ok(Self { other_size: Some(other_size), step: 0, expected: None, ..check });
                }
            }
        }
        Ok(closest)
    }

    /// Whether this reading of a log agrees for longer than `other`, or as long and to a later line.
    fn is_closer_than(&self, other: &Self) -> bool {
        let last_line = |check: &Self| check.line.unwrap_or(if check.agreed > 1 { u32::MAX } else { 0 });
        self.agreed > other.agreed
            || self.agreed == other.agreed && self.agreed > 0 && last_line(self) > last_line(other)
    }

    /// Compares `log` with the placements of backtracking, or with every square that it tries if the log `has_tries`.
    fn compare(
        log: impl Iterator<Item = Placement>,
        size: Size,
        axis: Axis,
        has_tries: bool,
        limit: &Limit,
    ) -> Result<Self, LogError> {
        let mut run = Run::new(&Setup { axis, ..Setup::new(Algorithm::Backtracking, size) })?;
        let mut log = log.peekable();
        let base = if log.peek().is_some_and(|first| first.level > 0) { Base::One } else { Base::Zero };
        let (mut agreed, mut step) = (0, 0);
        // The board after the last placement that agreed, and the squares rejected since.
        let mut queens: Vec<Square> = Vec::new();
        let mut rejected = Vec::new();
        loop {
            if limit.is_reached() {
                return Err(Stopped.into());
            }
            let expected = next_placement(&mut run, has_tries, &mut rejected);
            let placement = log.next();
            let square = placement.and_then(|placement| placement_square(placement, base, size, axis));
            if square == expected
                && let Some(square) = square
            {
                queens.truncate(axis.orient(square).row as usize);
                if matches!(run.event(), Event::Place(_)) {
                    queens.push(square);
                }
                agreed += 1;
                step = run.steps();
                continue;
            }
            let difference = match (placement, square) {
                (None, _) if expected.is_none() || queens.len() == size.as_usize() => None,
                (None, _) => Some(Difference::Stopped),
                (Some(_), None) => Some(Difference::OffBoard),
                (Some(_), Some(square)) => Some(classify_difference(square, &queens, axis)),
            };
            match difference {
                Some(Difference::Skipped(_)) => step = run.steps(),
                Some(Difference::Attacked(conflict)) => {
                    step = rejected.iter().find(|(other, _)| *other == conflict).map_or(step, |&(_, step)| step);
                }
                _ => {}
            }
            let line = placement.map(|placement| placement.line);
            return Ok(Self { base, is_swapped: false, other_size: None, agreed, step, line, difference, expected });
        }
    }
}

/// The size whose last row or column is the log's largest number, if that size has solutions and Learn can run it.
fn suggested_size(log: &Log) -> Option<Size> {
    let base = log.placements().next()?.level;
    let largest = log.placements().map(|placement| placement.level.max(placement.choice)).max()?;
    let size = Size::new(u32::try_from(largest + 1 - base).ok()?).ok()?;
    (4..=Algorithm::Backtracking.max_size().get()).contains(&size.get()).then_some(size)
}

/// Runs on to the next placement, and fills `rejected` with the rejections on the way and their steps. If the log
/// `has_tries`, a rejected square counts as a placement.
fn next_placement(run: &mut Run, has_tries: bool, rejected: &mut Vec<(Conflict, u64)>) -> Option<Square> {
    rejected.clear();
    while run.forward() {
        match run.event() {
            Event::Place(square) => return Some(square),
            Event::Reject(conflict) if has_tries => return Some(conflict.b),
            Event::Reject(conflict) => rejected.push((conflict, run.steps())),
            _ => {}
        }
    }
    None
}

/// The square that a placement names, if that is on the board.
fn placement_square(Placement { level, choice, .. }: Placement, base: Base, size: Size, axis: Axis) -> Option<Square> {
    let index = |number: i64| u32::try_from(number - base as i64).ok().filter(|&index| index < size.get());
    Some(axis.orient(Square::new(index(level)?, index(choice)?)))
}

/// Says what is wrong with a queen on `square`, which is not where backtracking would put the next after `queens`.
fn classify_difference(square: Square, queens: &[Square], axis: Axis) -> Difference {
    let Square { row: level, column: choice } = axis.orient(square);
    let Some(earlier) = queens.get(..level as usize) else {
        let level = queens.len() as u32;
        return Difference::LeftEmpty(if axis == Axis::Row { Unit::Row(level) } else { Unit::Column(level) });
    };
    let attack = |&a: &Square| Some(Conflict { a, b: square, line: Line::between(a, square)? });
    match earlier.iter().find_map(attack) {
        Some(conflict) => Difference::Attacked(conflict),
        None if queens.get(level as usize).is_some_and(|&last| choice <= axis.orient(last).column) => {
            Difference::Repeated(square)
        }
        None => Difference::Skipped(square),
    }
}
