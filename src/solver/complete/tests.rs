//! The parts that only boards too hard for a plain solver reach through `solve`.

use super::{Prices, Remainder, Tables};
use crate::board::{Line, Position, Size, Square};
use crate::solver::{Limit, Meter, Random};

/// An empty board without so many of its diagonals.
pub fn without_diagonals(side: u32, excluded: usize, seed: u64) -> Position {
    let size = Size::clamped(side);
    let lines = (0..2 * size.as_usize() - 1).flat_map(|index| [(Line::Diagonal, index), (Line::AntiDiagonal, index)]);
    let mut lines: Vec<_> = lines.collect();
    Random::new(seed).shuffle(&mut lines);
    let is_blocked =
        |&square: &Square| lines[..excluded].iter().any(|&(line, index)| line.index(square, size) == index);
    Position::new(size, [], size.squares().filter(is_blocked)).expect("they are on the board")
}

pub fn tables(position: &Position) -> Tables {
    let size = position.size();
    let free: Vec<Square> = size.squares().filter(|square| !position.blocked().contains(square)).collect();
    let free_on = |line: Line, index| free.iter().copied().filter(|&at| line.index(at, size) == index).collect();
    let units = (0..size.as_usize()).flat_map(|index| [free_on(Line::Row, index), free_on(Line::Column, index)]);
    Tables::new(&units.collect::<Vec<_>>(), |a, b| Line::between(a, b).is_some()).expect("it is small enough")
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
        let rest = Remainder::of(&position).expect("it has no queens");
        let mut meter = Meter::new(&Limit::none());
        if rest.line_without_free_square(&mut meter) != Ok(None) {
            continue;
        }
        let mut prices = Prices::of(&rest).expect("it is small enough");
        let is_proved = meter.capped(10_000_000, |meter| prices.prove_dead(meter)) == Ok(Some(true));
        let has_completion = plain_count(&position, &mut Vec::new()) > 0;
        assert!(!(is_proved && has_completion), "{position:?}");
        proved += usize::from(is_proved);
        completable += usize::from(has_completion);
    }
    assert!(proved > 50 && completable > 50, "{proved} and {completable}");
}
