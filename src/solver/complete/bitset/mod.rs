//! A version of the complete search for small boards that turn out hard. It keeps each unit in a word, which makes it
//! many times as fast.
//!
//! A long search is split into branches, which run on all cores in rounds. What a round does depends on the failures
//! counted so far, and never on the clock or the number of cores, so a seed gives the same completion everywhere.

#[cfg(test)]
mod tests;
mod words;

use std::sync::{Mutex, PoisonError};

pub(crate) use words::{BitsetTables, MAX_UNITS};

use crate::board::Square;
use crate::solver::backend::{Backend, available_threads};
use crate::solver::{Meter, Random, Restarts, Stopped};
use words::{GROUP, Group, hardest_unit, keep, with_at_most};

const WORK_PER_FAILURE: u64 = 200;
/// Up to this many failures, one branch searches with restarts. That settles most boards, and learns good weights.
const FAILURES_ALONE: u64 = 10_000;
/// After that, a branch is added for every this many failures, as each branch has to learn its own weights.
const FAILURES_PER_BRANCH: u64 = 8192;
const MAX_BRANCHES: u64 = 128;
/// The failures that each branch may have in a round, which take about a millisecond.
const FAILURES_PER_ROUND: u64 = 4096;

pub(crate) struct BitsetSearch {
    tables: BitsetTables,
    backend: Backend,
    threads: usize,
    /// The branches, which together hold what is left of the tree.
    branches: Vec<Branch>,
    restarts: Restarts,
}

impl BitsetSearch {
    pub fn new(tables: BitsetTables, seed: u64) -> Self {
        let branches = vec![Branch::new(&tables, seed)];
        let threads = available_threads().get();
        Self { tables, backend: Backend::best(), threads, branches, restarts: Restarts::default() }
    }

    /// The missing queens of one completion, or `None` if there is none. Can be called again after a stop.
    pub fn find(&mut self, meter: &mut Meter) -> Result<Option<Vec<Square>>, Stopped> {
        loop {
            if let Some(queens) = self.branches.iter().find_map(|branch| branch.completion(&self.tables)) {
                return Ok(Some(queens));
            }
            self.branches.retain(|branch| !branch.is_exhausted());
            if self.branches.is_empty() {
                return Ok(None);
            }
            let failures = if self.restarts.failures < FAILURES_ALONE { self.run_alone() } else { self.run_round() };
            self.restarts.failures += failures;
            meter.spend((failures * WORK_PER_FAILURE) as usize)?;
        }
    }

    fn run_alone(&mut self) -> u64 {
        let branch = &mut self.branches[0];
        if self.restarts.is_due() {
            branch.restart(&self.tables);
        }
        branch.advance(&self.tables, self.backend, 100)
    }

    fn run_round(&mut self) -> u64 {
        let wanted = (self.restarts.failures / FAILURES_PER_BRANCH).clamp(1, MAX_BRANCHES) as usize;
        while self.branches.len() < wanted {
            let spare = self.branches.iter_mut().filter(|branch| branch.spare_depth().is_some());
            let Some(donor) = spare.min_by_key(|branch| branch.spare_depth()) else { break };
            let branch = donor.split(&self.tables);
            self.branches.push(branch);
        }
        let threads = self.threads.min(self.branches.len());
        let waiting = Mutex::new(self.branches.iter_mut());
        let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
        let advance = |branch: &mut Branch| branch.advance(&self.tables, self.backend, FAILURES_PER_ROUND);
        let work = || std::iter::from_fn(next).map(advance).sum::<u64>();
        std::thread::scope(|scope| {
            // If no thread can be started, this one does all the work.
            let start = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
            let helpers: Vec<_> = (1..threads).map_while(start).collect();
            work() + helpers.into_iter().map(|helper| helper.join().expect("a branch does not panic")).sum::<u64>()
        })
    }

    pub fn count(mut self, meter: &mut Meter) -> Result<u128, Stopped> {
        let branch = &mut self.branches[0];
        let mut found = 0;
        while !branch.is_exhausted() {
            let failures = branch.advance(&self.tables, self.backend, 1000);
            found += u128::from(branch.has_found());
            meter.spend(((1 + failures) * WORK_PER_FAILURE) as usize)?;
        }
        Ok(found)
    }
}

/// A board that is still to be searched, with the square that was guessed on it ruled out.
#[derive(Clone, Copy)]
struct Frame {
    /// A mask of the units that have no queen.
    open: u128,
    queens: usize,
    guess: Option<u16>,
}

