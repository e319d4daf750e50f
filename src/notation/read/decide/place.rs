//! Makes positions of arrays and lists of squares, once their base is known.

use std::collections::BTreeMap;

use crate::board::{Board, Position, Size, Square, file_name};
use crate::notation::Format;
use crate::notation::error::{Cause, Question};
use crate::notation::read::find::{
    Coordinates, Entry, Find, Found, Marked, SMALLEST_SOLVABLE, Shape, SquareKind, are_the_same_arrays, columns,
};
use crate::notation::read::reading::{Base, Meaning, Notation, ReadOptions, Star};

/// A sign means what the options say; or else what its own grid suggests; or else what another grid does.
pub(super) fn settle(found: &mut Found, options: &ReadOptions) -> Result<(), Question> {
    let mut suggestions = BTreeMap::new();
    let mut follows_regions = false;
    for find in &mut found.finds {
        if let Shape::Marked(marked) = &mut find.shape {
            if follows_regions && (marked.suggested.is_none() || "xX*".contains(marked.sign)) {
                // Players mark with these where no queen can stand.
                marked.suggested = Some(Star::Blocked);
            } else if marked.sign == 'x' && marked.suggested.is_none() && marked.is_solution() {
                marked.suggested = Some(Star::Queen);
            }
            if let Some(star) = marked.suggested {
                suggestions.entry(marked.sign).or_insert(star);
            }
        }
        follows_regions = matches!(find.shape, Shape::Ruled(_, Notation::Regions));
    }

    for index in 0..found.finds.len() {
        let shape = &mut found.finds[index].shape;
        let Shape::Marked(marked) = shape else { continue };
        let sign = marked.sign;
        let star = options.star.or(marked.suggested).or(suggestions.get(&sign).copied());
        // `x` is our own sign for a blocked square. That is in doubt only where it stands as queens do.
        let is_in_doubt = || sign != 'x' || options.expects_queens && marked.stands_once_in_most_rows();
        let star = star.or_else(|| (!is_in_doubt()).then_some(Star::Blocked)).ok_or(Question::Star(sign))?;
        if let Shape::Marked(marked) = std::mem::replace(shape, Shape::Damaged(Cause::Incomplete)) {
            *shape = drawn(*marked, star);
        }
        found.note(sign, if star == Star::Queen { Meaning::Queen } else { Meaning::Blocked });
    }
    Ok(())
}

impl Marked {
    fn is_solution(&self) -> bool {
        self.marks.len() > 1 && Position::from_valid(self.position.size(), self.marks.clone(), Vec::new()).is_solved()
    }

    fn stands_once_in_most_rows(&self) -> bool {
        let size = self.position.size().as_usize();
        let rows = self.marks.chunk_by(|a, b| a.row == b.row).filter(|row| row.len() == 1).count();
        size >= SMALLEST_SOLVABLE && 2 * rows > size
    }
}

fn drawn(marked: Marked, star: Star) -> Shape {
    let mut queens = marked.position.queens().to_vec();
    let mut blocked = marked.position.blocked().to_vec();
    match star {
        Star::Queen => queens.extend(marked.marks),
        Star::Blocked => blocked.extend(marked.marks),
    }
    Shape::Drawn(Position::from_valid(marked.position.size(), queens, blocked), marked.format)
}

#[derive(Clone, Copy)]
pub(super) struct Bases {
    pub arrays: Base,
    pub pairs: Base,
}

/// What one board says about where counting starts, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Vote {
    /// It has conflicts either way, or it is spelt as a format is whose base is known.
    Leaning(Base),
    Open,
    Sure(Base),
}

impl Bases {
    pub fn of(finds: &[Find], options: &ReadOptions) -> Result<Self, Question> {
        if let Some(base) = options.base {
            return Ok(Self { arrays: base, pairs: base });
        }
        let of_pairs = |find: &Find| match &find.shape {
            Shape::Squares(squares) if squares.kind != SquareKind::Chess => Some(vote_of_pairs(squares, options.size)),
            _ => None,
        };
        let arrays = Poll::of(finds.iter().filter_map(|find| find.shape.entries().map(vote_of_array)));
        let pairs = Poll::of(finds.iter().filter_map(of_pairs));
        let settle = |own: &Poll, other: &Poll, usual: Base| {
            let is_settled_anyway = own.strongest.is_none() || options.format.is_some();
            let base = own.majority().or(other.majority()).or(own.leaning());
            base.or(is_settled_anyway.then_some(usual)).ok_or(Question::Base)
        };
        if options.expects_queens && runs_from_zero_to_size(finds) {
            return Ok(Self { arrays: Base::Zero, pairs: pairs.majority().unwrap_or(Base::Zero) });
        }
        // Whichever it is, the fault that matters is that they are the same.
        let is_unimportant = options.expects_queens && are_the_same_arrays(finds);
        let of_arrays =
            settle(&arrays, &pairs, Base::One).or_else(|question| is_unimportant.then_some(Base::Zero).ok_or(question));
        Ok(Self { arrays: of_arrays?, pairs: settle(&pairs, &arrays, Base::Zero)? })
    }

