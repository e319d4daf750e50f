//! The totals that a program prints beside its boards. [`statement`] reads each line; this says which size a total is
//! for, and which of several counts.

use std::collections::BTreeMap;
use std::ops::Range;

use super::reading::TextBoard;
use super::text::Text;
use super::tokens::{has_digit, has_letter, numbers, words};
use crate::board::Size;
use crate::notation::error::Damage;

/// How many solutions a text says that there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    /// From 1.
    pub line: u32,
    /// What it says.
    pub count: u128,
    /// Whether they are called unique or the like, which people also say of families.
    pub may_be_of_families: bool,
}

/// The total of each size. `wanted` is the size of a total whose text names none and has no board.
pub fn totals(text: &Text, boards: &[Result<TextBoard, Damage>], wanted: Option<Size>) -> BTreeMap<Size, Total> {
    let mut tally = Tally { wanted, ..Tally::default() };
    let mut boards = boards.iter().peekable();
    let mut last_of_boards = 0;
    for (line, number) in text.as_str().lines().zip(1..) {
        let has_started = |board: &&Result<TextBoard, Damage>| match board {
            Ok(board) => board.line <= number,
            Err(damage) => damage.line <= number,
        };
        while let Some(board) = boards.next_if(has_started) {
            last_of_boards = last_of_boards.max(board.as_ref().map_or(number, |board| board.last_line));
            tally.pass_board(board.as_ref().map_or_else(Damage::size, |board| Some(board.board.size())));
        }
        if number > last_of_boards && line.len() <= LONGEST_SENTENCE && !line.trim().is_empty() {
            tally.read(line.trim(), number);
        }
    }
    tally.finish()
}

#[derive(Default)]
struct Tally<'a> {
    wanted: Option<Size>,
    /// For each size, the total so far, and whether it is one more than the one before, as a board's number is.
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
    /// The last such number before that.
    earlier_lone: Option<u128>,
    previous_line: &'a str,
    /// The last line with a number that said nothing.
    silent_line: &'a str,
}

impl<'a> Tally<'a> {
    fn pass_board(&mut self, size: Option<Size>) {
        self.size = size.or(self.size);
        if let (Some(total), Some(size)) = (self.waiting, size) {
            self.totals_lead = true;
            self.waiting = None;
            self.enter(size, total);
        }
        self.earlier_lone = self.lone.drain(..).next_back().map(|total| total.count).or(self.earlier_lone);
        self.previous_line = "";
    }

    fn read(&mut self, line: &'a str, number: u32) {
        let previous = std::mem::replace(&mut self.previous_line, line);
        let total = |count, may_be_of_families| Total { line: number, count, may_be_of_families };
        if !has_digit(line) && has_letter(line) {
            self.is_in_table = heads_a_table(line);
        }
        if !has_letter(line) {
            match whole_numbers(line).take(2).collect::<Vec<_>>()[..] {
                [(count, ref place)] if place.len() == line.len() => {
                    let is_announced = !has_digit(previous) && announces_another_thing(previous);
                    self.lone.extend((!is_announced && self.lone.len() < 3).then_some(total(count, false)));
                }
                [(side, _), (count, _)] if self.is_in_table && (1..=Size::MAX_COUNTED.get().into()).contains(&side) => {
                    self.enter(Size::clamped(side as u32), total(count, false));
                }
                _ => {}
            }
        } else if !differs_only_in_digits(line, self.silent_line) {
            let statement = Statement::of(line);
            if statement == Statement::default() {
                self.silent_line = line;
            }
            self.size = statement.size.or(self.size);
            self.totals_lead &= statement.size.is_none();
            match (statement.count.map(|count| total(count, statement.may_be_of_families)), self.size) {
                (Some(total), Some(size)) if !self.totals_lead => self.enter(size, total),
                (total, _) => self.waiting = total.or(self.waiting),
            }
        }
    }

    /// A later total replaces an earlier one, but a count of families does not replace one of solutions.
    fn enter(&mut self, size: Size, total: Total) {
        let earlier = self.totals.get(&size).map(|&(earlier, _)| earlier);
        // A program that goes through the sizes may print the totals of 2 and 3 with nothing to say whose they are.
        let is_of_another_size = size.get() == 1 && total.count == 0;
        if earlier
            .is_none_or(|earlier| !is_of_another_size && (earlier.may_be_of_families || !total.may_be_of_families))
        {
            let counts_up = earlier.is_some_and(|earlier| earlier.count.checked_add(1) == Some(total.count));
            self.totals.insert(size, (total, counts_up));
        }
    }

