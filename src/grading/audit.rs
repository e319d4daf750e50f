//! Collects the boards of one size in a list: their verdicts, the duplicate solutions, and the missing ones.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::time::Duration;

use nqueens::board::Board;
use nqueens::solver::{WORK_PER_SECOND, count_within};
use nqueens::{Damage, Limit, Position, Size, Solution, Square, Verdict, solutions};

const MAX_MISSING_SHOWN: u128 = 5;

/// How many boards have each outcome.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardCounts {
    pub boards: usize,
    /// The solved boards, including duplicates.
    pub solved: usize,
    pub duplicates: usize,
    /// The boards with a conflict or a dead end.
    pub wrong: usize,
    pub unfinished: usize,
    pub undecided: usize,
    pub unreadable: usize,
}

/// What is known of the solutions that the list leaves out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Coverage {
    Counted(MissingSolutions),
    /// Counting all solutions would take long. A short search may still have found one that is missing.
    OutOfReach {
        lacks_one: bool,
    },
    /// Missing solutions are not counted on region boards.
    Regions,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MissingSolutions {
    pub count: u128,
    /// The number of all solutions, listed or not.
    pub solutions: u128,
    /// The first few missing solutions, in order.
    pub first: Vec<Solution>,
    /// The number of blocked squares that all boards share. Only solutions that avoid them are counted.
    pub blocked: usize,
}

/// The number of solutions of each size that has been counted, so that a class's files share one count.
#[derive(Default)]
pub struct CountCache(HashMap<Size, Option<u128>>);

/// A board that could be read.
#[derive(Clone, Copy)]
pub(super) struct AuditedBoard<'a> {
    pub position: &'a Position,
    /// The board's index in the whole list.
    pub index: u32,
    pub verdict: Verdict,
}

#[derive(Debug, PartialEq, Eq)]
struct Queens<'a>(&'a [Square]);

/// Folds the columns into one word first, which is several times faster than hashing every number.
impl Hash for Queens<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.iter().fold(0, |word, queen| word.wrapping_mul(1_000_003) ^ u64::from(queen.column)));
    }
}

/// The boards of one size that have been judged so far.
pub(super) struct Audit<'a> {
    pub size: Size,
    pub tally: BoardCounts,
    pub boards: Vec<AuditedBoard<'a>>,
    /// The indices of the boards that have a queen outside the board.
    pub off_board: Vec<u32>,
    /// The queens of each solved board, and the index of the board on which they were first met.
    seen: HashMap<Queens<'a>, u32>,
    has_regions: bool,
}

impl<'a> Audit<'a> {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            tally: BoardCounts::default(),
            boards: Vec::new(),
            off_board: Vec::new(),
            seen: HashMap::new(),
            has_regions: false,
        }
    }

    pub fn add_damaged(&mut self, index: u32, damage: &Damage) {
        self.tally.boards += 1;
        self.tally.unreadable += 1;
        if damage.size().is_some() {
            self.off_board.push(index);
        }
    }

    /// Adds a board. If it repeats an earlier solution, returns the index of the earlier board.
    pub fn add(&mut self, index: u32, board: &'a Board, verdict: Verdict) -> Option<u32> {
        self.boards.push(AuditedBoard { position: board.position(), index, verdict });
        self.has_regions |= board.has_regions();
        self.tally.boards += 1;
        match verdict {
            Verdict::Solved => self.tally.solved += 1,
            Verdict::Completable => self.tally.unfinished += 1,
            Verdict::DeadEnd | Verdict::Conflict => self.tally.wrong += 1,
            Verdict::Undecided => self.tally.undecided += 1,
        }
        if verdict != Verdict::Solved {
            return None;
        }
        let first = *self.seen.entry(Queens(board.queens())).or_insert(index);
        let is_duplicate = first != index;
        self.tally.duplicates += usize::from(is_duplicate);
        is_duplicate.then_some(first)
    }

    /// The position whose solutions are to be listed. Blocked squares count if all boards have them, unless a board
    /// has no other square: then `x` is just how the program draws an empty one.
    pub fn base_position(&self) -> Position {
        let is_all_blocked =
            |first: &Position| first.queens().len() + first.blocked().len() == self.size.as_usize().pow(2);
        let is_shared = |first: &Position| self.boards.iter().all(|board| board.position.blocked() == first.blocked());
        match self.boards.first().map(|board| board.position) {
            Some(first) if is_shared(first) && !is_all_blocked(first) => first.without_queens(),
            _ => Position::empty(self.size),
        }
    }

    fn lacks(&self, solved: &Position) -> bool {
        !self.seen.contains_key(&Queens(solved.queens()))
    }

    /// Finds the missing solutions. `search_timeout` bounds the search for one, where there are too many to count.
    pub fn coverage(&self, cache: &mut CountCache, limit: &Limit, search_timeout: Duration) -> Coverage {
        if self.has_regions {
            return Coverage::Regions;
        }
        let base = self.base_position();
        let count = || count_within(&base, 2 * WORK_PER_SECOND, limit);
        let total = if base.is_empty() { *cache.0.entry(self.size).or_insert_with(count) } else { count() };
        let Some(total) = total else {
            let board = Board::from(base);
            let limit = limit.with_timeout(search_timeout);
            let is_new = |seed| matches!(board.solve(seed, &limit), Ok(Some(found)) if self.lacks(found.position()));
            return Coverage::OutOfReach { lacks_one: (0..8).any(is_new) };
        };
        let count = total - self.seen.len() as u128;
        let all = solutions(&base, limit).into_iter().flatten().map_while(Result::ok);
        let missing = all.filter(|solution| self.lacks(&solution.to_position()));
        let first = missing.take(count.min(MAX_MISSING_SHOWN) as usize).collect();
        Coverage::Counted(MissingSolutions { count, solutions: total, first, blocked: base.blocked().len() })
    }
}

impl Coverage {
    pub fn missing(&self) -> Option<&MissingSolutions> {
        match self {
            Self::Counted(missing) => Some(missing),
            Self::OutOfReach { .. } | Self::Regions => None,
        }
    }
}
