//! A game: the board with its queens and marks, and the puzzle that it belongs to. This is exactly what Undo restores.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use nqueens::board::{Board, Clash};
use nqueens::puzzle::Puzzle;
use nqueens::{Position, Size, Square};

use super::history::Step;
use crate::picture::{Attacks, Color, RegionMap};

static NEXT_STAMP: AtomicU64 = AtomicU64::new(0);

/// What a player has added to a puzzle's clues.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// Oldest first.
    pub queens: Vec<Square>,
    pub marks: BTreeSet<Square>,
}

#[derive(Clone, Debug)]
pub struct Game {
    board: Board,
    /// The queens that are not given, oldest first.
    moves: Vec<Square>,
    marks: BTreeSet<Square>,
    round: Option<Round>,
    /// Cached, so that no frame has to compute the attacks.
    attacks: Attacks,
    region_map: Option<Arc<RegionMap>>,
    /// Whether the queens came from Solve or a text, and not from the player. Stays set until no queen is left.
    is_adopted: bool,
    stamp: u64,
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board
            && self.moves == other.moves
            && self.marks == other.marks
            && self.is_adopted == other.is_adopted
            && self.round == other.round
            && self.region_map == other.region_map
    }
}

impl Game {
    pub fn empty(size: Size) -> Self {
        Self::from_board(Position::empty(size))
    }

    /// A game on a board that the player has not built, so its queens count as adopted.
    pub fn from_board(board: impl Into<Board>) -> Self {
        let board = board.into();
        let moves = board.queens().to_vec();
        let region_map = RegionMap::from_rules(board.rules()).map(Arc::new);
        Self::assemble(board, moves, BTreeSet::new(), None, region_map).into_adopted()
    }

    /// The same game, with its queens marked as not the player's own work.
    pub fn into_adopted(self) -> Self {
        Self { is_adopted: !self.moves.is_empty(), ..self }
    }

    /// The start of a round, with only the puzzle's clues on the board.
    pub fn from_round(round: Round) -> Self {
        let clues = round.puzzle.clues().clone();
        let map = RegionMap::from_rules(clues.rules()).map(|map| map.with_colors(&round.colors));
        Self::assemble(clues, Vec::new(), BTreeSet::new(), Some(round), map.map(Arc::new))
    }

    /// A game without moves that is colored like `map`, whether or not the colors form valid regions.
    pub fn from_region_map(board: Board, map: RegionMap) -> Self {
        Self::assemble(board, Vec::new(), BTreeSet::new(), None, Some(Arc::new(map)))
    }

    fn assemble(
        board: Board,
        moves: Vec<Square>,
        marks: BTreeSet<Square>,
        round: Option<Round>,
        region_map: Option<Arc<RegionMap>>,
    ) -> Self {
        let attacks = Attacks::new(&board);
        let stamp = NEXT_STAMP.fetch_add(1, Ordering::Relaxed);
        Self { board, moves, marks, round, attacks, region_map, is_adopted: false, stamp }
    }

    /// This game's size and given queens with other contents, or `None` if those do not fit.
    pub fn with_contents(&self, moves: Vec<Square>, blocked: Vec<Square>, marks: BTreeSet<Square>) -> Option<Self> {
        let givens = self.givens();
        let position = Position::new(self.size(), givens.iter().chain(&moves).copied(), blocked).ok()?;
        let are_queens_distinct = position.queens().len() == givens.len() + moves.len();
        let are_marks_on_board = marks.iter().all(|&mark| self.size().contains(mark));
        if !are_queens_distinct || !are_marks_on_board || marks.iter().any(|&mark| position.has_queen(mark)) {
            return None;
        }
        let board = self.board.with_position(position)?;
        let game = Self::assemble(board, moves, marks, self.round.clone(), self.region_map.clone());
        Some(if self.is_adopted { game.into_adopted() } else { game })
    }

    /// The same game with other queens and marks, or `None` if those do not fit.
    pub fn with_notes(&self, notes: &Notes) -> Option<Self> {
        self.with_contents(notes.queens.clone(), self.position().blocked().to_vec(), notes.marks.clone())
    }

    /// The same game of a puzzle in other colors, or `None` if it has them already.
    pub fn with_colors(&self, colors: &Arc<[Color]>) -> Option<Self> {
        let round = self.round.clone().filter(|round| round.colors != *colors)?;
        Self::from_round(Round { colors: Arc::clone(colors), ..round }).with_notes(&self.notes())
    }

