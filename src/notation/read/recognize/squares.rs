//! Groups lists of squares into boards. A board may stand on one line, be wrapped over several, or have a line for
//! each queen; pairs and chess squares share these rules.

use crate::board::Size;
use crate::notation::error::Cause;
use crate::notation::read::candidate::{Candidate, Candidates, Confidence, Coordinates, Shape, SquareKind};
use crate::notation::read::lines::{Lines, Span, TextLine};
use crate::notation::read::tokens::{
    MIN_PATTERN_LENGTH, MIN_SOLVABLE_SIZE, count_distinct, counts_up, is_permutation, is_same_gap, mentions, range_in,
    tokens, words,
};

/// The squares that one line lists for one board.
pub(super) struct SquareList<'a> {
    pub squares: Coordinates,
    pub wording: Wording,
    /// What a line must share with this one to go on with its board.
    pub template: Template<'a>,
    /// Whether a comma at the end of the line carries the list on.
    pub continues: bool,
}

/// How strongly the text around a list suggests that it holds squares, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Wording {
    /// Words that have nothing to do with squares: `Found 1 of 2`.
    Unrelated,
    /// Words about queens, rows or columns, which a search's log has too: `Queen at (0, 1)`.
    Related,
    /// No words at all: `0 1`.
    Bare,
    /// Several squares in a spelling that is used for little else: `(0, 1) (1, 3)`.
    Unmistakable,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Template<'a> {
    /// The first word of the line.
    pub word: &'a str,
    /// What stands between the two numbers of a pair.
    pub gap: &'a str,
}

/// The lists on a line, or what damages it.
pub(super) type SquareLists<'a> = Result<Vec<SquareList<'a>>, Cause>;

/// This many lists are joined into boards at a time, which bounds the memory.
const BATCH_SIZE: usize = 1 << 17;

/// The first word of a line that is longer than the file in `b4` or `Qb4`, or else nothing.
pub(super) fn first_long_word(line: &str) -> &str {
    words(line).find(|word| word.len() > "Qb".len()).unwrap_or_default()
}

/// Whether a line says that its squares are blocked, as `Block 1:` does not. Most lines have no `k` and need no closer
/// look.
fn mentions_blocks(line: &str) -> bool {
    memchr::memchr2(b'k', b'K', line.as_bytes()).is_some()
        && words(line).any(|word| {
            let after = line[range_in(word, line).end..].trim_start_matches([' ', '#']);
            let after_count = after.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
            let is_numbered =
                after_count.len() < after.len() && after_count.trim_start().starts_with([':', '(', '[', '{', '=']);
            mentions(word, &["block"]) && !is_numbered
        })
}

/// A list, with the lines that it stands on.
struct LocatedList<'a> {
    list: SquareList<'a>,
    line: u32,
    span: Span,
}

/// Claims `line`, and the lines below it that list squares the same way.
pub(super) fn recognize<'a>(
    line: TextLine<'a>,
    below: &mut Lines<'a>,
    found: &mut Candidates,
    parse_lists: impl Fn(&'a str) -> SquareLists<'a>,
) {
    let parse_lists = |text| match parse_lists(text) {
        Ok(lists) if !lists.is_empty() && mentions_blocks(text) => Err(Cause::BlockedList),
        lists => lists,
    };
    let locate = |line: TextLine<'a>, lists: Vec<SquareList<'a>>| {
        lists.into_iter().map(move |list| LocatedList { list, line: line.number, span: line.span })
    };
    let mut groups: Vec<LocatedList> = match parse_lists(line.text) {
        Ok(lists) => locate(line, lists).collect(),
        Err(cause) => {
            // The rest of a damaged list is no board of its own.
            let mut last = line;
            while last.text.trim_end().ends_with(',')
                && let Some(next) = below.peek()
                && parse_lists(next.text).is_ok_and(|lists| lists.first().is_some_and(|list| !list.squares.is_full()))
            {
                last = next;
                below.resume_after(next.span);
            }
            return found.push(Candidate::damaged(line.number, line.span.through(last.span), cause));
        }
    };
    let mut size = 0;
    while let Some(last) = groups.last()
        && !found.is_past_limit()
        && last.len() <= Size::MAX.as_usize()
        && let Some(next) = (*below).take(2).find(|next| tokens(next.text).next().is_some())
        && let Ok(lists) = parse_lists(next.text)
        && lists.first().is_some_and(|first| last.list.is_followed_by(first))
        && (next.span.start == last.span.end || last.list.is_in_row_above(&lists[0]))
    {
        if groups.len() >= BATCH_SIZE {
            let is_linked = last.list.continues || last.len() == 1 && lists[0].squares.list.len() == 1;
            let mut joined = join_lists(groups, &mut size, true);
            groups = joined.pop().into_iter().collect();
            groups[0].list.continues = is_linked;
            add_boards(joined, found);
        }
        groups.extend(locate(next, lists));
        below.resume_after(next.span);
    }
    add_boards(join_lists(groups, &mut size, false), found);
}

fn add_boards(boards: Vec<LocatedList>, found: &mut Candidates) {
    for LocatedList { list, line, span } in boards {
        let (shape, confidence) = match list.confidence() {
            _ if list.is_table_of_totals() => (Shape::Totals, Confidence::Sure),
            Some(confidence) => (Shape::Squares(list.squares), confidence),
            None => continue,
        };
        found.push(Candidate { line, span, shape, confidence });
    }
}

/// Joins lists into boards. `size` grows to hold all squares. If the text `continues`, the last may be unfinished.
fn join_lists<'a>(groups: Vec<LocatedList<'a>>, size: &mut usize, continues: bool) -> Vec<LocatedList<'a>> {
    *size = groups.iter().map(|group| group.list.squares.extent()).fold(*size, usize::max);
    join_wrapped(join_linked(groups, *size, continues), *size)
}

