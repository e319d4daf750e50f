use nqueens::Limit;
use nqueens::puzzle::{CodeError, Deduction, Effort, GenerateError, Level, Puzzle};

use crate::{plain, read, size};

fn puzzles() -> impl Iterator<Item = (Puzzle, Level)> {
    Puzzle::SIZES.flat_map(|side| {
        let seeds = if side <= 12 { 20 } else { 4 };
        let generate = move |level, seed| (Puzzle::generate(size(side), level, seed, &Limit::none()).unwrap(), level);
        Level::ALL.into_iter().flat_map(move |level| (0..seeds).map(move |seed| generate(level, seed)))
    })
}

#[test]
fn every_size_and_level_has_sparse_puzzles_with_one_completion_that_need_their_level() {
    for (puzzle, level) in puzzles() {
        let clues = puzzle.clues();
        assert_eq!(plain::completions(clues), [puzzle.solution().columns()]);
        assert!((1..=clues.size().as_usize().div_ceil(4)).contains(&clues.queens().len()));
        assert!(clues.blocked().len() <= 2 * clues.size().as_usize());
        for rules in Level::ALL {
            assert_eq!(Effort::of(clues, rules).is_some(), rules >= level, "{level:?} by {rules:?}: {}", puzzle.code());
        }
        assert_eq!(Puzzle::from_code_in(&puzzle.code()), Some(Ok(puzzle)));
    }
}

#[test]
fn no_deduction_rules_out_the_solution_and_they_lead_to_it() {
    for (puzzle, level) in puzzles() {
        let (mut queens, mut marks, mut what_ifs) = (puzzle.clues().queens().to_vec(), Vec::new(), 0);
        while let Some(deduction) = puzzle.next_deduction(&queens, marks.clone()) {
            match deduction {
                Deduction::OnlySquare { square, .. } => queens.push(square),
                Deduction::RuleOut { square, forced, .. } => {
                    assert!(!puzzle.solution().has_queen(square) && forced.len() <= 3);
                    what_ifs += usize::from(!forced.is_empty());
                    marks.push(square);
                }
            }
            assert!(queens.iter().all(|&queen| puzzle.solution().has_queen(queen)));
        }
        assert_eq!(queens.len(), puzzle.clues().size().as_usize());
        assert!(if level == Level::Hard { 1..=5 } else { 0..=0 }.contains(&what_ifs));
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_on_every_platform() {
    assert_eq!(Puzzle::generate(size(8), Level::Medium, 0, &Limit::none()).unwrap().code(), "NQ1-1011GER24A0Q4");
    assert_eq!(Puzzle::generate(size(5), Level::Easy, 0, &Limit::none()), Err(GenerateError::Size(size(5))));
}

#[test]
fn a_version_1_code_gives_its_position_and_a_slip_in_it_is_noticed() {
    let code = "NQ1-1011CF8WF44G";
    let puzzle = Puzzle::from_code_in(&format!("Try this one: {}!", code.to_lowercase())).unwrap().unwrap();
    assert_eq!(*puzzle.clues(), read("........\n........\n......Q.\n....x...\n........\n........\n........\n.....Q.."));
    for (at, slip) in
        (4..code.len() - 1).flat_map(|at| "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars().map(move |slip| (at, slip)))
    {
        let damaged = format!("{}{slip}{}", &code[..at], &code[at + 1..]);
        assert!(damaged == code || Puzzle::from_code_in(&damaged) == Some(Err(CodeError::Damaged)), "{damaged}");
    }
    assert_eq!(Puzzle::from_code_in("NQ2-1011"), Some(Err(CodeError::Newer)));
    assert_eq!(Puzzle::from_code_in("2 4 1 3"), None);
}
