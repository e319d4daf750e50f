//! `check`: verdicts, exit statuses, JSON, and the summary of a list.

use std::process::Stdio;

use nqueens::Format;

use crate::{command, folder_with, out, piped};

#[test]
fn each_verdict_has_its_words_and_status() {
    for (board, status, words) in [
        ("b4 d5", 0, "Completable: 2 of 8 queens placed, 2 ways to finish."),
        ("8 4 1 3 6 2 7 5", 0, "Solved: 8 queens, no conflicts, solution number 92."),
        ("b7 e4", 1, "Conflict: b7 and e4 share a diagonal. Lift e4, and the rest can be completed."),
        ("1 3 . .", 1, "Dead end: row 2 has no free square left. Lift a4 and c3, and the rest can be completed."),
        (".xxxx.\n......\n......\n......\n......\n......", 1, "Dead end: the blocked squares alone leave no solution."),
        (
            "Qxx.\n....\n....\n....",
            1,
            "Dead end: no free square of row 2 works: b2 leaves row 1 none; d2 leaves row 3 none. Lifting queens will not help: the blocked squares alone leave no solution.",
        ),
    ] {
        let run = piped(board, "check -");
        assert_eq!((run.status, run.out.trim_end()), (status, words));
    }
    assert_eq!(piped("b4 d5", "check - --timeout 0").status, 3);
}

#[test]
fn json_has_the_documented_fields() {
    for (board, flags, json) in [
        (
            "2 3 . .",
            "",
            r#"{"size":4,"verdict":"conflict","conflicts":[{"a":[0,1],"b":[1,2],"line":"diagonal"}],"completions":0,"remove":[[1,2]],"number":null,"attacking_pairs":1}"#,
        ),
        (
            "3 1 4 2",
            "",
            r#"{"size":4,"verdict":"solved","conflicts":[],"completions":1,"remove":[],"number":2,"attacking_pairs":0}"#,
        ),
        (
            "1 . .",
            "",
            r#"{"size":3,"verdict":"dead-end","conflicts":[],"completions":0,"remove":null,"number":null,"attacking_pairs":0}"#,
        ),
        (
            "a1",
            "--size 25",
            r#"{"size":25,"verdict":"completable","conflicts":[],"completions":null,"remove":[],"number":null,"attacking_pairs":0}"#,
        ),
        (
            "a1",
            "--timeout 0",
            r#"{"size":8,"verdict":"undecided","conflicts":[],"completions":null,"remove":null,"number":null,"attacking_pairs":0}"#,
        ),
    ] {
        assert_eq!(piped(board, &format!("check - --json {flags}")).out.trim_end(), json);
    }
}

