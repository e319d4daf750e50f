//! What one line of a program's output says: its numbers, and the role that the words around each give it.

use std::ops::Range;

use super::words::{Sense, Senses, is_crash_message, is_source_code};
use crate::notation::read::tokens::{has_letter, words};

/// The endings by which a word with digits is known to be a file's name.
const FILE_ENDINGS: [&str; 10] = [".py", ".java", ".exe", ".c", ".cpp", ".js", ".cs", ".go", ".txt", ".out"];

/// A number as it is written.
#[derive(Clone, Debug)]
pub(super) struct Number {
    /// `None` for a fraction, a date, a time of day or a version.
    pub value: Option<i128>,
    pub place: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// `8 queens`, `8x8`, `for 8`.
    Size,
    /// The number that ends a prompt or `N = 8`. It is the size, unless that was piped in and this is the result.
    Answer,
    /// `Total: 92`, `92 solutions`. People call solutions distinct both with and without counting up to symmetry.
    Total {
        is_called_distinct: bool,
    },
    /// `Solution 3`.
    Label,
    /// A time or a statistic.
    Measurement,
    ExitCode,
    /// A row or a column, a limit in a prompt, or part of a file's name.
    Incidental,
    /// The only thing on its line.
    Lone,
    Unknown,
}

/// What a line says apart from its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Statement {
    Crash,
    SourceCode,
    /// `No solution exists`.
    Denial,
    /// `Total solutions: None`.
    TotalWithoutNumber,
    /// Heads a table with a column of sizes and then one of totals.
    TableHeading,
    /// Gives this role to a number that stands alone on the next line, as `Time in ms:` does.
    Announces(Role),
}

/// All that follows from a line's words. Lines that differ only in their numbers have the same wording.
#[derive(Clone, Debug)]
pub(super) struct Wording {
    /// One for each of the line's numbers.
    pub roles: Vec<Role>,
    pub statement: Option<Statement>,
}

impl Wording {
    pub fn new(line: &str) -> Self {
        let lower_case = line.to_lowercase().replace("solution(s)", "solutions");
        let mut roles = Vec::new();
        // A label runs on through a size, as in `Solutions for 8 queens: 92`, and through a prompt's limits.
        let mut label_start = 0;
        for number in find_numbers(&lower_case) {
            let role = find_role(&lower_case, label_start, &number, roles.contains(&Role::Size));
            if !matches!(role, Role::Size | Role::Incidental) {
                label_start = number.place.end;
            }
            roles.push(role);
        }
        let statement = if is_crash_message(line) {
            Some(Statement::Crash)
        } else if is_source_code(line) {
            Some(Statement::SourceCode)
        } else if roles.iter().all(|role| matches!(role, Role::Size | Role::Answer | Role::Incidental)) {
            find_statement(&lower_case, roles.is_empty())
        } else {
            None
        };
        Self { roles, statement }
    }
}

/// Whether a line is certainly a remark, and so no board, damaged or not: `N = 8: 92`, or `Steps: 3,000`.
pub(in crate::notation::read) fn is_remark(line: &str) -> bool {
    /// A longer line is data rather than a sentence.
    const MAX_BYTES: usize = 200;
    // `1683742S` is a mistyped board rather than a time.
    let is_one_word = line.trim().bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_uppercase());
    if line.len() > MAX_BYTES || !has_letter(line) || is_one_word {
        return false;
    }
    let roles = Wording::new(line).roles;
    let is_finding = |role: &Role| matches!(role, Role::Total { .. } | Role::Measurement | Role::ExitCode);
    // `q(1) = 3` is a square, though it is written like a size and its total.
    let is_like_square = line.contains('(') && roles.contains(&Role::Size);
    roles.iter().any(is_finding) && roles.iter().all(|role| is_finding(role) || *role == Role::Size) && !is_like_square
}