    pub fn of_format(self, format: Format) -> Base {
        if format == Format::Pairs { self.pairs } else { self.arrays }
    }
}

#[derive(Default)]
struct Poll {
    /// The sure votes for each base.
    sure: [usize; 2],
    strongest: Option<Vote>,
}

impl Poll {
    fn of(votes: impl Iterator<Item = Vote>) -> Self {
        let mut poll = Self::default();
        for vote in votes {
            if let Vote::Sure(base) = vote {
                poll.sure[base as usize] += 1;
            }
            poll.strongest = poll.strongest.max(Some(vote));
        }
        poll
    }

    fn majority(&self) -> Option<Base> {
        let [zero, one] = self.sure;
        (zero != one).then_some(if zero > one { Base::Zero } else { Base::One })
    }

    fn leaning(&self) -> Option<Base> {
        if let Some(Vote::Leaning(base)) = self.strongest { Some(base) } else { None }
    }
}

/// Whether the arrays are those of a loop from 0 to N inclusive. An empty row would not be a lone 0 in ever other places.
fn runs_from_zero_to_size(finds: &[Find]) -> bool {
    let place_of_zero = |entries: &[Entry]| {
        let mut zeros = entries.iter().enumerate().filter(|(_, entry)| **entry == Entry::Column(0));
        let (place, _) = zeros.next().filter(|_| zeros.next().is_none())?;
        entries.contains(&Entry::Column(entries.len() as u32)).then_some((entries.len(), place))
    };
    let mut places = finds.iter().filter_map(|find| find.shape.entries()).filter_map(place_of_zero);
    places.next().is_some_and(|(size, first)| places.any(|(other_size, place)| other_size == size && place != first))
}

fn vote_of_array(entries: &[Entry]) -> Vote {
    let zeros = columns(entries).filter(|&column| column == 0).count();
    let has_last = columns(entries).any(|column| column as usize == entries.len());
    if entries.contains(&Entry::MinusOne) {
        Vote::Sure(Base::Zero)
    } else if has_last || zeros == 0 && entries.contains(&Entry::Gap) {
        Vote::Sure(Base::One)
    } else if zeros == 0 && entries.contains(&Entry::Nothing) {
        Vote::Open
    } else if zeros == 0 {
        Vote::Leaning(Base::One)
    } else if zeros == 1 || columns(entries).count() < entries.len() {
        Vote::Sure(Base::Zero)
    } else if has_conflict_without_zeros(entries) {
        Vote::Leaning(Base::Zero)
    } else {
        // Several zeros are queens in conflict, or empty rows.
        Vote::Open
    }
}

fn has_conflict_without_zeros(entries: &[Entry]) -> bool {
    let queens = columns(entries).zip(0..).filter_map(|(column, row)| Some(Square::new(row, column.checked_sub(1)?)));
    let position = Size::new(entries.len() as u32).ok().and_then(|size| Position::new(size, queens, []).ok());
    position.is_some_and(|position| position.has_conflict())
}

fn vote_of_pairs(pairs: &Coordinates, size: Option<Size>) -> Vote {
    let side = size.map_or(pairs.list.len(), Size::as_usize);
    let largest = pairs.numbers().max().unwrap_or(0) as usize;
    if pairs.numbers().any(|number| number == 0) {
        Vote::Sure(Base::Zero)
    } else if largest == side && (size.is_some() || side >= SMALLEST_SOLVABLE) {
        Vote::Sure(Base::One)
    } else if pairs.kind == SquareKind::OwnPairs {
        Vote::Leaning(Base::Zero)
    } else {
        Vote::Open
    }
}

pub(super) struct Placer {
    bases: Bases,
    /// The size that the options ask for.
    wanted: Option<Size>,
    /// The size for lists of squares that do not fill a board.
    unfinished: Size,
    is_guess: bool,
}

