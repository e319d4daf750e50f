//! `compare`, and `trace` with each algorithm.

use crate::{folder_with, out, run, run_in};

#[test]
fn compare_prints_a_table_or_a_line_of_json_for_each_algorithm() {
    let json = out("compare 8 --algorithm forward-checking --algorithm hill-climbing --runs 50 --json");
    let lines: Vec<&str> = json.lines().collect();
    assert_eq!(
        lines[0],
        r#"{"algorithm":"forward-checking","solutions":1,"placed":88,"checks":803,"boards_per_solution":803.00}"#
    );
    let local: serde_json::Value = serde_json::from_str(lines[1]).unwrap();
    assert_eq!(local["runs"], 50);
    assert!(local["solved"].is_u64(), "{local}");
    assert!(local["steps_failed"].is_f64(), "{local}");
    assert!(out("compare 3 --algorithm sideways --runs 2 --json").contains(r#""solved":0,"steps_solved":null"#));

    // Each step of hill climbing, also the one that finds no better move, scores all 56 moves.
    let figure = |name: &str| local[name].as_f64().unwrap();
    let failed = 50.0 - figure("solved");
    let steps = figure("solved") * figure("steps_solved") + failed * (figure("steps_failed") + 1.0);
    assert!(((50.0 + 56.0 * steps) / figure("solved") / figure("boards_per_solution") - 1.0).abs() < 0.01);

    let table = out("compare 8 --all --runs 3");
    assert_eq!(table.lines().count(), 11);
    assert_eq!(
        table.lines().nth(1).unwrap().split_whitespace().collect::<Vec<_>>(),
        ["backtracking", "92", "2,056", "46,752"]
    );
}

#[test]
fn what_runs_out_of_time_says_so() {
    run("compare 30 --algorithm backtracking --all --timeout 0.05").assert_status(3).assert_out_has("out of time");
    assert!(run("compare 30 --algorithm genetic --timeout 0 --json").out.contains(r#""runs":0,"#));
    run("compare 40 --algorithm min-conflicts --algorithm mrv").assert_refused("up to size 32");
}

#[test]
fn every_algorithm_is_traced_to_a_solution_and_a_seed_decides_its_steps() {
    for algorithm in nqueens::learn::Algorithm::ALL {
        let trace = |seed: u32| out(&format!("trace 6 --algorithm {} --seed {seed}", algorithm.name()));
        assert!(trace(1).contains("\nsolution 1: ("), "{algorithm:?}");
        assert_eq!(trace(1), trace(1));
        assert_eq!(trace(1) == trace(2), algorithm.is_systematic(), "{algorithm:?}");
    }
    assert!(out("trace 4 --algorithm forward-checking").starts_with("place (0, 0)\nplace (1, 2)\nwipe out row 2\n"));
    assert_eq!(run("trace 3 --algorithm hill-climbing").status, 3);
}

#[test]
fn a_trace_starts_from_a_board() {
    let trace = |board: &str, flags: &str| {
        let folder = folder_with(&[("board.txt", board.as_bytes())]);
        run_in(folder.path(), "", &format!("trace 8 --start board.txt {flags}"))
    };
    for by in ["--by row", "--by column"] {
        assert_eq!(trace("b4 d5", by).out.matches("solution").count(), 2);
    }
    let textbook = trace("a4 b3 c2 d5 e4 f3 g2 h3", "--algorithm hill-climbing --limit 2").out;
    assert!(textbook.contains("h = 17\n"), "{textbook}");
    assert!(textbook.ends_with("h = 12\n"), "{textbook}");
    for (board, cause) in [("a1 b2", "conflict"), (".Q..\n...Q\nQ...\n..Q.", "size"), ("no board", "board")] {
        trace(board, "").assert_refused(cause);
    }
}