    fn finish(mut self) -> BTreeMap<Size, Total> {
        if let Some(size) = self.size.or(self.wanted) {
            if let Some(total) = self.waiting {
                self.enter(size, total);
            }
            let lone = match self.lone[..] {
                [total] if self.earlier_lone.is_none_or(|earlier| earlier.checked_add(1) != Some(total.count)) => {
                    Some(total)
                }
                // A terminal shows the size that was typed in.
                [typed, total] if typed.count == size.get().into() => Some(total),
                _ => None,
            };
            if let Some(total) = lone.filter(|_| self.totals.get(&size).is_none_or(|&(_, counts_up)| counts_up)) {
                self.totals.insert(size, (total, false));
            }
        }
        self.totals
            .into_iter()
            .filter(|(_, (_, counts_up))| !counts_up)
            .map(|(size, (total, _))| (size, total))
            .collect()
    }
}

/// A long list has a heading for each board, and reading one of them is enough.
fn differs_only_in_digits(a: &str, b: &str) -> bool {
    let is_no_digit = |byte: &u8| !byte.is_ascii_digit();
    has_digit(b) && a.bytes().filter(is_no_digit).eq(b.bytes().filter(is_no_digit))
}

/// A longer line is data, not a sentence.
const LONGEST_SENTENCE: usize = 200;

// English words are matched whole, and Chinese ones anywhere, as Chinese has no spaces.
const SIZES: &str = "n size order dimension 大小 规模";
const SOLUTIONS: &str = "solutions ways answers arrangements configurations possibilities results";
const SOLUTIONS_IN_CHINESE: &str = "解 方案 摆法 放法 方法 结果 答案 情况 可能";
const COUNTS: &str = "total count cnt num sum 总 共 数 合计";
/// These may name the total, or head a board.
const OUTCOMES: &str = "ans answer res result output 答案 结果";
/// These change nothing in a label.
const NEUTRAL: &str =
    "the a is are was of for in on with all final grand found number n x q size board queens 为 是 有";
const FAMILIES: &str = "unique distinct fundamental basic canonical 本质 独立 基本 不同";
const ADJECTIVES: &str = "total valid possible different feasible correct legal";
const UNITS: &str = "s ms us µs ns sec secs second seconds millis milliseconds microseconds min minutes kb mb 秒";
/// With one of these, a label counts something else.
const OTHER_THINGS: &str = "time elapsed took duration cpu steps nodes calls iterations attempts tries tried checked \
    tested visited explored backtracks cost fitness conflicts partial invalid wrong expected max maximum limit first \
    last per show showing shown print printed displayed enter index length far 第 时 次 步 前 输入 节点";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Statement {
    pub size: Option<Size>,
    pub count: Option<u128>,
    /// Whether the count is called unique or the like, which people say of solutions and of their families.
    pub may_be_of_families: bool,
}