/// Depth-first search of one part of the tree. Placing a queen is a few vector instructions, and a guess is taken back
/// by going on with a copy of the words.
struct Branch {
    /// The boards that are still to be searched, the next one last.
    frames: Vec<Frame>,
    /// The words of those boards, one board after another.
    words: Vec<Group>,
    placed: [u16; MAX_UNITS],
    /// For each unit, one more than its failures.
    weights: [f32; MAX_UNITS],
    random: Random,
    /// The number of queens in `placed`, if the search has halted at a completion.
    found: Option<usize>,
}

impl Branch {
    pub fn new(tables: &BitsetTables, seed: u64) -> Self {
        let mut branch = Self {
            frames: Vec::new(),
            words: Vec::new(),
            placed: [0; _],
            weights: [1.0; _],
            random: Random::new(seed),
            found: None,
        };
        branch.restart(tables);
        branch
    }

    /// Starts again on the whole tree, but keeps the weights.
    pub fn restart(&mut self, tables: &BitsetTables) {
        let open = u128::MAX >> (MAX_UNITS - tables.members.len());
        self.frames = vec![Frame { open, queens: 0, guess: None }];
        self.words = tables.start.clone();
    }

    pub fn has_found(&self) -> bool {
        self.found.is_some()
    }

    pub fn is_exhausted(&self) -> bool {
        self.frames.is_empty() && !self.has_found()
    }

    pub fn completion(&self, tables: &BitsetTables) -> Option<Vec<Square>> {
        Some(self.placed[..self.found?].iter().map(|&square| tables.squares[usize::from(square)]).collect())
    }

    /// The number of queens on the board that [`split`](Self::split) would hand over. `None` if none can be spared.
    pub fn spare_depth(&self) -> Option<usize> {
        (self.frames.len() > 1).then(|| self.frames[0].queens)
    }

    /// Hands the board that is nearest to the root to a new branch.
    pub fn split(&mut self, tables: &BitsetTables) -> Self {
        let frames = vec![self.frames.remove(0)];
        let words = self.words.drain(..tables.start.len()).collect();
        Self { frames, words, random: Random::new(self.random.next_u64()), ..*self }
    }

    /// Searches until the next completion, the end, or `max_failures` failures. Returns the number of failures.
    pub fn advance(&mut self, tables: &BitsetTables, backend: Backend, max_failures: u64) -> u64 {
        self.found = None;
        // With a constant number of groups, the words stay in registers.
        macro_rules! with_groups {
            ($($groups:literal)*) => {
                match tables.start.len() {
                    $($groups => backend.run(
                        #[inline(always)]
                        |backend| self.search::<$groups>(tables, backend, max_failures),
                    ),)*
                    _ => unreachable!("the tables have from 1 to 128 units"),
                }
            };
        }
        with_groups!(1 2 3 4 5 6 7 8)
    }

    #[inline(always)]
    fn search<const GROUPS: usize>(&mut self, tables: &BitsetTables, backend: Backend, max_failures: u64) -> u64 {
        for failures in 0..max_failures {
            let Some(Frame { mut open, mut queens, guess }) = self.frames.pop() else { return failures };
            let mut words: [Group; GROUPS] = *self.words.last_chunk().expect("a frame has its words");
            self.words.truncate(self.words.len() - GROUPS);
            if let Some(guess) = guess {
                keep(&mut words, tables.without(guess, GROUPS));
            }
            loop {
                let empty = open & with_at_most(backend, &words, 0);
                if empty != 0 {
                    self.weights[empty.trailing_zeros() as usize] += 1.0;
                    break;
                }
                let forced = open & with_at_most(backend, &words, 1);
                let square = if forced != 0 {
                    let unit = forced.trailing_zeros() as usize;
                    tables.member(unit, words[unit / GROUP].0[unit % GROUP].trailing_zeros())
                } else if open == 0 {
                    self.found = Some(queens);
                    return failures;
                } else {
                    let unit = hardest_unit(backend, &words, open, &self.weights);
                    let square = tables.member(unit, self.random_bit(words[unit / GROUP].0[unit % GROUP]));
                    self.words.extend_from_slice(&words);
                    self.frames.push(Frame { open, queens, guess: Some(square) });
                    square
                };
                self.placed[queens] = square;
                queens += 1;
                open &= !tables.units_of[usize::from(square)];
                keep(&mut words, tables.with_queen(square, GROUPS));
            }
        }
        max_failures
    }

    /// A random set bit of `word`: the first one from a random place on, which needs no loop.
    #[inline(always)]
    fn random_bit(&mut self, word: u32) -> u32 {
        let rotation = self.random.next_u64() as u32 % u32::BITS;
        (word.rotate_right(rotation).trailing_zeros() + rotation) % u32::BITS
    }
}
