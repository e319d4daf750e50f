//! Arrays, which give each row's column: `2 4 1 3`, with any brackets, separators and words around it. Most lines with
//! a single number are totals, times or headings, but three kinds are arrays: a column, `2413`, and the 1×1 board.

use crate::board::{Position, Size};
use crate::notation::Format;
use crate::notation::error::Cause;
use crate::notation::read::candidate::{
    Candidate, Candidates, Confidence, Coordinates, Entry, Shape, SquareKind, columns, count_misfits, is_solution,
};
use crate::notation::read::lines::{Lines, TextLine};
use crate::notation::read::tokens::{
    Gaps, MIN_PATTERN_LENGTH, MIN_SOLVABLE_SIZE, Segment, after_label, count_distinct, counts_up, find_damaged_token,
    has_digit, has_letter, is_permutation, is_same_gap, leading_label, mentions, only_item, parse_number, range_in,
    segments, tokens,
};
use crate::notation::read::vocabulary::{
    AMOUNT_STEMS, BOARD_STEMS, CHAIN_LINKS, COLUMN_STEMS, ENTRY_STEMS, INDEX_STEMS, ROW_STEMS,
};

/// An array without separators, such as `2413`, runs out of digits above this size.
const MAX_PACKED_SIZE: usize = 10;
/// `0123`, the smallest number that can be an array without separators.
const MIN_PACKED_VALUE: u32 = 123;
/// One entry in this many may be off the board, as in `2 4 1 9`.
const ENTRIES_PER_MISFIT: usize = 4;

pub(super) fn recognize<'a>(line: TextLine<'a>, below: &mut Lines<'a>, found: &mut Candidates) {
    if let Some(next) = below.peek()
        && let Some(shape) = parse_headed_array(line.text, next.text)
    {
        below.next();
        return found.add(TextLine { span: line.span.through(next.span), ..next }, shape, Confidence::Sure);
    }
    if let Some((shape, confidence)) = parse_chain(line.text) {
        return found.add(line, shape, confidence);
    }
    let count_before = found.list.len();
    for (shape, confidence) in find_arrays(line.text) {
        found.add(line, shape, confidence);
    }
    // A date or a version beside a board is no second board.
    let added = &found.list[count_before..];
    let has = |confidence| added.iter().any(|candidate| candidate.confidence == confidence);
    if has(Confidence::Sure) && has(Confidence::Possible) {
        found.truncate(count_before);
        for (shape, confidence) in find_arrays(line.text).filter(|array| array.1 != Confidence::Possible) {
            found.add(line, shape, confidence);
        }
    }
}

/// One board on two lines, of which each has its own name: `Row: 1 2 3 4` over `Column: 2 4 1 3`.
fn parse_headed_array(line: &str, next: &str) -> Option<Shape> {
    let names = |words, own: &str, other: &str| mentions(own, words) && !mentions(other, words);
    if ![ROW_STEMS, COLUMN_STEMS, INDEX_STEMS].into_iter().any(|words| names(words, line, next)) {
        return None;
    }
    let (Shape::Array(first), _) = only_item(find_arrays(line))? else { return None };
    let (Shape::Array(second), _) = only_item(find_arrays(next))? else { return None };
    if first.len() != second.len() {
        return None;
    }
    let pairs = |rows: &[Entry], others: &[Entry]| {
        let list: Vec<[u32; 2]> = columns(rows).zip(columns(others)).map(Into::into).collect();
        (list.len() == rows.len()).then_some(Shape::Squares(Coordinates { kind: SquareKind::Pairs, list }))
    };
    if names(COLUMN_STEMS, line, next) && names(ROW_STEMS, next, line) {
        pairs(&second, &first)
    } else if counts_up(columns(&first)) {
        Some(Shape::Array(second))
    } else if names(ROW_STEMS, line, next) && names(COLUMN_STEMS, next, line) {
        pairs(&first, &second)
    } else {
        None
    }
}

fn find_arrays(line: &str) -> impl Iterator<Item = (Shape, Confidence)> {
    segments(line).filter_map(move |segment| {
        let shape = parse_array(segment)?;
        judge_confidence(&shape, segment, line).map(|confidence| (shape, confidence))
    })
}