#[test]
fn a_whole_list_passes_in_every_format() {
    for (format, (size, total)) in
        Format::ALL.iter().flat_map(|format| [(8, 92), (5, 10), (4, 2)].map(|list| (format, list)))
    {
        let flag = if *format == Format::Json { "" } else { "--total" };
        let run = piped(out(&format!("list {size} --format {format} {flag}")), "check - --all --json");
        let claimed = if flag.is_empty() { "null".to_owned() } else { total.to_string() };
        let numbers = format!(r#""boards":{total},"solved":{total},"duplicates":0,"missing":0"#);
        let summary = format!(r#"{{"summary":{{{numbers},"size":{size},"total":{claimed},"patterns":[]}}}}"#);
        assert_eq!((run.status, run.out.lines().last()), (0, Some(&*summary)), "{format}");
    }
}

#[test]
fn homework_gets_its_wrong_duplicate_and_missing_boards() {
    let run = piped("2 4 6 1 3 5\n3 6 2 5 1 4\n3 6 2 5 1 4\n4 1 5 2 3 6\n4\n", "check -");
    assert_eq!(run.status, 1);
    run.assert_out_has("Board 3 (line 3): Solved: 6 queens, no conflicts, but a duplicate of board 2.");
    run.assert_out_has("a duplicate of board 2.\nBoard 4 (line 4): Conflict");
    run.assert_out_has("Conflict: (4, 2) and (5, 3) share a diagonal").assert_out_has("“4 1 5 2 3 6”");
    assert!(!run.out.contains("Lift"));
    run.assert_out_has(
        "4 boards: 3 solved (1 duplicate) and 1 wrong. 2 solutions are missing:\n  4 1 5 2 6 3\n  5 3 1 6 4 2\n",
    );
}

#[test]
fn over_several_boards_the_worst_status_counts() {
    let large = out("solve 100");
    for (boards, flags, status) in [
        ("2 4 1 3", "", 0),
        ("2 4 1 3", "--all", 1),
        ("2 4 1 3\n3 . . .", "", 0),
        ("2 4 1 3\n3 1 4 2\n3 . . .", "--all", 3),
        ("2 4 1 3\n3 . . .", "--timeout 0", 3),
        ("1 2 3 4\n3 . . .", "--timeout 0", 1),
        ("1 2 3 4\n2 4 1 9", "", 2),
        (&large, "--all", 1),
    ] {
        assert_eq!(piped(boards, &format!("check - {flags}")).status, status, "{boards} {flags}");
    }
    let damaged = piped("2 4 1 3\n3 1 4", "check - --json").out;
    let ending = r#""number":null,"attacking_pairs":null,"error":"line 2 has 3 numbers, not 4"}"#;
    assert!(damaged.lines().nth(1).unwrap().ends_with(ending), "{damaged}");
}

#[test]
fn a_closed_pipe_does_not_turn_failure_into_success() {
    let boards = out("list 12") + "1 2 3 4 5 6 7 8 9 10 11 12";
    let folder = folder_with(&[("boards", boards.as_bytes())]);
    let mut check = command("check boards");
    let mut child = check.current_dir(&folder).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_text_with_two_readings_names_the_flag_that_settles_it() {
    for (text, flag, settled) in
        [("(1,2) (2,5)", "--base", "--base 1"), (".*..\n...*\n*...\n..*.", "--star", "--star queen")]
    {
        piped(text, "check -").assert_refused(flag);
        assert_eq!(piped(text, &format!("check - {settled}")).status, 0);
    }
}

#[test]
fn missing_solutions_are_listed_as_the_text_writes_its_own() {
    for (text, missing) in [
        ("[1, 3, 0, 2]", "  2 0 3 1\n"),
        ("(1,2) (2,4) (3,1) (4,3)", "  (1, 3) (2, 1) (3, 4) (4, 2)\n"),
        ("b4 d3 a2 c1", "  c4 a3 d2 b1\n"),
        (".Q..\n...Q\nQ...\n..Q.", "  ..Q.\n  Q...\n  ...Q\n  .Q..\n"),
    ] {
        piped(text, "check - --all").assert_out_has(&format!("1 solution is missing:\n{missing}\n"));
    }
}

#[test]
fn the_lines_that_were_passed_over_are_named_and_input_makes_them_errors() {
    let text = "nq4-solver output\n2 4 1 3\n3 1 4 2\n\nTotal: 2\nTime: 3 ms";
    piped(text, "check - --all").assert_status(0).assert_err_has("passed over lines 1 and 5–6,");
    let run = piped(text, "check - --all --input array");
    run.assert_status(2).assert_err_has("line 5 is neither blank nor part of a board in the array format");
    assert_eq!(piped("2 4 1 3\n\n3 1 4 2\n", "check - --all --input array").status, 0);
    assert_eq!(piped("(1,2) (2,5)", "count - --input pairs").status, 0);
    assert_eq!(piped("b4 d5", "count - --input grid").status, 2);
}

#[test]
fn conflicts_are_counted_as_attacking_pairs() {
    let board = "[4, 5, 6, 3, 4, 5, 6, 5]";
    let json: serde_json::Value = serde_json::from_str(&piped(board, "check - --base 0 --json").out).unwrap();
    assert_eq!((json["attacking_pairs"].as_u64(), json["conflicts"].as_array().map(Vec::len)), (Some(17), Some(12)));
    assert!(piped(board, "check - --base 0").out.contains("and 12 more conflicts"));
}
