//! `nqueens check`: prints each board's verdict with its reasons, and a summary of a list, as text or as JSON.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Result, ensure};
use nqueens::board::{Board, Clash, Contact, Labels};
use nqueens::notation::Notation;
use nqueens::numerals::{counted, grouped};
use nqueens::solver::{Numbering, Repair, WORK_PER_SECOND};
use nqueens::{Limit, Size, Solution, Verdict};
use serde::{Serialize, Serializer};

use super::input::BoardArguments;
use super::terminal::{self, ReportWriter, Status};
use super::{json, values};
use crate::grading::{Assignment, BoardGrade, CountCache, Fact, Grader, JudgedBoard, ProgramOutput, Quotes, Summary};
use crate::i18n::{ENGLISH, LOG_STATEMENTS, printable};

const MAX_CONFLICTS_SHOWN: usize = 5;

#[derive(clap::Args)]
pub struct CheckCommand {
    #[command(flatten)]
    board: BoardArguments,
    /// Print one line of JSON for each board
    #[arg(long)]
    json: bool,
    /// Expect every solution of the size, each once, and a right total if there is one
    #[arg(long)]
    all: bool,
    /// The time allowed for each board
    #[arg(long, value_name = "SECS", value_parser = values::seconds, default_value = "10", allow_negative_numbers = true)]
    timeout: Duration,
}

impl CheckCommand {
    pub fn run(self) -> Result<Status> {
        ensure!(
            !self.board.is_number(),
            "check takes a file or -, and {0} could be a size or a board; for a board, use: echo {0} | nqueens check -",
            self.board.as_typed()
        );
        let output = self.board.output(self.all)?;
        let has_regions = output.reading.boards.iter().flatten().any(|found| found.board.has_regions());
        ensure!(!(self.all && has_regions), "--all is for a list of classic boards, and this is a region board");
        Ok(self.report(&output)?)
    }

    fn report(&self, output: &ProgramOutput) -> io::Result<Status> {
        let mut out = ReportWriter::new();
        let mut status = Status::Yes;
        let mut grader = Grader::new(output, self.timeout, &Limit::none());
        let mut numbering = Numbering::default();
        let is_single = output.reading.boards.len() == 1;
        let mut quotes = output.quotes();
        for number in 1.. {
            let grade = if is_single { terminal::with_spinner(|| grader.next()) } else { grader.next() };
            match grade {
                None => break,
                Some(BoardGrade::Unreadable(damage)) => {
                    status = Status::BadInput;
                    if self.json {
                        let line = UnreadableJson { error: damage.to_string(), ..Default::default() };
                        out.print(|out| json::write_line(out, &line))?;
                    }
                    out.flush()?;
                    terminal::error(damage);
                }
                Some(BoardGrade::Judged(judged)) => {
                    status = status.max(self.status(&judged));
                    let size = judged.board.size();
                    let labels = if is_single && !self.all {
                        Labels::for_size(size)
                    } else {
                        output.reading.detected.labels(size)
                    };
                    let list_number = (!is_single).then_some(number);
                    let details = BoardDetails { judged, list_number, numbering: &mut numbering };
                    if self.json {
                        out.print(|out| write_board_json(out, details))?;
                    } else {
                        out.print(|out| write_board(out, details, labels, &mut quotes))?;
                    }
                }
            }
        }

        if !is_single || self.all {
            out.flush()?;
            let mut summaries =
                terminal::with_spinner(|| grader.summaries(Assignment::All, &mut CountCache::default()));
            if self.all {
                status = summaries.iter().map(|summary| summary.mark.into()).fold(status, Status::max);
            } else {
                // Only a list that is meant to be whole can be in doubt.
                summaries.iter_mut().for_each(|summary| summary.doubt = None);
            }
            if self.json {
                out.print(|out| summaries.iter().try_for_each(|summary| write_summary_json(out, summary)))?;
            } else {
                out.print(|out| write_summaries(out, &summaries, output.reading.detected.main_notation()))?;
            }
        }
        out.flush()?;
        Ok(status)
    }

    fn status(&self, judged: &JudgedBoard) -> Status {
        match judged.verdict {
            // The summary decides.
            _ if self.all => Status::Yes,
            Verdict::Solved if judged.duplicate_of.is_none() => Status::Yes,
            Verdict::Completable => Status::Yes,
            Verdict::Undecided => Status::Undecided,
            _ => Status::No,
        }
    }
}

/// What `check` says of a board beyond its verdict. Each detail is worked out only when it is to be printed, so that it
/// never holds the verdict up.
struct BoardDetails<'a> {
    judged: JudgedBoard<'a>,
    /// The board's number, from 1, if it is one of several.
    list_number: Option<usize>,
    numbering: &'a mut Numbering,
}

