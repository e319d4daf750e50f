//! The settings as JSON. Each is read on its own, and one that is missing or unknown takes its default.
//!
//! The names here are the format. They are not labels, and do not change when a label or a flag does.

use nqueens::Format;
use nqueens::puzzle::{Kind, Level};
use nqueens::solver::By;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::gui::learn::{CodeLanguage, Speed};
use crate::gui::play::Aids;
use crate::gui::puzzles::PuzzleChoices;
use crate::gui::settings::{Settings, TextScale, Theme, WindowShape};

/// The stored name of each value.
pub struct Names<T: 'static>(&'static [(&'static str, T)]);

pub const LEVELS: Names<Level> =
    Names(&[("easy", Level::Easy), ("medium", Level::Medium), ("hard", Level::Hard), ("expert", Level::Expert)]);
pub const KINDS: Names<Kind> = Names(&[("regions", Kind::Regions), ("classic", Kind::Classic)]);
const THEMES: Names<Theme> = Names(&[("system", Theme::System), ("light", Theme::Light), ("dark", Theme::Dark)]);
const FORMS: Names<By> = Names(&[("row", By::Row), ("column", By::Column)]);
const CODES: Names<CodeLanguage> =
    Names(&[("pseudocode", CodeLanguage::Pseudocode), ("python", CodeLanguage::Python), ("c", CodeLanguage::C)]);
const FORMATS: Names<Format> = Names(&[
    ("grid", Format::Grid),
    ("array", Format::Array),
    ("matrix", Format::Matrix),
    ("pairs", Format::Pairs),
    ("chess", Format::Chess),
    ("fen", Format::Fen),
    ("json", Format::Json),
]);

impl<T: Copy + PartialEq> Names<T> {
    pub fn name(&self, value: T) -> &'static str {
        self.0.iter().find(|(_, named)| *named == value).map_or("", |&(name, _)| name)
    }

    pub fn value(&self, name: &str) -> Option<T> {
        self.0.iter().find(|(known, _)| *known == name).map(|&(_, value)| value)
    }

    fn read(&self, stored: &Value) -> Option<T> {
        self.value(stored.as_str()?)
    }
}

pub fn write(settings: &Settings, aids: Aids, puzzles: PuzzleChoices) -> Value {
    let mut stored = json!({
        "theme": THEMES.name(settings.theme),
        "language": settings.language,
        "text_scale": settings.text_scale.percent(),
        "window_size": settings.window.size,
        "maximised": settings.window.is_maximised,
        "conflicts": settings.shows_conflicts,
        "attacked": settings.shows_attacked,
        "completions": aids.shows_completions,
        "check_every_move": aids.checks_every_move,
        "ruled_out": settings.shows_ruled_out,
        "letters": settings.shows_letters,
        "clock": settings.shows_clock,
        "one_click": settings.places_in_one_click,
        "format": FORMATS.name(settings.format),
        "learn_by": FORMS.name(settings.learn_by),
        "learn_code": CODES.name(settings.learn_code),
        "learn_dividers": settings.learn_dividers,
        "learn_speed": settings.learn_speed.steps_a_second(),
    });
    if let Some(level) = puzzles.next_level {
        stored["level"] = LEVELS.name(level).into();
    }
    if puzzles.aids != Aids::default() {
        let Aids { checks_every_move, shows_completions } = puzzles.aids;
        stored["in_puzzle"] = json!({ "completions": shows_completions, "check_every_move": checks_every_move });
    }
    stored
}

pub fn read_settings(stored: &Value) -> Settings {
    let default = Settings::default();
    Settings {
        theme: THEMES.read(&stored["theme"]).unwrap_or(default.theme),
        language: stored["language"].as_str().map(str::to_owned),
        text_scale: stored["text_scale"].as_u64().map_or(default.text_scale, TextScale::of_percent),
        window: WindowShape {
            size: Deserialize::deserialize(&stored["window_size"]).unwrap_or(default.window.size),
            is_maximised: stored["maximised"] == true,
        },
        shows_conflicts: stored["conflicts"].as_bool().unwrap_or(default.shows_conflicts),
        shows_attacked: stored["attacked"].as_bool().unwrap_or(default.shows_attacked),
        shows_ruled_out: stored["ruled_out"].as_bool().unwrap_or(default.shows_ruled_out),
        shows_letters: stored["letters"].as_bool().unwrap_or(default.shows_letters),
        shows_clock: stored["clock"].as_bool().unwrap_or(default.shows_clock),
        places_in_one_click: stored["one_click"].as_bool().unwrap_or(default.places_in_one_click),
        format: FORMATS.read(&stored["format"]).unwrap_or(default.format),
        learn_by: FORMS.read(&stored["learn_by"]).unwrap_or(default.learn_by),
        learn_code: CODES.read(&stored["learn_code"]).unwrap_or(default.learn_code),
        learn_dividers: Deserialize::deserialize(&stored["learn_dividers"]).unwrap_or(default.learn_dividers),
        learn_speed: stored["learn_speed"].as_u64().map_or(default.learn_speed, Speed::at_least),
    }
}

pub fn read_aids(stored: &Value) -> Aids {
    Aids { checks_every_move: stored["check_every_move"] == true, shows_completions: stored["completions"] == true }
}

pub fn read_puzzle_choices(stored: &Value) -> PuzzleChoices {
    PuzzleChoices { next_level: LEVELS.read(&stored["level"]), aids: read_aids(&stored["in_puzzle"]) }
}
