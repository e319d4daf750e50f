//! The totals that a program prints beside its boards. A [`Statement`] is what one line says; [`TotalsReader`] decides
//! which size a total is for, and which of several totals counts.

use std::collections::BTreeMap;
use std::ops::Range;

use super::reading::TextBoard;
use super::text::Text;
use super::tokens::{has_digit, has_letter, numbers, words};
use super::vocabulary::{
    ADJECTIVE_WORDS, CHINESE_SIZES, CHINESE_SOLUTION_WORDS, COUNT_WORDS, FAMILY_WORDS, NEUTRAL_HEADING_WORDS,
    NEUTRAL_WORDS, OTHER_AMOUNT_WORDS, OUTCOME_WORDS, QUEENS_WORDS, SIZE_SUFFIXES, SIZE_WORDS, SOLUTION_WORDS,
    SUBSET_WORDS_AFTER, SUBSET_WORDS_BEFORE, UNIT_WORDS,
};
use crate::board::Size;
use crate::notation::error::Damage;

/// A longer line is data, such as a list of boards, and not a sentence about them.
const MAX_SENTENCE_BYTES: usize = 200;
/// Two lone numbers may be a size and its total. A third shows that they are something else.
const MAX_LONE_NUMBERS: usize = 3;

/// How many solutions a text says that there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    /// The line of the text, counted from 1.
    pub line: u32,
    /// The number of solutions.
    pub count: u128,
    /// Whether the solutions are called unique or the like, which people also say of families.
    pub may_count_families: bool,
}

/// The total of each size. `wanted` is the size of a total whose text names none and has no board.
pub fn read_totals(text: &Text, boards: &[Result<TextBoard, Damage>], wanted: Option<Size>) -> BTreeMap<Size, Total> {
    let mut reader = TotalsReader { wanted, ..TotalsReader::default() };
    let mut boards = boards.iter().peekable();
    let mut last_board_line = 0;
    for (line, number) in text.as_str().lines().zip(1..) {
        let has_started = |board: &&Result<TextBoard, Damage>| match board {
            Ok(board) => board.line <= number,
            Err(damage) => damage.line <= number,
        };
        while let Some(board) = boards.next_if(has_started) {
            last_board_line = last_board_line.max(board.as_ref().map_or(number, |board| board.last_line));
            reader.pass_board(board.as_ref().map_or_else(Damage::size, |board| Some(board.board.size())));
        }
        if number > last_board_line && line.len() <= MAX_SENTENCE_BYTES && !line.trim().is_empty() {
            reader.read_line(line.trim(), number);
        }
    }
    reader.finish()
}

#[derive(Default)]
struct TotalsReader<'a> {
    wanted: Option<Size>,
    /// For each size, the total so far, and whether it is the previous total plus one, and so may just number a board.
    totals: BTreeMap<Size, (Total, bool)>,
    /// The size of the last board or heading.
    size: Option<Size>,
    /// A total that waits for a board to give its size.
    waiting: Option<Total>,
    /// Whether a total stood above the first board, so that the others stand above theirs too.
    totals_lead: bool,
    is_in_table: bool,
    /// The numbers that stand alone on their lines since the last board.
    lone: Vec<Total>,
    /// The last lone number above the last board.
    earlier_lone: Option<u128>,
    previous_line: &'a str,
    /// The last line whose numbers were neither a size nor a total.
    irrelevant_line: &'a str,
}

impl<'a> TotalsReader<'a> {
    fn pass_board(&mut self, size: Option<Size>) {
        self.size = size.or(self.size);
        if let (Some(total), Some(size)) = (self.waiting, size) {
            self.totals_lead = true;
            self.waiting = None;
            self.record_total(size, total);
        }
        self.earlier_lone = self.lone.drain(..).next_back().map(|total| total.count).or(self.earlier_lone);
        self.previous_line = "";
    }

