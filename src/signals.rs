//! Handles Ctrl-C and the other signals that ask a program to end.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use nqueens::Limit;

use crate::files;

/// The exit status after a signal.
pub const INTERRUPTED: u8 = 130;

/// While the program shuts down in order, signals within this time of the first count as the same request: `timeout`
/// sends one to the program and one to its process group.
const GRACE_PERIOD: Duration = Duration::from_secs(2);

/// A signal ends the program at once, unless [`cancel_on_signal`](Self::cancel_on_signal) has been called.
#[derive(Clone, Default)]
pub struct Interruption {
    only_cancels: Arc<AtomicBool>,
    limit: Limit,
}

impl Interruption {
    pub fn install() -> Self {
        let interruption = Self::default();
        let Self { only_cancels, limit } = interruption.clone();
        let mut first_signal = None;
        let handler = move || {
            let is_in_grace_period = first_signal.get_or_insert_with(Instant::now).elapsed() < GRACE_PERIOD;
            if only_cancels.load(Ordering::Relaxed) && is_in_grace_period {
                limit.cancel();
            } else {
                files::clean_up_and_exit(INTERRUPTED);
            }
        };
        on_signal(handler);
        interruption
    }

    /// From now on, a signal only cancels the returned limit, so that the caller can save its work.
    pub fn cancel_on_signal(&self) -> &Limit {
        self.only_cancels.store(true, Ordering::Relaxed);
        &self.limit
    }
}

/// Installs `handler`, which runs on a thread of its own. If that fails, a signal still ends the program.
pub fn on_signal(handler: impl FnMut() + Send + 'static) {
    keeping_ignored_signals(|| drop(ctrlc::set_handler(handler)));
}

/// Calls `install`, and then ignores again the signals that were ignored before. `nohup` starts a program with hang-up
/// ignored, and a script's `&` with Ctrl-C ignored.
#[cfg(unix)]
#[expect(unsafe_code, reason = "no crate wraps asking for a signal's disposition safely")]
fn keeping_ignored_signals(install: impl FnOnce()) {
    let is_ignored = |&signal: &libc::c_int| {
        // SAFETY: all zeros is a valid `sigaction`, and with a null new action the call only writes the old one.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &raw mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
        }
    };
    let ignored: Vec<libc::c_int> =
        [libc::SIGHUP, libc::SIGINT, libc::SIGTERM].into_iter().filter(is_ignored).collect();
    install();
    for signal in ignored {
        // SAFETY: ignoring a signal installs no code.
        unsafe { libc::signal(signal, libc::SIG_IGN) };
    }
}

#[cfg(not(unix))]
fn keeping_ignored_signals(install: impl FnOnce()) {
    install();
}
