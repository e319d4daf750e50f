//! The saved state as JSON. `docs/formats.md` describes it.

use std::collections::BTreeMap;
use std::sync::Arc;

use nqueens::{Size, Solution};
use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::parts::{
    StoredAttempt, StoredBestTime, StoredBoard, StoredDraft, StoredEdits, StoredHistory, StoredPlayed, StoredStreak,
};
use super::reader::{PartReader, parse};
use super::snapshot::Snapshot;
use crate::files;
use crate::gui::editor::Draft;
use crate::gui::game::{EditTime, Game};
use crate::gui::puzzles::{Records, Streaks};
use crate::gui::settings::Settings;
use crate::gui::task::StateFlaw;

const FORMAT: &str = "nqueens-state";
const VERSION: u32 = 2;

#[derive(Serialize)]
struct StoredState {
    format: &'static str,
    version: u32,
    at_puzzles: bool,
    board: Option<StoredBoard>,
    /// Nearest first, as are the other lists of steps.
    undo: Vec<StoredBoard>,
    redo: Vec<StoredBoard>,
    #[serde(skip_serializing_if = "StoredEdits::is_empty")]
    edits: StoredEdits,
    /// The first member of each distinct solution that was found by hand, as its columns.
    families: Vec<Vec<u32>>,
    puzzle_board: Option<StoredBoard>,
    puzzle_undo: Vec<StoredBoard>,
    puzzle_redo: Vec<StoredBoard>,
    #[serde(skip_serializing_if = "StoredEdits::is_empty")]
    puzzle_edits: StoredEdits,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    other_puzzles: Vec<StoredHistory<StoredBoard>>,
    played: Vec<StoredPlayed>,
    best_times: Vec<StoredBestTime>,
    streak: Option<StoredStreak>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier_streaks: Vec<StoredStreak>,
    settings: Settings,
    #[serde(skip_serializing_if = "EditTime::is_unknown")]
    settings_edited: EditTime,
    #[serde(skip_serializing_if = "Option::is_none")]
    draft: Option<StoredDraft>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    draft_undo: Vec<StoredDraft>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    draft_redo: Vec<StoredDraft>,
    #[serde(skip_serializing_if = "StoredEdits::is_empty")]
    draft_edits: StoredEdits,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    editing: bool,
}

pub fn write(snapshot: &Snapshot) -> String {
    let (play, puzzle) = (StoredHistory::new(&snapshot.play), StoredHistory::new(&snapshot.puzzles));
    let no_draft = || StoredHistory { board: None, undo: Vec::new(), redo: Vec::new(), edits: StoredEdits::default() };
    let draft = snapshot.drafts.as_ref().map_or_else(no_draft, StoredHistory::new);
    let records = &snapshot.records;
    let mut streaks: Vec<_> = records.streaks.runs.iter().map(StoredStreak::new).collect();
    let state = StoredState {
        format: FORMAT,
        version: VERSION,
        at_puzzles: snapshot.was_at_puzzles,
        board: play.board,
        undo: play.undo,
        redo: play.redo,
        edits: play.edits,
        families: snapshot.collection.solutions().map(|solution| solution.columns().to_vec()).collect(),
        puzzle_board: puzzle.board,
        puzzle_undo: puzzle.undo,
        puzzle_redo: puzzle.redo,
        puzzle_edits: puzzle.edits,
        other_puzzles: snapshot.histories.histories().iter().map(StoredHistory::new).collect(),
        played: records.played.iter().map(|played| StoredPlayed::new(played)).collect(),
        best_times: records.best_times.iter().map(StoredBestTime::new).collect(),
        streak: streaks.pop(),
        earlier_streaks: streaks,
        settings: snapshot.settings.clone(),
        settings_edited: snapshot.settings_edited,
        draft: draft.board,
        draft_undo: draft.undo,
        draft_redo: draft.redo,
        draft_edits: draft.edits,
        editing: snapshot.is_editing,
    };
    serde_json::to_string(&state).expect("every key is a string or a number")
}

