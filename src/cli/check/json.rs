//! `check --json`. Each line is written as it becomes known.

use std::fmt::Display;
use std::io::{self, Write};

use nqueens::board::{Clash, Contact, LineCounts};
use nqueens::solver::Repair;
use nqueens::{Damage, Size, Square, Verdict};

use super::details::Details;
use crate::common::grading::{Coverage, Totals};

pub(super) fn board(out: &mut impl Write, mut details: Details) -> io::Result<()> {
    let position = details.position();
    let has_conflict = details.judged.verdict == Verdict::Conflict;
    let conflicts = has_conflict.then(|| position.conflicts()).into_iter().flatten();
    verdict(out, position.size(), details.judged.verdict, conflicts.map(Clash::from))?;
    details.flush_unless_quick(out)?;
    completions(out, details.completions())?;
    repair(out, details.repair())?;
    end(out, details.number(), if has_conflict { LineCounts::of(position).attacking_pairs() } else { 0 })
}

pub(super) fn verdict(
    out: &mut impl Write,
    size: Size,
    verdict: Verdict,
    conflicts: impl Iterator<Item = Clash>,
) -> io::Result<()> {
    write!(out, r#"{{"size":{},"verdict":"{verdict}","conflicts":"#, size.get())?;
    list(out, conflicts, |out, Clash { a, b, contact }| {
        let line: &dyn Display = match &contact {
            Contact::Line(line) => line,
            Contact::Region(_) => &"region",
            Contact::Corner => &"corner",
        };
        write!(out, r#"{{"a":{},"b":{},"line":"{line}"}}"#, square(a), square(b))
    })
}

pub(super) fn completions(out: &mut impl Write, count: Option<u128>) -> io::Result<()> {
    write!(out, r#","completions":{}"#, or_null(count))
}

pub(super) fn repair(out: &mut impl Write, repair: Repair) -> io::Result<()> {
    write!(out, r#","remove":"#)?;
    match repair {
        Repair::Lift { queens, is_smallest: true } => list(out, queens, |out, queen| write!(out, "{}", square(queen))),
        _ => write!(out, "null"),
    }
}

pub(super) fn end(out: &mut impl Write, number: Option<u128>, attacking_pairs: u64) -> io::Result<()> {
    writeln!(out, r#","number":{},"attacking_pairs":{attacking_pairs}}}"#, or_null(number))
}

/// A damaged board keeps its line, so that lines and boards stay in step.
pub(super) fn unreadable(out: &mut impl Write, damage: &Damage) -> io::Result<()> {
    let fields = ["size", "verdict", "conflicts", "completions", "remove", "number", "attacking_pairs"]
        .map(|field| format!(r#""{field}":null,"#));
    writeln!(out, r#"{{{}"error":{}}}"#, fields.concat(), serde_json::Value::from(damage.to_string()))
}

pub(super) fn summary(out: &mut impl Write, totals: Totals, coverage: &Coverage) -> io::Result<()> {
    let Totals { boards, solved, duplicates, .. } = totals;
    let missing = or_null(coverage.missing().map(|missing| missing.count));
    writeln!(
        out,
        r#"{{"summary":{{"boards":{boards},"solved":{solved},"duplicates":{duplicates},"missing":{missing}}}}}"#
    )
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