/// How sure it is that `shape` is a board. `None` if it is surely not.
fn judge_confidence(shape: &Shape, segment: Segment, line: &str) -> Option<Confidence> {
    let Shape::Array(entries) = shape else { return Some(Confidence::Sure) };
    let is_whole_line = || tokens(line).take(entries.len() + 1).count() == entries.len();
    match entries.len() {
        length if columns(entries).next().is_none() => (length > 1 && is_whole_line()).then_some(Confidence::Possible),
        MIN_SOLVABLE_SIZE.. if has_few_misfits(entries, entries.len()) => Some(Confidence::Sure),
        // A list with many numbers off the board is a row of totals, unless the text holds nothing else.
        MIN_SOLVABLE_SIZE.. => Some(Confidence::Possible),
        1 if !segment.is_enclosed || count_misfits(entries) > 0 => None,
        // `1: [0]`, in a list that goes through the sizes.
        1 if line.contains([':', '=']) && matches!(after_label(line).trim(), "[0]" | "[1]") => Some(Confidence::Sure),
        1 => is_whole_line().then_some(Confidence::Possible),
        _ if count_misfits(entries) == 0 && (segment.is_enclosed || is_whole_line()) => Some(Confidence::Likely),
        MIN_PATTERN_LENGTH.. if segment.is_enclosed => Some(Confidence::Possible),
        _ => is_whole_line().then_some(Confidence::Possible),
    }
}

fn has_few_misfits(entries: &[Entry], length: usize) -> bool {
    ENTRIES_PER_MISFIT * count_misfits(entries) <= length
}

fn parse_array(segment: Segment) -> Option<Shape> {
    let text = strip_remark(strip_count(segment.text));
    let entries: Vec<Entry> = tokens(text).filter_map(Entry::parse).take(Size::MAX.as_usize() + 1).collect();
    let length = tokens(text).count();
    if segment.is_label && entries.len() < MIN_SOLVABLE_SIZE {
        return None;
    } else if entries.len() > Size::MAX.as_usize() {
        return Some(Shape::Damaged(Cause::TooLarge(Size::MAX)));
    } else if entries.len() == length {
        return Some(Shape::Array(entries));
    } else if columns(&entries).count() < 2 {
        return None;
    }
    let ends_after_comma = tokens(text).last().is_some_and(|last| text[..range_in(last, text).start].ends_with(','));
    let judged = tokens(text).map(|token| (token, Entry::parse(token).is_some()));
    match find_damaged_token(judged, segment.is_enclosed || ends_after_comma) {
        Some(token) if has_few_misfits(&entries, length) => Some(Shape::Damaged(Cause::damaged_token(token))),
        _ => Some(longest_stretch(text)).filter(|stretch| stretch.len() >= MIN_SOLVABLE_SIZE).map(Shape::Array),
    }
}

/// Drops words after a list that are set off by another separator, or are followed by a number that is far too large
/// for an entry: `1 3 0 2 | steps 6`, or `1 3 0 2 steps 26`.
fn strip_remark(text: &str) -> &str {
    let mut all = tokens(text).skip_while(|token| Entry::parse(token).is_none());
    let Some(first) = all.next() else { return text };
    let mut last = first;
    let mut separator = None;
    for (token, count) in all.by_ref().zip(1..) {
        let gap = &text[range_in(last, text).end..range_in(token, text).start];
        if Entry::parse(token).is_none() {
            let (list, remark) = text.split_at(range_in(token, text).start);
            let is_set_off = !gap.trim().is_empty() && !is_same_gap(gap, separator.unwrap_or(gap));
            let is_amount =
                tokens(remark).find_map(parse_number).is_some_and(|next| next as usize > tokens(text).count());
            let is_remark =
                count >= MIN_SOLVABLE_SIZE && token.chars().all(char::is_alphabetic) && (is_set_off || is_amount);
            return if is_remark { list } else { text };
        }
        separator.get_or_insert(gap);
        last = token;
    }
    text
}

