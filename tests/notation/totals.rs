//! The totals that programs print, and the numbers that are none.

use nqueens::notation::{ClaimKind, Remarks, Text, read_any};
use nqueens::{ReadOptions, Size};

const BOARDS: &str = "[1, 3, 0, 2]\n[2, 0, 3, 1]\n";

fn remarks_in(text: &str, wanted: Option<u32>) -> Remarks {
    let text = Text::from(text);
    Remarks::read(&text, &read_any(&text, &ReadOptions::default()).unwrap().boards, wanted.map(Size::clamped))
}

/// Each size with a number that is surely its total.
fn totals_in(text: &str, wanted: Option<u32>) -> Vec<(u32, i128)> {
    let totals = remarks_in(text, wanted).claims.into_iter().filter_map(|claim| match claim.kind {
        ClaimKind::Total { count, .. } => Some((claim.size?.get(), count)),
        _ => None,
    });
    totals.collect()
}

/// What is claimed below the two solutions of size 4.
fn claims_after_boards(ending: &str) -> Vec<ClaimKind> {
    remarks_in(&format!("{BOARDS}{ending}"), None).claims.iter().map(|claim| claim.kind).collect()
}

#[test]
fn a_total_is_found_in_english_and_in_chinese() {
    for ending in [
        "Total: 7",
        "Solution Total Count: 7",
        "total solutions = 7",
        "Number of solutions for 4 queens: 7",
        "Total number of solutions (N=4): 7",
        "The number of solutions to the 4-queens problem is 7.",
        "Found 7 solutions in 12 ms",
        "There are 7 distinct solutions on a 4x4 board.",
        "7 solution(s) found",
        "Time: 12 ms, solutions: 7",
        "Time: 12 ms Total: 7",
        "Solutions: 7\nNodes: 17\nTime: 0.003 s",
        "N=4: 7",
        "solve(4) found 7 solutions",
        "共有7种解法",
        "4皇后问题一共有 7 个解，用时 3 毫秒",
        "四皇后共7种摆法",
        "解的个数：7",
        "总方案数为7",
        "总数：7",
    ] {
        assert_eq!(totals_in(&format!("{BOARDS}{ending}"), None), [(4, 7)], "{ending}");
    }
    assert_eq!(totals_in("N = 12\nTotal: 14,200", None), [(12, 14_200)]);
    assert_eq!(totals_in("8\n92", Some(8)), [(8, 92)]);
    assert_eq!(totals_in("Enter the size (4-12): 8\nTotal: 92", Some(8)), [(8, 92)]);
}

#[test]
fn a_time_a_size_or_the_number_of_a_board_is_explained() {
    for ending in [
        "Total time: 7",
        "Total: 7 ms",
        "Time to find all solutions: 7",
        "Elapsed ms:\n7",
        "0.007",
        "2026-12-31 12:30:45",
        "C:\\Users\\s1234\\queens2.exe",
        "Process returned 0 (0x0)   execution time : 0.031 s",
        "Steps: 3,000",
        "Total nodes visited: 17",
        "Number of queens: 4",
        "Total queens: 4",
        "N = 4",
        "Board size: 4",
        "总耗时：7",
        "共用时7毫秒",
        "递归总次数：17",
        "请输入皇后个数：4",
    ] {
        assert_eq!(claims_after_boards(ending), [], "{ending}");
    }
    for numbered in ["count: 0\n1 3 0 2\ncount: 1\n2 0 3 1", "[1, 3, 0, 2]\n0\n[2, 0, 3, 1]\n1", "Result 1:\n1 3 0 2"] {
        assert_eq!(remarks_in(numbered, None).claims, [], "{numbered}");
    }
}

#[test]
fn each_total_goes_with_its_size() {
    for text in [
        "2 4 1 3\nTotal: 2\n1 3 5 2 4\nTotal: 10",
        "Total: 2\n2 4 1 3\nTotal: 10\n1 3 5 2 4",
        "N = 4\nTotal: 2\n2 4 1 3\nN = 5\nTotal: 10\n1 3 5 2 4",
        "4 queens: 2 solutions\n5 queens: 10 solutions",
        "N=4: 2\nN=5: 10",
    ] {
        assert_eq!(totals_in(text, None), [(4, 2), (5, 10)], "{text}");
    }
    let table = "Size  Nr of solutions  Time\n6  4  0.1\n7  40  0.2\n8  92  0.3\n9  352  0.4";
    assert_eq!(totals_in(table, None), [(6, 4), (7, 40), (8, 92), (9, 352)]);
}

#[test]
fn a_number_in_words_that_leave_a_doubt_is_unexplained() {
    for ending in [
        "7",
        "7\nElapsed: 12 ms",
        "count = 7",
        "ans=7",
        "totalSolutions=7",
        "Total placements: 7",
        "Solution 7",
        "Showing the first 7 solutions",
        "Expected 7 solutions",
        "第7种解法",
        "Se hallaron 7 tableros",
    ] {
        assert_eq!(claims_after_boards(ending), [ClaimKind::Unexplained(7)], "{ending}");
    }
    // Below the boards, the size's own number may be a wrong total.
    assert_eq!(claims_after_boards("Se hallaron 4 tableros"), [ClaimKind::Unexplained(4)]);
}

#[test]
fn the_crashes_of_common_languages_shells_and_ides_are_recognized() {
    for message in [
        "Traceback (most recent call last):",
        "RecursionError: maximum recursion depth exceeded",
        "Exception in thread \"main\" java.lang.StackOverflowError",
        "java.lang.ArrayIndexOutOfBoundsException: 4",
        "terminate called after throwing an instance of 'std::out_of_range'",
        "*** stack smashing detected ***: terminated",
        "a.out: queens.c:9: main: Assertion `n > 4' failed.",
        "Uncaught TypeError: board[i] is undefined",
        "RangeError: Maximum call stack size exceeded",
        "panic: runtime error: index out of range [4] with length 4",
        "thread 'main' panicked at src/main.rs:9:5:",
        "Unhandled exception. System.IndexOutOfRangeException: Index was outside the bounds of the array.",
        "zsh: segmentation fault  ./a.out",
        "Killed",
        "段错误 (核心已转储)",
        "Process finished with exit code 139 (interrupted by signal 11: SIGSEGV)",
        "Process exited after 2.1 seconds with return value 3221225477",
    ] {
        assert_eq!(remarks_in(&format!("{BOARDS}{message}"), None).crash, Some(3), "{message}");
    }
    for message in
        ["Error: 0", "No errors", "Process finished with exit code 0", "No queen was killed or attacked by another"]
    {
        assert_eq!(remarks_in(&format!("{BOARDS}{message}"), None).crash, None, "{message}");
    }
}
