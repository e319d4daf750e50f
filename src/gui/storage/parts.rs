//! The parts of the saved state. The `Stored…` types define the format, so they do not change with the application's own
//! types.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
use nqueens::puzzle::{Puzzle, PuzzleKind, PuzzleSpec};
use nqueens::{Size, Square};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::gui::editor::Draft;
use crate::gui::game::{EditTime, Game, History, Notes, Round, Step};
use crate::gui::puzzles::{Attempt, PlayedPuzzle};
use crate::gui::settings::LevelName;
use crate::picture::Color;

/// Far more rounds than anyone plays, and far from overflowing.
const MAX_ROUND: u32 = 65_535;

/// The puzzles that have been met so far while restoring boards.
#[derive(Default)]
pub struct PuzzleCache {
    /// The first round of each puzzle by its code, which spares decoding the puzzle for every step of a game.
    puzzles: BTreeMap<String, Round>,
    /// The colors of the puzzles that have their own, by the puzzle's code.
    pub colors: BTreeMap<Arc<str>, Arc<[Color]>>,
}

impl PuzzleCache {
    pub fn round(&mut self, code: &str, number: u32) -> Option<Round> {
        if !self.puzzles.contains_key(code) {
            self.puzzles.insert(code.to_owned(), Round::first(Puzzle::from_code(code)?));
        }
        let colors = self.colors.get(code).cloned().unwrap_or_default();
        Some(Round { number: number.min(MAX_ROUND), colors, ..self.puzzles[code].clone() })
    }
}

fn to_pairs<'a>(squares: impl IntoIterator<Item = &'a Square>) -> Vec<[u32; 2]> {
    squares.into_iter().map(|square| [square.row, square.column]).collect()
}

fn to_squares<T: FromIterator<Square>>(pairs: Vec<[u32; 2]>) -> T {
    pairs.into_iter().map(|[row, column]| Square::new(row, column)).collect()
}

/// Parses colors that are written as `#rrggbb`.
fn parse_colors(names: &[String]) -> Option<Vec<Color>> {
    names.iter().map(|name| u32::from_str_radix(name.strip_prefix('#')?, 16).ok().map(Color)).collect()
}

/// A board or a draft, as it is stored.
pub trait StoredStep: Serialize + DeserializeOwned {
    type Step: Step;
    fn new(step: &Self::Step) -> Self;
    /// `None` if the stored values make no valid step.
    fn restore(self, cache: &mut PuzzleCache) -> Option<Self::Step>;
}

#[derive(Serialize, Deserialize)]
pub struct StoredBoard {
    size: u32,
    /// The player's queens, oldest first.
    queens: Vec<[u32; 2]>,
    blocked: Vec<[u32; 2]>,
    marks: Vec<[u32; 2]>,
    /// The puzzle's code, which holds the clues.
    puzzle: Option<String>,
    round: u32,
    /// Whether the board came from Solve or a text, and so cannot add to the collection.
    #[serde(default, rename = "helped")]
    is_adopted: bool,
}

impl StoredStep for StoredBoard {
    type Step = Game;

    fn new(game: &Game) -> Self {
        Self {
            size: game.size().get(),
            queens: to_pairs(game.moves()),
            blocked: to_pairs(game.position().blocked()),
            marks: to_pairs(game.marks()),
            puzzle: game.round().map(|round| round.code.to_string()),
            round: game.round().map_or(0, |round| round.number),
            is_adopted: game.is_adopted(),
        }
    }

    fn restore(self, cache: &mut PuzzleCache) -> Option<Game> {
        let notes = Notes { queens: to_squares(self.queens), marks: to_squares(self.marks) };
        if let Some(code) = self.puzzle {
            return Game::from_round(cache.round(&code, self.round)?).with_notes(&notes);
        }
        let size = Size::new(self.size).ok().filter(|&size| size <= Size::MAX_DRAWN)?;
        let game = Game::empty(size).with_contents(notes.queens, to_squares(self.blocked), notes.marks)?;
        Some(if self.is_adopted { game.into_adopted() } else { game })
    }
}

/// A board with its Undo and Redo steps, each nearest first.
#[derive(Serialize, Deserialize)]
pub struct StoredHistory<S> {
    pub board: Option<S>,
    pub undo: Vec<S>,
    pub redo: Vec<S>,
    #[serde(default, skip_serializing_if = "StoredEdits::is_empty")]
    pub edits: StoredEdits,
}

/// What merging needs to know about a history.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct StoredEdits {
    pub time: EditTime,
    /// The indices of the boards that came from other windows, among all steps from the farthest to the present one.
    pub merged: Vec<usize>,
}

