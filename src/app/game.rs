//! All that Undo restores, and the edits that change it.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use nqueens::puzzle::Puzzle;
use nqueens::{Conflict, Position, Size, Square};

/// More conflicts than this are counted but not drawn.
const MOST_CONFLICTS_KEPT: usize = 4000;

/// A change that the player makes by hand.
#[derive(Clone, Debug)]
pub enum Edit {
    /// Places a queen, or lifts the one that is there.
    Toggle(Square),
    Move {
        from: Square,
        to: Square,
    },
    Lift(Vec<Square>),
    /// Marks the squares, or unmarks them.
    Mark(Vec<Square>, bool),
    /// Blocks the squares, or unblocks them.
    Block(Vec<Square>, bool),
    /// Empties the board; in a puzzle, down to its clues.
    Clear,
}

/// Why an edit was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Blocked(Square),
    Given(Square),
    Occupied(Square),
    BlocksAreClues,
}

#[derive(Clone, Debug)]
pub struct Game {
    position: Position,
    /// The queens that are not given, oldest first.
    moves: Vec<Square>,
    marks: BTreeSet<Square>,
    puzzle: Option<Arc<Puzzle>>,
    /// How often the puzzle has been started again after it was solved. Each round has its own clock.
    round: u32,
    /// Kept so that no frame has to work them out.
    conflicts: Vec<Conflict>,
    conflict_count: usize,
    stamp: u64,
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (&self.position, &self.moves, &self.marks, &self.puzzle, self.round)
            == (&other.position, &other.moves, &other.marks, &other.puzzle, other.round)
    }
}

impl Game {
    pub fn empty(size: Size) -> Self {
        Self::of(Position::empty(size))
    }

    pub fn of(position: Position) -> Self {
        let moves = position.queens().to_vec();
        Self::assemble(position, moves, BTreeSet::new(), None)
    }

    pub fn of_puzzle(puzzle: Arc<Puzzle>) -> Self {
        Self::assemble(puzzle.clues().clone(), Vec::new(), BTreeSet::new(), Some(puzzle))
    }

    fn assemble(position: Position, moves: Vec<Square>, marks: BTreeSet<Square>, puzzle: Option<Arc<Puzzle>>) -> Self {
        let mut all = position.conflicts();
        let conflicts: Vec<Conflict> = all.by_ref().take(MOST_CONFLICTS_KEPT).collect();
        let conflict_count = conflicts.len() + all.count();
        static STAMPS: AtomicU64 = AtomicU64::new(0);
        Self {
            position,
            moves,
            marks,
            puzzle,
            round: 0,
            conflicts,
            conflict_count,
            stamp: STAMPS.fetch_add(1, Ordering::Relaxed),
        }
    }

    /// This game's board and clues with other moves and marks, or `None` if they do not fit it.
    pub fn with_play(&self, moves: Vec<Square>, marks: BTreeSet<Square>) -> Option<Self> {
        let givens = self.puzzle.as_ref().map_or(&[][..], |puzzle| puzzle.clues().queens());
        let queens = givens.iter().chain(&moves).copied();
        let position = Position::new(self.size(), queens, self.position.blocked().iter().copied()).ok()?;
        let fits = position.queens().len() == givens.len() + moves.len()
            && marks.iter().all(|&mark| self.size().contains(mark));
        fits.then(|| Self::assemble(position, moves, marks, self.puzzle.clone()).in_round(self.round))
    }

    /// The game with `shown` on the board. A puzzle goes on if its clues are still there.
    pub fn with_position(&self, shown: Position) -> Self {
        let has_clues = |puzzle: &Arc<Puzzle>| {
            let clues = puzzle.clues();
            clues.size() == shown.size()
                && clues.blocked() == shown.blocked()
                && clues.queens().iter().all(|&given| shown.has_queen(given))
        };
        let moves = || shown.queens().iter().copied().filter(|&queen| !self.is_given(queen)).collect();
        let in_puzzle = self
            .puzzle
            .as_ref()
            .filter(|puzzle| has_clues(puzzle))
            .and_then(|_| self.with_play(moves(), BTreeSet::new()));
        in_puzzle.unwrap_or_else(|| Self::of(shown))
    }