    pub fn notes(&self) -> Notes {
        Notes { queens: self.moves.clone(), marks: self.marks.clone() }
    }

    /// The empty board; in a puzzle, its clues.
    pub fn cleared(&self) -> Self {
        self.round.clone().map_or_else(|| Self::from_board(self.board.cleared()), Self::from_round)
    }

    /// A number that only this game and its clones have, for telling cheaply whether a game has changed.
    pub fn stamp(&self) -> u64 {
        self.stamp
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn position(&self) -> &Position {
        self.board.position()
    }

    pub fn size(&self) -> Size {
        self.position().size()
    }

    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    pub fn marks(&self) -> &BTreeSet<Square> {
        &self.marks
    }

    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    /// Whether the game belongs to the puzzle that has this code.
    pub fn has_code(&self, code: &str) -> bool {
        self.round().is_some_and(|round| *round.code == *code)
    }

    /// Whether both games belong to the same puzzle, in any round, or both to none.
    pub fn is_same_puzzle(&self, other: &Self) -> bool {
        self.round().map(|round| &round.code) == other.round().map(|round| &round.code)
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.round().map(|round| round.puzzle.as_ref())
    }

    pub fn region_map(&self) -> Option<&RegionMap> {
        self.region_map.as_deref()
    }

    pub fn attacks(&self) -> &Attacks {
        &self.attacks
    }

    /// A conflict of the newest queen, or else any other conflict.
    pub fn newest_conflict(&self) -> Option<Clash> {
        let conflicts = self.attacks.first_clashes();
        let newest = self.moves.last()?;
        conflicts.iter().find(|conflict| [conflict.a, conflict.b].contains(newest)).or(conflicts.first()).copied()
    }

    pub fn is_adopted(&self) -> bool {
        self.is_adopted
    }

    pub fn givens(&self) -> &[Square] {
        self.puzzle().map_or(&[], |puzzle| puzzle.clues().position().queens())
    }

    pub fn is_given(&self, square: Square) -> bool {
        self.puzzle().is_some_and(|puzzle| puzzle.clues().position().has_queen(square))
    }

    /// Whether the queens, with no conflict, are too few and leave no square for another.
    pub fn is_stuck(&self) -> bool {
        let is_taken = |square| self.attacks.is_attacked(square) || self.position().is_blocked(square);
        let is_under_way = !self.moves.is_empty() && !self.is_solved() && self.attacks.pair_count() == 0;
        is_under_way && self.size() <= Size::MAX_DRAWN && self.size().squares().all(is_taken)
    }

    pub fn is_solved(&self) -> bool {
        self.attacks.pair_count() == 0 && self.position().queens().len() == self.size().as_usize()
    }

    /// Whether clearing the board would change nothing.
    pub fn is_clear(&self) -> bool {
        self.moves.is_empty() && self.marks.is_empty() && (self.round.is_some() || self.position().is_empty())
    }

    /// Whether the solver's results for `other` hold for this game too. Marks make no difference to them.
    pub fn has_same_board(&self, other: &Self) -> bool {
        self.board == other.board
    }
}

impl Step for Game {
    fn weight(&self) -> usize {
        20 + 2 * self.moves.len()
            + self.position().blocked().len()
            + self.marks.len()
            + 3 * self.attacks.first_clashes().len()
            + 4 * self.size().as_usize()
    }

    fn is_blank(&self) -> bool {
        self.is_clear()
    }
}

/// A puzzle, and which play-through of it this is. Its time and hints are in an `Attempt`.
#[derive(Clone, Debug)]
pub struct Round {
    pub puzzle: Arc<Puzzle>,
    pub code: Arc<str>,
    /// How often the puzzle has been started again after it was solved. Each round has its own clock.
    pub number: u32,
    /// The regions' colors in the order of their letters. Empty unless the puzzle has colors of its own.
    pub colors: Arc<[Color]>,
}

impl Round {
    pub fn first(puzzle: Puzzle) -> Self {
        Self { code: puzzle.code().into(), puzzle: Arc::new(puzzle), number: 0, colors: Arc::default() }
    }
}

impl PartialEq for Round {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code && self.number == other.number
    }
}