    fn read_line(&mut self, line: &'a str, number: u32) {
        let previous = std::mem::replace(&mut self.previous_line, line);
        let total = |count, may_be_of_families| Total { line: number, count, may_count_families: may_be_of_families };
        if !has_digit(line) && has_letter(line) {
            self.is_in_table = is_table_heading(line);
        }
        if !has_letter(line) {
            match whole_numbers(line).take(2).collect::<Vec<_>>()[..] {
                [(count, ref place)] if place.len() == line.len() => {
                    let is_announced = !has_digit(previous) && announces_other_amount(previous);
                    if !is_announced && self.lone.len() < MAX_LONE_NUMBERS {
                        self.lone.push(total(count, false));
                    }
                }
                [(side, _), (count, _)] if self.is_in_table && (1..=Size::MAX_COUNTED.get().into()).contains(&side) => {
                    self.record_total(Size::clamped(side as u32), total(count, false));
                }
                _ => {}
            }
        } else if !differs_only_in_digits(line, self.irrelevant_line) {
            let statement = Statement::parse(line);
            if statement == Statement::default() {
                self.irrelevant_line = line;
            }
            self.size = statement.size.or(self.size);
            self.totals_lead &= statement.size.is_none();
            match (statement.count.map(|count| total(count, statement.may_be_of_families)), self.size) {
                (Some(total), Some(size)) if !self.totals_lead => self.record_total(size, total),
                (total, _) => self.waiting = total.or(self.waiting),
            }
        }
    }

    /// A later total replaces an earlier one, but a count of families does not replace one of solutions.
    fn record_total(&mut self, size: Size, total: Total) {
        let earlier = self.totals.get(&size).map(|&(earlier, _)| earlier);
        // A program that goes through the sizes may print the totals of 2 and 3 with nothing to say whose they are.
        let is_of_another_size = size.get() == 1 && total.count == 0;
        let replaces = |earlier: Total| earlier.may_count_families || !total.may_count_families;
        if earlier.is_none_or(|earlier| !is_of_another_size && replaces(earlier)) {
            let counts_up = earlier.is_some_and(|earlier| earlier.count.checked_add(1) == Some(total.count));
            self.totals.insert(size, (total, counts_up));
        }
    }

    fn finish(mut self) -> BTreeMap<Size, Total> {
        if let Some(size) = self.size.or(self.wanted) {
            if let Some(total) = self.waiting {
                self.record_total(size, total);
            }
            let numbers_board =
                |total: Total| self.earlier_lone.is_some_and(|earlier| earlier.checked_add(1) == Some(total.count));
            let lone = match self.lone[..] {
                [total] if !numbers_board(total) => Some(total),
                // A terminal shows the size that was typed in.
                [typed, total] if typed.count == size.get().into() => Some(total),
                _ => None,
            };
            if let Some(total) = lone
                && self.totals.get(&size).is_none_or(|&(_, counts_up)| counts_up)
            {
                self.totals.insert(size, (total, false));
            }
        }
        self.totals.retain(|_, (_, counts_up)| !*counts_up);
        self.totals.into_iter().map(|(size, (total, _))| (size, total)).collect()
    }
}

/// A long list has a heading for each board, and reading one of them is enough.
fn differs_only_in_digits(a: &str, b: &str) -> bool {
    let is_no_digit = |byte: &u8| !byte.is_ascii_digit();
    has_digit(b) && a.bytes().filter(is_no_digit).eq(b.bytes().filter(is_no_digit))
}

/// What one line says: a size, a number of solutions, or both. The words next to a number decide which it is, and a
/// number that they leave in doubt is neither.

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Statement {
    pub size: Option<Size>,
    pub count: Option<u128>,
    /// Whether the count is called unique or the like, which people say of solutions and of their families.
    pub may_be_of_families: bool,
}

impl Statement {
    fn parse(line: &str) -> Self {
        let line = line.to_lowercase().replace("solution(s)", "solutions");
        let mut statement = Self { size: find_chinese_size(&line), ..Self::default() };
        // A label runs from the last number that was no size.
        let mut label_start = 0;
        for (value, place) in whole_numbers(&line) {
            let (label, after) = (last_clause(&line[label_start..place.start]), line[place.end..].trim_start());
            let size = u32::try_from(value).ok().filter(|side| (1..=Size::MAX_COUNTED.get()).contains(side));
            if let Some(size) = size
                && is_size(label, after, statement.size.is_some())
            {
                statement.size = Some(Size::clamped(size));
                continue;
            }
            let noun = if is_subset(label, after) { None } else { find_solutions_phrase(after, value) };
            if noun.is_some() || is_total_label(label, statement.size.is_some()) && !is_measure(after) {
                let may_be_of_families = has_word(noun.unwrap_or(label), FAMILY_WORDS);
                if statement.count.is_none() || statement.may_be_of_families && !may_be_of_families {
                    statement = Self { count: Some(value), may_be_of_families, ..statement };
                }
            }
            label_start = place.end;
        }
        statement
    }
}

