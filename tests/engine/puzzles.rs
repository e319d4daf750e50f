use nqueens::board::{Board, Regions, Rules, Symmetry};
use nqueens::deduce::Deduction;
use nqueens::puzzle::{Kind, Level, Puzzle, Recipe};
use nqueens::solver::{Hint, Obstacle, Problem};
use nqueens::{Limit, Position, Square};

use crate::{plain, read, size};

fn puzzles(kind: Kind) -> impl Iterator<Item = (Puzzle, Recipe)> {
    Recipe::all().filter(move |recipe| recipe.kind() == kind).flat_map(move |recipe| {
        let is_quick = recipe.size().get() <= if kind == Kind::Classic { 12 } else { 8 };
        let seeds = if is_quick { 12 } else { 3 } / if kind == Kind::Classic { 1 } else { 2 };
        (0..seeds).map(move |seed| (Puzzle::generate(recipe, seed, &Limit::none()).unwrap(), recipe))
    })
}

fn board(text: &str) -> Board {
    nqueens::notation::read_all(&text.into(), &nqueens::ReadOptions::default()).unwrap().boards.remove(0).unwrap().board
}

fn columns(puzzle: &Puzzle) -> Vec<u32> {
    puzzle.solution().unwrap().queens().iter().map(|queen| queen.column).collect()
}

fn hint(puzzle: &Puzzle, moves: &[Square], marks: &[Square]) -> Hint {
    let clues = puzzle.clues().position();
    let position = Position::new(clues.size(), [clues.queens(), moves].concat(), clues.blocked().to_vec()).unwrap();
    puzzle.clues().with(position).unwrap().hint(moves, marks, &Limit::none()).unwrap()
}

/// Follows the hints to the end, holding each against the solution, and gives their deductions.
fn deductions(puzzle: &Puzzle) -> Vec<Deduction> {
    let solution = puzzle.solution().unwrap();
    let (mut queens, mut marks, mut deductions) = (Vec::new(), Vec::new(), Vec::new());
    while let Hint::Deduction(deduction) = hint(puzzle, &queens, &marks) {
        if let Deduction::OnlySquare(forced) = deduction {
            assert!(solution.has_queen(forced.square));
            queens.push(forced.square);
        }
        assert!(deduction.ruled_out().iter().all(|&square| !solution.has_queen(square) && !marks.contains(&square)));
        marks.extend(deduction.ruled_out());
        deductions.push(deduction);
    }
    assert_eq!(hint(puzzle, &queens, &marks), Hint::Solved, "{}", puzzle.code());
    deductions
}

#[test]
fn classic_puzzles_are_sparse_have_one_completion_and_need_their_level() {
    for (puzzle, recipe) in puzzles(Kind::Classic) {
        let clues = puzzle.clues().position();
        assert_eq!(plain::completions(clues), [columns(&puzzle)]);
        assert!((1..=clues.size().as_usize().div_ceil(4)).contains(&clues.queens().len()));
        assert!(clues.blocked().len() <= 2 * clues.size().as_usize());

        let deductions = deductions(&puzzle);
        let what_ifs = deductions.iter().filter(|step| matches!(step, Deduction::WhatIf { .. })).count();
        assert!(if recipe.level() == Level::Hard { 1..=5 } else { 0..=0 }.contains(&what_ifs));
        assert_eq!(deductions.iter().all(|step| step.ruled_out().is_empty()), recipe.level() == Level::Easy);
        assert_eq!(puzzle.recipe(), Some(recipe));
        assert_eq!(Puzzle::of_code(&puzzle.code()), Some(puzzle));
    }
}

#[test]
fn region_puzzles_are_connected_have_one_solution_and_need_their_level() {
    let mut symmetric = Vec::new();
    for (puzzle, recipe) in puzzles(Kind::Regions) {
        let Rules::Regions(regions) = puzzle.clues().rules() else { panic!("it has no regions") };
        assert_eq!(plain::region_solutions(regions), [columns(&puzzle)]);
        let area = |region| regions.size().squares().filter(|&square| regions.of(square) == region).count();
        assert!(!regions.has_scattered_region() && (0..recipe.size().get()).all(|region| area(region) >= 2));

        let needed = Level::ALL.into_iter().zip([1, 2, 6]).find(|&(_, most)| plain::is_deducible(regions, most));
        assert_eq!(needed.map_or(Level::Expert, |(level, _)| level), recipe.level(), "{regions}");
        let levels: Vec<Level> = deductions(&puzzle).iter().map(level_of_step).collect();
        assert_eq!(levels.iter().max(), Some(&recipe.level()));
        if recipe.level() == Level::Hard {
            assert!(levels.iter().filter(|&&level| level == Level::Hard).count() >= 2, "{regions}");
        }
        if recipe.level() >= Level::Hard {
            assert!((0..recipe.size().get()).all(|region| !is_in_one_line(regions, region)), "{regions}");
        }
        symmetric.push(Symmetry::ALL[1..].iter().any(|&symmetry| has_symmetry(regions, symmetry)));
        assert_eq!(Puzzle::of_code(&puzzle.code()), Some(puzzle));
    }
    assert!(5 * symmetric.iter().filter(|&&is_symmetric| is_symmetric).count() >= symmetric.len());
}

