//! Generated puzzles, their levels, their hints and their codes.

use nqueens::board::{Board, Regions, Symmetry};
use nqueens::deduce::Deduction;
use nqueens::puzzle::{Level, Puzzle, PuzzleKind, PuzzleSpec};
use nqueens::solver::{Hint, Obstacle, Problem};
use nqueens::{Limit, Position, Square};

use crate::{columns, plain, read, regions_of, size};

fn puzzles(kind: PuzzleKind) -> impl Iterator<Item = (Puzzle, PuzzleSpec)> {
    PuzzleSpec::all().filter(move |spec| spec.kind() == kind).flat_map(move |spec| {
        let seeds = match (kind, spec.size().get()) {
            (PuzzleKind::Classic, ..=12) => 12,
            (PuzzleKind::Classic, _) => 3,
            (PuzzleKind::Regions, ..=8) => 6,
            (PuzzleKind::Regions, _) => 1,
        };
        (0..seeds).map(move |seed| (Puzzle::generate(spec, seed, &Limit::none()).unwrap(), spec))
    })
}

fn board(text: &str) -> Board {
    nqueens::notation::read_all(&text.into(), &nqueens::ReadOptions::default()).unwrap().boards.remove(0).unwrap().board
}

fn hint(puzzle: &Puzzle, moves: &[Square], marks: &[Square]) -> Hint {
    let clues = puzzle.clues().position();
    let position = Position::new(clues.size(), [clues.queens(), moves].concat(), clues.blocked().to_vec()).unwrap();
    puzzle.clues().with_position(position).unwrap().hint(moves, marks, &Limit::none()).unwrap()
}

/// Follows the hints to the end, checks each against the solution, and returns their deductions.
fn deductions(puzzle: &Puzzle) -> Vec<Deduction> {
    let solution = puzzle.solution().unwrap();
    let (mut queens, mut marks, mut deductions) = (Vec::new(), Vec::new(), Vec::new());
    while let Hint::Deduction(deduction) = hint(puzzle, &queens, &marks) {
        if let Deduction::OnlySquare(forced) = deduction {
            assert!(solution.has_queen(forced.square));
            queens.push(forced.square);
        }
        assert!(deduction.ruled_out().iter().all(|&square| !solution.has_queen(square)), "{deduction:?}");
        assert!(deduction.ruled_out().iter().all(|square| !marks.contains(square)), "{deduction:?}");
        marks.extend(deduction.ruled_out());
        deductions.push(deduction);
    }
    assert_eq!(hint(puzzle, &queens, &marks), Hint::Solved, "{}", puzzle.code());
    deductions
}

#[test]
fn classic_puzzles_are_sparse_have_one_completion_and_need_their_level() {
    for (puzzle, spec) in puzzles(PuzzleKind::Classic) {
        let clues = puzzle.clues().position();
        assert_eq!(plain::completions(clues), [columns(puzzle.solution().unwrap())]);
        assert!((1..=clues.size().as_usize().div_ceil(4)).contains(&clues.queens().len()));
        assert!(clues.blocked().len() <= 2 * clues.size().as_usize());

        let deductions = deductions(&puzzle);
        let what_ifs = deductions.iter().filter(|step| matches!(step, Deduction::WhatIf { .. })).count();
        let allowed_what_ifs = if spec.level() == Level::Hard { 1..=5 } else { 0..=0 };
        assert!(allowed_what_ifs.contains(&what_ifs), "{what_ifs} what-ifs in {}", puzzle.code());
        assert_eq!(deductions.iter().all(|step| step.ruled_out().is_empty()), spec.level() == Level::Easy);
        assert_eq!(puzzle.spec(), Some(spec));
        assert_eq!(Puzzle::from_code(&puzzle.code()), Some(puzzle));
    }
}

