//! Groups lists of squares into boards. A board may stand on one line, be wrapped over several, or have a line for
//! each queen; pairs and chess squares share these rules.

use crate::board::Size;
use crate::notation::error::Cause;
use crate::notation::read::find::{Confidence, Coordinates, Find, Found, SMALLEST_SOLVABLE, Shape, SquareKind};
use crate::notation::read::lines::{Lines, Span, TextLine};
use crate::notation::read::tokens::{
    counts_up, distinct, is_permutation, is_same_gap, mentions, place_of, tokens, words,
};

/// The squares that one line lists for one board.
pub(super) struct SquareList<'a> {
    pub squares: Coordinates,
    pub wording: Wording,
    /// What a line must share with this one to go on with its board.
    pub template: Template<'a>,
    /// Whether a comma at the end of the line carries the list on.
    pub runs_on: bool,
}

/// What besides its shape says that a list is of squares, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Wording {
    /// Words that say nothing of it: `Found 1 of 2`.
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

/// So many lists are joined into boards at a time, which bounds the memory.
const BATCH: usize = 1 << 17;

/// Whether a line says that its squares are blocked, as `Block 1:` does not. Most lines have no `k` and need no closer
/// look.
pub(super) fn mentions_blocks(line: &str) -> bool {
    memchr::memchr2(b'k', b'K', line.as_bytes()).is_some()
        && words(line).any(|word| {
            let after = line[place_of(word, line).end..].trim_start_matches([' ', '#']);
            let after_count = after.trim_start_matches(|sign: char| sign.is_ascii_digit());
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
pub(super) fn recognise<'a>(
    line: TextLine<'a>,
    below: &mut Lines<'a>,
    found: &mut Found,
    lists_on: impl Fn(&'a str) -> SquareLists<'a>,
) {
    let on = |line: TextLine<'a>, lists: Vec<SquareList<'a>>| {
        lists.into_iter().map(move |list| LocatedList { list, line: line.number, span: line.span })
    };
    let mut groups: Vec<LocatedList> = match lists_on(line.text) {
        Ok(lists) => on(line, lists).collect(),
        Err(cause) => {
            // The rest of a damaged list is no board of its own.
            let mut last = line;
            while last.text.trim_end().ends_with(',')
                && let Some(next) = below.peek()
                && lists_on(next.text).is_ok_and(|lists| lists.first().is_some_and(|list| !list.squares.is_full()))
            {
                last = next;
                below.resume_after(next.span);
            }
            let whole = TextLine { span: line.span.through(last.span), ..line };
            return found.add(whole, Shape::Damaged(cause), Confidence::Sure);
        }
    };
    let mut size = 0;
    while let Some(last) = groups.last()
        && !found.is_past_limit()
        && last.len() <= Size::MAX.as_usize()
        && let Some(next) = (*below).take(2).find(|next| tokens(next.text).next().is_some())
        && let Ok(lists) = lists_on(next.text)
        && lists.first().is_some_and(|first| last.list.is_followed_by(first))
        && (next.span.start == last.span.end || last.list.counts_on_to(&lists[0]))
    {
        if groups.len() >= BATCH {
            let is_linked = last.list.runs_on || last.len() == 1 && lists[0].squares.list.len() == 1;
            let mut joined = join(groups, &mut size, true);
            groups = joined.pop().into_iter().collect();
            groups[0].list.runs_on = is_linked;
            add(joined, found);
        }
        groups.extend(on(next, lists));
        below.resume_after(next.span);
    }
    add(join(groups, &mut size, false), found);
}

fn add(boards: Vec<LocatedList>, found: &mut Found) {
    for LocatedList { list, line, span } in boards {
        let (shape, confidence) = match list.confidence() {
            _ if list.is_table_of_totals() => (Shape::Totals, Confidence::Sure),
            Some(confidence) => (Shape::Squares(list.squares), confidence),
            None => continue,
        };
        found.push(Find { line, span, shape, confidence });
    }
}

/// `size` grows to hold all squares. If the text `goes_on`, the last board may be unfinished.
fn join<'a>(groups: Vec<LocatedList<'a>>, size: &mut usize, goes_on: bool) -> Vec<LocatedList<'a>> {
    *size = groups.iter().map(|group| group.list.squares.extent()).fold(*size, usize::max);
    join_wrapped(join_linked(groups, *size, goes_on), *size)
}

/// Joins lines of one square each, and lines that end in a comma. Several whole boards in a row are kept apart.
fn join_linked(groups: Vec<LocatedList>, size: usize, goes_on: bool) -> Vec<LocatedList> {
    let is_linked = |a: &LocatedList, b: &LocatedList| {
        a.len() == 1 && b.len() == 1 && a.line != b.line || a.list.runs_on && !a.list.squares.is_full()
    };
    let chains = groups.chunk_by(is_linked).map(|chain| [chain.len(), chain.iter().map(LocatedList::len).sum()]);
    let chains: Vec<[usize; 2]> = chains.collect();
    let mut groups = groups.into_iter();
    let mut joined = Vec::new();
    for [links, squares] in chains {
        let per_board =
            if size >= SMALLEST_SOLVABLE && (goes_on || squares.is_multiple_of(size)) { size } else { squares };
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
        let lines_used = |axis: usize| distinct(squares().map(|square| square[axis]));
        // The halves of one board use different rows. Two unfinished boards, such as `(0,1) (1,3)` and `(0,1) (1,4)`,
        // repeat over a quarter of their rows and of their columns.
        let is_spread_out = parts.len() > 1 && 4 * lines_used(0).max(lines_used(1)) > 3 * count;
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
        let is_one_a_line = self.squares.list.len() == 1 && next.squares.list.len() == 1;
        let has_same_word = self.template.word == next.template.word || self.runs_on || !is_one_a_line;
        has_same_word && is_same_gap(self.template.gap, next.template.gap)
    }

    /// Whether these are one square each, in rows that follow each other. Then an empty line does not part them.
    fn counts_on_to(&self, next: &Self) -> bool {
        let (&[[row, _]], &[[next_row, _]]) = (&self.squares.list[..], &next.squares.list[..]) else { return false };
        row.checked_add(1) == Some(next_row)
    }

    /// `None` if it is no board.
    fn confidence(&self) -> Option<Confidence> {
        let axis = |axis: usize| self.squares.list.iter().map(move |square| square[axis]);
        let is_full = self.squares.is_full();
        Some(match self.wording {
            Wording::Unmistakable => Confidence::Sure,
            Wording::Bare => Confidence::sure_if(is_full, Confidence::Likely),
            Wording::Related => Confidence::sure_if(is_full, Confidence::Possible),
            Wording::Unrelated => {
                (is_full && is_permutation(axis(0)) && is_permutation(axis(1))).then_some(Confidence::Sure)?
            }
        })
    }

    /// Sizes that count up, each with its number of solutions. Those are 0 just for sizes 2 and 3, and soon outgrow the
    /// sizes. A line of bracketed pairs is a wrong board instead, unless it has outgrown them.
    fn is_table_of_totals(&self) -> bool {
        const FAR_OFF: u32 = 4;
        let rows = &self.squares.list;
        let [[first_size, _], .., [last_size, last_total]] = rows[..] else { return false };
        let zeros = rows.iter().filter(|[_, total]| *total == 0).map(|[size, _]| *size);
        let starts_as_totals = zeros.eq([2, 3]) && self.wording != Wording::Unmistakable;
        let off_board = rows.iter().filter(|[_, total]| *total > last_size).count();
        let has_outgrown = rows.len() > 2 && off_board > 1 && last_total / FAR_OFF > last_size;
        let has_sizes = first_size > 0 && counts_up(rows.iter().map(|[size, _]| *size));
        self.squares.kind == SquareKind::Pairs && has_sizes && (starts_as_totals || has_outgrown)
    }
}
