//! What Hint says, and Check in a puzzle.

use nqueens::board::Labels;
use nqueens::deduce::{Deduction, Forced};
use nqueens::solver::Hint;

use super::message::Message;
use crate::app::{Stage, Told};
use crate::words::Words;

impl Words {
    pub fn help(&self, Told { hint, stage }: Told, labels: Labels) -> Message {
        let Some(hint) = hint else { return Message::plain(self.check_undecided()) };
        match (hint, stage) {
            (Hint::Solved, _) => Message::good(self.hint_solved()),
            (Hint::Impossible(problem), _) => Message::bad(self.problem(problem, labels)),
            (Hint::WrongQueen { problem, queen, of }, Stage::Reason) => {
                Message::hint(self.sentences(self.problem(problem, labels), self.hint_lift(*of, labels.square(*queen))))
            }
            (Hint::WrongQueen { .. }, _) => Message::bad(self.hint_some_wrong_queen()),
            (Hint::WrongMark(square, reason), Stage::Reason) => Message::hint(match reason {
                Some(reason) => self.hint_wrong_mark_because(self.proof(reason, labels), labels.square(*square)),
                None => self.hint_wrong_mark(labels.square(*square)),
            }),
            (Hint::WrongMark(..), _) => Message::bad(self.hint_some_wrong_mark()),
            (_, Stage::Verdict) => Message::good(self.check_on_track()),
            (Hint::Guess(unit, _), Stage::Look) => {
                Message::hint(self.sentences(self.hint_no_rule(), self.hint_look_at(self.unit(*unit, labels))))
            }
            (Hint::Guess(_, square), Stage::Reason) => Message::hint(self.hint_place(labels.square(*square))),
            (Hint::Deduction(deduction), Stage::Look) => {
                Message::hint(self.sentences(self.where_to_look(deduction, labels), self.hint_again()))
            }
            (Hint::Deduction(deduction), Stage::Reason) => Message::hint(self.reason(deduction, labels)),
        }
    }

    fn where_to_look(&self, deduction: &Deduction, labels: Labels) -> String {
        match deduction {
            Deduction::OnlySquare(forced) => self.look_only_square(self.unit(forced.unit, labels)),
            Deduction::WipeOut { unit, .. } => self.look_wipe_out(self.unit(*unit, labels)),
            Deduction::Confinement { units, .. } => self.look_confinement(units.len(), self.units(units, labels)),
            Deduction::WhatIf { squares, .. } => self.look_what_if(self.any_of(squares, labels)),
        }
    }

    fn reason(&self, deduction: &Deduction, labels: Labels) -> String {
        match deduction {
            Deduction::OnlySquare(Forced { unit, square }) => {
                self.reason_only_square(labels.square(*square), self.unit(*unit, labels))
            }
            Deduction::WipeOut { unit, squares, .. } => {
                self.reason_wipe_out(self.any_of(squares, labels), self.unit(*unit, labels))
            }
            Deduction::Confinement { units, within, .. } => {
                self.reason_confinement(units.len(), self.units(units, labels), self.units(within, labels))
            }
            Deduction::WhatIf { squares, chain } => self.reason_what_if(
                self.chain(chain, labels),
                self.any_of(squares, labels),
                self.unit(chain.wiped_out, labels),
            ),
        }
    }
}
