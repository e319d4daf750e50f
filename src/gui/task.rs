//! Work off the UI thread, with its progress and its failures. Each job has its own channel, so once the job is dropped
//! a late answer has nowhere to arrive.

use std::any::Any;
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use nqueens::Limit;

use crate::files::FileError;

/// A hidden window may read nothing for hours. Past this many unread messages, `Reporter::offer` drops new ones.
const MAX_UNREAD: usize = 16;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(50);
/// How long a closing window waits for a cancelled job.
const CLEANUP_TIMEOUT: Duration = Duration::from_secs(2);

/// Starts jobs, wakes the window when they send a message, and collects their failures.
#[derive(Clone)]
pub struct Workers(Arc<Shared>);

struct Shared {
    wake: Box<dyn Fn() + Send + Sync>,
    alert: Mutex<Option<Alert>>,
    /// The threads that have not ended yet, cancelled or not. The tests wait for them.
    running: AtomicUsize,
}

/// The worker's end of a job.
pub struct Reporter<M> {
    pub limit: Limit,
    sender: Sender<M>,
    unread: Arc<AtomicUsize>,
    last_report: Cell<Instant>,
    workers: Workers,
}

/// The window's end of a job, or no job. Dropping or replacing a `Job` cancels the work.
pub struct Job<M>(Option<Running<M>>);

struct Running<M> {
    limit: Limit,
    receiver: Receiver<M>,
    unread: Arc<AtomicUsize>,
}

/// A job whose messages are better and better versions of one value, of which only the latest is kept.
pub enum Task<T> {
    Running {
        job: Job<T>,
        latest: Option<T>,
    },
    Done(T),
    /// The job was stopped, gave up or panicked before it had a value.
    Failed,
}

impl<T> Task<T> {
    /// The latest value, which a running task may still improve.
    pub fn value(&self) -> Option<&T> {
        match self {
            Self::Running { latest, .. } => latest.as_ref(),
            Self::Done(value) => Some(value),
            Self::Failed => None,
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self, Self::Running { .. })
    }

    /// Takes in what the worker has sent, and returns whether the value has changed.
    pub fn poll(&mut self) -> bool {
        let Self::Running { job, latest } = self else { return false };
        let newest = job.take_messages().pop();
        let has_changed = newest.is_some();
        if has_changed {
            *latest = newest;
        }
        if !job.is_running() {
            self.stop();
        }
        has_changed
    }

    /// Cancels the job, and keeps the value that it has sent so far.
    pub fn stop(&mut self) {
        if let Self::Running { latest, .. } = self {
            *self = latest.take().map_or(Self::Failed, Self::Done);
        }
    }
}

impl Workers {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(Shared { wake: Box::new(wake), running: AtomicUsize::new(0), alert: Mutex::new(None) }))
    }

    pub fn start_task<T: Send + 'static>(&self, work: impl FnOnce(&Reporter<T>) + Send + 'static) -> Task<T> {
        Task::Running { job: self.spawn(work), latest: None }
    }

    pub fn spawn<M: Send + 'static>(&self, work: impl FnOnce(&Reporter<M>) + Send + 'static) -> Job<M> {
        let (sender, receiver) = mpsc::channel();
        let limit = Limit::none();
        let unread = Arc::new(AtomicUsize::new(0));
        let reporter = Reporter {
            limit: limit.clone(),
            sender,
            unread: Arc::clone(&unread),
            last_report: Cell::new(Instant::now()),
            workers: self.clone(),
        };
        let workers = self.clone();
        self.0.running.fetch_add(1, Ordering::Relaxed);
        let thread = std::thread::Builder::new().name("worker".to_owned()).spawn(move || {
            if let Err(panic) = catch_unwind(AssertUnwindSafe(|| work(&reporter))) {
                workers.raise_alert(Alert::JobFailed(panic_message(panic.as_ref())));
            }
            // The window has to find the channel closed when it wakes.
            drop(reporter);
            workers.finish_job();
        });
        if let Err(error) = thread {
            self.raise_alert(Alert::JobFailed(error.to_string()));
            self.finish_job();
        }
        Job(Some(Running { limit, receiver, unread }))
    }

    fn finish_job(&self) {
        self.0.running.fetch_sub(1, Ordering::Relaxed);
        (self.0.wake)();
    }

    pub fn raise_alert(&self, alert: Alert) {
        *self.0.alert.lock().unwrap_or_else(PoisonError::into_inner) = Some(alert);
        (self.0.wake)();
    }

    pub fn take_alert(&self) -> Option<Alert> {
        self.0.alert.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    #[cfg(test)]
    pub fn running_count(&self) -> usize {
        self.0.running.load(Ordering::Relaxed)
    }
}

