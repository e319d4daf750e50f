//! Follows a program's remarks from line to line: which size each is about, and which numbers only label the boards.

use std::collections::{BTreeSet, HashMap};

use super::claim::{Claim, ClaimKind, Remarks};
use super::wording::{Number, Role, Statement, Wording, find_numbers, without_prompt};
use crate::board::Size;
use crate::notation::read::tokens::numbers;

/// The most wordings and series that are kept, which bounds the time and memory for a text of endless remarks.
const MAX_KEPT: usize = 10_000;
/// A wording that comes this often is a running report, such as a search's steps.
const MIN_RUNNING_LINES: usize = 3;
/// A board's label stands at most this many lines above it, which leaves room for a rule or an empty line.
const MAX_LINES_BELOW_LABEL: u32 = 3;
/// The exit codes of a program that has ended by itself. Any other comes from a signal, or from a fault on Windows.
const ORDINARY_EXIT_CODES: std::ops::Range<i128> = -1..128;

/// Numbers in the same place of one wording that go up by one with each board or line. Most series have one number.
struct Series {
    role: Role,
    /// The index of the wording.
    wording: usize,
    size: Option<Size>,
    length: usize,
    /// The line and the value of the last number, and how many boards came before it.
    line: u32,
    value: i128,
    boards_before: usize,
    /// Whether a board follows the last number directly.
    heads_board: bool,
    is_only_number: bool,
    /// Whether another number on the line is the size.
    is_beside_size: bool,
}

/// A wording, with how often it has come and the latest series of each of its numbers.
struct KnownWording {
    wording: Wording,
    lines: usize,
    series: Vec<Option<usize>>,
}

#[derive(Default)]
pub(super) struct RemarksReader {
    wanted: Option<Size>,
    pub crash: Option<u32>,
    /// The index in `wordings` of each line with its numbers taken out.
    wording_indices: HashMap<String, usize>,
    wordings: Vec<KnownWording>,
    series: Vec<Series>,
    /// The series that have changed since the last board.
    recent: Vec<usize>,
    /// The claims that have no number.
    statements: Vec<Claim>,
    boards: usize,
    board_sizes: BTreeSet<Size>,
    /// The size of the last board or heading.
    size: Option<Size>,
    /// Whether a total stood above the first board, so that the others stand above theirs too.
    totals_lead: bool,
    /// What the last line with words has said.
    last_statement: Option<Statement>,
}

impl RemarksReader {
    pub fn new(wanted: Option<Size>) -> Self {
        Self { wanted, ..Self::default() }
    }

    pub fn pass_board(&mut self, line: u32, size: Option<Size>) {
        self.boards += 1;
        self.board_sizes.extend(size);
        self.size = size.or(self.size);
        self.last_statement = None;
        for index in self.recent.drain(..) {
            let series = &mut self.series[index];
            series.heads_board = line.saturating_sub(series.line) <= MAX_LINES_BELOW_LABEL;
            self.totals_lead |= series.size.is_none() && matches!(series.role, Role::Total { .. });
            series.size = series.size.or(size);
        }
    }

