//! The saved state as JSON. `docs/formats.md` describes it. These types are the format: they do not change with
//! the application's own. Each part is read on its own, so that damage to one does not cost the others.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use nqueens::puzzle::{Level, Puzzle};
use nqueens::{Size, Solution, Square};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::choices::{self, LEVELS};
use super::snapshot::Snapshot;
use crate::app::alert::Flaw;
use crate::app::game::{Game, Round};
use crate::app::history::History;
use crate::app::play::{Attempt, Records};
use crate::common::files::Header;

const FORMAT: &str = "nqueens-state";
const VERSION: u32 = 1;
/// Far more rounds than anyone plays, and far from overflowing.
const HIGHEST_ROUND: u32 = 65_535;

#[derive(Serialize)]
struct State {
    format: &'static str,
    version: u32,
    board: Board,
    /// Nearest first, as is `redo`.
    undo: Vec<Board>,
    redo: Vec<Board>,
    settings: Value,
    /// By the puzzle's code and the round: `NQ1-1011CF8WF44G/0`.
    attempts: BTreeMap<String, StoredAttempt>,
    best_times: Vec<BestTime>,
    /// The first member of each family that was found by hand, as its columns.
    families: Vec<Vec<u32>>,
}

#[derive(Serialize, Deserialize)]
struct Board {
    size: u32,
    /// The player's queens, oldest first.
    queens: Vec<[u32; 2]>,
    blocked: Vec<[u32; 2]>,
    marks: Vec<[u32; 2]>,
    /// The code, which holds the given queens.
    puzzle: Option<String>,
    round: u32,
    #[serde(default)]
    helped: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredAttempt {
    milliseconds: u64,
    hints: u32,
    aided: bool,
    solved: bool,
}

#[derive(Serialize, Deserialize)]
struct BestTime {
    size: u32,
    level: String,
    milliseconds: u64,
}

pub fn write(Snapshot { history, records, switches, settings }: &Snapshot) -> String {
    // An attempt matters only while Undo or Redo can reach its puzzle.
    let games = history.past().chain(history.future()).chain([history.present()]);
    let mut attempts = BTreeMap::new();
    for key in games.filter_map(|game| game.round()).map(Records::key) {
        if let Some(attempt) = records.attempts.get(&key) {
            attempts.insert(format!("{}/{}", key.0, key.1), StoredAttempt::of(attempt));
        }
    }
    let state = State {
        format: FORMAT,
        version: VERSION,
        board: Board::of(history.present()),
        undo: history.past().map(|game| Board::of(game)).collect(),
        redo: history.future().map(|game| Board::of(game)).collect(),
        settings: choices::write(settings, *switches),
        attempts,
        best_times: records.best_times.iter().map(|(&class, &time)| BestTime::of(class, time)).collect(),
        families: records.collection.families().map(|family| family.columns().to_vec()).collect(),
    };
    serde_json::to_string(&state).expect("every key is a string")
}

/// As much of `text` as makes sense, and what is wrong with the rest.
pub fn read(text: &str) -> (Snapshot, Option<Flaw>) {
    match Header::of(text).filter(|header| header.format == FORMAT).map(|header| header.version) {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return (Snapshot::default(), Some(Flaw::Newer)),
        _ => return (Snapshot::default(), Some(Flaw::Damaged)),
    }
    let mut reader = Reader { parts: serde_json::from_str(text).unwrap_or_default(), ..Reader::default() };
    let history = reader.history();
    let records = reader.records();
    let settings = reader.parts.get("settings").and_then(|part| parse(part)).unwrap_or(Value::Null);
    let snapshot = Snapshot {
        history,
        records,
        switches: choices::read_switches(&settings),
        settings: choices::read_settings(&settings),
    };
    (snapshot, reader.has_lost_some.then_some(Flaw::PartlyDamaged))
}

fn parse<T: DeserializeOwned>(part: &RawValue) -> Option<T> {
    serde_json::from_str(part.get()).ok()
}

#[derive(Default)]
struct Reader<'a> {
    parts: BTreeMap<String, &'a RawValue>,
    /// By their codes, to spare decoding the same one for every step of a game.
    puzzles: BTreeMap<String, Arc<Puzzle>>,
    has_lost_some: bool,
}

impl<'a> Reader<'a> {
    /// Passes `value` on, and notes if there is none.
    fn expected<T>(&mut self, value: Option<T>) -> Option<T> {
        self.has_lost_some |= value.is_none();
        value
    }

