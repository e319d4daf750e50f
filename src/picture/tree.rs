//! A search tree, as textbooks draw it. [`TreeLayout`] places the nodes, and [`TreeView`] turns them into figures.
//!
//! As in Reingold and Tilford's method, each subtree is pushed as near to its earlier siblings as their outlines allow,
//! and a parent stands over the middle of its children. As on the board, a cross is a rejected square. A dead end has a
//! bar under it, and a solution a tick.

use nqueens::Square;
use nqueens::learn::{Algorithm, Node, Run, Setup};

use super::drawing::Drawing;
use super::figure::{Area, Figure, Point, Stroke};
use super::palette::{Color, Palette};

/// The left and the right edge of a subtree on each of its levels, from its root. The unit is the width of a disc.
type Outline = Vec<[f32; 2]>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Root,
    /// On the board now.
    Open,
    Finished,
    DeadEnd,
    Solution,
    /// A triangle of so many levels stands for its subtree.
    Folded(usize),
    /// The stub of a square that was rejected.
    Rejected,
}

struct Spot {
    look: Look,
    parent: usize,
    level: usize,
    /// From the left edge of the tree.
    across: f32,
    label: String,
    /// Its index among the nodes, unless it is the root or a stub.
    node: Option<usize>,
}

pub struct TreeLayout {
    /// Each before its children.
    pub nodes: Vec<Node>,
    /// The root first.
    spots: Vec<Spot>,
    width: f32,
    /// Of a node.
    node_width: f32,
    /// Below the root.
    levels: usize,
}

const TRIANGLE_WIDTH: f32 = 2.0;
const STUB_WIDTH: f32 = 0.7;
/// A young tree leaves room for so many levels, so that it does not shrink at every step.
const LEVELS_IN_ADVANCE: usize = 8;

impl TreeLayout {
    /// `nodes` are those of the run's tree that are to be seen.
    pub fn new(nodes: Vec<Node>, shows_stubs: bool, run: &Run, setup: &Setup) -> Self {
        let depth = setup.start.size().as_usize() - setup.start.queens().len();
        // Only MRV chooses its row.
        let shows_rows = setup.algorithm == Algorithm::Mrv;
        let node_width = match setup.start.size().get() {
            _ if !shows_rows => 1.0,
            ..=10 => 1.5,
            _ => 2.1,
        };
        let root = Spot { look: Look::Root, parent: 0, level: 0, across: 0.0, label: String::new(), node: None };
        let mut builder =
            Builder { nodes: &nodes, next: 0, spots: vec![root], setup, depth, shows_rows, shows_stubs, node_width };
        let outline = builder.subtree(0, if shows_stubs { run.tree().rejected_first() } else { 0 });
        let mut spots = builder.spots;
        let left = outline.iter().map(|edges| edges[0]).fold(0.0, f32::min);
        let right = outline.iter().map(|edges| edges[1]).fold(0.0, f32::max);
        spots[0].across = -left;
        for index in 1..spots.len() {
            spots[index].across += spots[spots[index].parent].across;
        }
        let to_come = if run.event().is_last() { 0 } else { depth.min(LEVELS_IN_ADVANCE) };
        let levels = to_come.max(outline.len() - 1);
        Self { nodes, spots, width: right - left, node_width, levels }
    }

    /// Whether a triangle stands for the subtree of a node.
    pub fn is_folded(&self, node: usize) -> bool {
        is_folded(&self.nodes, node)
    }

    /// The queens from the root to a node.
    pub fn path_to(&self, node: usize) -> Vec<Square> {
        let mut queens = Vec::new();
        for node in &self.nodes[..=node] {
            queens.truncate(node.depth);
            queens.push(node.queen);
        }
        queens
    }
}

fn is_folded(nodes: &[Node], index: usize) -> bool {
    let node = nodes[index];
    !node.is_open && node.nodes > 1 && nodes.get(index + 1).is_none_or(|next| next.depth <= node.depth)
}

/// While it works, a spot's `across` is from its parent.
struct Builder<'a> {
    nodes: &'a [Node],
    next: usize,
    spots: Vec<Spot>,
    setup: &'a Setup,
    /// The level of a solution.
    depth: usize,
    shows_rows: bool,
    shows_stubs: bool,
    node_width: f32,
}

