//! The BOARD argument and the flags that say how to read it, for the subcommands and for the window.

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
use crate::files::{self, FileContents, ReadLimits};
use crate::grading::{GradingRequest, ProgramOutput, is_zip};
use crate::i18n::ENGLISH;
use crate::opening::LaunchOptions;

pub const UNIQUE_NEEDS_EMPTY: &str =
    "--unique needs an empty board: turning this one changes it, so its completions do not form families";

const LIMITS: ReadLimits = ReadLimits::COMMAND_LINE;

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

/// Parses `argument` as a size. Returns `None` if it is not a number.
fn parse_size(argument: &Path) -> Option<Result<Size>> {
    match argument.to_str()?.parse::<Size>() {
        Err(SizeError::NotANumber) => None,
        size => Some(size.with_context(|| format!("{} is no size", argument.display()))),
    }
}

/// Returns `argument` as text if it is a puzzle's code or a puzz.link address, and no file has that name.
fn parse_code_or_address(argument: &Path) -> Option<Text<'static>> {
    let typed = argument.to_str()?;
    (!argument.exists() && is_code_or_address(typed)).then(|| typed.to_owned().into())
}

fn read_board_file(argument: &Path, limit: u64) -> Result<FileContents> {
    if argument != Path::new("-") && matches!(argument.try_exists(), Ok(false)) {
        bail!("{} is neither a size nor a file that exists", argument.display());
    }
    read(argument, limit)
}

/// Reads a file, or standard input for `-`.
pub fn read(path: &Path, limit: u64) -> Result<FileContents> {
    if path == Path::new("-") {
        return files::read(io::stdin().lock(), limit).context("cannot read standard input");
    }
    files::read_file(path, limit).with_context(|| format!("cannot read {}", path.display()))
}

/// Reads the board in a picture. Any doubt about the board is an error.
fn read_picture(picture: &[u8]) -> Result<Board> {
    let detected = screenshot::decode(picture).and_then(|picture| screenshot::read(&picture));
    let detected = detected.map_err(|error| anyhow!(ENGLISH.picture_error(error)))?;
    detected.board().map_err(|doubt| {
        let cause = ENGLISH.doubt(doubt, detected.size, &detected.doubtful);
        anyhow!("{cause}; the window opens such a picture for you to correct")
    })
}

/// Adds to the error for an ambiguous text the flag that settles it.
fn with_flag_hint(error: ReadError) -> anyhow::Error {
    match error {
        ReadError::Ambiguous(Question::Base) => anyhow!("{error}; say which with --base 0 or --base 1"),
        ReadError::Ambiguous(Question::Regions) => anyhow!("{error}; say which with --input regions or --input array"),
        ReadError::Ambiguous(_) => anyhow!("{error}; say which with --star queen or --star blocked"),
        error => error.into(),
    }
}

/// Notes on standard error how a text was read.
fn note_detected_format(Reading { boards, detected }: &Reading, options: &ReadOptions) {
    terminal::note(ENGLISH.detected_format(detected));
    if let Some(passed_over) = ENGLISH.passed_over(&detected.passed_over) {
        terminal::note(passed_over);
    }
    let could_be_queens = |TextBoard { board, .. }: &TextBoard| {
        board.queens().is_empty()
            && board.position().blocked().iter().map(|square| square.row).eq(0..board.size().get())
    };
    let has_crosses = detected.symbols.contains(&('x', Meaning::Blocked)) && options.star.is_none();
    if has_crosses && boards.iter().flatten().next().is_some_and(could_be_queens) {
        terminal::note("if x is a queen, say so with --star queen");
    }
}

impl BoardArguments {
    /// A board that is the value of a flag, in a subcommand that takes the size separately.
    pub fn with_size(board: PathBuf, size: Size) -> Self {
        Self { board, reader: ReadArguments { size: Some(size), base: None, star: None, input: None } }
    }

    pub fn is_number(&self) -> bool {
        parse_size(&self.board).is_some()
    }

    pub fn as_typed(&self) -> impl std::fmt::Display {
        self.board.display()
    }

