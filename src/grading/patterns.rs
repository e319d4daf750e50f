//! What the mistakes in a list have in common. Each pattern is a fact that is worked out from every board, so it is
//! always true. One that a stronger one implies, or that few mistakes would show by chance, is left out.

use std::collections::{BTreeSet, HashMap, HashSet};

use nqueens::board::Unit;
use nqueens::notation::Notation;
use nqueens::solver::{By, Direction, Listing, WORK_PER_SECOND, count_within};
use nqueens::{Base, Conflict, Format, Limit, Line, Position, Square, Verdict};

use super::audit::{Audit, Coverage, Entered, Missing};
use super::output::{Output, lines_of};
use super::summary::{ConflictLines, Example, Fact, Pattern, Summary, Want};

/// With fewer different conflicts than these, a pattern is as likely to be chance.
const FEWEST_ON_ONE_LINE: usize = 2;
const FEWEST_IN_ONE_PLACE: usize = 3;
/// Most conflicts are not between neighbours anyway.
const FEWEST_APART: usize = 4;

/// A fact, and the index and conflict of its example.
type Finding = (Fact, Option<(u32, Option<Conflict>)>);

pub(super) fn find(audit: &Audit, summary: &Summary, output: &Output, want: Want, limit: &Limit) -> Vec<Pattern> {
    let mut findings = match summary.coverage {
        Coverage::Regions => Vec::new(),
        _ => of_boards(audit, summary, output, want, limit),
    };
    // A total that counts the boards is wrong only because they are.
    if want != Want::One
        && summary.is_total_right == Some(false)
        && (findings.is_empty() || !summary.counts_the_boards())
    {
        findings.push((Fact::Total, None));
    }
    let example = |(index, conflict): (u32, _)| {
        let index = index as usize;
        let quote = output.quotes().of(index).into_iter().map(str::to_owned).collect();
        Example { index, line: lines_of(&output.reading.boards[index])[0], quote, conflict }
    };
    findings.into_iter().map(|(fact, board)| Pattern { fact, example: board.map(example) }).collect()
}

fn of_boards(audit: &Audit, summary: &Summary, output: &Output, want: Want, limit: &Limit) -> Vec<Finding> {
    let has_solutions = summary.solutions() != Some(0);
    if audit.tally.boards == 0 {
        let was_to_print_more = want != Want::Count || summary.total.is_none_or(|total| total.count == 0);
        return Vec::from_iter((has_solutions && was_to_print_more).then_some((Fact::Nothing, None)));
    } else if let Some(&index) = audit.off_board.first() {
        return vec![(Fact::OffBoard, Some((index, None)))];
    } else if let Some(finding) = zero_and_size(audit, output) {
        return vec![finding];
    } else if audit.tally.unreadable > 0 {
        // Nothing can be said of every board.
        return Vec::new();
    }
    let by = direction(&audit.boards);
    if let Some(finding) = as_a_whole(audit, by, has_solutions) {
        return vec![finding];
    }
    let mut findings = shared_by_conflicts(&audit.boards, by);
    findings.extend(unfinished(audit, by).filter(|_| has_solutions));
    if want != Want::One && audit.tally.solved == audit.tally.boards {
        findings.extend(repeats(audit));
        // With a right total, the program has found every solution, and has chosen to print some.
        if let Some(missing) =
            summary.coverage.missing().filter(|_| summary.is_total_right != Some(true) && !summary.is_of_families)
        {
            findings.extend(shared_by_missing(audit, missing, by, limit));
        }
    }
    findings
}

/// The row of a square, or its column in a search by columns.
fn level_of(square: Square, by: By) -> Unit {
    if by == By::Row { Unit::Row(square.row) } else { Unit::Column(square.column) }
}

/// `by`, and then the other way.
fn both_ways(by: By) -> [By; 2] {
    if by == By::Row { [By::Row, By::Column] } else { [By::Column, By::Row] }
}

/// Whether the program goes by rows or by columns, as far as its first boards tell.
fn direction(boards: &[Entered]) -> By {
    const SAMPLE: usize = 50;
    let sample = &boards[..boards.len().min(SAMPLE)];
    let has = |line| sample.iter().any(|board| board.position.conflicts().any(|conflict| conflict.line == line));
    let is_in_order = |by| sample.is_sorted_by_key(|board| queens_by(board, by));
    let goes_by_columns = match (has(Line::Row), has(Line::Column)) {
        (false, false) => is_in_order(By::Column) && !is_in_order(By::Row),
        (two_in_a_row, two_in_a_column) => two_in_a_row && !two_in_a_column,
    };
    if goes_by_columns { By::Column } else { By::Row }
}

