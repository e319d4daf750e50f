//! The commands that zoom the board.

use eframe::egui::Key;

use crate::ui::words::Catalog;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    In,
    Out,
    Whole,
}

impl Zoom {
    pub const ALL: [Self; 3] = [Self::In, Self::Out, Self::Whole];

    /// On many keyboards, + shares its key with =.
    pub fn of(key: Key) -> Option<Self> {
        let key = if key == Key::Equals { Key::Plus } else { key };
        Self::ALL.into_iter().find(|zoom| zoom.key() == key)
    }

    pub fn key(self) -> Key {
        match self {
            Self::In => Key::Plus,
            Self::Out => Key::Minus,
            Self::Whole => Key::Num0,
        }
    }

    pub fn name(self, words: &Catalog) -> String {
        match self {
            Self::In => words.zoom_in(),
            Self::Out => words.zoom_out(),
            Self::Whole => words.zoom_whole(),
        }
    }
}
