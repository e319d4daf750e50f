//! Finds what the mistakes in a list have in common. Each pattern is worked out from every board, so it is always true.
//! A pattern is left out if a stronger one implies it, or if so few mistakes could show it by chance.

use std::collections::{BTreeSet, HashMap, HashSet};

use nqueens::board::Unit;
use nqueens::notation::{Notation, line_span};
use nqueens::solver::{Axis, Direction, Listing, WORK_PER_SECOND, count_within};
use nqueens::{Base, Conflict, Format, Limit, Line, Position, Square, Verdict};

use super::audit::{Audit, AuditedBoard, Coverage, MissingSolutions};
use super::output::ProgramOutput;
use super::summary::{Assignment, ConflictLines, Example, Fact, Pattern, Summary};

/// With fewer distinct conflicts than these minimums, a pattern is as likely to be chance.
const MIN_CONFLICTS_ON_ONE_LINE: usize = 2;
const MIN_CONFLICTS_IN_ONE_PLACE: usize = 3;
/// This minimum is higher because most conflicts are not between neighbors anyway.
const MIN_CONFLICTS_APART: usize = 4;

/// A fact, with the index of a board that shows it and the conflict to point out on that board.
type Finding = (Fact, Option<(u32, Option<Conflict>)>);

/// The patterns of the boards in `audit`, the most important first.
pub(super) fn find(
    audit: &Audit,
    summary: &Summary,
    output: &ProgramOutput,
    assignment: Assignment,
    limit: &Limit,
) -> Vec<Pattern> {
    let mut findings = match summary.coverage {
        Coverage::Regions => Vec::new(),
        _ => find_in_boards(audit, summary, output, assignment, limit),
    };
    // A total that counts the boards is wrong only because they are.
    if summary.has_wrong_total() && (findings.is_empty() || !summary.total_counts_boards()) {
        findings.push((Fact::Total, None));
    }
    if summary.crash.is_some() {
        findings.insert(0, (Fact::Crashed, None));
    }
    let example = |(index, conflict): (u32, _)| {
        let index = index as usize;
        let quote = output.quotes().board_lines(index).into_iter().map(str::to_owned).collect();
        Example { index, line: line_span(&output.reading.boards[index])[0], quote, conflict }
    };
    findings.into_iter().map(|(fact, board)| Pattern { fact, example: board.map(example) }).collect()
}

fn find_in_boards(
    audit: &Audit,
    summary: &Summary,
    output: &ProgramOutput,
    assignment: Assignment,
    limit: &Limit,
) -> Vec<Finding> {
    let has_solutions = summary.solutions() != Some(0);
    if audit.tally.boards == 0 {
        let was_to_print_more = assignment != Assignment::Count || summary.total.is_none_or(|total| total.count == 0);
        return if has_solutions && was_to_print_more { vec![(Fact::NoBoards, None)] } else { Vec::new() };
    }
    if let Some(&index) = audit.off_board.first() {
        return vec![(Fact::OffBoard, Some((index, None)))];
    }
    if let Some(finding) = find_zero_and_size(audit, output) {
        return vec![finding];
    }
    if audit.tally.unreadable > 0 {
        // With an unreadable board, nothing is known to hold for every board.
        return Vec::new();
    }
    let by = guess_axis(&audit.boards);
    if let Some(finding) = find_overall_pattern(audit, by, has_solutions) {
        return vec![finding];
    }
    let mut findings = find_in_conflicts(&audit.boards, by);
    if has_solutions {
        findings.extend(find_unfinished(audit, by));
    }
    if assignment != Assignment::One && audit.tally.solved == audit.tally.boards {
        findings.extend(find_repeats(audit));
        // With a right total, the program has found every solution, and has chosen to print some.
        let is_selection = summary.has_right_total() || summary.lists_families;
        if !is_selection && let Some(missing) = summary.coverage.missing() {
            findings.extend(find_in_missing(audit, missing, by, limit));
        }
    }
    findings
}

/// The row of a square, or its column in a search by columns.
fn row_or_column(square: Square, by: Axis) -> Unit {
    if by == Axis::Row { Unit::Row(square.row) } else { Unit::Column(square.column) }
}

/// `by`, and then the other axis.
fn both_axes(by: Axis) -> [Axis; 2] {
    if by == Axis::Row { [Axis::Row, Axis::Column] } else { [Axis::Column, Axis::Row] }
}

/// Whether the program goes by rows or by columns, as far as its first boards tell.
fn guess_axis(boards: &[AuditedBoard]) -> Axis {
    const SAMPLE_SIZE: usize = 50;
    let sample = &boards[..boards.len().min(SAMPLE_SIZE)];
    let has = |line| sample.iter().any(|board| board.position.conflicts().any(|conflict| conflict.line == line));
    let is_in_order = |by| sample.is_sorted_by_key(|board| queens_by(board, by));
    // A program that goes by columns may put two queens in a row, but never two in a column.
    let goes_by_columns =
        !has(Line::Column) && (has(Line::Row) || is_in_order(Axis::Column) && !is_in_order(Axis::Row));
    if goes_by_columns { Axis::Column } else { Axis::Row }
}

