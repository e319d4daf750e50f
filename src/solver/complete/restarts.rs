/// The failures that the first run may have.
const FIRST_RUN: u64 = 100;
/// Each run may have so many times the failures of all before it. A proof of a dead end throws the earlier runs away,
/// so they have to be short beside it.
const GROWTH: u64 = 8;

/// When a search drops its guesses, so that what it has learnt of the hard lines moves to the top of its tree. Runs
/// grow without bound, so one of them reaches the end of the tree.
pub(super) struct Restarts {
    pub failures: u64,
    next: u64,
}

impl Default for Restarts {
    fn default() -> Self {
        Self { failures: 0, next: FIRST_RUN }
    }
}

impl Restarts {
    /// Whether to restart now. It says so once for each run.
    pub fn is_due(&mut self) -> bool {
        let is_due = self.failures >= self.next;
        if is_due {
            self.next = self.failures * (1 + GROWTH);
        }
        is_due
    }
}
