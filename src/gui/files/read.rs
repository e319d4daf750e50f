//! Turns a pasted or opened text or picture into something to show. Runs on a worker.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use image::{RgbImage, RgbaImage};
use nqueens::board::Board;
use nqueens::notation::{DetectedFormat, Log, Notation, Text, TextBoard, read_all};
use nqueens::puzzle::Puzzle;
use nqueens::screenshot::{self, DetectedBoard, PictureError};
use nqueens::{Base, Format, Question, ReadError, ReadOptions, Size, Star, TooLarge};

use super::request::Desktop;
use crate::files::{self, FileContents, FileError, ReadLimits};
use crate::grading::{Assignment, ClassError, GradingRequest, ProgramOutput, Source, is_zip};
use crate::gui::editor::Draft;
use crate::gui::excerpt::Excerpt;
use crate::gui::game::{Game, Notes, Round};
use crate::gui::homework::{BoardList, ClassTable};
use crate::gui::task::{Progress, Reporter};

#[derive(Clone, Debug)]
pub enum Input {
    /// Whatever the clipboard holds.
    Clipboard,
    Pasted(String),
    Text(Arc<Text<'static>>),
    /// The bytes of an image file.
    Picture(Vec<u8>),
    Pixels(Arc<RgbaImage>),
    File(PathBuf),
    Class(GradingRequest),
    /// One file of a class.
    Submitted(Source),
}

/// What is known about a text from how and where the user has supplied it.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadContext {
    pub options: ReadOptions,
    /// Set if the text is the output of a program with this assignment. Then even one board is shown as a list.
    pub assignment: Option<Assignment>,
    /// Whether the text was pasted or opened in Learn. Then even a few placements count as a log.
    pub is_for_learn: bool,
}

pub enum ReadEvent {
    Progress(Progress),
    Done(Box<ReadOutcome>),
}

