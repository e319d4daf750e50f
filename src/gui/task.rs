//! Work off the UI thread. A job has its own channel, so once it is dropped a late answer has nowhere to arrive.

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

/// A hidden window may read nothing for hours. Past this many unread messages, those that can be spared are dropped.
const MOST_UNREAD: usize = 16;
const PROGRESS_EVERY: Duration = Duration::from_millis(50);
const TIME_TO_CLEAN_UP: Duration = Duration::from_secs(2);

/// Starts jobs, wakes the window when they have news, and collects their failures.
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
    reported: Cell<Instant>,
    workers: Workers,
}

/// The window's end of a job, or no job. Dropping or replacing it cancels the work.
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
        let newest = job.messages().pop();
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
    pub fn start_task<T: Send + 'static>(&self, work: impl FnOnce(&Reporter<T>) + Send + 'static) -> Task<T> {
        Task::Running { job: self.spawn(work), latest: None }
    }

    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(Shared { wake: Box::new(wake), running: AtomicUsize::new(0), alert: Mutex::new(None) }))
    }

    pub fn spawn<M: Send + 'static>(&self, work: impl FnOnce(&Reporter<M>) + Send + 'static) -> Job<M> {
        let (sender, receiver) = mpsc::channel();
        let limit = Limit::none();
        let unread = Arc::new(AtomicUsize::new(0));
        let reporter = Reporter {
            limit: limit.clone(),
            sender,
            unread: Arc::clone(&unread),
            reported: Cell::new(Instant::now()),
            workers: self.clone(),
        };
        let workers = self.clone();
        self.0.running.fetch_add(1, Ordering::Relaxed);
        let thread = std::thread::Builder::new().name("worker".to_owned()).spawn(move || {
            if let Err(panic) = catch_unwind(AssertUnwindSafe(|| work(&reporter))) {
                workers.raise(Alert::JobFailed(cause(panic.as_ref())));
            }
            // The window has to find the channel closed when it wakes.
            drop(reporter);
            workers.end();
        });
        if let Err(error) = thread {
            self.raise(Alert::JobFailed(error.to_string()));
            self.end();
        }
        Job(Some(Running { limit, receiver, unread }))
    }

    fn end(&self) {
        self.0.running.fetch_sub(1, Ordering::Relaxed);
        (self.0.wake)();
    }

    pub fn raise(&self, alert: Alert) {
        *self.0.alert.lock().unwrap_or_else(PoisonError::into_inner) = Some(alert);
        (self.0.wake)();
    }

    pub fn take_alert(&self) -> Option<Alert> {
        self.0.alert.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    #[cfg(test)]
    pub fn running(&self) -> usize {
        self.0.running.load(Ordering::Relaxed)
    }
}

/// The message of a panic.
fn cause(panic: &(dyn Any + Send)) -> String {
    let literal = panic.downcast_ref::<&str>().map(|&text| text.to_owned());
    literal.or_else(|| panic.downcast_ref::<String>().cloned()).unwrap_or_default()
}

impl<M> Reporter<M> {
    /// Sends a message that must arrive. It never waits.
    pub fn send(&self, message: M) {
        self.unread.fetch_add(1, Ordering::Relaxed);
        if self.sender.send(message).is_ok() {
            (self.workers.0.wake)();
        }
    }

    /// Offers progress, if it is time for some. It is cheap enough to call for every item of work.
    pub fn progress(&self, message: impl FnOnce() -> M) {
        if self.reported.get().elapsed() >= PROGRESS_EVERY {
            self.reported.set(Instant::now());
            self.offer(message());
        }
    }

    /// Sends a message that the next one outdates, unless the window is not reading.
    pub fn offer(&self, message: M) {
        if self.unread.load(Ordering::Relaxed) < MOST_UNREAD {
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

    /// Asks it to stop, and still listens to what it says.
    pub fn cancel(&self) {
        if let Some(running) = &self.0 {
            running.limit.cancel();
        }
    }

    /// Waits for its end, which only a window that has closed may do. A cancelled job that is stuck is left behind.
    pub fn wait(self) {
        let Some(Running { limit, receiver, .. }) = &self.0 else { return };
        if limit.is_reached() {
            while receiver.recv_timeout(TIME_TO_CLEAN_UP).is_ok() {}
        } else {
            while receiver.recv().is_ok() {}
        }
    }

    /// The messages that have arrived. After the last one, the job is not running any more.
    pub fn messages(&mut self) -> Vec<M> {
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
    /// From 0 to 1, if that can be told.
    pub done: Option<f64>,
    pub seconds_left: Option<f64>,
}

impl Progress {
    /// For a job that has gone at an even pace since `started`.
    pub fn since(started: Instant, done: f64) -> Self {
        Self { done: Some(done), seconds_left: nqueens::solver::seconds_left(started.elapsed(), done, 1.0 - done) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alert {
    /// A worker has panicked or could not start. The cause is in the system's or the programmer's words.
    JobFailed(String),
    /// The saved state has this flaw, and has been kept under another name.
    StateSetAside(Flaw, PathBuf),
    /// It cannot even be renamed, so nothing is saved over it.
    StateStuck(Flaw),
    CannotSave(PathBuf, FileError),
}

/// What is wrong with a saved state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Unreadable,
    Damaged,
    /// The rest of it has been restored.
    PartlyDamaged,
    /// The save before it has been restored.
    LastSaveLost,
    Newer,
}