/// Takes off a prompt that has run into the next words, as happens when the answer is piped in.
pub(super) fn without_prompt(line: &str) -> &str {
    let Some((start, rest)) = line.split_once([':', '?']).filter(|(_, rest)| has_letter(rest)) else { return line };
    let senses = Senses::from_text(&start.to_lowercase());
    if senses.has(Sense::Prompt) && !senses.has(Sense::Solutions) { rest.trim_start() } else { line }
}

pub(super) fn find_numbers(line: &str) -> impl Iterator<Item = Number> {
    let bytes = line.as_bytes();
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + bytes[end..].iter().position(u8::is_ascii_digit)?;
        let (length, value) = parse_number_at(&line[start..]);
        end = start + length;
        let is_negative = matches!(bytes[..start], [b'-'] | [.., b' ' | b'(' | b':' | b'=', b'-']);
        Some(Number { value: value.map(|value| if is_negative { -value } else { value }), place: start..end })
    })
}

/// The length and the value of the number with which `text` starts.
fn parse_number_at(text: &str) -> (usize, Option<i128>) {
    let bytes = text.as_bytes();
    let digits_end = |from: usize| from + bytes[from..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let whole = |digits: &str| Some(digits.parse().unwrap_or(i128::MAX));
    let first_end = digits_end(0);
    // The further groups of digits, which all follow the same sign.
    let sign = bytes.get(first_end).copied().unwrap_or(b' ');
    let mut end = first_end;
    let mut groups = 1;
    let mut are_thousands = first_end <= 3 && bytes[0] != b'0';
    while b".,:/-".contains(&sign) && bytes.get(end) == Some(&sign) && digits_end(end + 1) > end + 1 {
        are_thousands &= digits_end(end + 1) == end + 4;
        end = digits_end(end + 1);
        groups += 1;
    }
    match (sign, groups) {
        _ if let [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] = bytes[end..] => (digits_end(end + 2), None),
        (b'x' | b'X', _) if &text[..end] == "0" => {
            (bytes.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count(), None)
        }
        (b',', 2..) | (b'.', 3..) if are_thousands => (end, whole(&text[..end].replace([',', '.'], ""))),
        // Only a division prints a count with a decimal point.
        (b'.', 2) if &text[first_end..end] == ".0" && bytes[0] != b'0' => (end, whole(&text[..first_end])),
        (b'.', 2..) | (b':' | b'/' | b'-', 3..) => (end, None),
        (b',', 2) if &text[..first_end] == "0" && end > first_end + 3 => (end, None),
        _ => (first_end, whole(&text[..first_end])),
    }
}

/// The role of `number` in `line`. Its label is the last clause between `label_start` and the number.
fn find_role(line: &str, label_start: usize, number: &Number, has_size: bool) -> Role {
    let (before, after) = (&line[label_start..number.place.start], line[number.place.end..].trim_start());
    let label =
        before.rsplit([',', ';', '|', '。', ':', '=', '?', '!']).find(|clause| has_letter(clause)).unwrap_or(before);
    // A time before the label leaves its unit at the start.
    let follows_number = label_start > 0 && before.starts_with(label);
    let label_words: Vec<Senses> = words(label).map(Senses::from_word).collect();
    let has_unit = follows_number && label_words.len() > 1 && label_words[0].has(Sense::Statistic);
    let label_words = &label_words[usize::from(has_unit)..];
    let label_has = |sense| label_words.iter().any(|word| word.has(sense));
    let last_word = label_words.last().copied().unwrap_or_default();
    let rest = after.trim_start_matches('-');
    let phrase_end = rest.find(|symbol: char| !symbol.is_alphabetic() && symbol != ' ').unwrap_or(rest.len());
    let (phrase, after_phrase) = rest.split_at(phrase_end);
    let noun = words(phrase).map(Senses::from_word).find(|word| !is_only_adjective(*word));
    let starts_next_label = after_phrase.starts_with([':', '=']);
    let noun_is = |sense| noun.is_some_and(|noun| noun.has(sense));
    let is_subset = last_word.has(Sense::Subset) || Senses::from_text(phrase).has(Sense::Subset);

    if is_in_file_name(line, &number.place) {
        Role::Incidental
    } else if number.value.is_none() {
        let is_total = names_total(label_words, false) && phrase.is_empty();
        if is_total { Role::Total { is_called_distinct: false } } else { Role::Measurement }
    } else if label_start == 0 && before.trim().trim_matches('-').is_empty() && after.is_empty() {
        Role::Lone
    } else if label_has(Sense::Exit) && !label_has(Sense::Solutions) {
        Role::ExitCode
    } else if is_side(before, after, has_size) || noun_is(Sense::Queens) && !noun_is(Sense::Coordinate) {
        Role::Size
    } else if noun_is(Sense::Solutions) && !is_subset && !last_word.has(Sense::OneSolution) {
        Role::Total { is_called_distinct: Senses::from_text(phrase).has(Sense::Distinct) }
    } else if label_has(Sense::Prompt) && !label_has(Sense::Solutions) {
        if before.trim_end().ends_with([':', '?']) || after.is_empty() { Role::Answer } else { Role::Incidental }
    } else if !has_size && names_size(label, last_word, after) {
        if after.is_empty() && !label_has(Sense::Solutions) { Role::Answer } else { Role::Size }
    } else if label_has(Sense::Statistic) || noun_is(Sense::Statistic) && !starts_next_label || after.starts_with('%') {
        Role::Measurement
    } else if last_word.has(Sense::Coordinate) || noun_is(Sense::Coordinate) || is_in_pair(line, &number.place) {
        Role::Incidental
    } else if names_total(label_words, has_size) && ends_statement(after, phrase, starts_next_label) && !is_subset {
        Role::Total { is_called_distinct: label_has(Sense::Distinct) }
    } else if label_has(Sense::OneSolution) || before.ends_with('#') {
        Role::Label
    } else {
        Role::Unknown
    }
}

fn is_only_adjective(word: Senses) -> bool {
    word.has_any(&[Sense::Filler, Sense::Distinct, Sense::Total])
        && !word.has_any(&[Sense::Solutions, Sense::Queens, Sense::Statistic, Sense::Coordinate])
}

fn is_in_file_name(line: &str, place: &Range<usize>) -> bool {
    let start = line[..place.start].rfind(' ').map_or(0, |space| space + 1);
    let word = line[start..].split(' ').next().unwrap_or_default().trim_matches(['"', '\'']);
    word.contains('\\') || word.matches('/').count() > 1 || FILE_ENDINGS.iter().any(|ending| word.ends_with(ending))
}

/// Whether a number is one of the two in `8x8`.
fn is_side(before: &str, after: &str, has_size: bool) -> bool {
    let times = ['x', '×', '*'];
    after.strip_prefix(times).is_some_and(|rest| rest.trim_start().starts_with(char::is_numeric))
        || has_size
            && before.trim_end().strip_suffix(times).is_some_and(|rest| rest.trim_end().ends_with(char::is_numeric))
}

/// Whether a label names the size: `N = 8`, `for 8`, `solve(8)` or `Number of queens: 8`.
fn names_size(label: &str, last_word: Senses, after: &str) -> bool {
    let is_call =
        label.strip_suffix('(').is_some_and(|name| name.ends_with(char::is_alphabetic)) && after.starts_with(')');
    let is_of_queens = last_word.has(Sense::Queens) && !Senses::from_text(label).has(Sense::Solutions);
    let is_limit =
        label.contains(['<', '>']) || after.starts_with(['~', '-']) && after[1..].starts_with(char::is_numeric);
    (last_word.has(Sense::Size) || words(label).next_back() == Some("for") || is_of_queens || is_call) && !is_limit
}

/// Whether a label surely names the number of solutions. Every one of its words has to be known. After a size, as in
/// `N = 8: 92`, it needs no word of its own.
fn names_total(label: &[Senses], has_size: bool) -> bool {
    use Sense::*;
    let has = |sense| label.iter().any(|word| word.has(sense));
    let known = [Size, Queens, Solutions, OneSolution, Total, Count, Distinct, Filler];
    let is_known = |word: &Senses| word.has_any(&known) && !word.has_any(&[Statistic, Subset]);
    // `Solution count` is a total, and `Solution number` is a label.
    let counts_solutions = has(OneSolution) && label.first().is_some_and(|word| word.has(Count)) && label.len() > 2;
    label.iter().all(is_known) && (has(Solutions) || has(Total) || counts_solutions || has_size && !has(OneSolution))
}

/// Whether what follows a number leaves it a total, rather than a heading's number or a count of something else.
fn ends_statement(after: &str, phrase: &str, starts_next_label: bool) -> bool {
    let goes_on = after.trim_start_matches([',', ' ']).starts_with(char::is_numeric) || after.starts_with([':', '/']);
    !goes_on && (starts_next_label || words(phrase).all(|word| Senses::from_word(word).has(Sense::Filler)))
}

/// Whether a number is one of the two in a square such as `(0, 1)`.
fn is_in_pair(line: &str, place: &Range<usize>) -> bool {
    let is_inner = |symbol: char| symbol.is_ascii_digit() || symbol == ',' || symbol == ' ';
    let start = line[..place.start].trim_end_matches(is_inner);
    let end = line[place.end..].trim_start_matches(is_inner);
    let has_one_comma = line[start.len()..line.len() - end.len()].matches(',').count() == 1;
    start.ends_with(['(', '[']) && end.starts_with([')', ']']) && has_one_comma && has_letter(line)
}

fn find_statement(line: &str, has_no_number: bool) -> Option<Statement> {
    let all: Vec<Senses> = words(line).map(Senses::from_word).collect();
    let line_has = |sense| all.iter().any(|word| word.has(sense));
    let is_noun =
        |word: &Senses| word.has(Sense::Solutions) || word.has(Sense::OneSolution) && !word.has(Sense::Negation);
    let is_denied = |near: &[Senses]| near.iter().any(is_noun) && near.iter().any(|word| word.has(Sense::Negation));
    let (label, value) = line.rsplit_once([':', '=']).unwrap_or((line, ""));
    let label_words: Vec<Senses> = words(label.rsplit(':').next().unwrap_or(label)).map(Senses::from_word).collect();
    let counts = label_words.iter().any(|word| word.has_any(&[Sense::Total, Sense::Count]));
    let is_nothing = ["none", "null", "nil", "nan", "undefined"].contains(&value.trim());
    let mut names = all.iter().filter(|word| !word.has_any(&[Sense::Filler, Sense::Count, Sense::Negation]));

    if has_no_number && names_total(&label_words, false) && (is_nothing || counts && !value.trim().is_empty()) {
        Some(Statement::TotalWithoutNumber)
    } else if has_no_number
        && names.next().is_some_and(|name| name.has_any(&[Sense::Size, Sense::Queens]))
        && names.next().is_some_and(|name| name.has_any(&[Sense::Solutions, Sense::Total]))
        && !line_has(Sense::Prompt)
    {
        Some(Statement::TableHeading)
    } else if all.windows(all.len().clamp(1, 3)).any(is_denied) && !line_has(Sense::Subset) && !line.contains("no. ") {
        Some(Statement::Denial)
    } else if line_has(Sense::Statistic) && !line_has(Sense::Solutions) && line.ends_with([':', '=']) {
        Some(Statement::Announces(Role::Measurement))
    } else if line_has(Sense::Prompt) && !line_has(Sense::Solutions) {
        Some(Statement::Announces(Role::Answer))
    } else {
        None
    }
}
