//! What Play's panel says of the player's position: the goal, a conflict, the answer of Check or Hint, or a win.

use nqueens::board::Labels;
use nqueens::deduce::DeadEndReason;
use nqueens::solver::{Obstacle, Problem, Repair, Suggestion, SuggestionReason};

use super::check::{Finding, PlayQuestion, Ways};
use super::count::CountState;
use super::solutions::{BadNumber, Scope, SolutionBrowser};
use super::status::{Credit, PlayStatus, Win};
use crate::gui::app::App;
use crate::gui::board::MAX_GLANCEABLE_SIZE;
use crate::gui::game::{AdvisedMove, Game, Refusal, Tool};
use crate::gui::message::{StatusText, Tone};
use crate::i18n::Catalog;

/// Sentences with a line each, which is easier to take in than a paragraph.
fn lines(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().collect::<Vec<_>>().join("\n")
}

impl Catalog {
    pub fn play_status(&self, status: PlayStatus, app: &App) -> StatusText {
        let game = app.play().game();
        match status {
            PlayStatus::Solutions(solutions) => self.solutions_status(solutions),
            PlayStatus::InDoubt(doubt, squares) => {
                let cause = self.sentence(&self.doubt(doubt, game.size(), squares));
                StatusText::new(Tone::Hint, self.headline_doubt(), self.sentences(cause, self.correct_and_check()))
            }
            PlayStatus::Solved(win) => StatusText::new(Tone::Good, self.headline_solved(), self.win(win, game)),
            PlayStatus::Answer(question, finding) => self.answer(question, finding, game),
            PlayStatus::Conflict(clash) => {
                let sentence = self.full_stop(self.clash(clash, Labels::for_size(game.size()).into()));
                StatusText::new(Tone::Bad, self.headline_conflicts(game.attacks().pair_count()), sentence)
            }
            PlayStatus::Playing => self.goal(game, app.tool()),
        }
    }

