//! Why a position has no completion.

use nqueens::Line;
use nqueens::board::{Clash, Contact, Unit};
use nqueens::solver::{Obstacle, Problem};

use super::catalogue::Words;
use crate::common::labels::Labels;

impl Words {
    pub fn problem(&self, problem: &Problem, labels: Labels) -> String {
        match problem {
            Problem::Conflicts { first, more } => {
                let named = first.iter().map(|&conflict| self.conflict(conflict, labels));
                self.paragraph(named.chain((*more > 0).then(|| self.conflicts_more(*more))))
            }
            Problem::DeadEnd(obstacle) => self.dead_end(*obstacle, labels),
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

    pub fn dead_end(&self, obstacle: Obstacle, labels: Labels) -> String {
        match obstacle {
            Obstacle::Size(size) => self.dead_end_size(size),
            Obstacle::BlockedSquares => self.dead_end_blocked(),
            Obstacle::Regions => self.dead_end_regions(),
            Obstacle::Starved(unit) => self.dead_end_starved(self.unit(unit, labels)),
            Obstacle::Queens(count) => self.dead_end_queens(count),
        }
    }
}
