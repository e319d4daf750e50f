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
    pub learn_speed: f64,
}

impl Settings {
    pub const LEARN_SPEEDS: std::ops::RangeInclusive<f64> = 1.0..=10_000_000.0;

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
            learn_speed: 2.0,
        }
    }
}