impl Builder<'_> {
    /// Adds the descendants of the spot `parent`, with stubs for the choices in `rejected`.
    fn subtree(&mut self, parent: usize, mut rejected: u32) -> Outline {
        let level = self.spots[parent].level + 1;
        let mut children = Vec::new();
        let mut outline = Outline::new();
        loop {
            let node = self.nodes.get(self.next).filter(|node| node.depth + 1 == level);
            let choice = node.map_or(u32::BITS, |node| self.setup.by.turn(node.queen).column);
            let child = self.spots.len();
            let own = if rejected.trailing_zeros() < choice {
                let label = rejected.trailing_zeros().to_string();
                self.spots.push(Spot { look: Look::Rejected, parent, level, across: 0.0, label, node: None });
                rejected &= rejected - 1;
                vec![[-STUB_WIDTH / 2.0, STUB_WIDTH / 2.0]]
            } else if let Some(node) = node {
                self.node(node, parent, choice)
            } else {
                break;
            };
            self.spots[child].across = join(&mut outline, &own);
            children.push(child);
        }
        let middle = children.last().map_or(0.0, |&last| self.spots[last].across / 2.0);
        for child in children {
            self.spots[child].across -= middle;
        }
        let below = outline.into_iter().map(|edges| edges.map(|edge| edge - middle));
        [[-self.node_width / 2.0, self.node_width / 2.0]].into_iter().chain(below).collect()
    }

    fn node(&mut self, node: &Node, parent: usize, choice: u32) -> Outline {
        let level = node.depth + 1;
        let look = match (node.nodes, node.solutions) {
            (1, 1) => Look::Solution,
            _ if node.is_open => Look::Open,
            (1, _) => Look::DeadEnd,
            _ if is_folded(self.nodes, self.next) => Look::Folded((self.depth - level).min(2)),
            _ => Look::Finished,
        };
        let label = if self.shows_rows { format!("{},{choice}", node.queen.row) } else { choice.to_string() };
        self.spots.push(Spot { look, parent, level, across: 0.0, label, node: Some(self.next) });
        self.next += 1;
        match look {
            Look::Folded(levels) => {
                let half = TRIANGLE_WIDTH.max(self.node_width) / 2.0;
                vec![[-half, half]; 1 + levels]
            }
            _ => self.subtree(self.spots.len() - 1, if self.shows_stubs { node.rejected } else { 0 }),
        }
    }
}

/// Puts a subtree to the right of those in `outline`, and says how far from the first its root is.
fn join(outline: &mut Outline, subtree: &Outline) -> f32 {
    let shift = outline.iter().zip(subtree).map(|(elder, own)| elder[1] - own[0]).fold(0.0, f32::max);
    for (level, [left, right]) in subtree.iter().enumerate() {
        match outline.get_mut(level) {
            Some(edges) => edges[1] = right + shift,
            None => outline.push([left + shift, right + shift]),
        }
    }
    shift
}

/// The width of a node and the height of a level at which nothing is cramped.
const ROOMY: Point = [36.0, 56.0];
/// A small tree spreads no further than so many times that width.
const MOST_SPREAD: f32 = 3.0;
/// Rather than get smaller, a label is left out.
const SMALLEST_TYPE: f32 = 14.0;
/// Of a digit, as a share of the type's size.
const DIGIT_WIDTH: f32 = 0.56;
/// In levels: the room above the root, and below the last level.
const MARGINS: [f32; 2] = [0.3, 0.9];

/// A tree, centred in an area.
pub struct TreeView<'a> {
    layout: &'a TreeLayout,
    /// Where the tree's left edge meets the root's level.
    origin: Point,
    /// The width of a disc with its gap, and the height of a level.
    step: Point,
    radius: f32,
    palette: &'static Palette,
}

impl TreeLayout {
    /// The room in which every label is legible.
    pub fn roomy_extent(&self) -> Point {
        [self.width * ROOMY[0], (self.levels as f32 + MARGINS[0] + MARGINS[1]) * ROOMY[1]]
    }

