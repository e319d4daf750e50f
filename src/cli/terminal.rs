//! Notes, errors and progress on standard error, and a verdict on standard output.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use nqueens::board::{Board, Labels};
use nqueens::{Format, Limit, Position};

use crate::grading::Mark;
use crate::i18n::{ENGLISH, printable};
use crate::signals::INTERRUPTED;

/// A job that is done sooner than this shows no progress.
const QUIET_START: Duration = Duration::from_millis(300);

/// How a command came out. Over several boards, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Yes,
    Undecided,
    No,
    BadInput,
    Interrupted,
}

impl Status {
    pub fn code(self) -> u8 {
        match self {
            Self::Yes => 0,
            Self::No => 1,
            Self::BadInput => 2,
            Self::Undecided => 3,
            Self::Interrupted => INTERRUPTED,
        }
    }
}

impl From<Mark> for Status {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Pass => Self::Yes,
            Mark::Undecided => Self::Undecided,
            Mark::Fail => Self::No,
            Mark::Unreadable => Self::BadInput,
        }
    }
}

/// One line, which may hold a file's name or text. Unlike `eprintln!`, this does not panic on a closed pipe.
pub fn say(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&text.to_string()));
}

pub fn note(text: impl Display) {
    say(format_args!("note: {text}"));
}

/// Says why a count or a list is about to find nothing.
pub fn note_conflict(board: &Board) {
    if board.has_conflict() {
        note(ENGLISH.cause(&board.problem(1, &Limit::none()), Labels::for_size(board.size()).into()));
    }
}

/// Says what `format` leaves out of a position that is about to be printed.
pub fn note_loss(format: Format, position: &Position) {
    if let Some(loss) = format.loss(position) {
        note(ENGLISH.loss(format, loss));
    }
}

/// Prints to standard output. A reader that has seen enough and closes the pipe does not turn a no into a yes.
pub fn print_verdict(print: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match print(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

pub fn error(text: impl Display) {
    say(format_args!("error: {text}"));
}

/// A bar with the time left, shown on a terminal only.
pub struct Bar {
    bar: Option<ProgressBar>,
    started: Instant,
    /// The share that was done before the start.
    head_start: f64,
}

impl Bar {
    const STEPS: u64 = 1000;

    pub fn starting_at(head_start: f64) -> Self {
        Self { bar: None, started: Instant::now(), head_start }
    }

    pub fn show(&mut self, done: f64) {
        if self.started.elapsed() < QUIET_START || !io::stderr().is_terminal() {
            return;
        }
        let style = ProgressStyle::with_template("{bar:40} {msg}").unwrap_or(ProgressStyle::default_bar());
        let bar = self.bar.get_or_insert_with(|| ProgressBar::new(Self::STEPS).with_style(style));
        let left = nqueens::solver::seconds_left(self.started.elapsed(), done - self.head_start, 1.0 - done);
        let left = left.map(|seconds| format!(", {} left", ENGLISH.roughly(seconds))).unwrap_or_default();
        bar.set_message(format!("{:.1}%{left}", (done * 1000.0).floor() / 10.0));
        bar.set_position((done * Self::STEPS as f64) as u64);
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}

/// Runs a search whose length cannot be foreseen, with its time so far on a terminal.
pub fn while_searching<T>(search: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return search();
    }
    let style = ProgressStyle::with_template("Searching, {elapsed} so far").unwrap_or(ProgressStyle::default_spinner());
    let spinner = ProgressBar::new_spinner().with_style(style);
    spinner.enable_steady_tick(QUIET_START);
    let result = search();
    spinner.finish_and_clear();
    result
}
