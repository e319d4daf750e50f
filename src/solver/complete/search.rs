//! The complete search: the only method that can prove any dead end.
//!
//! The search branches on the row or column with the fewest free squares per failure that the line has caused. A board
//! that turns out hard, and is small enough, is handed to [`BitsetSearch`].

use super::bitset::{BitsetSearch, BitsetTables, MAX_UNITS};
use crate::board::{Line, Size, Square, set_bits};
use crate::solver::masks::Masks;
use crate::solver::{Meter, Random, Restarts, Stopped};

/// A count that takes more work than this is worth building the tables of a [`BitsetSearch`].
const MAX_WORK_WITHOUT_BITSETS: u64 = 200_000;

pub(crate) struct CompleteSearch {
    cover: Cover,
    /// For each unit, one over the weight of its failures.
    ease: Vec<f32>,
    /// The guessed squares that are in force, each with the state before the guess.
    guesses: Vec<(u32, UndoPoint)>,
    restarts: Restarts,
    is_on_completion: bool,
    random: Random,
    /// The search that has taken over, if any. It continues from the queens that `cover` has placed.
    bitset: Option<Box<BitsetSearch>>,
}

/// Why the search has halted.
#[derive(PartialEq)]
enum Halt {
    Completion,
    Exhausted,
    Restarted,
}

impl CompleteSearch {
    pub fn new(size: Size, rows: &[u32], columns: &[u32], squares: Vec<Square>, seed: u64) -> Self {
        let cover = Cover::new(size, rows, columns, squares);
        Self {
            ease: vec![1.0; cover.counts.len()],
            cover,
            guesses: Vec::new(),
            restarts: Restarts::default(),
            is_on_completion: false,
            random: Random::new(seed),
            bitset: None,
        }
    }

    pub fn from_masks(masks: &Masks) -> Self {
        let [rows, columns] = [masks.open_rows, masks.open_columns].map(|open| set_bits(open).collect::<Vec<_>>());
        Self::new(masks.size, &rows, &columns, masks.free_squares().collect(), 0)
    }

    /// The missing queens of one completion, or `None` if there is none. Can be called again after a stop.
    pub fn find(&mut self, meter: &mut Meter) -> Result<Option<Vec<Square>>, Stopped> {
        loop {
            if let Some(bitset) = &mut self.bitset {
                return Ok(bitset.find(meter)?.map(|rest| [self.queens(), rest].concat()));
            }
            match self.advance(true, meter)? {
                Halt::Completion => return Ok(Some(self.queens())),
                Halt::Exhausted => return Ok(None),
                Halt::Restarted => self.bitset = self.bitset_search().map(Box::new),
            }
        }
    }

    /// The missing queens of each completion in turn.
    pub fn next(&mut self, meter: &mut Meter) -> Result<Option<Vec<Square>>, Stopped> {
        Ok(self.next_completion(meter)?.then(|| self.queens()))
    }

    pub fn count(mut self, meter: &mut Meter) -> Result<u128, Stopped> {
        if self.cover.place_forced().is_err() {
            return Ok(0);
        }
        let start = self.cover.undo_point();
        if let Some(count) = meter.capped(MAX_WORK_WITHOUT_BITSETS, |meter| self.count_remaining(meter))? {
            return Ok(count);
        }
        self.cover.undo(start);
        self.guesses.clear();
        self.is_on_completion = false;
        match self.bitset_search() {
            Some(bitset) => bitset.count(meter),
            None => self.count_remaining(meter),
        }
    }

    /// Builds a bitset search for what is left of the board, if that is small enough.
    fn bitset_search(&mut self) -> Option<BitsetSearch> {
        let cover = &self.cover;
        let open = (0..cover.counts.len()).filter(|&unit| cover.is_open(unit)).take(MAX_UNITS + 1);
        let free_on = |unit| cover.free_on(unit).map(|square| cover.squares[square as usize]).collect();
        let units: Vec<Vec<Square>> = open.map(free_on).collect();
        Some(BitsetSearch::new(
            BitsetTables::new(&units, |a, b| Line::between(a, b).is_some())?,
            self.random.next_u64(),
        ))
    }

    fn count_remaining(&mut self, meter: &mut Meter) -> Result<u128, Stopped> {
        let mut found = 0;
        while self.next_completion(meter)? {
            found += 1;
        }
        Ok(found)
    }

    /// The queens that rest on no guess.
    pub fn forced_queens(&self) -> Vec<Square> {
        let mut queens = self.queens();
        queens.truncate(self.guesses.first().map_or(queens.len(), |(_, before)| before.placed));
        queens
    }

    fn queens(&self) -> Vec<Square> {
        self.cover.placed.iter().map(|&square| self.cover.squares[square as usize]).collect()
    }

