//! What Hint says, and Check in a puzzle.

use nqueens::deduce::{Deduction, Forced};
use nqueens::solver::Hint;

use super::message::Message;
use crate::app::{Stage, Told};
use crate::i18n::{Catalog, Names};

impl Catalog {
    pub fn help(&self, Told { hint, stage }: Told, names: Names) -> Message {
        let Some(hint) = hint else { return Message::plain(self.check_undecided()) };
        match (hint, stage) {
            (Hint::Solved, _) => Message::good(self.hint_solved()),
            (Hint::Impossible(problem), _) => Message::bad(self.problem(problem, names)),
            (Hint::WrongQueen { problem, queen, of }, Stage::Reason) => {
                Message::hint(self.sentences(self.problem(problem, names), self.hint_lift(*of, names.square(*queen))))
            }
            (Hint::WrongQueen { .. }, _) => Message::bad(self.hint_some_wrong_queen()),
            (Hint::WrongMark(square, reason), Stage::Reason) => Message::hint(match reason {
                Some(reason) => self.hint_wrong_mark_because(self.proof(reason, names), names.square(*square)),
                None => self.hint_wrong_mark(names.square(*square)),
            }),
            (Hint::WrongMark(..), _) => Message::bad(self.hint_some_wrong_mark()),
            (_, Stage::Verdict) => Message::good(self.check_on_track()),
            (Hint::Guess(_, square), _) => Message::hint(self.hint_place(names.square(*square))),
            (Hint::Deduction(deduction), Stage::Look) => {
                Message::hint(self.sentences(self.where_to_look(deduction, names), self.hint_again()))
            }
            (Hint::Deduction(deduction), Stage::Reason) => Message::hint(self.reason(deduction, names)),
        }
    }

    fn where_to_look(&self, deduction: &Deduction, names: Names) -> String {
        match deduction {
            Deduction::OnlySquare(forced) => self.look_only_square(self.unit(forced.unit, names)),
            Deduction::WipeOut { unit, .. } => self.look_wipe_out(self.unit(*unit, names)),
            Deduction::Confinement { units, .. } => self.look_confinement(units.len(), self.units(units, names)),
            Deduction::WhatIf { squares, .. } => self.look_what_if(self.any_of(squares, names.labels)),
        }
    }

    fn reason(&self, deduction: &Deduction, names: Names) -> String {
        match deduction {
            Deduction::OnlySquare(Forced { unit, square }) => {
                self.reason_only_square(names.square(*square), self.unit(*unit, names))
            }
            Deduction::WipeOut { unit, squares, .. } => {
                self.reason_wipe_out(self.any_of(squares, names.labels), self.unit(*unit, names))
            }
            Deduction::Confinement { units, within, .. } => self.sentence(&self.reason_confinement(
                units.len(),
                self.units(units, names),
                self.units(within, names),
            )),
            Deduction::WhatIf { squares, chain } => self.reason_what_if(
                self.chain(chain, names),
                self.any_of(squares, names.labels),
                self.unit(chain.wiped_out, names),
            ),
        }
    }
}
