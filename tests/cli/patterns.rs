//! What `check` says that the mistakes of a program have in common.

use std::collections::BTreeSet;

use nqueens::solver::Random;
use serde_json::Value;

use crate::piped;
use crate::programs::{Fault, Program, Queen};

/// The queens of a board as (row, column), counted from 0.
type Board = Vec<Queen>;

/// Runs `check --all --json`, and returns the last summary and the exit status.
fn summary(text: &str, flags: &str) -> (Value, i32) {
    let run = piped(text, &format!("check - --all --json {flags}"));
    let last = run.out.lines().last().unwrap_or_else(|| panic!("{run:?} for {text}"));
    (serde_json::from_str::<Value>(last).unwrap()["summary"].clone(), run.status)
}

fn kinds(summary: &Value) -> Vec<&str> {
    summary["patterns"].as_array().unwrap().iter().map(|pattern| pattern["kind"].as_str().unwrap()).collect()
}

/// The boards that a program prints, and the summary of them as pairs, with their number as the total.
fn run_and_check(program: &Program, by_columns: bool, base: i32) -> (Vec<Board>, Value) {
    let turn = |(level, choice): Queen| if by_columns { (choice, level) } else { (level, choice) };
    let boards: Vec<Board> =
        program.run().boards.iter().map(|board| board.iter().copied().map(turn).collect()).collect();
    let line = |board: &Board| {
        board.iter().map(|(row, column)| format!("({}, {}) ", row + base, column + base)).collect::<String>() + "\n"
    };
    let text = boards.iter().map(line).collect::<String>() + &format!("Total: {}\n", boards.len());
    (boards, summary(&text, &format!("--size {} --base {base}", program.size)).0)
}

fn attacks(a: Queen, b: Queen) -> bool {
    a.0 == b.0 || a.1 == b.1 || (a.0 - b.0).abs() == (a.1 - b.1).abs()
}

fn sorted(board: &Board) -> Board {
    BTreeSet::from_iter(board.iter().copied()).into_iter().collect()
}

/// Whether a pattern's sentence holds, worked out from its words by brute force.
fn is_true(pattern: &Value, boards: &[Board], size: i32, base: i32) -> bool {
    let text = pattern["text"].as_str().unwrap();
    let ungrouped = text.replace(",0", "0");
    let digit_runs = ungrouped.split(|character: char| !character.is_ascii_digit());
    let numbers: Vec<i32> = digit_runs.filter_map(|digits| digits.parse().ok()).collect();
    let level = |queen: Queen| if text.contains("row") { queen.0 } else { queen.1 };
    let in_order = |turn: fn(Queen) -> Queen| -> Vec<Board> {
        let boards = Program::new(size, &[]).run().boards;
        boards.iter().map(|board| sorted(&board.iter().copied().map(turn).collect())).collect()
    };
    let solutions = in_order(|queen| queen);
    let listed: Vec<Board> = boards.iter().map(sorted).collect();
    let missing: Vec<&Board> = solutions.iter().filter(|solution| !listed.contains(solution)).collect();
    let pairs = boards.iter().flat_map(|board| board.iter().flat_map(|&a| board.iter().map(move |&b| (a, b))));
    let conflicts: Vec<(Queen, Queen)> = pairs.filter(|&(a, b)| a < b && attacks(a, b)).collect();
    let every =
        |holds: &dyn Fn(Queen, Queen) -> bool| !conflicts.is_empty() && conflicts.iter().all(|&(a, b)| holds(a, b));
    let by_sum = |a: Queen, b: Queen| a.0 + a.1 == b.0 + b.1;
    let by_difference = |a: Queen, b: Queen| a.0 - a.1 == b.0 - b.1;
    let most = boards.iter().map(Vec::len).max().unwrap_or(0);

    match pattern["kind"].as_str().unwrap() {
        "nothing" => boards.is_empty() && !solutions.is_empty(),
        "off-board" => boards.iter().flatten().any(|&(row, column)| row >= size || column >= size),
        "identical" => boards.len() > 1 && listed.iter().all(|board| *board == listed[0]),
        "no-test" => BTreeSet::from_iter(&listed).len() == size.pow(size as u32) as usize,
        "one-place" => every(&|a, b| [a, b].map(level).contains(&(numbers[0] - base))),
        "neighbours" => every(&|a, b| (level(a) - level(b)).abs() == 1),
        "no-neighbours" => every(&|a, b| (level(a) - level(b)).abs() != 1) && !every(&|a, b| a.0 == b.0 || a.1 == b.1),
        "one-line" if text.contains("row + column") => every(&by_sum),
        "one-line" if text.contains("row − column") => every(&by_difference),
        "one-line" if text.contains("within") => every(&|a, b| level(a) == level(b)),
        "one-line" => every(&|a, b| by_sum(a, b) || by_difference(a, b)) && !every(&by_sum) && !every(&by_difference),
        "stuck" => {
            let can_be_completed =
                |board: &Board| solutions.iter().any(|all| board.iter().all(|queen| all.contains(queen)));
            numbers[0] as usize == most
                && most < size as usize
                && !boards.iter().any(|board| board.len() == most && can_be_completed(board))
        }
        "same-empty" => boards.iter().flatten().all(|&queen| level(queen) != numbers[0] - base),
        "repeats" => {
            listed.iter().all(|board| listed.iter().filter(|other| *other == board).count() == numbers[0] as usize)
        }
        "missing-place" if text.starts_with("Every") => {
            let square = (numbers[0] - base, numbers[1] - base);
            missing.iter().all(|board| board.contains(&square)) && !listed.iter().any(|board| board.contains(&square))
        }
        "missing-place" => {
            let mut on_edge = missing.iter().copied().flatten().filter(|&&queen| level(queen) == numbers[0] - base);
            on_edge.all(|queen| !listed.iter().any(|board| board.contains(queen)))
        }
        "first-only" => {
            !missing.is_empty() && (solutions.starts_with(&listed) || in_order(|(a, b)| (b, a)).starts_with(&listed))
        }
        "total" => boards.len() != solutions.len(),
        kind => panic!("{kind} is not known here"),
    }
}

