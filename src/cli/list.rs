//! `nqueens list`: prints the completions in order.

use std::cell::RefCell;
use std::io::{self, Write};
use std::num::NonZeroU128;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use nqueens::notation::BoardWriter;
use nqueens::numerals::{counted, grouped};
use nqueens::solver::{Axis, ListRequest};
use nqueens::{Format, Limit, Position};

use super::input::{BoardArguments, UNIQUE_NEEDS_EMPTY};
use super::terminal::{self, Bar, Status};
use super::values;

/// The output is flushed this often, so that boards that are found slowly do not wait in the buffer.
const FLUSH_INTERVAL: Duration = Duration::from_millis(20);

#[derive(clap::Args)]
pub struct ListCommand {
    #[command(flatten)]
    board: BoardArguments,
    /// How to write them
    #[arg(long, value_name = "F", value_parser = values::format(), default_value = "array")]
    format: Format,
    /// Search row by row, or column by column
    #[arg(long, value_parser = values::by(), default_value = "row")]
    by: Axis,
    /// Only the first member of each family
    #[arg(long)]
    unique: bool,
    /// Start at the K-th board
    #[arg(long, value_name = "K", value_parser = values::non_zero::<NonZeroU128>, default_value = "1")]
    from: NonZeroU128,
    /// Print at most M boards
    #[arg(long, value_name = "M")]
    limit: Option<u128>,
    /// End with a line that counts the boards printed
    #[arg(long)]
    total: bool,
}

impl ListCommand {
    pub fn run(self) -> Result<Status> {
        ensure!(
            !(self.total && self.format == Format::Json),
            "--total cannot go with json: its line would not be JSON"
        );
        let board = self.board.board()?;
        ensure!(!self.unique || board.is_empty_chess(), UNIQUE_NEEDS_EMPTY);
        terminal::note_conflict(&board);

        let request = ListRequest { axis: self.by, skipped: self.from.get() - 1, is_one_per_family: self.unique };
        let bar = RefCell::new(Some(Bar::starting_at(0.0)));
        let show_progress = |done| bar.borrow_mut().iter_mut().for_each(|bar| bar.show(done));
        let mut writer = BoardWriter::new(io::stdout().lock(), self.format).by_column(self.by == Axis::Column);
        let mut last_flush = None;
        let mut written = Ok(());
        let length_if_too_short = board.list(request, &Limit::none(), show_progress, |solved| {
            bar.take();
            if self.limit != Some(0) {
                written = self.print(solved.position(), &mut writer, &mut last_flush);
            }
            let is_done = written.is_err() || self.limit == Some(writer.boards());
            if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        bar.take();
        written?;
        if let Some(length) = length_if_too_short {
            let from = grouped(self.from);
            let length = counted(length, "board");
            terminal::note(format_args!("--from {from} is past the end: the list has {length}"));
        }

        let printed = writer.boards();
        let mut out = writer.finish()?;
        if self.total {
            writeln!(out, "Solution Total Count: {printed}")?;
        }
        Ok(Status::Yes)
    }

    fn print(
        &self,
        solved: &Position,
        writer: &mut BoardWriter<impl Write>,
        last_flush: &mut Option<Instant>,
    ) -> io::Result<()> {
        if writer.boards() == 0 {
            terminal::note_loss(self.format, solved);
        }
        writer.write(solved)?;
        if last_flush.is_none_or(|time| time.elapsed() >= FLUSH_INTERVAL) {
            writer.flush()?;
            *last_flush = Some(Instant::now());
        }
        Ok(())
    }
}
