//! A region board while it is being painted.

use std::collections::BTreeSet;
use std::sync::Arc;

use nqueens::board::{Board, Regions};
use nqueens::screenshot::{DetectedBoard, DetectedRegions, Doubt};
use nqueens::{Position, Size, Square};

use crate::gui::excerpt::Excerpt;
use crate::gui::game::{Game, Notes, Step};
use crate::picture::{Color, RegionMap, distinct_colors, lighten_colors};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    size: Size,
    /// Row by row, the index of each square's color.
    paint: Vec<Option<u32>>,
    /// The palette, which has at least one color for each region that is needed.
    colors: Vec<Color>,
    /// The queens and marks that play will start with.
    pub notes: Notes,
    /// The squares that a picture has left in doubt, until they are painted.
    pub doubtful: BTreeSet<Square>,
    pub doubt: Option<Doubt>,
    pub excerpt: Option<Arc<Excerpt>>,
}

impl Draft {
    pub fn empty(size: Size) -> Self {
        Self::from_parts(size, vec![None; size.as_usize().pow(2)], Vec::new())
    }

    /// `None` unless the size suits regions, and every square has one of the colors or none.
    pub fn new(side: u32, paint: Vec<Option<u32>>, colors: Vec<Color>) -> Option<Self> {
        let size = Regions::checked_size(side).ok()?;
        let fits = paint.len() == size.as_usize().pow(2)
            && paint.iter().flatten().all(|&index| (index as usize) < colors.len());
        (fits && colors.len() <= *Regions::SIZES.end() as usize).then(|| Self::from_parts(size, paint, colors))
    }

    fn from_parts(size: Size, paint: Vec<Option<u32>>, mut colors: Vec<Color>) -> Self {
        colors.extend(distinct_colors(size.as_usize()).into_iter().skip(colors.len()));
        Self { size, paint, colors, notes: Notes::default(), doubtful: BTreeSet::new(), doubt: None, excerpt: None }
    }

    /// A draft of a board that was detected in a picture, and has these `regions`.
    pub fn from_picture(detected: DetectedBoard, regions: DetectedRegions, excerpt: Arc<Excerpt>) -> Self {
        let paint = regions.by_square.into_iter().map(Some).collect();
        Self {
            notes: Notes { queens: detected.queens, marks: detected.marks.into_iter().collect() },
            doubtful: detected.doubtful.into_iter().collect(),
            doubt: detected.doubt,
            excerpt: Some(excerpt),
            ..Self::from_parts(detected.size, paint, lighten_colors(&regions.colors))
        }
    }

    /// A draft of a puzzle's regions in the colors that they are shown in, or `None` if it has no regions.
    pub fn from_game(game: &Game) -> Option<Self> {
        let (map, size) = (game.region_map()?, game.size());
        let (paint, colors) = renumber_regions(size.squares().map(|square| (map.region(square), map.color(square))));
        Some(Self { notes: game.notes(), ..Self::from_parts(size, paint, colors) })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn paint(&self) -> &[Option<u32>] {
        &self.paint
    }

    pub fn colors(&self) -> &[Color] {
        &self.colors
    }

    /// The regions, if every square is painted and there are as many colors in use as rows.
    pub fn regions(&self) -> Option<Regions> {
        let paint: Vec<u32> = self.paint.iter().copied().collect::<Option<_>>()?;
        Regions::new(self.size.get(), |square| paint[self.size.index(square)]).ok()
    }

    /// The colors in use, in the order of their first squares.
    pub fn colors_in_order(&self) -> Vec<Color> {
        renumber_regions(self.paint.iter().flatten().map(|&index| (Some(index), self.colors[index as usize]))).1
    }

    /// The game to draw. Its board has regions only if the draft is complete.
    pub fn game(&self) -> Game {
        let board = self.regions().map_or_else(|| Position::empty(self.size).into(), Board::from);
        let bare = Game::from_region_map(board, RegionMap::from_squares(self.size, self.paint.clone(), &self.colors));
        bare.with_notes(&self.notes).unwrap_or(bare)
    }

    /// A copy with each square painted in the color of the given index. Squares off the board are ignored.
    pub fn painted(&self, strokes: impl IntoIterator<Item = (Square, u32)>) -> Self {
        let mut draft = self.clone();
        for (square, color) in strokes.into_iter().filter(|&(square, _)| self.size.contains(square)) {
            draft.paint[self.size.index(square)] = Some(color);
            draft.doubtful.remove(&square);
        }
        if draft.doubtful.is_empty() {
            draft.doubt = None;
        }
        draft
    }

    /// The squares that are connected to `square` and have its color.
    pub fn connected_area(&self, square: Square) -> Vec<Square> {
        let size = self.size;
        if !size.contains(square) {
            return Vec::new();
        }
        let pieces = size.connected_pieces(|a, b| self.paint[size.index(a)] != self.paint[size.index(b)]);
        size.squares().filter(|&other| pieces[size.index(other)] == pieces[size.index(square)]).collect()
    }
}

/// Renumbers regions by first appearance. Returns each square's new region, and the colors in that order.
fn renumber_regions(squares: impl Iterator<Item = (Option<u32>, Color)>) -> (Vec<Option<u32>>, Vec<Color>) {
    let mut seen = Vec::new();
    let mut colors = Vec::new();
    let number = |(region, color): (Option<u32>, Color)| {
        let region = region?;
        if !seen.contains(&region) {
            seen.push(region);
            colors.push(color);
        }
        seen.iter().position(|&other| other == region).map(|index| index as u32)
    };
    (squares.map(number).collect(), colors)
}

impl Step for Draft {
    fn weight(&self) -> usize {
        // Steps share an excerpt, so it weighs little, but enough that the history drops it in the end.
        20 + self.paint.len() + self.excerpt.as_ref().map_or(0, |excerpt| excerpt.0.len() / 500)
    }

    fn is_blank(&self) -> bool {
        self.paint.iter().all(Option::is_none)
    }
}