/// The most entries that follow each other among words: `2 4 1 3 is a solution for 4 queens`.
fn longest_stretch(text: &str) -> Vec<Entry> {
    let mut longest = Vec::new();
    let mut stretch = Vec::new();
    for entry in tokens(text).map(Entry::parse).chain([None]) {
        match entry {
            Some(entry) => stretch.push(entry),
            None if stretch.len() >= longest.len() => longest = std::mem::take(&mut stretch),
            None => stretch.clear(),
        }
    }
    longest
}

/// Drops what numbers a board without a colon: `1.`, `Solution 1 -` or `Solution 1` and a tab, and a bullet.
fn strip_count(text: &str) -> &str {
    let text = text.trim_start();
    let is_count = |label: &str| {
        let mut parts = tokens(label);
        parts.next().is_some_and(has_letter) && parts.count() == 1 && has_digit(label)
    };
    if text.starts_with(char::is_alphabetic) {
        let label = text.split_once(" - ").or_else(|| text.split_once('\t'));
        return label.filter(|(label, _)| is_count(label)).map_or(text, |(_, rest)| rest);
    }
    match text.split_once(' ') {
        Some(("-", rest)) if !rest.contains(['-', '.']) && tokens(rest).count() >= MIN_SOLVABLE_SIZE => {
            let is_whole_without = tokens(rest).all(|token| parse_number(token) <= Some(tokens(rest).count() as u32));
            if is_whole_without { rest } else { text }
        }
        Some((count, rest)) if count.ends_with('.') && parse_number(count).is_some() && !rest.contains(". ") => rest,
        _ => text,
    }
}

/// Numbers with one and the same gap that is no separator: `2-4-1-3` or `Some(1), Some(3), …`.
fn parse_chain(line: &str) -> Option<(Shape, Confidence)> {
    if !line.contains(['-', '/', '>', ')', ']']) {
        return None;
    }
    let gaps = Gaps::new(line);
    let link = gaps.before(gaps.len().checked_sub(2)?);
    if !CHAIN_LINKS.contains(&link.trim()) && !link.contains([')', ']']) {
        return None;
    }
    let is_linked = |index: &usize| is_same_gap(gaps.before(*index), link);
    let first = (1..gaps.len()).find(is_linked)? - 1;
    let end = (first + 1..gaps.len()).find(|index| !is_linked(index)).unwrap_or(gaps.len());
    let entries: Vec<Entry> = (first..end).map(|index| Entry::Column(gaps.value(index))).collect();
    // `[-1 -1 3 -1]` has empty rows, and `[1] [2] [3] [4]` is a line of labels.
    let has_minus_one = gaps.before(first).ends_with('-') || link.ends_with(" -");
    if entries.len() < MIN_SOLVABLE_SIZE || count_misfits(&entries) > 1 || has_minus_one {
        return None;
    }
    Some(match gaps.damage_beside(first..end, link) {
        Some(cause) => (Shape::Damaged(cause), Confidence::Sure),
        None if counts_up(columns(&entries)) => (Shape::Array(entries), Confidence::Likely),
        None => (Shape::Array(entries), Confidence::Sure),
    })
}

