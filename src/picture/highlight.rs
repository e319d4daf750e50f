//! What hints, Check and Learn point out on the board.

use nqueens::board::{Clash, Unit};
use nqueens::deduce::{Attack, Chain, CrowdedInto, DeadEndReason};
use nqueens::solver::{Obstacle, Problem};
use nqueens::{Conflict, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    /// Where a hint says to look.
    Unit(Unit),
    /// A unit that contains all the free squares of the units that a hint is about.
    Within(Unit),
    /// A unit that is left without a free square in one case of a reason.
    Mentioned(Unit),
    /// A diagonal that plays the part of [`Self::Within`], given by its two ends.
    Diagonal([Square; 2]),
    /// A good square for a queen.
    Target(Square),
    /// A square on which a hint asks the player to imagine a queen.
    Questioned(Square),
    /// A square that a hint rules out.
    Excluded(Square),
    /// A queen that was placed after the bookmark.
    Trial(Square),
    /// A queen that should be removed.
    ToRemove(Square),
    /// A queen that an imagined queen forces into `unit`. `order` numbers the forced queens from 1.
    Forced {
        queen: Square,
        order: u8,
        unit: Unit,
    },
    /// An imagined or forced queen attacks a free square.
    Attack(Attack),

    /// A unit that cannot get its queen.
    WipedOut(Unit),
    /// The conflict that a sentence names.
    Clash(Clash),
    /// The square that a refusal names.
    Named(Square),
    /// A square of a draft that has just been moved to another region.
    Changed(Square),

    /// The search has just placed this queen.
    Placed(Square),
    /// The search has refused square `b` because of queen `a`.
    Refused(Conflict),
    /// The search has just taken this queen back.
    TakenBack(Square),
    /// The search has refused this square before.
    RuledOut(Square),
    /// What a queen would cost here, and whether no square costs less.
    Number {
        square: Square,
        value: u32,
        is_best: bool,
    },
    Moved {
        from: Square,
        to: Square,
    },
    /// A move that the search considered and did not make.
    Declined {
        from: Square,
        to: Square,
    },
}

impl Highlight {
    /// A frame and a question mark, for a square that a picture leaves in doubt.
    pub fn doubtful(square: Square) -> [Self; 2] {
        [Self::Named(square), Self::Trial(square)]
    }

    /// The forced queens, numbered, and the squares that they take from the unit that they wipe out.
    pub fn from_chain(chain: &Chain) -> Vec<Self> {
        let forced = chain.forced.iter().zip(1..);
        let forced = forced.map(|(forced, order)| Self::Forced { queen: forced.square, order, unit: forced.unit });
        forced.chain(chain.attacks.iter().copied().map(Self::Attack)).collect()
    }

    /// Highlights what the sentence about `problem` names.
    pub fn from_problem(problem: &Problem) -> Vec<Self> {
        match problem {
            Problem::Conflicts { first, .. } => first.iter().copied().map(Self::Clash).collect(),
            Problem::DeadEnd(Obstacle::Reason(reason)) => Self::from_reason(reason),
            Problem::DeadEnd(_) => Vec::new(),
        }
    }

    pub fn from_reason(reason: &DeadEndReason) -> Vec<Self> {
        match reason {
            DeadEndReason::Chain(chain) => [vec![Self::WipedOut(chain.wiped_out)], Self::from_chain(chain)].concat(),
            DeadEndReason::Crowding(crowding) => {
                let mut highlights: Vec<Self> = match &crowding.within {
                    CrowdedInto::Units(units) => units.iter().copied().map(Self::Within).collect(),
                    CrowdedInto::Diagonals(ends) => ends.iter().copied().map(Self::Diagonal).collect(),
                };
                highlights.extend(crowding.units.iter().copied().map(Self::WipedOut));
                highlights
            }
            DeadEndReason::Cases { unit, cases } => {
                let case = |(queen, chain): &(Square, Chain)| {
                    [vec![Self::Mentioned(chain.wiped_out), Self::Excluded(*queen)], Self::from_chain(chain)].concat()
                };
                cases.iter().flat_map(case).chain([Self::WipedOut(*unit)]).collect()
            }
        }
    }
}
