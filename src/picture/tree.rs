//! A search tree, as textbooks draw it. [`TreeLayout`] places the nodes, and [`TreeView`] turns them into figures.
//!
//! As in Reingold and Tilford's method, each subtree is pushed as near to its earlier siblings as their outlines allow,
//! and a parent stands over the middle of its children. As on the board, a cross is a rejected square. A dead end has a
//! bar under it, and a solution a tick.

use std::mem::discriminant;

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use nqueens::Square;
use nqueens::learn::{Algorithm, Node, Run, Setup};

use super::drawing::Drawing;
use super::figure::{Figure, Stroke, square_around};
use super::palette::{Color, Palette};

/// The left and the right edge of a subtree on each of its levels, from its root. The unit is the width of a disc.
type Outline = Vec<[f32; 2]>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum VertexKind {
    Root,
    /// The node's queen is on the board now.
    Open,
    Finished,
    DeadEnd,
    Solution,
    /// A triangle, this many levels high, stands for the node's subtree.
    Folded(usize),
    /// The stub of a square that was rejected.
    Rejected,
}

/// Something that is drawn in the tree: the root, a node of the search, or a stub.
struct Vertex {
    kind: VertexKind,
    parent: usize,
    level: usize,
    /// The distance from the left edge of the tree, in disc widths.
    x: f32,
    label: String,
    /// The index in [`TreeLayout::nodes`]. `None` for the root and for a stub.
    node: Option<usize>,
}

/// The words on an exported tree.
pub struct TreeCaptions {
    pub title: String,
    /// Says what the levels and the numbers stand for.
    pub subtitle: String,
    /// The meaning of each of `LEGEND_KINDS`.
    pub legend: [String; 5],
}

const LEGEND_KINDS: [VertexKind; 5] =
    [VertexKind::Open, VertexKind::Solution, VertexKind::DeadEnd, VertexKind::Rejected, VertexKind::Folded(1)];

pub struct TreeLayout {
    /// The nodes that are shown, each before its children.
    pub nodes: Vec<Node>,
    /// The root comes first.
    vertices: Vec<Vertex>,
    width: f32,
    node_width: f32,
    /// The number of levels below the root.
    levels: usize,
}

const TRIANGLE_WIDTH: f32 = 2.0;
const STUB_WIDTH: f32 = 0.7;
/// A growing tree leaves room for this many levels, so that it does not shrink at every step.
const RESERVED_LEVELS: usize = 8;
/// The width of a node and the height of a level at which nothing is cramped.
const PREFERRED_STEP: Vec2 = vec2(36.0, 56.0);
/// A small tree is stretched to at most this multiple of its preferred width.
const MAX_SPREAD: f32 = 3.0;
/// A label that does not fit at this size is left out.
const MIN_FONT_SIZE: f32 = 14.0;
/// The width of a digit, as a share of the font size.
const DIGIT_WIDTH: f32 = 0.62;
/// The room above the root and below the last level, in levels.
const TOP_MARGIN: f32 = 0.3;
const BOTTOM_MARGIN: f32 = 0.9;

