//! The Learn tab. One step is taken in place; anything more runs on a worker, which sends copies of the search.
//! Pausing drops the worker and keeps the copy on show, so it is immediate and exact.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use nqueens::solver::{By, Step, Stepper};
use nqueens::words::{counted, grouped};
use nqueens::{Conflict, Line, Size, Solution};

use super::job::{Job, Reporter, Workers};
use super::{Message, Tone};

const SOLUTIONS_KEPT: usize = 6;
const FRAME: Duration = Duration::from_millis(16);
/// The steps between two looks at the clock.
const STRIDE: u64 = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    PlayOrPause,
    Forward,
    Back,
    ToNextSolution,
    Restart,
    /// Shows one of the latest solutions, by its number.
    View(u64),
}

#[derive(Clone, Debug)]
struct Run {
    stepper: Stepper,
    /// With their numbers, the newest last.
    latest: VecDeque<(u64, Solution)>,
}

impl Run {
    fn forward(&mut self) -> bool {
        let has_stepped = self.stepper.forward();
        if let Some(solution) = self.stepper.solution() {
            self.latest.drain(..self.latest.len().saturating_sub(SOLUTIONS_KEPT - 1));
            self.latest.push_back((self.stepper.counters().solutions, solution));
        }
        has_stepped
    }
}

pub struct Learn {
    run: Run,
    job: Job<Run>,
    /// Whether the job runs to the next solution rather than at the chosen speed.
    is_seeking: bool,
    viewed: Option<u64>,
}

impl Learn {
    /// A size above the largest that can be traced becomes that one.
    pub fn new(size: Size, by: By) -> Self {
        let stepper = Stepper::new(size.min(Size::MAX_COUNTED), by).expect("the size is within the limit");
        Self { run: Run { stepper, latest: VecDeque::new() }, job: Job::default(), is_seeking: false, viewed: None }
    }

    pub fn stepper(&self) -> &Stepper {
        &self.run.stepper
    }

    pub fn latest(&self) -> &VecDeque<(u64, Solution)> {
        &self.run.latest
    }

    pub fn viewed(&self) -> Option<&(u64, Solution)> {
        self.run.latest.iter().find(|(number, _)| Some(*number) == self.viewed)
    }

    pub fn is_running(&self) -> bool {
        self.job.is_running()
    }

    pub fn pause(&mut self) {
        self.job.stop();
    }

    pub fn poll(&mut self) {
        if let Some(run) = self.job.messages().pop() {
            self.run = run;
        }
    }

    pub fn apply(&mut self, lesson: Lesson, speed: u32, workers: &Workers) {
        let (was_running, was_viewing) = (self.is_running(), self.viewed.take());
        self.pause();
        match lesson {
            Lesson::PlayOrPause if was_running => {}
            Lesson::PlayOrPause => {
                self.run.forward();
                self.start(Some(speed), workers);
            }
            Lesson::ToNextSolution => self.start(None, workers),
            Lesson::Forward => {
                self.run.forward();
            }
            Lesson::Back => {
                self.run.stepper.back();
                let found = self.stepper().counters().solutions;
                self.run.latest.retain(|&(number, _)| number <= found);
            }
            Lesson::Restart => *self = Self::new(self.stepper().size(), self.stepper().by()),
            Lesson::View(number) => self.viewed = Some(number).filter(|_| was_viewing != Some(number)),
        }
    }

    pub fn change_speed(&mut self, speed: u32, workers: &Workers) {
        if self.is_running() && !self.is_seeking {
            self.start(Some(speed), workers);
        }
    }

    fn start(&mut self, speed: Option<u32>, workers: &Workers) {
        let run = self.run.clone();
        self.is_seeking = speed.is_none();
        self.job = workers.spawn(move |reporter| play(run, speed, reporter));
    }

    /// What the last step did, and why.
    pub fn explanation(&self) -> Message {
        let stepper = self.stepper();
        let (outer, inner) = if stepper.by() == By::Row { ("row", "column") } else { ("column", "row") };
        if let Some((number, _)) = self.viewed() {
            return Message::new(
                Tone::Good,
                format!("Solution {}. Take a step to return to the search.", grouped(number)),
            );
        }
        let (tone, text) = match (stepper.last(), stepper.refusal()) {
            _ if stepper.is_finished() => {
                let found = counted(stepper.counters().solutions, "solution");
                (
                    Tone::Good,
                    format!("Done. Every square of {outer} 0 has been tried, and the search has found {found}."),
                )
            }
            (_, Some(conflict)) => {
                (Tone::Bad, format!("Reject {}: {}.", conflict.b, arithmetic(conflict, stepper.by())))
            }
            (Some(Step::Place(square)), _) => (Tone::Plain, format!("Place {square}: no earlier queen attacks it.")),
            (Some(Step::Backtrack(square)), _) => {
                (Tone::Hint, format!("Backtrack: all that can follow {square} has been tried, so lift that queen."))
            }
            (Some(_), _) => {
                (Tone::Good, format!("Solution {}: every {outer} has a queen.", grouped(stepper.counters().solutions)))
            }
            (None, _) => {
                (Tone::Plain, format!("Backtracking fills one {outer} after another, trying each {inner} in turn."))
            }
        };
        Message::new(tone, text)
    }
}

fn arithmetic(Conflict { a, b, line, .. }: Conflict, by: By) -> String {
    let both =
        |what: &str, value: i64| format!("{what} is {} for both {a} and {b}", value.to_string().replace('-', "−"));
    let (row, column) = (i64::from(a.row), i64::from(a.column));
    match (by, line) {
        (By::Row, Line::Diagonal) => both("row − column", row - column),
        (By::Row, Line::AntiDiagonal) => both("row + column", row + column),
        (By::Row, _) => both("the column", column),
        (By::Column, Line::Row) => format!("rows[{column}] is {row} too"),
        (By::Column, _) => format!(
            "rows {} and {row} differ by {}, and so do columns {} and {column}",
            b.row,
            b.row.abs_diff(a.row),
            b.column
        ),
    }
}

/// Steps at `speed`, or else as fast as it can up to the next solution.
fn play(mut run: Run, speed: Option<u32>, reporter: &Reporter<Run>) {
    let (mut owed, mut last_frame) = (0.0, Instant::now());
    while !reporter.limit.is_reached() {
        let frame = Instant::now();
        owed = speed.map_or(f64::MAX, |speed| {
            owed % 1.0 + f64::from(speed) * (frame - last_frame).min(4 * FRAME).as_secs_f64()
        });
        last_frame = frame;
        for step in 1..=owed as u64 {
            if !run.forward() || speed.is_none() && run.stepper.last() == Some(Step::Solution) {
                return reporter.send(run);
            }
            if step % STRIDE == 0 && frame.elapsed() >= FRAME {
                break;
            }
        }
        if owed >= 1.0 {
            reporter.offer(run.clone());
        }
        std::thread::sleep(FRAME.saturating_sub(frame.elapsed()));
    }
}
