//! Bad usage and bad input, and the errors that they give.

use crate::{piped, run};

#[test]
fn bad_usage_or_input_gives_one_clear_line_and_status_2() {
    for (input, arguments, cause) in [
        ("", "solve 0", "smallest size is 1"),
        ("", "solve -4", "smallest size is 1"),
        ("", "solve 10000001", "largest size is 10,000,000"),
        ("", "solve 99999999999999999999999", "largest size is 10,000,000"),
        ("", "solve eight", "neither a size nor a file"),
        ("", "solve .", "cannot read ."),
        ("", "trace x", "whole number"),
        ("", "count 33", "up to size 32"),
        ("", "list 33", "up to size 32"),
        ("", "trace 33", "up to size 32"),
        ("", "solve 1001 --format grid", "up to size 1,000"),
        ("", "render 1001 -o never.png", "up to size 1,000"),
        ("", "render 8 -o never.gif", ".svg or .png"),
        ("", "render 8 -o no/such/folder.png", "cannot write"),
        ("", "--size 1001", "up to size 1,000"),
        ("", "no-such-board.txt", "neither a size nor a file"),
        ("", "slove 8", "one of solve, list"),
        ("", "puzzle 5", "6 to 16"),
        ("", "list 8 --format xml", "possible values"),
        ("", "list 8 --from 0", "from 1"),
        ("", "list 8 --total --format json", "--total"),
        ("", "count 8 --unique --shard 1/2", "--shard"),
        ("", "count 8 --shard 3/2", "I from 1 to K"),
        ("", "count 8 --threads 0", "from 1"),
        ("", "check 36428571", "could be a size or a board"),
        ("", "check - --timeout soon", "number of seconds"),
        ("", "check -", "no board"),
        ("\0\x01\x02\x03", "check -", "not text"),
        (".Q..\n...Q\nQ..\n..Q.", "check -", "line 3 has 3 squares, not 4"),
        ("2 4 1 3\n3 1 4 2", "solve -", "2 boards"),
        ("2 4 1 3", "check - --size 8", "size 4, not 8"),
        ("b4", "count - --unique", "empty board"),
    ] {
        let run = piped(input, arguments);
        let errors: Vec<&str> = run.err.lines().filter(|line| !line.starts_with("note: read as")).collect();
        run.assert_refused(cause);
        assert_eq!(errors.len(), 1, "{arguments}: {run:?}");
        assert!(errors[0].contains(cause), "{arguments}: {run:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_points_to_the_subcommands() {
    let run = piped("", "");
    run.assert_refused("nqueens solve 8");
    assert_eq!(run.err.lines().count(), 1, "{run:?}");
}

#[test]
fn a_code_of_either_kind_has_to_agree_with_the_size() {
    for (code, size) in [("NQ1-1011CF8WF44G", 8), ("NQ2-0RJANE61PYT73R0EVW", 6)] {
        assert_eq!(run(&format!("solve {code} --size {size}")).status, 0);
        run(&format!("solve {code} --size 9")).assert_refused("but the size asked for is 9");
    }
}

#[cfg(unix)]
#[test]
fn no_escape_or_direction_mark_reaches_the_terminal() {
    const NASTY: &str = "a\u{1b}c\u{7}\u{9b}\u{202e}z";
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: String| std::fs::write(folder.path().join(name), text).unwrap();
    write(&format!("{NASTY}.txt"), format!("2 4 1 3 # {NASTY}\n2 4 3 1 # {NASTY}\n2 {NASTY} 1 3\nTotal {NASTY}: 5\n"));
    write("other.json", serde_json::json!({"format": NASTY, "version": 1}).to_string());
    for arguments in [
        "solve @",
        "solve 8 --@",
        "solve 8 --format @",
        "check @.txt",
        "check @.txt --json",
        "grade @.txt",
        "grade @.txt --format json",
        "grade @",
        "count 8 --checkpoint @.txt",
        "count 8 --checkpoint other.json",
        "render 8 -o @/board.png",
        "trace 4 --against @.txt",
    ] {
        let run = crate::run_in(folder.path(), "", &arguments.replace('@', NASTY));
        let printed = format!("{}{}", run.out, run.err);
        assert_ne!(printed, "", "{arguments}");
        assert!(!printed.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']), "{run:?}");
    }
}
