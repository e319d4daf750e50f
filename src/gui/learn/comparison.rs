//! The comparison of the algorithms: a job that measures, in turn, each one that supports the board size.

use std::time::Duration;

use nqueens::learn::{Algorithm, Measurement, Trial, measure};

use crate::gui::task::{Job, Progress, Workers};

pub struct Comparison {
    pub trial: Trial,
    job: Job<(Algorithm, Measurement)>,
    results: Vec<(Algorithm, Measurement)>,
}

impl Comparison {
    pub const ALGORITHM_TIMEOUT: Duration = Duration::from_secs(2);

    pub fn start(trial: Trial, workers: &Workers) -> Self {
        let job = workers.spawn(move |reporter| {
            for algorithm in Algorithm::ALL {
                if let Ok(measurement) =
                    measure(algorithm, &trial, &reporter.limit.with_timeout(Self::ALGORITHM_TIMEOUT))
                {
                    reporter.send((algorithm, measurement));
                }
            }
        });
        Self { trial, job, results: Vec::new() }
    }

    /// Whether `algorithm` can run at the size of this comparison.
    pub fn supports(&self, algorithm: Algorithm) -> bool {
        self.trial.size <= algorithm.max_size()
    }

    pub fn result(&self, algorithm: Algorithm) -> Option<Measurement> {
        self.results.iter().find(|(measured, _)| *measured == algorithm).map(|&(_, measurement)| measurement)
    }

    fn share_done(&self) -> f64 {
        self.results.len() as f64
            / Algorithm::ALL.into_iter().filter(|&algorithm| self.supports(algorithm)).count() as f64
    }

    /// `None` unless the comparison is running.
    pub fn progress(&self) -> Option<Progress> {
        self.job.is_running().then(|| Progress { done: Some(self.share_done()), seconds_left: None })
    }

    /// Whether the job was stopped before every algorithm had a result.
    pub fn is_stopped(&self) -> bool {
        !self.job.is_running() && self.share_done() < 1.0
    }

    pub fn poll(&mut self) {
        self.results.extend(self.job.take_messages());
    }

    pub fn stop(&mut self) {
        self.job.stop();
    }
}
