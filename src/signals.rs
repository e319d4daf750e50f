//! Ctrl-C, and the signals that ask a program to end.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use nqueens::Limit;

use crate::files;

/// The exit status after a signal.
pub const INTERRUPTED: u8 = 130;

/// While the program winds down, signals that follow the first within this time are the same request: `timeout`
/// sends one to the program and one to its group.
const GRACE: Duration = Duration::from_secs(2);

/// A signal ends the program at once, unless the program has asked to wind down.
#[derive(Clone, Default)]
pub struct Interruption {
    winds_down: Arc<AtomicBool>,
    limit: Limit,
}

impl Interruption {
    pub fn install() -> Self {
        let interruption = Self::default();
        let Self { winds_down, limit } = interruption.clone();
        let mut first_signal = None;
        let handler = move || {
            let is_patient = first_signal.get_or_insert_with(Instant::now).elapsed() < GRACE;
            if winds_down.load(Ordering::Relaxed) && is_patient {
                limit.cancel();
            } else {
                files::exit_without_leftovers(INTERRUPTED);
            }
        };
        on_signal(handler);
        interruption
    }

    /// From now on, a signal only cancels this limit.
    pub fn wind_down(&self) -> &Limit {
        self.winds_down.store(true, Ordering::Relaxed);
        &self.limit
    }
}

/// `handler` runs on a thread of its own. If it cannot be installed, a signal still ends the program.
pub fn on_signal(handler: impl FnMut() + Send + 'static) {
    keeping_ignored_signals(|| drop(ctrlc::set_handler(handler)));
}

/// `nohup` starts a program with hang-up ignored, and a script's `&` with Ctrl-C ignored. `install` would undo that.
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
