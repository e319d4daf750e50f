//! The complete search: the only one that can prove any dead end.
//!
//! It branches on the row or column with the fewest free squares per failure that the line has caused. A board that
//! turns out hard, and is small enough, is handed to [`Tight`].

use super::cover::{Cover, Moment};
use super::restarts::Restarts;
use super::tight::{Tables, Tight};
use crate::board::{Line, Size, Square, bits};
use crate::solver::masks::Masks;
use crate::solver::{Meter, Random, Stopped};

/// A count that takes more work than this is worth the tables of [`Tight`].
const SHORT_COUNT: u64 = 200_000;

pub(crate) struct CompleteSearch {
    cover: Cover,
    /// For each unit, one over the weight of its failures.
    ease: Vec<f32>,
    /// The guesses in force, each with the moment before it.
    guesses: Vec<(u32, Moment)>,
    restarts: Restarts,
    is_on_completion: bool,
    random: Random,
    /// It has taken over, from the queens that `cover` has placed.
    tight: Option<Box<Tight>>,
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
            tight: None,
        }
    }

    pub fn of_masks(masks: &Masks) -> Self {
        let [rows, columns] = [masks.open_rows, masks.open_columns].map(|open| bits(open).collect::<Vec<_>>());
        Self::new(masks.size, &rows, &columns, masks.free_squares().collect(), 0)
    }

    /// The missing queens of one completion, or `None` if there is none. After a stop, it can be called again.
    pub fn find(&mut self, meter: &mut Meter) -> Result<Option<Vec<Square>>, Stopped> {
        loop {
            if let Some(tight) = &mut self.tight {
                return Ok(tight.find(meter)?.map(|rest| [self.queens(), rest].concat()));
            }
            match self.advance(true, meter)? {
                Halt::Completion => return Ok(Some(self.queens())),
                Halt::Exhausted => return Ok(None),
                Halt::Restarted => self.tight = self.tight().map(Box::new),
            }
        }
    }

    /// The missing queens of each completion in turn.
    pub fn next(&mut self, meter: &mut Meter) -> Result<Option<Vec<Square>>, Stopped> {
        Ok(self.pass(meter)?.then(|| self.queens()))
    }

    pub fn count(mut self, meter: &mut Meter) -> Result<u128, Stopped> {
        if self.cover.place_forced().is_err() {
            return Ok(0);
        }
        let start = self.cover.now();
        if let Some(count) = meter.capped(SHORT_COUNT, |meter| self.count_on(meter))? {
            return Ok(count);
        }
        self.cover.undo(start);
        self.guesses.clear();
        self.is_on_completion = false;
        match self.tight() {
            Some(tight) => tight.count(meter),
            None => self.count_on(meter),
        }
    }

    /// For what is left of the board, if that fits.
    fn tight(&mut self) -> Option<Tight> {
        let cover = &self.cover;
        let open = (0..cover.counts.len()).filter(|&unit| cover.is_open(unit));
        let open: Vec<usize> = open.take(Tables::MOST_UNITS + 1).collect();
        let free_on = |unit| cover.free_on(unit).map(|square| cover.squares[square as usize]).collect();
        let units: Vec<Vec<Square>> = open.into_iter().map(free_on).collect();
        Some(Tight::new(Tables::new(&units, |a, b| Line::between(a, b).is_some())?, self.random.bits()))
    }

    fn count_on(&mut self, meter: &mut Meter) -> Result<u128, Stopped> {
        let mut found = 0;
        while self.pass(meter)? {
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

    /// Leaves the completion that it is on, if any, and goes on to the next. A restart would meet some twice.
    fn pass(&mut self, meter: &mut Meter) -> Result<bool, Stopped> {
        let has_more = !std::mem::take(&mut self.is_on_completion) || self.retract();
        self.is_on_completion = has_more && self.advance(false, meter)? == Halt::Completion;
        Ok(self.is_on_completion)
    }

    /// Knuth's estimate of the number of guesses in a full count, from random dives.
    pub fn estimate_guesses(&mut self, dives: u32) -> f64 {
        if self.cover.place_forced().is_err() {
            return 0.0;
        }
        let (start, mut guesses) = (self.cover.now(), 0.0);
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
                    self.guesses.push((square, self.cover.now()));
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

    /// Takes the last guess back and rules its square out. Says whether there was a guess.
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
