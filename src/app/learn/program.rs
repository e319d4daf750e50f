//! The two tutorials as programs that run. They are in `assets/programs`.

use nqueens::Size;
use nqueens::learn::{Algorithm, Setup};
use nqueens::solver::By;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeLanguage {
    Pseudocode,
    Python,
    C,
}

#[derive(Clone, Copy)]
pub struct Program {
    source: &'static str,
    size: Size,
    /// For each line of the pseudocode, the index of the shown line that does the same.
    lines: [usize; 13],
}

impl Program {
    /// There is one only for plain backtracking from the empty board.
    pub fn of(setup: &Setup, language: CodeLanguage) -> Option<Self> {
        let source = match (language, setup.by) {
            (CodeLanguage::Pseudocode, _) => return None,
            (CodeLanguage::Python, By::Row) => include_str!("../../../assets/programs/rows.py"),
            (CodeLanguage::Python, By::Column) => include_str!("../../../assets/programs/columns.py"),
            (CodeLanguage::C, By::Row) => include_str!("../../../assets/programs/rows.c"),
            (CodeLanguage::C, By::Column) => include_str!("../../../assets/programs/columns.c"),
        };
        let lines = match language {
            CodeLanguage::C => [9, 10, 11, 12, 13, 14, 15, 0, 1, 3, 4, 5, 7],
            _ => [7, 8, 9, 10, 11, 12, 13, 0, 1, 3, 4, 5, 6],
        };
        let is_plain = setup.algorithm == Algorithm::Backtracking && setup.start.is_empty();
        is_plain.then_some(Self { source, size: setup.start.size(), lines })
    }

    /// All of it, for this size.
    pub fn text(self) -> String {
        let size = self.size.get();
        self.source.replace("N = 8", &format!("N = {size}")).replace("#define N 8", &format!("#define N {size}"))
    }

    /// The two functions of the search, without the blank line between them.
    pub fn shown(self) -> Vec<String> {
        let from_the_test = self.source.lines().skip_while(|line| !line.contains("attacked("));
        let until_the_start = from_the_test.take_while(|line| !line.starts_with("solve(0)") && !line.contains("main("));
        until_the_start.filter(|line| !line.is_empty()).map(str::to_owned).collect()
    }

    pub fn line_for(self, line_of_pseudocode: usize) -> usize {
        self.lines[line_of_pseudocode]
    }
}
