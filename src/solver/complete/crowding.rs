//! Dead ends that the pigeonhole principle shows, and that a search would take factorial time to see: twenty rows whose
//! free squares lie on nineteen diagonals, say.
//!
//! The rows, and the columns, are matched to the lines of each other direction by augmenting paths. A matching that
//! fails gives a *crowd*: units that break Hall's condition. If all six matchings succeed, each square that no full
//! matching of some pairing uses is ruled out, and the matchings are tried again.

use super::remainder::Remainder;
use crate::board::{Line, Square};
use crate::deduce::{CrowdedInto, Crowding};
use crate::solver::{Meter, Stopped};

/// With more open rows than this, no table of free squares is kept, and so no square is ruled out.
const MAX_TABLED_ROWS: usize = 2000;

const NONE: u32 = u32::MAX;

const PAIRINGS: [[Line; 2]; 6] = [
    [Line::Row, Line::Column],
    [Line::Column, Line::Row],
    [Line::Row, Line::Diagonal],
    [Line::Row, Line::AntiDiagonal],
    [Line::Column, Line::Diagonal],
    [Line::Column, Line::AntiDiagonal],
];

/// Returns the smallest crowd that the matchings come across, if there is any.
pub(crate) fn find_crowding(remainder: &Remainder, meter: &mut Meter) -> Result<Option<Crowding>, Stopped> {
    let open = remainder.rows.len();
    let mut board = OpenSquares { remainder, is_free: None };
    if open <= MAX_TABLED_ROWS {
        meter.spend(20 * open * open)?;
        board.is_free =
            Some((0..open * open).map(|at| remainder.is_free(board.square([at / open, at % open]))).collect());
    }
    for round in 0.. {
        let mut smallest: Option<Crowding> = None;
        let mut matchings = Vec::new();
        for pairing in PAIRINGS {
            let graph = Graph { board: &board, pairing };
            match Matching::find(&graph, &graph.tightest_first(), meter)? {
                Ok(matching) => matchings.push((pairing, matching)),
                Err(crowd) if smallest.as_ref().is_some_and(|known| known.units.len() <= crowd.units.len()) => {}
                Err(crowd) => smallest = Some(graph.explain(crowd, round > 0)),
            }
        }
        if smallest.is_some() || !board.rule_out_unusable(matchings, meter)? {
            return Ok(smallest);
        }
    }
    Ok(None)
}

/// The squares that lie in an open row and an open column, addressed by the indices of those among the open lines.
struct OpenSquares<'a> {
    remainder: &'a Remainder<'a>,
    is_free: Option<Vec<bool>>,
}

impl OpenSquares<'_> {
    fn square(&self, [row, column]: [usize; 2]) -> Square {
        Square::new(self.remainder.rows[row], self.remainder.columns[column])
    }

    /// Rules out the squares that no full matching of some pairing uses. Returns whether there were any.
    fn rule_out_unusable(&mut self, matchings: Vec<([Line; 2], Matching)>, meter: &mut Meter) -> Result<bool, Stopped> {
        let Some(mut is_free) = self.is_free.clone() else { return Ok(false) };
        let open = self.remainder.rows.len();
        for (pairing, matching) in matchings {
            meter.spend(20 * open * open)?;
            let graph = Graph { board: self, pairing };
            let is_usable = matching.into_edge_filter(&graph);
            for (unit, at) in (0..open).flat_map(|unit| (0..open).map(move |at| (unit, at))) {
                let [row, column] = graph.coordinates(unit, at);
                is_free[row * open + column] &= graph.line(unit, at).is_some_and(|line| is_usable(unit, line));
            }
        }
        let has_changed = self.is_free.as_ref() != Some(&is_free);
        self.is_free = Some(is_free);
        Ok(has_changed)
    }
}

/// The bipartite graph of one pairing: the open rows or columns (the units) against the lines of another direction,
/// with an edge for each free square. The edges are worked out as they are read, so they take no memory.
struct Graph<'a> {
    board: &'a OpenSquares<'a>,
    pairing: [Line; 2],
}

