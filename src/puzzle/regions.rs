//! Generates a region puzzle: draws a motif, grows regions within it from the queens of a solution, and then moves
//! their borders until the level's rules solve the board. Each move is weighed against how ragged it makes the borders.
//! A last random walk keeps different seeds from ending on one board.

use std::collections::HashSet;

use super::grade::{self, Effort};
use super::motif::{Motif, Zones, orbit};
use super::spec::{Level, PuzzleKind};
use crate::board::{Board, Regions, Size, Square, Symmetry};
use crate::deduce::{Candidates, Constraints, SquareSet, Techniques};
use crate::solver::Random;

/// A design gets several tries; otherwise only the designs that succeed easily would ever be seen.
const MOTIFS_PER_SYMMETRY: usize = 6;
const LAYOUTS_PER_MOTIF: usize = 4;
/// The most that a move may add to the cost.
const MAX_COST_INCREASE: usize = 5;
/// Multiplied by the size, the number of consecutive moves that may fail to reach a new lowest cost.
const MAX_FAILURES_PER_ROW: usize = 200;
/// A smaller board has too few good puzzles for repeats to be avoided.
const MIN_VARIED_SIZE: u32 = 7;
/// A smaller board has so few symmetric puzzles that varying has to break its symmetry.
const MIN_EXACTLY_SYMMETRIC_SIZE: u32 = 8;
/// A puzzle is varied until it has been through this many different forms, or this many moves have been tried.
const WANTED_VARIANTS: usize = 120;
const MAX_VARYING_MOVES: usize = 4000;
/// Above the smallest varied size, this many forms will do.
const MIN_VARIANTS: usize = 50;
/// How many more bends than the tuned puzzle a variant may have, in each symmetric part.
const EXTRA_BENDS: usize = 4;

/// Makes one attempt at a puzzle's clues. The caller has to check their level.
pub fn attempt(size: Size, level: Level, random: &mut Random) -> Option<Board> {
    let symmetry = choose_symmetry(size, random);
    // Two hard steps take nearly all the freedom that a small board has.
    let is_tight = level == Level::Hard && size.get() < 8;
    (0..MOTIFS_PER_SYMMETRY).find_map(|_| {
        let motif = Motif::choose(size, symmetry, is_tight, random);
        (0..LAYOUTS_PER_MOTIF).find_map(|_| {
            let zones = motif.zones(size, symmetry, random);
            let layout = (0..size.get()).find_map(|_| RegionLayout::grow(size, symmetry, &zones, random))?;
            let mut layout = tune(layout, level, random)?;
            if size.get() >= MIN_VARIED_SIZE {
                if size.get() < MIN_EXACTLY_SYMMETRIC_SIZE {
                    layout.symmetry = Symmetry::Identity;
                }
                layout = vary(layout, level, random)?;
            }
            Some(layout.regions()?.lettered_in_order().into())
        })
    })
}

/// Picks a random symmetry. A unique solution must share the board's symmetry, which rules out a left-right mirror.
fn choose_symmetry(size: Size, random: &mut Random) -> Symmetry {
    match random.below(18) {
        0 if size.get() % 4 < 2 => Symmetry::QuarterTurn,
        0..=3 => Symmetry::HalfTurn,
        4 | 5 => Symmetry::Transpose,
        6 | 7 => Symmetry::AntiTranspose,
        _ => Symmetry::Identity,
    }
}

/// Moves borders by threshold accepting until the puzzle is good. From then on it takes only moves that keep the puzzle
/// good and make it no more ragged.
fn tune<'a>(mut layout: RegionLayout<'a>, level: Level, random: &mut Random) -> Option<RegionLayout<'a>> {
    let mut constraints = Constraints::from_regions(&layout.regions()?);
    let mut shortfall = Shortfall::measure(&constraints, level, layout.giveaways(level));
    let mut cost = layout.raggedness() + shortfall.amount;
    let mut min_cost = cost;
    let mut failures = 0;
    while failures < MAX_FAILURES_PER_ROW * constraints.size().as_usize() {
        failures += 1;
        let Some(next) = layout.with_border_moved(&shortfall.undecided, random) else { continue };
        let raggedness = next.raggedness();
        let max_shortfall = if shortfall.amount == 0 {
            (raggedness <= cost).then_some(0)
        } else {
            (cost + random.below(MAX_COST_INCREASE + 1)).checked_sub(raggedness)
        };
        let Some(max_shortfall) = max_shortfall else { continue };
        // Solving takes most of the time, so the shapes are judged first.
        let giveaways = next.giveaways(level);
        if Shortfall::GIVEAWAY_PENALTY * giveaways > max_shortfall {
            continue;
        }
        next.copy_to(&mut constraints);
        let next_shortfall = Shortfall::measure(&constraints, level, giveaways);
        if next_shortfall.amount > max_shortfall {
            continue;
        }
        cost = raggedness + next_shortfall.amount;
        if cost < min_cost {
            min_cost = cost;
            failures = 0;
        }
        layout = next;
        shortfall = next_shortfall;
    }
    (shortfall.amount == 0).then_some(layout)
}

