//! The edges of a symbol as a small bitmap, and what can be told from their shape. Lengths are in samples.

use std::sync::LazyLock;

/// Each square is scaled to this many samples each way.
pub(super) const SIDE: usize = 32;
/// The share of edge samples that two symbols must have in common to be the same.
pub(super) const MIN_LIKENESS: f32 = 0.8;

/// A square's samples as one bit each, row by row.
#[derive(Clone, Copy, Default)]
pub(super) struct Mask([u32; SIDE]);

impl Mask {
    pub const FULL: Self = Self([u32::MAX; SIDE]);

    /// The samples that `is_set` accepts. It gets the offsets from the square's center, to the right and down.
    pub fn from_fn(is_set: impl Fn(f32, f32) -> bool) -> Self {
        let offset = |index: usize| index as f32 - (SIDE - 1) as f32 / 2.0;
        Self::from_indices(|index| is_set(offset(index % SIDE), offset(index / SIDE)))
    }

    /// The samples whose indices, counted row by row, `is_set` accepts.
    pub fn from_indices(is_set: impl Fn(usize) -> bool) -> Self {
        Self(std::array::from_fn(|y| (0..SIDE).map(|x| u32::from(is_set(y * SIDE + x)) << x).sum()))
    }

    pub fn indices(self) -> impl Iterator<Item = usize> {
        (0..SIDE * SIDE).filter(move |index| self.0[index / SIDE] >> (index % SIDE) & 1 == 1)
    }

    pub fn count(self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    pub fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] & other.0[y]))
    }

    fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] | other.0[y]))
    }

    fn shifted(self, right: i32, down: i32) -> Self {
        let row = |y: usize| self.0.get(y.wrapping_add_signed(-down as isize)).copied().unwrap_or(0);
        Self(std::array::from_fn(|y| if right < 0 { row(y) >> -right } else { row(y) << right }))
    }

    /// The mask with each sample's four neighbors added.
    pub fn grown(self) -> Self {
        let [above, below] = [-1, 1].map(|down| self.shifted(0, down).0);
        Self(std::array::from_fn(|y| self.0[y] | self.0[y] << 1 | self.0[y] >> 1 | above[y] | below[y]))
    }

    pub fn mirrored(self) -> Self {
        Self(self.0.map(u32::reverse_bits))
    }

    pub fn height(self) -> f32 {
        self.0.iter().filter(|&&row| row != 0).count() as f32
    }

    pub fn width(self) -> f32 {
        self.0.iter().fold(0, |columns, row| columns | row).count_ones() as f32
    }

    /// The share of these samples that are also in `other`.
    fn share_in(self, other: Self) -> f32 {
        self.and(other).count() as f32 / self.count().max(1) as f32
    }

    /// How much of each mask lies near the other within `area`, from 0 to 1, with a little shifting allowed.
    fn likeness_within(self, other: Self, area: Self) -> f32 {
        let near_self = self.grown();
        let shifts = (-3..=3).flat_map(|right| (-3..=3).map(move |down| other.shifted(right, down)));
        shifts
            .map(|other| self.and(area).share_in(other.grown()).min(other.and(area).share_in(near_self)))
            .fold(0.0, f32::max)
    }

    /// Comparing only the middle leaves out a ring or a patch that marks a queen in conflict.
    pub fn likeness(self, other: Self) -> f32 {
        static MIDDLE: LazyLock<Mask> = LazyLock::new(|| Mask::from_fn(|x, y| x.hypot(y) < 12.5));
        let middle = *MIDDLE;
        let whole = self.likeness_within(other, Self::FULL);
        if self.share_in(middle) < 0.4 { whole } else { whole.max(self.likeness_within(other, middle) - 0.1) }
    }

    /// Whether the edges are only those of straight lines that run through the center from side to side.
    pub fn is_only_lines(self) -> bool {
        let distances: [fn(f32, f32) -> f32; 4] = [|x, _| x, |_, y| y, |x, y| 0.7 * (x - y), |x, y| 0.7 * (x + y)];
        let bands = distances.map(|distance| Self::from_fn(|x, y| distance(x, y).abs() < 4.0));
        let is_drawn = |band: &&Self| self.and(**band).height().max(self.and(**band).width()) >= SIDE as f32 - 3.0;
        let drawn = bands.iter().filter(is_drawn).fold(Self::default(), |all, &band| all.or(band));
        self.share_in(drawn) > 0.95
    }

    /// Whether the edges are all long, straight and upright, as those of a box that lies over the board.
    pub fn is_part_of_box(self) -> bool {
        let in_lines = |[right, down]: [i32; 2]| {
            let starts = (1..12).fold(self, |starts, step| starts.and(self.shifted(-step * right, -step * down)));
            (1..12).fold(starts, |all, step| all.or(starts.shifted(step * right, step * down)))
        };
        let is_dense = self.count() as f32 > 4.0 * (self.width() + self.height()).max(2.0 * SIDE as f32);
        !is_dense && self.share_in(in_lines([1, 0]).or(in_lines([0, 1]))) > 0.97
    }

    pub fn is_cross(self) -> bool {
        let reach = self.height().min(self.width()) / 2.0;
        let arms = Self::from_fn(|x, y| (x.abs() - y.abs()).abs() < 2.0 + 0.45 * reach);
        // A queen has her foot between the arms.
        let between_arms = Self::from_fn(|x, y| x.abs() < 1.0 && y.abs() > 0.72 * reach);
        let has_cross_shape = self.share_in(arms) > 0.93 && self.and(between_arms).count() == 0;
        reach >= 5.0 && has_cross_shape && self.likeness(self.mirrored()) > MIN_LIKENESS
    }

    /// Whether the edges are the slanted lines with which this program draws a blocked square.
    pub fn is_hatching(self) -> bool {
        let inner = self.and(Self::from_fn(|x, y| x.abs().max(y.abs()) < 10.0));
        let lines = Self::from_fn(|x, y| [-10.2, 0.0, 10.2].iter().any(|offset| (x + y - offset).abs() < 3.6));
        inner.count() > 100 && inner.share_in(lines) > 0.93 && inner.share_in(inner.mirrored()) < 0.7
    }
}