impl Statement {
    pub fn of(line: &str) -> Self {
        let line = line.to_lowercase().replace("solution(s)", "solutions");
        let mut statement = Self { size: size_in_chinese(&line), ..Self::default() };
        // A label runs from the last number that was no size.
        let mut label_start = 0;
        for (value, place) in whole_numbers(&line) {
            let (label, after) = (last_clause(&line[label_start..place.start]), line[place.end..].trim_start());
            let size = u32::try_from(value).ok().filter(|side| (1..=Size::MAX_COUNTED.get()).contains(side));
            if let Some(size) = size.filter(|_| is_size(label, after, statement.size.is_some())) {
                statement.size = Some(Size::clamped(size));
                continue;
            }
            let noun = noun_of_solutions(after, value).filter(|_| !is_some_of_them(label, after));
            if noun.is_some() || names_the_total(label, statement.size.is_some()) && !is_measure(after) {
                let may_be_of_families = has(noun.unwrap_or(label), FAMILIES);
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
    let statement = (line.len() <= LONGEST_SENTENCE && !line.contains('(')).then(|| Statement::of(line));
    statement.is_some_and(|statement| statement.size.is_some() && statement.count.is_some())
}

/// Whether a line heads a table with a column of sizes and then one of totals.
fn heads_a_table(line: &str) -> bool {
    let line = line.to_lowercase();
    let mut names = words(&line).filter(|name| !is_among(name, "board number nr no of"));
    let names_totals = |name: &str| has(name, SOLUTIONS) || has(name, COUNTS) && !has(name, OTHER_THINGS);
    names.next().is_some_and(|name| has(name, SIZES) || has(name, "queens 皇后"))
        && names.next().is_some_and(names_totals)
}

/// Whether a line without a number announces one that is no total: `Time in ms:`.
fn announces_another_thing(line: &str) -> bool {
    let line = line.to_lowercase();
    let is_about_a_size = (has(&line, SIZES) || has(&line, "queens 皇后")) && !is_about_solutions(&line);
    has(&line, OTHER_THINGS) || has(&line, UNITS) || is_about_a_size && line.ends_with([':', '=', '?'])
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

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| if listed.is_ascii() { word == listed } else { word.contains(listed) })
}

fn has(text: &str, list: &str) -> bool {
    words(text).any(|word| is_among(word, list))
}

fn is_about_solutions(text: &str) -> bool {
    text.contains("solution") || has(text, SOLUTIONS) || has(text, SOLUTIONS_IN_CHINESE)
}

fn last_clause(text: &str) -> &str {
    text.rsplit([',', ';', '|', '。']).find(|clause| has_letter(clause)).unwrap_or(text)
}

/// `八皇后`
fn size_in_chinese(line: &str) -> Option<Size> {
    let mut before = line[..line.find("皇后")?].chars().rev();
    let numeral = before.next().filter(|_| before.next() != Some('十'))?;
    "四五六七八九十".chars().zip(4..).find(|&(own, _)| own == numeral).map(|(_, side)| Size::clamped(side))
}

/// `N = 8`, `8 queens`, `8x8`, `solve(8)` or `Number of queens: 8`.
fn is_size(label: &str, after: &str, has_size: bool) -> bool {
    let times = ['x', '×', '*'];
    let is_side = after.strip_prefix(times).is_some_and(|rest| rest.trim_start().starts_with(char::is_numeric))
        || has_size && label.trim_end().ends_with(times);
    let is_of_queens =
        ["queen", "皇后", "个皇后", "阶"].iter().any(|noun| after.trim_start_matches('-').starts_with(noun));
    let last_word = words(label).next_back().unwrap_or_default();
    let is_named = is_among(last_word, SIZES)
        || last_word == "for"
        || is_among(last_word, "queens 皇后") && !is_about_solutions(label)
        || label.ends_with('(') && after.starts_with(')') && label[..label.len() - 1].ends_with(char::is_alphabetic);
    let is_a_bound = label.contains(['<', '>']) || after.starts_with(['-', '~']) || after.starts_with("to ");
    is_side || is_of_queens || is_named && !has_size && !is_a_bound
}

/// The words after a number, if they say that it counts solutions: `92 distinct solutions`, `92种解法`.
fn noun_of_solutions(after: &str, count: u128) -> Option<&str> {
    let phrase = after.split(|sign: char| !sign.is_alphabetic() && sign != ' ').next()?;
    if phrase.starts_with(['种', '个', '组']) {
        return (phrase.starts_with('种') || has(phrase, SOLUTIONS_IN_CHINESE)).then_some(phrase);
    }
    let noun = words(phrase).find(|word| !is_among(word, ADJECTIVES) && !is_among(word, FAMILIES))?;
    let is_one = count <= 1 && noun == "solution" && !after[phrase.len()..].starts_with(':');
    (is_among(noun, SOLUTIONS) || is_one).then_some(phrase)
}

/// `the first 3 solutions`, `3 solutions so far`, `第3种解法`.
fn is_some_of_them(label: &str, after: &str) -> bool {
    let last_word = words(label).next_back().unwrap_or_default();
    is_among(last_word, "first last show showing displaying printing only remaining other expected another")
        || last_word.ends_with(['第', '前', '余'])
        || has(after, "far omitted hidden shown")
}

/// `Number of solutions:`, `count =`, or after a size a bare sign, as in `N = 8: 92`.
fn names_the_total(label: &str, has_size: bool) -> bool {
    // A time before it leaves its unit at the start.
    let names: Vec<&str> = words(label).skip_while(|word| is_among(word, UNITS) && word.is_ascii()).collect();
    let has_any = |list| names.iter().any(|name| is_among(name, list));
    let is_joined = |name: &&str| name.contains("solution") && COUNTS.split(' ').any(|count| name.contains(count));
    let says_a_count = has_any(COUNTS)
        || label.contains("number of")
        || names.iter().any(|name| is_joined(name) && !name.ends_with("number"));
    if has_any(OTHER_THINGS) || label.ends_with(['-', '#']) {
        return false;
    } else if has_any(SOLUTIONS) || says_a_count && is_about_solutions(label) {
        return true;
    }
    let is_bare = |name: &&str| {
        let lists = [COUNTS, OUTCOMES, NEUTRAL, FAMILIES];
        lists.iter().any(|list| is_among(name, list)) && (name.is_ascii() || name.chars().count() <= 4)
    };
    let is_given = label.trim_end().ends_with([':', '=', '>', '为', '是']) || names.last() == Some(&"is");
    names.iter().all(is_bare) && (has_any(COUNTS) || is_given && (has_size || has_any(OUTCOMES)))
}

/// Whether what follows a number makes it a time, a heading's number, or the first of several.
fn is_measure(after: &str) -> bool {
    let end = after.find(|sign: char| !sign.is_alphabetic()).unwrap_or(after.len());
    let (word, rest) = after.split_at(end);
    let starts_a_label = rest.trim_start().starts_with([':', '=']);
    let goes_on =
        after.trim_start_matches([',', ' ']).starts_with(char::is_numeric) || after.starts_with([':', '%', '/']);
    goes_on || is_among(word, UNITS) || is_among(word, OTHER_THINGS) && !starts_a_label
}