    /// Moves on to the next completion, and returns whether there is one. Never restarts, as that would repeat some.
    fn next_completion(&mut self, meter: &mut Meter) -> Result<bool, Stopped> {
        let has_more = !std::mem::take(&mut self.is_on_completion) || self.retract();
        self.is_on_completion = has_more && self.advance(false, meter)? == Halt::Completion;
        Ok(self.is_on_completion)
    }

    /// Knuth's estimate of the number of guesses in a full count, from random dives.
    pub fn estimate_guesses(&mut self, dives: u32) -> f64 {
        if self.cover.place_forced().is_err() {
            return 0.0;
        }
        let start = self.cover.undo_point();
        let mut guesses = 0.0;
        for _ in 0..dives {
            let mut width = 1.0;
            while self.cover.place_forced().is_ok() && !self.cover.is_complete() {
                let unit = self.hardest_unit();
                width *= f64::from(self.cover.counts[unit]);
                guesses += width;
                let square = self.random_square(unit);
                self.cover.place(square);
            }
            self.cover.undo(start);
        }
        guesses / f64::from(dives)
    }

    fn advance(&mut self, may_restart: bool, meter: &mut Meter) -> Result<Halt, Stopped> {
        loop {
            meter.spend(150 + 4 * self.ease.len())?;
            match self.cover.place_forced() {
                Ok(()) if self.cover.is_complete() => return Ok(Halt::Completion),
                Ok(()) if may_restart && self.restarts.is_due() => {
                    if let Some((_, before)) = self.guesses.drain(..).next() {
                        self.cover.undo(before);
                    }
                    return Ok(Halt::Restarted);
                }
                Ok(()) => {
                    let unit = self.hardest_unit();
                    let square = self.random_square(unit);
                    self.guesses.push((square, self.cover.undo_point()));
                    self.cover.place(square);
                }
                Err(unit) => {
                    self.restarts.failures += 1;
                    self.ease[unit] /= 1.0 + self.ease[unit];
                    if !self.retract() {
                        return Ok(Halt::Exhausted);
                    }
                }
            }
        }
    }

    /// Takes the last guess back and rules its square out. Returns whether there was a guess.
    fn retract(&mut self) -> bool {
        let Some((square, before)) = self.guesses.pop() else { return false };
        self.cover.undo(before);
        self.cover.rule_out(square);
        true
    }

    fn hardest_unit(&self) -> usize {
        // The score is the number of squares to spare. Positive floats order like their bits, and an integer
        // minimum needs no branch.
        let score = |(&count, ease): (&u32, &f32)| ((count as i32 - 1) as f32 * ease).to_bits();
        let scores = self.cover.counts.iter().zip(&self.ease).map(score);
        scores.zip(0_u64..).map(|(score, unit)| u64::from(score) << 32 | unit).min().unwrap_or(0) as u32 as usize
    }

    fn random_square(&mut self, unit: usize) -> u32 {
        let choice = self.random.below(self.cover.counts[unit] as usize);
        self.cover.free_on(unit).nth(choice).expect("a unit's count is the number of its free squares")
    }
}

/// Added to the count of a row or column that has its queen, so that it never seems short of squares.
const CLOSED: u32 = 1 << 30;

/// The free squares of a position and the lines through them, with moves that can be undone. Every open row and column
/// needs one queen, and a diagonal takes at most one.
///
/// Squares and lines are given by index. The units, which are the open rows and columns, come first among the lines.
struct Cover {
    pub squares: Vec<Square>,
    lines_of: Vec<[u32; 4]>,
    /// The squares of line l are `members[starts[l]..starts[l + 1]]`.
    starts: Vec<u32>,
    members: Vec<u32>,
    is_free: Vec<bool>,
    /// The number of free squares of each unit.
    pub counts: Vec<u32>,
    /// The first `removed_len` entries are the squares that were ruled out, oldest first.
    removed: Vec<u32>,
    removed_len: usize,
    /// The first `tight_len` entries are units that have come down to one free square or none.
    tight: Vec<u32>,
    tight_len: usize,
    pub placed: Vec<u32>,
}

/// A state to which [`Cover::undo`] can return.
#[derive(Clone, Copy)]
struct UndoPoint {
    removed: usize,
    pub placed: usize,
}