    pub fn advised_move(&self, advised: &AdvisedMove, labels: Labels) -> String {
        match advised {
            AdvisedMove::Place(square) => self.follow_place(labels.square(*square)),
            AdvisedMove::Remove(queens) => self.follow_remove(queens.len(), self.squares(queens, labels)),
            AdvisedMove::Mark(squares) => self.follow_mark(squares.len(), self.squares(squares, labels)),
            AdvisedMove::Unmark(square) => self.follow_unmark(labels.square(*square)),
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

    /// The headline of a game that is under way.
    pub fn queens_to_go(&self, game: &Game) -> String {
        let placed = game.position().queens().len();
        match game.size().as_usize().saturating_sub(placed) {
            _ if placed == 0 => self.headline_goal(game.size()),
            0 => self.queens_placed(placed, game.size()),
            missing => self.headline_to_go(missing),
        }
    }

    fn goal(&self, game: &Game, tool: Tool) -> StatusText {
        let detail = match tool {
            Tool::Mark => self.tool_mark_explained(),
            Tool::Block => self.tool_block_explained(),
            _ if game.size().get() > MAX_GLANCEABLE_SIZE => self.sentences(self.rule(), self.how_to_zoom()),
            _ if game.position().queens().is_empty() => self.sentences(self.rule(), self.rule_begin()),
            _ => self.sentences(self.rule(), self.how_to_play()),
        };
        StatusText::new(Tone::Plain, self.queens_to_go(game), detail)
    }

    fn win(&self, win: Win, game: &Game) -> String {
        let which = match win.rank {
            Some(rank) => self.finish_ranked(rank.number, rank.total),
            None => self.finish_unranked(game.size()),
        };
        let credit = win.credit.map(|credit| match credit {
            Credit::New => self.finish_new(),
            Credit::Completing => self.finish_completing(),
            Credit::Known => self.finish_known(),
            Credit::Adopted => self.finish_adopted(),
            Credit::Advised => self.finish_advised(),
        });
        lines([which].into_iter().chain(credit))
    }

    fn answer(&self, question: PlayQuestion, finding: &Finding, game: &Game) -> StatusText {
        let labels = Labels::for_size(game.size());
        let (tone, headline, detail) = match finding {
            Finding::Pending if question == PlayQuestion::Hint => (Tone::Plain, self.busy_hinting(), String::new()),
            Finding::Pending => (Tone::Plain, self.check_running(), String::new()),
            Finding::Stopped => (Tone::Plain, self.headline_undecided(), self.check_stopped()),
            Finding::Undecided => (Tone::Plain, self.headline_undecided(), self.check_gave_up()),
            Finding::Solved(_) => (Tone::Good, self.headline_solved(), String::new()),
            Finding::Completable(ways) => (Tone::Good, self.headline_can_finish(), self.ways(*ways)),
            Finding::Suggested(suggestion) => {
                let headline = self.headline_try(labels.square(suggestion.square));
                (Tone::Good, headline, self.suggestion_reason(suggestion, labels))
            }
            Finding::Wrong(problem, repair) => return self.mistake(question, problem, repair.as_ref(), game),
            Finding::NoSolution(obstacle) => {
                (Tone::Bad, self.headline_no_solution(), self.no_solution(obstacle, labels))
            }
        };
        StatusText::new(tone, headline, detail)
    }

    fn ways(&self, ways: Ways) -> String {
        match ways {
            Ways::NotYetCounted => self.check_counting_ways(),
            Ways::Counted(ways) => self.check_ways(ways),
            Ways::SlowToCount => self.check_slow_to_count(),
        }
    }

    fn suggestion_reason(&self, suggestion: &Suggestion, labels: Labels) -> String {
        match suggestion.reason {
            SuggestionReason::OnlyFreeSquare(unit) => self.suggest_only_square(self.unit(unit, labels)),
            SuggestionReason::Counted { through, total } if through == total => self.suggest_every_way(total),
            SuggestionReason::Counted { through, total } => self.suggest_some_ways(through, total),
            SuggestionReason::Completable => self.suggest_can_finish(),
        }
    }

    /// Check leads with the verdict, and Hint with the queens to remove.
    fn mistake(&self, question: PlayQuestion, problem: &Problem, repair: Option<&Repair>, game: &Game) -> StatusText {
        let labels = Labels::for_size(game.size());
        let cause = self.cause_of_mistake(problem, game);
        if let (PlayQuestion::Hint, Some(Repair::Remove { queens, .. })) = (question, repair) {
            let headline = self.follow_remove(queens.len(), self.squares(queens, labels));
            return StatusText::new(Tone::Bad, headline, lines([cause, self.hint_then_finish(queens.len())]));
        }
        let headline = match problem {
            Problem::Conflicts { .. } => self.headline_conflicts(game.attacks().pair_count()),
            Problem::DeadEnd(_) => self.headline_dead_end(),
        };
        let advice = match repair {
            Some(Repair::Remove { queens, is_smallest }) => {
                let remove = self.check_remove(queens.len(), self.squares(queens, labels));
                Some(if *is_smallest { remove } else { self.sentences(remove, self.check_fewer_may_do()) })
            }
            Some(Repair::Unknown) => Some(self.check_no_repair_found()),
            Some(Repair::Impossible(_)) | None => None,
        };
        StatusText::new(Tone::Bad, headline, lines([cause].into_iter().chain(advice)))
    }

    fn cause_of_mistake(&self, problem: &Problem, game: &Game) -> String {
        let labels = Labels::for_size(game.size());
        match problem {
            // The sentence starts with the name of a square, which takes no capital.
            Problem::Conflicts { first, .. } => self.full_stop(self.clash(first[0], labels.into())),
            Problem::DeadEnd(Obstacle::Reason(DeadEndReason::Chain(chain)))
                if chain.forced.is_empty() && game.position().blocked().is_empty() =>
            {
                self.dead_end_all_attacked(self.unit(chain.wiped_out, labels))
            }
            Problem::DeadEnd(obstacle) => self.sentence(&self.obstacle(obstacle, labels.into())),
        }
    }

    fn no_solution(&self, obstacle: &Obstacle, labels: Labels) -> String {
        match obstacle {
            Obstacle::Size(size) => self.no_solution_at_size(*size),
            Obstacle::Reason(reason) => self.no_solution_because(self.proof(reason, labels.into())),
            _ => self.no_solution_blocked(),
        }
    }

    fn solutions_status(&self, solutions: &SolutionBrowser) -> StatusText {
        if solutions.shown().is_none() {
            return StatusText::new(Tone::Plain, self.solutions_searching(), String::new());
        }
        let mut detail = self.describe_list(solutions);
        if !solutions.is_ordered() && solutions.scope() == Scope::KeepsAll && solutions.total() != Some(1) {
            detail = self.sentences(detail, self.solutions_unordered());
        }
        let mut status = StatusText::new(Tone::Plain, self.solutions_headline(solutions), detail);
        // Only the visible headline gets the running count, so that a screen reader does not announce each update.
        if let (Some(number), Some(so_far), None) = (solutions.number(), solutions.total_so_far(), solutions.total())
            && !matches!(solutions.scope(), Scope::Closest { .. })
        {
            status.headline = self.solution_title_so_far(number, so_far);
        }
        status
    }

    fn solutions_headline(&self, solutions: &SolutionBrowser) -> String {
        match (solutions.scope(), solutions.number(), solutions.total()) {
            (Scope::Closest { is_proved: true }, Some(number), _) => self.solution_title_closest(number),
            (Scope::Closest { is_proved: false }, Some(number), _) => self.solution_title_close(number),
            (_, Some(number), Some(total)) => self.solution_title_of_total(number, total),
            (_, Some(number), None) => self.solution_title(number),
            (_, None, _) if solutions.shows_own() => self.solution_title_own(),
            (_, None, _) => self.solutions_searching(),
        }
    }

    /// Says which solutions the list holds.
    fn describe_list(&self, solutions: &SolutionBrowser) -> String {
        let position = solutions.position();
        let labels = Labels::for_size(position.size());
        let own = solutions.compared_queens();
        if let (Scope::Closest { is_proved }, Some(shown)) = (solutions.scope(), solutions.shown()) {
            let kept = shown.position().queens().iter().filter(|queen| own.binary_search(queen).is_ok()).count();
            let sentence = self.solutions_keep_some(kept, own.len());
            return if is_proved { sentence } else { self.sentences(sentence, self.solutions_closer_may_exist()) };
        }
        if solutions.shows_own() {
            self.solutions_own()
        } else if !position.queens().is_empty() && solutions.total() == Some(1) {
            self.solutions_only_one_keeps(own.len(), self.squares(own, labels))
        } else if !position.queens().is_empty() {
            self.solutions_keep_all(own.len(), self.squares(own, labels))
        } else if !position.blocked().is_empty() {
            self.solutions_avoid_blocked()
        } else if solutions.is_distinct_only() {
            self.solutions_distinct_only()
        } else if let CountState::Complete { distinct: Some(distinct), solutions: 2.., .. } = solutions.count() {
            self.solutions_distinct_count(distinct)
        } else {
            self.solutions_of_empty_board()
        }
    }

    pub fn bad_number(&self, number: BadNumber) -> String {
        match number {
            BadNumber::NotANumber => self.number_not_whole(),
            BadNumber::PastTheEnd { length } => self.number_past_the_end(length),
            BadNumber::OutOfReach { reach } => self.number_out_of_reach(reach),
        }
    }
}
