//! A region board while it is being painted.

use std::collections::BTreeSet;
use std::sync::Arc;

use image::RgbImage;
use nqueens::board::{Board, Regions};
use nqueens::screenshot::{DetectedBoard, Doubt, PixelRect};
use nqueens::{Position, Size, Square};

use crate::gui::game::{Game, Notes, Step};
use crate::picture::{Color, RegionMap, distinct_colors, lighten_colors};

/// In pixels.
const LARGEST_EXCERPT: u32 = 800;

/// The part of a picture that a board came from.
#[derive(Debug, PartialEq, Eq)]
pub struct Excerpt(pub RgbImage);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    size: Size,
    /// Row by row, the index of each square's colour.
    paint: Vec<Option<u32>>,
    /// At least one for each region that is needed.
    colors: Vec<Color>,
    /// What play will start with.
    pub notes: Notes,
    /// The squares that a picture has left in doubt, until they are painted.
    pub doubtful: BTreeSet<Square>,
    pub doubt: Option<Doubt>,
    pub excerpt: Option<Arc<Excerpt>>,
}

impl Draft {
    pub fn empty(size: Size) -> Self {
        Self::of_parts(size, vec![None; size.as_usize().pow(2)], Vec::new())
    }

    /// `None` unless the size suits regions, and every square has one of the colours or none.
    pub fn new(side: u32, paint: Vec<Option<u32>>, colors: Vec<Color>) -> Option<Self> {
        let size = Regions::checked_size(side).ok()?;
        let fits = paint.len() == size.as_usize().pow(2)
            && paint.iter().flatten().all(|&index| (index as usize) < colors.len());
        (fits && colors.len() <= *Regions::SIZES.end() as usize).then(|| Self::of_parts(size, paint, colors))
    }

    fn of_parts(size: Size, paint: Vec<Option<u32>>, mut colors: Vec<Color>) -> Self {
        let spare =
            distinct_colors(size.as_usize()).into_iter().rev().take(size.as_usize().saturating_sub(colors.len()));
        colors.extend(spare.rev());
        Self { size, paint, colors, notes: Notes::default(), doubtful: BTreeSet::new(), doubt: None, excerpt: None }
    }

    pub fn of_picture(picture: &RgbImage, sighting: DetectedBoard) -> Self {
        let PixelRect { left, top, width, height } = sighting.frame;
        let mut part = image::imageops::crop_imm(picture, left, top, width, height).to_image();
        if width > LARGEST_EXCERPT {
            part = image::imageops::thumbnail(&part, LARGEST_EXCERPT, height * LARGEST_EXCERPT / width);
        }
        Self {
            notes: Notes { queens: sighting.queens, marks: sighting.marks.into_iter().collect() },
            doubtful: sighting.doubtful.into_iter().collect(),
            doubt: sighting.doubt,
            excerpt: Some(Arc::new(Excerpt(part))),
            ..Self::of_parts(
                sighting.size,
                sighting.regions.into_iter().map(Some).collect(),
                lighten_colors(&sighting.colors),
            )
        }
    }

    /// The regions of a puzzle, as they look.
    pub fn of_game(game: &Game) -> Option<Self> {
        let (map, size) = (game.region_map()?, game.size());
        let (paint, colors) = in_order(size.squares().map(|square| (map.region(square), map.color(square))));
        Some(Self { notes: game.notes(), ..Self::of_parts(size, paint, colors) })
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

    /// If every square is painted, in as many colours as there are rows.
    pub fn regions(&self) -> Option<Regions> {
        let paint: Vec<u32> = self.paint.iter().copied().collect::<Option<_>>()?;
        Regions::new(self.size.get(), |square| paint[self.size.index(square)]).ok()
    }

    /// The colours that are used, as their first squares come.
    pub fn colors_in_order(&self) -> Vec<Color> {
        in_order(self.paint.iter().flatten().map(|&index| (Some(index), self.colors[index as usize]))).1
    }

    /// What is drawn. Its board has the regions only if they are whole.
    pub fn game(&self) -> Game {
        let board = self.regions().map_or_else(|| Position::empty(self.size).into(), Board::from);
        let bare = Game::painted(board, RegionMap::from_squares(self.size, self.paint.clone(), &self.colors));
        bare.with_notes(&self.notes).unwrap_or(bare)
    }

    /// Squares that are off the board are passed over.
    pub fn painted(&self, strokes: impl IntoIterator<Item = (Square, u32)>) -> Self {
        let mut draft = self.clone();
        for (square, color) in strokes.into_iter().filter(|&(square, _)| self.size.contains(square)) {
            draft.paint[self.size.index(square)] = Some(color);
            draft.doubtful.remove(&square);
        }
        draft.doubt = self.doubt.filter(|_| !draft.doubtful.is_empty());
        draft
    }

    /// The squares that are connected to `square` and have its colour.
    pub fn area_round(&self, square: Square) -> Vec<Square> {
        let size = self.size;
        let pieces = size.connected_pieces(|a, b| self.paint[size.index(a)] != self.paint[size.index(b)]);
        let own = size.contains(square).then(|| pieces[size.index(square)]);
        size.squares().filter(|&other| Some(pieces[size.index(other)]) == own).collect()
    }
}

/// Numbers the regions of some squares as they come, and gives their colours in that order.
fn in_order(squares: impl Iterator<Item = (Option<u32>, Color)>) -> (Vec<Option<u32>>, Vec<Color>) {
    let (mut met, mut colors) = (Vec::new(), Vec::new());
    let number = |(region, color): (Option<u32>, Color)| {
        if !met.contains(&region?) {
            met.push(region?);
            colors.push(color);
        }
        met.iter().position(|&other| Some(other) == region).map(|place| place as u32)
    };
    (squares.map(number).collect(), colors)
}

impl Step for Draft {
    fn weight(&self) -> usize {
        // An excerpt is shared, but must not be kept for ever.
        20 + self.paint.len() + self.excerpt.as_ref().map_or(0, |excerpt| excerpt.0.len() / 100)
    }
}
