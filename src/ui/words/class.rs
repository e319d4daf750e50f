//! A class's table as the window shows it.

use nqueens::numerals::grouped;

use super::message::Tone;
use crate::app::Class;
use crate::grading::{ClassRow, Mark};
use crate::i18n::{Catalog, write_csv};

impl Catalog {
    pub fn class_headings(&self) -> [String; 9] {
        [
            self.column_file(),
            self.size_label(),
            self.column_result(),
            self.column_boards(),
            self.column_solved(),
            self.column_duplicates(),
            self.row_missing(),
            self.column_total(),
            self.column_detail(),
        ]
    }

    pub fn class_row(&self, row: &ClassRow, class: &Class) -> (Tone, [String; 9]) {
        let [file, size, _, numbers @ .., _, detail] = self.cells(row, &class.name(row), class.assignment.want);
        let [boards, solved, duplicates, missing, total] =
            numbers.map(|cell| cell.parse::<u128>().map_or(cell, grouped));
        let (tone, result) = match row.mark() {
            Mark::Pass => (Tone::Good, self.mark_pass()),
            Mark::Fail => (Tone::Bad, self.mark_fail()),
            Mark::Undecided => (Tone::Plain, self.mark_undecided()),
            Mark::Unreadable => (Tone::Plain, self.mark_unreadable()),
        };
        (tone, [file, size, result, boards, solved, duplicates, missing, total, detail])
    }

    pub fn class_as_csv(&self, class: &Class) -> String {
        let rows = class.rows.iter().map(|row| self.cells(row, &class.name(row), class.assignment.want));
        let mut bytes = Vec::new();
        write_csv(&mut bytes, rows).expect("memory takes whatever is written");
        String::from_utf8_lossy(&bytes).into_owned()
    }
}
