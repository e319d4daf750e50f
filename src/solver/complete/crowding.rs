//! Dead ends that the pigeonhole principle shows, and that a search would take factorial time to see: twenty rows whose
//! free squares lie on nineteen diagonals, say.
//!
//! The rows, and the columns, are matched to the lines of each other direction by augmenting paths. A matching that
//! fails gives a *crowd*: units that break Hall's condition. If all six matchings succeed, each square that no full
//! matching of some pairing uses is ruled out, and the matchings are tried again.

use super::remainder::Remainder;
use crate::board::{Line, Square};
use crate::deduce::{Crowding, Within};
use crate::solver::{Meter, Stopped};

/// With more open rows, the free squares are not listed, and so none is ruled out.
const MOST_LISTED_ROWS: usize = 2000;

const PAIRINGS: [[Line; 2]; 6] = [
    [Line::Row, Line::Column],
    [Line::Column, Line::Row],
    [Line::Row, Line::Diagonal],
    [Line::Row, Line::AntiDiagonal],
    [Line::Column, Line::Diagonal],
    [Line::Column, Line::AntiDiagonal],
];

/// The fewest crowded units that the matchings come across, if there are any.
pub(crate) fn crowding(rest: &Remainder, meter: &mut Meter) -> Result<Option<Crowding>, Stopped> {
    let open = rest.rows.len();
    let mut board = OpenSquares { rest, is_free: None };
    if open <= MOST_LISTED_ROWS {
        meter.spend(20 * open * open)?;
        board.is_free = Some((0..open * open).map(|at| rest.is_free(board.square([at / open, at % open]))).collect());
    }
    for round in 0.. {
        let mut smallest: Option<Crowding> = None;
        let mut matchings = Vec::new();
        for pairing in PAIRINGS {
            let view = View { board: &board, pairing };
            match Matching::of(&view, &view.tightest_first(), meter)? {
                Ok(matching) => matchings.push((pairing, matching)),
                Err(crowd) if smallest.as_ref().is_some_and(|known| known.units.len() <= crowd.units.len()) => {}
                Err(crowd) => smallest = Some(view.explain(crowd, round > 0)),
            }
        }
        if smallest.is_some() || !board.rule_out_unusable(matchings, meter)? {
            return Ok(smallest);
        }
    }
    Ok(None)
}

/// The squares in an open row and an open column. They go by the indices of those two.
struct OpenSquares<'a> {
    rest: &'a Remainder<'a>,
    is_free: Option<Vec<bool>>,
}

impl OpenSquares<'_> {
    fn square(&self, [row, column]: [usize; 2]) -> Square {
        Square::new(self.rest.rows[row], self.rest.columns[column])
    }

    /// Says whether it has ruled any out.
    fn rule_out_unusable(&mut self, matchings: Vec<([Line; 2], Matching)>, meter: &mut Meter) -> Result<bool, Stopped> {
        let Some(mut is_free) = self.is_free.clone() else { return Ok(false) };
        let open = self.rest.rows.len();
        for (pairing, matching) in matchings {
            meter.spend(20 * open * open)?;
            let view = View { board: self, pairing };
            let is_usable = matching.usable(&view);
            for (unit, at) in (0..open).flat_map(|unit| (0..open).map(move |at| (unit, at))) {
                let [row, column] = view.place(unit, at);
                is_free[row * open + column] &= view.line(unit, at).is_some_and(|line| is_usable(unit, line));
            }
        }
        let is_free = Some(is_free);
        Ok(std::mem::replace(&mut self.is_free, is_free) != self.is_free)
    }
}

/// The open rows or columns of a board, against the lines of another direction.
struct View<'a> {
    board: &'a OpenSquares<'a>,
    pairing: [Line; 2],
}

impl View<'_> {
    fn place(&self, unit: usize, at: usize) -> [usize; 2] {
        if self.pairing[0] == Line::Row { [unit, at] } else { [at, unit] }
    }

    /// In this order, the first crowd that is met tends to be a small one.
    fn tightest_first(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.units()).collect();
        if self.board.is_free.is_some() {
            order.sort_by_cached_key(|&unit| self.lines_of(unit).count());
        }
        order
    }

    fn explain(&self, mut crowd: Crowd, follows_others: bool) -> Crowding {
        let [own, other] = self.pairing;
        let rest = self.board.rest;
        let indices = if own == Line::Row { &rest.rows } else { &rest.columns };
        crowd.units.sort_unstable();
        crowd.lines.sort_unstable();
        let lines = crowd.lines.into_iter().map(|line| line as u32);
        let within = match other {
            Line::Row | Line::Column => Within::Units(lines.map(|line| other.unit(line)).collect()),
            Line::Diagonal | Line::AntiDiagonal => {
                Within::Diagonals(lines.map(|line| other.ends(line, rest.position.size())).collect())
            }
        };
        Crowding {
            units: crowd.units.into_iter().map(|index| own.unit(indices[index])).collect(),
            within,
            follows_others,
        }
    }
}