/// Returns as much of the state in `text` as can be read, and what is wrong with the rest.
pub fn read(text: &str) -> (Option<Snapshot>, Option<StateFlaw>) {
    let version = files::format_version(text, FORMAT);
    let read_versioned_parts = match version {
        Some(1) => read_version_1,
        Some(VERSION) => read_version_2,
        Some(version) if version > VERSION => return (None, Some(StateFlaw::Newer)),
        _ => return (None, Some(StateFlaw::Damaged)),
    };
    let mut reader = PartReader::new(text);
    let mut snapshot = read_versioned_parts(&mut reader);
    for history in reader.optional_list("other_puzzles", |stored: StoredHistory<StoredBoard>, _| Some(stored)) {
        snapshot.histories.put(&reader.restore(history, Game::empty(Size::CHESS)));
    }
    // Releases up to 1.1 have one Undo for all puzzles.
    snapshot.puzzles = snapshot.histories.split_by_puzzle(&snapshot.puzzles);
    let best_times = reader.list("best_times", |best: StoredBestTime, _| best.restore());
    snapshot.records.best_times = best_times.into_iter().collect();
    reader.optional_list("families", |columns, _| snapshot.collection.add(&Solution::new(columns)?));
    let settings: Value = reader.optional("settings").unwrap_or_default();
    snapshot.settings = Settings::from_json(&settings);
    snapshot.settings_edited = reader.optional("settings_edited").unwrap_or_default();
    // In version 1, one switch shaded the attacked squares of a puzzle and of Play.
    if version == Some(1) && snapshot.was_at_puzzles {
        snapshot.settings.shows_ruled_out = settings["attacked"] != false;
    }
    (Some(snapshot), reader.has_lost_parts.then_some(StateFlaw::PartlyDamaged))
}

fn read_version_2(reader: &mut PartReader) -> Snapshot {
    let streak = reader.part::<Option<StoredStreak>>("streak").flatten();
    let mut runs = reader.optional_list("earlier_streaks", |streak: StoredStreak, _| streak.restore());
    runs.extend(streak.and_then(|streak| reader.required(streak.restore())));
    let played = reader.list("played", |played: StoredPlayed, _| played.restore().map(Arc::new));
    reader.cache.colors = played.iter().map(|played| (Arc::clone(&played.code), Arc::clone(&played.colors))).collect();
    Snapshot {
        drafts: reader
            .has("draft")
            .then(|| reader.history::<StoredDraft>("draft", "draft_", Draft::empty(Size::CHESS))),
        is_editing: reader.optional("editing").unwrap_or(false),
        play: reader.games(""),
        puzzles: reader.games("puzzle_"),
        records: Records { played, streaks: Streaks { runs: runs.into_iter().collect() }, ..Records::default() },
        was_at_puzzles: reader.optional("at_puzzles").unwrap_or(false),
        ..Snapshot::default()
    }
}

/// Reads the boards and attempts of version 1, in which Play and Puzzles share one history.
fn read_version_1(reader: &mut PartReader) -> Snapshot {
    let mixed = reader.games("");
    let mut records = read_version_1_attempts(reader);
    // The nearer a step is to the present, the later it comes here, so each puzzle ends up as it was left.
    for game in mixed.steps() {
        if let Some(round) = game.round() {
            records.entry(round).notes = game.notes();
        }
    }
    Snapshot {
        play: mixed.filtered(|game| game.round().is_none()),
        puzzles: mixed.filtered(|game| game.round().is_some()),
        records,
        was_at_puzzles: mixed.present().round().is_some(),
        ..Snapshot::default()
    }
}

/// Version 1 stores each attempt under the puzzle's code and the round: `NQ1-1011CF8WF44G/0`.
fn read_version_1_attempts(reader: &mut PartReader) -> Records {
    let mut records = Records::default();
    let stored: BTreeMap<String, &RawValue> = reader.part("attempts").unwrap_or_default();
    for (key, attempt) in stored {
        let round = key.split_once('/').and_then(|(code, number)| reader.cache.round(code, number.parse().ok()?));
        if let Some((round, attempt)) = reader.required(round.zip(parse::<StoredAttempt>(attempt))) {
            records.entry(&round).attempts.insert(round.number, attempt.restore());
        }
    }
    records
}