    pub fn read_line(&mut self, line: &str, number: u32) {
        if !line.contains(char::is_alphanumeric) {
            return;
        }
        let line = without_prompt(line);
        let numbers: Vec<Number> = find_numbers(line).collect();
        let Some(index) = self.find_wording(line, &numbers) else {
            return self.add_statement(number, ClaimKind::Unexplained(i128::MAX));
        };
        self.wordings[index].lines += 1;
        let statement = self.wordings[index].wording.statement;
        let announced = self.last_statement;
        if announced == Some(Statement::TableHeading) && self.read_table_row(line, number, &numbers, index) {
            return;
        }
        self.last_statement = statement;

        let size = self.size.or(self.wanted).map(|size| i128::from(size.get()));
        let has_size = numbers.iter().any(|number| number.value == size);
        for (place, found) in numbers.iter().enumerate() {
            let role = match (self.wordings[index].wording.roles.get(place), announced) {
                (Some(Role::Lone), Some(Statement::Announces(role))) => role,
                (role, _) => role.copied().unwrap_or(Role::Unknown),
            };
            let named_size =
                if matches!(role, Role::Size | Role::Answer) { found.value.and_then(to_size) } else { None };
            if named_size.is_some() {
                self.size = named_size;
                self.totals_lead = false;
            }
            match (role, found.value) {
                (Role::Measurement | Role::Incidental, _) | (Role::ExitCode, Some(0)) => {}
                (Role::Size, _) if named_size.is_some() => {}
                (Role::ExitCode, Some(code)) if !ORDINARY_EXIT_CODES.contains(&code) => self.note_crash(number),
                (Role::ExitCode, _) => self.add_statement(number, ClaimKind::ExitCode),
                (_, None) => self.add_statement(number, ClaimKind::TotalWithoutNumber),
                (_, Some(value)) => {
                    let series = self.new_series(role, index, number, value);
                    let is_beside_size = has_size && Some(value) != size;
                    self.add_series(Series { is_only_number: numbers.len() == 1, is_beside_size, ..series }, place);
                }
            }
        }
        match statement {
            Some(Statement::Crash) => self.note_crash(number),
            Some(Statement::SourceCode) => self.add_statement(number, ClaimKind::SourceCode),
            Some(Statement::Denial) => self.add_statement(number, ClaimKind::Denial),
            Some(Statement::TotalWithoutNumber) => self.add_statement(number, ClaimKind::TotalWithoutNumber),
            Some(Statement::TableHeading | Statement::Announces(_)) | None => {}
        }
    }

    /// The index of the line's wording. `None` if it is new, and too many are known already.
    fn find_wording(&mut self, line: &str, numbers: &[Number]) -> Option<usize> {
        let mut key = String::with_capacity(line.len());
        let mut end = 0;
        for number in numbers {
            key += &line[end..number.place.start];
            key.push(if number.value.is_some() { '0' } else { '1' });
            end = number.place.end;
        }
        key += &line[end..];
        if let Some(&index) = self.wording_indices.get(&key) {
            return Some(index);
        } else if self.wordings.len() == MAX_KEPT {
            return None;
        }
        self.wordings.push(KnownWording { wording: Wording::new(line), lines: 0, series: vec![None; numbers.len()] });
        self.wording_indices.insert(key, self.wordings.len() - 1);
        Some(self.wordings.len() - 1)
    }

    /// Reads a size and its total, and returns whether the line starts with them. Further columns are statistics.
    fn read_table_row(&mut self, line: &str, number: u32, found: &[Number], wording: usize) -> bool {
        let cells = match found {
            [size, total, ..] => size.value.zip(total.value),
            // In a CSV file, `9,352` is two cells.
            _ => numbers(line).next().zip(numbers(line).nth(1)).map(|(size, total)| (size.0.into(), total.0.into())),
        };
        let Some((Some(size), count)) = cells.map(|(size, count)| (to_size(size), count)) else { return false };
        if !line.trim_start_matches(['|', ' ']).starts_with(char::is_numeric) {
            return false;
        }
        let series = self.new_series(Role::Total { is_called_distinct: false }, wording, number, count);
        self.push_series(Series { size: Some(size), ..series });
        true
    }

    fn new_series(&self, role: Role, wording: usize, line: u32, value: i128) -> Series {
        let waits_for_board = self.totals_lead && matches!(role, Role::Total { .. });
        Series {
            role,
            wording,
            size: if waits_for_board { None } else { self.size },
            length: 1,
            line,
            value,
            boards_before: self.boards,
            heads_board: false,
            is_only_number: true,
            is_beside_size: false,
        }
    }

    /// Adds a number to the latest series in this `place` of its wording, or else starts a series with it.
    fn add_series(&mut self, next: Series, place: usize) {
        if let Some(index) = self.wordings[next.wording].series[place]
            && let last = &mut self.series[index]
            && last.wording == next.wording
            && last.role == next.role
        {
            let has_same_size = next.size.is_none_or(|size| last.size == Some(size));
            if last.value == next.value && has_same_size && next.size.is_some() == last.size.is_some() {
                return;
            }
            let counts_boards = next.boards_before == last.boards_before + 1;
            // A program that only counts may report each solution as it finds it.
            let counts_alone = self.boards == 0 && has_same_size && (last.length > 1 || last.value <= 1);
            if last.value.checked_add(1) == Some(next.value) && (counts_boards || counts_alone) {
                *last = Series { length: last.length + 1, ..next };
                return self.note_recent(index);
            }
        }
        let wording = next.wording;
        self.wordings[wording].series[place] = Some(self.push_series(next));
    }