/// Wanders among the good puzzles near `layout`, because many seeds are tuned to the same few smoothest boards. A
/// symmetric board that has too few variants gives up its exact symmetry, and any other such board is refused.
fn vary<'a>(mut layout: RegionLayout<'a>, level: Level, random: &mut Random) -> Option<RegionLayout<'a>> {
    let mut constraints = Constraints::from_regions(&layout.regions()?);
    let copies = orbit(Square::new(0, 1), layout.symmetry, layout.size).count();
    let max_raggedness = layout.raggedness() + EXTRA_BENDS * copies;
    let mut variants = HashSet::new();
    for _ in 0..MAX_VARYING_MOVES {
        let Some(next) = layout.with_border_moved(&SquareSet::default(), random) else { continue };
        if next.raggedness() > max_raggedness || next.giveaways(level) > 0 {
            continue;
        }
        next.copy_to(&mut constraints);
        if Shortfall::measure(&constraints, level, 0).amount == 0 {
            variants.insert(next.owners.clone());
            layout = next;
        }
        if variants.len() == WANTED_VARIANTS {
            return Some(layout);
        }
    }
    if layout.size.get() > MIN_VARIED_SIZE && variants.len() >= MIN_VARIANTS {
        return Some(layout);
    }
    if copies == 1 { None } else { vary(RegionLayout { symmetry: Symmetry::Identity, ..layout }, level, random) }
}

const MAX_WHAT_IFS: usize = 3;

/// How far a board is from being a good puzzle of its level.
struct Shortfall {
    /// The squares that the level's rules leave open.
    undecided: SquareSet,
    /// 0 for a good puzzle. Counts the undecided squares, plus a penalty for each other flaw.
    amount: usize,
}

impl Shortfall {
    const GIVEAWAY_PENALTY: usize = 10;
    const MISSING_STEP_PENALTY: usize = 16;

    /// Solves as someone would who uses the level's own rule only when stuck.
    fn measure(constraints: &Constraints, level: Level, giveaways: usize) -> Self {
        let (level_below, min_steps) = match level {
            Level::Easy => (Level::Easy, 0_usize),
            Level::Medium => (Level::Easy, 1),
            Level::Hard => (Level::Medium, 2),
            Level::Expert => (Level::Hard, 1),
        };
        let easier = grade::techniques(PuzzleKind::Regions, level_below);
        let mut candidates = Candidates::new(constraints);
        candidates.propagate(easier);
        let placed_at_once = candidates.queens().len();
        let mut steps = 0;
        while let Some(ruled_out) = next_level_step(&candidates, level, steps) {
            candidates.rule_out(ruled_out);
            candidates.propagate(easier);
            steps += 1;
        }

        let mut amount = candidates.free().len() + Self::GIVEAWAY_PENALTY * giveaways;
        amount += Self::MISSING_STEP_PENALTY * min_steps.saturating_sub(steps);
        if level > Level::Easy {
            // The level's own rule should be needed before most of the work is done.
            amount += placed_at_once.saturating_sub(constraints.size().as_usize() / 3);
        } else if candidates.is_solved() {
            // A queen that wipes out a unit of many squares is hard to spot.
            let effort = Effort::measure(Candidates::new(constraints), Techniques::CONFINING);
            amount += effort.map_or(0, |effort| effort.widest_wipe_out.saturating_sub(3));
        }
        Self { undecided: *candidates.free(), amount }
    }
}

/// The squares that the rule new at `level` would rule out next, after it has been used `steps` times.
fn next_level_step(candidates: &Candidates, level: Level, steps: usize) -> Option<SquareSet> {
    let techniques = grade::techniques(PuzzleKind::Regions, level);
    match level {
        _ if candidates.is_solved() => None,
        Level::Medium | Level::Hard => {
            Some(candidates.next_deduction(techniques)?.ruled_out().iter().copied().collect())
        }
        Level::Expert if steps < MAX_WHAT_IFS => {
            Some(SquareSet::from_iter([candidates.find_refuted_pair_square(techniques.max_forced)?]))
        }
        Level::Easy | Level::Expert => None,
    }
}