/// An array with a line for each entry, as in a spreadsheet's column. The column may start with its length, and
/// each line may have the same label.
pub(super) fn recognize_column<'a>(line: TextLine<'a>, below: &mut Lines<'a>, found: &mut Candidates) {
    let label = leading_label(line.text);
    if !label.is_empty() && (!mentions(label, ENTRY_STEMS) || mentions(label, AMOUNT_STEMS)) {
        return;
    }
    let value = |line: TextLine| {
        let token = only_item(tokens(line.text.strip_prefix(label)?))?;
        if token.starts_with("00") { None } else { parse_number(token) }
    };
    let Some(first) = value(line) else { return };
    let mut numbers = vec![first];
    let mut span = line.span;
    let mut largest = first;
    for (next, number) in (*below).map_while(|next| Some((next, value(next)?))).take(Size::MAX.as_usize() + 1) {
        span = span.through(next.span);
        largest = largest.max(number);
        numbers.push(number);
    }
    below.resume_after(span);
    if first as usize + 1 == numbers.len() && (numbers[1..].contains(&first) || numbers.contains(&0)) {
        let is_whole_without = is_permutation(numbers[1..].iter().copied());
        if is_whole_without && !is_permutation(numbers.iter().copied()) {
            numbers.remove(0);
        }
    }

    let all = || numbers.iter().copied();
    let fits = (MIN_SOLVABLE_SIZE..=Size::MAX.as_usize()).contains(&numbers.len()) && largest as usize <= numbers.len();
    if fits && 2 * count_distinct(all()) >= numbers.len() {
        let confidence = Confidence::sure_if(is_permutation(all()) && !counts_up(all()), Confidence::Likely);
        let shape = Shape::Array(all().map(Entry::Column).collect());
        found.push(Candidate { line: line.number, span, shape, confidence });
    } else if numbers.len() > Size::MAX_DRAWN.as_usize() && largest < MIN_PACKED_VALUE {
        // Claiming a long column at once spares each of its lines every other recogniser.
        found.push(Candidate { line: line.number, span, shape: Shape::Totals, confidence: Confidence::Sure });
    }
}

/// An array without separators: `2413`, or `Solution: 2413`.
pub(super) fn recognize_packed<'a>(line: TextLine<'a>, _: &mut Lines<'a>, found: &mut Candidates) {
    let Some(digits) = only_item(tokens(after_label(line.text))).or_else(|| after_count(line.text)) else { return };
    let is_number = || digits.bytes().all(|byte| byte.is_ascii_digit());
    if !(MIN_SOLVABLE_SIZE..=MAX_PACKED_SIZE).contains(&digits.len()) || !is_number() {
        return;
    }
    let entries: Vec<Entry> = digits.bytes().map(|digit| Entry::Column((digit - b'0').into())).collect();
    let is_alone = digits == line.text.trim();
    let is_time = line.text.matches(':').count() > 1;
    // `14200` is the total of size 12, not a board.
    let is_total = found.options.size.is_some_and(|size| size.as_usize() > digits.len()) && !is_solution(&entries);
    if count_misfits(&entries) == 0 && !is_time && !is_total && (is_alone || !mentions(line.text, AMOUNT_STEMS)) {
        let otherwise = if is_alone { Confidence::Likely } else { Confidence::Possible };
        // Under a label that names no board, as in `Score: 1234`, only a solution is more than chance.
        let is_meant = !has_letter(line.text) || mentions(line.text, BOARD_STEMS) || is_solution(&entries);
        let confidence = Confidence::sure_if(is_permutation(columns(&entries)) && is_meant, otherwise);
        found.add(line, Shape::Packed(entries), confidence);
    }
}

/// `2413` in `1. 2413` or `1) 2413`.
fn after_count(text: &str) -> Option<&str> {
    let (count, rest) = text.trim_start().split_once(['.', ')'])?;
    if parse_number(count).is_some() && rest.starts_with(' ') { only_item(tokens(rest)) } else { None }
}

/// The one solution of size 1, as a whole text, or with only a total below it.
pub(super) fn recognize_size_one_text<'a>(line: TextLine<'a>, below: &mut Lines<'a>, found: &mut Candidates) {
    let may_be_meant = found.options.size.is_none_or(|size| size.get() == 1);
    if may_be_meant && line.number == 1 && (*below).filter(|next| !next.is_blank()).nth(1).is_none() {
        recognize_size_one(line, below, found);
    }
}

/// The one solution of size 1, which is the same as an array and as a matrix.
pub(super) fn recognize_size_one<'a>(line: TextLine<'a>, _: &mut Lines<'a>, found: &mut Candidates) {
    if line.text.trim() == "1" {
        found.add(line, Shape::Array(vec![Entry::Column(1)]), Confidence::Possible);
    } else if line.text == "0" && found.options.format == Some(Format::Matrix) {
        found.add(line, Shape::Drawn(Position::empty(Size::clamped(1)), Format::Matrix), Confidence::Sure);
    }
}
