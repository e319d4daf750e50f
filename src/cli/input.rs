//! The BOARD argument.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use nqueens::board::Board;
use nqueens::notation::{Meaning, Reading, Text, TextBoard, is_code_or_address, read_all};
use nqueens::numerals::counted;
use nqueens::{Base, Format, Position, Question, ReadError, ReadOptions, Size, SizeError, Star, screenshot};

use super::terminal;
use super::values::{self, Expected};
use crate::files::{self, Contents, Limits};
use crate::grading::Output;
use crate::i18n::ENGLISH;
use crate::opening::Opening;

pub const UNIQUE_NEEDS_EMPTY: &str =
    "--unique needs an empty board: turning this one changes it, so its completions do not form families";

const LIMITS: Limits = Limits::COMMAND_LINE;

#[derive(Args)]
struct ReadArguments {
    /// The size of the board, where the text leaves it open
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    size: Option<Size>,
    /// Whether rows and columns are counted from 0 or from 1
    #[arg(long, value_parser = values::base())]
    base: Option<Base>,
    /// What * means in a grid
    #[arg(long, value_parser = values::star())]
    star: Option<Star>,
    /// Read this format and no other; a line that is neither blank nor part of a board is an error, unless
    /// it stands beside regions
    #[arg(long, value_name = "FORMAT", value_parser = values::input())]
    input: Option<Expected>,
}

impl ReadArguments {
    fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.size = self.size;
        options.base = self.base;
        options.star = self.star;
        match self.input {
            Some(Expected::Format(format)) => options.format = Some(format),
            Some(Expected::Regions) => options.has_regions = Some(true),
            None => {}
        }
        options
    }
}

#[derive(Args)]
pub struct BoardArguments {
    /// A size (the empty board), a file of text or a picture, - for standard input, a puzzle's code or a puzz.link address
    #[arg(allow_negative_numbers = true)]
    board: PathBuf,
    #[command(flatten)]
    reader: ReadArguments,
}

/// The size that `argument` gives, unless it is no number.
fn as_size(argument: &Path) -> Option<Result<Size>> {
    match argument.to_str()?.parse::<Size>() {
        Err(SizeError::NotANumber) => None,
        size => Some(size.with_context(|| format!("{} is no size", argument.display()))),
    }
}

/// `argument`, if it is itself a code or an address rather than the name of a file.
fn as_reference(argument: &Path) -> Option<Text<'static>> {
    argument
        .to_str()
        .filter(|typed| !argument.exists() && is_code_or_address(typed))
        .map(|typed| typed.to_owned().into())
}

fn contents_of(argument: &Path, limit: u64) -> Result<Contents> {
    if argument != Path::new("-") && matches!(argument.try_exists(), Ok(false)) {
        bail!("{} is neither a size nor a file that exists", argument.display());
    }
    read(argument, limit)
}

/// A file, or standard input for `-`.
pub fn read(path: &Path, limit: u64) -> Result<Contents> {
    if path == Path::new("-") {
        return files::read(io::stdin().lock(), limit).context("cannot read standard input");
    }
    files::read_file(path, limit).with_context(|| format!("cannot read {}", path.display()))
}

/// The region board in a picture, unless there is any doubt of it.
fn board_in(picture: &[u8]) -> Result<Board> {
    let sighting = screenshot::decode(picture).and_then(|picture| screenshot::read(&picture));
    let sighting = sighting.map_err(|error| anyhow!(ENGLISH.picture_error(error)))?;
    sighting.board().map_err(|doubt| {
        let cause = ENGLISH.doubt(doubt, sighting.size, &sighting.doubtful);
        anyhow!("{cause}; the window opens such a picture in its editor")
    })
}

/// Where a flag settles what the text leaves open, the error names it.
fn with_remedy(error: ReadError) -> anyhow::Error {
    match error {
        ReadError::Ambiguous(Question::Base) => anyhow!("{error}; say which with --base 0 or --base 1"),
        ReadError::Ambiguous(Question::Regions) => anyhow!("{error}; say which with --input regions or --input array"),
        ReadError::Ambiguous(_) => anyhow!("{error}; say which with --star queen or --star blocked"),
        error => error.into(),
    }
}