impl Placer {
    /// A list that fills no board gets the size of a full one in the same text, or else the smallest from 8 up that
    /// holds all such lists.
    pub fn new(finds: &[Find], bases: Bases, options: &ReadOptions) -> Self {
        let lists =
            || finds.iter().filter_map(|find| if let Shape::Squares(list) = &find.shape { Some(list) } else { None });
        let full = lists().find_map(|list| full_size(list, bases.pairs));
        let guess = || lists().map(|list| Size::clamped(extent(list, bases.pairs)).max(Size::CHESS)).max();
        let guess = if full.is_none() { guess() } else { None };
        let unfinished = full.or(guess).unwrap_or(Size::CHESS);
        Self { bases, wanted: options.size, unfinished, is_guess: guess.is_some() }
    }

    pub fn is_size_assumed(&self) -> bool {
        self.is_guess && self.wanted.is_none()
    }

    /// `regions` is a bare region board above the shape, which then gives the queens on it.
    pub fn board(&self, shape: Shape, regions: Option<&Board>) -> Result<Board, Cause> {
        let wanted = regions.map(Board::size).or(self.wanted);
        let board = match shape {
            Shape::Ruled(board, _) => *board,
            Shape::Drawn(position, _) => position.into(),
            Shape::Marked(marked) => marked.position.into(),
            Shape::Array(entries) | Shape::Packed(entries) => array(&entries, self.bases.arrays)?.into(),
            Shape::Squares(list) => {
                let size = wanted.or_else(|| full_size(&list, self.bases.pairs)).unwrap_or(self.unfinished);
                squares(&list, self.bases.pairs, size)?.into()
            }
            Shape::Damaged(cause) => return Err(cause),
            Shape::Totals => return Err(Cause::Incomplete),
        };
        if let Some(expected) = wanted.filter(|&expected| expected != board.size()) {
            return Err(Cause::OtherSize { found: board.size(), expected });
        }
        Ok(regions.and_then(|regions| regions.with(board.position().clone())).unwrap_or(board))
    }
}

/// The side of the smallest board that holds a list of squares.
fn extent(list: &Coordinates, base: Base) -> u32 {
    let starts_at_zero = list.kind != SquareKind::Chess && base == Base::Zero;
    list.numbers().max().unwrap_or(0).saturating_add(starts_at_zero.into())
}

fn full_size(list: &Coordinates, base: Base) -> Option<Size> {
    let extent = extent(list, base);
    (list.list.len() == extent as usize && list.list.len() >= SMALLEST_SOLVABLE).then(|| Size::clamped(extent))
}

fn array(entries: &[Entry], base: Base) -> Result<Position, Cause> {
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

fn squares(squares: &Coordinates, base: Base, size: Size) -> Result<Position, Cause> {
    let is_chess = squares.kind == SquareKind::Chess;
    let name = |[a, b]: [u32; 2]| -> Box<str> {
        let name = if is_chess {
            format!("{}{}", file_name(a - 1), spelt(b))
        } else {
            format!("({}, {})", spelt(a), spelt(b))
        };
        name.into()
    };
    let square = |[a, b]: [u32; 2]| {
        let square = match is_chess {
            true => Square::new(size.get().checked_sub(b)?, a - 1),
            false => Square::new(a.checked_sub(base as u32)?, b.checked_sub(base as u32)?),
        };
        size.contains(square).then_some(square)
    };
    let mut queens = Vec::with_capacity(squares.list.len());
    for &item in &squares.list {
        queens.push(square(item).ok_or_else(|| Cause::OffBoard { what: name(item), size })?);
    }
    let position = Position::from_valid(size, queens, Vec::new());
    if position.queens().len() < squares.list.len() {
        let mut sorted = squares.list.clone();
        sorted.sort_unstable();
        if let Some(twice) = sorted.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(Cause::Repeated(name(twice[0])));
        }
    }
    Ok(position)
}

/// Whether the text of `position` in `format` gives its size to a reader who is not told.
pub(in crate::notation) fn reads_back_alone(format: Format, position: &Position) -> bool {
    let size = position.size();
    let (kind, item): (_, fn(&Square, Size) -> [u32; 2]) = match format {
        Format::Pairs => (SquareKind::OwnPairs, |queen, _| [queen.row, queen.column]),
        Format::Chess => (SquareKind::Chess, |queen, size| [queen.column + 1, size.get() - queen.row]),
        _ => return true,
    };
    let list = Coordinates { kind, list: position.queens().iter().map(|queen| item(queen, size)).collect() };
    let read_size =
        if list.is_full() { list.extent() as u32 } else { extent(&list, Base::Zero).max(Size::CHESS.get()) };
    !list.list.is_empty() && read_size == size.get()
}