    pub fn view(&self, area: Area, palette: &'static Palette) -> TreeView<'_> {
        let level = area.extent[1] / (self.levels as f32 + MARGINS[0] + MARGINS[1]);
        let unit = (area.extent[0] / self.width).min(MOST_SPREAD * ROOMY[0].max(level / 2.0));
        let origin = [area.centre()[0] - unit * self.width / 2.0, area.corner[1] + MARGINS[0] * level];
        let radius = (0.47 * unit).min(0.38 * level).clamp(1.0, 20.0);
        TreeView { layout: self, origin, step: [unit, level], radius, palette }
    }

    /// For a file or the clipboard.
    pub fn drawing(&self, title: String, palette: &'static Palette) -> Drawing {
        const MARGIN: f32 = 30.0;
        const WIDTHS: [f32; 2] = [600.0, 8000.0];
        let [width, height] = self.roomy_extent();
        let extent =
            [(1.3 * width).clamp(WIDTHS[0], WIDTHS[1]), (1.3 * height).max(width.min(WIDTHS[1]) / 6.0)].map(f32::round);
        let mut drawing = Drawing::blank(title, extent, palette);
        let area = Area { corner: [0.0; 2], extent }.grown(-MARGIN);
        drawing.figures.extend(self.view(area, palette).figures(area));
        drawing
    }
}

impl TreeView<'_> {
    fn point(&self, spot: &Spot) -> Point {
        [self.origin[0] + spot.across * self.step[0], self.origin[1] + spot.level as f32 * self.step[1]]
    }

    /// Each node by its index, with the area that it and its triangle take.
    pub fn nodes(&self) -> impl Iterator<Item = (usize, Area)> {
        self.layout.spots.iter().filter_map(|spot| {
            let disc = Area::around(self.point(spot), 2.0 * self.radius);
            let [left, right] = match spot.look {
                Look::Folded(levels) => self.base(spot, levels),
                _ => [disc.corner, disc.at(1.0, 1.0)],
            };
            Some((
                spot.node?,
                Area { corner: [left[0], disc.corner[1]], extent: [right[0] - left[0], right[1] - disc.corner[1]] },
            ))
        })
    }

    /// The ends of a triangle's base.
    fn base(&self, spot: &Spot, levels: usize) -> [Point; 2] {
        let [x, y] = self.point(spot);
        let half = (0.45 * TRIANGLE_WIDTH * self.step[0]).min(2.0 * self.step[1]);
        [x - half, x + half].map(|x| [x, y + (levels as f32 + 0.3) * self.step[1]])
    }

    /// Of what lies to the left or the right of `shown`, only the edges that cross it are drawn.
    pub fn figures(&self, shown: Area) -> Vec<Figure> {
        let shown = shown.grown(TRIANGLE_WIDTH * self.step[0]);
        let side = |[x, _]: Point| i8::from(x > shown.at(1.0, 0.0)[0]) - i8::from(x < shown.corner[0]);
        let spots = &self.layout.spots;
        let mut figures = Vec::new();
        for spot in &spots[1..] {
            let mut ends = [self.point(&spots[spot.parent]), self.point(spot)];
            if spot.look == Look::Rejected {
                ends[1][1] -= self.radius;
            }
            if side(ends[0]) * side(ends[1]) <= 0 {
                figures.push(Figure::Line(ends, self.edge(spot)));
            }
        }
        for spot in spots.iter().filter(|spot| side(self.point(spot)) == 0) {
            self.spot(spot, &mut figures);
        }
        figures
    }

    fn has_solutions(&self, spot: &Spot) -> bool {
        spot.node.is_some_and(|node| self.layout.nodes[node].solutions > 0)
    }

    /// `color`, paled by `share`.
    fn pale(&self, color: Color, share: f32) -> Color {
        color.towards(self.palette.surround, share)
    }

    fn edge(&self, spot: &Spot) -> Stroke {
        if spot.node.is_some_and(|node| self.layout.nodes[node].is_open) {
            Stroke::new(3.0, self.palette.accent_ink)
        } else if self.has_solutions(spot) {
            Stroke::new(if self.radius > 3.0 { 2.0 } else { 1.0 }, self.palette.good_ink)
        } else {
            Stroke::new(1.0, self.pale(self.palette.label, if spot.look == Look::Rejected { 0.65 } else { 0.35 }))
        }
    }