/// The steps up, left, right and down, as offsets in rows and columns.
const STEPS: [[i32; 2]; 4] = [[-1, 0], [0, -1], [0, 1], [1, 0]];
/// A square that spoils the motif looks as bad as this many bends.
const BENDS_PER_STRAY: usize = 4;

/// Regions in the making: each is in one piece around its queen, and together they keep their symmetry.
#[derive(Clone)]
struct RegionLayout<'a> {
    size: Size,
    symmetry: Symmetry,
    zones: &'a Zones,
    /// The queen of each region.
    queens: Vec<Square>,
    /// Row by row, each square's region.
    owners: Vec<Option<u8>>,
}

impl<'a> RegionLayout<'a> {
    /// Grows the regions within their zones, at uneven rates and by a whole side at a time, which keeps borders long.
    fn grow(size: Size, symmetry: Symmetry, zones: &'a Zones, random: &mut Random) -> Option<Self> {
        let mut layout = Self { size, symmetry, zones, queens: Vec::new(), owners: vec![None; size.as_usize().pow(2)] };
        let mut tries = 30 * size.as_usize();
        if !layout.add_queens(&mut tries, random) {
            return None;
        }
        for (region, &queen) in layout.queens.iter().enumerate() {
            layout.owners[size.index(queen)] = Some(region as u8);
        }
        let regions = 0..size.get() as u8;
        let turns: Vec<u8> = regions.clone().flat_map(|region| vec![region; 1 + random.below(4).pow(2)]).collect();
        // Every region first gets some room.
        let mut first_turns = (0..3).flat_map(|_| regions.clone());
        for _ in 0..20 * size.as_usize().pow(2) {
            let region = first_turns.next().unwrap_or_else(|| turns[random.below(turns.len())]);
            layout.extend(region, STEPS[random.below(4)]);
            if layout.owners.iter().all(Option::is_some) {
                return regions.clone().all(|region| layout.is_valid_region(region)).then_some(layout);
            }
        }
        None
    }

    /// Backtracks in random order to a solution that has the symmetry and gives each zone its queens. Returns whether
    /// it found one within `tries` placements.
    fn add_queens(&mut self, tries: &mut usize, random: &mut Random) -> bool {
        let Some(row) = (0..self.size.get()).find(|&row| self.queens.iter().all(|queen| queen.row != row)) else {
            return true;
        };
        let mut squares: Vec<Square> = (0..self.size.get()).map(|column| Square::new(row, column)).collect();
        random.shuffle(&mut squares);
        let placed = self.queens.len();
        for square in squares {
            self.queens.extend(orbit(square, self.symmetry, self.size));
            let clash = |a: Square, b: Square| a.row == b.row || a.column == b.column || a.touches(b);
            let is_safe = |new: usize| self.queens[..new].iter().all(|&old| !clash(old, self.queens[new]));
            if *tries > 0 && (placed..self.queens.len()).all(is_safe) && self.zones.can_hold(&self.queens) {
                *tries -= 1;
                if self.add_queens(tries, random) {
                    return true;
                }
            }
            self.queens.truncate(placed);
        }
        false
    }

    /// Grows `region` by one `step`, onto unowned squares of its zone.
    fn extend(&mut self, region: u8, step: [i32; 2]) {
        let home = self.zones.zone_at(self.queens[usize::from(region)]);
        let squares = self.size.squares().filter(|&square| self.owner(square) == Some(region));
        let side: Vec<Square> = squares.filter_map(|square| self.neighbor(square, step)).collect();
        for square in side {
            if self.owner(square).is_none() && self.zones.zone_at(square) == home {
                self.give(square, region);
            }
        }
    }

    /// Gives `square` to `region`, and its images under the symmetry to the region's images. A square that is its own
    /// image stays as it is, unless the region is its own image too.
    fn give(&mut self, square: Square, region: u8) {
        let queen = self.queens[usize::from(region)];
        let (symmetry, size) = (self.symmetry, self.size);
        if orbit(square, symmetry, size).count() < orbit(queen, symmetry, size).count() {
            return;
        }
        for (square, queen) in orbit(square, symmetry, size).zip(orbit(queen, symmetry, size).cycle()) {
            self.owners[size.index(square)] = self.owner(queen);
        }
    }

