//! The parts of the saved state. These types are the format: they do not change with the application's own.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
use nqueens::puzzle::{Puzzle, PuzzleKind, PuzzleSpec};
use nqueens::{Size, Square};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::gui::editor::Draft;
use crate::gui::game::{Game, History, Notes, Round};
use crate::gui::puzzles::{Attempt, Played};
use crate::gui::settings::LevelName;
use crate::picture::Color;

/// Far more rounds than anyone plays, and far from overflowing.
const HIGHEST_ROUND: u32 = 65_535;

/// What is learnt from the boards as they are restored.
#[derive(Default)]
pub struct Known {
    /// By their codes, which spares decoding one for every step of a game.
    puzzles: BTreeMap<String, Round>,
    /// Those of the puzzles that have their own.
    pub colors: BTreeMap<Arc<str>, Arc<[Color]>>,
}

impl Known {
    pub fn round(&mut self, code: &str, number: u32) -> Option<Round> {
        if !self.puzzles.contains_key(code) {
            self.puzzles.insert(code.to_owned(), Round::first(Puzzle::from_code(code)?));
        }
        let colors = self.colors.get(code).cloned().unwrap_or_default();
        Some(Round { number: number.min(HIGHEST_ROUND), colors, ..self.puzzles[code].clone() })
    }
}

fn pairs<'a>(squares: impl IntoIterator<Item = &'a Square>) -> Vec<[u32; 2]> {
    squares.into_iter().map(|square| [square.row, square.column]).collect()
}

fn squares<T: FromIterator<Square>>(pairs: Vec<[u32; 2]>) -> T {
    pairs.into_iter().map(|[row, column]| Square::new(row, column)).collect()
}

/// From `#rrggbb`.
fn colors(names: &[String]) -> Option<Vec<Color>> {
    names.iter().map(|name| u32::from_str_radix(name.strip_prefix('#')?, 16).ok().map(Color)).collect()
}

#[derive(Serialize, Deserialize)]
pub struct StoredBoard {
    size: u32,
    /// The player's queens, oldest first.
    queens: Vec<[u32; 2]>,
    blocked: Vec<[u32; 2]>,
    marks: Vec<[u32; 2]>,
    /// The code, which holds the clues.
    puzzle: Option<String>,
    round: u32,
    /// Whether the board came from Solve or a text, and so cannot add to the collection.
    #[serde(default, rename = "helped")]
    is_adopted: bool,
}

impl StoredBoard {
    pub fn of(game: &Game) -> Self {
        Self {
            size: game.size().get(),
            queens: pairs(game.moves()),
            blocked: pairs(game.position().blocked()),
            marks: pairs(game.marks()),
            puzzle: game.round().map(|round| round.code.to_string()),
            round: game.round().map_or(0, |round| round.number),
            is_adopted: game.is_adopted(),
        }
    }

    pub fn restore(self, known: &mut Known) -> Option<Game> {
        let notes = Notes { queens: squares(self.queens), marks: squares(self.marks) };
        if let Some(code) = self.puzzle {
            return Game::of_round(known.round(&code, self.round)?).with_notes(&notes);
        }
        let size = Size::new(self.size).ok().filter(|&size| size <= Size::MAX_DRAWN)?;
        let game = Game::empty(size).with(notes.queens, squares(self.blocked), notes.marks)?;
        Some(if self.is_adopted { game.into_adopted() } else { game })
    }
}

/// The steps are nearest first.
#[derive(Serialize, Deserialize)]
pub struct StoredHistory {
    pub board: Option<StoredBoard>,
    pub undo: Vec<StoredBoard>,
    pub redo: Vec<StoredBoard>,
}