/// What the input has turned out to be.
pub enum ReadOutcome {
    Board(Game, DetectedFormat),
    /// A puzzle, with the queens and marks that the text has on it, if any.
    Puzzle(Round, Option<Notes>),
    /// The region board that a picture shows.
    Draft(Draft),
    /// The chessboard that a picture shows.
    Chessboard(DetectedBoard, Arc<Excerpt>),
    List(BoardList),
    Class(ClassTable),
    /// A program's log of its placements, for Learn to replay.
    Log(Arc<Text<'static>>),
    Ambiguous(Ambiguity),
    Failed(ReadFailure),
}

/// `Ok(None)` means that the job was stopped.
type ReadResult = Result<Option<ReadOutcome>, ReadFailureCause>;

/// A text with two interpretations, between which the user has to choose.
pub struct Ambiguity {
    pub question: Question,
    pub choices: [AmbiguityChoice; 2],
    pub text: Arc<Text<'static>>,
}

pub struct AmbiguityChoice {
    pub meaning: Interpretation,
    pub context: ReadContext,
    /// The first board under this interpretation, if there is one.
    pub preview: Option<Game>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interpretation {
    Base(Base),
    Star(Star),
    Regions(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadFailure {
    /// `None` for a pasted text.
    pub path: Option<PathBuf>,
    pub cause: ReadFailureCause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadFailureCause {
    EmptyClipboard,
    Picture(PictureError),
    File(FileError),
    /// The text has no board, but can still be checked as the output of a program that prints none.
    NoBoard(Arc<Text<'static>>),
    Text(ReadError),
    Class(ClassError),
    TooLarge(TooLarge),
}

impl Input {
    /// One path is read for what it contains. Several paths, a folder or a zip are graded as the files of a class.
    pub fn from_paths(paths: Vec<PathBuf>) -> Self {
        match <[PathBuf; 1]>::try_from(paths) {
            Ok([path]) => Self::File(path),
            Err(paths) => Self::Class(GradingRequest { paths, ..GradingRequest::default() }),
        }
    }
}

impl ReadContext {
    pub fn for_program_output(assignment: Assignment, size: Option<Size>) -> Self {
        let mut options = ReadOptions::default();
        options.size = size;
        Self { options, assignment: Some(assignment), is_for_learn: false }
    }
}

pub fn read(input: Input, context: ReadContext, desktop: &dyn Desktop, reporter: &Reporter<ReadEvent>) {
    let limit = ReadLimits::WINDOW.bytes;
    let read_text = |text: Result<_, FileError>| interpret(text.map_err(ReadFailureCause::File)?, context, reporter);
    let (result, path) = match input {
        Input::Clipboard => match desktop.paste() {
            Some(input) => return read(input, context, desktop, reporter),
            None => (Err(ReadFailureCause::EmptyClipboard), None),
        },
        Input::Pasted(text) if text.len() as u64 > limit => (read_text(Err(FileError::TooLong { limit })), None),
        Input::Pasted(text) => (read_text(Ok(Arc::new(text.into()))), None),
        Input::Text(text) => (read_text(Ok(text)), None),
        Input::Submitted(source) => {
            (read_text(source.read(limit).and_then(FileContents::into_text).map(Arc::from)), None)
        }
        Input::File(path) if path.is_dir() || is_zip(&path) && path.exists() => {
            (grade(GradingRequest { paths: vec![path], ..GradingRequest::default() }, reporter), None)
        }
        Input::Picture(bytes) => (read_picture(screenshot::decode(&bytes)), None),
        Input::Pixels(pixels) => (read_picture(screenshot::flatten(&pixels)), None),
        Input::File(path) => match files::read_file(&path, limit) {
            Ok(FileContents::Picture(bytes)) => (read_picture(screenshot::decode(&bytes)), Some(path)),
            contents => (read_text(contents.and_then(FileContents::into_text).map(Arc::from)), Some(path)),
        },
        Input::Class(request) => (grade(request, reporter), None),
    };
    if let Some(outcome) = result.unwrap_or_else(|cause| Some(ReadOutcome::Failed(ReadFailure { path, cause }))) {
        reporter.send(ReadEvent::Done(Box::new(outcome)));
    }
}

fn read_picture(picture: Result<RgbImage, PictureError>) -> ReadResult {
    let picture = picture.map_err(ReadFailureCause::Picture)?;
    let mut board = screenshot::read(&picture).map_err(ReadFailureCause::Picture)?;
    let excerpt = Excerpt::cut_from(&picture, board.frame);
    Ok(Some(match board.regions.take() {
        Some(regions) => ReadOutcome::Draft(Draft::from_picture(board, regions, excerpt)),
        None => ReadOutcome::Chessboard(board, excerpt),
    }))
}

/// Grades the files of a class.
fn grade(request: GradingRequest, reporter: &Reporter<ReadEvent>) -> ReadResult {
    let started = Instant::now();
    let report = |done| reporter.progress(|| ReadEvent::Progress(Progress::since(started, done)));
    match request.grade(ReadLimits::WINDOW, &reporter.limit, report) {
        Ok(rows) => Ok(Some(ReadOutcome::Class(ClassTable::new(request, rows)))),
        Err(ClassError::Stopped) => Ok(None),
        Err(error) => Err(ReadFailureCause::Class(error)),
    }
}

/// Reads a text as a log, a board or a list of boards.
fn interpret(text: Arc<Text<'static>>, mut context: ReadContext, reporter: &Reporter<ReadEvent>) -> ReadResult {
    if context.options == ReadOptions::default() && is_only_a_log(&text, context.is_for_learn) {
        return Ok(Some(ReadOutcome::Log(text)));
    }
    context.options = ReadLimits::WINDOW.for_judging(context.options);
    let read = if context.assignment.is_some() { ProgramOutput::read_any_size } else { ProgramOutput::read_solutions };
    let output = match read(Arc::clone(&text), &context.options) {
        Ok(output) => output,
        Err(ReadError::Ambiguous(question)) => {
            return Ok(Some(ReadOutcome::Ambiguous(Ambiguity::new(question, text, context))));
        }
        Err(ReadError::NoBoard) => return Err(ReadFailureCause::NoBoard(text)),
        Err(error) => return Err(ReadFailureCause::Text(error)),
    };
    let is_program_output = context.assignment.is_some()
        || output.remarks.sizes_with_totals().next().is_some()
        || output.remarks.crash.is_some();
    match &output.reading.boards[..] {
        [Ok(TextBoard { board, .. })] if !is_program_output || board.has_regions() => {
            board.size().check_limit(Size::MAX_DRAWN, "the window").map_err(ReadFailureCause::TooLarge)?;
            Ok(Some(classify_board(board, output.reading.detected.clone())))
        }
        [Err(damage)] if !is_program_output => Err(ReadFailureCause::Text(damage.clone().into())),
        _ => {
            let report = |progress| reporter.progress(|| ReadEvent::Progress(progress));
            Ok(BoardList::grade(output, context.assignment.unwrap_or_default(), &reporter.limit, report)
                .map(ReadOutcome::List))
        }
    }
}

/// Whether `text` is a log for Learn. Outside Learn, a log that ends with a drawn board is that board's output.
fn is_only_a_log(text: &Arc<Text<'static>>, is_for_learn: bool) -> bool {
    let is_drawn = |notation: &Notation| matches!(notation, Notation::Position(Format::Grid | Format::Matrix, _));
    let options = ReadLimits::WINDOW.for_judging(ReadOptions::default());
    let has_drawn_board = || {
        ProgramOutput::read_solutions(Arc::clone(text), &options).is_ok_and(|ProgramOutput { reading, .. }| {
            reading.detected.size.is_some_and(|size| size.get() > 2) && reading.detected.notations.iter().any(is_drawn)
        })
    };
    Log::is_in(text, is_for_learn) && (is_for_learn || !has_drawn_board())
}

/// Decides whether a single board opens as a puzzle or in Play.
fn classify_board(board: &Board, format: DetectedFormat) -> ReadOutcome {
    if board.has_regions() {
        // Other apps write their marks as `x`, which a grid reads as blocked squares.
        let position = board.position();
        let notes = Notes { queens: board.queens().to_vec(), marks: position.blocked().iter().copied().collect() };
        return ReadOutcome::Puzzle(
            Round::first(Puzzle::new(board.cleared())),
            (!position.is_empty()).then_some(notes),
        );
    }
    if format.notations.contains(&Notation::Code)
        && let Some(puzzle) = Puzzle::from_clues(board.clone())
    {
        return ReadOutcome::Puzzle(Round::first(puzzle), None);
    }
    ReadOutcome::Board(Game::from_board(board.clone()), format)
}

impl Ambiguity {
    fn new(question: Question, text: Arc<Text<'static>>, context: ReadContext) -> Self {
        let meanings = match question {
            Question::Base => [Base::Zero, Base::One].map(Interpretation::Base),
            Question::Regions => [true, false].map(Interpretation::Regions),
            _ => [Star::Queen, Star::Blocked].map(Interpretation::Star),
        };
        Self { question, choices: meanings.map(|meaning| AmbiguityChoice::new(meaning, &text, context)), text }
    }
}

impl AmbiguityChoice {
    fn new(meaning: Interpretation, text: &Text, mut context: ReadContext) -> Self {
        let options = &mut context.options;
        match meaning {
            Interpretation::Base(base) => options.base = Some(base),
            Interpretation::Star(star) => options.star = Some(star),
            Interpretation::Regions(has_regions) => options.has_regions = Some(has_regions),
        }
        let first = read_all(text, options).ok().and_then(|reading| reading.boards.into_iter().flatten().next());
        let board = first.map(|found| found.board).filter(|board| board.size() <= Size::MAX_DRAWN);
        Self { meaning, context, preview: board.map(Game::from_board) }
    }
}