fn level_of_step(step: &Deduction) -> Level {
    match step {
        Deduction::Confinement { units, .. } => Level::ALL[units.len().min(3) - 1],
        Deduction::WhatIf { .. } => Level::Expert,
        _ => Level::Easy,
    }
}

fn is_in_one_line(regions: &Regions, region: u32) -> bool {
    let own: Vec<Square> = regions.size().squares().filter(|&square| regions.of(square) == region).collect();
    own.iter().all(|square| square.row == own[0].row) || own.iter().all(|square| square.column == own[0].column)
}

fn has_symmetry(regions: &Regions, symmetry: Symmetry) -> bool {
    let size = regions.size();
    Regions::new(size.get(), |square| regions.of(symmetry.apply(square, size))).unwrap().lettered_in_order() == *regions
}

#[test]
fn a_hint_names_the_first_wrong_queen_and_then_a_wrong_mark() {
    let puzzle = Puzzle::new(board("AAABBB/ABBBCC/ADDEEC/FFDDEC/FEEEEC/FCCCCC"));
    let right = puzzle.solution().unwrap().queens().to_vec();
    let wrong = Square::new(5, (right[5].column + 1) % 6);
    let mistake = hint(&puzzle, &[right[0], wrong, right[5]], &[right[1]]);
    assert!(matches!(mistake, Hint::WrongQueen { queen, of: 1, .. } if queen == wrong), "{mistake:?}");
    let mistake = hint(&puzzle, &right[..1], &[wrong, right[1], right[2]]);
    assert!(matches!(mistake, Hint::WrongMark(mark, Some(_)) if mark == right[1]), "{mistake:?}");
}

#[test]
fn the_reason_for_a_wrong_queen_uses_the_marks_that_are_right() {
    let puzzle =
        Puzzle::generate(Recipe::new(Kind::Regions, size(10), Level::Hard).unwrap(), 1, &Limit::none()).unwrap();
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
        let recipe = Recipe::new(kind, size(8), Level::Medium).unwrap();
        Puzzle::generate(recipe, 0, &Limit::none()).unwrap().code()
    };
    assert_eq!(Kind::ALL.map(code), ["NQ2-139TDG4DFKZWR02YC17H0212CAEG", "NQ1-1011CF8WF44G"]);
    assert!(Recipe::new(Kind::Regions, size(13), Level::Easy).is_err());
    assert!(Recipe::new(Kind::Classic, size(8), Level::Expert).is_err());
}

#[test]
fn a_code_of_each_version_gives_its_board_and_a_typo_in_it_is_noticed() {
    let classic =
        Some(Board::from(read("........\n........\n......Q.\n....x...\n........\n........\n........\n.....Q..")));
    let regions = |letters| Some(board(letters));
    for (code, clues, level) in [
        ("NQ1-1011CF8WF44G", classic, Some(Level::Medium)),
        ("NQ2-0RJANE61PYT73R0EVW", regions("AAABBB/ABBBCC/ADDEEC/FFDDEC/FEEEEC/FCCCCC"), Some(Level::Easy)),
        ("NQ2-0HR8BVRS30CG40SS3R", regions("ZZYZ/ZYYY/CCCY/DDDD"), Some(Level::Easy)),
    ] {
        let puzzle = Puzzle::of_code(&format!("Try this one: {}!", code.to_lowercase())).unwrap();
        assert_eq!((Some(puzzle.clues()), puzzle.level()), (clues.as_ref(), level));
        for (at, typo) in
            (4..code.len() - 1).flat_map(|at| "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars().map(move |typo| (at, typo)))
        {
            let damaged = format!("{}{typo}{}", &code[..at], &code[at + 1..]);
            assert!(damaged == code || Puzzle::of_code(&damaged).is_none(), "{damaged}");
        }
    }
    assert_eq!(Puzzle::of_code("2 4 1 3"), None);
}

#[test]
fn the_codes_of_the_first_release_keep_their_levels() {
    for (level, codes) in [
        (
            Level::Easy,
            [
                "NQ1-0R0H41RE3X6W2",
                "NQ1-10126A8A1WVAA2R",
                "NQ1-1C1JRMV004K46HABX2RG",
                "NQ1-2026CWNKXWA28A2BJYC9Q758S3ADFPZMJE3G",
            ],
        ),
        (
            Level::Medium,
            [
                "NQ1-0R0H41RZ7Y2G",
                "NQ1-10134F8Q50PE9X8",
                "NQ1-1C11CN9R7CZ5JRK4CNK6Z1BS",
                "NQ1-2020AAWASG81E60S81146HT8CHQ9HN6RWFKEHY0FV8",
            ],
        ),
        (
            Level::Hard,
            ["NQ1-0R0H4696", "NQ1-10126A8AC3TG", "NQ1-1C1JRMV08D2MQG9R", "NQ1-2026CWNKXWA28A2BJYC9Q758S3AF9QVJ"],
        ),
    ] {
        for code in codes {
            assert_eq!(Puzzle::of_code(code).unwrap().level(), Some(level), "{code}");
        }
    }
}
