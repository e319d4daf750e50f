//! Settles what only the whole text can: where counting starts, and the size.

use super::draft::{Draft, Shape};
use super::error::Cause;
use super::headings::{FEWEST_PACKED, columns};
use super::tokens::Entry;
use super::{Base, Format, Question, ReadOptions};
use crate::board::{Position, Size, Square, file_name};

/// What one board says about where counting starts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Vote {
    /// It has conflicts either way.
    Indifferent(Base),
    Open,
    Sure(Base),
}

fn vote(shape: &Shape, size: Option<Size>) -> Option<Vote> {
    Some(match shape {
        Shape::Array(entries) => {
            let zeros = columns(entries).filter(|&column| column == 0).count();
            let has_last = columns(entries).any(|column| column as usize == entries.len());
            if entries.contains(&Entry::MinusOne) {
                Vote::Sure(Base::Zero)
            } else if has_last || zeros == 0 && entries.contains(&Entry::Gap) {
                Vote::Sure(Base::One)
            } else if zeros == 0 && entries.contains(&Entry::Nothing) {
                Vote::Open
            } else if zeros == 0 {
                Vote::Indifferent(Base::One)
            } else if zeros == 1 || columns(entries).count() < entries.len() {
                Vote::Sure(Base::Zero)
            } else if array(entries, Base::One).is_ok_and(|position| position.has_conflict()) {
                Vote::Indifferent(Base::Zero)
            } else {
                // Several zeros are queens in conflict, or empty rows.
                Vote::Open
            }
        }
        Shape::Pairs(pairs) => {
            let (numbers, side) = (pairs.iter().flatten(), size.map_or(pairs.len(), Size::as_usize));
            let largest = numbers.clone().max().map_or(0, |&largest| largest as usize);
            if numbers.clone().any(|&number| number == 0) {
                Vote::Sure(Base::Zero)
            } else if largest == side && (size.is_some() || side >= FEWEST_PACKED) {
                Vote::Sure(Base::One)
            } else {
                Vote::Open
            }
        }
        _ => return None,
    })
}

/// The base that most boards are sure of, or `None` if no board has numbers to count.
pub(super) fn base(drafts: &[Draft], options: &ReadOptions) -> Result<Option<Base>, Question> {
    let votes: Vec<Vote> = drafts.iter().filter_map(|draft| vote(&draft.shape, options.size)).collect();
    let [zero, one] =
        [Base::Zero, Base::One].map(|base| votes.iter().filter(|&&vote| vote == Vote::Sure(base)).count());
    match (votes.iter().max(), options.base) {
        (None, _) => Ok(None),
        (_, Some(base)) | (Some(&Vote::Indifferent(base)), None) => Ok(Some(base)),
        _ if zero == one => Err(Question::Base),
        _ => Ok(Some(if zero > one { Base::Zero } else { Base::One })),
    }
}

pub(super) fn array(entries: &[Entry], base: Base) -> Result<Position, Cause> {
    let size =
        u32::try_from(entries.len()).ok().and_then(|side| Size::new(side).ok()).ok_or(Cause::TooLarge(Size::MAX))?;
    let mut queens = Vec::with_capacity(entries.len());
    for (entry, row) in entries.iter().zip(0..) {
        // Where columns count from 1, a 0 is an empty row.
        if let &Entry::Column(number) = entry
            && let Some(column) = number.checked_sub(base as u32)
        {
            if column >= size.get() {
                return Err(Cause::ColumnTooLarge { column: spelt(number).into(), size });
            }
            queens.push(Square::new(row, column));
        }
    }
    Ok(Position::from_valid(size, queens, Vec::new()))
}

fn spelt(number: u32) -> String {
    if number == u32::MAX { "…".to_owned() } else { number.to_string() }
}

/// The side of the smallest board that holds a list of squares, and whether there are enough of them to fill it.
pub(super) fn extent(shape: &Shape, base: Base) -> Option<(u32, bool)> {
    let (extent, squares) = match shape {
        Shape::Pairs(pairs) => (pairs.iter().flatten().max()?.saturating_add(1 - base as u32), pairs.len()),
        Shape::Chess(squares) => (squares.iter().map(|&[column, rank]| rank.max(column + 1)).max()?, squares.len()),
        _ => return None,
    };
    Some((extent, is_full(extent, squares)))
}

pub(super) fn is_full(extent: u32, squares: usize) -> bool {
    squares == extent as usize && squares >= FEWEST_PACKED
}

/// A list of squares on a board of `size`.
pub(super) fn squares(list: &[[u32; 2]], format: Format, base: Base, size: Size) -> Result<Position, Cause> {
    let name = |[a, b]: [u32; 2]| -> Box<str> {
        if format == Format::Chess {
            format!("{}{}", file_name(a), spelt(b))
        } else {
            format!("({}, {})", spelt(a), spelt(b))
        }
        .into()
    };
    let square = |[a, b]: [u32; 2]| {
        let square = match format {
            Format::Chess => Square::new(size.get().checked_sub(b)?, a),
            _ => Square::new(a.checked_sub(base as u32)?, b.checked_sub(base as u32)?),
        };
        size.contains(square).then_some(square)
    };
    let queens = list.iter().map(|&item| square(item).ok_or_else(|| Cause::OffBoard { what: name(item), size }));
    let position = Position::from_valid(size, queens.collect::<Result<_, _>>()?, Vec::new());
    if position.queens().len() < list.len() {
        let mut sorted = list.to_vec();
        sorted.sort_unstable();
        if let Some(twice) = sorted.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(Cause::Repeated(name(twice[0])));
        }
    }
    Ok(position)
}
