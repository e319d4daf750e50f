//! Why a board has no completion.

use nqueens::board::{Clash, Contact, Unit};
use nqueens::deduce::{Chain, CrowdedInto, Crowding, DeadEndReason};
use nqueens::solver::{Obstacle, Problem};
use nqueens::{Line, Square};

use super::catalog::Catalog;
use super::phrases::BoardNames;

impl Catalog {
    /// `Conflict: b7 and e4 share a diagonal.`
    pub fn problem(&self, problem: &Problem, names: BoardNames) -> String {
        match problem {
            Problem::Conflicts { .. } => self.problem_conflict(self.problem_cause(problem, names)),
            Problem::DeadEnd(_) => self.problem_dead_end(self.problem_cause(problem, names)),
        }
    }

    /// The clause within [`problem`](Self::problem), as in `b7 and e4 share a diagonal`.
    pub fn problem_cause(&self, problem: &Problem, names: BoardNames) -> String {
        match problem {
            Problem::Conflicts { first, more } => {
                let named = first.iter().map(|&clash| self.clash(clash, names));
                self.join_clauses(named.chain((*more > 0).then(|| self.conflicts_more(*more))))
            }
            Problem::DeadEnd(obstacle) => self.obstacle(obstacle, names),
        }
    }

    fn join_clauses(&self, clauses: impl Iterator<Item = String>) -> String {
        clauses.reduce(|first, second| self.clauses(first, second)).unwrap_or_default()
    }

    pub fn clash(&self, clash: Clash, names: BoardNames) -> String {
        let (first, second) = (names.square(clash.a), names.square(clash.b));
        match clash.contact {
            Contact::Line(Line::Row) => self.conflict_in_row(first, second),
            Contact::Line(Line::Column) => self.conflict_in_column(first, second),
            // Players call both slants a diagonal.
            Contact::Line(Line::Diagonal | Line::AntiDiagonal) => self.conflict_in_diagonal(first, second),
            Contact::Region(region) => self.conflict_in_region(first, second, self.unit(Unit::Region(region), names)),
            Contact::Corner => self.conflict_at_corner(first, second),
        }
    }

    pub fn obstacle(&self, obstacle: &Obstacle, names: BoardNames) -> String {
        match *obstacle {
            Obstacle::Size(size) => self.dead_end_size(size),
            Obstacle::BlockedSquares => self.dead_end_blocked(),
            Obstacle::Regions => self.dead_end_regions(),
            Obstacle::Reason(ref reason) => self.proof(reason, names),
            Obstacle::Queens(count) => self.dead_end_queens(count),
        }
    }

    pub fn proof(&self, reason: &DeadEndReason, names: BoardNames) -> String {
        match reason {
            DeadEndReason::Chain(chain) if chain.forced.is_empty() => {
                self.dead_end_no_square(self.unit(chain.wiped_out, names))
            }
            DeadEndReason::Chain(chain) => {
                self.dead_end_chain(self.chain(chain, names), self.unit(chain.wiped_out, names))
            }
            DeadEndReason::Crowding(crowding) if crowding.is_indirect => {
                self.dead_end_after_others(self.crowding(crowding, names))
            }
            DeadEndReason::Crowding(crowding) => self.crowding(crowding, names),
            DeadEndReason::Cases { unit, cases } => {
                let cases = cases.iter().map(|(queen, chain)| self.proof_case(*queen, chain, names));
                self.dead_end_cases(self.join_clauses(cases), self.unit(*unit, names))
            }
        }
    }

    fn crowding(&self, crowding: &Crowding, names: BoardNames) -> String {
        let units = self.units(&crowding.units, names);
        match &crowding.within {
            _ if crowding.units.len() == 1 => self.dead_end_no_square(units),
            CrowdedInto::Units(within) => self.crowd_in_units(units, self.units(within, names)),
            CrowdedInto::Diagonals(within) => self.crowd_on_diagonals(within.len(), units),
        }
    }

    fn proof_case(&self, queen: Square, chain: &Chain, names: BoardNames) -> String {
        let (queen, unit) = (names.square(queen), self.unit(chain.wiped_out, names));
        let forced: Vec<Square> = chain.forced.iter().map(|forced| forced.square).collect();
        if forced.is_empty() {
            self.case_leaves_none(queen, unit)
        } else {
            self.case_forces(self.squares(&forced, names.labels), queen, unit)
        }
    }
}
