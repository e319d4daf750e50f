//! What the window remembers about the board, none of which Undo should restore.

use eframe::egui::{Context, Event, Id, Key, Popup, Ui};
use nqueens::{Size, Square};

use super::geometry::Camera;
use super::paint::RasterCache;
use super::scene::Scene;
use crate::gui::game::{Game, Tool};
use crate::picture::{Highlight, Landing};

/// How long a queen takes to land, in seconds.
const LANDING_TIME: f64 = 0.12;
/// On a larger board, a square is too small to find or to name at a glance.
pub const LARGEST_AT_A_GLANCE: u32 = 50;

const STEERING_KEYS: [Key; 7] =
    [Key::Tab, Key::Enter, Key::Space, Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];

pub struct BoardView {
    pub camera: Camera,
    /// Of Learn's tree.
    pub tree_camera: Camera,
    /// Whether the keys and the menu zoom that, rather than the board.
    pub zooms_tree: bool,
    pub cursor: Square,
    /// Whether the keys were used last, rather than the pointer. Only then are the cursor and the focus shown.
    pub uses_keys: bool,
    pub drag: Option<Drag>,
    pub raster: RasterCache,
    size: Size,
    /// The square that a hint points at.
    hinted: Option<Square>,
    /// How many moves the last frame's game had.
    moves_seen: Option<usize>,
    /// The queen that has just been placed, and when.
    placed: Option<(Square, f64)>,
}

#[derive(Clone, Copy)]
pub enum Drag {
    /// The queen from this square is in hand.
    Queen(Square),
    /// The pointer has not left the square yet, so this may still be a shaky click.
    Pressed(Tool, Square),
    Painting {
        tool: Tool,
        erases: bool,
        last: Square,
    },
    Panning,
    /// The drag was called off. The pointer does nothing more until every button is released.
    Cancelled,
}

impl Default for BoardView {
    fn default() -> Self {
        Self {
            camera: Camera::default(),
            tree_camera: Camera::default(),
            zooms_tree: false,
            cursor: Square::new(0, 0),
            uses_keys: false,
            drag: None,
            raster: RasterCache::default(),
            size: Size::CHESS,
            hinted: None,
            moves_seen: None,
            placed: None,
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
        Self::take_keys(ctx);
    }

    pub fn take_keys(ctx: &Context) {
        ctx.memory_mut(|memory| memory.request_focus(Self::id()));
    }

    /// Whether keys go to the board: no control, menu or dialog has them.
    pub fn has_keys(ctx: &Context) -> bool {
        ctx.memory(|memory| memory.focused().is_none_or(|id| id == Self::id()) && memory.top_modal_layer().is_none())
            && !Popup::is_any_open(ctx)
    }

    /// Notes whether the player is at the keys or at the pointer.
    pub fn watch(&mut self, event: &Event) {
        match event {
            Event::Key { key, pressed: true, .. } if STEERING_KEYS.contains(key) => self.uses_keys = true,
            Event::PointerButton { pressed: true, .. } => self.uses_keys = false,
            _ => {}
        }
    }

    /// Shows the cursor, and gives its square.
    pub fn reveal_cursor(&mut self, size: Size) -> Square {
        self.uses_keys = true;
        self.camera.reveal(self.cursor, size);
        self.cursor
    }

    /// Starts afresh on another size, puts the cursor on a square that has just been hinted at, and on a large board
    /// goes there.
    pub fn follow(&mut self, scene: &Scene) {
        if self.size != scene.game.size() {
            self.size = scene.game.size();
            self.camera = Camera::default();
            self.cursor = Square::new(0, 0);
            // A stroke has yet to end its gesture.
            self.drag.take_if(|drag| !matches!(drag, Drag::Painting { .. }));
        }
        let hinted = scene.highlights.iter().find_map(|highlight| match *highlight {
            Highlight::Target(square) | Highlight::ToRemove(square) | Highlight::Excluded(square) => Some(square),
            _ => None,
        });
        let hinted = hinted.or(<[Square; 1]>::try_from(scene.queens_to_remove).ok().map(|[queen]| queen));
        if let Some(square) = hinted.filter(|_| hinted != self.hinted) {
            self.cursor = square;
            if self.size.get() > LARGEST_AT_A_GLANCE {
                self.camera.look_at(square, self.size);
            }
        }
        self.hinted = hinted;
    }

    /// A queen lands when the player's game has one more move than it had in the last frame.
    pub fn landing(&mut self, ui: &Ui, game: &Game) -> Option<Landing> {
        let now = ui.input(|input| input.time);
        let moves = game.moves().len();
        if self.moves_seen.replace(moves).is_some_and(|seen| moves == seen + 1) {
            self.placed = game.moves().last().map(|&queen| (queen, now));
        }
        let (queen, since) = self.placed.filter(|&(_, since)| now - since < LANDING_TIME)?;
        ui.ctx().request_repaint();
        Some(Landing { queen, progress: ((now - since) / LANDING_TIME) as f32 })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    In,
    Out,
    Whole,
}
