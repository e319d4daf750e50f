//! Why a position has no completion.

use nqueens::board::{Clash, Contact, Unit};
use nqueens::deduce::{Chain, Crowding, Reason, Within};
use nqueens::solver::{Obstacle, Problem};
use nqueens::{Line, Square};

use super::catalogue::Words;
use crate::common::labels::Labels;

impl Words {
    pub fn problem(&self, problem: &Problem, labels: Labels) -> String {
        match problem {
            Problem::Conflicts { first, more } => {
                let named = first.iter().map(|&conflict| self.conflict(conflict, labels));
                self.paragraph(named.chain((*more > 0).then(|| self.conflicts_more(*more))))
            }
            Problem::DeadEnd(obstacle) => self.dead_end(obstacle, labels),
        }
    }

    pub fn conflict(&self, clash: Clash, labels: Labels) -> String {
        let (first, second) = (labels.square(clash.a), labels.square(clash.b));
        match clash.contact {
            Contact::Line(Line::Row) => self.conflict_in_row(first, second),
            Contact::Line(Line::Column) => self.conflict_in_column(first, second),
            // Players call both slants a diagonal.
            Contact::Line(Line::Diagonal | Line::AntiDiagonal) => self.conflict_in_diagonal(first, second),
            Contact::Region(region) => self.conflict_in_region(first, second, self.unit(Unit::Region(region), labels)),
            Contact::Corner => self.conflict_at_corner(first, second),
        }
    }

    pub fn dead_end(&self, obstacle: &Obstacle, labels: Labels) -> String {
        match *obstacle {
            Obstacle::Size(size) => self.dead_end_size(size),
            Obstacle::BlockedSquares => self.dead_end_blocked(),
            Obstacle::Regions => self.dead_end_regions(),
            Obstacle::Reason(ref reason) => self.dead_end_reason(reason, labels),
            Obstacle::Queens(count) => self.dead_end_queens(count),
        }
    }

    fn dead_end_reason(&self, reason: &Reason, labels: Labels) -> String {
        match reason {
            Reason::Chain(chain) if chain.forced.is_empty() => self.dead_end_starved(self.unit(chain.starved, labels)),
            Reason::Chain(chain) => self.dead_end_chain(self.chain(chain, labels), self.unit(chain.starved, labels)),
            Reason::Crowding(crowding) if crowding.follows_others => {
                self.dead_end_after_others(self.crowd(crowding, labels))
            }
            Reason::Crowding(crowding) => self.dead_end_crowded(self.crowd(crowding, labels)),
            Reason::Cases { unit, cases } => {
                let cases = cases.iter().map(|(queen, chain)| self.case(*queen, chain, labels));
                self.paragraph([self.dead_end_cases(self.unit(*unit, labels))].into_iter().chain(cases))
            }
        }
    }

    fn crowd(&self, crowding: &Crowding, labels: Labels) -> String {
        let units = self.units(&crowding.units, labels);
        match &crowding.within {
            _ if crowding.units.len() == 1 => self.crowd_starved(units),
            Within::Units(within) => self.crowd_in_units(units, self.units(within, labels)),
            Within::Diagonals(within) => self.crowd_on_diagonals(within.len(), units),
        }
    }

    fn case(&self, queen: Square, chain: &Chain, labels: Labels) -> String {
        let (queen, unit) = (labels.square(queen), self.unit(chain.starved, labels));
        let forced: Vec<Square> = chain.forced.iter().map(|forced| forced.square).collect();
        if forced.is_empty() {
            self.case_starves(queen, unit)
        } else {
            self.case_forces(self.squares(&forced, labels), queen, unit)
        }
    }
}
