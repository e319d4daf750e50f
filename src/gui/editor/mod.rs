//! The editor of region puzzles, within the Puzzles tab. It also shows what was read from a picture.

mod draft;
mod panel;
mod state;
#[cfg(test)]
mod tests;
mod text;

pub use draft::Draft;
pub use panel::{editor_boards, editor_footer, editor_panel};
pub use state::{DraftVerdict, Editor, EditorAction};
