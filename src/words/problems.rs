//! Why a board has no completion, and what to do about it.

use nqueens::board::{Clash, Contact, Labels, Unit};
use nqueens::deduce::{Chain, Crowding, Reason, Within};
use nqueens::solver::{Obstacle, Problem, Repair};
use nqueens::{Line, Square};

use super::catalogue::Words;

impl Words {
    /// `Conflict: b7 and e4 share a diagonal.`
    pub fn problem(&self, problem: &Problem, labels: Labels) -> String {
        match problem {
            Problem::Conflicts { .. } => self.problem_conflict(self.cause(problem, labels)),
            Problem::DeadEnd(_) => self.problem_dead_end(self.cause(problem, labels)),
        }
    }

    pub fn conflict(&self, clash: Clash, labels: Labels) -> String {
        self.problem_conflict(self.clash(clash, labels))
    }

    /// The clause within [`problem`](Self::problem).
    pub fn cause(&self, problem: &Problem, labels: Labels) -> String {
        match problem {
            Problem::Conflicts { first, more } => {
                let named = first.iter().map(|&clash| self.clash(clash, labels));
                self.joined(named.chain((*more > 0).then(|| self.conflicts_more(*more))))
            }
            Problem::DeadEnd(obstacle) => self.obstacle(obstacle, labels),
        }
    }

    /// `Lift e4, and the rest can be completed.`
    pub fn repair(&self, repair: &Repair, labels: Labels) -> String {
        match repair {
            Repair::Lift { queens, is_smallest } => {
                let lift = self.repair_lift(self.squares(queens, labels));
                if *is_smallest { lift } else { self.sentences(lift, self.repair_unproved()) }
            }
            Repair::Hopeless(obstacle) => self.repair_hopeless(self.obstacle(obstacle, labels)),
            Repair::Unknown => self.repair_unknown(),
        }
    }

    fn joined(&self, clauses: impl Iterator<Item = String>) -> String {
        clauses.reduce(|first, second| self.clauses(first, second)).unwrap_or_default()
    }

    pub(super) fn clash(&self, clash: Clash, labels: Labels) -> String {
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

    pub fn obstacle(&self, obstacle: &Obstacle, labels: Labels) -> String {
        match *obstacle {
            Obstacle::Size(size) => self.dead_end_size(size),
            Obstacle::BlockedSquares => self.dead_end_blocked(),
            Obstacle::Regions => self.dead_end_regions(),
            Obstacle::Reason(ref reason) => self.proof(reason, labels),
            Obstacle::Queens(count) => self.dead_end_queens(count),
        }
    }

    pub fn proof(&self, reason: &Reason, labels: Labels) -> String {
        match reason {
            Reason::Chain(chain) if chain.forced.is_empty() => {
                self.dead_end_no_square(self.unit(chain.wiped_out, labels))
            }
            Reason::Chain(chain) => self.dead_end_chain(self.chain(chain, labels), self.unit(chain.wiped_out, labels)),
            Reason::Crowding(crowding) if crowding.follows_others => {
                self.dead_end_after_others(self.crowd(crowding, labels))
            }
            Reason::Crowding(crowding) => self.crowd(crowding, labels),
            Reason::Cases { unit, cases } => {
                let cases = cases.iter().map(|(queen, chain)| self.case(*queen, chain, labels));
                self.dead_end_cases(self.joined(cases), self.unit(*unit, labels))
            }
        }
    }

    fn crowd(&self, crowding: &Crowding, labels: Labels) -> String {
        let units = self.units(&crowding.units, labels);
        match &crowding.within {
            _ if crowding.units.len() == 1 => self.dead_end_no_square(units),
            Within::Units(within) => self.crowd_in_units(units, self.units(within, labels)),
            Within::Diagonals(within) => self.crowd_on_diagonals(within.len(), units),
        }
    }

    fn case(&self, queen: Square, chain: &Chain, labels: Labels) -> String {
        let (queen, unit) = (labels.square(queen), self.unit(chain.wiped_out, labels));
        let forced: Vec<Square> = chain.forced.iter().map(|forced| forced.square).collect();
        if forced.is_empty() {
            self.case_leaves_none(queen, unit)
        } else {
            self.case_forces(self.squares(&forced, labels), queen, unit)
        }
    }
}
