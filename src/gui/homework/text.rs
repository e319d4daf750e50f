//! The text for a judged list of boards and for a class's table: summaries, rows, the report and the CSV file.

use nqueens::Position;
use nqueens::numerals::grouped;

use super::class::ClassTable;
use super::state::{BoardList, BoardRemark, ListRow};
use crate::grading::{ClassRow, Fact, Mark, Pattern, Summary};
use crate::gui::message::{Message, StatusText, Tone};
use crate::i18n::{Catalog, LOG_STATEMENTS, printable, write_csv};

/// Formatting more problems than this for a report would delay a frame.
const MAX_REPORTED_PROBLEMS: usize = 2000;

/// A list of correct boards that is incomplete gets a plain tone, because it may be incomplete on purpose.
fn tone(summary: &Summary) -> Tone {
    let tally = summary.tally;
    let has_a_mistake =
        tally.solved < tally.boards || tally.duplicates > 0 || summary.has_wrong_total() || summary.crash.is_some();
    match summary.mark {
        Mark::Pass => Tone::Good,
        _ if summary.doubt.is_some() => Tone::Hint,
        _ if has_a_mistake => Tone::Bad,
        _ => Tone::Plain,
    }
}

impl Catalog {
    /// How many boards are solved, over the pattern of the mistakes or else the summary.
    pub fn list_status(&self, list: &BoardList) -> StatusText {
        let boards: usize = list.summaries.iter().map(|summary| summary.tally.boards).sum();
        let solved: usize = list.summaries.iter().map(|summary| summary.tally.solved).sum();
        let message = match list.pattern() {
            Some((pattern, summary)) => self.describe_pattern(pattern, summary, list),
            None => self.list_summary(list),
        };
        let is_in_doubt = list.pattern().is_none() && list.summaries.iter().any(|summary| summary.doubt.is_some());
        let headline = if is_in_doubt { self.headline_undecided() } else { self.list_headline(boards, solved) };
        StatusText::titled(headline, message)
    }

    /// `9 pass, 2 fail, 1 to look at`.
    pub fn class_status(&self, class: &ClassTable) -> StatusText {
        let count = |mark| class.rows.iter().filter(|row| row.mark() == mark).count();
        let (passed, failed) = (count(Mark::Pass), count(Mark::Fail));
        let tone = if passed == class.rows.len() { Tone::Good } else { Tone::Plain };
        let detail = if class.selected().is_none() { self.class_explained() } else { String::new() };
        StatusText::new(tone, self.class_headline(failed, class.rows.len() - passed - failed, passed), detail)
    }

    /// A row's result and the reason for it.
    pub fn class_verdict(&self, row: &ClassRow, class: &ClassTable) -> Message {
        let (tone, result) = self.mark(row.mark());
        let detail = self.class_detail(row, class.request.assignment).map(|detail| printable(&detail));
        Message { tone, text: self.paragraph([self.sentence(&result)].into_iter().chain(detail)) }
    }

    fn mark(&self, mark: Mark) -> (Tone, String) {
        match mark {
            Mark::Pass => (Tone::Good, self.mark_pass()),
            Mark::Fail => (Tone::Bad, self.mark_fail()),
            Mark::Undecided => (Tone::Hint, self.mark_undecided()),
            Mark::Unreadable => (Tone::Plain, self.mark_unreadable()),
        }
    }

    pub fn list_summary(&self, list: &BoardList) -> Message {
        let [summary] = &list.summaries[..] else {
            let tones: Vec<Tone> = list.summaries.iter().map(tone).collect();
            let worst = [Tone::Bad, Tone::Hint, Tone::Plain].into_iter().find(|tone| tones.contains(tone));
            let right = tones.iter().filter(|&&tone| tone == Tone::Good).count();
            return Message { tone: worst.unwrap_or(Tone::Good), text: self.list_sizes(tones.len(), right) };
        };
        let pattern_gives_total = list.pattern().is_some_and(|(pattern, _)| pattern.fact == Fact::Total);
        self.size_summary(summary, false, !pattern_gives_total)
    }

    fn size_summary(&self, summary: &Summary, with_size: bool, with_total: bool) -> Message {
        let boards = self.sentence(&self.summary(summary, with_size));
        let total = if with_total { self.claimed_total(summary) } else { None };
        let doubt = summary.doubt.as_ref().map(|doubt| self.doubt_about_line(doubt));
        Message { tone: tone(summary), text: self.paragraph([boards].into_iter().chain(total).chain(doubt)) }
    }

