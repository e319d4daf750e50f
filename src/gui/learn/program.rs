//! The code that Learn shows: the two forms of backtracking as runnable programs, from `assets/programs`, and the lines
//! of pseudocode that each step of an algorithm runs through.

use nqueens::learn::{Algorithm, Event, Run, Setup};
use nqueens::solver::Axis;
use nqueens::{Line, Size};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CodeLanguage {
    Pseudocode,
    Python,
    C,
}

/// A runnable backtracking program in Python or C.
#[derive(Clone, Copy)]
pub struct SampleProgram {
    source: &'static str,
    size: Size,
    /// For each line of the pseudocode, the index of the shown line that does the same.
    pub lines: [usize; 13],
}

impl SampleProgram {
    /// `None` for pseudocode, and for any setup other than plain backtracking from the empty board.
    pub fn new(setup: &Setup, language: CodeLanguage) -> Option<Self> {
        let source = match (language, setup.axis) {
            (CodeLanguage::Pseudocode, _) => return None,
            (CodeLanguage::Python, Axis::Row) => include_str!("../../../assets/programs/rows.py"),
            (CodeLanguage::Python, Axis::Column) => include_str!("../../../assets/programs/columns.py"),
            (CodeLanguage::C, Axis::Row) => include_str!("../../../assets/programs/rows.c"),
            (CodeLanguage::C, Axis::Column) => include_str!("../../../assets/programs/columns.c"),
        };
        let lines = match language {
            CodeLanguage::C => [9, 10, 11, 12, 13, 14, 15, 0, 1, 3, 4, 5, 7],
            _ => [7, 8, 9, 10, 11, 12, 13, 0, 1, 3, 4, 5, 6],
        };
        is_plain_backtracking(setup).then_some(Self { source, size: setup.start.size(), lines })
    }

    /// The whole source, with `N` set to the board size.
    pub fn text(self) -> String {
        let size = self.size.get();
        self.source.replace("N = 8", &format!("N = {size}")).replace("#define N 8", &format!("#define N {size}"))
    }

    /// The lines of the two search functions, without the blank line between them.
    pub fn shown_lines(self) -> Vec<String> {
        let from_attacked = self.source.lines().skip_while(|line| !line.contains("attacked("));
        let functions = from_attacked.take_while(|line| !line.starts_with("solve(0)") && !line.contains("main("));
        functions.filter(|line| !line.is_empty()).map(str::to_owned).collect()
    }
}

/// Whether `setup` is backtracking from the empty board, which is what the sample programs and students' logs do.
pub fn is_plain_backtracking(setup: &Setup) -> bool {
    setup.algorithm == Algorithm::Backtracking && setup.start.is_empty()
}

/// The lines that the last step ran through, as indices into the catalog's pseudocode, with the deciding one last.
pub fn visited_lines(setup: &Setup, run: &Run) -> Vec<usize> {
    match (setup.algorithm, run.event()) {
        (_, Event::Exhausted | Event::GaveUp) => Vec::new(),
        (_, Event::Start | Event::Restart) => vec![0],
        (Algorithm::Backtracking, event) => backtracking_lines(event, run, setup.axis),
        (Algorithm::ForwardChecking | Algorithm::Mrv, event) => forward_checking_lines(event, run),
        (algorithm, event) => local_search_lines(algorithm, event).to_vec(),
    }
}

/// The recursive call and the first lines of the procedure, if the step began with them.
fn entry_lines(run: &Run, call: usize, first_lines: &[usize]) -> Vec<usize> {
    if !run.has_just_descended() {
        Vec::new()
    } else if run.steps() > 1 {
        [&[call], first_lines].concat()
    } else {
        first_lines.to_vec()
    }
}

fn backtracking_lines(event: Event, run: &Run, axis: Axis) -> Vec<usize> {
    let rest: &[usize] = match event {
        Event::Place(_) if axis == Axis::Column => &[2, 3, 7, 8, 9, 10, 12, 4],
        Event::Place(_) => &[2, 3, 7, 8, 9, 10, 11, 12, 4],
        Event::Reject(conflict) => match conflict.line {
            Line::Row | Line::Column => &[2, 3, 7, 8, 9],
            // One test covers both diagonals.
            _ if axis == Axis::Column => &[2, 3, 7, 8, 9, 11, 10],
            Line::Diagonal => &[2, 3, 7, 8, 9, 10],
            Line::AntiDiagonal => &[2, 3, 7, 8, 9, 10, 11],
        },
        Event::Backtrack(_) => &[6],
        _ => &[],
    };
    [entry_lines(run, 5, &[0, 1]), rest.to_vec()].concat()
}

fn forward_checking_lines(event: Event, run: &Run) -> Vec<usize> {
    match event {
        Event::Place(_) => [entry_lines(run, 7, &[0, 1, 2]), vec![3, 5, 4]].concat(),
        Event::WipeOut(_) => vec![6],
        Event::Backtrack(_) => vec![8],
        _ => entry_lines(run, 7, &[0, 1]),
    }
}

/// The pseudocode of each local search has its start on line 0, its loop on line 1, and its success on line 2.
fn local_search_lines(algorithm: Algorithm, event: Event) -> &'static [usize] {
    match (algorithm, event) {
        (_, Event::Solved) => &[1, 2],
        (Algorithm::HillClimbing | Algorithm::Sideways, Event::LocalMinimum) => &[1, 2, 3, 4],
        (Algorithm::HillClimbing, _) => &[1, 2, 3, 4, 5],
        (Algorithm::Sideways, Event::OutOfSteps) => &[1, 2, 3, 4, 5],
        (Algorithm::Sideways, _) => &[1, 2, 3, 4, 5, 6],
        (_, Event::OutOfSteps) => &[1, 2, 3],
        (Algorithm::MinConflicts, Event::Pick(_)) => &[1, 2, 3, 4, 5],
        (Algorithm::MinConflicts, _) => &[6],
        (_, Event::Move { .. }) => &[1, 2, 3, 4, 5, 6],
        (_, Event::WorseMove { .. }) => &[1, 2, 3, 4, 5, 6, 7],
        (_, Event::Select(_)) => &[4, 5],
        (_, Event::Cross(_)) => &[6],
        (_, Event::Mutate(_)) => &[7],
        _ => &[1, 2, 3, 8],
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::i18n::{Catalog, Language};

    #[test]
    fn the_highlight_visits_every_line_of_every_code_in_every_language() {
        for algorithm in Algorithm::ALL {
            let setup = Setup::new(algorithm, Size::clamped(6));
            let mut run = Run::new(&setup).unwrap();
            let mut seen: BTreeSet<usize> = visited_lines(&setup, &run).into_iter().collect();
            while run.forward() {
                seen.extend(visited_lines(&setup, &run));
            }
            for language in Language::all() {
                let lines = Catalog::new(language).pseudocode(&setup).lines().count();
                assert_eq!(seen, (0..lines).collect(), "{algorithm:?} in {}", language.tag);
            }
        }
    }
}
