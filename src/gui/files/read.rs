//! Turns a pasted or opened text or picture into something to show. Runs on a worker.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use image::{RgbImage, RgbaImage};
use nqueens::board::{Board, Rules};
use nqueens::notation::{DetectedFormat, Notation, Text, TextBoard, is_log, read_all};
use nqueens::puzzle::Puzzle;
use nqueens::screenshot::{self, PictureError};
use nqueens::{Base, Question, ReadError, ReadOptions, Size, Star, TooLarge};

use crate::files::{self, FileContents, FileError, ReadLimits};
use crate::grading::{Assignment, ClassError, GradingRequest, ProgramOutput};
use crate::gui::editor::Draft;
use crate::gui::game::{Game, Notes, Round};
use crate::gui::homework::{Class, List};
use crate::gui::task::{Progress, Reporter};

#[derive(Clone, Debug)]
pub enum Input {
    Pasted(String),
    Text(Arc<Text<'static>>),
    /// As a file holds it.
    Picture(Vec<u8>),
    Pixels(Arc<RgbaImage>),
    File(PathBuf),
    Class(GradingRequest),
}

/// What the way in says of a text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Expectation {
    pub options: ReadOptions,
    /// It is the output of a program that was asked for this, so even one board is a list.
    pub want: Option<Assignment>,
    /// It has been brought to Learn, so even a few placements are a log.
    pub is_for_learn: bool,
}

pub enum ReadEvent {
    Progress(Progress),
    Done(Box<Arrival>),
}

