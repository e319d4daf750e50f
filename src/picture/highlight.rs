use nqueens::board::{Clash, Unit};
use nqueens::deduce::{Attack, Chain, Reason, Within};
use nqueens::solver::{Obstacle, Problem};
use nqueens::{Conflict, Square};

/// Something pointed out on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    /// Where a hint says to look.
    Unit(Unit),
    /// A unit within which those lie.
    Within(Unit),
    /// A unit that one case of a reason comes to.
    Mentioned(Unit),
    /// A diagonal on which they lie, by its ends.
    Diagonal([Square; 2]),
    /// A good square for a queen.
    Target(Square),
    /// A square on which a hint asks the player to imagine a queen.
    Questioned(Square),
    /// A square that a hint rules out.
    Excluded(Square),
    /// A queen that was placed after the bookmark.
    Trial(Square),
    /// A queen that should go.
    Lift(Square),
    /// A queen that the supposed one forces, as the first, second or third.
    Forced {
        queen: Square,
        order: u8,
        unit: Unit,
    },
    /// A supposed or forced queen takes a free square away.
    Attack(Attack),

    /// A unit that cannot get its queen.
    WipedOut(Unit),
    /// The conflict that a sentence names.
    Clash(Clash),
    /// The square that a refusal names.
    Named(Square),

    /// The search has just placed this queen.
    Placed(Square),
    /// It has refused square `b` because of queen `a`.
    Refused(Conflict),
    /// It has just taken this queen back.
    TakenBack(Square),
    /// It has refused this square before.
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
    /// A move that was weighed and not made.
    Declined {
        from: Square,
        to: Square,
    },
}

impl Highlight {
    /// The forced queens, numbered, and the squares that they take from the unit that they wipe out.
    pub fn of_chain(chain: &Chain) -> Vec<Self> {
        let forced = chain.forced.iter().zip(1..);
        let forced = forced.map(|(forced, order)| Self::Forced { queen: forced.square, order, unit: forced.unit });
        forced.chain(chain.attacks.iter().copied().map(Self::Attack)).collect()
    }

    /// What the sentence about `problem` names.
    pub fn of_problem(problem: &Problem) -> Vec<Self> {
        match problem {
            Problem::Conflicts { first, .. } => first.iter().copied().map(Self::Clash).collect(),
            Problem::DeadEnd(Obstacle::Reason(reason)) => Self::of_reason(reason),
            Problem::DeadEnd(_) => Vec::new(),
        }
    }

    pub fn of_reason(reason: &Reason) -> Vec<Self> {
        match reason {
            Reason::Chain(chain) => [vec![Self::WipedOut(chain.wiped_out)], Self::of_chain(chain)].concat(),
            Reason::Crowding(crowding) => {
                let mut highlights: Vec<Self> = match &crowding.within {
                    Within::Units(units) => units.iter().copied().map(Self::Within).collect(),
                    Within::Diagonals(ends) => ends.iter().copied().map(Self::Diagonal).collect(),
                };
                highlights.extend(crowding.units.iter().copied().map(Self::WipedOut));
                highlights
            }
            Reason::Cases { unit, cases } => {
                let case = |(queen, chain): &(Square, Chain)| {
                    [vec![Self::Mentioned(chain.wiped_out), Self::Excluded(*queen)], Self::of_chain(chain)].concat()
                };
                cases.iter().flat_map(case).chain([Self::WipedOut(*unit)]).collect()
            }
        }
    }
}