/// Says how a text was read.
fn note_how(Reading { boards, how }: &Reading, options: &ReadOptions) {
    terminal::note(ENGLISH.how(how));
    if let Some(passed_over) = ENGLISH.passed_over(&how.passed_over) {
        terminal::note(passed_over);
    }
    let could_be_queens = |TextBoard { board, .. }: &TextBoard| {
        board.queens().is_empty()
            && board.position().blocked().iter().map(|square| square.row).eq(0..board.size().get())
    };
    let has_crosses = how.signs.contains(&('x', Meaning::Blocked)) && options.star.is_none();
    if has_crosses && boards.iter().flatten().next().is_some_and(could_be_queens) {
        terminal::note("if x is a queen, say so with --star queen");
    }
}

impl BoardArguments {
    /// For the value of a flag, where the size has been given already.
    pub fn of_size(board: PathBuf, size: Size) -> Self {
        Self { board, reader: ReadArguments { size: Some(size), base: None, star: None, input: None } }
    }

    pub fn is_number(&self) -> bool {
        as_size(&self.board).is_some()
    }

    pub fn as_typed(&self) -> impl std::fmt::Display {
        self.board.display()
    }

    /// Reads the text with `read`. A code or an address that is typed in leaves nothing open.
    fn read<T>(&self, read: impl FnOnce(Text<'static>, ReadOptions) -> Result<T, ReadError>) -> Result<T> {
        let read = match as_reference(&self.board) {
            Some(reference) => read(reference, ReadOptions::default()),
            None => match contents_of(&self.board, LIMITS.bytes)? {
                Contents::Text(text) => read(text, self.reader.options()),
                Contents::Picture(bytes) => read(board_in(&bytes)?.write(Format::Grid)?.into(), ReadOptions::default()),
            },
        };
        read.map_err(with_remedy)
    }

    /// Says how the text was read.
    fn take_note_of(&self, reading: &Reading) -> Result<()> {
        reading.how.size.map_or(Ok(()), |size| self.agree_on(size))?;
        if reading.failure().is_none() {
            note_how(reading, &self.reader.options());
        }
        Ok(())
    }

    /// The text as a program's output. It may do without a board that can be read only if all solutions are expected.
    pub fn output(&self, expects_all: bool) -> Result<Output> {
        let output = self.read(|text, options| {
            let output = Output::read(text.into(), &LIMITS.for_judging(options))?;
            let is_of_a_program = expects_all || output.reading.boards.len() > 1;
            output.reading.failure().filter(|_| !is_of_a_program).map_or(Ok(output), Err)
        });
        let output = output.map_err(|error| match error.downcast_ref() {
            Some(ReadError::NoBoard) => anyhow!("{error}; to check a program that prints none, give --all and --size"),
            _ => error,
        })?;
        self.take_note_of(&output.reading)?;
        Ok(output)
    }

    fn agree_on(&self, size: Size) -> Result<()> {
        match self.reader.size {
            Some(other) if other != size => bail!("the board has size {size}, but the size asked for is {other}"),
            _ => Ok(()),
        }
    }

    /// The boards, if none is damaged.
    pub fn boards(&self) -> Result<Vec<Board>> {
        if let Some(size) = as_size(&self.board).transpose()? {
            self.agree_on(size)?;
            return Ok(vec![Position::empty(size).into()]);
        }
        let reading = self.read(|text, mut options| {
            options.most_boards = Some(LIMITS.boards);
            read_all(&text, &options)
        })?;
        self.take_note_of(&reading)?;
        reading.boards.into_iter().map(|found| Ok(found?.board)).collect()
    }

    /// The one board that most subcommands take.
    pub fn board(&self) -> Result<Board> {
        match <[Board; 1]>::try_from(self.boards()?) {
            Ok([board]) => Ok(board),
            Err(boards) => bail!(
                "the text holds {}, and only check and convert take more than one",
                counted(boards.len(), "board")
            ),
        }
    }
}

#[derive(Args)]
pub struct WindowArguments {
    /// A board to open in the window
    file: Option<PathBuf>,
    #[command(flatten)]
    reader: ReadArguments,
}

impl WindowArguments {
    pub fn opening(&self) -> Result<Opening> {
        let size = self.file.as_deref().and_then(as_size).transpose()?;
        let shown = size.or(self.reader.size).map(|size| size.within(Size::MAX_DRAWN, "the window")).transpose()?;
        Ok(match (&self.file, shown) {
            (Some(file), _) if size.is_none() => {
                let contents = match as_reference(file) {
                    Some(reference) => Contents::Text(reference),
                    None => contents_of(file, Limits::WINDOW.bytes)?,
                };
                Opening::File(contents, self.reader.options())
            }
            (_, Some(size)) => Opening::EmptyBoard(size),
            _ => Opening::AsLeft,
        })
    }
}
