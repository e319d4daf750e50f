//! The window's tabs, and the screens that they can show.

use crate::gui::homework::BoardList;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tab {
    Play,
    Puzzles,
    Learn,
}

/// Which board is visible. Painting, Copy, Save, Export, the panel and the keys all depend on this alone.
pub enum Screen {
    Play,
    /// Pasted boards, in place of Play's own.
    List(Box<BoardList>),
    /// The table of a class's files, which has no board.
    Class,
    Puzzles,
    /// A draft, in place of the puzzle.
    Editor,
    Learn,
}

impl Tab {
    pub const ALL: [Self; 3] = [Self::Play, Self::Puzzles, Self::Learn];
}

impl Screen {
    pub fn tab(&self) -> Tab {
        match self {
            Self::Play | Self::List(_) | Self::Class => Tab::Play,
            Self::Puzzles | Self::Editor => Tab::Puzzles,
            Self::Learn => Tab::Learn,
        }
    }
}
