use nqueens::Format;
use nqueens::puzzle::Level;
use nqueens::solver::By;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// What the player has chosen. Undo leaves it alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub theme: Theme,
    pub shows_conflicts: bool,
    pub shows_attacked: bool,
    pub shows_completions: bool,
    pub checks_every_move: bool,
    /// The format that Copy and Save used last.
    pub format: Format,
    pub level: Level,
    pub learn_by: By,
    /// In steps a second.
    pub learn_speed: u32,
}

impl Settings {
    /// The speeds go 1, 2, 5, 10, 20 and so on, up to ten million steps a second at this notch.
    pub const TOP_NOTCH: u32 = 21;

    fn speed(notch: u32) -> u32 {
        [1, 2, 5][notch as usize % 3] * 10_u32.pow(notch / 3)
    }

    pub fn notch(&self) -> u32 {
        (0..Self::TOP_NOTCH).find(|&notch| Self::speed(notch) >= self.learn_speed).unwrap_or(Self::TOP_NOTCH)
    }

    pub fn at_notch(self, notch: u32) -> Self {
        Self { learn_speed: Self::speed(notch.min(Self::TOP_NOTCH)), ..self }
    }

    /// Whether an aid is on that would give a puzzle away.
    pub fn spoil_puzzles(&self) -> bool {
        self.shows_completions || self.checks_every_move
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            shows_conflicts: true,
            shows_attacked: false,
            shows_completions: false,
            checks_every_move: false,
            format: Format::Grid,
            level: Level::Easy,
            learn_by: By::Row,
            learn_speed: 2,
        }
    }
}
