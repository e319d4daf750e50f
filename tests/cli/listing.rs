//! `solve`, `list`, `trace`, `puzzle` and `render`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::{command, out, piped, run, run_in};

#[test]
fn the_two_textbook_programs_are_reproduced() {
    let pairs = out("list 8 --by column --format pairs --total");
    let lines: Vec<&str> = pairs.lines().collect();
    assert_eq!(
        (lines.len(), lines[0], lines[92]),
        (93, "(0, 0) (4, 1) (7, 2) (5, 3) (2, 4) (6, 5) (1, 6) (3, 7)", "Solution Total Count: 92")
    );

    let matrices = out("list 8 --format matrix --total");
    assert_eq!(matrices.split("\n\n").count(), 92);
    assert!(matrices.starts_with("1 0 0 0 0 0 0 0\n0 0 0 0 1 0 0 0\n"));
    assert!(matrices.ends_with("0 0 0 0 1 0 0 0\nSolution Total Count: 92\n"));
}

#[test]
fn each_format_is_written_as_documented() {
    for (format, expected) in [
        ("grid", ".Q..\n...Q\nQ...\n..Q.\n"),
        ("array", "2 4 1 3\n"),
        ("matrix", "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n"),
        ("pairs", "(0, 1) (1, 3) (2, 0) (3, 2)\n"),
        ("chess", "b4 d3 a2 c1\n"),
        ("fen", "1Q2/3Q/Q3/2Q1\n"),
        ("json", "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]\n"),
    ] {
        assert_eq!(out(&format!("list 4 --limit 1 --format {format}")), expected);
    }
    assert_eq!([out("list 3 --format json"), out("list 2 --total")], ["[]\n", "Solution Total Count: 0\n"]);
}

#[test]
fn from_limit_and_unique_pick_boards_out_of_the_order() {
    assert_eq!(out("list 8 --from 92 --total"), "8 4 1 3 6 2 7 5\nSolution Total Count: 1\n");
    assert_eq!(out("list 16 --from 10000000 --limit 1"), "11 2 6 12 16 4 1 3 13 9 7 14 10 15 5 8\n");
    assert_eq!(out("list 8 --unique").lines().count(), 12);
    let past = run("list 8 --from 93");
    past.assert_status(0).assert_err_has("92 boards");
    assert_eq!(past.out, "");
}

#[test]
fn solve_prints_a_completion_or_says_why_not() {
    assert_eq!(out("solve 64").lines().count(), 64);
    let large = out("solve 100000 --seed 5");
    assert_eq!(large, out("solve 100000 --seed 5"));
    assert_ne!(large, out("solve 100000 --seed 6"));
    assert_eq!(piped(large, "check -").out, "Solved: 100,000 queens, no conflicts.\n");

    assert_eq!(piped(".x..\n....\n....\n....", "solve -").out, ".xQ.\nQ...\n...Q\n.Q..\n");
    piped(".x..\n....\n....\n....", "solve - --format array").assert_err_has("does not hold the blocked squares");
    let none = run("solve 3");
    assert_eq!((none.status, &*none.out, &*none.err), (1, "", "Dead end: the 3×3 board has no solution.\n"));
    assert_eq!(run("solve 1000 --timeout 0").status, 3);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for arguments in ["list 20", "trace 20"] {
        let mut child = command(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().is_some());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn trace_gives_each_step_with_its_reason() {
    let first = "place (0, 0)\nreject (1, 0): same column as (0, 0)\nreject (1, 1): same diagonal as (0, 0), row - column = 0\n";
    assert_eq!(out("trace 4 --limit 3"), first);
    let by_column = "reject (1, 1): same diagonal as (0, 0), rows and columns both differ by 1\n";
    run("trace 4 --by column").assert_status(0).assert_out_has(by_column);
    let trace = out("trace 8");
    let steps = ["place", "reject", "backtrack", "solution"]
        .map(|word| trace.lines().filter(|line| line.split(' ').next() == Some(word)).count());
    assert_eq!(steps, [2056, 15_720 - 2056, 2056, 92]);
}

#[test]
fn a_puzzle_repeats_with_its_seed_and_its_code_is_a_board() {
    let puzzle = run("puzzle 12 --level hard --seed 3");
    assert_eq!(puzzle.out, out("puzzle 12 --level hard --seed 3"));
    assert_eq!(piped(puzzle.out.clone(), "count -").out, "1\n");
    assert_eq!(out(&format!("solve {}", puzzle.err)), piped(puzzle.out, "solve -").out);
}

#[test]
fn render_draws_with_no_display() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["board.svg", "board.png"] {
        assert_eq!(run_in(folder.path(), ".Qx.\n..Q.\n....\n....", &format!("render - -o {name}")).status, 0);
    }
    let svg = std::fs::read_to_string(folder.path().join("board.svg")).unwrap();
    assert_eq!(["#queen\"", "#blocked\""].map(|name| svg.matches(name).count()), [2, 1]);
    assert!(std::fs::read(folder.path().join("board.png")).unwrap().starts_with(b"\x89PNG"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}
