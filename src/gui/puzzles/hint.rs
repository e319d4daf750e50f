//! A puzzle's Hint and Check. Both come from one search, and each stage reveals more of its result.

use std::sync::Arc;
use std::time::Duration;

use nqueens::Square;
use nqueens::deduce::{Deduction, ForcedQueen};
use nqueens::solver::Hint;

use crate::gui::game::{Advice, AdvisedMove, Game};
use crate::gui::task::{Task, Workers};
use crate::picture::Highlight;

const HINT_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStage {
    /// Says only whether the board has a mistake. Check stops here.
    Verdict,
    /// Says where to look.
    Look,
    /// Draws the reason on the board, and offers the move.
    Reason,
}

/// As much of a hint as has been asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RevealedHint<'a> {
    /// `None` if the time ran out.
    pub hint: Option<&'a Hint>,
    pub stage: HintStage,
}

pub struct PuzzleHint {
    task: Task<Hint>,
    stage: HintStage,
    /// The game as it was when the hint was asked for.
    game: Arc<Game>,
}

impl PuzzleHint {
    /// The hint at its current stage, once the search has ended.
    pub fn revealed(&self) -> Option<RevealedHint<'_>> {
        if self.is_running() { None } else { Some(RevealedHint { hint: self.task.value(), stage: self.stage }) }
    }

    pub fn start(game: &Arc<Game>, stage: HintStage, workers: &Workers) -> Self {
        let asked = Arc::clone(game);
        let task = workers.start_task(move |reporter| {
            let marks: Vec<Square> = asked.marks().iter().copied().collect();
            let limit = reporter.limit.with_timeout(HINT_TIMEOUT);
            if let Ok(hint) = asked.board().hint(asked.moves(), &marks, &limit) {
                reporter.send(hint);
            }
        });
        Self { task, stage, game: Arc::clone(game) }
    }

    pub fn press_hint(&mut self) {
        // After a mistake, Check has already said all that the `Look` stage would.
        let is_mistake = matches!(self.task.value(), Some(Hint::WrongQueen { .. } | Hint::WrongMark(..)));
        self.stage = if self.stage == HintStage::Verdict && !is_mistake { HintStage::Look } else { HintStage::Reason };
        self.skip_look_for_guess();
    }

    /// A guess has no reasoning to discover, so its square is given at once.
    fn skip_look_for_guess(&mut self) {
        if self.stage == HintStage::Look && matches!(self.task.value(), Some(Hint::Guess(..))) {
            self.stage = HintStage::Reason;
        }
    }

    /// The squares that the hint is about, once it is more than a verdict.
    pub fn squares(&self) -> &[Square] {
        match self.task.value() {
            _ if self.stage == HintStage::Verdict => &[],
            Some(Hint::WrongQueen { queen: square, .. } | Hint::WrongMark(square, _) | Hint::Guess(_, square))
            | Some(Hint::Deduction(Deduction::OnlySquare(ForcedQueen { square, .. }))) => std::slice::from_ref(square),
            Some(Hint::Deduction(deduction)) => deduction.ruled_out(),
            Some(Hint::Solved | Hint::Impossible(_)) | None => &[],
        }
    }

    pub fn highlights(&self) -> Vec<Highlight> {
        match (self.stage, self.task.value()) {
            (_, Some(Hint::Impossible(problem))) => Highlight::from_problem(problem),
            (HintStage::Look, Some(hint)) => look_highlights(hint),
            (HintStage::Reason, Some(hint @ Hint::Deduction(Deduction::WhatIf { .. }))) => reason_highlights(hint),
            (HintStage::Reason, Some(hint)) => [look_highlights(hint), reason_highlights(hint)].concat(),
            _ => Vec::new(),
        }
    }
}

impl Advice for PuzzleHint {
    fn poll(&mut self) {
        if self.task.poll() {
            self.skip_look_for_guess();
        }
    }

    fn is_running(&self) -> bool {
        self.task.is_running() && self.task.value().is_none()
    }

    fn advised_move(&self) -> Option<AdvisedMove> {
        match *self.task.value()? {
            _ if self.stage != HintStage::Reason => None,
            Hint::WrongQueen { queen, .. } => Some(AdvisedMove::Remove(vec![queen])),
            Hint::WrongMark(square, _) => Some(AdvisedMove::Unmark(square)),
            Hint::Guess(_, square) | Hint::Deduction(Deduction::OnlySquare(ForcedQueen { square, .. })) => {
                Some(AdvisedMove::Place(square))
            }
            Hint::Deduction(ref deduction) => Some(AdvisedMove::Mark(deduction.ruled_out().to_vec())),
            Hint::Solved | Hint::Impossible(_) => None,
        }
    }

    /// A hint stays up while the player marks the squares that it rules out, or after the first of the two clicks that
    /// place its queen on a region board.
    fn still_applies(&self, _: &Game, game: &Game) -> bool {
        let is_unfinished = match self.advised_move() {
            Some(AdvisedMove::Mark(squares)) => !squares.iter().all(|square| game.marks().contains(square)),
            Some(AdvisedMove::Place(_)) => game.region_map().is_some(),
            _ => false,
        };
        let mut changed = game.marks().symmetric_difference(self.game.marks());
        is_unfinished
            && game.round() == self.game.round()
            && game.has_same_board(&self.game)
            && changed.all(|square| self.squares().contains(square))
    }
}

fn look_highlights(hint: &Hint) -> Vec<Highlight> {
    match *hint {
        Hint::Guess(unit, _)
        | Hint::Deduction(Deduction::OnlySquare(ForcedQueen { unit, .. }) | Deduction::WipeOut { unit, .. }) => {
            vec![Highlight::Unit(unit)]
        }
        Hint::Deduction(Deduction::Confinement { ref units, .. }) => {
            units.iter().copied().map(Highlight::Unit).collect()
        }
        Hint::Deduction(Deduction::WhatIf { ref squares, .. }) => {
            squares.iter().copied().map(Highlight::Questioned).collect()
        }
        _ => Vec::new(),
    }
}

fn reason_highlights(hint: &Hint) -> Vec<Highlight> {
    match *hint {
        Hint::WrongQueen { queen, ref problem, .. } => {
            [Highlight::from_problem(problem), vec![Highlight::ToRemove(queen)]].concat()
        }
        Hint::WrongMark(square, ref reason) => {
            reason.iter().flat_map(Highlight::from_reason).chain([Highlight::Target(square)]).collect()
        }
        Hint::Guess(_, square) | Hint::Deduction(Deduction::OnlySquare(ForcedQueen { square, .. })) => {
            vec![Highlight::Target(square)]
        }
        Hint::Deduction(Deduction::WipeOut { ref squares, ref attacks, .. }) => {
            let attacks = attacks.iter().copied().map(Highlight::Attack);
            attacks.chain(squares.iter().copied().map(Highlight::Excluded)).collect()
        }
        Hint::Deduction(Deduction::Confinement { ref within, ref squares, .. }) => {
            let within = within.iter().copied().map(Highlight::Within);
            within.chain(squares.iter().copied().map(Highlight::Excluded)).collect()
        }
        Hint::Deduction(Deduction::WhatIf { ref squares, ref chain }) => {
            let excluded = squares.iter().copied().map(Highlight::Excluded);
            excluded.chain([Highlight::Unit(chain.wiped_out)]).chain(Highlight::from_chain(chain)).collect()
        }
        Hint::Solved | Hint::Impossible(_) => Vec::new(),
    }
}
