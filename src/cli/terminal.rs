//! How a subcommand reports back: its exit status, a report on standard output, and notes, errors and progress on
//! standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use nqueens::board::{Board, Labels};
use nqueens::notation::BoardWriter;
use nqueens::{Format, Limit, Position};

use crate::grading::Mark;
use crate::i18n::{ENGLISH, printable};
use crate::signals::INTERRUPTED;

/// A job that ends sooner than this shows no progress.
const PROGRESS_DELAY: Duration = Duration::from_millis(300);

/// The outcome of a command. Over several boards, the variant that is listed last
/// wins, which is not the order of the exit codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Yes,
    Undecided,
    No,
    BadInput,
    Interrupted,
}

impl Status {
    /// The exit status of the process.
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

/// Buffered standard output that discards what is printed once its pipe is closed. The command goes on after that, so
/// that a reader such as `head` does not turn a failing exit status into success.
pub struct ReportWriter(Option<BufWriter<StdoutLock<'static>>>);

impl ReportWriter {
    pub fn new() -> Self {
        Self(Some(BufWriter::new(io::stdout().lock())))
    }

    /// Calls `write`, unless the pipe is closed.
    pub fn print(&mut self, write: impl FnOnce(&mut BufWriter<StdoutLock>) -> io::Result<()>) -> io::Result<()> {
        let Some(out) = &mut self.0 else { return Ok(()) };
        match write(out) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.0 = None,
            result => result?,
        }
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.print(|out| out.flush())
    }
}

/// Prints a whole report through a [`ReportWriter`].
pub fn print_report(write: impl FnOnce(&mut BufWriter<StdoutLock>) -> io::Result<()>) -> io::Result<()> {
    let mut out = ReportWriter::new();
    out.print(write)?;
    out.flush()
}

/// Prints one line, made [`printable`] because it may hold a file's name or text. Unlike `eprintln!`, this does not
/// panic on a closed pipe.
pub fn print_to_stderr(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&text.to_string()));
}

pub fn note(text: impl Display) {
    print_to_stderr(format_args!("note: {text}"));
}

pub fn error(text: impl Display) {
    print_to_stderr(format_args!("error: {text}"));
}

/// Notes the board's conflict, if it has one, to explain why a count or a list will find nothing.
pub fn note_conflict(board: &Board) {
    if board.has_conflict() {
        note(ENGLISH.problem_cause(&board.problem(1, &Limit::none()), Labels::for_size(board.size()).into()));
    }
}

/// Notes what `format` leaves out of a position that is about to be printed.
pub fn note_loss(format: Format, position: &Position) {
    if let Some(loss) = format.loss(position) {
        note(ENGLISH.loss(format, loss));
    }
}

/// Prints `positions` in `format`, after a note on the first of them that the format cannot hold in full.
pub fn print_positions(positions: &[&Position], format: Format) -> io::Result<()> {
    if let Some(lossy) = positions.iter().find(|position| format.loss(position).is_some()) {
        note_loss(format, lossy);
    }
    let mut writer = BoardWriter::new(io::stdout().lock(), format);
    positions.iter().try_for_each(|position| writer.write(position))?;
    writer.finish().map(drop)
}

/// A progress bar with the time left, shown on a terminal only.
pub struct Bar {
    bar: Option<ProgressBar>,
    started: Instant,
    /// The share of the job that an earlier run has done.
    done_at_start: f64,
}

impl Bar {
    const STEPS: u64 = 1000;

    pub fn starting_at(done_at_start: f64) -> Self {
        Self { bar: None, started: Instant::now(), done_at_start }
    }

    pub fn show(&mut self, done: f64) {
        if self.started.elapsed() < PROGRESS_DELAY || !io::stderr().is_terminal() {
            return;
        }
        let style = ProgressStyle::with_template("{bar:40} {msg}").unwrap_or(ProgressStyle::default_bar());
        let bar = self.bar.get_or_insert_with(|| ProgressBar::new(Self::STEPS).with_style(style));
        let seconds = nqueens::solver::seconds_left(self.started.elapsed(), done - self.done_at_start, 1.0 - done);
        let left = seconds.map(|seconds| format!(", {} left", ENGLISH.estimated_time(seconds))).unwrap_or_default();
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

/// Runs a search whose length cannot be foreseen, and shows the elapsed time if standard error is a terminal.
pub fn with_spinner<T>(search: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return search();
    }
    let style = ProgressStyle::with_template("Searching, {elapsed} so far").unwrap_or(ProgressStyle::default_spinner());
    let spinner = ProgressBar::new_spinner().with_style(style);
    spinner.enable_steady_tick(PROGRESS_DELAY);
    let result = search();
    spinner.finish_and_clear();
    result
}
