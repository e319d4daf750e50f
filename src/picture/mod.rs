//! What a board looks like. A [`Picture`] says what is on it, [`draw`] turns that into [`Figure`]s, and the window,
//! SVG, PNG and PDF all paint those. So a saved picture cannot differ from the screen.

#![cfg_attr(not(feature = "gui"), expect(dead_code, unused_imports, reason = "only the window uses some items"))]

mod chart;
mod description;
mod draw;
mod drawing;
mod export;
mod figure;
mod frame;
mod highlight;
mod layout;
mod lettering;
mod overlays;
mod palette;
mod pdf;
mod region_map;
mod svg;
mod tree;

pub use chart::CostChart;
pub use description::{Interaction, Picture, Pose, Raster};
pub use draw::draw;
pub use drawing::{Captions, Drawing};
pub use export::{Bitmap, PictureFormat, save};
pub use figure::{APP_ICON, Artwork, Figure, QueenStyle, Stroke};
pub use frame::BoardFrame;
pub use highlight::Highlight;
pub use layout::Layout;
pub use lettering::REGULAR_FONTS;
pub use overlays::{Attacks, HeatMap};
pub use palette::{Color, Palette};
pub use region_map::{RegionMap, distinct_colors, lighten_colors};
pub use tree::{TreeCaptions, TreeLayout, TreeView, abbreviate};