impl Graph<'_> {
    fn coordinates(&self, unit: usize, at: usize) -> [usize; 2] {
        if self.pairing[0] == Line::Row { [unit, at] } else { [at, unit] }
    }

    /// The units, those with the fewest free squares first. In this order, the first crowd found tends to be small.
    fn tightest_first(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.units()).collect();
        if self.board.is_free.is_some() {
            order.sort_by_cached_key(|&unit| self.lines_of(unit).count());
        }
        order
    }

    fn explain(&self, mut crowd: Crowd, follows_others: bool) -> Crowding {
        let [own, other] = self.pairing;
        let remainder = self.board.remainder;
        let indices = if own == Line::Row { &remainder.rows } else { &remainder.columns };
        crowd.units.sort_unstable();
        crowd.lines.sort_unstable();
        let lines = crowd.lines.into_iter().map(|line| line as u32);
        let within = match other {
            Line::Row | Line::Column => CrowdedInto::Units(lines.map(|line| other.unit(line)).collect()),
            Line::Diagonal | Line::AntiDiagonal => {
                CrowdedInto::Diagonals(lines.map(|line| other.ends(line, remainder.position.size())).collect())
            }
        };
        Crowding {
            units: crowd.units.into_iter().map(|index| own.unit(indices[index])).collect(),
            within,
            is_indirect: follows_others,
        }
    }

    fn units(&self) -> usize {
        self.board.remainder.rows.len()
    }

    fn lines(&self) -> usize {
        2 * self.board.remainder.position.size().as_usize()
    }

    /// The lines that `unit` crosses on a free square. Each unit starts at a different square, so that not all ask for
    /// the same lines first.
    fn lines_of(&self, unit: usize) -> impl Iterator<Item = usize> {
        (unit..self.units()).chain(0..unit).filter_map(move |at| self.line(unit, at))
    }

    /// The line through the `at`-th square of `unit`, if that is free. A unit has as many squares as there are units.
    #[inline]
    fn line(&self, unit: usize, at: usize) -> Option<usize> {
        let [row, column] = self.coordinates(unit, at);
        let square = self.board.square([row, column]);
        let is_free = match &self.board.is_free {
            Some(is_free) => is_free[row * self.units() + column],
            None => self.board.remainder.is_free(square),
        };
        is_free.then(|| self.pairing[1].index(square, self.board.remainder.position.size()))
    }
}

/// Units whose free squares lie on fewer lines than there are units. Both are given by index.
struct Crowd {
    pub units: Vec<usize>,
    pub lines: Vec<usize>,
}

struct Matching {
    /// For each line, the unit that is matched to it.
    owners: Vec<u32>,
}

impl Matching {
    /// Matches the units of `order` one by one, each along a shortest augmenting path. The first unit without such a
    /// path forms a crowd with the units that its search has reached.
    pub fn find(graph: &Graph, order: &[usize], meter: &mut Meter) -> Result<Result<Self, Crowd>, Stopped> {
        let mut owners = vec![NONE; graph.lines()];
        let mut line_of = vec![NONE; graph.units()];
        // For each line, the last search that reached it, and from which unit.
        let mut reached = vec![[NONE; 2]; graph.lines()];
        'units: for &start in order {
            let mut units = vec![start];
            let mut next = 0;
            while let Some(&unit) = units.get(next) {
                next += 1;
                for line in graph.lines_of(unit) {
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
                meter.spend(graph.units())?;
            }
            let lines = units[1..].iter().map(|&unit| line_of[unit] as usize).collect();
            return Ok(Err(Crowd { units, lines }));
        }
        Ok(Ok(Self { owners }))
    }

    /// Returns a test of whether some full matching gives a unit a line (Régin's filter). One does if the line is
    /// spare, or if its owner can take another line, whose owner takes another, and so on until a spare line or the
    /// unit's own is taken.
    pub fn into_edge_filter(self, graph: &Graph) -> impl Fn(usize, usize) -> bool + use<> {
        let spare = graph.units();
        let owner = |line: usize| if self.owners[line] == NONE { spare } else { self.owners[line] as usize };
        let mut takes_from: Vec<Vec<usize>> =
            (0..spare).map(|unit| graph.lines_of(unit).map(owner).collect()).collect();
        // One node stands for all unmatched lines. Any unit can free its line by moving, so it has an edge to each.
        takes_from.push((0..spare).collect());
        let components = label_components(&takes_from);
        let line_components: Vec<usize> = (0..graph.lines()).map(|line| components[owner(line)]).collect();
        move |unit, line| components[unit] == line_components[line]
    }
}

/// Labels each node with its strongly connected component, by Kosaraju's algorithm.
fn label_components(edges: &[Vec<usize>]) -> Vec<usize> {
    let mut reversed = vec![Vec::new(); edges.len()];
    for (from, targets) in edges.iter().enumerate() {
        for &to in targets {
            reversed[to].push(from);
        }
    }
    let mut finished = Vec::new();
    depth_first(edges, 0..edges.len(), |node, _| finished.push(node));
    let mut labels = vec![0; edges.len()];
    depth_first(&reversed, finished.into_iter().rev(), |node, root| labels[node] = root);
    labels
}

/// Searches depth first from each of `roots`, and calls `finish` with each finished node and its root.
fn depth_first(edges: &[Vec<usize>], roots: impl Iterator<Item = usize>, mut finish: impl FnMut(usize, usize)) {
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
