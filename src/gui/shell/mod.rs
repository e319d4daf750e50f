//! What surrounds the features: the window, its layout, menus, keys, dialogs, theme and common widgets.

mod art;
mod card;
mod context;
mod desktop;
mod dialogs;
mod keys;
mod layout;
mod menu;
mod native;
mod scale;
mod status_bar;
#[cfg(test)]
mod tests;
pub mod theme;
pub mod widgets;
mod window;

pub use art::{Art, Icon, Sprite, WHOLE_TEXTURE};
pub use context::UiContext;
pub use layout::size_control;
pub use native::run;
#[cfg(test)]
pub use scale::MIN_WINDOW_SIZE;
#[cfg(test)]
pub use window::Window;