impl<'a> BoardDetails<'a> {
    fn board(&self) -> &'a Board {
        self.judged.board
    }

    fn completions(&self) -> Option<u128> {
        match self.judged.verdict {
            Verdict::Solved => Some(1),
            Verdict::Completable => self.board().count_within(WORK_PER_SECOND, &self.judged.limit, |_| ()),
            Verdict::DeadEnd | Verdict::Conflict => Some(0),
            Verdict::Undecided => None,
        }
    }

    fn repair(&self) -> Repair {
        match self.judged.verdict {
            Verdict::Solved | Verdict::Completable => Repair::Remove { queens: Vec::new(), is_smallest: true },
            Verdict::DeadEnd | Verdict::Conflict => self.board().repair(self.board().queens(), &self.judged.limit),
            Verdict::Undecided => Repair::Unknown,
        }
    }

    /// The board's place in the order of all solutions. Region boards have none.
    fn solution_number(&mut self) -> Option<u128> {
        let board = self.board();
        if board.has_regions() {
            return None;
        }
        self.numbering.number(&Solution::from_position(board.position())?, &self.judged.limit)
    }

    /// Flushes the verdict before the details, which may be slow. A solved board in a list is not flushed: its details
    /// are quick, and a flush for each of a million boards would be slow itself.
    fn flush_unless_quick(&self, out: &mut impl Write) -> io::Result<()> {
        if self.list_number.is_none() || self.judged.verdict != Verdict::Solved { out.flush() } else { Ok(()) }
    }
}

fn write_board(out: &mut impl Write, mut details: BoardDetails, labels: Labels, quotes: &mut Quotes) -> io::Result<()> {
    let position = details.board().position();
    if let Some(number) = details.list_number {
        write!(out, "Board {} (line {}): ", grouped(number), grouped(details.judged.line))?;
    }
    match details.judged.verdict {
        Verdict::Solved => write!(out, "Solved: {}, no conflicts", counted(position.size().get(), "queen")),
        Verdict::Completable => {
            write!(out, "Completable: {} placed", ENGLISH.queens_placed(position.queens().len(), position.size()))
        }
        Verdict::DeadEnd | Verdict::Conflict => {
            let problem = details.board().problem(MAX_CONFLICTS_SHOWN, &details.judged.limit);
            write!(out, "{}", ENGLISH.problem(&problem, labels.into()))
        }
        Verdict::Undecided => write!(out, "{}", ENGLISH.check_undecided()),
    }?;
    details.flush_unless_quick(out)?;
    let rest = match (details.judged.verdict, details.judged.duplicate_of) {
        (Verdict::Solved, Some(original)) => format!(", but a duplicate of board {}.", grouped(original)),
        (Verdict::Solved, None) => {
            details.solution_number().map_or(".".to_owned(), |number| format!(", solution number {}.", grouped(number)))
        }
        (Verdict::Completable, _) => match details.completions() {
            Some(ways) => format!(", {} to finish.", counted(ways, "way")),
            None => "; the ways to finish were not counted, as that would take long.".to_owned(),
        },
        (Verdict::Undecided, _) => String::new(),
        _ if position.queens().is_empty() => String::new(),
        (Verdict::DeadEnd | Verdict::Conflict, _) => match details.list_number {
            // A list comes from a program, so a quote of its output helps more than a repair of one board.
            Some(number) => match quotes.board_lines(number - 1)[..] {
                [line] => format!(" {}", ENGLISH.remark_quote(printable(line.trim_start()))),
                _ => String::new(),
            },
            None => format!(" {}", describe_repair(&details.repair(), labels)),
        },
    };
    writeln!(out, "{rest}")
}

/// Says which queens to remove, as in `Lift e4, and the rest can be completed.`
fn describe_repair(repair: &Repair, labels: Labels) -> String {
    match repair {
        Repair::Remove { queens, is_smallest } => {
            let doubt = if *is_smallest { "" } else { " There was no time to prove that fewer would not do." };
            format!("Lift {}, and the rest can be completed.{doubt}", ENGLISH.squares(queens, labels))
        }
        Repair::Impossible(obstacle) => {
            format!("Lifting queens will not help: {}.", ENGLISH.obstacle(obstacle, labels.into()))
        }
        Repair::Unknown => "There was no time to find which queens to lift.".to_owned(),
    }
}

/// The patterns come after all summaries, so that they are the last thing on the screen.
fn write_summaries(out: &mut impl Write, summaries: &[Summary], notation: Notation) -> io::Result<()> {
    let has_several_sizes = summaries.len() > 1;
    for summary in summaries {
        write_summary(out, summary, has_several_sizes, notation)?;
    }
    // One bug in the program shows at every size, and is reported once.
    let mut reported_kinds = Vec::new();
    for summary in summaries {
        if let Some(pattern) = summary.patterns.first()
            && !reported_kinds.contains(&pattern.fact.kind())
        {
            reported_kinds.push(pattern.fact.kind());
            writeln!(out)?;
            if has_several_sizes {
                writeln!(out, "At size {}:", summary.size)?;
            }
            write_patterns(out, summary, notation)?;
        }
    }
    Ok(())
}