/// The queens as a search by rows would have them.
fn queens_by(board: &Entered, by: By) -> Vec<Square> {
    let mut queens: Vec<Square> = board.position.queens().iter().map(|&queen| by.turn(queen)).collect();
    queens.sort_unstable();
    queens
}

/// An array whose one 0 is not at its end, where an unfinished search would leave it.
fn zero_and_size(audit: &Audit, output: &Output) -> Option<Finding> {
    let last = audit.size.get() - 1;
    let is_suspect = |board: &&Entered| {
        let queens = board.position.queens();
        queens.len() == last as usize
            && queens.iter().any(|queen| queen.row == last)
            && queens.iter().any(|queen| queen.column == last)
    };
    let mut quotes = output.quotes();
    // The label of a board may have a 0 too.
    let has_zero = |line: &&str| {
        line.rsplit(':')
            .next()
            .is_some_and(|list| list.split(|sign: char| !sign.is_ascii_digit()).any(|digits| digits == "0"))
    };
    let are_arrays = output.reading.how.notations == [Notation::Position(Format::Array, Base::One)];
    let mut suspects = audit.boards.iter().filter(|_| are_arrays).filter(is_suspect);
    let board = suspects.find(|board| quotes.of(board.index as usize).iter().any(has_zero))?;
    Some((Fact::ZeroAndSize, Some((board.index, None))))
}

/// A pattern that leaves nothing else to say.
fn as_a_whole(audit: &Audit, by: By, has_solutions: bool) -> Option<Finding> {
    let (boards, side) = (&audit.boards, audit.size.get());
    let first = boards.first()?;
    let has_every_choice = |by| {
        let is_full = |board: &Entered| queens_by(board, by).iter().map(|queen| queen.row).eq(0..side);
        let mut met = HashSet::new();
        side > 1
            && u64::from(side).checked_pow(side) == Some(boards.len() as u64)
            && boards.iter().all(|board| is_full(board) && met.insert(board.position.queens()))
    };
    if boards.len() > 1 && boards.iter().all(|board| board.position == first.position) {
        Some((Fact::Identical, Some((first.index, None))))
    } else if boards.len() == 1 && first.position.queens().is_empty() && has_solutions {
        Some((Fact::Empty, Some((first.index, None))))
    } else {
        let by = both_ways(by).into_iter().find(|&by| has_every_choice(by))?;
        Some((Fact::NoTest(by), Some((first.index, first.position.conflicts().next()))))
    }
}

/// A pattern of a list in which no board is full.
fn unfinished(audit: &Audit, by: By) -> Option<Finding> {
    let (boards, side) = (&audit.boards, audit.size.as_usize());
    let queens = |board: &Entered| board.position.queens().len();
    let most = boards.iter().map(queens).max().filter(|&most| most < side)?;
    let mut fullest = boards.iter().filter(|board| queens(board) == most);
    let first = fullest.next()?;
    let example = Some((first.index, None));
    // A program with several fullest boards has found the way back.
    if first.verdict == Verdict::DeadEnd && fullest.all(|board| board.position == first.position) {
        return Some((Fact::Stuck(most), example));
    }
    let empty_unit = |by: By| {
        let mut is_used = vec![false; side];
        for &queen in boards.iter().flat_map(|board| board.position.queens()) {
            is_used[by.turn(queen).row as usize] = true;
        }
        let level = is_used.iter().position(|is_used| !is_used)?;
        Some(level_of(by.turn(Square::new(level as u32, 0)), by))
    };
    let unit = both_ways(by).into_iter().find_map(empty_unit)?;
    (boards.len() > 1 || most + 1 == side).then_some((Fact::SameEmpty(unit), example))
}

/// Of a list of solutions.
fn repeats(audit: &Audit) -> Option<Finding> {
    let different = audit.tally.solved - audit.tally.duplicates;
    let times = audit.tally.solved.checked_div(different).filter(|&times| times > 1)?;
    let mut counts: HashMap<&[Square], usize> = HashMap::new();
    for board in &audit.boards {
        *counts.entry(board.position.queens()).or_default() += 1;
    }
    counts.values().all(|&count| count == times).then_some((Fact::Repeats(times), Some((audit.boards[0].index, None))))
}

