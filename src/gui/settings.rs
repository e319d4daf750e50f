//! The user's settings. Undo leaves them alone.
//!
//! The serde names here are part of the saved state's format, and do not change when a field or a label does.

use nqueens::Format;
use nqueens::puzzle::Level;
use nqueens::solver::Axis;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use crate::gui::learn::{CodeLanguage, Speed};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub theme: Theme,
    /// A language's tag, or `None` to follow the system.
    pub language: Option<String>,
    pub text_scale: TextScale,
    /// Whether queens settle, drop and slide.
    #[serde(rename = "animations")]
    pub is_animated: bool,
    #[serde(flatten)]
    pub window: WindowShape,
    /// The text format in which a board was last copied or saved.
    #[serde(serialize_with = "serialize_format", deserialize_with = "deserialize_format")]
    pub format: Format,

    #[serde(rename = "conflicts")]
    pub shows_conflicts: bool,
    #[serde(rename = "attacked")]
    pub shows_attacked: bool,
    /// Whether Play counts the solutions through each square.
    #[serde(rename = "completions")]
    pub shows_completions: bool,
    #[serde(rename = "check_every_move")]
    pub checks_every_move: bool,

    /// Whether the squares that a puzzle's queens rule out get a faint cross.
    #[serde(rename = "ruled_out")]
    pub shows_ruled_out: bool,
    #[serde(rename = "letters")]
    pub shows_letters: bool,
    #[serde(rename = "clock")]
    pub shows_clock: bool,
    /// Whether a click on a region board places a queen without a mark first.
    #[serde(rename = "one_click")]
    pub places_in_one_click: bool,
    /// The level of the last new puzzle, with which the dialog for the next one opens.
    #[serde(rename = "level")]
    pub puzzle_level: Option<LevelName>,

    /// Whether Learn's backtracking goes by rows or by columns.
    #[serde(with = "AxisName")]
    pub learn_by: Axis,
    pub learn_speed: Speed,
    pub learn_code: CodeLanguage,
    /// In percent: the board's share of the width, and of the height, beside Learn's panel.
    pub learn_dividers: [u8; 2],
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            language: None,
            text_scale: TextScale::DEFAULT,
            is_animated: true,
            window: WindowShape { size: [1120, 760], is_maximized: false },
            format: Format::Grid,
            shows_conflicts: true,
            shows_attacked: false,
            shows_completions: false,
            checks_every_move: false,
            shows_ruled_out: true,
            shows_letters: false,
            shows_clock: true,
            places_in_one_click: false,
            puzzle_level: None,
            learn_by: Axis::Row,
            learn_speed: Speed::default(),
            learn_code: CodeLanguage::Pseudocode,
            learn_dividers: [54, 58],
        }
    }
}

impl Settings {
    /// Reads each stored setting on its own, so that one that is missing or invalid takes its default.
    pub fn from_json(stored: &Value) -> Self {
        let mut settings = Self::default();
        for (name, value) in stored.as_object().into_iter().flatten() {
            let mut candidate = serde_json::to_value(&settings).expect("every key is a string");
            candidate[name] = value.clone();
            settings = serde_json::from_value(candidate).unwrap_or(settings);
        }
        settings
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// How large everything is drawn, in steps of a tenth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u64")]
pub struct TextScale(u32);

impl TextScale {
    pub const DEFAULT: Self = Self(100);

    /// Rounds `percent` down to a step, within the range in which the window can be read and used.
    pub fn from_percent(percent: u64) -> Self {
        Self(percent.clamp(70, 300) as u32 / 10 * 10)
    }

    pub fn percent(self) -> u32 {
        self.0
    }

    pub fn larger(self) -> Self {
        Self::from_percent((self.0 + 10).into())
    }

    pub fn smaller(self) -> Self {
        Self::from_percent((self.0 - 10).into())
    }
}

impl From<u64> for TextScale {
    fn from(percent: u64) -> Self {
        Self::from_percent(percent)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowShape {
    /// The window's size when it was last not maximized, in the desktop's points.
    #[serde(rename = "window_size")]
    pub size: [u16; 2],
    #[serde(rename = "maximised")]
    pub is_maximized: bool,
}

/// A puzzle's level, which is stored by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelName(#[serde(with = "LevelNames")] pub Level);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Level", rename_all = "lowercase")]
enum LevelNames {
    Easy,
    Medium,
    Hard,
    Expert,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Axis", rename_all = "lowercase")]
enum AxisName {
    Row,
    Column,
}

fn serialize_format<S: Serializer>(format: &Format, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(format)
}

fn deserialize_format<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Format, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
}
