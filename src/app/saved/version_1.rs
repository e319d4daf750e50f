//! Version 1 has one board and one Undo for Play and for puzzles. Each of its steps goes to the tab that it belongs to.

use std::collections::BTreeMap;

use serde_json::Value;
use serde_json::value::RawValue;

use super::parts::StoredAttempt;
use super::reader::{Reader, parse};
use super::snapshot::Snapshot;
use crate::app::puzzles::Records;

/// The boards and the attempts.
pub fn read(reader: &mut Reader) -> Snapshot {
    let mixed = reader.history("");
    let mut records = attempts(reader);
    // The nearer a step is to the present, the later it is noted, so each puzzle is as it was left.
    for game in mixed.steps() {
        if let Some(round) = game.round() {
            records.entry(round).notes = game.notes();
        }
    }
    Snapshot {
        play: mixed.only(|game| game.round().is_none()),
        puzzles: mixed.only(|game| game.round().is_some()),
        records,
        was_at_puzzles: mixed.present().round().is_some(),
        ..Snapshot::default()
    }
}

/// Version 1 has one set of aids for both kinds of board.
pub fn apply_settings_to_puzzles(snapshot: &mut Snapshot, stored: &Value) {
    if snapshot.was_at_puzzles {
        snapshot.puzzle_choices.aids = snapshot.aids;
        snapshot.settings.shows_ruled_out = stored["attacked"] != false;
    }
}

/// They are stored by the puzzle's code and the round: `NQ1-1011CF8WF44G/0`.
fn attempts(reader: &mut Reader) -> Records {
    let mut records = Records::default();
    let stored: BTreeMap<String, &RawValue> = reader.part("attempts").unwrap_or_default();
    for (key, attempt) in stored {
        let round = key.split_once('/').and_then(|(code, number)| reader.known.round(code, number.parse().ok()?));
        if let Some((round, attempt)) = reader.expected(round.zip(parse::<StoredAttempt>(attempt))) {
            records.entry(&round).attempts.insert(round.number, attempt.restore());
        }
    }
    records
}
