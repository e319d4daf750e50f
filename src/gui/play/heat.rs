//! Counts the completions of each square, for the overlay.

use std::sync::Arc;
use std::time::{Duration, Instant};

use nqueens::Square;
use nqueens::solver::SquareCounts;

use crate::gui::game::Game;
use crate::gui::task::{Job, Progress, Reporter, Workers};
use crate::picture::HeatMap;

/// Squares are sent in batches, so that a quick count is one repaint and not a thousand.
const BATCH_TIME: Duration = Duration::from_millis(40);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HeatState {
    Counting(Progress),
    Complete,
    Stopped,
    /// The position has too many completions to start on.
    TooOpen,
}

struct Batch {
    counts: Vec<(Square, u128)>,
    state: HeatState,
}

pub struct Heat {
    job: Job<Batch>,
    map: HeatMap,
    state: HeatState,
}

impl Heat {
    pub fn start(game: Arc<Game>, workers: &Workers) -> Self {
        let job = workers.spawn(move |reporter| count(&game, reporter));
        Self { job, map: HeatMap::default(), state: HeatState::Counting(Progress::default()) }
    }

    pub fn map(&self) -> &HeatMap {
        &self.map
    }

    pub fn state(&self) -> HeatState {
        self.state
    }

    pub fn poll(&mut self) {
        for batch in self.job.take_messages() {
            for (square, count) in batch.counts {
                self.map.insert(square, count);
            }
            self.state = batch.state;
        }
        if !self.job.is_running() {
            self.stop();
        }
    }

    pub fn stop(&mut self) {
        self.job.stop();
        if let HeatState::Counting(_) = self.state {
            self.state = HeatState::Stopped;
        }
    }
}

fn count(game: &Game, reporter: &Reporter<Batch>) {
    let Some(mut squares) = SquareCounts::new(game.position(), &reporter.limit) else {
        return reporter.send(Batch { counts: Vec::new(), state: HeatState::TooOpen });
    };
    let all = squares.squares_left();
    let started = Instant::now();
    let mut batch_started = started;
    let mut counts = Vec::new();
    while let Some(counted) = squares.next() {
        let Ok(counted) = counted else { return };
        counts.push(counted);
        if batch_started.elapsed() >= BATCH_TIME {
            let progress = Progress::since(started, 1.0 - squares.squares_left() as f64 / all as f64);
            reporter.send(Batch { counts: std::mem::take(&mut counts), state: HeatState::Counting(progress) });
            batch_started = Instant::now();
        }
    }
    reporter.send(Batch { counts, state: HeatState::Complete });
}
