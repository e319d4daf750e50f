//! Region boards in every subcommand that takes a board.

use crate::{out, piped, run};

const BOARD: &str = "AAABBB\nABBBCC\nADDEEC\nFFDDEC\nFEEEEC\nFCCCCC\n";
const ADDRESS: &str = "https://puzz.link/p?starbattle/6/6/1/4ilbhgdnmhou";
/// Each region is a row, so the only further rule is that queens do not touch.
const STRIPES: &str = "AAAAA\nBBBBB\nCCCCC\nDDDDD\nEEEEE\n";

fn with_queens(rows: &str) -> String {
    format!("{BOARD}\n{rows}{}", "......\n".repeat(6 - rows.lines().count()))
}

#[test]
fn a_new_puzzle_is_letters_with_one_solution_and_its_code_is_the_same_board() {
    let puzzle = run("puzzle 9 --kind regions --level hard --seed 3");
    assert_eq!(puzzle.out.lines().count(), 9);
    assert!(puzzle.out.starts_with('A'), "{puzzle:?}");
    assert!(puzzle.err.starts_with("NQ2-"), "{puzzle:?}");
    assert_eq!(piped(puzzle.out.clone(), "count -").out, "1\n");
    assert_eq!(out(&format!("solve {}", puzzle.err)), piped(puzzle.out, "solve -").out);
    assert!(run("puzzle 13 --kind regions").err.contains("6 to 12"));
}

#[test]
fn a_board_is_solved_counted_listed_and_drawn() {
    assert_eq!(out(&format!("solve {ADDRESS} --format array")), piped(BOARD, "list -").out);
    assert!(piped(STRIPES, "solve -").err.contains("one of several solutions"));
    assert_eq!(piped(STRIPES, "count -").out, "14\n");
    assert_eq!(piped(STRIPES, "list - --from 2 --limit 2").out, "1 4 2 5 3\n2 4 1 3 5\n");
    assert!(piped(STRIPES, "list - --from 15").err.contains("the list has 14 boards"));
    piped("ABCD\nDDDD\nDDDD\nDDDD", "solve -").assert_status(1).assert_err_has("region B has no free square left");
    for flags in ["count - --unique", "count - --shard 1/2", "check - --all", "solve - --size 8"] {
        assert_eq!(piped(BOARD, flags).status, 2, "{flags}");
    }

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.svg");
    assert_eq!(piped(BOARD, &format!("render - -o {}", path.display())).status, 0);
    assert!(std::fs::read_to_string(path).unwrap().contains("#0b0d12"), "the picture has no region borders");
}

#[test]
fn check_judges_the_queens_below_the_letters() {
    let solved = format!("{BOARD}\n{}", piped(BOARD, "solve -").out);
    for (text, status, sentence) in [
        (BOARD.to_owned(), 0, "Completable: 0 of 6 queens placed, 1 way to finish."),
        (solved, 0, "Solved: 6 queens, no conflicts."),
        (with_queens("..Q...\n...Q..\n"), 1, "Conflict: c6 and d5 touch at a corner."),
        (with_queens("..Q...\nQ.....\n"), 1, "Conflict: c6 and a5 share region A."),
        (with_queens("Q.....\nxxxxxx\n"), 1, "Lifting queens will not help: the blocked squares"),
        (with_queens("Q.....\n"), 1, "Lift a6, and the rest can be completed."),
    ] {
        piped(text, "check -").assert_status(status).assert_out_has(sentence);
    }
    let json = piped(with_queens("..Q...\n...Q..\n"), "check - --json").out;
    assert!(json.contains(r#""conflicts":[{"a":[0,2],"b":[1,3],"line":"corner"}],"completions":0,"#), "{json}");
}
