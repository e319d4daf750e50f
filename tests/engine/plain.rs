//! Brute-force solvers for both kinds of board: slow, and too plain to be wrong. They share no logic with the engine.

use nqueens::board::Regions;
use nqueens::{Position, Square};

/// Whether no queen on another square attacks `square` under the rules of chess.
pub fn is_safe(queens: &[Square], square: Square) -> bool {
    queens.iter().filter(|&&queen| queen != square).all(|queen| {
        let (down, across) = (queen.row.abs_diff(square.row), queen.column.abs_diff(square.column));
        down != 0 && across != 0 && down != across
    })
}

/// The columns of every completion, in order.
pub fn completions(position: &Position) -> Vec<Vec<u32>> {
    let mut queens = position.queens().to_vec();
    let mut found = Vec::new();
    if queens.iter().all(|&queen| is_safe(&queens, queen)) {
        extend(position, 0, &mut queens, &mut found);
    }
    found
}

/// How many of `solutions` have a queen on `square`.
pub fn count_using(solutions: &[Vec<u32>], square: Square) -> usize {
    solutions.iter().filter(|columns| columns[square.row as usize] == square.column).count()
}

fn extend(position: &Position, row: u32, queens: &mut Vec<Square>, found: &mut Vec<Vec<u32>>) {
    if row == position.size().get() {
        let mut sorted = queens.clone();
        sorted.sort();
        found.push(sorted.iter().map(|queen| queen.column).collect());
    } else if queens.iter().any(|queen| queen.row == row) {
        extend(position, row + 1, queens, found);
    } else {
        for square in (0..position.size().get()).map(|column| Square::new(row, column)) {
            if is_safe(queens, square) && !position.blocked().contains(&square) {
                queens.push(square);
                extend(position, row + 1, queens, found);
                queens.pop();
            }
        }
    }
}

fn clash(regions: &Regions, a: Square, b: Square) -> bool {
    let touch = a.row.abs_diff(b.row) <= 1 && a.column.abs_diff(b.column) <= 1;
    a.row == b.row || a.column == b.column || regions.region_at(a) == regions.region_at(b) || touch
}

/// The columns of every solution of a region board, in order.
pub fn region_solutions(regions: &Regions) -> Vec<Vec<u32>> {
    fn extend(regions: &Regions, queens: &mut Vec<Square>, found: &mut Vec<Vec<u32>>) {
        let row = queens.len() as u32;
        if row == regions.size().get() {
            return found.push(queens.iter().map(|queen| queen.column).collect());
        }
        for square in (0..regions.size().get()).map(|column| Square::new(row, column)) {
            if queens.iter().all(|&queen| !clash(regions, queen, square)) {
                queens.push(square);
                extend(regions, queens, found);
                queens.pop();
            }
        }
    }
    let mut found = Vec::new();
    extend(regions, &mut Vec::new(), &mut found);
    found
}

/// Whether wipe-outs, and confinements of up to `max_units` units, leave only the queens' squares. The regions must be
/// lettered from A without gaps.
pub fn is_deducible(regions: &Regions, max_units: u32) -> bool {
    let side = regions.size().get();
    let unit = |kind: usize, square: Square| [square.row, square.column, regions.region_at(square)][kind];
    let mut free: Vec<Square> = regions.size().squares().collect();
    loop {
        let before = free.clone();
        for (kind, index) in (0..3).flat_map(|kind| (0..side).map(move |index| (kind, index))) {
            let in_unit: Vec<Square> = before.iter().copied().filter(|&square| unit(kind, square) == index).collect();
            free.retain(|&square| {
                in_unit.contains(&square) || !in_unit.iter().all(|&other| clash(regions, square, other))
            });
        }
        let sets = (0..1_u32 << side).filter(|set| free.len() == before.len() && set.count_ones() <= max_units);
        for set in sets.collect::<Vec<_>>() {
            for (kind, other) in [(0, 1), (1, 0), (0, 2), (2, 0), (1, 2), (2, 1)] {
                let is_in_set = |square| set >> unit(kind, square) & 1 == 1;
                let inside = free.iter().filter(|&&square| is_in_set(square));
                let within = inside.fold(0_u32, |mask, &square| mask | 1 << unit(other, square));
                if within.count_ones() == set.count_ones() {
                    free.retain(|&square| is_in_set(square) || within >> unit(other, square) & 1 == 0);
                }
            }
        }
        if free.len() == before.len() {
            return free.len() == side as usize;
        }
    }
}