    /// The fact, its example and the advice, each on a line of its own.
    fn describe_pattern(&self, pattern: &Pattern, summary: &Summary, list: &BoardList) -> Message {
        let fact = self.fact(pattern.fact, summary);
        let fact =
            if list.summaries.len() > 1 { self.row_with_remark(self.row_size(summary.size), fact) } else { fact };
        let example = self.example(pattern, summary, list.detected_format().main_notation());
        let lines = [Some(fact), example, Some(self.place_to_look(pattern, summary))];
        let tone = if tone(summary) == Tone::Bad { Tone::Bad } else { Tone::Hint };
        Message { tone, text: lines.into_iter().flatten().collect::<Vec<_>>().join("\n") }
    }

    /// A row's name, and the remark on it.
    pub fn describe_list_row(&self, row: ListRow, list: &BoardList) -> (String, Message) {
        match row {
            ListRow::Board { number, line, board, remark } => {
                (self.row_board(line, number), self.describe_remark(remark, board.position(), list))
            }
            ListRow::Unreadable { number, damage } => {
                (self.row_board(damage.line(), number), Message::bad(self.damage(damage)))
            }
            ListRow::Missing(solution) => {
                let text = list.detected_format().main_notation().write(solution);
                (self.row_missing(), Message::hint(text.trim_end().replace('\n', " / ")))
            }
            ListRow::Size(summary) => (self.row_size(summary.size), self.size_summary(summary, false, true)),
        }
    }

    /// The selected row's name and remark, with a quotation of its source line.
    pub fn describe_selected_row(&self, row: ListRow, list: &BoardList) -> Message {
        let (name, Message { tone, text }) = self.describe_list_row(row, list);
        let quote = list.quote.as_ref().map(|line| self.remark_quote(printable(line.trim_start())));
        Message { tone, text: self.paragraph([self.row_with_remark(name, text)].into_iter().chain(quote)) }
    }

    /// The text of the report: the pattern, how the list was read, its summaries, and a line for each problem.
    pub fn report(&self, list: &BoardList) -> String {
        let mut lines = Vec::new();
        if let Some((pattern, summary)) = list.pattern() {
            lines.push(self.describe_pattern(pattern, summary, list).text);
            if pattern.asks_for_a_log(summary) {
                lines.extend(LOG_STATEMENTS.map(|(language, code)| self.row_with_remark(language, code)));
            }
        }
        if !list.detected_format().notations.is_empty() {
            lines.push(self.read_summary(list.detected_format()));
        }
        lines.extend(
            list.summaries.iter().map(|summary| self.size_summary(summary, list.summaries.len() > 1, true).text),
        );
        let mut problems = list.problems();
        for row in problems.by_ref().take(MAX_REPORTED_PROBLEMS) {
            let (name, remark) = self.describe_list_row(row, list);
            lines.push(self.row_with_remark(name, remark.text));
        }
        let more = problems.count();
        if more > 0 {
            lines.push(self.report_cut(more));
        }
        lines.join("\n") + "\n"
    }

    fn describe_remark(&self, remark: &BoardRemark, position: &Position, list: &BoardList) -> Message {
        match remark {
            BoardRemark::Solved => Message::good(self.check_solved()),
            BoardRemark::DuplicateOf(number) => Message::bad(self.remark_duplicate(*number)),
            BoardRemark::Unfinished => Message::plain(self.remark_unfinished(position.queens().len(), position.size())),
            BoardRemark::Wrong(problem) => {
                Message::bad(self.problem(problem, list.detected_format().labels(position.size()).into()))
            }
            BoardRemark::Undecided => Message::plain(self.check_undecided()),
        }
    }

    pub fn class_headings(&self) -> [String; 8] {
        [
            self.column_student(),
            self.column_result(),
            self.size_label(),
            self.column_boards(),
            self.column_solved(),
            self.column_duplicates(),
            self.row_missing(),
            self.column_total(),
        ]
    }

    /// The cells under `class_headings`, and what is wrong, or else the file's name.
    pub fn class_row(&self, row: &ClassRow, class: &ClassTable) -> ([String; 8], Message) {
        let [file, size, _, numbers @ .., _, detail, student] =
            self.class_cells(row, &class.name(row), class.request.assignment);
        let [boards, solved, duplicates, missing, total] =
            numbers.map(|cell| cell.parse::<u128>().map_or(cell, grouped));
        let (tone, result) = self.mark(row.mark());
        let text = if detail.is_empty() { file } else { detail };
        ([student, result, size, boards, solved, duplicates, missing, total], Message { tone, text })
    }

    pub fn class_as_csv(&self, class: &ClassTable) -> String {
        let rows = class.rows.iter().map(|row| self.class_cells(row, &class.name(row), class.request.assignment));
        let mut bytes = Vec::new();
        write_csv(&mut bytes, rows).expect("writing to memory cannot fail");
        String::from_utf8_lossy(&bytes).into_owned()
    }
}
