//! Any region board: reading it, and solving it.

use nqueens::board::{Regions, RegionsError};
use nqueens::puzzle::{AddressError, Clues, Hint, LettersError, Order, Puzzle, Solvability};
use nqueens::solver::{By, Random};
use nqueens::{Limit, Position, Square};

use crate::plain_regions;

const LETTERS: &str = "AAABBB\nABBBCC\nADDEEC\nFFDDEC\nFEEEEC\nFCCCCC\n";

/// Stripes with some squares changed at random, which scatters regions and gives from none to many solutions.
fn boards() -> impl Iterator<Item = Regions> {
    (0..600).filter_map(|seed| {
        let mut random = Random::new(seed);
        let side = 4 + random.below(5);
        let region = |square: Square| match random.below(3) {
            0 => random.below(side / 2) as u32,
            _ => (square.row + square.column / 3) % side as u32,
        };
        Regions::new(side as u32, region).ok()
    })
}

#[test]
fn every_answer_agrees_with_the_plain_solver() {
    let limit = Limit::none();
    let columns = |solved: &Position| -> Vec<u32> { solved.queens().iter().map(|queen| queen.column).collect() };
    let mut seen = [0; 3];
    for regions in boards() {
        let expected = plain_regions::solutions(&regions);
        let board = Clues::of_regions(regions);
        let listed = |by| -> Vec<_> {
            board.search().completions(Order::By(by), &limit).map(|solved| columns(&solved.unwrap())).collect()
        };
        assert_eq!(listed(By::Row), expected);
        assert_eq!(listed(By::Column).len(), expected.len());
        assert_eq!(board.count(&limit, |_| ()), Ok(expected.len() as u128));

        let puzzle = Puzzle::new(board);
        let kind = match puzzle.solvability() {
            Solvability::Impossible => 0,
            Solvability::Unique(_) => 1,
            _ => 2,
        };
        assert_eq!(kind, expected.len().min(2));
        seen[kind] += 1;
        match puzzle.hint(&[], &[], &limit).unwrap() {
            Hint::Deduction(deduction) => {
                let is_used =
                    |square: &Square| expected.iter().any(|found| found[square.row as usize] == square.column);
                assert!(!deduction.ruled_out().iter().any(is_used));
            }
            Hint::Guess(_, square) => assert!(expected.iter().any(|found| found[square.row as usize] == square.column)),
            other => assert!(matches!(other, Hint::Impossible(_)) && expected.is_empty()),
        }
        assert_eq!(Puzzle::from_code_in(&puzzle.code()), Some(Ok(puzzle)));
    }
    assert!(seen.iter().all(|&count| count >= 20), "{seen:?}");
}

#[test]
fn letters_and_an_address_give_the_same_board() {
    let board = Clues::from_letters(LETTERS).unwrap().unwrap();
    assert_eq!(board.to_string(), LETTERS);
    assert_eq!(Clues::from_address_in("https://puzz.link/p?starbattle/6/6/1/4ilbhgdnmhou"), Some(Ok(board.clone())));
    for spelling in [LETTERS.to_lowercase(), LETTERS.replace('\n', "\r\n"), LETTERS.replace('A', "A, ") + "\n\n"] {
        assert_eq!(Clues::from_letters(&spelling), Some(Ok(board.clone())));
    }
    let played = format!("{LETTERS}\nQ.x...\n......\n......\n......\n......\n......\n");
    assert_eq!(Clues::from_letters(&played).unwrap().unwrap().to_string(), played);
}

#[test]
fn what_is_wrong_with_a_board_is_named() {
    let error = |text: &str| Clues::from_letters(text).unwrap().unwrap_err();
    assert_eq!(error(&LETTERS.replace("FFDD", "FDD")), LettersError::RowLength { line: 4, found: 5, rows: 6 });
    assert_eq!(error(&LETTERS.replace('F', "A")), RegionsError::Count { size: 6, regions: 5 }.into());
    assert_eq!(error("ABC\nABC\nABC"), RegionsError::Size(3).into());
    assert_eq!(error(&format!("{LETTERS}\n.Q..\n....\n....\n....")), LettersError::Grid { line: 8, size: 6 });
    for classic in ["OQOO\nOOOQ\nQOOO\nOOQX", "Solutions\nof\nthe\nboard\n2 4 1 3", ""] {
        assert_eq!(Clues::from_letters(classic), None);
    }
    for (address, error) in [
        ("6/6/1/4ilbhgdnmho", AddressError::Damaged),
        ("6/6/1/4ilbhgdnmhoz", AddressError::Damaged),
        ("6/6/2/4ilbhgdnmhou", AddressError::OtherGame),
        ("99/99/1/0", RegionsError::Size(99).into()),
        ("4/4/1/000000", RegionsError::Count { size: 4, regions: 1 }.into()),
    ] {
        assert_eq!(Clues::from_address_in(&format!("starbattle/{address}")), Some(Err(error)));
    }
}
