//! Check and Hint. Both judge the position on a worker; they differ in what they say of one that can be finished.

use std::sync::Arc;
use std::time::Duration;

use nqueens::solver::{Numbering, Obstacle, Problem, Repair, Suggestion, WORK_PER_SECOND, suggest};
use nqueens::{Limit, Position, Solution, Square, Verdict};

use crate::gui::game::{Advice, AdvisedMove, Game};
use crate::gui::task::{Reporter, Task, Workers};

const VERDICT_TIMEOUT: Duration = Duration::from_secs(10);
/// Ranking a solution on a board with blocked squares walks through the solutions, for at most this long.
const LISTING_TIMEOUT: Duration = Duration::from_secs(1);

/// What the player has asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayQuestion {
    /// Whether the position can be finished, and in how many ways.
    Check,
    /// The next move.
    Hint,
}

/// What is known of a position so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Pending,
    Stopped,
    /// The time ran out before a solution or a proof was found.
    Undecided,
    Solved(Option<Rank>),
    Completable(Ways),
    /// The position can be finished, and Hint suggests this square.
    Suggested(Suggestion),
    /// Some queens have to go. The repair follows once it is found.
    Wrong(Problem, Option<Repair>),
    /// The board has no solution even without queens.
    NoSolution(Obstacle),
}

/// The number of ways to finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ways {
    NotYetCounted,
    Counted(u128),
    SlowToCount,
}

/// A solution's place among all those that avoid the board's blocked squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    pub number: u128,
    pub total: u128,
}

pub struct Check {
    question: PlayQuestion,
    task: Task<Finding>,
}

impl Check {
    pub fn start(question: PlayQuestion, game: Arc<Game>, workers: &Workers) -> Self {
        Self { question, task: workers.start_task(move |reporter| examine(question, &game, reporter)) }
    }

    /// A check whose answer is already known.
    pub fn finished(finding: Finding) -> Self {
        Self { question: PlayQuestion::Check, task: Task::Done(finding) }
    }

    pub fn question(&self) -> PlayQuestion {
        self.question
    }

    pub fn finding(&self) -> &Finding {
        self.task.value().unwrap_or(if self.task.is_running() { &Finding::Pending } else { &Finding::Stopped })
    }

    /// The queens whose removal lets the player finish.
    pub fn queens_to_remove(&self) -> &[Square] {
        match self.finding() {
            Finding::Wrong(_, Some(Repair::Remove { queens, .. })) => queens,
            _ => &[],
        }
    }

    pub fn stop(&mut self) {
        self.task.stop();
    }
}

impl Advice for Check {
    fn poll(&mut self) {
        self.task.poll();
    }

    fn is_running(&self) -> bool {
        self.task.is_running()
    }

    fn advised_move(&self) -> Option<AdvisedMove> {
        match self.finding() {
            Finding::Suggested(suggestion) => Some(AdvisedMove::Place(suggestion.square)),
            Finding::Wrong(_, Some(Repair::Remove { queens, .. })) => Some(AdvisedMove::Remove(queens.clone())),
            _ => None,
        }
    }

    /// Marks change nothing for the solver, and queens change nothing about a board that has no solution.
    fn still_applies(&self, before: &Game, game: &Game) -> bool {
        let has_same_squares = before.size() == game.size() && before.position().blocked() == game.position().blocked();
        game.has_same_board(before) || has_same_squares && matches!(self.finding(), Finding::NoSolution(_))
    }
}

fn examine(question: PlayQuestion, game: &Game, reporter: &Reporter<Finding>) {
    let (board, limit) = (game.board(), &reporter.limit);
    match board.verdict(&limit.with_timeout(VERDICT_TIMEOUT)) {
        Verdict::Solved => reporter.send(Finding::Solved(find_rank(board.position(), limit))),
        Verdict::Completable if question == PlayQuestion::Hint => {
            let marks: Vec<Square> = game.marks().iter().copied().collect();
            let suggestion = suggest(board.position(), &marks, limit).ok().flatten();
            reporter.send(suggestion.map_or(Finding::Undecided, Finding::Suggested));
        }
        Verdict::Completable => {
            reporter.send(Finding::Completable(Ways::NotYetCounted));
            let ways = board.count_within(WORK_PER_SECOND, limit, |_| ());
            reporter.send(Finding::Completable(ways.map_or(Ways::SlowToCount, Ways::Counted)));
        }
        Verdict::DeadEnd if board.queens().is_empty() => {
            reporter.send(Finding::NoSolution(board.explain_unsolvable(limit)));
        }
        Verdict::DeadEnd | Verdict::Conflict => {
            let problem = board.problem(1, limit);
            reporter.send(Finding::Wrong(problem.clone(), None));
            reporter.send(match board.repair(game.moves(), &limit.with_timeout(Repair::TIMEOUT)) {
                Repair::Impossible(_) => Finding::NoSolution(board.explain_unsolvable(limit)),
                repair => Finding::Wrong(problem, Some(repair)),
            });
        }
        Verdict::Undecided => reporter.send(Finding::Undecided),
    }
}

/// The rank of a solved position, if it is quick to find.
fn find_rank(position: &Position, limit: &Limit) -> Option<Rank> {
    let bare = position.without_queens();
    let number = find_number(&Solution::from_position(position)?, &bare, limit)?;
    let total = nqueens::count(&bare, &limit.with_timeout(LISTING_TIMEOUT)).ok()?;
    Some(Rank { number, total })
}

/// The number of `solution` among the solutions of `bare`, which has no queens, if it is quick to find.
pub fn find_number(solution: &Solution, bare: &Position, limit: &Limit) -> Option<u128> {
    if bare.is_empty() {
        return Numbering::default().number(solution, limit);
    }
    if bare.size().get() > Numbering::MAX_SIZE {
        return None;
    }
    let solutions = nqueens::solutions(bare, &limit.with_timeout(LISTING_TIMEOUT)).ok()?;
    let index = solutions.map_while(Result::ok).position(|other| other == *solution)?;
    Some(index as u128 + 1)
}
