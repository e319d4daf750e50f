//! Depth-first search of one part of the tree. Placing a queen is a few vector instructions, and a guess is taken back
//! by going on with a copy of the words.

use super::lanes::{hardest, with_at_most};
use super::tables::{GROUP, Group, MOST_UNITS, Tables, keep};
use crate::board::Square;
use crate::solver::{Backend, Random};

/// A board that is still to be searched, but without the square that was guessed on it.
#[derive(Clone, Copy)]
struct Frame {
    /// A mask of the units that have no queen.
    open: u128,
    queens: usize,
    guess: Option<u16>,
}

pub(super) struct Branch {
    /// The next one last.
    frames: Vec<Frame>,
    /// Their words, one board after another.
    words: Vec<Group>,
    placed: [u16; MOST_UNITS],
    /// For each unit, one more than its failures.
    weights: [f32; MOST_UNITS],
    random: Random,
    /// The number of queens of the completion at which it has halted.
    found: Option<usize>,
}

impl Branch {
    pub fn new(tables: &Tables, seed: u64) -> Self {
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

    /// Takes on the whole tree, and keeps its weights.
    pub fn restart(&mut self, tables: &Tables) {
        let open = u128::MAX >> (MOST_UNITS - tables.members.len());
        self.frames = vec![Frame { open, queens: 0, guess: None }];
        self.words = tables.start.clone();
    }

    pub fn has_found(&self) -> bool {
        self.found.is_some()
    }

    pub fn is_exhausted(&self) -> bool {
        self.frames.is_empty() && !self.has_found()
    }

    pub fn completion(&self, tables: &Tables) -> Option<Vec<Square>> {
        Some(self.placed[..self.found?].iter().map(|&square| tables.squares[usize::from(square)]).collect())
    }

    /// The queens of the board that [`split`](Self::split) would hand over, unless that is its only one.
    pub fn spare_depth(&self) -> Option<usize> {
        (self.frames.len() > 1).then(|| self.frames[0].queens)
    }

    /// Hands the board that is nearest to the root to a new branch.
    pub fn split(&mut self, tables: &Tables) -> Self {
        let frames = vec![self.frames.remove(0)];
        let words = self.words.drain(..tables.start.len()).collect();
        Self { frames, words, random: Random::new(self.random.bits()), ..*self }
    }

    /// Goes on to the next completion or the end, or for `most` failures. Says how many there were.
    pub fn advance(&mut self, tables: &Tables, backend: Backend, most: u64) -> u64 {
        self.found = None;
        // With a constant number of groups, the words stay in registers.
        macro_rules! with_groups {
            ($($groups:literal)*) => {
                match tables.start.len() {
                    $($groups => backend.run(
                        #[inline(always)]
                        |backend| self.search::<$groups>(tables, backend, most),
                    ),)*
                    _ => unreachable!("the tables have from 1 to 128 units"),
                }
            };
        }
        with_groups!(1 2 3 4 5 6 7 8)
    }

    #[inline(always)]
    fn search<const GROUPS: usize>(&mut self, tables: &Tables, backend: Backend, most: u64) -> u64 {
        for failures in 0..most {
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
                    let unit = hardest(backend, &words, open, &self.weights);
                    let square = tables.member(unit, self.any_bit(words[unit / GROUP].0[unit % GROUP]));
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
        most
    }

    /// The first from a random place on, which takes no loop.
    #[inline(always)]
    fn any_bit(&mut self, word: u32) -> u32 {
        let turn = self.random.bits() as u32 % u32::BITS;
        (word.rotate_right(turn).trailing_zeros() + turn) % u32::BITS
    }
}
