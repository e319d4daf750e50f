use super::palette::{Color, Palette};

const QUEEN: &str = include_str!("../../assets/queen.svg");
const LOCK: &str = include_str!("../../assets/lock.svg");
/// The body, outline and trim of the queen as her file draws her.
const DRAWN_IN: [Color; 3] = [Color(0x232936), Color(0x0e1118), Color(0xe9ecf2)];

/// Whose queen it is. The three differ in more than hue.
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
            Self::Player => DRAWN_IN,
            Self::Solver => [Color(0xffffff), Color(0x161a22), Color(0x161a22)],
            Self::Given => [Color(0xe2b04a), Color(0x46320a), Color(0x46320a)],
        }
    }

    /// The colour of the dot that stands for the queen on a small square, where white would be lost.
    pub fn dot(self) -> Color {
        if self == Self::Solver { Palette::ACCENT } else { self.colors()[1] }
    }
}

/// What is inside the `svg` element of a file.
fn contents(svg: &str) -> &str {
    svg.split_once('>').map_or(svg, |(_, rest)| rest).trim().trim_end_matches("</svg>")
}

/// What is drawn from art rather than from figures.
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

    /// Its id in an SVG document.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Queen(QueenStyle::Player) => "queen",
            Self::Queen(QueenStyle::Solver) => "found",
            Self::Queen(QueenStyle::Given) => "given",
            Self::Block => "blocked",
        }
    }

    pub(super) fn elements(self) -> String {
        let Self::Queen(style) = self else {
            let tile = format!(r#"<rect x="7" y="7" width="86" height="86" rx="8" fill="{}"/>"#, Palette::BLOCKED);
            let hatching = "M22 50L50 22M22 78L78 22M50 78L78 50";
            return format!(r#"{tile}<path d="{hatching}" stroke="{}" stroke-width="4"/>"#, Palette::HATCH);
        };
        let recolor = |art: String, (from, to): (Color, Color)| art.replace(&from.to_string(), &to.to_string());
        let queen = DRAWN_IN.into_iter().zip(style.colors()).fold(contents(QUEEN).to_owned(), recolor);
        queen + if style == QueenStyle::Given { contents(LOCK) } else { "" }
    }

    /// As an SVG document of its own.
    pub fn svg(self) -> String {
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{}</svg>"#, self.elements())
    }
}

/// The application's icon, as an SVG document.
pub fn app_icon() -> &'static str {
    include_str!("../../assets/nqueens.svg")
}
