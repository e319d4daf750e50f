//! Regions in the making: each is in one piece around its queen, and together they keep their symmetry.

use super::motif::Zones;
use crate::board::{Regions, Size, Square, Symmetry};
use crate::deduce::{Constraints, Squares};
use crate::puzzle::recipe::Level;
use crate::solver::Random;

/// Up, left, right and down, in rows and columns.
const STEPS: [[i32; 2]; 4] = [[-1, 0], [0, -1], [0, 1], [1, 0]];
/// A square that spoils the motif looks as bad as this many bends.
const BENDS_PER_STRAY: usize = 4;

#[derive(Clone)]
pub struct Sketch<'a> {
    size: Size,
    symmetry: Symmetry,
    zones: &'a Zones,
    /// One for each region.
    queens: Vec<Square>,
    /// Row by row, each square's region.
    owners: Vec<Option<u8>>,
}

impl<'a> Sketch<'a> {
    /// The regions grow within their zones, at uneven rates and by a whole side at a time, which keeps borders long.
    pub fn grow(size: Size, symmetry: Symmetry, zones: &'a Zones, random: &mut Random) -> Option<Self> {
        let mut sketch = Self { size, symmetry, zones, queens: Vec::new(), owners: vec![None; size.as_usize().pow(2)] };
        let mut tries = 30 * size.as_usize();
        if !sketch.add_queens(&mut tries, random) {
            return None;
        }
        for (region, &queen) in sketch.queens.iter().enumerate() {
            sketch.owners[size.index(queen)] = Some(region as u8);
        }
        let regions = 0..size.get() as u8;
        let turns: Vec<u8> = regions.clone().flat_map(|region| vec![region; 1 + random.below(4).pow(2)]).collect();
        // Every region first gets some room.
        let mut first_turns = (0..3).flat_map(|_| regions.clone());
        for _ in 0..20 * size.as_usize().pow(2) {
            let region = first_turns.next().unwrap_or_else(|| turns[random.below(turns.len())]);
            sketch.extend(region, STEPS[random.below(4)]);
            if sketch.owners.iter().all(Option::is_some) {
                return regions.clone().all(|region| sketch.is_sound(region)).then_some(sketch);
            }
        }
        None
    }

    /// Backtracking in random order, for a solution that has the symmetry and gives each zone its queens.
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

    fn extend(&mut self, region: u8, step: [i32; 2]) {
        let home = self.zones.of(self.queens[usize::from(region)]);
        let own = self.size.squares().filter(|&square| self.owner(square) == Some(region));
        let side: Vec<Square> = own.filter_map(|square| self.beside(square, step)).collect();
        for square in side {
            if self.owner(square).is_none() && self.zones.of(square) == home {
                self.give(square, region);
            }
        }
    }

    /// Gives `square` to `region`, and its images to the region's. A square that is its own image stays as it is,
    /// unless the region is too.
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

    /// A stretch of one border, moved by a square. One that gives a square of `in_question` away helps most often.
    pub fn with_border_moved(&self, in_question: &Squares, random: &mut Random) -> Option<Self> {
        let start = match in_question.iter().nth(random.below(2 * in_question.len())) {
            Some(square) => square,
            None => Square::new(random.below(self.size.as_usize()) as u32, random.below(self.size.as_usize()) as u32),
        };
        let [down, right] = STEPS[random.below(4)];
        let sides = |square| Some([self.owner(square)?, self.owner(self.beside(square, [down, right])?)?]);
        let [from, to] = sides(start).filter(|[from, to]| from != to)?;
        let mut next = self.clone();
        for along in [[right, down], [-right, -down]] {
            let length = if random.below(2) == 0 { 1 } else { usize::MAX };
            let stretch = std::iter::successors(Some(start), |&square| self.beside(square, along));
            let is_movable = |square: &Square| sides(*square) == Some([from, to]) && !self.queens.contains(square);
            for square in stretch.take_while(is_movable).take(length) {
                next.give(square, to);
            }
        }
        (next.owners != self.owners
            && next.is_sound(from)
            && next.is_sound(to)
            && next.strays() <= self.size.as_usize() / 3)
            .then_some(next)
    }

    /// In one piece, and neither a single square nor half of the board.
    fn is_sound(&self, region: u8) -> bool {
        let mut rest: Squares = self.size.squares().filter(|&square| self.owner(square) == Some(region)).collect();
        if !(2..self.owners.len() / 2).contains(&rest.len()) {
            return false;
        }
        let mut reached = vec![self.queens[usize::from(region)]];
        while let Some(square) = reached.pop() {
            rest.remove(square);
            reached.extend(self.size.neighbours(square).filter(|&other| rest.contains(other)));
        }
        rest.is_empty()
    }

    /// The bends of its borders, and the squares that spoil the motif.
    pub fn raggedness(&self) -> usize {
        let rows = self.owners.chunks(self.size.as_usize());
        let corners = rows.clone().zip(rows.skip(1)).flat_map(|(upper, lower)| upper.windows(2).zip(lower.windows(2)));
        let is_straight =
            |upper: &[Option<u8>], lower: &[Option<u8>]| upper == lower || upper[0] == upper[1] && lower[0] == lower[1];
        corners.filter(|(upper, lower)| !is_straight(upper, lower)).count() + BENDS_PER_STRAY * self.strays()
    }

    /// The regions that make the start too easy: from Hard on any in one line, and below that too many pairs.
    pub fn giveaways(&self, level: Level) -> usize {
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

    /// The squares whose region belongs in another zone.
    fn strays(&self) -> usize {
        let home = |square| self.owner(square).map(|region| self.zones.of(self.queens[usize::from(region)]));
        self.size.squares().filter(|&square| home(square) != Some(self.zones.of(square))).count()
    }

    pub fn regions(&self) -> Option<Regions> {
        Regions::new(self.size.get(), |square| self.owner(square).unwrap_or(0).into()).ok()
    }

    /// Far quicker than making new constraints.
    pub fn copy_to(&self, constraints: &mut Constraints) {
        for square in self.size.squares() {
            if let Some(region) =
                self.owner(square).map(u32::from).filter(|&region| constraints.region(square) != Some(region))
            {
                constraints.give(square, region);
            }
        }
    }

    fn owner(&self, square: Square) -> Option<u8> {
        self.owners[self.size.index(square)]
    }

    fn beside(&self, square: Square, [down, right]: [i32; 2]) -> Option<Square> {
        let next = Square::new(square.row.wrapping_add_signed(down), square.column.wrapping_add_signed(right));
        self.size.contains(next).then_some(next)
    }
}

/// `square`, and the others that `symmetry` takes it to.
pub fn orbit(square: Square, symmetry: Symmetry, size: Size) -> impl Iterator<Item = Square> + Clone {
    std::iter::successors(Some(square), move |&last| Some(symmetry.apply(last, size)).filter(|&next| next != square))
}
