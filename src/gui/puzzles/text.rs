//! The text of the Puzzles tab: names, rules, times, praise and hints.

use std::time::Duration;

use chrono::NaiveDate;
use nqueens::Size;
use nqueens::deduce::{Deduction, ForcedQueen};
use nqueens::puzzle::{Level, Puzzle, PuzzleKind, PuzzleSpec, Solvability};
use nqueens::solver::Hint;

use super::hint::{HintStage, RevealedHint};
use super::records::{Attempt, PlayedPuzzle, Praise};
use super::state::Puzzles;
use super::status::PuzzleStatus;
use crate::gui::game::Game;
use crate::gui::message::{Message, StatusText, Tone};
use crate::i18n::{BoardNames, Catalog};
use crate::picture::Captions;

/// The key by which the catalog's messages select a level.
pub fn level_selector(level: Level) -> &'static str {
    match level {
        Level::Easy => "easy",
        Level::Medium => "medium",
        Level::Hard => "hard",
        Level::Expert => "expert",
    }
}

/// Formats a time as `3:07` or `1:03:07`.
pub fn format_clock(time: Duration) -> String {
    let (hours, minutes, seconds) = (time.as_secs() / 3600, time.as_secs() / 60 % 60, time.as_secs() % 60);
    if hours == 0 { format!("{minutes}:{seconds:02}") } else { format!("{hours}:{minutes:02}:{seconds:02}") }
}

impl Catalog {
    pub fn level(&self, level: Level) -> String {
        self.level_name(level_selector(level))
    }

    pub fn kind(&self, kind: PuzzleKind) -> String {
        match kind {
            PuzzleKind::Regions => self.kind_regions(),
            PuzzleKind::Classic => self.kind_classic(),
        }
    }

    /// `Today's puzzle`, or `Hard puzzle`.
    pub fn puzzle_heading(&self, played: &PlayedPuzzle, today: NaiveDate) -> String {
        match played.level {
            _ if played.day == Some(today) => self.puzzle_today(),
            Some(level) => self.puzzle_title(level_selector(level)),
            None => self.puzzle_title_ungraded(),
        }
    }

    /// `2026-12-25, hard, 9×9`. A puzzle that is not a daily one has its kind in place of the date.
    pub fn puzzle_summary(&self, played: &PlayedPuzzle) -> String {
        let name = played.day.map_or_else(|| self.kind(played.kind), |day| day.to_string());
        self.puzzle_in_brief(played.level.map_or("none", level_selector), name, played.size)
    }

    /// A note on the clock: the best time, the streak, or why neither is at stake.
    pub fn puzzle_note(&self, puzzles: &Puzzles) -> String {
        let Some((round, attempt)) = puzzles.game().round().zip(puzzles.attempt()) else { return String::new() };
        let day = puzzles.played().and_then(|played| played.day);
        let has_counted = day.is_some_and(|day| puzzles.records().streaks.contains(day));
        let would_count_for_streak =
            puzzles.played().is_some_and(|played| played.would_count_for_streak(puzzles.today()));
        match puzzles.records().best_time(round) {
            _ if attempt.is_solved && has_counted && puzzles.streak() > 0 => self.streak(puzzles.streak()),
            _ if !puzzles.is_clock_running() && !puzzles.is_covered() && !attempt.is_solved => self.puzzle_paused(),
            _ if round.number > 0 => self.puzzle_replay(),
            _ if day.is_some() && !has_counted && !would_count_for_streak => self.puzzle_late(),
            _ if attempt.is_aided && round.puzzle.spec().is_some() => self.puzzle_aided(attempt.hints),
            Some(best) => self.puzzle_best_time(format_clock(best)),
            None if round.puzzle.spec().is_some() => self.puzzle_no_best_time(),
            None => self.puzzle_keeps_no_times(),
        }
    }

    pub fn puzzle_status(&self, status: PuzzleStatus, game: &Game, names: BoardNames) -> StatusText {
        let (headline, message) = match status {
            PuzzleStatus::NoPuzzle => (self.headline_rules(), Message::plain(self.rule_regions())),
            PuzzleStatus::ChangedAfterEnd => (self.headline_ended(), Message::plain(self.puzzle_over())),
            PuzzleStatus::Solved(Praise::Revealed, _) => {
                (self.headline_ended(), Message::plain(self.praise_revealed()))
            }
            PuzzleStatus::Solved(praise, time) => (self.headline_solved(), Message::good(self.praise(praise, time))),
            PuzzleStatus::Hint(revealed) => {
                let message = self.hint_message(revealed, names);
                (self.hint_headline(message.tone), message)
            }
            PuzzleStatus::Conflict(clash) => {
                let sentence = self.full_stop(self.clash(clash, names));
                (self.headline_conflicts(game.attacks().pair_count()), Message::bad(sentence))
            }
            PuzzleStatus::Rules(puzzle) if let Solvability::Impossible = puzzle.solvability() => {
                (self.headline_no_solution(), Message::bad(self.rule_check_letters()))
            }
            PuzzleStatus::Rules(puzzle) => {
                let rule = self.rule_of_kind(puzzle.kind(), puzzle.clues().size());
                let text = self.paragraph(self.puzzle_flaw(puzzle).into_iter().chain([rule]));
                (self.queens_to_go(game), Message::plain(text))
            }
        };
        StatusText::titled(headline, message)
    }

    fn hint_headline(&self, tone: Tone) -> String {
        match tone {
            Tone::Plain => self.headline_undecided(),
            Tone::Good => self.headline_on_track(),
            Tone::Bad => self.headline_mistake(),
            Tone::Hint => self.hint(),
        }
    }