    fn spot(&self, spot: &Spot, figures: &mut Vec<Figure>) {
        let (palette, radius) = (self.palette, self.radius);
        let centre @ [x, y] = self.point(spot);
        let pen = (0.17 * radius).clamp(1.0, 2.5);
        let (fill, ink) = match spot.look {
            Look::Root => return figures.push(Figure::Disc { centre, radius: 5.0, color: palette.accent_ink }),
            Look::Rejected => return self.stub(spot, figures),
            Look::Open => (palette.accent_ink, palette.surround),
            Look::Solution => (palette.good_ink, palette.surround),
            _ if radius < 4.0 => (palette.label, palette.surround),
            _ => (self.pale(palette.label, 0.78), palette.surround.ink()),
        };
        match spot.look {
            Look::Folded(levels) => self.triangle(spot, levels, figures),
            Look::DeadEnd if radius >= 3.0 => {
                let ends = [x - 0.8 * radius, x + 0.8 * radius].map(|x| [x, y + radius + pen]);
                figures.push(Figure::Line(ends, Stroke::new(pen, palette.bad_ink)));
            }
            Look::Solution => self.tick([x, y + radius + 0.25 * self.step[1]], figures),
            _ => {}
        }
        // A wider node is a pill.
        let stretch = (self.layout.node_width - 1.0) * radius;
        if stretch > 0.0 {
            figures.push(Figure::Fill(
                Area { corner: [x - stretch, y - radius], extent: [2.0 * stretch, 2.0 * radius] },
                fill,
            ));
            figures.push(Figure::Disc { centre: [x + stretch, y], radius, color: fill });
        }
        figures.push(Figure::Disc { centre: [x - stretch, y], radius, color: fill });
        figures.extend(self.label(centre, &spot.label, 2.0 * (radius + stretch) - 2.0, ink));
    }

    fn label(&self, centre: Point, text: &str, room: f32, color: Color) -> Option<Figure> {
        let height = (1.25 * self.radius).max(SMALLEST_TYPE).round();
        let width = text.replace(',', "").len() as f32 * DIGIT_WIDTH * height;
        (width <= room && self.radius >= 6.0).then(|| Figure::Text { centre, height, text: text.to_owned(), color })
    }

    fn stub(&self, spot: &Spot, figures: &mut Vec<Figure>) {
        let [x, y] = self.point(spot);
        let label = self.label([x, y - 0.3 * self.radius], &spot.label, 0.7 * self.step[0], self.palette.label);
        let side = (0.5 * self.step[0]).min(0.7 * self.radius);
        let cross =
            Area::around([x, if label.is_some() { y + 0.6 * self.radius + 4.0 } else { y - self.radius }], side);
        figures.extend(label);
        if side >= 2.0 {
            let stroke = Stroke::new((0.2 * side).clamp(1.0, 2.5), self.palette.bad_ink);
            figures.push(Figure::Line([cross.at(0.0, 0.0), cross.at(1.0, 1.0)], stroke));
            figures.push(Figure::Line([cross.at(0.0, 1.0), cross.at(1.0, 0.0)], stroke));
        }
    }

    fn tick(&self, centre: Point, figures: &mut Vec<Figure>) {
        let area = Area::around(centre, self.radius.max(5.0));
        let stroke = Stroke::new((0.18 * area.extent[0]).max(1.0), self.palette.good_ink);
        figures.push(Figure::Line([area.at(0.0, 0.5), area.at(0.38, 0.9)], stroke));
        figures.push(Figure::Line([area.at(0.32, 0.9), area.at(1.0, 0.1)], stroke));
    }

    /// With the number of its nodes, and a tick if it holds a solution.
    fn triangle(&self, spot: &Spot, levels: usize, figures: &mut Vec<Figure>) {
        let apex = self.point(spot);
        let [left, right] = self.base(spot, levels);
        let tint = if self.has_solutions(spot) { self.palette.good_ink } else { self.palette.label };
        figures.push(Figure::Triangle([apex, right, left], self.pale(tint, 0.7)));
        let count = abridged(spot.node.map_or(0, |node| self.layout.nodes[node].nodes));
        let centre = [apex[0], left[1] - (0.7 * self.radius).max(8.0)];
        figures.extend(self.label(centre, &count, 0.85 * (right[0] - left[0]), self.palette.surround.ink()));
        if self.has_solutions(spot) {
            self.tick([apex[0], left[1] + 0.25 * self.step[1]], figures);
        }
    }
}

/// `950`, `12k`, `3M`. Pointing at the node gives it in full.
fn abridged(count: u64) -> String {
    let units = [(1_000_000_000, "G"), (1_000_000, "M"), (1000, "k")];
    let (unit, letter) = units.into_iter().find(|&(unit, _)| count >= unit).unwrap_or((1, ""));
    format!("{}{letter}", (count + unit / 2) / unit)
}
