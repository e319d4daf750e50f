//! What surrounds the features: the window, its layout, menus, keys, dialogs, theme and common widgets.

mod art;
mod banner;
mod clipboard;
mod context;
mod desktop;
mod dialogs;
mod keys;
mod layout;
mod menu;
mod native;
mod panel;
mod scale;
mod status;
#[cfg(test)]
mod tests;
pub mod theme;
pub mod widgets;
mod window;

pub use art::{Art, Icon, Sprite, WHOLE_TEXTURE};
pub use banner::progress_row;
pub use context::UiContext;
pub use native::{run, show_error};
pub use panel::{
    PanelButton, footer_button, history_footer, is_tall_window, main_buttons, next_steps, options_menu, size_row,
};
#[cfg(test)]
pub use scale::MIN_WINDOW_SIZE;
pub use status::card_height;
#[cfg(test)]
pub use window::Window;