impl TreeLayout {
    /// Lays out `nodes`, which are the visible nodes of the run's tree.
    pub fn new(nodes: Vec<Node>, shows_stubs: bool, run: &Run, setup: &Setup) -> Self {
        let depth = setup.start.size().as_usize() - setup.start.queens().len();
        // Only MRV chooses its row.
        let shows_rows = setup.algorithm == Algorithm::Mrv;
        let node_width = if !shows_rows {
            1.0
        } else if setup.start.size().get() <= 10 {
            1.5
        } else {
            2.1
        };
        let root = Vertex { kind: VertexKind::Root, parent: 0, level: 0, x: 0.0, label: String::new(), node: None };
        let mut builder =
            Builder { nodes: &nodes, next: 0, vertices: vec![root], setup, depth, shows_rows, shows_stubs, node_width };
        let outline = builder.add_subtree(0, if shows_stubs { run.tree().rejected_first() } else { 0 });
        let mut vertices = builder.vertices;
        let left = outline.iter().map(|edges| edges[0]).fold(0.0, f32::min);
        let right = outline.iter().map(|edges| edges[1]).fold(0.0, f32::max);
        vertices[0].x = -left;
        for index in 1..vertices.len() {
            vertices[index].x += vertices[vertices[index].parent].x;
        }
        let reserved_levels = if run.event().is_last() { 0 } else { depth.min(RESERVED_LEVELS) };
        let levels = reserved_levels.max(outline.len() - 1);
        Self { nodes, vertices, width: right - left, node_width, levels }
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

    /// The size at which every label is legible.
    pub fn preferred_size(&self) -> Vec2 {
        vec2(self.width, self.levels as f32 + TOP_MARGIN + BOTTOM_MARGIN) * PREFERRED_STEP
    }

    pub fn view(&self, area: Rect, palette: &'static Palette) -> TreeView<'_> {
        let level = area.height() / (self.levels as f32 + TOP_MARGIN + BOTTOM_MARGIN);
        let unit = (area.width() / self.width).min(MAX_SPREAD * PREFERRED_STEP[0].max(level / 2.0));
        let origin = area.center_top() + vec2(-unit * self.width / 2.0, TOP_MARGIN * level);
        let radius = (0.47 * unit).min(0.38 * level).clamp(1.0, 20.0);
        TreeView { layout: self, origin, step: vec2(unit, level), radius, palette }
    }

    /// The tree with a title and a legend, laid out for a file or the clipboard.
    pub fn drawing(&self, captions: TreeCaptions, palette: &'static Palette) -> Drawing {
        const WIDTHS: [f32; 2] = [1000.0, 8000.0];
        let preferred = self.preferred_size();
        let width = (1.3 * preferred.x).clamp(WIDTHS[0], WIDTHS[1]).round();
        // The words grow with a wide tree, so that they can be read when all of it is shown.
        let line = (width / 70.0).max(20.0).round();
        let height = (1.3 * preferred.y).max(width / 6.0).round();
        let area = Rect::from_min_size(pos2(line, 5.0 * line), vec2(width - 2.0 * line, height));
        let mut drawing = Drawing::blank(captions.title.clone(), vec2(width, area.bottom() + 5.0 * line), palette);
        let text = |x, y, height, text, color| Figure::Text { center: pos2(x, y), height, text, color };
        drawing.figures.push(text(width / 2.0, 1.8 * line, 1.4 * line, captions.title, palette.surround.text_color()));
        drawing.figures.push(text(width / 2.0, 3.5 * line, line, captions.subtitle, palette.label));
        drawing.figures.extend(self.view(area, palette).figures(area));

        let is_shown =
            |kind: &VertexKind| self.vertices.iter().any(|vertex| discriminant(&vertex.kind) == discriminant(kind));
        let entries: Vec<_> =
            LEGEND_KINDS.into_iter().zip(captions.legend).filter(|(kind, _)| is_shown(kind)).collect();
        let first_x = (width - 9.5 * line * entries.len().saturating_sub(1) as f32) / 2.0;
        for (index, (kind, meaning)) in entries.into_iter().enumerate() {
            let origin = pos2(first_x + 9.5 * line * index as f32, area.bottom() + line);
            let sample = TreeView { layout: self, origin, step: vec2(1.2, 1.1) * line, radius: 0.55 * line, palette };
            let vertex = Vertex { kind, parent: 0, level: 0, x: 0.0, label: String::new(), node: None };
            sample.draw_vertex(&vertex, &mut drawing.figures);
            drawing.figures.push(text(origin.x, origin.y + 2.4 * line, 0.9 * line, meaning, palette.label));
        }
        drawing
    }
}

fn is_folded(nodes: &[Node], index: usize) -> bool {
    let node = nodes[index];
    !node.is_open && node.nodes > 1 && nodes.get(index + 1).is_none_or(|next| next.depth <= node.depth)
}

/// Creates the vertices. Until it is done, the `x` of a vertex is relative to its parent.
struct Builder<'a> {
    nodes: &'a [Node],
    next: usize,
    vertices: Vec<Vertex>,
    setup: &'a Setup,
    /// The level of a solution.
    depth: usize,
    shows_rows: bool,
    shows_stubs: bool,
    node_width: f32,
}

impl Builder<'_> {
    /// Adds the descendants of the vertex `parent`, with stubs for the choices whose bits are set in `rejected`.
    fn add_subtree(&mut self, parent: usize, mut rejected: u32) -> Outline {
        let level = self.vertices[parent].level + 1;
        let mut children = Vec::new();
        let mut outline = Outline::new();
        loop {
            let node = self.nodes.get(self.next).filter(|node| node.depth + 1 == level);
            let choice = node.map_or(u32::BITS, |node| self.setup.axis.orient(node.queen).column);
            let child = self.vertices.len();
            let subtree = if rejected.trailing_zeros() < choice {
                let label = rejected.trailing_zeros().to_string();
                self.vertices.push(Vertex { kind: VertexKind::Rejected, parent, level, x: 0.0, label, node: None });
                rejected &= rejected - 1;
                vec![[-STUB_WIDTH / 2.0, STUB_WIDTH / 2.0]]
            } else if let Some(node) = node {
                self.add_node(node, parent, choice)
            } else {
                break;
            };
            self.vertices[child].x = append_subtree(&mut outline, &subtree);
            children.push(child);
        }
        let middle = children.last().map_or(0.0, |&last| self.vertices[last].x / 2.0);
        for child in children {
            self.vertices[child].x -= middle;
        }
        let below = outline.into_iter().map(|edges| edges.map(|edge| edge - middle));
        [[-self.node_width / 2.0, self.node_width / 2.0]].into_iter().chain(below).collect()
    }

