//! Damage or drop one token anywhere in a list of solutions, and the list never passes as it did.

use nqueens::notation::read_all;
use nqueens::{ReadOptions, Size};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::reading::all_solutions;

/// A way to write a solution, given as its columns from 0. Each token that carries information is between « and ».
type Spelling = fn(&[u32]) -> String;

fn joined(items: impl Iterator<Item = String>, separator: &str) -> String {
    items.collect::<Vec<_>>().join(separator)
}

fn rows(columns: &[u32], [empty, queen]: [&str; 2], separator: &str, row: fn(usize, String) -> String) -> Vec<String> {
    let cells = |column: u32| {
        (0..columns.len() as u32).map(move |at| format!("«{}»", if at == column { queen } else { empty }))
    };
    columns.iter().enumerate().map(|(index, &column)| row(index, joined(cells(column), separator))).collect()
}

fn grid(columns: &[u32], symbols: [&str; 2], separator: &str, row: fn(usize, String) -> String) -> String {
    rows(columns, symbols, separator, row).join("\n") + "\n"
}

fn join_queens(columns: &[u32], separator: &str, item: fn(u32, u32) -> String) -> String {
    joined(columns.iter().zip(0..).map(|(&column, row)| item(row, column)), separator)
}

fn chess(row: u32, column: u32) -> String {
    format!("«{}{}»", char::from(b'a' + column as u8), row + 1)
}

fn fen(columns: &[u32]) -> String {
    let run = |length: u32| if length == 0 { String::new() } else { format!("«{length}»") };
    joined(columns.iter().map(|&column| format!("{}«Q»{}", run(column), run(columns.len() as u32 - column - 1))), "/")
}

const SPELLINGS: &[Spelling] = &[
    |columns| join_queens(columns, " ", |_, column| format!("«{}»", column + 1)),
    |columns| format!("[{}]", join_queens(columns, ", ", |_, column| format!("«{column}»"))),
    |columns| format!("Solution: {}", join_queens(columns, ",", |_, column| format!("«{}»", column + 1))),
    |columns| join_queens(columns, " -> ", |_, column| format!("«{column}»")),
    |columns| join_queens(columns, if columns.len() <= 10 { "" } else { "\t" }, |_, column| format!("«{column}»")),
    |columns| join_queens(columns, "\n", |_, column| format!("«{}»", column + 1)) + "\n",
    |columns| join_queens(columns, " ", |row, column| format!("(«{row}», «{column}»)")),
    |columns| join_queens(columns, " ", |row, column| format!("«({row}, {column})»")),
    |columns| format!("{{{}}}", join_queens(columns, ", ", |row, column| format!("«{}»: «{}»", row + 1, column + 1))),
    |columns| join_queens(columns, "\n", |row, column| format!("«{row}»,«{column}»")) + "\n",
    |columns| join_queens(columns, "\n", |row, column| format!("«{}» «{}»", row + 1, column + 1)) + "\n",
    |columns| join_queens(columns, "\n", |row, column| format!("Row «{row}», column «{column}»")) + "\n",
    |columns| join_queens(columns, "\n", |row, column| format!("x[«{}»] = «{}»", row + 1, column + 1)) + "\n",
    |columns| join_queens(columns, " ", chess),
    |columns| join_queens(columns, "\n", chess) + "\n",
    fen,
    |columns| grid(columns, [".", "Q"], "", |_, row| row),
    |columns| grid(columns, ["-", "Q"], " ", |index, row| format!("{} {row}", index + 1)),
    |columns| grid(columns, ["0", "1"], " ", |_, row| row),
    |columns| grid(columns, ["0", "1"], "", |_, row| row),
    |columns| grid(columns, ["0", "1"], ", ", |_, row| format!("[{row}]")),
    |columns| grid(columns, ["○", "●"], "", |_, row| row),
    |columns| format!("[{}]", rows(columns, [".", "Q"], "", |_, row| format!("\"{row}\"")).join(",")),
    |columns| rows(columns, ["0", "1"], " ", |_, row| row).join(" "),
];

const TYPOS: &[&str] = &["", "?", "z", "NaN", "n/a", "error", "99", "%"];

/// The sizes of the boards, if every one of them is read as solved.
fn sizes_if_all_solved(text: &str) -> Option<Vec<Size>> {
    let boards = read_all(&text.replace(['«', '»'], "").into(), &ReadOptions::default()).ok()?.boards;
    boards
        .iter()
        .map(|board| board.as_ref().ok().filter(|board| board.board.is_solved()).map(|board| board.board.size()))
        .collect()
}

/// Whether all boards read as solved and have one size. A list without its last item can be a smaller solution.
fn passes_as_one_size(text: &str) -> bool {
    sizes_if_all_solved(text).is_some_and(|sizes| sizes.iter().all(|&size| size == sizes[0]))
}

/// The text of three solutions, or of both of size 4. Asserts that it reads as solved before any damage.
fn solutions_text(size: u32, skipped: usize, spelling: Spelling) -> String {
    let boards: Vec<String> =
        all_solutions(size).skip(skipped).take(3).map(|solution| spelling(solution.columns())).collect();
    let text = boards.join("\n");
    assert_eq!(sizes_if_all_solved(&text), Some(vec![Size::new(size).unwrap(); boards.len()]), "{text}");
    text
}

fn token_starts(text: &str) -> Vec<usize> {
    text.match_indices('«').map(|(start, _)| start).collect()
}

fn damaged(text: &str, start: usize, typo: &str) -> String {
    let end = start + text[start..].find('»').unwrap();
    format!("{}{typo}{}", &text[..start], &text[end..]).replace(['«', '»'], "")
}

#[test]
fn no_token_of_a_list_of_small_boards_can_be_damaged_unnoticed() {
    let mut unnoticed = Vec::new();
    for &spelling in SPELLINGS {
        let mut texts = [4, 5, 7].into_iter().flat_map(|size| {
            let text = solutions_text(size, 0, spelling);
            let damage_at = |&start: &usize| TYPOS.iter().map(|typo| damaged(&text, start, typo)).collect::<Vec<_>>();
            token_starts(&text).iter().flat_map(damage_at).collect::<Vec<_>>()
        });
        unnoticed.extend(texts.find(|text| passes_as_one_size(text)));
    }
    assert!(unnoticed.is_empty(), "{unnoticed:#?}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, max_shrink_iters: 0, rng_seed: RngSeed::Fixed(1848), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_or_dropped_token_is_an_error_or_changes_a_verdict(
        size in 7..=14_u32,
        spelling in 0..SPELLINGS.len(),
        skipped in 0..30_usize,
        token in any::<Index>(),
        typo in select(TYPOS),
    ) {
        let text = solutions_text(size, skipped, SPELLINGS[spelling]);
        let text = damaged(&text, *token.get(&token_starts(&text)), typo);
        prop_assert!(!passes_as_one_size(&text), "{:?}", text);
    }
}