/// The queens in sorted order, with rows and columns swapped if the search goes by columns.
fn queens_by(board: &AuditedBoard, by: Axis) -> Vec<Square> {
    let mut queens: Vec<Square> = board.position.queens().iter().map(|&queen| by.orient(queen)).collect();
    queens.sort_unstable();
    queens
}

/// Finds an array that has both N and one 0. A 0 at the end does not count, as an unfinished search leaves it there.
fn find_zero_and_size(audit: &Audit, output: &ProgramOutput) -> Option<Finding> {
    if output.reading.detected.notations != [Notation::Position(Format::Array, Base::One)] {
        return None;
    }
    let last = audit.size.get() - 1;
    let is_suspect = |board: &&AuditedBoard| {
        let queens = board.position.queens();
        queens.len() == last as usize
            && queens.iter().any(|queen| queen.row == last)
            && queens.iter().any(|queen| queen.column == last)
    };
    let mut quotes = output.quotes();
    let has_zero = |line: &&str| {
        // A label such as `Solution 0:` is not part of the array.
        let array = line.rsplit_once(':').map_or(*line, |(_, array)| array);
        array.split(|character: char| !character.is_ascii_digit()).any(|digits| digits == "0")
    };
    let mut suspects = audit.boards.iter().filter(is_suspect);
    let board = suspects.find(|board| quotes.board_lines(board.index as usize).iter().any(has_zero))?;
    Some((Fact::ZeroAndSize, Some((board.index, None))))
}

/// Finds a pattern that explains the whole list, so that no other is worth reporting.
fn find_overall_pattern(audit: &Audit, by: Axis, has_solutions: bool) -> Option<Finding> {
    let (boards, side) = (&audit.boards, audit.size.get());
    let first = boards.first()?;
    let has_every_choice = |by| {
        let is_full = |board: &AuditedBoard| queens_by(board, by).iter().map(|queen| queen.row).eq(0..side);
        let mut seen = HashSet::new();
        side > 1
            && u64::from(side).checked_pow(side) == Some(boards.len() as u64)
            && boards.iter().all(|board| is_full(board) && seen.insert(board.position.queens()))
    };
    if boards.len() > 1 && boards.iter().all(|board| board.position == first.position) {
        Some((Fact::Identical, Some((first.index, None))))
    } else if boards.len() == 1 && first.position.queens().is_empty() && has_solutions {
        Some((Fact::Empty, Some((first.index, None))))
    } else {
        let by = both_axes(by).into_iter().find(|&by| has_every_choice(by))?;
        Some((Fact::NoTest(by), Some((first.index, first.position.conflicts().next()))))
    }
}

/// Finds the pattern of a list in which no board is full.
fn find_unfinished(audit: &Audit, by: Axis) -> Option<Finding> {
    let (boards, side) = (&audit.boards, audit.size.as_usize());
    let queens = |board: &AuditedBoard| board.position.queens().len();
    let most = boards.iter().map(queens).max().filter(|&most| most < side)?;
    let mut fullest = boards.iter().filter(|board| queens(board) == most);
    let first = fullest.next()?;
    let example = Some((first.index, None));
    // A program that printed different boards with the most queens does backtrack, and so is not stuck.
    if first.verdict == Verdict::DeadEnd && fullest.all(|board| board.position == first.position) {
        return Some((Fact::Stuck(most), example));
    }
    let empty_unit = |by: Axis| {
        let mut is_used = vec![false; side];
        for &queen in boards.iter().flat_map(|board| board.position.queens()) {
            is_used[by.orient(queen).row as usize] = true;
        }
        let level = is_used.iter().position(|is_used| !is_used)?;
        Some(row_or_column(by.orient(Square::new(level as u32, 0)), by))
    };
    let unit = both_axes(by).into_iter().find_map(empty_unit)?;
    (boards.len() > 1 || most + 1 == side).then_some((Fact::SameEmpty(unit), example))
}

/// Finds whether every solution is listed the same number of times, and more than once. All boards must be solved.
fn find_repeats(audit: &Audit) -> Option<Finding> {
    let distinct = audit.tally.solved - audit.tally.duplicates;
    let times = audit.tally.solved.checked_div(distinct).filter(|&times| times > 1)?;
    let mut counts: HashMap<&[Square], usize> = HashMap::new();
    for board in &audit.boards {
        *counts.entry(board.position.queens()).or_default() += 1;
    }
    counts.values().all(|&count| count == times).then_some((Fact::Repeats(times), Some((audit.boards[0].index, None))))
}