    fn add_node(&mut self, node: &Node, parent: usize, choice: u32) -> Outline {
        let level = node.depth + 1;
        let kind = match (node.nodes, node.solutions) {
            (1, 1) => VertexKind::Solution,
            _ if node.is_open => VertexKind::Open,
            (1, _) => VertexKind::DeadEnd,
            _ if is_folded(self.nodes, self.next) => VertexKind::Folded((self.depth - level).min(2)),
            _ => VertexKind::Finished,
        };
        let label = if self.shows_rows { format!("{},{choice}", node.queen.row) } else { choice.to_string() };
        self.vertices.push(Vertex { kind, parent, level, x: 0.0, label, node: Some(self.next) });
        self.next += 1;
        match kind {
            VertexKind::Folded(levels) => {
                let half = TRIANGLE_WIDTH.max(self.node_width) / 2.0;
                vec![[-half, half]; 1 + levels]
            }
            _ => self.add_subtree(self.vertices.len() - 1, if self.shows_stubs { node.rejected } else { 0 }),
        }
    }
}

/// Puts a subtree to the right of those in `outline`. Returns the distance from the first one's root to its root.
fn append_subtree(outline: &mut Outline, subtree: &Outline) -> f32 {
    let shift = outline.iter().zip(subtree).map(|([_, right], [left, _])| right - left).fold(0.0, f32::max);
    for (level, [left, right]) in subtree.iter().enumerate() {
        match outline.get_mut(level) {
            Some(edges) => edges[1] = right + shift,
            None => outline.push([left + shift, right + shift]),
        }
    }
    shift
}

/// A tree, centred in an area.
pub struct TreeView<'a> {
    layout: &'a TreeLayout,
    /// Where the tree's left edge meets the root's level.
    origin: Pos2,
    /// The width of a disc with its gap, and the height of a level.
    step: Vec2,
    radius: f32,
    palette: &'static Palette,
}

