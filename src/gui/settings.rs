//! What the player has chosen. Undo leaves it alone.

use nqueens::Format;
use nqueens::solver::By;

use crate::gui::learn::{CodeLanguage, Speed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// How large everything is drawn, in steps of a tenth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextScale {
    percent: u32,
}

impl TextScale {
    pub const USUAL: Self = Self { percent: 100 };

    /// The largest step up to `percent`, within what can be read and used.
    pub fn of_percent(percent: u64) -> Self {
        Self { percent: percent.clamp(70, 300) as u32 / 10 * 10 }
    }

    pub fn percent(self) -> u32 {
        self.percent
    }

    pub fn larger(self) -> Self {
        Self::of_percent((self.percent + 10).into())
    }

    pub fn smaller(self) -> Self {
        Self::of_percent((self.percent - 10).into())
    }
}

/// The size is that of the window when it was last not maximised, in the desktop's points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowShape {
    pub size: [u16; 2],
    pub is_maximised: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub theme: Theme,
    /// A language's tag, or `None` to follow the system.
    pub language: Option<String>,
    pub text_scale: TextScale,
    pub window: WindowShape,
    pub shows_conflicts: bool,
    pub shows_attacked: bool,
    /// In a puzzle, whether the squares that a queen rules out get a faint cross, or on a classic board a shade.
    pub shows_ruled_out: bool,
    pub shows_letters: bool,
    pub shows_clock: bool,
    /// On a region board, whether a click places a queen without a mark first.
    pub places_in_one_click: bool,
    /// The format that Copy and Save used last.
    pub format: Format,
    pub learn_by: By,
    pub learn_speed: Speed,
    pub learn_code: CodeLanguage,
    /// In percent: the board's share of the width, and the step's share of the height beside it.
    pub learn_dividers: [u8; 2],
}

/// A new value for one of the settings.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Theme(Theme),
    Language(Option<String>),
    TextScale(TextScale),
    Window(WindowShape),
    ShowsConflicts(bool),
    ShowsAttacked(bool),
    ShowsRuledOut(bool),
    ShowsLetters(bool),
    ShowsClock(bool),
    PlacesInOneClick(bool),
    LearnBy(By),
    LearnSpeed(Speed),
    LearnCode(CodeLanguage),
    LearnDividers([u8; 2]),
}

impl Settings {
    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(theme) => self.theme = theme,
            Setting::Language(tag) => self.language = tag,
            Setting::TextScale(scale) => self.text_scale = scale,
            Setting::Window(shape) => self.window = shape,
            Setting::ShowsConflicts(is_on) => self.shows_conflicts = is_on,
            Setting::ShowsAttacked(is_on) => self.shows_attacked = is_on,
            Setting::ShowsRuledOut(is_on) => self.shows_ruled_out = is_on,
            Setting::ShowsLetters(is_on) => self.shows_letters = is_on,
            Setting::ShowsClock(is_on) => self.shows_clock = is_on,
            Setting::PlacesInOneClick(is_on) => self.places_in_one_click = is_on,
            Setting::LearnBy(by) => self.learn_by = by,
            Setting::LearnSpeed(speed) => self.learn_speed = speed,
            Setting::LearnCode(language) => self.learn_code = language,
            Setting::LearnDividers(shares) => self.learn_dividers = shares,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            language: None,
            text_scale: TextScale::USUAL,
            window: WindowShape { size: [1120, 760], is_maximised: false },
            shows_conflicts: true,
            shows_attacked: false,
            shows_ruled_out: true,
            shows_letters: false,
            shows_clock: true,
            places_in_one_click: false,
            format: Format::Grid,
            learn_by: By::Row,
            learn_speed: Speed::default(),
            learn_code: CodeLanguage::Pseudocode,
            learn_dividers: [44, 51],
        }
    }
}