/// Joins lines of one square each, and lines that end in a comma. Several whole boards in a row are kept apart.
fn join_linked(groups: Vec<LocatedList>, size: usize, continues: bool) -> Vec<LocatedList> {
    let is_linked = |a: &LocatedList, b: &LocatedList| {
        a.len() == 1 && b.len() == 1 && a.line != b.line || a.list.continues && !a.list.squares.is_full()
    };
    let chains = groups.chunk_by(is_linked).map(|chain| [chain.len(), chain.iter().map(LocatedList::len).sum()]);
    let chains: Vec<[usize; 2]> = chains.collect();
    let mut groups = groups.into_iter();
    let mut joined = Vec::new();
    for [links, squares] in chains {
        let per_board =
            if size >= MIN_SOLVABLE_SIZE && (continues || squares.is_multiple_of(size)) { size } else { squares };
        let mut chain = groups.by_ref().take(links);
        while let Some(mut board) = chain.next() {
            while board.len() < per_board
                && let Some(next) = chain.next()
            {
                board.absorb(next);
            }
            joined.push(board);
        }
    }
    joined
}

/// Joins lines that only together fill a board, or all but one row of it.
fn join_wrapped(groups: Vec<LocatedList>, size: usize) -> Vec<LocatedList> {
    /// The halves of one board use different rows. Two unfinished boards, such as `(0,1) (1,3)` and `(0,1) (1,4)`,
    /// repeat a row, and a column, at least once in this many squares.
    const SQUARES_PER_REPEAT: usize = 4;
    let mut joined = Vec::with_capacity(groups.len());
    let mut groups = groups.into_iter().peekable();
    let mut parts = Vec::new();
    while let Some(first) = groups.next() {
        let mut count = first.len();
        parts.push(first);
        while let Some(next) = groups.next_if(|next| count + next.len() <= size) {
            count += next.len();
            parts.push(next);
        }
        let squares = || parts.iter().flat_map(|part| &part.list.squares.list);
        let lines_used = |axis: usize| count_distinct(squares().map(|square| square[axis]));
        let is_spread_out = parts.len() > 1 && SQUARES_PER_REPEAT * (count - lines_used(0).max(lines_used(1))) < count;
        let is_one_board = count + 1 >= size && is_spread_out;
        let mut parts = parts.drain(..);
        if is_one_board && let Some(mut board) = parts.next() {
            parts.by_ref().for_each(|part| board.absorb(part));
            joined.push(board);
        }
        joined.extend(parts);
    }
    joined
}

impl LocatedList<'_> {
    fn len(&self) -> usize {
        self.list.squares.list.len()
    }

    fn absorb(&mut self, next: Self) {
        self.list.squares.list.extend(next.list.squares.list);
        self.list.wording = self.list.wording.min(next.list.wording);
        self.span = self.span.through(next.span);
        if self.list.squares.kind == SquareKind::OwnPairs {
            self.list.squares.kind = SquareKind::Pairs;
        }
    }
}

impl SquareList<'_> {
    fn is_followed_by(&self, next: &Self) -> bool {
        let are_single = self.squares.list.len() == 1 && next.squares.list.len() == 1;
        let has_same_word = self.template.word == next.template.word || self.continues || !are_single;
        has_same_word && is_same_gap(self.template.gap, next.template.gap)
    }

    /// Whether both lists are one square, in consecutive rows. An empty line then does not separate them.
    fn is_in_row_above(&self, next: &Self) -> bool {
        let (&[[row, _]], &[[next_row, _]]) = (&self.squares.list[..], &next.squares.list[..]) else { return false };
        row.checked_add(1) == Some(next_row)
    }

    /// How sure it is that the list is a board. `None` if it is surely not.
    fn confidence(&self) -> Option<Confidence> {
        let uses_each_line = |axis: usize| is_permutation(self.squares.list.iter().map(|square| square[axis]));
        let is_full = self.squares.is_full();
        match self.wording {
            Wording::Unmistakable => Some(Confidence::Sure),
            Wording::Bare => Some(Confidence::sure_if(is_full, Confidence::Likely)),
            Wording::Related => Some(Confidence::sure_if(is_full, Confidence::Possible)),
            Wording::Unrelated => (is_full && uses_each_line(0) && uses_each_line(1)).then_some(Confidence::Sure),
        }
    }

    /// Whether the pairs are rising sizes, each with its number of solutions. Totals are 0 just for sizes 2 and 3, and
    /// soon outgrow the sizes. A line of bracketed pairs is a wrong board instead, unless it has outgrown them.
    fn is_table_of_totals(&self) -> bool {
        /// The total in `7 40` is more than this many times its size, which a mistaken column is not.
        const MIN_GROWTH: u32 = 4;
        let rows = &self.squares.list;
        let [[first_size, _], .., [last_size, last_total]] = rows[..] else { return false };
        let zeros = rows.iter().filter(|[_, total]| *total == 0).map(|[size, _]| *size);
        let starts_as_totals = zeros.eq([2, 3]) && self.wording != Wording::Unmistakable;
        let off_board = rows.iter().filter(|[_, total]| *total > last_size).count();
        let has_outgrown = rows.len() >= MIN_PATTERN_LENGTH && off_board > 1 && last_total / MIN_GROWTH > last_size;
        let has_sizes = first_size > 0 && counts_up(rows.iter().map(|[size, _]| *size));
        self.squares.kind == SquareKind::Pairs && has_sizes && (starts_as_totals || has_outgrown)
    }
}
