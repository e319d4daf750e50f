//! The few shapes that every picture is made of, and the artwork of the queens. All colors are opaque, so none tints
//! another.

use emath::{Pos2, Rect, Vec2};

use super::palette::{Color, Palette};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub width: f32,
    pub color: Color,
}

/// A shape. Coordinates run right and down, in the window's points or a file's pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Fill(Rect, Color),
    RoundedFill {
        area: Rect,
        rounding: f32,
        color: Color,
    },
    /// The stroke runs inside the area.
    Frame {
        area: Rect,
        rounding: f32,
        stroke: Stroke,
    },
    Line([Pos2; 2], Stroke),
    Triangle([Pos2; 3], Color),
    Disc {
        center: Pos2,
        radius: f32,
        color: Color,
    },
    Ring {
        center: Pos2,
        radius: f32,
        stroke: Stroke,
    },
    Artwork {
        area: Rect,
        artwork: Artwork,
        opacity: f32,
    },
    Text {
        center: Pos2,
        height: f32,
        text: String,
        color: Color,
    },
    /// The picture's [`Raster`](super::Raster), stretched over this area.
    Raster(Rect),
}

impl Stroke {
    pub fn new(width: f32, color: Color) -> Self {
        Self { width, color }
    }
}

/// The square that has its middle at `center`.
pub(super) fn square_around(center: Pos2, side: f32) -> Rect {
    Rect::from_center_size(center, Vec2::splat(side))
}

const QUEEN: &str = include_str!("../../assets/queen.svg");
const SHADOW: &str = include_str!("../../assets/shadow.svg");
const LOCK: &str = include_str!("../../assets/lock.svg");
/// The colors of the queen's body, outline and trim in `queen.svg`.
const ORIGINAL_COLORS: [Color; 3] = [Color(0x232936), Color(0x0e1118), Color(0xe9ecf2)];

/// Shows who placed a queen. The three styles differ in more than hue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum QueenStyle {
    /// Solid and dark.
    Player,
    /// White with a dark outline.
    Solver,
    /// Gold, with a padlock.
    Given,
}

impl QueenStyle {
    fn colors(self) -> [Color; 3] {
        match self {
            Self::Player => ORIGINAL_COLORS,
            Self::Solver => [Color(0xffffff), Color(0x161a22), Color(0x161a22)],
            Self::Given => [Color(0xe2b04a), Color(0x46320a), Color(0x46320a)],
        }
    }

    /// The color of the dot that stands for the queen on a small square, where white would be lost.
    pub fn dot_color(self) -> Color {
        if self == Self::Solver { Palette::ACCENT } else { self.colors()[1] }
    }
}

/// The markup inside the `svg` element of a document.
fn svg_contents(svg: &str) -> &str {
    svg.split_once('>').map_or(svg, |(_, rest)| rest).trim().trim_end_matches("</svg>")
}

/// An image that is drawn from SVG markup rather than from shapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Artwork {
    Queen(QueenStyle),
    /// The tile of a blocked square.
    Block,
}

impl Artwork {
    pub(super) const ALL: [Self; 4] =
        [Self::Queen(QueenStyle::Player), Self::Queen(QueenStyle::Solver), Self::Queen(QueenStyle::Given), Self::Block];
    /// The side of the square that the art is drawn on.
    pub(super) const SIDE: f32 = 100.0;

    /// The artwork's id in an SVG document.
    pub(super) fn svg_id(self) -> &'static str {
        match self {
            Self::Queen(QueenStyle::Player) => "queen",
            Self::Queen(QueenStyle::Solver) => "found",
            Self::Queen(QueenStyle::Given) => "given",
            Self::Block => "blocked",
        }
    }

    pub(super) fn svg_elements(self) -> String {
        let Self::Queen(style) = self else {
            let tile = format!(r#"<rect x="7" y="7" width="86" height="86" rx="8" fill="{}"/>"#, Palette::BLOCKED);
            let hatching = "M22 50L50 22M22 78L78 22M50 78L78 50";
            return format!(r#"{tile}<path d="{hatching}" stroke="{}" stroke-width="4"/>"#, Palette::HATCH);
        };
        // One document may hold several artworks, so each gets a gradient with its own id.
        let mut queen = svg_contents(SHADOW).replace("shadow", &format!("{}-shadow", self.svg_id()));
        queen += svg_contents(QUEEN);
        for (from, to) in ORIGINAL_COLORS.into_iter().zip(style.colors()) {
            queen = queen.replace(&from.to_string(), &to.to_string());
        }
        match style {
            QueenStyle::Player => {}
            // On a small square, only the outline sets a white queen off.
            QueenStyle::Solver => queen = queen.replace(r#"stroke-width="2.6""#, r#"stroke-width="3.6""#),
            QueenStyle::Given => queen += svg_contents(LOCK),
        }
        queen
    }

    /// The artwork as a complete SVG document.
    pub fn to_svg(self) -> String {
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{}</svg>"#, self.svg_elements())
    }
}

/// The application's icon, as an SVG document.
pub const APP_ICON: &str = include_str!("../../assets/nqueens.svg");
