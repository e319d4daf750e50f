//! A solver too plain to be wrong. It shares no logic with the engine.

use nqueens::{Position, Square};

pub fn is_safe(queens: &[Square], square: Square) -> bool {
    queens.iter().filter(|&&queen| queen != square).all(|queen| {
        let (down, across) = (queen.row.abs_diff(square.row), queen.column.abs_diff(square.column));
        down != 0 && across != 0 && down != across
    })
}

/// The columns of every completion, in order.
pub fn completions(position: &Position) -> Vec<Vec<u32>> {
    let (mut queens, mut found) = (position.queens().to_vec(), Vec::new());
    if queens.iter().all(|&queen| is_safe(&queens, queen)) {
        extend(position, 0, &mut queens, &mut found);
    }
    found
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