impl StoredHistory {
    pub fn of(history: &History<Game>) -> Self {
        let stored = |game: &Arc<Game>| StoredBoard::of(game);
        Self {
            board: Some(stored(history.present())),
            undo: history.past().map(stored).collect(),
            redo: history.future().map(stored).collect(),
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
    fn of(attempt: &Attempt) -> Self {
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
    fn of(notes: &Notes) -> Self {
        Self { queens: pairs(&notes.queens), marks: pairs(&notes.marks) }
    }

    fn restore(self) -> Notes {
        Notes { queens: squares(self.queens), marks: squares(self.marks) }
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
    /// By the round.
    attempts: BTreeMap<u32, StoredAttempt>,
    left: StoredNotes,
    bookmark: Option<StoredNotes>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    colors: Vec<String>,
}

impl StoredPlayed {
    pub fn of(played: &Played) -> Self {
        Self {
            puzzle: played.code.to_string(),
            kind: KindName(played.kind),
            size: played.size.get(),
            level: played.level.map(LevelName),
            day: played.day.map(|day| day.to_string()),
            begun: played.begun_on.map(|day| day.to_string()),
            attempts: played.attempts.iter().map(|(&round, attempt)| (round, StoredAttempt::of(attempt))).collect(),
            left: StoredNotes::of(&played.notes),
            bookmark: played.bookmark.as_ref().map(StoredNotes::of),
            colors: played.colors.iter().map(Color::to_string).collect(),
        }
    }

    pub fn restore(self) -> Option<Played> {
        Some(Played {
            code: self.puzzle.into(),
            kind: self.kind.0,
            size: Size::new(self.size).ok()?,
            level: self.level.map(|level| level.0),
            day: self.day.and_then(|day| day.parse().ok()),
            begun_on: self.begun.and_then(|day| day.parse().ok()),
            attempts: self.attempts.into_iter().map(|(round, attempt)| (round, attempt.restore())).collect(),
            notes: self.left.restore(),
            bookmark: self.bookmark.map(StoredNotes::restore),
            colors: colors(&self.colors).unwrap_or_default().into(),
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredDraft {
    size: u32,
    /// Row by row, the index of each square's colour.
    paint: Vec<Option<u32>>,
    colors: Vec<String>,
    notes: StoredNotes,
    doubtful: Vec<[u32; 2]>,
}

impl StoredDraft {
    pub fn of(draft: &Draft) -> Self {
        Self {
            size: draft.size().get(),
            paint: draft.paint().to_vec(),
            colors: draft.colors().iter().map(Color::to_string).collect(),
            notes: StoredNotes::of(&draft.notes),
            doubtful: pairs(&draft.doubtful),
        }
    }

    pub fn restore(self) -> Option<Draft> {
        let mut draft = Draft::new(self.size, self.paint, colors(&self.colors)?)?;
        draft.notes = self.notes.restore();
        draft.doubtful = squares(self.doubtful);
        draft.doubtful.iter().all(|&square| draft.size().contains(square)).then_some(draft)
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredBestTime {
    /// Version 1 has none, as all its puzzles are classic.
    kind: Option<KindName>,
    size: u32,
    level: LevelName,
    milliseconds: u64,
}

impl StoredBestTime {
    pub fn of((recipe, time): (&PuzzleSpec, &Duration)) -> Self {
        Self {
            kind: Some(KindName(recipe.kind())),
            size: recipe.size().get(),
            level: LevelName(recipe.level()),
            milliseconds: time.as_millis() as u64,
        }
    }

    pub fn restore(self) -> Option<(PuzzleSpec, Duration)> {
        let kind = self.kind.map_or(PuzzleKind::Classic, |kind| kind.0);
        let recipe = PuzzleSpec::new(kind, Size::new(self.size).ok()?, self.level.0).ok()?;
        Some((recipe, Duration::from_millis(self.milliseconds)))
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredStreak {
    last_day: String,
    days: u32,
}

impl StoredStreak {
    pub fn of((last_day, &days): (&NaiveDate, &u32)) -> Self {
        Self { last_day: last_day.to_string(), days }
    }

    pub fn restore(self) -> Option<(NaiveDate, u32)> {
        Some((self.last_day.parse().ok()?, self.days))
    }
}

#[derive(Default)]
pub struct Reader<'a> {
    parts: BTreeMap<String, &'a RawValue>,
    pub known: Known,
    pub has_lost_some: bool,
}

pub fn parse<'a, T: Deserialize<'a>>(part: &'a RawValue) -> Option<T> {
    serde_json::from_str(part.get()).ok()
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { parts: serde_json::from_str(text).unwrap_or_default(), ..Self::default() }
    }

    /// Passes `value` on, and notes if there is none.
    pub fn expected<T>(&mut self, value: Option<T>) -> Option<T> {
        self.has_lost_some |= value.is_none();
        value
    }

    /// A part that may be missing or unknown.
    pub fn optional<T: Deserialize<'a>>(&self, name: &str) -> Option<T> {
        parse(self.parts.get(name)?)
    }

    pub fn has(&self, name: &str) -> bool {
        self.parts.contains_key(name)
    }

    pub fn part<T: Deserialize<'a>>(&mut self, name: &str) -> Option<T> {
        self.expected(self.optional(name))
    }

    /// The items of a list that `restore` can make sense of.
    pub fn list<S: Deserialize<'a>, T>(
        &mut self,
        name: &str,
        mut restore: impl FnMut(S, &mut Known) -> Option<T>,
    ) -> Vec<T> {
        let items: Vec<&RawValue> = self.part(name).unwrap_or_default();
        let mut restored = Vec::new();
        for item in items {
            let item = parse(item).and_then(|stored| restore(stored, &mut self.known));
            restored.extend(self.expected(item));
        }
        restored
    }

    /// The same for a list that may be missing.
    pub fn optional_list<S: Deserialize<'a>, T>(
        &mut self,
        name: &str,
        restore: impl FnMut(S, &mut Known) -> Option<T>,
    ) -> Vec<T> {
        if self.has(name) { self.list(name, restore) } else { Vec::new() }
    }

    /// From the parts `board`, `undo` and `redo`, with `prefix` before their names.
    pub fn history(&mut self, prefix: &str) -> History<Game> {
        let board = self.part(&format!("{prefix}board"));
        let [undo, redo] = ["undo", "redo"].map(|name| self.list(&format!("{prefix}{name}"), |board, _| Some(board)));
        self.restore(StoredHistory { board, undo, redo })
    }

    pub fn restore(&mut self, stored: StoredHistory) -> History<Game> {
        let past = self.games(stored.undo);
        let present = self.games(stored.board).pop().unwrap_or_else(|| Arc::new(Game::empty(Size::CHESS)));
        History::new(past, present, self.games(stored.redo))
    }

    fn games(&mut self, boards: impl IntoIterator<Item = StoredBoard>) -> Vec<Arc<Game>> {
        let restore = |board: StoredBoard| {
            let game = board.restore(&mut self.known);
            self.expected(game).map(Arc::new)
        };
        boards.into_iter().filter_map(restore).collect()
    }
}
