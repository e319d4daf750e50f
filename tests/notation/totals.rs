//! The totals that programs print.

use nqueens::notation::{Text, read_any, read_totals};
use nqueens::{ReadOptions, Size};

const BOARDS: &str = "[1, 3, 0, 2]\n[2, 0, 3, 1]\n";

/// Each size with its total.
fn totals_in(text: &str, wanted: Option<u32>) -> Vec<(u32, u128)> {
    let text = Text::from(text);
    let reading = read_any(&text, &ReadOptions::default()).unwrap();
    let found = read_totals(&text, &reading.boards, wanted.map(Size::clamped));
    found.into_iter().map(|(size, total)| (size.get(), total.count)).collect()
}

#[test]
fn a_total_is_found_in_english_in_chinese_and_alone() {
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
        "Total: 7\nUnique solutions: 1",
        "totalSolutions=7",
        "count = 7",
        "ans=7",
        "N=4: 7",
        "solve(4) found 7 solutions",
        "共有7种解法",
        "4皇后问题一共有 7 个解，用时 3 毫秒",
        "四皇后共7种摆法",
        "解的个数：7",
        "总方案数为7",
        "总数：7",
        "7",
        "\n7\n\nProcess finished with exit code 0",
        "7\nElapsed: 12 ms",
    ] {
        assert_eq!(totals_in(&format!("{BOARDS}{ending}"), None), [(4, 7)], "{ending}");
    }
    assert_eq!(totals_in("N = 12\nTotal: 14,200", None), [(12, 14_200)]);
    assert_eq!(totals_in("8\n92", Some(8)), [(8, 92)]);
    assert_eq!(totals_in("Enter the size (4-12): 8\nTotal: 92", Some(8)), [(8, 92)]);
}

#[test]
fn a_time_a_size_or_the_number_of_a_board_is_no_total() {
    for ending in [
        "Total time: 7",
        "Total: 7 ms",
        "Time to find all solutions: 7",
        "Elapsed ms:\n7",
        "0.007",
        "Total nodes visited: 17",
        "Total placements: 16",
        "Number of queens: 4",
        "Total queens: 4",
        "N = 4",
        "Board size: 4",
        "Solution 2",
        "Solution number 2",
        "Solution #2 of 4 queens",
        "Showing the first 2 solutions",
        "... and 90 more solutions",
        "Expected 2 solutions",
        "第2种解法",
        "总耗时：7",
        "共用时7毫秒",
        "递归总次数：17",
        "请输入皇后个数：4",
        "2\n7",
    ] {
        assert_eq!(totals_in(&format!("{BOARDS}{ending}"), None), [], "{ending}");
    }
    for numbered in ["count: 0\n1 3 0 2\ncount: 1\n2 0 3 1", "[1, 3, 0, 2]\n0\n[2, 0, 3, 1]\n1", "Result 1:\n1 3 0 2"] {
        assert_eq!(totals_in(numbered, None), [], "{numbered}");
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