fn write_summary(
    out: &mut impl Write,
    summary: &Summary,
    has_several_sizes: bool,
    notation: Notation,
) -> io::Result<()> {
    let missing = if summary.tally.boards > 0 { summary.coverage.missing() } else { None };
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
    let is_reported_below = !has_several_sizes && summary.patterns.iter().any(|pattern| pattern.fact == Fact::Total);
    if !is_reported_below && let Some(total) = ENGLISH.claimed_total(summary) {
        writeln!(out, "{}", printable(&total))?;
    }
    if let Some(doubt) = &summary.doubt {
        writeln!(out, "Undecided. {}", ENGLISH.doubt_about_line(doubt))?;
    }
    Ok(())
}

/// Writes the fact of every pattern. The most important comes last, followed by its example and advice.
fn write_patterns(out: &mut impl Write, summary: &Summary, notation: Notation) -> io::Result<()> {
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
        LOG_STATEMENTS.iter().try_for_each(|(language, code)| writeln!(out, "  {language:6}  {code}"))?;
        let size = if summary.size <= Size::MAX_COUNTED { summary.size.to_string() } else { "N".to_owned() };
        writeln!(out, "Then save what it prints, and run: nqueens trace {size} --against FILE")?;
    }
    Ok(())
}

/// The fields of a board's line of JSON that are known with the verdict.
#[derive(Serialize)]
struct VerdictJson<'a> {
    size: u32,
    verdict: String,
    /// The board, if it has conflicts. They can be millions, so they are written as they are found.
    #[serde(serialize_with = "serialize_conflicts")]
    conflicts: Option<&'a Board>,
}

/// The fields of a board's line of JSON that may take long to work out.
#[derive(Serialize)]
struct DetailsJson {
    completions: Option<u128>,
    remove: Option<Vec<[u32; 2]>>,
    number: Option<u128>,
    attacking_pairs: u64,
}

#[derive(Serialize)]
struct ConflictJson {
    a: [u32; 2],
    b: [u32; 2],
    #[serde(serialize_with = "serialize_contact")]
    line: Contact,
}

/// A damaged board keeps its line, so that lines and boards stay in step. Each `()` is written as `null`.
#[derive(Default, Serialize)]
struct UnreadableJson {
    size: (),
    verdict: (),
    conflicts: (),
    completions: (),
    remove: (),
    number: (),
    attacking_pairs: (),
    error: String,
}

#[derive(Serialize)]
struct SummaryJson {
    boards: usize,
    solved: usize,
    duplicates: usize,
    missing: Option<u128>,
    size: u32,
    total: Option<i128>,
    patterns: Vec<PatternJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    undecided: Option<DoubtJson>,
}

#[derive(Serialize)]
struct DoubtJson {
    text: String,
    line: u32,
}

#[derive(Serialize)]
struct PatternJson {
    kind: &'static str,
    text: String,
    line: Option<u32>,
}

fn write_board_json(out: &mut impl Write, mut details: BoardDetails) -> io::Result<()> {
    let board = details.board();
    let verdict = details.judged.verdict;
    let conflicts = (verdict == Verdict::Conflict).then_some(board);
    json::start_line(out, &VerdictJson { size: board.size().get(), verdict: verdict.to_string(), conflicts })?;
    details.flush_unless_quick(out)?;
    let completions = details.completions();
    let remove = match details.repair() {
        Repair::Remove { queens, is_smallest: true } => Some(queens.into_iter().map(json::square).collect()),
        _ => None,
    };
    let attacking_pairs = conflicts.map_or(0, Board::attacking_pairs);
    json::finish_line(out, &DetailsJson { completions, remove, number: details.solution_number(), attacking_pairs })
}

fn serialize_conflicts<S: Serializer>(board: &Option<&Board>, serializer: S) -> Result<S::Ok, S::Error> {
    let to_json =
        |clash: Clash| ConflictJson { a: json::square(clash.a), b: json::square(clash.b), line: clash.contact };
    serializer.collect_seq(board.iter().flat_map(|board| board.clashes()).map(to_json))
}

fn serialize_contact<S: Serializer>(contact: &Contact, serializer: S) -> Result<S::Ok, S::Error> {
    match contact {
        Contact::Line(line) => serializer.collect_str(line),
        Contact::Region(_) => serializer.serialize_str("region"),
        Contact::Corner => serializer.serialize_str("corner"),
    }
}

fn write_summary_json(out: &mut impl Write, summary: &Summary) -> io::Result<()> {
    let patterns = summary.patterns.iter().map(|pattern| PatternJson {
        kind: pattern.fact.kind(),
        text: ENGLISH.fact(pattern.fact, summary),
        line: summary.line_of(pattern),
    });
    let fields = SummaryJson {
        boards: summary.tally.boards,
        solved: summary.tally.solved,
        duplicates: summary.tally.duplicates,
        missing: summary.coverage.missing().map(|missing| missing.count),
        size: summary.size.get(),
        total: summary.total.map(|total| total.count),
        patterns: patterns.collect(),
        undecided: summary
            .doubt
            .as_ref()
            .map(|doubt| DoubtJson { text: ENGLISH.doubt_about_line(doubt), line: doubt.line.number }),
    };
    json::write_line(out, &BTreeMap::from([("summary", fields)]))
}
