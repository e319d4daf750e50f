//! Each row's column: `2 4 1 3`, with any brackets, separators and words around it.

use crate::board::{Position, Size};
use crate::notation::Format;
use crate::notation::error::Cause;
use crate::notation::read::find::{
    Confidence, Coordinates, Entry, Find, Found, SMALLEST_SOLVABLE, Shape, SquareKind, columns, is_solution, misfits,
};
use crate::notation::read::lines::{Lines, TextLine};
use crate::notation::read::tokens::{
    Gaps, Segment, after_label, counts_up, damaged_token, distinct, has_digit, has_letter, is_permutation, is_same_gap,
    mentions, number, place_of, segments, tokens,
};
use crate::notation::read::vocabulary::{AMOUNT, BOARD, COLUMN, INDEX, ROW};

pub(super) fn recognise<'a>(line: TextLine<'a>, below: &mut Lines<'a>, found: &mut Found) {
    if let Some(next) = below.peek()
        && let Some(shape) = headed(line.text, next.text)
    {
        below.next();
        return found.add(TextLine { span: line.span.through(next.span), ..next }, shape, Confidence::Sure);
    }
    if let Some((shape, confidence)) = chain(line.text) {
        return found.add(line, shape, confidence);
    }
    let finds_before = found.finds.len();
    for (shape, confidence) in arrays(line.text) {
        found.add(line, shape, confidence);
    }
    // A date or a version beside a board is no second board.
    let added = &found.finds[finds_before..];
    if added.iter().any(Find::is_sure) && added.iter().any(|find| find.confidence == Confidence::Possible) {
        found.truncate(finds_before);
        for (shape, confidence) in arrays(line.text).filter(|(_, confidence)| *confidence != Confidence::Possible) {
            found.add(line, shape, confidence);
        }
    }
}

/// One board on two lines, of which each has its own name: `Row: 1 2 3 4` over `Column: 2 4 1 3`.
fn headed(line: &str, next: &str) -> Option<Shape> {
    let names = |words, own: &str, other: &str| mentions(own, words) && !mentions(other, words);
    if ![ROW, COLUMN, INDEX].into_iter().any(|words| names(words, line, next)) {
        return None;
    }
    let [first, second] = [line, next].map(|text| {
        let mut arrays = arrays(text);
        arrays.next().filter(|_| arrays.next().is_none())
    });
    let (Some((Shape::Array(first), _)), Some((Shape::Array(second), _))) = (first, second) else { return None };
    if first.len() != second.len() {
        return None;
    }
    let pairs = |rows: &[Entry], others: &[Entry]| {
        let list: Vec<[u32; 2]> = columns(rows).zip(columns(others)).map(Into::into).collect();
        (list.len() == rows.len()).then_some(Shape::Squares(Coordinates { kind: SquareKind::Pairs, list }))
    };
    if names(COLUMN, line, next) && names(ROW, next, line) {
        pairs(&second, &first)
    } else if counts_up(columns(&first)) {
        Some(Shape::Array(second))
    } else {
        pairs(&first, &second).filter(|_| names(ROW, line, next) && names(COLUMN, next, line))
    }
}

fn arrays(line: &str) -> impl Iterator<Item = (Shape, Confidence)> {
    segments(line).filter_map(move |segment| weigh(array(segment)?, segment, line))
}

/// How sure it is that `shape` is a board. `None` if it is surely not.
fn weigh(shape: Shape, segment: Segment, line: &str) -> Option<(Shape, Confidence)> {
    let Shape::Array(entries) = &shape else { return Some((shape, Confidence::Sure)) };
    let is_whole_line = || tokens(line).take(entries.len() + 1).count() == entries.len();
    let confidence = match entries.len() {
        _ if columns(entries).next().is_none() => {
            (entries.len() > 1 && is_whole_line()).then_some(Confidence::Possible)?
        }
        // More numbers off the board than that are a row of totals, unless the text holds nothing else.
        SMALLEST_SOLVABLE.. if has_few_misfits(entries, entries.len()) => Confidence::Sure,
        SMALLEST_SOLVABLE.. => Confidence::Possible,
        1 if !segment.is_enclosed || misfits(entries) > 0 => return None,
        // `1: [0]`, in a list that goes through the sizes.
        1 if line.contains([':', '=']) && matches!(after_label(line).trim(), "[0]" | "[1]") => Confidence::Sure,
        1 => is_whole_line().then_some(Confidence::Possible)?,
        _ if misfits(entries) == 0 && (segment.is_enclosed || is_whole_line()) => Confidence::Likely,
        _ => (is_whole_line() || segment.is_enclosed && entries.len() > 2).then_some(Confidence::Possible)?,
    };
    Some((shape, confidence))
}

