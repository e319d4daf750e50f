use super::error::Cause;
use super::tokens::number;
use crate::board::{Position, Size, Square};

/// Reads the board field of a FEN record, at any size.
pub(super) fn read_fen(field: &[u8]) -> Result<Position, Cause> {
    let ranks = field.split(|&byte| byte == b'/');
    let size = Size::new(ranks.clone().count() as u32).map_err(|_| Cause::TooLarge(Size::MAX))?;
    let mut queens = Vec::new();
    for (rank, row) in ranks.zip(0..) {
        let mut column = 0_u32;
        for part in rank.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
            match number(part) {
                Some(empty) => column = column.saturating_add(empty),
                None if part.eq_ignore_ascii_case(b"Q") => {
                    queens.push(Square::new(row, column));
                    column = column.saturating_add(1);
                }
                None => return Err(Cause::stray(part)),
            }
        }
        if column != size.get() {
            return Err(Cause::RankLength { rank: size.get() - row, found: column as usize, expected: size });
        }
    }
    Ok(Position::from_valid(size, queens, Vec::new()))
}
