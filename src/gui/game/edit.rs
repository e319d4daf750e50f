//! What a player can do on a board: the actions, the edits to a game, and the tools that make them.

use std::collections::BTreeSet;

use nqueens::Square;

use super::state::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardAction {
    Edit(Edit),
    Undo,
    Redo,
    SelectTool(Tool),
    Check,
    Hint,
    /// Makes the move that the hint points at.
    FollowHint,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Places a queen, or removes the one that is there.
    Toggle(Square),
    Move {
        from: Square,
        to: Square,
    },
    Remove(Vec<Square>),
    Mark(Vec<Square>),
    Unmark(Vec<Square>),
    Block(Vec<Square>),
    Unblock(Vec<Square>),
    /// Gives squares of a draft the selected color.
    Paint(Vec<Square>),
    /// Gives the selected color to a connected area of a draft.
    Fill(Square),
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

impl Refusal {
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Blocked(square) | Self::Given(square) | Self::Occupied(square) => Some(square),
            Self::BlocksAreClues => None,
        }
    }
}

/// What a click places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Queen,
    /// A mark, then a queen, and then nothing.
    Cycle,
    Mark,
    Block,
    Paint,
    /// Paints all squares that are connected to one and have its color.
    Fill,
}

impl Tool {
    pub fn click(self, square: Square, game: &Game) -> Edit {
        let is_empty = !game.marks().contains(&square) && !game.position().has_queen(square);
        match self {
            Self::Cycle if is_empty => Edit::Mark(vec![square]),
            Self::Queen | Self::Cycle => Edit::Toggle(square),
            Self::Mark | Self::Block | Self::Paint | Self::Fill => {
                self.stroke(vec![square], self.erases_from(square, game))
            }
        }
    }

    /// Whether a stroke that starts on `square` takes marks or blocks away.
    pub fn erases_from(self, square: Square, game: &Game) -> bool {
        match self {
            Self::Queen | Self::Cycle | Self::Mark => game.marks().contains(&square),
            Self::Block => game.position().is_blocked(square),
            Self::Paint | Self::Fill => false,
        }
    }

    /// The edit for a drag over `squares`. A drag from an empty square paints marks, also with the queen tool.
    pub fn stroke(self, squares: Vec<Square>, erases: bool) -> Edit {
        match self {
            Self::Queen | Self::Cycle | Self::Mark if erases => Edit::Unmark(squares),
            Self::Queen | Self::Cycle | Self::Mark => Edit::Mark(squares),
            Self::Block if erases => Edit::Unblock(squares),
            Self::Block => Edit::Block(squares),
            Self::Fill if squares.len() == 1 => Edit::Fill(squares[0]),
            Self::Paint | Self::Fill => Edit::Paint(squares),
        }
    }
}

impl Edit {
    /// The game after this edit. Squares that are off the board are ignored.
    pub fn applied_to(self, game: &Game) -> Result<Game, Refusal> {
        let position = game.position();
        let mut contents = Contents::new(game);
        match self {
            Self::Toggle(square) if position.has_queen(square) => contents.remove_queens(vec![square])?,
            Self::Toggle(square) => contents.place(square)?,
            Self::Move { from, to } if from == to || !position.has_queen(from) => {}
            Self::Move { from, to } => {
                contents.remove_queens(vec![from])?;
                contents.place(to)?;
            }
            Self::Remove(squares) => contents.remove_queens(squares)?,
            Self::Mark(squares) => contents.mark(squares),
            Self::Unmark(squares) => contents.unmark(&squares),
            Self::Block(_) | Self::Unblock(_) if game.puzzle().is_some() => return Err(Refusal::BlocksAreClues),
            Self::Block(squares) => contents.block(squares),
            Self::Unblock(squares) => remove_all(&mut contents.blocked, squares),
            Self::Paint(_) | Self::Fill(_) => {}
            Self::Clear => return Ok(game.cleared()),
        }
        let Contents { moves, blocked, marks, .. } = contents;
        Ok(game.with_contents(moves, blocked, marks).expect("each step has checked its squares"))
    }
}

/// The contents of a game, while they are changed.
struct Contents<'a> {
    game: &'a Game,
    moves: Vec<Square>,
    blocked: Vec<Square>,
    marks: BTreeSet<Square>,
}

impl<'a> Contents<'a> {
    fn new(game: &'a Game) -> Self {
        let blocked = game.position().blocked().to_vec();
        Self { game, moves: game.moves().to_vec(), blocked, marks: game.marks().clone() }
    }

    fn remove_queens(&mut self, squares: Vec<Square>) -> Result<(), Refusal> {
        if let Some(&given) = squares.iter().find(|&&square| self.game.is_given(square)) {
            return Err(Refusal::Given(given));
        }
        remove_all(&mut self.moves, squares);
        Ok(())
    }

    fn place(&mut self, square: Square) -> Result<(), Refusal> {
        if self.game.position().has_queen(square) {
            return Err(Refusal::Occupied(square));
        }
        if self.game.position().is_blocked(square) {
            return Err(Refusal::Blocked(square));
        }
        if self.is_free(square) {
            self.moves.push(square);
            self.marks.remove(&square);
        }
        Ok(())
    }

    fn mark(&mut self, mut squares: Vec<Square>) {
        squares.retain(|&square| self.is_free(square));
        self.marks.extend(squares);
    }

    fn unmark(&mut self, squares: &[Square]) {
        for square in squares {
            self.marks.remove(square);
        }
    }

    fn block(&mut self, mut squares: Vec<Square>) {
        squares.retain(|&square| self.is_free(square));
        self.unmark(&squares);
        self.blocked.extend(squares);
    }

    /// Whether `square` is on the board, has no queen and is not blocked.
    fn is_free(&self, square: Square) -> bool {
        let position = self.game.position();
        position.size().contains(square) && !position.has_queen(square) && !position.is_blocked(square)
    }
}

fn remove_all(squares: &mut Vec<Square>, unwanted: Vec<Square>) {
    let unwanted: BTreeSet<Square> = unwanted.into_iter().collect();
    squares.retain(|square| !unwanted.contains(square));
}

/// The move that a hint recommends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AdvisedMove {
    Place(Square),
    Remove(Vec<Square>),
    Mark(Vec<Square>),
    Unmark(Square),
}

impl AdvisedMove {
    pub fn into_edit(self) -> Edit {
        match self {
            Self::Place(square) => Edit::Toggle(square),
            Self::Remove(queens) => Edit::Remove(queens),
            Self::Mark(squares) => Edit::Mark(squares),
            Self::Unmark(square) => Edit::Unmark(vec![square]),
        }
    }
}
