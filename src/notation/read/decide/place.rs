//! Makes positions of candidates. Two things are settled first, for the whole text: whether a mark such as `*` is a
//! queen or a blocked square, and whether numbers count from 0 or from 1.

use std::collections::BTreeMap;

use crate::board::{Board, Position, Size, Square, chess_column_name};
use crate::notation::Format;
use crate::notation::error::{Cause, Question};
use crate::notation::read::candidate::{
    Candidate, Candidates, Coordinates, Entry, Marked, Shape, SquareKind, are_identical_arrays, columns,
};
use crate::notation::read::reading::{Base, Meaning, Notation, ReadOptions, Star};
use crate::notation::read::tokens::{MIN_SOLVABLE_SIZE, is_majority, only_item};
use crate::notation::read::vocabulary::RULED_OUT_SYMBOLS;

/// A symbol means what the options say; or else what its own grid suggests; or else what another grid does.
pub(super) fn settle_marks(found: &mut Candidates) -> Result<(), Question> {
    let options = found.options;
    let mut suggestions = BTreeMap::new();
    let mut follows_regions = false;
    for candidate in &mut found.list {
        if let Shape::Marked(marked) = &mut candidate.shape {
            if follows_regions && (marked.suggested.is_none() || RULED_OUT_SYMBOLS.contains(marked.symbol)) {
                marked.suggested = Some(Star::Blocked);
            } else if marked.symbol == 'x' && marked.suggested.is_none() && marked.is_solution() {
                marked.suggested = Some(Star::Queen);
            }
            if let Some(star) = marked.suggested {
                suggestions.entry(marked.symbol).or_insert(star);
            }
        }
        follows_regions = matches!(candidate.shape, Shape::Ruled(_, Notation::Regions));
    }

    for index in 0..found.list.len() {
        let shape = &mut found.list[index].shape;
        let Shape::Marked(marked) = shape else { continue };
        let symbol = marked.symbol;
        let star = match options.star.or(marked.suggested).or(suggestions.get(&symbol).copied()) {
            Some(star) => star,
            // `x` is the grid format's blocked square. That is in doubt only where it is placed like queens.
            None if symbol == 'x' && !(options.expects_queens && marked.stands_once_in_most_rows()) => Star::Blocked,
            None => return Err(Question::Star(symbol)),
        };
        *shape = resolve_marks(marked, star);
        found.note(symbol, if star == Star::Queen { Meaning::Queen } else { Meaning::Blocked });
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
        size >= MIN_SOLVABLE_SIZE && is_majority(rows, size)
    }
}

fn resolve_marks(marked: &Marked, star: Star) -> Shape {
    let mut queens = marked.position.queens().to_vec();
    let mut blocked = marked.position.blocked().to_vec();
    match star {
        Star::Queen => queens.extend(&marked.marks),
        Star::Blocked => blocked.extend(&marked.marks),
    }
    Shape::Drawn(Position::from_valid(marked.position.size(), queens, blocked), marked.format)
}

/// Where counting starts. Each board votes, and the votes of arrays and of pairs are counted separately.
#[derive(Clone, Copy)]
pub(super) struct Bases {
    pub arrays: Base,
    pub pairs: Base,
}

/// What one board says about where counting starts, from the weakest evidence to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Vote {
    /// The board has conflicts either way, or is spelt exactly like a format whose base is known.
    Leaning(Base),
    Open,
    Sure(Base),
}

