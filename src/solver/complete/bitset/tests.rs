//! Tests that splitting a search into branches changes neither its completions nor its answer.

use super::*;
use crate::solver::complete::tests::{plain_count, tables, without_diagonals};
use crate::solver::{Backend, Limit};

#[test]
fn split_branches_hold_each_completion_once() {
    for (seed, backend) in (0..60).zip(Backend::available().into_iter().cycle()) {
        let position = without_diagonals(11, 5, seed);
        let tables = tables(&position);
        let mut branches = vec![Branch::new(&tables, seed)];
        let mut found = 0;
        while let Some(mut branch) = branches.pop() {
            branch.advance(&tables, backend, 3);
            found += usize::from(branch.has_found());
            if branch.spare_depth().is_some() {
                branches.push(branch.split(&tables));
            }
            if !branch.is_exhausted() {
                branches.push(branch);
            }
        }
        assert_eq!(found, plain_count(&position, &mut Vec::new()), "{position:?}");
    }
}

#[test]
fn the_answer_depends_on_neither_the_threads_nor_the_back_end() {
    let mut split_and_completed = 0;
    for seed in 0..12 {
        let position = without_diagonals(20, 17, seed);
        let mut answers = Vec::new();
        for (backend, threads) in Backend::available().into_iter().cycle().zip(1..=3) {
            let mut search = BitsetSearch::new(tables(&position), seed);
            search.backend = backend;
            search.threads = threads;
            search.restarts.failures = FAILURES_ALONE + 8 * FAILURES_PER_BRANCH;
            answers.push(search.find(&mut Meter::new(&Limit::none())));
            split_and_completed += usize::from(search.branches.len() > 1);
        }
        for answer in &answers {
            assert_eq!(*answer, answers[0], "{position:?}");
        }
    }
    assert!(split_and_completed > 0);
}