/// What came of reading.
pub enum Arrival {
    Board(Game, DetectedFormat),
    /// With what has been placed on it, if the text says.
    Puzzle(Round, Option<Notes>),
    /// What a picture shows.
    Draft(Draft),
    List(List),
    Class(Class),
    /// Of placements.
    Log(Arc<Text<'static>>),
    Ambiguous(Ambiguity),
    Failed(ReadFailure),
}

/// A text with two readings that matter.
pub struct Ambiguity {
    pub question: Question,
    pub choices: [Choice; 2],
    pub text: Arc<Text<'static>>,
}

pub struct Choice {
    pub meaning: Interpretation,
    pub expectation: Expectation,
    /// The first board as this reading has it, if it gives one.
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
    pub cause: Unreadable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Picture(PictureError),
    File(FileError),
    /// It can still be checked as the output of a program that prints none.
    NoBoard(Arc<Text<'static>>),
    Text(ReadError),
    Class(ClassError),
    TooLarge(TooLarge),
}

impl Input {
    /// One file is read for what it is. Several, or a folder, are a class's.
    pub fn of_paths(paths: Vec<PathBuf>) -> Self {
        match <[PathBuf; 1]>::try_from(paths) {
            Ok([path]) => Self::File(path),
            Err(paths) => Self::Class(GradingRequest { paths, ..GradingRequest::default() }),
        }
    }
}

impl Expectation {
    pub fn of_output(want: Assignment, size: Option<Size>) -> Self {
        let mut options = ReadOptions::default();
        options.size = size;
        Self { options, want: Some(want), is_for_learn: false }
    }
}

pub fn read(input: Input, expectation: Expectation, reporter: &Reporter<ReadEvent>) {
    let limit = ReadLimits::WINDOW.bytes;
    let of_text = |text: Result<_, FileError>| interpret(text.map_err(Unreadable::File)?, expectation, reporter);
    let (arrival, path) = match input {
        Input::Pasted(text) if text.len() as u64 > limit => (of_text(Err(FileError::TooLong { limit })), None),
        Input::Pasted(text) => (of_text(Ok(Arc::new(text.into()))), None),
        Input::Text(text) => (of_text(Ok(text)), None),
        Input::File(path) if path.is_dir() => {
            (grade(GradingRequest { paths: vec![path], ..GradingRequest::default() }, reporter), None)
        }
        Input::Picture(bytes) => (look_at(screenshot::decode(&bytes)), None),
        Input::Pixels(pixels) => (look_at(screenshot::without_alpha(&pixels)), None),
        Input::File(path) => match files::read_file(&path, limit) {
            Ok(FileContents::Picture(bytes)) => (look_at(screenshot::decode(&bytes)), Some(path)),
            contents => (of_text(contents.and_then(FileContents::into_text).map(Arc::from)), Some(path)),
        },
        Input::Class(assignment) => (grade(assignment, reporter), None),
    };
    if let Some(arrival) = arrival.unwrap_or_else(|cause| Some(Arrival::Failed(ReadFailure { path, cause }))) {
        reporter.send(ReadEvent::Done(Box::new(arrival)));
    }
}

fn look_at(picture: Result<RgbImage, PictureError>) -> Result<Option<Arrival>, Unreadable> {
    let draft = picture.and_then(|picture| Ok(Draft::of_picture(&picture, screenshot::read(&picture)?)));
    draft.map(|draft| Some(Arrival::Draft(draft))).map_err(Unreadable::Picture)
}

/// `None` if it is stopped.
fn grade(assignment: GradingRequest, reporter: &Reporter<ReadEvent>) -> Result<Option<Arrival>, Unreadable> {
    let started = Instant::now();
    let report = |done| reporter.progress(|| ReadEvent::Progress(Progress::since(started, done)));
    match assignment.grade(ReadLimits::WINDOW, &reporter.limit, report) {
        Ok(rows) => Ok(Some(Arrival::Class(Class::new(assignment, rows)))),
        Err(ClassError::Stopped) => Ok(None),
        Err(error) => Err(Unreadable::Class(error)),
    }
}

/// `None` if it is stopped.
fn interpret(
    text: Arc<Text<'static>>,
    mut expectation: Expectation,
    reporter: &Reporter<ReadEvent>,
) -> Result<Option<Arrival>, Unreadable> {
    if expectation.options == ReadOptions::default() && is_log(&text, expectation.is_for_learn) {
        return Ok(Some(Arrival::Log(text)));
    }
    expectation.options = ReadLimits::WINDOW.for_judging(expectation.options);
    let read = if expectation.want.is_some() { ProgramOutput::read_any_size } else { ProgramOutput::read };
    let output = match read(Arc::clone(&text), &expectation.options) {
        Ok(output) => output,
        Err(ReadError::Ambiguous(question)) => {
            return Ok(Some(Arrival::Ambiguous(Ambiguity::new(question, text, expectation))));
        }
        Err(ReadError::NoBoard) => return Err(Unreadable::NoBoard(text)),
        Err(error) => return Err(Unreadable::Text(error)),
    };
    let is_of_a_program = expectation.want.is_some() || !output.totals.is_empty();
    match &output.reading.boards[..] {
        [Ok(TextBoard { board, .. })] if !is_of_a_program || *board.rules() != Rules::Chess => {
            board.size().check_limit(Size::MAX_DRAWN, "the window").map_err(Unreadable::TooLarge)?;
            Ok(Some(arrival(board, output.reading.detected.clone())))
        }
        [Err(damage)] if !is_of_a_program => Err(Unreadable::Text(damage.clone().into())),
        _ => {
            let report = |progress| reporter.progress(|| ReadEvent::Progress(progress));
            Ok(List::of(output, expectation.want.unwrap_or_default(), &reporter.limit, report).map(Arrival::List))
        }
    }
}

fn arrival(board: &Board, how: DetectedFormat) -> Arrival {
    if *board.rules() != Rules::Chess {
        // Other apps write their marks as `x`, which a grid reads as blocked squares.
        let position = board.position();
        let notes = Notes { queens: board.queens().to_vec(), marks: position.blocked().iter().copied().collect() };
        return Arrival::Puzzle(Round::first(Puzzle::new(board.cleared())), (!position.is_empty()).then_some(notes));
    }
    match how.notations.contains(&Notation::Code).then(|| Puzzle::from_clues(board.clone())).flatten() {
        Some(puzzle) => Arrival::Puzzle(Round::first(puzzle), None),
        None => Arrival::Board(Game::of(board.clone()), how),
    }
}

impl Ambiguity {
    fn new(question: Question, text: Arc<Text<'static>>, expectation: Expectation) -> Self {
        let meanings = match question {
            Question::Base => [Base::Zero, Base::One].map(Interpretation::Base),
            Question::Regions => [true, false].map(Interpretation::Regions),
            _ => [Star::Queen, Star::Blocked].map(Interpretation::Star),
        };
        Self { question, choices: meanings.map(|meaning| Choice::new(meaning, &text, expectation)), text }
    }
}

impl Choice {
    fn new(meaning: Interpretation, text: &Text, mut expectation: Expectation) -> Self {
        let options = &mut expectation.options;
        match meaning {
            Interpretation::Base(base) => options.base = Some(base),
            Interpretation::Star(star) => options.star = Some(star),
            Interpretation::Regions(has_regions) => options.has_regions = Some(has_regions),
        }
        let first = read_all(text, options).ok().and_then(|reading| reading.boards.into_iter().flatten().next());
        let board = first.map(|found| found.board).filter(|board| board.size() <= Size::MAX_DRAWN);
        Self { meaning, expectation, preview: board.map(Game::of) }
    }
}