    /// Adds a series and returns its index. Past the limit, it takes the place of the last one.
    fn push_series(&mut self, series: Series) -> usize {
        self.series.truncate(MAX_KEPT - 1);
        self.series.push(series);
        self.note_recent(self.series.len() - 1);
        self.series.len() - 1
    }

    fn note_recent(&mut self, index: usize) {
        if self.recent.len() < MAX_KEPT {
            self.recent.push(index);
        }
    }

    fn note_crash(&mut self, line: u32) {
        self.crash.get_or_insert(line);
    }

    fn add_statement(&mut self, line: u32, kind: ClaimKind) {
        if self.statements.len() < MAX_KEPT {
            let is_of_one_size = matches!(kind, ClaimKind::Denial | ClaimKind::TotalWithoutNumber);
            self.statements.push(Claim { line, size: if is_of_one_size { self.size } else { None }, kind });
        }
    }

    pub fn finish(mut self) -> Remarks {
        let last_size = self.size.or(self.wanted);
        self.series.iter_mut().for_each(|series| series.size = series.size.or(last_size));
        // The sizes that the text is about. A number that is one of them is explained.
        let mut sizes = self.board_sizes.clone();
        sizes.extend(self.wanted);
        sizes.extend(self.statements.iter().filter_map(|claim| claim.size));
        let has_result = |series: &&Series| match series.role {
            Role::Total { .. } => true,
            Role::Lone => self.boards == 0 && self.wanted.is_none(),
            _ => false,
        };
        sizes.extend(self.series.iter().filter(has_result).filter_map(|series| series.size));

        let mut claims: Vec<Claim> = self.series.iter().filter_map(|series| self.to_claim(series, &sizes)).collect();
        self.promote_only_result(&mut claims);
        claims.extend(&self.statements);
        claims.sort_by_key(|claim| claim.line);
        Remarks { crash: self.crash, claims }
    }

    /// What a series claims, unless its numbers are explained.
    fn to_claim(&self, series: &Series, sizes: &BTreeSet<Size>) -> Option<Claim> {
        let is_label = match series.length {
            1 if series.role == Role::Label => series.heads_board,
            1 => series.heads_board && series.value <= 1 && (self.boards == 1 || series.role == Role::Answer),
            // With more numbers than boards, the last one labels nothing.
            length => length <= self.boards,
        };
        let is_running = self.wordings[series.wording].lines >= MIN_RUNNING_LINES
            && series.role != Role::Lone
            && series.length == 1
            && !(series.is_beside_size && self.boards == 0);
        // Below the last board, a line with just the size's number is as likely to be a wrong total.
        let ends_text = series.is_only_number && self.boards > 0 && series.boards_before == self.boards;
        let is_size = to_any_size(series.value).is_some_and(|size| sizes.contains(&size))
            && (!ends_text || matches!(series.role, Role::Size | Role::Answer));
        let kind = match series.role {
            Role::Total { .. } if is_label && series.length > 1 => return None,
            Role::Total { is_called_distinct } => {
                ClaimKind::Total { count: series.value, may_count_families: is_called_distinct }
            }
            _ if is_label || is_running || is_size => return None,
            _ => ClaimKind::Unexplained(series.value),
        };
        Some(Claim { line: series.line, size: series.size.filter(|size| sizes.contains(size)), kind })
    }

    /// Makes a total of a number that stands alone or after a prompt, if the program has printed nothing else.
    fn promote_only_result(&self, claims: &mut [Claim]) {
        let is_bare = |line| {
            self.series.iter().any(|series| series.line == line && matches!(series.role, Role::Lone | Role::Answer))
        };
        if let [claim] = claims
            && let ClaimKind::Unexplained(count) = claim.kind
            && self.boards == 0
            && is_bare(claim.line)
        {
            claim.kind = ClaimKind::Total { count, may_count_families: false };
            claim.size = claim.size.or(self.wanted);
        }
    }
}

/// The size that a heading may name: one whose solutions can be counted.
fn to_size(value: i128) -> Option<Size> {
    to_any_size(value).filter(|&size| size <= Size::MAX_COUNTED)
}

fn to_any_size(value: i128) -> Option<Size> {
    Size::new(u32::try_from(value).ok()?).ok()
}