fn panic_message(panic: &(dyn Any + Send)) -> String {
    let literal = panic.downcast_ref::<&str>().map(|&text| text.to_owned());
    literal.or_else(|| panic.downcast_ref::<String>().cloned()).unwrap_or_default()
}

impl<M> Reporter<M> {
    /// Sends a message that must arrive, without blocking.
    pub fn send(&self, message: M) {
        self.unread.fetch_add(1, Ordering::Relaxed);
        if self.sender.send(message).is_ok() {
            (self.workers.0.wake)();
        }
    }

    /// Offers a progress message, at most once per `PROGRESS_INTERVAL`. Cheap enough to call for every item of work.
    pub fn progress(&self, message: impl FnOnce() -> M) {
        if self.last_report.get().elapsed() >= PROGRESS_INTERVAL {
            self.last_report.set(Instant::now());
            self.offer(message());
        }
    }

    /// Sends a message that the next one outdates, unless the window is not reading.
    pub fn offer(&self, message: M) {
        if self.unread.load(Ordering::Relaxed) < MAX_UNREAD {
            self.send(message);
        }
    }
}

impl<M> Job<M> {
    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    pub fn stop(&mut self) {
        self.0 = None;
    }

    /// Asks the worker to stop. Unlike after `stop`, its remaining messages still arrive.
    pub fn cancel(&self) {
        if let Some(running) = &self.0 {
            running.limit.cancel();
        }
    }

    /// Blocks until the job ends, so call it only once the window has closed. A stuck cancelled job is left behind.
    pub fn wait(self) {
        let Some(Running { limit, receiver, .. }) = &self.0 else { return };
        if limit.is_reached() {
            while receiver.recv_timeout(CLEANUP_TIMEOUT).is_ok() {}
        } else {
            while receiver.recv().is_ok() {}
        }
    }

    /// Takes the messages that have arrived. After the last one, the job is not running any more.
    pub fn take_messages(&mut self) -> Vec<M> {
        let mut messages = Vec::new();
        while let Some(running) = &self.0 {
            match running.receiver.try_recv() {
                Ok(message) => {
                    running.unread.fetch_sub(1, Ordering::Relaxed);
                    messages.push(message);
                }
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.stop(),
            }
        }
        messages
    }
}

impl<M> Default for Job<M> {
    fn default() -> Self {
        Self(None)
    }
}

impl<M> Drop for Running<M> {
    fn drop(&mut self) {
        self.limit.cancel();
    }
}

/// What a long job is doing, for the status bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Reading,
    Writing,
    Exporting {
        written: u128,
    },
    /// Solve is searching, for the solution with this number if one other than the first was asked for.
    Solving {
        number: Option<u128>,
    },
    Counting,
    Replaying,
    Comparing,
    Hinting,
    Checking,
    CountingSquares,
    MakingPuzzle,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    /// The share of the work that is done, from 0 to 1, if it is known.
    pub done: Option<f64>,
    pub seconds_left: Option<f64>,
}

impl Progress {
    /// Estimates the time left, assuming that the job has gone at an even pace since `started`.
    pub fn since(started: Instant, done: f64) -> Self {
        Self { done: Some(done), seconds_left: nqueens::solver::seconds_left(started.elapsed(), done, 1.0 - done) }
    }
}

/// A failure in the background, which the user is told of in a dialog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alert {
    /// A worker has panicked or could not start. The text is the panic's or the system's, untranslated.
    JobFailed(String),
    /// The saved state has this flaw, and has been kept under another name.
    StateSetAside(StateFlaw, PathBuf),
    /// The saved state has this flaw and cannot be renamed, so nothing is saved over it.
    CannotSetStateAside(StateFlaw),
    CannotSave(PathBuf, FileError),
}

/// What is wrong with a saved state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StateFlaw {
    Unreadable,
    Damaged,
    /// Some parts are damaged, and the others have been restored.
    PartlyDamaged,
    /// The file is damaged or unreadable, and the previous save has been restored.
    LastSaveLost,
    /// A newer release has written the file.
    Newer,
}
