//! What the benchmarks share: timing a job, and reading the arguments.

use std::time::{Duration, Instant};

/// Runs `job`, and returns its result and the time that it took.
pub fn timed<T>(job: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (job(), started.elapsed())
}

/// The arguments after `--`, without the flag that Cargo adds.
#[allow(dead_code, reason = "not every benchmark takes arguments")]
pub fn arguments() -> Vec<String> {
    std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect()
}
