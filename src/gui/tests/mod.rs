//! The harnesses that every feature's tests use, and the tests that span the features.

mod desktop;
mod driver;
mod every_action;
mod random_actions;
mod screens;
mod speed;
mod user;

pub use desktop::TestDesktop;
pub use driver::{CODE, COLORS, Driver, LETTERS, chessboard, screenshot, solved, square};
pub use user::{USUAL, User, painted_texts};