#[test]
fn each_fault_shows_its_pattern_by_rows_and_by_columns_from_0_and_from_1() {
    use Fault::*;
    for (faults, size, kind) in [
        (&[][..], 7, None),
        (&[NoStraightTest], 5, Some("one-line")),
        (&[NoDifferenceTest], 6, Some("one-line")),
        (&[NoSumTest], 6, Some("one-line")),
        (&[NoDifferenceTest, NoSumTest], 5, Some("one-line")),
        (&[NoStraightTest, NoDifferenceTest, NoSumTest], 4, Some("no-test")),
        (&[TestSkipsFirstLevel], 6, Some("one-place")),
        (&[ScanStopsBeforeEdge], 6, Some("one-place")),
        (&[TestSkipsLevelBefore], 5, Some("neighbours")),
        (&[DiagonalsOfLevelBeforeOnly], 6, Some("no-neighbours")),
        (&[FirstLoopFromOne], 7, Some("missing-place")),
        (&[FirstLoopToHalf], 8, Some("missing-place")),
        (&[LoopToSize], 6, Some("off-board")),
        (&[OneLevelShort], 6, Some("same-empty")),
        (&[NoWayBack], 8, Some("stuck")),
        (&[StopsAtFirst], 6, Some("first-only")),
        (&[PrintsTwice], 6, Some("repeats")),
        (&[NoCopy], 6, Some("identical")),
    ] {
        for (by_columns, base) in [(false, 0), (false, 1), (true, 0), (true, 1)] {
            let (boards, summary) = run_and_check(&Program::new(size, faults), by_columns, base);
            assert_eq!(kinds(&summary).first().copied(), kind, "{faults:?} {by_columns} {base}: {summary}");
            for pattern in summary["patterns"].as_array().unwrap() {
                assert!(is_true(pattern, &boards, size, base), "{faults:?} {by_columns} {base}: {pattern}");
            }
        }
    }
}

#[test]
fn every_pattern_of_a_seeded_faulty_program_is_true() {
    let mut random = Random::new(23);
    let mut seen_kinds = BTreeSet::new();
    for _ in 0..250 {
        let faults: Vec<Fault> = (0..1 + random.below(3)).map(|_| Fault::ALL[random.below(Fault::ALL.len())]).collect();
        let program = Program::new(4 + random.below(4) as i32, &faults);
        let base = random.below(2) as i32;
        if program.run().boards.len() > 1000 {
            continue;
        }
        let (boards, summary) = run_and_check(&program, random.below(2) == 0, base);
        for pattern in summary["patterns"].as_array().unwrap() {
            assert!(is_true(pattern, &boards, program.size, base), "{program:?} from {base}: {pattern}");
        }
        seen_kinds.extend(kinds(&summary).into_iter().map(str::to_owned));
    }
    assert!(seen_kinds.len() >= 11, "{seen_kinds:?}");
}

