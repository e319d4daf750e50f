//! `trace --against`.

use std::path::Path;

use anyhow::{Context, Result};
use nqueens::learn::{Difference, LogCheck};
use nqueens::solver::By;
use nqueens::{Limit, Size, Square};
use serde_json::json;

use super::status::Status;
use super::{input, terminal};
use crate::files::Limits;
use crate::grading::LONGEST_QUOTE;
use crate::i18n::{ENGLISH, printable};

pub fn check(path: &Path, size: Size, by: By, as_json: bool) -> Result<Status> {
    let text = input::read(path, Limits::COMMAND_LINE.bytes)?.into_text();
    let text = text.with_context(|| format!("cannot read {}", path.display()))?;
    let check = terminal::while_searching(|| LogCheck::of(&text, size, by, &Limit::none()))?;
    let report = if as_json {
        json(&check)
    } else {
        let line = check.line.and_then(|line| text.as_str().lines().nth(line as usize - 1));
        let quote = line.filter(|line| line.len() <= LONGEST_QUOTE).map(|line| format!("\n  {}", printable(line)));
        ENGLISH.log_check(&check, size) + &quote.unwrap_or_default()
    };
    terminal::print_verdict(|out| writeln!(out, "{report}"))?;
    Ok(if check.difference.is_some() { Status::No } else { Status::Yes })
}

fn json(check: &LogCheck) -> String {
    let (kind, square, attacker) = match check.difference {
        None => (None, None, None),
        Some(Difference::Attacked(conflict)) => (Some("attacked"), Some(conflict.b), Some(conflict.a)),
        Some(Difference::Skipped(square)) => (Some("skipped"), Some(square), None),
        Some(Difference::Repeated(square)) => (Some("repeated"), Some(square), None),
        Some(Difference::LeftEmpty(_)) => (Some("left-empty"), None, None),
        Some(Difference::OffBoard) => (Some("off-board"), None, None),
        Some(Difference::Stopped) => (Some("stopped"), None, None),
    };
    let pair = |square: Option<Square>| square.map(|square| [square.row, square.column]);
    let fields = json!({
        "line": check.line,
        "kind": kind,
        "square": pair(square),
        "attacker": pair(attacker),
        "expected": pair(check.expected.filter(|_| kind.is_some())),
        "agreed": check.agreed,
        "base": check.base as u32,
    });
    fields.to_string()
}