impl StoredEdits {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl<S: StoredStep> StoredHistory<S> {
    pub fn new(history: &History<S::Step>) -> Self {
        let stored = |step: &Arc<S::Step>| S::new(step);
        let merged = history.merged.iter().filter_map(|merged| history.steps().position(|step| step == merged));
        Self {
            board: Some(stored(history.present())),
            undo: history.past().map(stored).collect(),
            redo: history.future().map(stored).collect(),
            edits: StoredEdits { time: history.edited, merged: merged.collect() },
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredAttempt {
    milliseconds: u64,
    hints: u32,
    aided: bool,
    #[serde(default)]
    revealed: bool,
    solved: bool,
}

impl StoredAttempt {
    fn new(attempt: &Attempt) -> Self {
        Self {
            milliseconds: attempt.time.as_millis() as u64,
            hints: attempt.hints,
            aided: attempt.is_aided,
            revealed: attempt.is_revealed,
            solved: attempt.is_solved,
        }
    }

    pub fn restore(self) -> Attempt {
        Attempt {
            time: Duration::from_millis(self.milliseconds),
            hints: self.hints,
            is_aided: self.aided,
            is_revealed: self.revealed,
            is_solved: self.solved,
        }
    }
}

#[derive(Serialize, Deserialize)]
struct StoredNotes {
    queens: Vec<[u32; 2]>,
    marks: Vec<[u32; 2]>,
}

impl StoredNotes {
    fn new(notes: &Notes) -> Self {
        Self { queens: to_pairs(&notes.queens), marks: to_pairs(&notes.marks) }
    }

    fn restore(self) -> Notes {
        Notes { queens: to_squares(self.queens), marks: to_squares(self.marks) }
    }
}

/// A puzzle's kind, which is stored by its name.
#[derive(Serialize, Deserialize)]
struct KindName(#[serde(with = "KindNames")] PuzzleKind);

#[derive(Serialize, Deserialize)]
#[serde(remote = "PuzzleKind", rename_all = "lowercase")]
enum KindNames {
    Regions,
    Classic,
}

#[derive(Serialize, Deserialize)]
pub struct StoredPlayed {
    puzzle: String,
    kind: KindName,
    size: u32,
    level: Option<LevelName>,
    day: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    begun: Option<String>,
    /// The attempts by the number of their round.
    attempts: BTreeMap<u32, StoredAttempt>,
    left: StoredNotes,
    #[serde(default, skip_serializing_if = "EditTime::is_unknown")]
    edited: EditTime,
    bookmark: Option<StoredNotes>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    colors: Vec<String>,
}

impl StoredPlayed {
    pub fn new(played: &PlayedPuzzle) -> Self {
        Self {
            puzzle: played.code.to_string(),
            kind: KindName(played.kind),
            size: played.size.get(),
            level: played.level.map(LevelName),
            day: played.day.map(|day| day.to_string()),
            begun: played.begun_on.map(|day| day.to_string()),
            attempts: played.attempts.iter().map(|(&round, attempt)| (round, StoredAttempt::new(attempt))).collect(),
            left: StoredNotes::new(&played.notes),
            edited: played.edited,
            bookmark: played.bookmark.as_ref().map(StoredNotes::new),
            colors: played.colors.iter().map(Color::to_string).collect(),
        }
    }

    pub fn restore(self) -> Option<PlayedPuzzle> {
        Some(PlayedPuzzle {
            code: self.puzzle.into(),
            kind: self.kind.0,
            size: Size::new(self.size).ok()?,
            level: self.level.map(|level| level.0),
            day: self.day.and_then(|day| day.parse().ok()),
            begun_on: self.begun.and_then(|day| day.parse().ok()),
            attempts: self.attempts.into_iter().map(|(round, attempt)| (round, attempt.restore())).collect(),
            notes: self.left.restore(),
            edited: self.edited,
            bookmark: self.bookmark.map(StoredNotes::restore),
            colors: parse_colors(&self.colors).unwrap_or_default().into(),
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredDraft {
    size: u32,
    /// Row by row, the index of each square's color.
    paint: Vec<Option<u32>>,
    colors: Vec<String>,
    notes: StoredNotes,
    doubtful: Vec<[u32; 2]>,
}

impl StoredStep for StoredDraft {
    type Step = Draft;

    fn new(draft: &Draft) -> Self {
        Self {
            size: draft.size().get(),
            paint: draft.paint().to_vec(),
            colors: draft.colors().iter().map(Color::to_string).collect(),
            notes: StoredNotes::new(&draft.notes),
            doubtful: to_pairs(&draft.doubtful),
        }
    }

    fn restore(self, _: &mut PuzzleCache) -> Option<Draft> {
        let mut draft = Draft::new(self.size, self.paint, parse_colors(&self.colors)?)?;
        draft.notes = self.notes.restore();
        draft.doubtful = to_squares(self.doubtful);
        draft.doubtful.iter().all(|&square| draft.size().contains(square)).then_some(draft)
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredBestTime {
    /// Version 1 stores no kind, as all its puzzles are classic.
    kind: Option<KindName>,
    size: u32,
    level: LevelName,
    milliseconds: u64,
}

impl StoredBestTime {
    pub fn new((spec, time): (&PuzzleSpec, &Duration)) -> Self {
        Self {
            kind: Some(KindName(spec.kind())),
            size: spec.size().get(),
            level: LevelName(spec.level()),
            milliseconds: time.as_millis() as u64,
        }
    }

    pub fn restore(self) -> Option<(PuzzleSpec, Duration)> {
        let kind = self.kind.map_or(PuzzleKind::Classic, |kind| kind.0);
        let spec = PuzzleSpec::new(kind, Size::new(self.size).ok()?, self.level.0).ok()?;
        Some((spec, Duration::from_millis(self.milliseconds)))
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredStreak {
    last_day: String,
    days: u32,
}

impl StoredStreak {
    pub fn new((last_day, &days): (&NaiveDate, &u32)) -> Self {
        Self { last_day: last_day.to_string(), days }
    }

    pub fn restore(self) -> Option<(NaiveDate, u32)> {
        Some((self.last_day.parse().ok()?, self.days))
    }
}