/// Whether at most a quarter of a list of `length` lies off the board, as in `2 4 1 9`.
fn has_few_misfits(entries: &[Entry], length: usize) -> bool {
    4 * misfits(entries) <= length
}

pub(in crate::notation::read) fn entry(token: &str) -> Option<Entry> {
    number(token).map(Entry::Column).or(match token {
        "-1" => Some(Entry::MinusOne),
        "." | "_" | "-" | "?" => Some(Entry::Gap),
        "None" | "null" | "nil" => Some(Entry::Nothing),
        _ => None,
    })
}

fn array(segment: Segment) -> Option<Shape> {
    let text = without_remark(without_count(segment.text));
    let entries: Vec<Entry> = tokens(text).filter_map(entry).take(Size::MAX.as_usize() + 1).collect();
    let length = tokens(text).count();
    if segment.is_label && entries.len() < SMALLEST_SOLVABLE {
        return None;
    } else if entries.len() > Size::MAX.as_usize() {
        return Some(Shape::Damaged(Cause::TooLarge(Size::MAX)));
    } else if entries.len() == length {
        return Some(Shape::Array(entries));
    } else if columns(&entries).count() < 2 {
        return None;
    }
    let ends_after_comma = tokens(text).last().is_some_and(|last| text[..place_of(last, text).start].ends_with(','));
    let judged = tokens(text).map(|token| (token, entry(token).is_some()));
    match damaged_token(judged, segment.is_enclosed || ends_after_comma) {
        Some(token) if has_few_misfits(&entries, length) => Some(Shape::Damaged(Cause::damaged_token(token))),
        _ => Some(longest_stretch(text)).filter(|stretch| stretch.len() >= SMALLEST_SOLVABLE).map(Shape::Array),
    }
}