#[test]
fn each_piece_of_homework_has_its_pattern() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/homework");
    for row in include_str!("../fixtures/homework.tsv").lines().skip(1) {
        let [file, size, kind, _] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let text = std::fs::read_to_string(format!("{folder}/{file}")).unwrap();
        let (summary, status) = summary(&text, &if size == "-" { String::new() } else { format!("--size {size}") });
        assert_eq!((*kinds(&summary).first().unwrap_or(&"-"), status), (kind, i32::from(kind != "-")), "{file}");
        assert!(summary["total"].is_number(), "{file}");
    }
}

#[test]
fn the_pattern_comes_last_in_the_programs_own_terms() {
    let run = piped(include_str!("../fixtures/homework/one-diagonal.txt"), "check -");
    let ending = "\n\nEvery conflict is on a diagonal where row + column is equal, and none on the other.\n\
        On line 1, (2, 5) and (3, 4) share a diagonal.\n  [0, 3, 5, 4, 2, 1]\n\
        A place to look: the test for that kind of attack.\n";
    assert!(run.out.ends_with(ending), "{}", run.out);
    let quoted = piped("\u{202e}\x07Solution: 1 2 3 4\n1 3 2 4\n", "check -").out;
    assert!(quoted.contains("1 2 3 4"), "{quoted:?}");
    assert!(!quoted.contains(['\u{202e}', '\x07']), "{quoted:?}");
}

#[test]
fn arrays_that_run_from_0_to_the_size_are_off_the_board() {
    let boards = Program::new(6, &[Fault::LoopToSize]).run().boards;
    let line = |board: &Board| format!("{:?}\n", board.iter().map(|queen| queen.1).collect::<Vec<_>>());
    assert_eq!(kinds(&summary(&boards.iter().map(line).collect::<String>(), "").0), ["off-board"]);
    assert_eq!(kinds(&summary("[0, 2, 4, 6, 1, 3]", "").0), ["off-board"]);
    assert_eq!(kinds(&summary("Solution 0: 1 3 6 2 4 0", "").0), ["same-empty"]);
}

#[test]
fn boards_that_were_emptied_on_the_way_back_are_identical() {
    for board in ["[0, 0, 0, 0, 0, 0]\n", "[-1, -1, -1, -1]\n", "....\n....\n....\n....\n\n"] {
        assert_eq!(kinds(&summary(&board.repeat(2), "").0), ["identical"], "{board}");
    }
}

#[test]
fn a_text_with_no_board_is_none_of_the_solutions() {
    let run = piped("Total: 0\n", "check - --all --size 8");
    run.assert_status(1).assert_out_has("0 of 92").assert_out_has("print(row, col)");
    for (text, size, status) in [("", 2, 0), ("No solution", 3, 0), ("0", 3, 0), ("Total: 1", 3, 1), ("", 1, 1)] {
        assert_eq!(summary(text, &format!("--size {size}")).1, status, "{text:?} at {size}");
    }
    assert_eq!(summary("14200", "--size 12").0["total"], 14200);
    piped("Total: 0\n", "check - --all").assert_refused("--size");
}

#[test]
fn a_wrong_total_fails_and_the_families_may_be_counted_where_they_are_listed() {
    let (all, families) = (crate::out("list 8"), crate::out("list 8 --unique"));
    for (text, status, patterns) in [
        (format!("{all}Total: 94"), 1, &["total"][..]),
        (format!("{all}Total: 12"), 1, &["total"]),
        (format!("{all}12 unique solutions"), 0, &[]),
        (format!("{families}Total: 12"), 1, &[]),
        (format!("{families}Total: 13"), 1, &["total"]),
    ] {
        let (summary, code) = summary(&text, "");
        assert_eq!((code, &kinds(&summary)[..]), (status, patterns), "{summary}");
    }
    assert_eq!(piped(format!("{all}Total: 94"), "check -").status, 0);
}

#[test]
fn each_size_has_its_summary() {
    let text = format!("N = 3\nTotal: 0\nN = 4\n{}Total: 2\nN = 5\n1 3 5 2 4\nTotal: 1\n", crate::out("list 4"));
    let run = piped(text, "check - --all --json");
    let summaries = run.json_lines().into_iter().map(|line| line["summary"].clone());
    let numbers = |summary: Value| ["size", "missing", "total"].map(|field| summary[field].as_u64().unwrap());
    assert_eq!(summaries.filter(Value::is_object).map(numbers).collect::<Vec<_>>(), [[3, 0, 0], [4, 0, 2], [5, 9, 1]]);
    assert_eq!(run.status, 1);
}
