//! `check` in words.

use std::io::{self, Write};

use nqueens::board::Labels;
use nqueens::notation::Notation;
use nqueens::numerals::{counted, grouped};
use nqueens::solver::Repair;
use nqueens::{Size, Verdict};

use super::details::Details;
use crate::grading::{Fact, Quotes, Summary};
use crate::i18n::{ENGLISH, LOG_LINES, printable};

const CONFLICTS_SHOWN: usize = 5;

pub(super) fn board(out: &mut impl Write, mut details: Details, labels: Labels, quotes: &mut Quotes) -> io::Result<()> {
    let position = details.board().position();
    if let Some(number) = details.place {
        write!(out, "Board {} (line {}): ", grouped(number), grouped(details.judged.line))?;
    }
    match details.judged.verdict {
        Verdict::Solved => write!(out, "Solved: {}, no conflicts", counted(position.size().get(), "queen")),
        Verdict::Completable => {
            write!(out, "Completable: {} placed", ENGLISH.standing_queens(position.queens().len(), position.size()))
        }
        Verdict::DeadEnd | Verdict::Conflict => {
            let problem = details.board().problem(CONFLICTS_SHOWN, &details.judged.limit);
            write!(out, "{}", ENGLISH.problem(&problem, labels.into()))
        }
        Verdict::Undecided => write!(out, "{}", ENGLISH.check_undecided()),
    }?;
    details.flush_unless_quick(out)?;
    let rest = match (details.judged.verdict, details.judged.duplicate_of) {
        (Verdict::Solved, Some(original)) => format!(", but a duplicate of board {}.", grouped(original)),
        (Verdict::Solved, None) => {
            details.number().map_or(".".to_owned(), |number| format!(", solution number {}.", grouped(number)))
        }
        (Verdict::Completable, _) => match details.completions() {
            Some(ways) => format!(", {} to finish.", counted(ways, "way")),
            None => "; the ways to finish were not counted, as that would take long.".to_owned(),
        },
        (Verdict::Undecided, _) => String::new(),
        _ if position.queens().is_empty() => String::new(),
        // The author of a list has a program to mend, not a board.
        (Verdict::DeadEnd | Verdict::Conflict, _) => match details.place.map(|number| quotes.of(number - 1)).as_deref()
        {
            Some([line]) => format!(" {}", ENGLISH.remark_quote(printable(line.trim_start()))),
            Some(_) => String::new(),
            None => format!(" {}", repair(&details.repair(), labels)),
        },
    };
    writeln!(out, "{rest}")
}

/// Which queens to take off, as in `Lift e4, and the rest can be completed.`
fn repair(repair: &Repair, labels: Labels) -> String {
    match repair {
        Repair::Lift { queens, is_smallest } => {
            let doubt = if *is_smallest { "" } else { " There was no time to prove that fewer would not do." };
            format!("Lift {}, and the rest can be completed.{doubt}", ENGLISH.squares(queens, labels))
        }
        Repair::Hopeless(obstacle) => {
            format!("Lifting queens will not help: {}.", ENGLISH.obstacle(obstacle, labels.into()))
        }
        Repair::Unknown => "There was no time to find which queens to lift.".to_owned(),
    }
}

/// The patterns come after all summaries, so that they are the last thing on the screen.
pub(super) fn summaries(out: &mut impl Write, summaries: &[Summary], notation: Notation) -> io::Result<()> {
    let has_several_sizes = summaries.len() > 1;
    for summary in summaries {
        self::summary(out, summary, has_several_sizes, notation)?;
    }
    // One fault shows at every size, and is told once.
    let mut told = Vec::new();
    for summary in summaries {
        if let Some(kind) =
            summary.patterns.first().map(|pattern| pattern.fact.kind()).filter(|kind| !told.contains(kind))
        {
            told.push(kind);
            writeln!(out)?;
            if has_several_sizes {
                writeln!(out, "At size {}:", summary.size)?;
            }
            patterns(out, summary, notation)?;
        }
    }
    Ok(())
}

fn summary(out: &mut impl Write, summary: &Summary, has_several_sizes: bool, notation: Notation) -> io::Result<()> {
    let missing = summary.coverage.missing().filter(|_| summary.tally.boards > 0);
    let first = missing.map_or(&[][..], |missing| &missing.first);
    let ending = match missing {
        _ if first.is_empty() => ".",
        Some(missing) if missing.count > first.len() as u128 => ", the first of them:",
        _ => ":",
    };
    writeln!(out, "{}{ending}", ENGLISH.summary(summary, has_several_sizes))?;
    for (index, solution) in first.iter().enumerate() {
        let text = notation.write(solution);
        if index > 0 && text.contains('\n') {
            writeln!(out)?;
        }
        text.lines().try_for_each(|line| writeln!(out, "  {}", printable(line)))?;
    }
    let is_told_below = !has_several_sizes && summary.patterns.iter().any(|pattern| pattern.fact == Fact::Total);
    ENGLISH
        .claimed_total(summary)
        .filter(|_| !is_told_below)
        .map_or(Ok(()), |total| writeln!(out, "{}", printable(&total)))
}

/// Every fact, with the most telling last, and its example and advice.
fn patterns(out: &mut impl Write, summary: &Summary, notation: Notation) -> io::Result<()> {
    for pattern in summary.patterns.iter().rev() {
        writeln!(out, "{}", ENGLISH.fact(pattern.fact, summary))?;
    }
    let pattern = &summary.patterns[0];
    if let Some(example) = ENGLISH.example(pattern, summary, notation) {
        example.lines().try_for_each(|line| writeln!(out, "{}", printable(line)))?;
    }
    for line in pattern.example.iter().flat_map(|example| &example.quote) {
        writeln!(out, "  {}", printable(line))?;
    }
    writeln!(out, "{}", ENGLISH.place_to_look(pattern, summary))?;
    if pattern.asks_for_a_log(summary) {
        LOG_LINES.iter().try_for_each(|(language, code)| writeln!(out, "  {language:6}  {code}"))?;
        let size = if summary.size <= Size::MAX_COUNTED { summary.size.to_string() } else { "N".to_owned() };
        writeln!(out, "Then save what it prints, and run: nqueens trace {size} --against FILE")?;
    }
    Ok(())
}