fn shared_by_conflicts(boards: &[Entered], by: By) -> Vec<Finding> {
    let mut wrong = boards.iter().filter(|board| board.verdict == Verdict::Conflict).peekable();
    let Some((index, Some(first))) = wrong.peek().map(|board| (board.index, board.position.conflicts().next())) else {
        return Vec::new();
    };
    let units = |Conflict { a, b, .. }| both_ways(by).map(|way| [level_of(a, way), level_of(b, way)]);
    let mut places: Vec<Unit> = units(first).concat();
    let mut lines = BTreeSet::new();
    let mut different = HashSet::new();
    let (mut has_near, mut has_far, mut has_three_in_line) = (false, false, false);
    let mut on_a_diagonal = None;
    for board in wrong {
        // Conflicts are neighbours along a line, so they leave out the outer two of three queens.
        let mut seconds = HashSet::new();
        let may_matter = !places.is_empty() || !has_far;
        for conflict in board.position.conflicts() {
            has_three_in_line = has_three_in_line || seconds.contains(&(conflict.a, conflict.line));
            seconds.extend((may_matter && !has_three_in_line).then_some((conflict.b, conflict.line)));
            places.retain(|place| units(conflict).as_flattened().contains(place));
            lines.insert(conflict.line);
            different.extend((different.len() < FEWEST_APART).then_some(conflict));
            let is_near = by.turn(conflict.a).row.abs_diff(by.turn(conflict.b).row) == 1;
            has_near |= is_near;
            has_far |= !is_near;
            if conflict.line >= Line::Diagonal {
                on_a_diagonal.get_or_insert((board.index, Some(conflict)));
            }
        }
    }

    let example = Some((index, Some(first)));
    let mut findings = Vec::new();
    let is_enough = different.len() >= FEWEST_IN_ONE_PLACE && !has_three_in_line;
    if let Some(&place) = places.first().filter(|_| is_enough) {
        findings.push((Fact::OnePlace(place), example));
    } else if is_enough && !has_far {
        findings.push((Fact::Neighbours(by), example));
    } else if different.len() >= FEWEST_APART && !has_near && on_a_diagonal.is_some() {
        findings.push((Fact::NoNeighbours(by), on_a_diagonal));
    }
    let lines = match Vec::from_iter(lines)[..] {
        [line] if different.len() >= FEWEST_ON_ONE_LINE => Some(ConflictLines::One(line)),
        [Line::Diagonal, Line::AntiDiagonal] if different.len() >= FEWEST_IN_ONE_PLACE => {
            Some(ConflictLines::BothDiagonals)
        }
        _ => None,
    };
    findings.extend(lines.map(|lines| (Fact::OneLine(lines), example)));
    findings
}

fn shared_by_missing(audit: &Audit, missing: &Missing, by: By, limit: &Limit) -> Vec<Finding> {
    let bare = audit.bare();
    let is_the_start = |by| {
        let Ok(listing) = Listing::new(&bare, by) else { return false };
        let mut all = listing.walk(None, Direction::Forward, limit).map_while(Result::ok);
        audit.boards.iter().all(|board| all.next().is_some_and(|solution| solution.completes(board.position)))
    };
    let is_first_only = missing.count > 0 && both_ways(by).into_iter().any(is_the_start);
    let last = audit.boards.last().map(|board| (board.index, None));
    let place = place(audit, &bare, missing, by, limit).map(|fact| (fact, None));
    place.into_iter().chain(is_first_only.then_some((Fact::FirstOnly, last))).collect()
}

/// No listed solution goes through an unused square, so every solution that does is missing. If those are as many as
/// are missing, they are all of them. That takes counts, and no list.
fn place(audit: &Audit, bare: &Position, missing: &Missing, by: By, limit: &Limit) -> Option<Fact> {
    // Any queen sets one solution apart, and a short list leaves squares unused by chance.
    if missing.count < 2 || 2 * missing.count > missing.solutions {
        return None;
    }
    let side = audit.size.get();
    let slot = |square: Square| (square.row * side + square.column) as usize;
    let mut is_used = vec![false; audit.size.as_usize().pow(2)];
    for &queen in audit.boards.iter().flat_map(|board| board.position.queens()) {
        is_used[slot(queen)] = true;
    }
    let is_unused = |square: &Square| !is_used[slot(*square)];
    let through = |square: Square| {
        let mut position = bare.clone();
        position.place(square).map_or(Some(0), |()| count_within(&position, 2 * WORK_PER_SECOND, limit))
    };

    let mut squares: Vec<Square> = missing.first.first()?.queens().filter(is_unused).collect();
    squares.retain(|&square| missing.first.iter().all(|solution| solution.has_queen(square)));
    squares.sort_by_key(|&square| by.turn(square));
    if let Some(square) = squares.into_iter().find(|&square| through(square) == Some(missing.count)) {
        return Some(Fact::MissingSquare(square));
    }
    let edges = both_ways(by).into_iter().flat_map(|by| [(by, 0), (by, side - 1)]);
    let mut edges = edges.map(|(by, level)| (by, (0..side).map(move |choice| by.turn(Square::new(level, choice)))));
    edges.find_map(|(by, mut edge)| {
        let count: u128 = edge.clone().filter(is_unused).map(through).sum::<Option<_>>()?;
        edge.next().filter(|_| count == missing.count).map(|square| Fact::MissingEdge(level_of(square, by)))
    })
}
