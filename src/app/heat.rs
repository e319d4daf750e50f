//! The overlay of completions per square.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use nqueens::Square;
use nqueens::solver::PerSquare;

use super::job::{Job, Reporter, Workers};
use super::{Game, Progress};

/// Squares are sent in batches, so that a quick count is one repaint and not a thousand.
const BATCH_TIME: Duration = Duration::from_millis(40);

enum News {
    TooOpen,
    Counts(Vec<(Square, u128)>, Progress),
}

#[derive(Default)]
pub struct Heat {
    job: Job<News>,
    pub counts: BTreeMap<Square, u128>,
    /// The smallest count above zero so far, and the largest.
    pub range: Option<(u128, u128)>,
    pub is_too_open: bool,
    pub progress: Progress,
}

impl Heat {
    pub fn start(game: Arc<Game>, workers: &Workers) -> Self {
        Self { job: workers.spawn(move |reporter| count(&game, reporter)), ..Self::default() }
    }

    pub fn poll(&mut self) {
        for news in self.job.messages() {
            match news {
                News::TooOpen => self.is_too_open = true,
                News::Counts(counts, progress) => {
                    for &(_, count) in counts.iter().filter(|&&(_, count)| count > 0) {
                        self.range =
                            Some(self.range.map_or((count, count), |(low, high)| (low.min(count), high.max(count))));
                    }
                    self.counts.extend(counts);
                    self.progress = progress;
                }
            }
        }
    }

    pub fn stop(&mut self) {
        self.job.stop();
    }

    pub fn is_running(&self) -> bool {
        self.job.is_running()
    }

    pub fn is_complete(&self) -> bool {
        self.progress.done == Some(1.0)
    }

    /// Where `count` lies between the smallest and the largest, from 0 to 1. `None` for no completion.
    pub fn level(&self, count: u128) -> Option<f32> {
        let (low, high) = self.range.filter(|_| count > 0)?;
        Some(if high == low { 1.0 } else { (count - low) as f32 / (high - low) as f32 })
    }
}

fn count(game: &Game, reporter: &Reporter<News>) {
    let Some(mut squares) = PerSquare::new(game.position(), &reporter.limit) else {
        return reporter.send(News::TooOpen);
    };
    let (started, all) = (Instant::now(), squares.squares_left().max(1));
    loop {
        let (mut batch, batch_started) = (Vec::new(), Instant::now());
        while batch_started.elapsed() < BATCH_TIME && squares.squares_left() > 0 {
            let Some(Ok(counted)) = squares.next() else { return };
            batch.push(counted);
        }
        reporter.send(News::Counts(batch, Progress::since(started, 1.0 - squares.squares_left() as f64 / all as f64)));
        if squares.squares_left() == 0 {
            return;
        }
    }
}
