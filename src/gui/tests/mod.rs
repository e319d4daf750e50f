//! The harnesses that every feature's tests use, and the tests that span the features.

mod desktop;
mod driver;
mod every_action;
mod random_actions;
mod screens;
mod user;

pub use desktop::TestDesktop;
pub use driver::{
    COLORS, Driver, PUZZLE_CODE, REGION_LETTERS, chessboard, chessboard_picture, screenshot, solved, square,
};
pub use user::{DEFAULT_WINDOW_SIZE, User, painted_texts};
