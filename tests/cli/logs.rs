//! `trace --against`.

use serde_json::{Value, json};

use crate::piped;
use crate::programs::{Fault, Program};

fn against(log: &str, arguments: &str) -> (Value, i32) {
    let run = piped(log, &format!("trace {arguments} --against - --json"));
    (serde_json::from_str(&run.out).unwrap(), run.status)
}

#[test]
fn the_first_placement_that_differs_is_named() {
    for (index, fault) in Fault::ALL.into_iter().enumerate() {
        let base = index as i32 % 2;
        let [right, own] = [&[][..], &[fault]].map(|faults| Program::new(6, faults).run().placements);
        let line = |&(level, choice): &(i32, i32)| format!("queen at row {}, col {}\n", level + base, choice + base);
        let log = "Solving 6 queens\n".to_owned() + &own.iter().take(500).map(line).collect::<String>();
        let first_wrong = (0..own.len()).find(|&index| right.get(index) != own.get(index));
        let ends_well = own.len() == right.len() || own.last().is_some_and(|&(level, _)| level == 5);
        let (outcome, status) = against(&log, "6");
        assert_eq!(outcome["line"], json!(first_wrong.map(|index| index + 2)), "{fault:?}");
        assert_eq!(status, i32::from(first_wrong.is_some() || !ends_well), "{fault:?}");
    }
}

#[test]
fn each_difference_says_how() {
    for (log, kind, words) in [
        ("0 0\n1 1", "attacked", "Line 2 places (1, 1), which is attacked: (0, 0) and (1, 1) share a diagonal."),
        ("1 1\n2 4", "skipped", "(2, 4), and so skips a free square. At size 4, plain backtracking places (2, 3)"),
        ("0 0\n1 2\n2 4", "off-board", "Line 3 is off the board, which goes from 0 to 3."),
        ("0 0\n1 -1", "off-board", "Line 2 is off the board"),
        ("0 0\n1 2\n3 1", "left-empty", "Line 3 goes deeper, though row 2 has no queen."),
        ("0 0\n1 2\n1 2", "repeated", "Line 3 goes back to (1, 2), which has had its turn."),
        ("0 0\n1 2", "stopped", "not at a solution. At size 4, plain backtracking places (1, 3) next."),
        ("no numbers", "stopped", "The log has no placement"),
    ] {
        piped(log, "trace 4 --against -").assert_status(1).assert_out_has(words);
        assert_eq!(against(log, "4").0["kind"], kind);
    }
    assert_eq!(against("0 0\n1 0", "4 --by column").0["square"], json!([0, 1]));
}

#[test]
fn lines_without_exactly_two_whole_numbers_are_passed_over() {
    let log =
        "N = 4\n(0, 0)\n(1, 2)\n(1, 3)\n(2, 1)\n(0, 1)\n(1, 3)\n(2, 0)\n(3, 2)\n[1, 3, 0, 2]\n1 solution, 0.5 s\n";
    let (outcome, status) = against(log, "4");
    assert_eq!((status, &outcome["agreed"], &outcome["line"]), (0, &json!(8), &Value::Null));
    assert_eq!(piped(log, "trace 33 --against -").status, 2);
}

#[test]
fn a_right_log_is_not_accused_whatever_else_it_prints() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/logs");
    let read = |name: &str| std::fs::read_to_string(format!("{folder}/{name}")).unwrap();
    for line in read("expected.tsv").lines().skip(1) {
        let [file, size, statuses, _] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let (outcome, status) = against(&read(file), size);
        assert!(statuses.contains(&status.to_string()), "{line}: {outcome}");
    }
    assert_eq!(against(&read("removals-with-a-bug.txt"), "4").0["line"], 4);
    piped(read("swapped.txt"), "trace 6 --against -").assert_status(0).assert_out_has("the other way round");
    piped(read("other-size.txt"), "trace 8 --against -").assert_status(2).assert_out_has("is right for size 6");

    let only_tries: String =
        read("tries.txt").split_inclusive('\n').filter(|line| line.starts_with("Trying")).collect();
    assert_eq!(against(&only_tries, "4").1, 0);
    let numbered = read("footer.txt")
        .lines()
        .take(8)
        .zip(1..)
        .map(|(line, step)| format!("Step {step}: {line}\n"))
        .collect::<String>();
    assert_eq!(against(&numbered, "4").1, 0);
}
