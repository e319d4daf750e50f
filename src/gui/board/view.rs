//! `BoardView`: the board's zoom, cursor, drag and animation. None of this is game state, so Undo leaves it alone.

use eframe::egui::{Context, Id, Popup};
use nqueens::{Size, Square};

use super::animation::Animator;
use super::geometry::Camera;
use super::paint::RasterCache;
use super::scene::Scene;
use crate::gui::game::Tool;
use crate::picture::Highlight;

/// The largest board on which a square can be found and named at a glance. Larger boards get navigation aids.
pub const MAX_GLANCEABLE_SIZE: u32 = 50;

pub struct BoardView {
    pub camera: Camera,
    /// The camera of the search tree in Learn.
    pub tree_camera: Camera,
    /// Whether the zoom commands apply to the tree rather than the board.
    pub zooms_tree: bool,
    pub cursor: Square,
    /// Whether the keyboard was used last, rather than the pointer. Only then are the cursor and the focus shown.
    pub uses_keyboard: bool,
    pub drag: Option<Drag>,
    pub raster: RasterCache,
    pub animator: Animator,
    size: Size,
    /// The square that a hint points at.
    hinted: Option<Square>,
}

#[derive(Clone, Copy)]
pub enum Drag {
    /// The queen from this square is being dragged.
    Queen(Square),
    /// The pointer has not left the square yet, so this may still be a shaky click.
    Pressed(Tool, Square),
    /// A stroke of `tool`, which has reached the square `last`.
    Painting { tool: Tool, erases: bool, last: Square },
    /// The zoomed board is being moved.
    Panning,
    /// The drag was canceled. The pointer does nothing more until every button is released.
    Canceled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    In,
    Out,
    Whole,
}

impl Default for BoardView {
    fn default() -> Self {
        Self {
            camera: Camera::default(),
            tree_camera: Camera::default(),
            zooms_tree: false,
            cursor: Square::new(0, 0),
            uses_keyboard: false,
            drag: None,
            raster: RasterCache::default(),
            animator: Animator::default(),
            size: Size::CHESS,
            hinted: None,
        }
    }
}

impl BoardView {
    pub fn id() -> Id {
        Id::unique("board")
    }

    /// The zooms that would change the view.
    pub fn possible_zooms(&self) -> Vec<Zoom> {
        let camera = if self.zooms_tree { &self.tree_camera } else { &self.camera };
        let mut zooms = if camera.is_zoomed() { vec![Zoom::Out, Zoom::Whole] } else { Vec::new() };
        if camera.can_zoom_in() {
            zooms.push(Zoom::In);
        }
        zooms
    }

    pub fn zoom(&mut self, zoom: Zoom) {
        let camera = if self.zooms_tree { &mut self.tree_camera } else { &mut self.camera };
        match zoom {
            Zoom::In => camera.zoom_by(2.0),
            Zoom::Out => camera.zoom_by(0.5),
            Zoom::Whole => *camera = Camera::default(),
        }
    }

    pub fn move_cursor(&mut self, ctx: &Context, [down, right]: [i32; 2], size: Size) {
        let moved = |index: u32, step| index.saturating_add_signed(step).min(size.get() - 1);
        self.cursor = Square::new(moved(self.cursor.row, down), moved(self.cursor.column, right));
        self.reveal_cursor(size);
        Self::request_focus(ctx);
    }

    pub fn request_focus(ctx: &Context) {
        ctx.memory_mut(|memory| memory.request_focus(Self::id()));
    }

    /// Whether keys go to the board: no control, menu or dialog has them.
    pub fn has_focus(ctx: &Context) -> bool {
        ctx.memory(|memory| memory.focused().is_none_or(|id| id == Self::id()) && memory.top_modal_layer().is_none())
            && !Popup::is_any_open(ctx)
    }

    /// Shows the cursor, and returns its square.
    pub fn reveal_cursor(&mut self, size: Size) -> Square {
        self.uses_keyboard = true;
        self.camera.reveal(self.cursor, size);
        self.cursor
    }

    /// Resets the view when the size changes, and moves the cursor to a newly hinted square. On a large board, also
    /// zooms to that square.
    pub fn sync_with_scene(&mut self, scene: &Scene) {
        if self.size != scene.game.size() {
            self.size = scene.game.size();
            self.camera = Camera::default();
            self.cursor = Square::new(0, 0);
            // A stroke is kept, because it still has to end its gesture.
            self.drag.take_if(|drag| !matches!(drag, Drag::Painting { .. }));
        }
        let mut hinted = scene.highlights.iter().find_map(|highlight| match *highlight {
            Highlight::Target(square) | Highlight::ToRemove(square) | Highlight::Excluded(square) => Some(square),
            _ => None,
        });
        if let [queen] = *scene.queens_to_remove {
            hinted.get_or_insert(queen);
        }
        if let Some(square) = hinted
            && hinted != self.hinted
        {
            self.cursor = square;
            if self.size.get() > MAX_GLANCEABLE_SIZE {
                self.camera.look_at(square, self.size);
            }
        }
        self.hinted = hinted;
    }
}