impl TreeView<'_> {
    fn point(&self, vertex: &Vertex) -> Pos2 {
        self.origin + vec2(vertex.x, vertex.level as f32) * self.step
    }

    /// Each node by its index, with the area that it and its triangle take.
    pub fn nodes(&self) -> impl Iterator<Item = (usize, Rect)> {
        self.layout.vertices.iter().filter_map(|vertex| {
            let disc = square_around(self.point(vertex), 2.0 * self.radius);
            let [left, right] = match vertex.kind {
                VertexKind::Folded(levels) => self.triangle_base(vertex, levels),
                _ => [disc.min, disc.max],
            };
            Some((vertex.node?, Rect::from_min_max(pos2(left.x, disc.top()), right)))
        })
    }

    /// The ends of a triangle's base.
    fn triangle_base(&self, vertex: &Vertex, levels: usize) -> [Pos2; 2] {
        let Pos2 { x, y } = self.point(vertex);
        let half = (0.45 * TRIANGLE_WIDTH * self.step.x).min(2.0 * self.step.y);
        [x - half, x + half].map(|x| pos2(x, y + (levels as f32 + 0.3) * self.step.y))
    }

    /// The figures of the part in `shown`. To its left and right, only the edges that cross `shown` are drawn.
    pub fn figures(&self, shown: Rect) -> Vec<Figure> {
        let shown = shown.expand(TRIANGLE_WIDTH * self.step.x);
        // -1 to the left of what is shown, 1 to the right, and 0 within it.
        let side = |point: Pos2| i8::from(point.x > shown.right()) - i8::from(point.x < shown.left());
        let vertices = &self.layout.vertices;
        let mut figures = Vec::new();
        for vertex in &vertices[1..] {
            let mut ends = [self.point(&vertices[vertex.parent]), self.point(vertex)];
            if vertex.kind == VertexKind::Rejected {
                ends[1].y -= self.radius;
            }
            if side(ends[0]) * side(ends[1]) <= 0 {
                figures.push(Figure::Line(ends, self.edge_stroke(vertex)));
            }
        }
        for vertex in vertices.iter().filter(|vertex| side(self.point(vertex)) == 0) {
            self.draw_vertex(vertex, &mut figures);
        }
        figures
    }

    fn has_solutions(&self, vertex: &Vertex) -> bool {
        vertex.node.is_some_and(|node| self.layout.nodes[node].solutions > 0)
    }

    /// Fades `color` into the background by `share`.
    fn fade(&self, color: Color, share: f32) -> Color {
        color.mix(self.palette.surround, share)
    }

    fn edge_stroke(&self, vertex: &Vertex) -> Stroke {
        if vertex.node.is_some_and(|node| self.layout.nodes[node].is_open) {
            Stroke::new(3.0, self.palette.accent_ink)
        } else if self.has_solutions(vertex) {
            Stroke::new(if self.radius > 3.0 { 2.0 } else { 1.0 }, self.palette.good_ink)
        } else {
            let share = if vertex.kind == VertexKind::Rejected { 0.65 } else { 0.35 };
            Stroke::new(1.0, self.fade(self.palette.label, share))
        }
    }

    fn draw_vertex(&self, vertex: &Vertex, figures: &mut Vec<Figure>) {
        let (palette, radius) = (self.palette, self.radius);
        let center @ Pos2 { x, y } = self.point(vertex);
        let line_width = (0.17 * radius).clamp(1.0, 2.5);
        let (fill, ink) = match vertex.kind {
            VertexKind::Root => {
                return figures.push(Figure::Disc { center, radius: 5.0, color: palette.accent_ink });
            }
            VertexKind::Rejected => return self.draw_stub(vertex, figures),
            VertexKind::Open => (palette.accent_ink, palette.surround),
            VertexKind::Solution => (palette.good_ink, palette.surround),
            _ if radius < 4.0 => (palette.label, palette.surround),
            _ => (self.fade(palette.label, 0.78), palette.surround.text_color()),
        };
        match vertex.kind {
            VertexKind::Folded(levels) => self.draw_triangle(vertex, levels, figures),
            VertexKind::DeadEnd if radius >= 3.0 => {
                let ends = [x - 0.8 * radius, x + 0.8 * radius].map(|x| pos2(x, y + radius + line_width));
                figures.push(Figure::Line(ends, Stroke::new(line_width, palette.bad_ink)));
            }
            VertexKind::Solution => self.draw_tick(pos2(x, y + radius + 0.25 * self.step.y), figures),
            _ => {}
        }
        // A wider node is a pill.
        let stretch = (self.layout.node_width - 1.0) * radius;
        if stretch > 0.0 {
            figures.push(Figure::Fill(Rect::from_center_size(center, 2.0 * vec2(stretch, radius)), fill));
            figures.push(Figure::Disc { center: pos2(x + stretch, y), radius, color: fill });
        }
        figures.push(Figure::Disc { center: pos2(x - stretch, y), radius, color: fill });
        figures.extend(self.label(center, &vertex.label, 2.0 * (radius + stretch) - 2.0, ink));
    }

    fn label(&self, center: Pos2, text: &str, room: f32, color: Color) -> Option<Figure> {
        let height = (1.25 * self.radius).max(MIN_FONT_SIZE).round();
        let width = text.replace(',', "").len() as f32 * DIGIT_WIDTH * height;
        if text.is_empty() || width > room || self.radius < 6.0 {
            return None;
        }
        Some(Figure::Text { center, height, text: text.to_owned(), color })
    }

    fn draw_stub(&self, vertex: &Vertex, figures: &mut Vec<Figure>) {
        let Pos2 { x, y } = self.point(vertex);
        let label = self.label(pos2(x, y - 0.3 * self.radius), &vertex.label, 0.7 * self.step.x, self.palette.label);
        let side = (0.5 * self.step.x).min(0.7 * self.radius);
        let cross_y = if label.is_some() { y + 0.6 * self.radius + 4.0 } else { y - self.radius };
        let cross = square_around(pos2(x, cross_y), side);
        figures.extend(label);
        if side >= 2.0 {
            let stroke = Stroke::new((0.2 * side).clamp(1.0, 2.5), self.palette.bad_ink);
            figures.push(Figure::Line([cross.left_top(), cross.right_bottom()], stroke));
            figures.push(Figure::Line([cross.left_bottom(), cross.right_top()], stroke));
        }
    }

    fn draw_tick(&self, center: Pos2, figures: &mut Vec<Figure>) {
        let area = square_around(center, self.radius.max(5.0));
        let stroke = Stroke::new((0.18 * area.width()).max(1.0), self.palette.good_ink);
        figures.push(Figure::Line([area.left_center(), area.lerp_inside([0.38, 0.9])], stroke));
        figures.push(Figure::Line([area.lerp_inside([0.32, 0.9]), area.lerp_inside([1.0, 0.1])], stroke));
    }

    /// Draws a folded subtree, with the number of its nodes, and a tick if it holds a solution.
    fn draw_triangle(&self, vertex: &Vertex, levels: usize, figures: &mut Vec<Figure>) {
        let apex = self.point(vertex);
        let [left, right] = self.triangle_base(vertex, levels);
        let tint = if self.has_solutions(vertex) { self.palette.good_ink } else { self.palette.label };
        figures.push(Figure::Triangle([apex, right, left], self.fade(tint, 0.7)));
        let count = vertex.node.map_or_else(String::new, |node| abbreviate(self.layout.nodes[node].nodes));
        let center = pos2(apex.x, left.y - (0.7 * self.radius).max(8.0));
        figures.extend(self.label(center, &count, 0.85 * (right.x - left.x), self.palette.surround.text_color()));
        if self.has_solutions(vertex) {
            self.draw_tick(pos2(apex.x, left.y + 0.25 * self.step.y), figures);
        }
    }
}

/// Shortens a count, as in `950`, `12k` or `3M`. Pointing at the node shows the count in full.
pub fn abbreviate(count: u64) -> String {
    let units = [(1_000_000_000, "G"), (1_000_000, "M"), (1000, "k")];
    let (unit, letter) = units.into_iter().find(|&(unit, _)| count >= unit).unwrap_or((1, ""));
    format!("{}{letter}", (count + unit / 2) / unit)
}
