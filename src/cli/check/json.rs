//! `check --json`. Each line is written as it becomes known.

use std::fmt::Display;
use std::io::{self, Write};

use nqueens::board::{Clash, Contact};
use nqueens::solver::Repair;
use nqueens::{Damage, Square, Verdict};

use super::details::Details;
use crate::grading::{Summary, Tally};
use crate::i18n::{ENGLISH, json_string};

pub(super) fn board(out: &mut impl Write, mut details: Details) -> io::Result<()> {
    let (board, verdict) = (details.board(), details.judged.verdict);
    let has_conflict = verdict == Verdict::Conflict;
    write!(out, r#"{{"size":{},"verdict":"{verdict}","conflicts":"#, board.size())?;
    list(out, has_conflict.then(|| board.clashes()).into_iter().flatten(), clash)?;
    details.flush_unless_quick(out)?;
    write!(out, r#","completions":{},"remove":"#, or_null(details.completions()))?;
    match details.repair() {
        Repair::Lift { queens, is_smallest: true } => list(out, queens, |out, queen| write!(out, "{}", square(queen))),
        _ => write!(out, "null"),
    }?;
    let attacking_pairs = if has_conflict { board.attacking_pairs() } else { 0 };
    writeln!(out, r#","number":{},"attacking_pairs":{attacking_pairs}}}"#, or_null(details.number()))
}

fn clash(out: &mut impl Write, Clash { a, b, contact }: Clash) -> io::Result<()> {
    let line: &dyn Display = match &contact {
        Contact::Line(line) => line,
        Contact::Region(_) => &"region",
        Contact::Corner => &"corner",
    };
    write!(out, r#"{{"a":{},"b":{},"line":"{line}"}}"#, square(a), square(b))
}

/// A damaged board keeps its line, so that lines and boards stay in step.
pub(super) fn unreadable(out: &mut impl Write, damage: &Damage) -> io::Result<()> {
    let fields = ["size", "verdict", "conflicts", "completions", "remove", "number", "attacking_pairs"]
        .map(|field| format!(r#""{field}":null,"#));
    writeln!(out, r#"{{{}"error":{}}}"#, fields.concat(), json_string(&damage.to_string()))
}

pub(super) fn summary(out: &mut impl Write, summary: &Summary) -> io::Result<()> {
    let Tally { boards, solved, duplicates, .. } = summary.tally;
    let missing = or_null(summary.coverage.missing().map(|missing| missing.count));
    write!(out, r#"{{"summary":{{"boards":{boards},"solved":{solved},"duplicates":{duplicates},"missing":{missing},"#)?;
    write!(out, r#""size":{},"total":{},"patterns":"#, summary.size, or_null(summary.total.map(|total| total.count)))?;
    list(out, &summary.patterns, |out, pattern| {
        let (kind, text) = (pattern.fact.kind(), json_string(&ENGLISH.fact(pattern.fact, summary)));
        let line = or_null(pattern.example.as_ref().map(|example| example.line.into()));
        write!(out, r#"{{"kind":"{kind}","text":{text},"line":{line}}}"#)
    })?;
    writeln!(out, "}}}}")
}

fn list<W: Write, T>(
    out: &mut W,
    items: impl IntoIterator<Item = T>,
    write: impl Fn(&mut W, T) -> io::Result<()>,
) -> io::Result<()> {
    out.write_all(b"[")?;
    for (index, item) in items.into_iter().enumerate() {
        out.write_all(if index == 0 { b"" } else { b"," })?;
        write(out, item)?;
    }
    out.write_all(b"]")
}

fn square(square: Square) -> impl Display {
    std::fmt::from_fn(move |f| write!(f, "[{},{}]", square.row, square.column))
}

fn or_null(number: Option<u128>) -> String {
    number.map_or_else(|| "null".to_owned(), |number| number.to_string())
}
