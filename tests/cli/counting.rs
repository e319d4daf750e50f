//! `count`, and its checkpoints.

use std::fs;

use crate::{folder_with, out, piped, run_in};

#[test]
fn count_prints_one_integer() {
    assert_eq!(
        [out("count 12"), out("count 12 --unique"), out("count 3"), out("count 13 --threads 5")],
        ["14200\n", "1787\n", "0\n", "73712\n"]
    );
    assert_eq!(piped("b4 d5", "count -").out, "2\n");
    let conflict = piped("a1 a2", "count -");
    assert_eq!((conflict.status, &*conflict.out), (0, "0\n"));
    let shards = (1..=3).map(|shard| out(&format!("count 12 --shard {shard}/3")).trim().parse::<u32>().unwrap());
    assert_eq!(shards.sum::<u32>(), 14_200);
}

#[test]
fn a_version_1_checkpoint_resumes_to_the_exact_total() {
    let folder = folder_with(&[("saved", include_bytes!("../fixtures/checkpoint-v1.json"))]);
    // The second run finds the count finished.
    for note in ["resuming at", "resuming at 100%"] {
        let run = run_in(folder.path(), "", "count 15 --checkpoint saved");
        assert_eq!(run.assert_err_has(note).out, "2279184\n");
    }
}

/// The fixtures are checkpoints of interrupted counts by the first release, and the totals are its full counts.
#[test]
fn half_done_checkpoints_of_the_first_release_resume_to_its_totals() {
    for (saved, total) in [
        (include_str!("../fixtures/checkpoints/v1-even.json"), "14772512"),
        (include_str!("../fixtures/checkpoints/v1-odd.json"), "95815104"),
        (include_str!("../fixtures/checkpoints/v1-shard.json"), "131852808"),
        (include_str!("../fixtures/checkpoints/v1-queens.json"), "2922941"),
        (include_str!("../fixtures/checkpoints/v1-sparse.json"), "2406"),
    ] {
        let record: serde_json::Value = serde_json::from_str(saved).unwrap();
        let [done, units] = ["units_done", "units"].map(|field| record[field].as_u64().unwrap());
        assert!((1..units).contains(&done), "{done} of {units} units");
        let rows: Vec<&str> = record["position"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
        let folder = folder_with(&[("saved", saved.as_bytes())]);
        let arguments =
            format!("count - --input grid --shard {} --checkpoint saved", record["shard"].as_str().unwrap());
        let run = run_in(folder.path(), &*rows.join("\n"), &arguments);
        assert_eq!(run.assert_err_has("resuming at").out.trim(), total);
    }
}

#[test]
fn a_checkpoint_of_anything_else_is_refused_and_left_untouched() {
    let saved = include_str!("../fixtures/checkpoint-v1.json");
    for (text, arguments, cause) in [
        (saved.to_owned(), "14", "another position"),
        (saved.to_owned(), "15 --shard 1/2", "shard 1/1"),
        (saved.replace("\"version\": 1", "\"version\": 2"), "15", "newer release"),
        (saved.replace("\"solutions\": \"", "\"solutions\": \"1"), "15", "damaged"),
        (saved[..100].to_owned(), "15", "damaged"),
        ("my notes".to_owned(), "15", "not a checkpoint"),
    ] {
        let folder = folder_with(&[("saved", text.as_bytes())]);
        run_in(folder.path(), "", &format!("count {arguments} --checkpoint saved")).assert_refused(cause);
        assert_eq!(fs::read_to_string(folder.path().join("saved")).unwrap(), text);
    }
}
