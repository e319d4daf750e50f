//! The Learn tab: one algorithm step by step on a board of its own, and a comparison of them all.

mod code_pane;
mod compare_pane;
mod comparison;
mod diagrams;
mod exercises;
mod layout;
mod memory_pane;
mod panel;
mod playback;
mod program;
mod scene;
mod state;
#[cfg(test)]
mod tests;
mod text;
mod watched_run;

pub use layout::learn_stage;
pub use panel::{learn_footer, learn_panel};
pub use playback::Speed;
pub use program::{CodeLanguage, SampleProgram};
pub use state::{Learn, LearnAction};
#[cfg(test)]
pub use state::{LearnPane, LearnPart};
