//! What Play says of a position: where it stands, Check's findings and Hint's advice.

use nqueens::Size;
use nqueens::board::Labels;

use super::message::Message;
use crate::app::{AdvisedMove, Coaching, Credit, Finding, Finish, Game, Refusal, Ways};
use crate::words::Words;

impl Words {
    /// `2 of 8 queens, no conflicts`.
    pub fn standing(&self, game: &Game, shows_conflicts: bool) -> String {
        let placed = game.position().queens().len();
        if game.is_solved() {
            self.standing_solved()
        } else if shows_conflicts && placed > 0 {
            self.standing_with_conflicts(game.attacks().pairs(), placed, game.size())
        } else {
            self.standing_queens(placed, game.size())
        }
    }

    pub fn coaching(&self, coaching: Coaching, game: &Game) -> Message {
        let labels = Labels::for_size(game.size());
        let rule = || self.rule(game.size());
        match coaching {
            Coaching::Help(told) => self.help(told, labels.into()),
            Coaching::Finding(finding) => self.finding(finding, labels),
            Coaching::Conflict(conflict) => Message::bad(self.conflict(conflict, labels.into())),
            Coaching::Stuck => Message::bad(self.no_free_square()),
            Coaching::Solved(finish) => Message::good(self.finish(finish, game.size())),
            Coaching::RuleAtStart => Message::plain(self.sentences(rule(), self.rule_begin())),
            Coaching::Rule => Message::plain(rule()),
        }
    }

    /// `Solution 37 of 92, a family that you had not found: 3 of 12.`
    fn finish(&self, finish: Finish, size: Size) -> String {
        let Finish { families_found: found, families, .. } = finish;
        let Some(rank) = finish.rank else { return self.solved_by_hand(size) };
        match finish.credit {
            Some(Credit::New) if found == families => self.finish_last_family(families, rank.number, rank.total),
            Some(Credit::New) => self.finish_new_family(families, found, rank.number, rank.total),
            Some(Credit::Known) => self.finish_known_family(families, found, rank.number, rank.total),
            // The collection is shown only once it has a member.
            Some(Credit::Helped) if found > 0 => {
                self.sentences(self.finish_ranked(rank.number, rank.total), self.finish_helped())
            }
            Some(Credit::Helped) | None => self.finish_ranked(rank.number, rank.total),
        }
    }

    pub fn advised_move(&self, advised: &AdvisedMove, labels: Labels) -> String {
        match *advised {
            AdvisedMove::Place(square) => self.follow_place(labels.square(square)),
            AdvisedMove::Lift(square) => self.follow_lift(labels.square(square)),
            AdvisedMove::Mark(ref squares) => self.follow_mark(squares.len(), self.squares(squares, labels)),
            AdvisedMove::Unmark(square) => self.follow_unmark(labels.square(square)),
        }
    }

    pub fn refusal(&self, refusal: Refusal, labels: Labels) -> String {
        match refusal {
            Refusal::Blocked(square) => self.refused_blocked(labels.square(square)),
            Refusal::Given(square) => self.refused_given(labels.square(square)),
            Refusal::Occupied(square) => self.refused_occupied(labels.square(square)),
            Refusal::BlocksAreClues => self.refused_clues(),
        }
    }

    fn finding(&self, finding: &Finding, labels: Labels) -> Message {
        match finding {
            Finding::Checking => Message::plain(self.check_running()),
            Finding::Stopped => Message::plain(self.check_stopped()),
            Finding::Undecided => Message::plain(self.check_undecided()),
            Finding::Solved(_) => Message::good(self.check_solved()),
            Finding::Completable(Ways::NotYetCounted) => Message::good(self.check_completable()),
            Finding::Completable(Ways::Counted(ways)) => Message::good(self.check_completable_ways(*ways)),
            Finding::Completable(Ways::SlowToCount) => {
                Message::good(self.sentences(self.check_completable(), self.check_slow_to_count()))
            }
            Finding::Wrong(problem, None) => Message::bad(self.problem(problem, labels.into())),
            Finding::Wrong(problem, Some(repair)) => {
                Message::bad(self.sentences(self.problem(problem, labels.into()), self.repair(repair, labels.into())))
            }
        }
    }
}