    /// Gets the argument's text and parses it with `parse`. The flags do not apply to a code, an address or a picture,
    /// as these leave nothing open.
    fn read<T>(&self, parse: impl FnOnce(Text<'static>, ReadOptions) -> Result<T, ReadError>) -> Result<T> {
        let (text, options) = match parse_code_or_address(&self.board) {
            Some(text) => (text, ReadOptions::default()),
            None => match read_board_file(&self.board, LIMITS.bytes)? {
                FileContents::Text(text) => (text, self.reader.options()),
                FileContents::Picture(bytes) => {
                    (read_picture(&bytes)?.write(Format::Grid)?.into(), ReadOptions::default())
                }
            },
        };
        parse(text, options).map_err(with_flag_hint)
    }

    /// Checks the size that was read against `--size`, and notes how the text was read.
    fn check_and_note(&self, reading: &Reading) -> Result<()> {
        if let Some(size) = reading.detected.size {
            self.check_size(size)?;
        }
        if reading.failure().is_none() {
            note_detected_format(reading, &self.reader.options());
        }
        Ok(())
    }

    /// Reads the text as a program's output. A text without a readable board is an error, unless it has several boards
    /// or all solutions are expected.
    pub fn output(&self, expects_all: bool) -> Result<ProgramOutput> {
        let output = self.read(|text, options| {
            let read = if expects_all { ProgramOutput::read_solutions } else { ProgramOutput::read };
            let output = read(text.into(), &LIMITS.for_judging(options))?;
            let is_program_output = expects_all || output.reading.boards.len() > 1;
            match output.reading.failure() {
                Some(failure) if !is_program_output => Err(failure),
                _ => Ok(output),
            }
        });
        let output = output.map_err(|error| match error.downcast_ref() {
            Some(ReadError::NoBoard) => anyhow!("{error}; to check a program that prints none, give --all and --size"),
            _ => error,
        })?;
        self.check_and_note(&output.reading)?;
        Ok(output)
    }

    fn check_size(&self, size: Size) -> Result<()> {
        match self.reader.size {
            Some(other) if other != size => bail!("the board has size {size}, but the size asked for is {other}"),
            _ => Ok(()),
        }
    }

    /// Reads every board. A damaged board is an error.
    pub fn boards(&self) -> Result<Vec<Board>> {
        if let Some(size) = parse_size(&self.board).transpose()? {
            self.check_size(size)?;
            return Ok(vec![Position::empty(size).into()]);
        }
        let reading = self.read(|text, mut options| {
            options.max_boards = Some(LIMITS.boards);
            read_all(&text, &options)
        })?;
        self.check_and_note(&reading)?;
        reading.boards.into_iter().map(|found| Ok(found?.board)).collect()
    }

    /// Reads the one board that most subcommands take.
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
    /// A board to open in the window, or a class's folder or zip to grade
    file: Option<PathBuf>,
    #[command(flatten)]
    reader: ReadArguments,
}

impl WindowArguments {
    /// What the window shows first. A file is read here, so that an error ends the program before a window opens.
    pub fn launch_options(&self) -> Result<LaunchOptions> {
        let typed_size = self.file.as_deref().and_then(parse_size).transpose()?;
        let size =
            typed_size.or(self.reader.size).map(|size| size.check_limit(Size::MAX_DRAWN, "the window")).transpose()?;
        if let Some(file) = &self.file
            && typed_size.is_none()
        {
            if file.is_dir() || is_zip(file) && file.exists() {
                let request = GradingRequest { paths: vec![file.clone()], size, ..GradingRequest::default() };
                return Ok(LaunchOptions::Class(request));
            }
            let contents = match parse_code_or_address(file) {
                Some(text) => FileContents::Text(text),
                None => read_board_file(file, ReadLimits::WINDOW.bytes)?,
            };
            return Ok(LaunchOptions::File(contents, self.reader.options()));
        }
        Ok(size.map_or(LaunchOptions::LastSession, LaunchOptions::EmptyBoard))
    }

    #[cfg(feature = "gui")]
    pub fn names_existing_file(&self) -> bool {
        self.file.as_deref().is_some_and(Path::exists)
    }
}
