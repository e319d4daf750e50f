//! The board widget: what it shows, its geometry, input, painting, and its description for screen readers.

mod animation;
mod describe;
mod geometry;
mod input;
mod paint;
mod scene;
#[cfg(test)]
mod tests;
mod view;
mod widget;

pub use paint::paint_figures;
pub use scene::Scene;
pub use view::{BoardView, MAX_GLANCEABLE_SIZE, Zoom};
pub use widget::{backdrop, show, thumbnail};
