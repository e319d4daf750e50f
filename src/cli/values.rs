//! Parsers for the values of flags.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use nqueens::learn::Algorithm;
use nqueens::puzzle::{Level, PuzzleKind};
use nqueens::solver::Axis;
use nqueens::{Base, Format, Star};

use crate::grading::Assignment;

/// Accepts one of the names in `choices`, which `--help` lists.
fn one_of<T: Copy + Send + Sync + 'static>(choices: Vec<(&'static str, T)>) -> impl TypedValueParser<Value = T> {
    let names = PossibleValuesParser::new(choices.iter().map(|&(name, _)| name));
    names.try_map(move |name| choices.iter().find(|choice| choice.0 == name).map(|choice| choice.1).ok_or("unknown"))
}

pub fn format() -> impl TypedValueParser<Value = Format> {
    one_of(Format::ALL.iter().map(|&format| (format.name(), format)).collect())
}

/// What `--input` says that a text holds.
#[derive(Clone, Copy)]
pub enum Expected {
    Format(Format),
    Regions,
}

pub fn input() -> impl TypedValueParser<Value = Expected> {
    let formats = Format::ALL.iter().map(|&format| (format.name(), Expected::Format(format)));
    one_of(formats.chain([("regions", Expected::Regions)]).collect())
}

pub fn want() -> impl TypedValueParser<Value = Assignment> {
    one_of(vec![("all", Assignment::All), ("one", Assignment::One), ("count", Assignment::Count)])
}

#[derive(Clone, Copy)]
pub enum TableFormat {
    Table,
    Csv,
    Json,
}

pub fn table_format() -> impl TypedValueParser<Value = TableFormat> {
    one_of(vec![("table", TableFormat::Table), ("csv", TableFormat::Csv), ("json", TableFormat::Json)])
}

pub fn level() -> impl TypedValueParser<Value = Level> {
    one_of(vec![("easy", Level::Easy), ("medium", Level::Medium), ("hard", Level::Hard), ("expert", Level::Expert)])
}

pub fn kind() -> impl TypedValueParser<Value = PuzzleKind> {
    one_of(vec![("classic", PuzzleKind::Classic), ("regions", PuzzleKind::Regions)])
}

pub fn algorithm() -> impl TypedValueParser<Value = Algorithm> {
    one_of(Algorithm::ALL.map(|algorithm| (algorithm.name(), algorithm)).to_vec())
}

pub fn by() -> impl TypedValueParser<Value = Axis> {
    one_of(vec![("row", Axis::Row), ("column", Axis::Column)])
}

pub fn base() -> impl TypedValueParser<Value = Base> {
    one_of(vec![("0", Base::Zero), ("1", Base::One)])
}

pub fn star() -> impl TypedValueParser<Value = Star> {
    one_of(vec![("queen", Star::Queen), ("blocked", Star::Blocked)])
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)),
        _ => Err("a time is a number of seconds, such as 2.5"),
    }
}

/// Parses a `NonZero` integer.
pub fn non_zero<T: std::str::FromStr>(text: &str) -> Result<T, &'static str> {
    text.parse().map_err(|_| "it must be a whole number from 1")
}