    fn rule_of_kind(&self, kind: PuzzleKind, size: Size) -> String {
        match kind {
            PuzzleKind::Regions => self.rule_regions(),
            PuzzleKind::Classic => self.sentences(self.rule_classic(size), self.rule_clues()),
        }
    }

    /// Says so if `puzzle` is not known to have exactly one solution.
    pub fn puzzle_flaw(&self, puzzle: &Puzzle) -> Option<String> {
        match puzzle.solvability() {
            Solvability::Unique(_) => None,
            Solvability::Several(_) => Some(self.rule_several()),
            Solvability::Undecided => Some(self.rule_undecided()),
            Solvability::Impossible => Some(self.sentence(&self.dead_end_regions())),
        }
    }

    fn praise(&self, praise: Praise, time: Duration) -> String {
        match praise {
            Praise::BestTime => self.praise_best_time(format_clock(time)),
            Praise::Unaided => self.praise_unaided(format_clock(time)),
            Praise::WithHints(hints) => self.praise_with_hints(hints, format_clock(time)),
            Praise::WithHelp => self.praise_with_help(format_clock(time)),
            Praise::Again => self.praise_again(format_clock(time)),
            Praise::Revealed => self.praise_revealed(),
        }
    }

    /// The result as one line to share. Pasting the line starts the puzzle.
    pub fn shareable_result(&self, played: &PlayedPuzzle, praise: Praise, time: Duration) -> String {
        // Only the player's own records could say whether the time is a best.
        let praise = if praise == Praise::BestTime { Praise::Unaided } else { praise };
        self.puzzle_result(&*played.code, self.praise(praise, time), self.puzzle_summary(played))
    }

    /// The outcome of a past puzzle's first round.
    pub fn past_outcome(&self, played: &PlayedPuzzle) -> String {
        match played.first_attempt() {
            Attempt { is_solved: false, time, .. } => self.past_unfinished(format_clock(time)),
            Attempt { is_revealed: true, .. } => self.past_revealed(),
            Attempt { is_aided: true, time, .. } => self.past_aided(format_clock(time)),
            Attempt { time, .. } => format_clock(time),
        }
    }

    /// The text that is printed on a worksheet.
    pub fn worksheet_captions(&self, spec: PuzzleSpec) -> Captions {
        Captions {
            title: self.puzzle_in_brief(level_selector(spec.level()), self.app_name(), spec.size()),
            rule: self.rule_of_kind(spec.kind(), spec.size()),
            answers: self.worksheet_answers(),
        }
    }

    fn hint_message(&self, RevealedHint { hint, stage }: RevealedHint, names: BoardNames) -> Message {
        let Some(hint) = hint else { return Message::plain(self.check_undecided()) };
        match (hint, stage) {
            (Hint::Solved, _) => Message::good(self.hint_solved()),
            (Hint::Impossible(problem), _) => Message::bad(self.problem(problem, names)),
            (Hint::WrongQueen { problem, queen, wrong_count }, HintStage::Reason) => {
                let advice = self.hint_remove_queen(*wrong_count, names.square(*queen));
                Message::hint(self.sentences(self.problem(problem, names), advice))
            }
            (Hint::WrongQueen { .. }, _) => Message::bad(self.hint_some_wrong_queen()),
            (Hint::WrongMark(square, reason), HintStage::Reason) => Message::hint(match reason {
                Some(reason) => self.hint_wrong_mark_because(self.proof(reason, names), names.square(*square)),
                None => self.hint_wrong_mark(names.square(*square)),
            }),
            (Hint::WrongMark(..), _) => Message::bad(self.hint_some_wrong_mark()),
            (_, HintStage::Verdict) => Message::good(self.check_on_track()),
            (Hint::Guess(_, square), _) => Message::hint(self.hint_place(names.square(*square))),
            (Hint::Deduction(deduction), HintStage::Look) => {
                Message::hint(self.sentences(self.where_to_look(deduction, names), self.hint_again()))
            }
            (Hint::Deduction(deduction), HintStage::Reason) => Message::hint(self.reason(deduction, names)),
        }
    }

    fn where_to_look(&self, deduction: &Deduction, names: BoardNames) -> String {
        match deduction {
            Deduction::OnlySquare(forced) => self.look_only_square(self.unit(forced.unit, names)),
            Deduction::WipeOut { unit, .. } => self.look_wipe_out(self.unit(*unit, names)),
            Deduction::Confinement { units, .. } => self.look_confinement(units.len(), self.units(units, names)),
            Deduction::WhatIf { squares, .. } => self.look_what_if(self.alternative_squares(squares, names.labels)),
        }
    }

    fn reason(&self, deduction: &Deduction, names: BoardNames) -> String {
        match deduction {
            Deduction::OnlySquare(ForcedQueen { unit, square }) => {
                self.reason_only_square(names.square(*square), self.unit(*unit, names))
            }
            Deduction::WipeOut { unit, squares, .. } => {
                self.reason_wipe_out(self.alternative_squares(squares, names.labels), self.unit(*unit, names))
            }
            Deduction::Confinement { units, within, .. } => {
                let clause = self.reason_confinement(units.len(), self.units(units, names), self.units(within, names));
                self.sentence(&clause)
            }
            Deduction::WhatIf { squares, chain } => self.reason_what_if(
                self.chain(chain, names),
                self.alternative_squares(squares, names.labels),
                self.unit(chain.wiped_out, names),
            ),
        }
    }
}