impl Cover {
    /// `squares` are the free squares, all of them in the open `rows` and `columns`.
    pub fn new(size: Size, rows: &[u32], columns: &[u32], squares: Vec<Square>) -> Self {
        let mut lines_of = vec![[0; 4]; squares.len()];
        let mut lengths: Vec<u32> = Vec::new();
        for (line, units) in Line::ALL.into_iter().zip([rows, columns, &[], &[]]) {
            // One more than the index that each line in this direction was given.
            let mut ordinals = vec![0_u32; 2 * size.as_usize()];
            for &unit in units {
                lengths.push(0);
                ordinals[unit as usize] = lengths.len() as u32;
            }
            for (&square, lines) in squares.iter().zip(&mut lines_of) {
                let ordinal = &mut ordinals[line.index(square, size)];
                if *ordinal == 0 {
                    lengths.push(0);
                    *ordinal = lengths.len() as u32;
                }
                lines[line as usize] = *ordinal - 1;
                lengths[*ordinal as usize - 1] += 1;
            }
        }
        let counts = lengths[..rows.len() + columns.len()].to_vec();

        // Each entry starts as the end of its line, and moves down to the start as the line is filled.
        let mut starts = lengths;
        starts.push(0);
        (1..starts.len()).for_each(|line| starts[line] += starts[line - 1]);
        let mut members = vec![0; 4 * squares.len()];
        for (square, lines) in lines_of.iter().enumerate() {
            for &line in lines {
                starts[line as usize] -= 1;
                members[starts[line as usize] as usize] = square as u32;
            }
        }

        let mut tight: Vec<u32> = (0..counts.len() as u32).filter(|&unit| counts[unit as usize] <= 1).collect();
        let tight_len = tight.len();
        tight.resize(3 * counts.len() + 2, 0);
        Self {
            is_free: vec![true; squares.len()],
            removed: vec![0; squares.len() + 1],
            removed_len: 0,
            placed: Vec::new(),
            squares,
            lines_of,
            starts,
            members,
            counts,
            tight,
            tight_len,
        }
    }

    pub fn is_complete(&self) -> bool {
        2 * self.placed.len() == self.counts.len()
    }

    #[inline]
    pub fn is_open(&self, unit: usize) -> bool {
        self.counts[unit] < CLOSED
    }

    /// The row and the column of `square`, as units.
    #[inline]
    pub fn units_of(&self, square: u32) -> [usize; 2] {
        let [row, column, ..] = self.lines_of[square as usize];
        [row as usize, column as usize]
    }

    #[inline]
    pub fn free_on(&self, line: usize) -> impl Iterator<Item = u32> + '_ {
        let members = &self.members[self.starts[line] as usize..self.starts[line + 1] as usize];
        members.iter().copied().filter(|&square| self.is_free[square as usize])
    }

    /// Puts a queen on a free square. The loops avoid branches, which would be mispredicted half of the time.
    #[inline]
    pub fn place(&mut self, square: u32) {
        self.placed.push(square);
        self.units_of(square).into_iter().for_each(|unit| self.counts[unit] += CLOSED);
        let first = self.removed_len;
        let (is_free, removed, mut len) = (&mut self.is_free[..], &mut self.removed[..], first);
        for line in self.lines_of[square as usize] {
            for &member in &self.members[self.starts[line as usize] as usize..self.starts[line as usize + 1] as usize] {
                removed[len] = member;
                len += usize::from(std::mem::take(&mut is_free[member as usize]));
            }
        }
        self.removed_len = len;
        self.recount(first);
    }

    /// Rules a free square out.
    pub fn rule_out(&mut self, square: u32) {
        self.is_free[square as usize] = false;
        self.removed[self.removed_len] = square;
        self.removed_len += 1;
        self.recount(self.removed_len - 1);
    }

    #[inline]
    fn recount(&mut self, first_removed: usize) {
        let (counts, tight, mut len) = (&mut self.counts[..], &mut self.tight[..], self.tight_len);
        for &square in &self.removed[first_removed..self.removed_len] {
            for &unit in &self.lines_of[square as usize][..2] {
                counts[unit as usize] -= 1;
                tight[len] = unit;
                len += usize::from(counts[unit as usize] <= 1);
            }
        }
        self.tight_len = len;
    }

    /// Places every queen that has only one square left. Fails with a unit that has none.
    #[inline]
    pub fn place_forced(&mut self) -> Result<(), usize> {
        let mut next = 0;
        while next < self.tight_len {
            let unit = self.tight[next] as usize;
            next += 1;
            if self.is_open(unit) {
                let square = self.free_on(unit).next().ok_or(unit)?;
                let known = self.tight_len;
                self.place(square);
                let mut fresh = self.tight[known..self.tight_len].iter().map(|&unit| unit as usize);
                if let Some(empty) = fresh.find(|&unit| self.counts[unit] == 0) {
                    return Err(empty);
                }
            }
        }
        self.tight_len = 0;
        Ok(())
    }

    /// The present state. Must follow a successful [`place_forced`](Self::place_forced).
    pub fn undo_point(&self) -> UndoPoint {
        UndoPoint { removed: self.removed_len, placed: self.placed.len() }
    }

    #[inline]
    pub fn undo(&mut self, point: UndoPoint) {
        for &square in &self.removed[point.removed..self.removed_len] {
            self.is_free[square as usize] = true;
            self.lines_of[square as usize][..2].iter().for_each(|&unit| self.counts[unit as usize] += 1);
        }
        for square in self.placed.drain(point.placed..) {
            self.lines_of[square as usize][..2].iter().for_each(|&unit| self.counts[unit as usize] -= CLOSED);
        }
        self.removed_len = point.removed;
        self.tight_len = 0;
    }
}