    /// A number that only this game and its clones have, for telling cheaply whether a game has changed.
    pub fn stamp(&self) -> u64 {
        self.stamp
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn size(&self) -> Size {
        self.position.size()
    }

    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    pub fn marks(&self) -> &BTreeSet<Square> {
        &self.marks
    }

    pub fn puzzle(&self) -> Option<&Arc<Puzzle>> {
        self.puzzle.as_ref()
    }

    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn in_round(self, round: u32) -> Self {
        Self { round, ..self }
    }

    pub fn conflicts(&self) -> &[Conflict] {
        &self.conflicts
    }

    pub fn conflict_count(&self) -> usize {
        self.conflict_count
    }

    pub fn is_in_conflict(&self, square: Square) -> bool {
        self.conflicts.iter().any(|conflict| conflict.a == square || conflict.b == square)
    }

    pub fn is_given(&self, square: Square) -> bool {
        self.puzzle.as_ref().is_some_and(|puzzle| puzzle.clues().has_queen(square))
    }

    pub fn is_solved(&self) -> bool {
        self.conflict_count == 0 && self.position.queens().len() == self.size().as_usize()
    }

    /// Whether Clear would change nothing.
    pub fn is_clear(&self) -> bool {
        self.moves.is_empty() && self.marks.is_empty() && (self.puzzle.is_some() || self.position.is_empty())
    }

    /// About how many squares it takes to store.
    pub fn weight(&self) -> usize {
        20 + 2 * self.moves.len() + self.position.blocked().len() + self.marks.len() + 3 * self.conflicts.len()
    }

    /// The game after `edit`. Squares that are off the board are passed over.
    pub fn edited(&self, edit: Edit) -> Result<Self, Refusal> {
        let (mut position, mut moves, mut marks) = (self.position.clone(), self.moves.clone(), self.marks.clone());
        let is_bare = |square: &Square| self.size().contains(*square) && !self.position.has_queen(*square);
        let (lifted, placed) = match edit {
            Edit::Toggle(square) if position.has_queen(square) => (vec![square], None),
            Edit::Toggle(square) => (Vec::new(), Some(square)),
            Edit::Move { from, to } if from == to || !position.has_queen(from) => (Vec::new(), None),
            Edit::Move { from, to } => (vec![from], Some(to)),
            Edit::Lift(squares) => (squares, None),
            Edit::Mark(squares, is_on) => {
                for square in squares.into_iter().filter(|&square| is_bare(&square) && !position.is_blocked(square)) {
                    let _ = if is_on { marks.insert(square) } else { marks.remove(&square) };
                }
                (Vec::new(), None)
            }
            Edit::Block(..) if self.puzzle.is_some() => return Err(Refusal::BlocksAreClues),
            Edit::Block(squares, is_on) => {
                for square in squares.into_iter().filter(is_bare) {
                    position.clear(square);
                    if is_on && position.block(square).is_ok() {
                        marks.remove(&square);
                    }
                }
                (Vec::new(), None)
            }
            Edit::Clear => {
                return Ok(self
                    .puzzle
                    .clone()
                    .map_or_else(|| Self::empty(self.size()), Self::of_puzzle)
                    .in_round(self.round));
            }
        };

        if let Some(&given) = lifted.iter().find(|&&square| self.is_given(square)) {
            return Err(Refusal::Given(given));
        }
        if !lifted.is_empty() {
            let lifted: BTreeSet<Square> = lifted.into_iter().collect();
            moves.retain(|queen| !lifted.contains(queen));
            let stay = position.queens().iter().copied().filter(|queen| !lifted.contains(queen));
            position = Position::new(self.size(), stay, position.blocked().to_vec()).unwrap_or(position);
        }
        if let Some(square) = placed.filter(|&square| self.size().contains(square)) {
            if position.has_queen(square) {
                return Err(Refusal::Occupied(square));
            }
            position.place(square).map_err(|_| Refusal::Blocked(square))?;
            moves.push(square);
            marks.remove(&square);
        }
        Ok(Self::assemble(position, moves, marks, self.puzzle.clone()).in_round(self.round))
    }
}