/// Whether a line such as `N = 8: 92` gives a size and its total, and not a square. `q(1) = 3` may be either.
pub(super) fn gives_size_and_total(line: &str) -> bool {
    if line.len() > MAX_SENTENCE_BYTES || line.contains('(') {
        return false;
    }
    matches!(Statement::parse(line), Statement { size: Some(_), count: Some(_), .. })
}

/// Whether a line heads a table with a column of sizes and then one of totals.
fn is_table_heading(line: &str) -> bool {
    let line = line.to_lowercase();
    let mut names = words(&line).filter(|name| !is_listed(name, NEUTRAL_HEADING_WORDS));
    let names_totals = |name: &str| {
        has_word(name, SOLUTION_WORDS) || has_word(name, COUNT_WORDS) && !has_word(name, OTHER_AMOUNT_WORDS)
    };
    names.next().is_some_and(|name| has_word(name, SIZE_WORDS) || has_word(name, QUEENS_WORDS))
        && names.next().is_some_and(names_totals)
}

/// Whether a line without a number announces one that is no total: `Time in ms:`.
fn announces_other_amount(line: &str) -> bool {
    let line = line.to_lowercase();
    let is_about_size = (has_word(&line, SIZE_WORDS) || has_word(&line, QUEENS_WORDS)) && !is_about_solutions(&line);
    has_word(&line, OTHER_AMOUNT_WORDS)
        || has_word(&line, UNIT_WORDS)
        || is_about_size && line.ends_with([':', '=', '?'])
}

/// The numbers in plain digits, with any commas between thousands.
fn whole_numbers(line: &str) -> impl Iterator<Item = (u128, Range<usize>)> {
    let mut all = numbers(line).map(|(_, place)| place).peekable();
    let next = move || {
        let mut place = all.next()?;
        while let Some(group) = all.next_if(|group| group.len() == 3 && &line[place.end..group.start] == ",") {
            place.end = group.end;
        }
        Some(place)
    };
    std::iter::from_fn(next).filter_map(|place| Some((line[place.clone()].replace(',', "").parse().ok()?, place)))
}

fn is_listed(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| if listed.is_ascii() { word == listed } else { word.contains(listed) })
}

fn has_word(text: &str, list: &str) -> bool {
    words(text).any(|word| is_listed(word, list))
}

fn is_about_solutions(text: &str) -> bool {
    text.contains("solution") || has_word(text, SOLUTION_WORDS) || has_word(text, CHINESE_SOLUTION_WORDS)
}

fn last_clause(text: &str) -> &str {
    text.rsplit([',', ';', '|', '。']).find(|clause| has_letter(clause)).unwrap_or(text)
}

/// The size in a phrase such as `八皇后`, from 4 to 10.
fn find_chinese_size(line: &str) -> Option<Size> {
    let mut before = line[..line.find("皇后")?].chars().rev();
    let numeral = before.next()?;
    if before.next() == Some('十') {
        return None;
    }
    CHINESE_SIZES.chars().zip(4..).find(|&(own, _)| own == numeral).map(|(_, side)| Size::clamped(side))
}