    /// A copy with a random stretch of one border moved by a square, if that is valid. Half of the moves start on an
    /// `undecided` square, as those help most often.
    fn with_border_moved(&self, undecided: &SquareSet, random: &mut Random) -> Option<Self> {
        let start = match undecided.iter().nth(random.below(2 * undecided.len())) {
            Some(square) => square,
            None => Square::new(random.below(self.size.as_usize()) as u32, random.below(self.size.as_usize()) as u32),
        };
        let [down, right] = STEPS[random.below(4)];
        let sides = |square| Some([self.owner(square)?, self.owner(self.neighbor(square, [down, right])?)?]);
        let [from, to] = sides(start).filter(|[from, to]| from != to)?;
        let mut next = self.clone();
        for along in [[right, down], [-right, -down]] {
            let length = if random.below(2) == 0 { 1 } else { usize::MAX };
            let stretch = std::iter::successors(Some(start), |&square| self.neighbor(square, along));
            let is_movable = |square: &Square| sides(*square) == Some([from, to]) && !self.queens.contains(square);
            for square in stretch.take_while(is_movable).take(length) {
                next.give(square, to);
            }
        }
        let is_valid = next.owners != self.owners && next.is_valid_region(from) && next.is_valid_region(to);
        (is_valid && next.count_strays() <= self.size.as_usize() / 3).then_some(next)
    }

    /// Whether `region` is in one piece, larger than a single square, and smaller than half of the board.
    fn is_valid_region(&self, region: u8) -> bool {
        let mut rest: SquareSet = self.size.squares().filter(|&square| self.owner(square) == Some(region)).collect();
        if !(2..self.owners.len() / 2).contains(&rest.len()) {
            return false;
        }
        let mut reached = vec![self.queens[usize::from(region)]];
        while let Some(square) = reached.pop() {
            rest.remove(square);
            reached.extend(self.size.neighbors(square).filter(|&other| rest.contains(other)));
        }
        rest.is_empty()
    }

    /// The number of bends in the borders, plus a penalty for the squares that spoil the motif.
    fn raggedness(&self) -> usize {
        let rows = self.owners.chunks(self.size.as_usize());
        let corners = rows.clone().zip(rows.skip(1)).flat_map(|(upper, lower)| upper.windows(2).zip(lower.windows(2)));
        let is_straight =
            |upper: &[Option<u8>], lower: &[Option<u8>]| upper == lower || upper[0] == upper[1] && lower[0] == lower[1];
        corners.filter(|(upper, lower)| !is_straight(upper, lower)).count() + BENDS_PER_STRAY * self.count_strays()
    }

    /// The number of regions that make the start too easy: from Hard on, those within one line; below Hard, the
    /// two-square regions beyond a quarter of the size.
    fn giveaways(&self, level: Level) -> usize {
        // For each region, masks of the rows and the columns that it reaches.
        let mut spans = vec![[0_u32; 2]; self.queens.len()];
        for (square, owner) in self.size.squares().zip(self.owners.iter().flatten()) {
            let [rows, columns] = &mut spans[usize::from(*owner)];
            *rows |= 1 << square.row;
            *columns |= 1 << square.column;
        }
        let extents = spans.into_iter().map(|span| span.map(u32::count_ones));
        if level >= Level::Hard {
            extents.filter(|extent| extent.contains(&1)).count()
        } else {
            extents.filter(|[height, width]| height * width == 2).count().saturating_sub(self.size.as_usize() / 4)
        }
    }

    /// The number of squares that lie outside the zone of their region's queen.
    fn count_strays(&self) -> usize {
        let home = |square| self.owner(square).map(|region| self.zones.zone_at(self.queens[usize::from(region)]));
        self.size.squares().filter(|&square| home(square) != Some(self.zones.zone_at(square))).count()
    }

    fn regions(&self) -> Option<Regions> {
        Regions::new(self.size.get(), |square| self.owner(square).unwrap_or(0).into()).ok()
    }

    /// Updates `constraints` to these regions, which is far quicker than building new constraints.
    fn copy_to(&self, constraints: &mut Constraints) {
        for square in self.size.squares() {
            if let Some(region) = self.owner(square).map(u32::from)
                && constraints.region(square) != Some(region)
            {
                constraints.set_region(square, region);
            }
        }
    }

    fn owner(&self, square: Square) -> Option<u8> {
        self.owners[self.size.index(square)]
    }

    fn neighbor(&self, square: Square, [down, right]: [i32; 2]) -> Option<Square> {
        let next = Square::new(square.row.wrapping_add_signed(down), square.column.wrapping_add_signed(right));
        self.size.contains(next).then_some(next)
    }
}