    fn part<T: Deserialize<'a>>(&mut self, name: &str) -> Option<T> {
        let part = self.parts.get(name).and_then(|&part| serde_json::from_str(part.get()).ok());
        self.expected(part)
    }

    fn history(&mut self) -> History {
        let present = self.part("board").and_then(|board| self.game(board));
        let [past, future] = ["undo", "redo"].map(|name| {
            let boards: Vec<&RawValue> = self.part(name).unwrap_or_default();
            boards.into_iter().filter_map(|board| self.game(board)).collect()
        });
        History::new(past, present.unwrap_or_else(|| Arc::new(Game::empty(Size::CHESS))), future)
    }

    fn game(&mut self, board: &RawValue) -> Option<Arc<Game>> {
        let game = parse::<Board>(board).and_then(|board| board.restore(&mut self.puzzles));
        self.expected(game).map(Arc::new)
    }

    fn records(&mut self) -> Records {
        let mut records = Records::default();
        let attempts: BTreeMap<String, &RawValue> = self.part("attempts").unwrap_or_default();
        for (key, attempt) in attempts {
            let attempt = parse::<StoredAttempt>(attempt).and_then(|attempt| attempt.restore(&key));
            records.attempts.extend(self.expected(attempt));
        }
        let best_times: Vec<&RawValue> = self.part("best_times").unwrap_or_default();
        for best in best_times {
            records.best_times.extend(self.expected(parse(best).and_then(BestTime::restore)));
        }
        // A file need not have them.
        let has_families = self.parts.contains_key("families");
        let families: Vec<&RawValue> =
            if has_families { self.part("families").unwrap_or_default() } else { Vec::new() };
        for family in families {
            let solution = parse(family).and_then(Solution::new);
            self.expected(solution.and_then(|solution| records.collection.add(&solution)));
        }
        records
    }
}

impl Board {
    fn of(game: &Game) -> Self {
        let pair = |square: &Square| [square.row, square.column];
        Self {
            size: game.size().get(),
            queens: game.moves().iter().map(pair).collect(),
            blocked: game.position().blocked().iter().map(pair).collect(),
            marks: game.marks().iter().map(pair).collect(),
            puzzle: game.puzzle().map(Puzzle::code),
            round: game.round().map_or(0, |round| round.number),
            helped: game.is_helped(),
        }
    }

    fn restore(self, puzzles: &mut BTreeMap<String, Arc<Puzzle>>) -> Option<Game> {
        let squares = |pairs: Vec<[u32; 2]>| pairs.into_iter().map(|[row, column]| Square::new(row, column));
        let (bare, blocked) = match self.puzzle {
            Some(code) => {
                let puzzle = match puzzles.get(&code) {
                    Some(known) => Arc::clone(known),
                    None => Arc::new(Puzzle::from_code_in(&code)?.ok()?),
                };
                puzzles.insert(code, Arc::clone(&puzzle));
                let blocked = puzzle.clues().position().blocked().to_vec();
                (Game::of_round(Round { puzzle, number: self.round.min(HIGHEST_ROUND) }), blocked)
            }
            None => {
                let size = Size::new(self.size).ok().filter(|&size| size <= Size::MAX_DRAWN)?;
                (Game::empty(size), squares(self.blocked).collect())
            }
        };
        if self.helped {
            bare.note_help();
        }
        bare.with(squares(self.queens).collect(), blocked, squares(self.marks).collect())
    }
}

impl StoredAttempt {
    fn of(attempt: &Attempt) -> Self {
        Self {
            milliseconds: attempt.time.as_millis() as u64,
            hints: attempt.hints,
            aided: attempt.is_aided,
            solved: attempt.is_solved,
        }
    }

    fn restore(self, key: &str) -> Option<((String, u32), Attempt)> {
        let (code, round) = key.split_once('/')?;
        let time = Duration::from_millis(self.milliseconds);
        let attempt = Attempt { time, hints: self.hints, is_aided: self.aided, is_solved: self.solved };
        Some(((code.to_owned(), round.parse().ok()?), attempt))
    }
}

impl BestTime {
    fn of((size, level): (u32, Level), time: Duration) -> Self {
        Self { size, level: LEVELS.name(level).to_owned(), milliseconds: time.as_millis() as u64 }
    }

    fn restore(self) -> Option<((u32, Level), Duration)> {
        Some(((self.size, LEVELS.value(&self.level)?), Duration::from_millis(self.milliseconds)))
    }
}
