//! Tests of the methods that `solve` reaches only on boards too hard to check against a plain solver.

use super::{BitsetTables, Prices, Remainder};
use crate::board::{Line, Position, Size, Square};
use crate::solver::{Limit, Meter, Random};

/// An empty board with `excluded` random diagonals blocked.
pub fn without_diagonals(side: u32, excluded: usize, seed: u64) -> Position {
    let size = Size::clamped(side);
    let lines = (0..2 * size.as_usize() - 1).flat_map(|index| [(Line::Diagonal, index), (Line::AntiDiagonal, index)]);
    let mut lines: Vec<_> = lines.collect();
    Random::new(seed).shuffle(&mut lines);
    let is_blocked =
        |&square: &Square| lines[..excluded].iter().any(|&(line, index)| line.index(square, size) == index);
    Position::new(size, [], size.squares().filter(is_blocked)).expect("they are on the board")
}

pub fn tables(position: &Position) -> BitsetTables {
    let size = position.size();
    let free: Vec<Square> = size.squares().filter(|square| !position.blocked().contains(square)).collect();
    let free_on = |line: Line, index| free.iter().copied().filter(|&at| line.index(at, size) == index).collect();
    let units = (0..size.as_usize()).flat_map(|index| [free_on(Line::Row, index), free_on(Line::Column, index)]);
    BitsetTables::new(&units.collect::<Vec<_>>(), |a, b| Line::between(a, b).is_some()).expect("it is small enough")
}

pub fn plain_count(position: &Position, queens: &mut Vec<Square>) -> usize {
    if queens.len() == position.size().as_usize() {
        return 1;
    }
    let mut count = 0;
    for column in 0..position.size().get() {
        let square = Square::new(queens.len() as u32, column);
        if !position.blocked().contains(&square) && queens.iter().all(|&queen| Line::between(queen, square).is_none()) {
            queens.push(square);
            count += plain_count(position, queens);
            queens.pop();
        }
    }
    count
}

#[test]
fn prices_prove_only_true_dead_ends() {
    let (mut proved, mut completable) = (0, 0);
    for seed in 0..600 {
        let side = 6 + seed as u32 % 6;
        let position = without_diagonals(side, side as usize - 3, seed);
        let remainder = Remainder::new(&position).expect("it has no queens");
        let mut meter = Meter::new(&Limit::none());
        if remainder.line_without_free_square(&mut meter) != Ok(None) {
            continue;
        }
        let mut prices = Prices::new(&remainder).expect("it is small enough");
        let is_proved = meter.capped(10_000_000, |meter| prices.prove_dead_end(meter)) == Ok(Some(true));
        let has_completion = plain_count(&position, &mut Vec::new()) > 0;
        if has_completion {
            assert!(!is_proved, "{position:?}");
        }
        proved += usize::from(is_proved);
        completable += usize::from(has_completion);
    }
    assert!(proved > 50, "only {proved} dead ends were proved");
    assert!(completable > 50, "only {completable} boards are completable");
}