impl Bases {
    pub fn settle(candidates: &[Candidate], options: &ReadOptions) -> Result<Self, Question> {
        if let Some(base) = options.base {
            return Ok(Self { arrays: base, pairs: base });
        }
        let shapes = || candidates.iter().map(|candidate| &candidate.shape);
        let arrays = Poll::from_votes(shapes().filter_map(Shape::entries).map(vote_on_array));
        let pairs = shapes().filter_map(Shape::squares).filter(|squares| squares.kind != SquareKind::Chess);
        let pairs = Poll::from_votes(pairs.map(|pairs| vote_on_pairs(pairs, options.size)));
        let elect = |own: &Poll, other: &Poll, default| match own.majority().or(other.majority()).or(own.leaning()) {
            None if own.strongest.is_none() || options.format.is_some() => Some(default),
            base => base,
        };
        if options.expects_queens && runs_from_zero_to_size(candidates) {
            return Ok(Self { arrays: Base::Zero, pairs: pairs.majority().unwrap_or(Base::Zero) });
        }
        let array_base = match elect(&arrays, &pairs, Base::One) {
            Some(base) => base,
            // Whichever the base is, the fault that matters is that the arrays are all the same.
            None if options.expects_queens && are_identical_arrays(candidates) => Base::Zero,
            None => return Err(Question::Base),
        };
        Ok(Self { arrays: array_base, pairs: elect(&pairs, &arrays, Base::Zero).ok_or(Question::Base)? })
    }