#[test]
fn region_puzzles_are_connected_have_one_solution_and_need_their_level() {
    let mut symmetric = Vec::new();
    for (puzzle, spec) in puzzles(PuzzleKind::Regions) {
        let regions = regions_of(puzzle.clues());
        assert_eq!(plain::region_solutions(regions), [columns(puzzle.solution().unwrap())]);
        let area = |region| regions.size().squares().filter(|&square| regions.region_at(square) == region).count();
        assert!(!regions.has_scattered_region(), "{regions}");
        assert!((0..spec.size().get()).all(|region| area(region) >= 2), "{regions}");

        let needed =
            Level::ALL.into_iter().zip([1, 2, 6]).find(|&(_, max_units)| plain::is_deducible(regions, max_units));
        assert_eq!(needed.map_or(Level::Expert, |(level, _)| level), spec.level(), "{regions}");
        let levels: Vec<Level> = deductions(&puzzle).iter().map(level_of_step).collect();
        assert_eq!(levels.iter().max(), Some(&spec.level()));
        if spec.level() == Level::Hard {
            assert!(levels.iter().filter(|&&level| level == Level::Hard).count() >= 2, "{regions}");
        }
        if spec.level() >= Level::Hard {
            assert!((0..spec.size().get()).all(|region| !is_in_one_line(regions, region)), "{regions}");
        }
        // Size 7 has too few symmetric puzzles to offer them without repeats.
        if spec.size().get() != 7 {
            symmetric.push(Symmetry::ALL[1..].iter().any(|&symmetry| transformed(regions, symmetry) == *regions));
        }
        assert_eq!(Puzzle::from_code(&puzzle.code()), Some(puzzle));
    }
    assert!(5 * symmetric.iter().filter(|&&is_symmetric| is_symmetric).count() >= symmetric.len());
}

#[test]
fn different_seeds_give_different_region_puzzles_even_up_to_symmetry() {
    let mut seen = std::collections::BTreeMap::new();
    // These seeds lead to a few boards only, unless the generator varies them. The benchmark tries many more.
    for (side, seeds) in [(7, (1..=16).collect()), (9, vec![48, 82, 83])] {
        let spec = PuzzleSpec::new(PuzzleKind::Regions, size(side), Level::Hard).unwrap();
        for seed in seeds {
            let puzzle = Puzzle::generate(spec, seed, &Limit::none()).unwrap();
            let forms = Symmetry::ALL.map(|symmetry| transformed(regions_of(puzzle.clues()), symmetry).to_string());
            assert_eq!(seen.insert(forms.into_iter().min(), seed), None, "seed {seed}");
        }
    }
}

fn level_of_step(step: &Deduction) -> Level {
    match step {
        Deduction::Confinement { units, .. } => Level::ALL[units.len().min(3) - 1],
        Deduction::WhatIf { .. } => Level::Expert,
        _ => Level::Easy,
    }
}

fn is_in_one_line(regions: &Regions, region: u32) -> bool {
    let squares: Vec<Square> = regions.size().squares().filter(|&square| regions.region_at(square) == region).collect();
    squares.iter().all(|square| square.row == squares[0].row)
        || squares.iter().all(|square| square.column == squares[0].column)
}

fn transformed(regions: &Regions, symmetry: Symmetry) -> Regions {
    let size = regions.size();
    Regions::new(size.get(), |square| regions.region_at(symmetry.apply(square, size))).unwrap().lettered_in_order()
}

#[test]
fn a_hint_names_the_first_wrong_queen_and_then_a_wrong_mark() {
    let puzzle = Puzzle::new(board("AAABBB/ABBBCC/ADDEEC/FFDDEC/FEEEEC/FCCCCC"));
    let right = puzzle.solution().unwrap().queens().to_vec();
    let wrong = Square::new(5, (right[5].column + 1) % 6);
    let mistake = hint(&puzzle, &[right[0], wrong, right[5]], &[right[1]]);
    assert!(matches!(mistake, Hint::WrongQueen { queen, wrong_count: 1, .. } if queen == wrong), "{mistake:?}");
    let mistake = hint(&puzzle, &right[..1], &[wrong, right[1], right[2]]);
    assert!(matches!(mistake, Hint::WrongMark(mark, Some(_)) if mark == right[1]), "{mistake:?}");
}