impl Crossings for View<'_> {
    fn units(&self) -> usize {
        self.board.rest.rows.len()
    }

    fn lines(&self) -> usize {
        2 * self.board.rest.position.size().as_usize()
    }

    #[inline]
    fn line(&self, unit: usize, at: usize) -> Option<usize> {
        let [row, column] = self.place(unit, at);
        let square = self.board.square([row, column]);
        let is_free = match &self.board.is_free {
            Some(is_free) => is_free[row * self.units() + column],
            None => self.board.rest.is_free(square),
        };
        is_free.then(|| self.pairing[1].index(square, self.board.rest.position.size()))
    }
}

const NONE: u32 = u32::MAX;

/// Which lines each unit crosses on a free square. The list is worked out as it is read, so it takes no memory.
trait Crossings {
    fn units(&self) -> usize;
    fn lines(&self) -> usize;
    /// The line through a unit's `at`-th square, if that is free. A unit has as many squares as there are units.
    fn line(&self, unit: usize, at: usize) -> Option<usize>;

    /// They start at a different square for each unit, so that not all ask for the same lines first.
    fn lines_of(&self, unit: usize) -> impl Iterator<Item = usize> {
        (unit..self.units()).chain(0..unit).filter_map(move |at| self.line(unit, at))
    }
}

/// Units that cross fewer lines than they are.
struct Crowd {
    pub units: Vec<usize>,
    pub lines: Vec<usize>,
}

struct Matching {
    /// For each line, its unit.
    owners: Vec<u32>,
}

impl Matching {
    /// Matches the units of `order` one by one, each along a shortest augmenting path. The first that has none is in a
    /// crowd with the units that its search has reached.
    pub fn of(crossings: &impl Crossings, order: &[usize], meter: &mut Meter) -> Result<Result<Self, Crowd>, Stopped> {
        let mut owners = vec![NONE; crossings.lines()];
        let mut line_of = vec![NONE; crossings.units()];
        // For each line, the last search that reached it, and from which unit.
        let mut reached = vec![[NONE; 2]; crossings.lines()];
        'units: for &start in order {
            let mut units = vec![start];
            let mut next = 0;
            while let Some(&unit) = units.get(next) {
                next += 1;
                for line in crossings.lines_of(unit) {
                    meter.spend(5)?;
                    if reached[line][0] == start as u32 {
                        continue;
                    }
                    reached[line] = [start as u32, unit as u32];
                    if owners[line] != NONE {
                        units.push(owners[line] as usize);
                        continue;
                    }
                    let mut handed_on = line as u32;
                    while handed_on != NONE {
                        let taker = reached[handed_on as usize][1];
                        owners[handed_on as usize] = taker;
                        handed_on = std::mem::replace(&mut line_of[taker as usize], handed_on);
                    }
                    continue 'units;
                }
                meter.spend(crossings.units())?;
            }
            let lines = units[1..].iter().map(|&unit| line_of[unit] as usize).collect();
            return Ok(Err(Crowd { units, lines }));
        }
        Ok(Ok(Self { owners }))
    }

    /// Whether a unit has a line in some full matching (Régin's filter). It has if the line is spare, or if the line's
    /// owner can take another, whose owner takes another, and so on until a spare line or the unit's own is taken.
    pub fn usable(self, crossings: &impl Crossings) -> impl Fn(usize, usize) -> bool {
        let spare = crossings.units();
        let owner = |line: usize| if self.owners[line] == NONE { spare } else { self.owners[line] as usize };
        let mut takes_from: Vec<Vec<usize>> =
            (0..spare).map(|unit| crossings.lines_of(unit).map(owner).collect()).collect();
        // One node stands for all unmatched lines. Any unit can free its line by moving, so it has an edge to each.
        takes_from.push((0..spare).collect());
        let components = components(&takes_from);
        let of_line: Vec<usize> = (0..crossings.lines()).map(|line| components[owner(line)]).collect();
        move |unit, line| components[unit] == of_line[line]
    }
}

/// For each node, a label that it shares with exactly those that it both reaches and is reached by (Kosaraju).
fn components(edges: &[Vec<usize>]) -> Vec<usize> {
    let mut reversed = vec![Vec::new(); edges.len()];
    for (from, targets) in edges.iter().enumerate() {
        for &to in targets {
            reversed[to].push(from);
        }
    }
    let mut finished = Vec::new();
    walk(edges, 0..edges.len(), |node, _| finished.push(node));
    let mut labels = vec![0; edges.len()];
    walk(&reversed, finished.into_iter().rev(), |node, root| labels[node] = root);
    labels
}

/// Goes depth first from each of `roots`, and tells `finish` of each node that is done, with its root.
fn walk(edges: &[Vec<usize>], roots: impl Iterator<Item = usize>, mut finish: impl FnMut(usize, usize)) {
    let mut is_seen = vec![false; edges.len()];
    for root in roots {
        if std::mem::replace(&mut is_seen[root], true) {
            continue;
        }
        let mut path = vec![(root, edges[root].iter())];
        while let Some((node, targets)) = path.last_mut() {
            if let Some(&next) = targets.find(|&&next| !is_seen[next]) {
                is_seen[next] = true;
                path.push((next, edges[next].iter()));
            } else {
                finish(*node, root);
                path.pop();
            }
        }
    }
}