    pub fn for_format(self, format: Format) -> Base {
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
    fn from_votes(votes: impl Iterator<Item = Vote>) -> Self {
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

/// Whether the arrays come from a loop over 0 to N inclusive: several have both an N and a single 0, and the 0 is in
/// different rows, as an empty row would not be.
fn runs_from_zero_to_size(candidates: &[Candidate]) -> bool {
    let place_of_zero = |entries: &[Entry]| {
        let (place, _) = only_item(entries.iter().enumerate().filter(|(_, entry)| **entry == Entry::Column(0)))?;
        entries.contains(&Entry::Column(entries.len() as u32)).then_some((entries.len(), place))
    };
    let mut places = candidates.iter().filter_map(|candidate| candidate.shape.entries()).filter_map(place_of_zero);
    places.next().is_some_and(|(size, first)| places.any(|(other_size, place)| other_size == size && place != first))
}

fn vote_on_array(entries: &[Entry]) -> Vote {
    let zeros = columns(entries).filter(|&column| column == 0).count();
    let has_last = columns(entries).any(|column| column as usize == entries.len());
    if entries.contains(&Entry::MinusOne) {
        Vote::Sure(Base::Zero)
    } else if has_last || zeros == 0 && entries.contains(&Entry::Gap) {
        Vote::Sure(Base::One)
    } else if zeros == 0 && entries.contains(&Entry::Null) {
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

fn vote_on_pairs(pairs: &Coordinates, size: Option<Size>) -> Vote {
    let side = size.map_or(pairs.list.len(), Size::as_usize);
    let largest = pairs.numbers().max().unwrap_or(0) as usize;
    if pairs.numbers().any(|number| number == 0) {
        Vote::Sure(Base::Zero)
    } else if largest == side && (size.is_some() || side >= MIN_SOLVABLE_SIZE) {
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
    /// Whether that size is used, and is a guess.
    pub is_size_assumed: bool,
}

impl Placer {
    /// A list that fills no board gets the size of a full one in the same text, or else the smallest from 8 up that
    /// holds all such lists.
    pub fn new(candidates: &[Candidate], bases: Bases, options: &ReadOptions) -> Self {
        let lists = || candidates.iter().filter_map(|candidate| candidate.shape.squares());
        let full = lists().find_map(|list| full_size(list, bases.pairs));
        let guess = || lists().map(|list| Size::clamped(extent(list, bases.pairs)).max(Size::CHESS)).max();
        let unfinished = full.or_else(guess).unwrap_or(Size::CHESS);
        let is_size_assumed = options.size.is_none() && full.is_none() && lists().next().is_some();
        Self { bases, wanted: options.size, unfinished, is_size_assumed }
    }

    /// The board of a shape. If `regions` is an empty region board above it, the shape gives the queens on that.
    pub fn board(&self, shape: Shape, regions: Option<&Board>) -> Result<Board, Cause> {
        let wanted = regions.map(Board::size).or(self.wanted);
        let board = match shape {
            Shape::Ruled(board, _) => *board,
            Shape::Drawn(position, _) => position.into(),
            Shape::Marked(marked) => marked.position.into(),
            Shape::Array(entries) | Shape::Packed(entries) => place_array(&entries, self.bases.arrays)?.into(),
            Shape::Squares(list) => {
                let size = wanted.or_else(|| full_size(&list, self.bases.pairs)).unwrap_or(self.unfinished);
                place_squares(&list, self.bases.pairs, size)?.into()
            }
            Shape::Damaged(cause) => return Err(cause),
            Shape::Totals => return Err(Cause::Incomplete),
        };
        if let Some(expected) = wanted.filter(|&expected| expected != board.size()) {
            return Err(Cause::OtherSize { found: board.size(), expected });
        }
        Ok(regions.and_then(|regions| regions.with_position(board.position().clone())).unwrap_or(board))
    }
}

/// The side of the smallest board that holds a list of squares.
fn extent(list: &Coordinates, base: Base) -> u32 {
    let starts_at_zero = list.kind != SquareKind::Chess && base == Base::Zero;
    list.numbers().max().unwrap_or(0).saturating_add(starts_at_zero.into())
}

fn full_size(list: &Coordinates, base: Base) -> Option<Size> {
    let extent = extent(list, base);
    (list.list.len() == extent as usize && list.list.len() >= MIN_SOLVABLE_SIZE).then(|| Size::clamped(extent))
}

fn place_array(entries: &[Entry], base: Base) -> Result<Position, Cause> {
    let size =
        u32::try_from(entries.len()).ok().and_then(|side| Size::new(side).ok()).ok_or(Cause::TooLarge(Size::MAX))?;
    let mut queens = Vec::with_capacity(entries.len());
    for (entry, row) in entries.iter().zip(0..) {
        // Where columns count from 1, a 0 is an empty row.
        if let &Entry::Column(number) = entry
            && let Some(column) = number.checked_sub(base as u32)
        {
            if column >= size.get() {
                return Err(Cause::ColumnTooLarge { column: format_number(number).into(), size });
            }
            queens.push(Square::new(row, column));
        }
    }
    Ok(Position::from_valid(size, queens, Vec::new()))
}

fn format_number(number: u32) -> String {
    if number == u32::MAX { "…".to_owned() } else { number.to_string() }
}

fn place_squares(squares: &Coordinates, base: Base, size: Size) -> Result<Position, Cause> {
    let name = |[a, b]: [u32; 2]| match squares.kind {
        SquareKind::Chess => format!("{}{}", chess_column_name(a - 1), format_number(b)).into_boxed_str(),
        _ => format!("({}, {})", format_number(a), format_number(b)).into_boxed_str(),
    };
    let square = |[a, b]: [u32; 2]| {
        let square = match squares.kind {
            SquareKind::Chess => Square::new(size.get().checked_sub(b)?, a - 1),
            _ => Square::new(a.checked_sub(base as u32)?, b.checked_sub(base as u32)?),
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

/// Whether `position`, written in `format`, reads back with its own size when no size is given.
pub(in crate::notation) fn keeps_size(format: Format, position: &Position) -> bool {
    let size = position.size();
    let queens = position.queens().iter();
    let (kind, list) = match format {
        Format::Pairs => (SquareKind::OwnPairs, queens.map(|queen| [queen.row, queen.column]).collect()),
        Format::Chess => (SquareKind::Chess, queens.map(|queen| [queen.column + 1, size.get() - queen.row]).collect()),
        _ => return true,
    };
    let list = Coordinates { kind, list };
    let read_size =
        if list.is_full() { list.extent() as u32 } else { extent(&list, Base::Zero).max(Size::CHESS.get()) };
    !list.list.is_empty() && read_size == size.get()
}