#[test]
fn the_reason_for_a_wrong_queen_uses_the_marks_that_are_right() {
    let puzzle =
        Puzzle::generate(PuzzleSpec::new(PuzzleKind::Regions, size(10), Level::Hard).unwrap(), 1, &Limit::none())
            .unwrap();
    let is_wrong = |square: &Square| !puzzle.solution().unwrap().has_queen(*square);
    let has_reason = |queen, marks: &[Square]| {
        let Hint::WrongQueen { problem, .. } = hint(&puzzle, &[queen], marks) else { panic!("{queen} passes") };
        matches!(problem, Problem::DeadEnd(Obstacle::Reason(_)))
    };
    let wrong: Vec<Square> = size(10).squares().filter(is_wrong).collect();
    let queen = *wrong.iter().find(|&&queen| !has_reason(queen, &[])).unwrap();
    let marks: Vec<Square> = wrong.into_iter().filter(|&mark| mark != queen).collect();
    assert!(has_reason(queen, &marks));
}

#[test]
fn a_seed_gives_the_same_puzzle_on_every_platform() {
    let code = |kind| {
        let spec = PuzzleSpec::new(kind, size(8), Level::Medium).unwrap();
        Puzzle::generate(spec, 0, &Limit::none()).unwrap().code()
    };
    assert_eq!(PuzzleKind::ALL.map(code), ["NQ2-139YB61XFKZWR42E416H0212WS2G", "NQ1-1011CF8WF44G"]);
    assert!(PuzzleSpec::new(PuzzleKind::Regions, size(13), Level::Easy).is_err());
    assert!(PuzzleSpec::new(PuzzleKind::Classic, size(8), Level::Expert).is_err());
}

#[test]
fn a_code_of_each_version_gives_its_board_and_a_typo_in_it_is_noticed() {
    let classic = read("........\n........\n......Q.\n....x...\n........\n........\n........\n.....Q..");
    for (code, clues, level) in [
        ("NQ1-1011CF8WF44G", Board::from(classic), Level::Medium),
        ("NQ2-0RJANE61PYT73R0EVW", board("AAABBB/ABBBCC/ADDEEC/FFDDEC/FEEEEC/FCCCCC"), Level::Easy),
        ("NQ2-0HR8BVRS30CG40SS3R", board("ZZYZ/ZYYY/CCCY/DDDD"), Level::Easy),
    ] {
        let puzzle = Puzzle::from_code(&format!("Try this one: {}!", code.to_lowercase())).unwrap();
        assert_eq!(puzzle.clues(), &clues);
        assert_eq!(puzzle.level(), Some(level));
        for index in 4..code.len() - 1 {
            for typo in "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars().filter(|&typo| !code[index..].starts_with(typo)) {
                let damaged = format!("{}{typo}{}", &code[..index], &code[index + 1..]);
                assert_eq!(Puzzle::from_code(&damaged), None, "{damaged}");
            }
        }
    }
    assert_eq!(Puzzle::from_code("2 4 1 3"), None);
}

#[test]
fn the_codes_of_the_first_release_keep_their_levels() {
    for (code, level) in [
        ("NQ1-0R0H41RE3X6W2", Level::Easy),
        ("NQ1-10126A8A1WVAA2R", Level::Easy),
        ("NQ1-1C1JRMV004K46HABX2RG", Level::Easy),
        ("NQ1-2026CWNKXWA28A2BJYC9Q758S3ADFPZMJE3G", Level::Easy),
        ("NQ1-0R0H41RZ7Y2G", Level::Medium),
        ("NQ1-10134F8Q50PE9X8", Level::Medium),
        ("NQ1-1C11CN9R7CZ5JRK4CNK6Z1BS", Level::Medium),
        ("NQ1-2020AAWASG81E60S81146HT8CHQ9HN6RWFKEHY0FV8", Level::Medium),
        ("NQ1-0R0H4696", Level::Hard),
        ("NQ1-10126A8AC3TG", Level::Hard),
        ("NQ1-1C1JRMV08D2MQG9R", Level::Hard),
        ("NQ1-2026CWNKXWA28A2BJYC9Q758S3AF9QVJ", Level::Hard),
    ] {
        assert_eq!(Puzzle::from_code(code).unwrap().level(), Some(level), "{code}");
    }
}