/// Drops words after a list that are set off by another separator, or are followed by a number that is far too large
/// for an entry: `1 3 0 2 | steps 6`, or `1 3 0 2 steps 26`.
fn without_remark(text: &str) -> &str {
    let mut all = tokens(text).skip_while(|token| entry(token).is_none());
    let Some(first) = all.next() else { return text };
    let mut last = first;
    let mut separator = None;
    for (token, count) in all.by_ref().zip(1..) {
        let gap = &text[place_of(last, text).end..place_of(token, text).start];
        if entry(token).is_none() {
            let (list, remark) = text.split_at(place_of(token, text).start);
            let is_set_off = !gap.trim().is_empty() && !is_same_gap(gap, separator.unwrap_or(gap));
            let is_an_amount = tokens(remark).find_map(number).is_some_and(|next| next as usize > tokens(text).count());
            let is_remark =
                count >= SMALLEST_SOLVABLE && token.chars().all(char::is_alphabetic) && (is_set_off || is_an_amount);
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
    for entry in tokens(text).map(entry).chain([None]) {
        match entry {
            Some(entry) => stretch.push(entry),
            None if stretch.len() >= longest.len() => longest = std::mem::take(&mut stretch),
            None => stretch.clear(),
        }
    }
    longest
}

/// Drops what numbers a board without a colon: `1.`, `Solution 1 -` or `Solution 1` and a tab, and a bullet.
fn without_count(text: &str) -> &str {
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
        Some(("-", rest))
            if !rest.contains('-') && !rest.contains('.') && tokens(rest).count() >= SMALLEST_SOLVABLE =>
        {
            let is_whole_without = tokens(rest).all(|token| number(token) <= Some(tokens(rest).count() as u32));
            if is_whole_without { rest } else { text }
        }
        Some((count, rest)) if count.ends_with('.') && number(count).is_some() && !rest.contains(". ") => rest,
        _ => text,
    }
}

/// Numbers with one and the same gap that is no separator: `2-4-1-3` or `Some(1), Some(3), …`.
fn chain(line: &str) -> Option<(Shape, Confidence)> {
    if !line.contains(['-', '/', '>', ')', ']']) {
        return None;
    }
    let gaps = Gaps::of(line);
    let link = gaps.before(gaps.len().checked_sub(2)?);
    let is_link = matches!(link.trim(), "-" | "->" | "=>" | ">" | "/") || link.contains([')', ']']);
    let is_linked = |index: &usize| is_same_gap(gaps.before(*index), link);
    let first = (1..gaps.len()).find(is_linked).filter(|_| is_link)? - 1;
    let end = (first + 1..gaps.len()).find(|index| !is_linked(index)).unwrap_or(gaps.len());
    let entries: Vec<Entry> = (first..end).map(|index| Entry::Column(gaps.value(index))).collect();
    // `[-1 -1 3 -1]` has empty rows, and `[1] [2] [3] [4]` is a line of labels.
    let has_minus_one = gaps.before(first).ends_with('-') || link.ends_with(" -");
    if entries.len() < SMALLEST_SOLVABLE || misfits(&entries) > 1 || has_minus_one {
        return None;
    }
    Some(match gaps.damage_beside(first..end, link) {
        Some(cause) => (Shape::Damaged(cause), Confidence::Sure),
        None if counts_up(columns(&entries)) => (Shape::Array(entries), Confidence::Likely),
        None => (Shape::Array(entries), Confidence::Sure),
    })
}

/// Digits run out above this size.
const LARGEST_PACKED: usize = 10;

/// `0123`, the smallest number that can be an array without separators.
const SMALLEST_PACKED: u32 = 123;

fn only_token(text: &str) -> Option<&str> {
    let mut all = tokens(text);
    all.next().filter(|_| all.next().is_none())
}

/// An array with a line for each entry, as in a spreadsheet's column. It may start with its length, and each
/// line may have the same label.
pub(super) fn column<'a>(line: TextLine<'a>, below: &mut Lines<'a>, found: &mut Found) {
    let label = &line.text[..line.text.len() - after_label(line.text).len()];
    if !label.is_empty() && (!mentions(label, &["queen", "col", "pos"]) || mentions(label, AMOUNT)) {
        return;
    }
    let value = |line: TextLine| {
        only_token(line.text.strip_prefix(label)?).filter(|token| !token.starts_with("00")).and_then(number)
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
    let fits = (SMALLEST_SOLVABLE..=Size::MAX.as_usize()).contains(&numbers.len()) && largest as usize <= numbers.len();
    if fits && 2 * distinct(all()) >= numbers.len() {
        let confidence = Confidence::sure_if(is_permutation(all()) && !counts_up(all()), Confidence::Likely);
        let shape = Shape::Array(all().map(Entry::Column).collect());
        found.push(Find { line: line.number, span, shape, confidence });
    } else if numbers.len() > Size::MAX_DRAWN.as_usize() && largest < SMALLEST_PACKED {
        // Claiming a long column at once spares each of its lines every other recogniser.
        found.push(Find { line: line.number, span, shape: Shape::Totals, confidence: Confidence::Sure });
    }
}

/// An array without separators: `2413`, or `Solution: 2413`.
pub(super) fn packed<'a>(line: TextLine<'a>, _: &mut Lines<'a>, found: &mut Found) {
    let Some(digits) = only_token(after_label(line.text)).or_else(|| after_count(line.text)) else { return };
    if !(SMALLEST_SOLVABLE..=LARGEST_PACKED).contains(&digits.len())
        || !digits.bytes().all(|byte| byte.is_ascii_digit())
    {
        return;
    }
    let entries: Vec<Entry> = digits.bytes().map(|digit| Entry::Column((digit - b'0').into())).collect();
    let is_alone = digits == line.text.trim();
    let is_time = line.text.matches(':').count() > 1;
    // `14200` is the total of size 12, not a board.
    let is_total = found.options.size.is_some_and(|size| size.as_usize() > digits.len()) && !is_solution(&entries);
    if misfits(&entries) == 0 && !is_time && !is_total && (is_alone || !mentions(line.text, AMOUNT)) {
        let otherwise = if is_alone { Confidence::Likely } else { Confidence::Possible };
        // Under a label that names no board, as in `Score: 1234`, only a solution is more than chance.
        let is_meant = !has_letter(line.text) || mentions(line.text, BOARD) || is_solution(&entries);
        let confidence = Confidence::sure_if(is_permutation(columns(&entries)) && is_meant, otherwise);
        found.add(line, Shape::Packed(entries), confidence);
    }
}

/// `2413` in `1. 2413` or `1) 2413`.
fn after_count(text: &str) -> Option<&str> {
    let (count, rest) = text.trim_start().split_once(['.', ')'])?;
    only_token(rest).filter(|_| number(count).is_some() && rest.starts_with(' '))
}

/// The one solution of size 1, as a whole text, or with only a total below it.
pub(super) fn one<'a>(line: TextLine<'a>, below: &mut Lines<'a>, found: &mut Found) {
    let may_be_meant = found.options.size.is_none_or(|size| size.get() == 1);
    if may_be_meant && line.number == 1 && (*below).filter(|next| !next.is_blank()).nth(1).is_none() {
        any_one(line, below, found);
    }
}

/// The one solution of size 1, which is the same as an array and as a matrix.
pub(super) fn any_one<'a>(line: TextLine<'a>, _: &mut Lines<'a>, found: &mut Found) {
    if line.text.trim() == "1" {
        found.add(line, Shape::Array(vec![Entry::Column(1)]), Confidence::Possible);
    } else if line.text == "0" && found.options.format == Some(Format::Matrix) {
        found.add(line, Shape::Drawn(Position::empty(Size::clamped(1)), Format::Matrix), Confidence::Sure);
    }
}
