//! Finds what a right program prints like a board but does not offer as a solution: a heading of column numbers, the
//! board that it starts from, its steps, and solutions that it shows again in another notation.

use std::collections::{HashMap, HashSet};

use nqueens::notation::{END_HEADINGS, Log, Reading, START_HEADINGS, Text, TextBoard, read_any};
use nqueens::{Damage, ReadOptions, Square};

/// The fewest lines that are taken for a log or a counter.
const MIN_STEPS: usize = 4;

/// Reads `text` again without the lines of a search's log, if it has one and has other boards too.
pub(super) fn read_without_steps(text: &Text, options: &ReadOptions) -> Option<Reading> {
    let logs = Log::candidates(text);
    let steps: HashSet<u32> =
        logs.iter().filter(|log| log.has_words()).flat_map(Log::placements).map(|step| step.line).collect();
    if steps.len() < MIN_STEPS {
        return None;
    }
    read_without_lines(text, &steps, options).filter(|reading| reading.failure().is_none())
}

/// Reads `text` again without a counter that prints 1, 2, 3 and so on, a line for each solution. That looks like a
/// board with its queens on the diagonal, so it has to end at another number than the size that was asked for.
pub(super) fn read_without_counter(text: &Text, options: &ReadOptions) -> Option<Reading> {
    let size = options.size?;
    let lines = text.as_str().lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let from_one = lines.skip_while(|(line, _)| line.trim() != "1").zip(1u32..);
    let counter = from_one.take_while(|((line, _), count)| line.trim().parse() == Ok(*count));
    let counter: HashSet<u32> = counter.map(|((_, number), _)| number).collect();
    if counter.len() < MIN_STEPS || counter.len() == size.as_usize() {
        return None;
    }
    read_without_lines(text, &counter, options)
}

fn read_without_lines(text: &Text, numbers: &HashSet<u32>, options: &ReadOptions) -> Option<Reading> {
    let lines = text.as_str().lines().zip(1..).map(|(line, number)| if numbers.contains(&number) { "" } else { line });
    read_any(&Text::from(lines.collect::<Vec<_>>().join("\n")), options).ok()
}

/// Drops the boards that are not offered as solutions.
pub(super) fn drop_extra_boards(text: &Text, reading: &mut Reading) {
    if let [Ok(first), Ok(_), ..] = &reading.boards[..]
        && is_preamble(text, first, &reading.boards[1..])
    {
        drop(reading.boards.remove(0));
    }
    if let [_, .., Ok(last)] = &reading.boards[..]
        && last.board.position().is_solved()
        && has_heading(text, last, END_HEADINGS)
    {
        // The unfinished boards are the steps that led to it.
        let is_step = |found: &TextBoard| found.board.queens().len() < found.board.size().as_usize();
        reading.boards.retain(|board| !board.as_ref().is_ok_and(is_step));
    }
    let before = reading.boards.len();
    drop_second_notations(text, &mut reading.boards);
    reading.detected.shown_twice += before - reading.boards.len();
    reading.detected.boards = reading.boards.len();
}

pub(super) fn is_solved(board: &Result<TextBoard, Damage>) -> bool {
    board.as_ref().is_ok_and(|found| found.board.position().is_solved())
}

/// Whether the first board only numbers the columns, or shows where the search starts.
fn is_preamble(text: &Text, first: &TextBoard, others: &[Result<TextBoard, Damage>]) -> bool {
    let position = first.board.position();
    if position.is_solved() {
        return false;
    }
    let mut lines = text.as_str().lines().skip(first.line as usize - 1);
    let own = lines.next().unwrap_or_default();
    let counts_up =
        position.queens().iter().copied().eq((0..position.size().get()).map(|index| Square::new(index, index)));
    let is_bare_line = first.line == first.last_line && !own.contains(['[', '(', '{']);
    let is_underlined = lines.next().is_some_and(|below| below.contains("---") || below.contains("==="));
    counts_up && is_bare_line && (is_underlined || others.iter().all(is_solved))
        || position.queens().is_empty() && is_solved(&others[0])
        || has_heading(text, first, START_HEADINGS) && others.last().is_some_and(is_solved)
}

/// Whether the board's first line, or the nearest line with letters just above it, has one of `words`.
fn has_heading(text: &Text, found: &TextBoard, words: &[&str]) -> bool {
    const MAX_LINES_ABOVE: usize = 3;
    let line = found.line as usize;
    let near: Vec<&str> = text.as_str().lines().take(line).skip(line.saturating_sub(MAX_LINES_ABOVE + 1)).collect();
    let Some((own, above)) = near.split_last() else { return false };
    let heading = above.iter().rev().find(|line| line.contains(char::is_alphabetic));
    heading.into_iter().chain([own]).any(|line| words.iter().any(|word| line.to_lowercase().contains(word)))
}

/// How a board is written: the number of its lines, and which of some telling characters its last line has.
type Spelling = (u32, [bool; 6]);

/// Drops each board that has been shown before, but not in this spelling. The reader has already merged those that
/// directly follow each other; this finds the rest, such as a list of arrays that is followed by all their grids.
fn drop_second_notations(text: &Text, boards: &mut Vec<Result<TextBoard, Damage>>) {
    let mut lines = text.as_str().lines().zip(1..).peekable();
    let mut spell = |found: &TextBoard| -> Spelling {
        while lines.next_if(|&(_, number)| number < found.last_line).is_some() {}
        // A line may hold all the boards.
        let line = lines.peek().map_or(&[][..], |(line, _)| &line.as_bytes()[..line.len().min(200)]);
        (found.last_line - found.line, b"[('\"|Q".map(|byte| line.contains(&byte)))
    };
    let spellings: Vec<Option<Spelling>> = boards.iter().map(|board| board.as_ref().ok().map(&mut spell)).collect();
    if spellings.windows(2).all(|pair| pair[0] == pair[1]) {
        return;
    }
    let mut seen: HashMap<Vec<Square>, Vec<Spelling>> = HashMap::new();
    let mut spellings = spellings.into_iter();
    boards.retain(|board| {
        let (Ok(found), Some(Some(spelling))) = (board, spellings.next()) else { return true };
        let earlier = seen.entry(found.board.queens().to_vec()).or_default();
        if earlier.contains(&spelling) {
            return true;
        }
        earlier.push(spelling);
        earlier.len() == 1
    });
}
