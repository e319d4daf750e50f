//! What a board looks like. A [`Picture`] says what is on it, [`draw`] turns that into [`Figure`]s, and the window,
//! SVG, PNG and PDF all paint those. So a saved picture cannot differ from the screen.

#![cfg_attr(not(feature = "gui"), expect(dead_code, unused_imports, reason = "some of it is for the window alone"))]

mod art;
mod attacks;
mod bitmap;
mod chart;
mod description;
mod draw;
mod drawing;
mod figure;
mod file;
mod heat_map;
mod highlight;
mod layout;
mod lettering;
mod palette;
mod pdf;
mod raster;
mod region_colors;
mod region_map;
mod svg;
mod tree;
mod worksheet;

pub use art::{Artwork, QueenStyle, app_icon};
pub use attacks::Attacks;
pub use bitmap::Bitmap;
pub use chart::Chart;
pub use description::{Handling, Landing, Picture};
pub use draw::draw;
pub use drawing::Drawing;
pub use figure::{Area, Figure, Stroke};
pub use file::{PictureKind, save};
pub use heat_map::HeatMap;
pub use highlight::Highlight;
pub use layout::Layout;
pub use lettering::CHINESE_FONT;
pub use palette::{Color, Palette};
pub use raster::Raster;
pub use region_colors::{lightened, paints};
pub use region_map::RegionMap;
pub use tree::{TreeLayout, TreeView};
pub use worksheet::Captions;