/// Finds what all conflicts have in common.
fn find_in_conflicts(boards: &[AuditedBoard], by: Axis) -> Vec<Finding> {
    let mut wrong = boards.iter().filter(|board| board.verdict == Verdict::Conflict).peekable();
    let Some((index, Some(first))) = wrong.peek().map(|board| (board.index, board.position.conflicts().next())) else {
        return Vec::new();
    };
    let units = |Conflict { a, b, .. }| both_axes(by).map(|way| [row_or_column(a, way), row_or_column(b, way)]);
    let mut places: Vec<Unit> = units(first).concat();
    let mut lines = BTreeSet::new();
    let mut distinct = HashSet::new();
    let mut has_near = false;
    let mut has_far = false;
    let mut has_three_in_line = false;
    let mut on_a_diagonal = None;
    for board in wrong {
        // Only queens next to each other on a line are listed as a conflict, which misses the outer two of three.
        let mut second_queens = HashSet::new();
        let may_matter = !places.is_empty() || !has_far;
        for conflict in board.position.conflicts() {
            has_three_in_line = has_three_in_line || second_queens.contains(&(conflict.a, conflict.line));
            if may_matter && !has_three_in_line {
                second_queens.insert((conflict.b, conflict.line));
            }
            places.retain(|place| units(conflict).as_flattened().contains(place));
            lines.insert(conflict.line);
            if distinct.len() < MIN_CONFLICTS_APART {
                distinct.insert(conflict);
            }
            let is_near = by.orient(conflict.a).row.abs_diff(by.orient(conflict.b).row) == 1;
            has_near |= is_near;
            has_far |= !is_near;
            if conflict.line >= Line::Diagonal {
                on_a_diagonal.get_or_insert((board.index, Some(conflict)));
            }
        }
    }

    let example = Some((index, Some(first)));
    let mut findings = Vec::new();
    let is_enough = distinct.len() >= MIN_CONFLICTS_IN_ONE_PLACE && !has_three_in_line;
    if is_enough && let Some(&place) = places.first() {
        findings.push((Fact::OnePlace(place), example));
    } else if is_enough && !has_far {
        findings.push((Fact::Neighbors(by), example));
    } else if distinct.len() >= MIN_CONFLICTS_APART && !has_near && on_a_diagonal.is_some() {
        findings.push((Fact::NoNeighbors(by), on_a_diagonal));
    }
    let lines = match Vec::from_iter(lines)[..] {
        [line] if distinct.len() >= MIN_CONFLICTS_ON_ONE_LINE => Some(ConflictLines::One(line)),
        [Line::Diagonal, Line::AntiDiagonal] if distinct.len() >= MIN_CONFLICTS_IN_ONE_PLACE => {
            Some(ConflictLines::BothDiagonals)
        }
        _ => None,
    };
    findings.extend(lines.map(|lines| (Fact::OneLine(lines), example)));
    findings
}

/// Finds what the missing solutions have in common. All listed boards must be solved.
fn find_in_missing(audit: &Audit, missing: &MissingSolutions, by: Axis, limit: &Limit) -> Vec<Finding> {
    let base = audit.base_position();
    let is_prefix_of_listing = |by| {
        let Ok(listing) = Listing::new(&base, by) else { return false };
        let mut all = listing.walk(None, Direction::Forward, limit).map_while(Result::ok);
        audit.boards.iter().all(|board| all.next().is_some_and(|solution| solution.completes(board.position)))
    };
    let mut findings = Vec::new();
    if let Some(fact) = find_missing_place(audit, &base, missing, by, limit) {
        findings.push((fact, None));
    }
    if missing.count > 0 && both_axes(by).into_iter().any(is_prefix_of_listing) {
        findings.push((Fact::FirstOnly, audit.boards.last().map(|board| (board.index, None))));
    }
    findings
}

/// Finds a square, or squares on one edge, that every missing solution uses and no listed one does.
///
/// Every solution through an unused square is missing. So if there are as many of those as are missing, they are all
/// the missing ones. This needs only counts, and no list of solutions.
fn find_missing_place(
    audit: &Audit,
    base: &Position,
    missing: &MissingSolutions,
    by: Axis,
    limit: &Limit,
) -> Option<Fact> {
    // Any queen sets one solution apart, and a short list leaves squares unused by chance.
    if missing.count < 2 || 2 * missing.count > missing.solutions {
        return None;
    }
    let side = audit.size.get();
    let mut is_used = vec![false; audit.size.as_usize().pow(2)];
    for &queen in audit.boards.iter().flat_map(|board| board.position.queens()) {
        is_used[audit.size.index(queen)] = true;
    }
    let is_unused = |square: &Square| !is_used[audit.size.index(*square)];
    let count_through = |square: Square| {
        let mut position = base.clone();
        position.place(square).map_or(Some(0), |()| count_within(&position, 2 * WORK_PER_SECOND, limit))
    };

    let mut squares: Vec<Square> = missing.first.first()?.queens().filter(is_unused).collect();
    squares.retain(|&square| missing.first.iter().all(|solution| solution.has_queen(square)));
    squares.sort_by_key(|&square| by.orient(square));
    if let Some(square) = squares.into_iter().find(|&square| count_through(square) == Some(missing.count)) {
        return Some(Fact::MissingSquare(square));
    }
    for by in both_axes(by) {
        for level in [0, side - 1] {
            let square = |choice| by.orient(Square::new(level, choice));
            let count: Option<u128> = (0..side).map(square).filter(is_unused).map(count_through).sum();
            if count == Some(missing.count) {
                return Some(Fact::MissingEdge(row_or_column(square(0), by)));
            }
        }
    }
    None
}