/// Whether a number is a size: `N = 8`, `8 queens`, `8x8`, `solve(8)` or `Number of queens: 8`.
fn is_size(label: &str, after: &str, has_size: bool) -> bool {
    let times = ['x', '×', '*'];
    let is_side = after.strip_prefix(times).is_some_and(|rest| rest.trim_start().starts_with(char::is_numeric))
        || has_size && label.trim_end().ends_with(times);
    let is_of_queens = SIZE_SUFFIXES.iter().any(|noun| after.trim_start_matches('-').starts_with(noun));
    let last_word = words(label).next_back().unwrap_or_default();
    let is_named = is_listed(last_word, SIZE_WORDS)
        || last_word == "for"
        || is_listed(last_word, QUEENS_WORDS) && !is_about_solutions(label)
        || label.ends_with('(') && after.starts_with(')') && label[..label.len() - 1].ends_with(char::is_alphabetic);
    let is_bound = label.contains(['<', '>']) || after.starts_with(['-', '~']) || after.starts_with("to ");
    is_side || is_of_queens || is_named && !has_size && !is_bound
}

/// The words after a number, if they say that it counts solutions: `92 distinct solutions`, `92种解法`.
fn find_solutions_phrase(after: &str, count: u128) -> Option<&str> {
    let phrase = after.split(|symbol: char| !symbol.is_alphabetic() && symbol != ' ').next()?;
    if phrase.starts_with(['种', '个', '组']) {
        return (phrase.starts_with('种') || has_word(phrase, CHINESE_SOLUTION_WORDS)).then_some(phrase);
    }
    let noun = words(phrase).find(|word| !is_listed(word, ADJECTIVE_WORDS) && !is_listed(word, FAMILY_WORDS))?;
    let is_one = count <= 1 && noun == "solution" && !after[phrase.len()..].starts_with(':');
    (is_listed(noun, SOLUTION_WORDS) || is_one).then_some(phrase)
}

/// Whether a number counts only some solutions: `the first 3 solutions`, `3 solutions so far`, `第3种解法`.
fn is_subset(label: &str, after: &str) -> bool {
    let last_word = words(label).next_back().unwrap_or_default();
    is_listed(last_word, SUBSET_WORDS_BEFORE)
        || last_word.ends_with(['第', '前', '余'])
        || has_word(after, SUBSET_WORDS_AFTER)
}

/// Whether a label names the total: `Number of solutions:`, `count =`, or after a size just `:`, as in `N = 8: 92`.
fn is_total_label(label: &str, has_size: bool) -> bool {
    /// Chinese has no spaces, so a longer run of it than `解的个数` is a sentence rather than a name.
    const MAX_CHINESE_NAME: usize = 4;
    // A time before the label leaves its unit at the start.
    let names: Vec<&str> = words(label).skip_while(|word| is_listed(word, UNIT_WORDS) && word.is_ascii()).collect();
    let has_any = |list| names.iter().any(|name| is_listed(name, list));
    let is_joined = |name: &&str| name.contains("solution") && COUNT_WORDS.split(' ').any(|count| name.contains(count));
    let says_a_count = has_any(COUNT_WORDS)
        || label.contains("number of")
        || names.iter().any(|name| is_joined(name) && !name.ends_with("number"));
    if has_any(OTHER_AMOUNT_WORDS) || label.ends_with(['-', '#']) {
        return false;
    } else if has_any(SOLUTION_WORDS) || says_a_count && is_about_solutions(label) {
        return true;
    }
    let is_bare = |name: &&str| {
        let lists = [COUNT_WORDS, OUTCOME_WORDS, NEUTRAL_WORDS, FAMILY_WORDS];
        lists.iter().any(|list| is_listed(name, list)) && (name.is_ascii() || name.chars().count() <= MAX_CHINESE_NAME)
    };
    let is_given = label.trim_end().ends_with([':', '=', '>', '为', '是']) || names.last() == Some(&"is");
    names.iter().all(is_bare) && (has_any(COUNT_WORDS) || is_given && (has_size || has_any(OUTCOME_WORDS)))
}

/// Whether what follows a number makes it a time, a heading's number, or the first of several.
fn is_measure(after: &str) -> bool {
    let end = after.find(|symbol: char| !symbol.is_alphabetic()).unwrap_or(after.len());
    let (word, rest) = after.split_at(end);
    let starts_label = rest.trim_start().starts_with([':', '=']);
    let continues =
        after.trim_start_matches([',', ' ']).starts_with(char::is_numeric) || after.starts_with([':', '%', '/']);
    continues || is_listed(word, UNIT_WORDS) || is_listed(word, OTHER_AMOUNT_WORDS) && !starts_label
}
