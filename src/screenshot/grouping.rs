//! Groups the squares into regions, by their colors or else by thick borders.
//!
//! Colors are grouped by single-linkage clustering: the closest are merged until N groups remain. That counts only if
//! the next merge would be clearly worse than the last.

use image::RgbImage;

use super::color::{self, Rgb, distance, distance_in_hue};
use super::detected::DetectedRegions;
use super::grid::Grid;
use crate::board::{Size, Square};

/// Colors that are closer than this differ only by noise.
const NOISE_DISTANCE: f32 = 2.5;
/// Colors that are further apart than this never belong to one region.
const MAX_REGION_DISTANCE: f32 = 4.5;
/// Added to the distance between two shades of a hue, which are less surely one region than two equal colors.
const SHADE_PENALTY: f32 = 0.5;
/// Each group needs a letter.
const MAX_GROUPS: usize = 26;

pub(super) struct Groups {
    pub regions: DetectedRegions,
    /// `Some` if the groups may not be the board's N regions, with the squares that may belong elsewhere.
    pub doubtful: Option<Vec<Square>>,
}

/// The cost of merging the groups of two squares, and the indices of those squares.
type Link = (f32, [usize; 2]);

/// How many clearly different colors there are.
pub(super) fn count_distinct_colors(colors: impl Iterator<Item = Rgb>) -> usize {
    let mut seen: Vec<Rgb> = Vec::new();
    for color in colors {
        if seen.iter().all(|&other| distance(color, other) > 2.0 * MAX_REGION_DISTANCE) {
            seen.push(color);
        }
    }
    seen.len()
}

/// Groups the squares by their `colors`. Returns `None` if the colors are nothing like a board's.
pub(super) fn group_by_color(size: Size, colors: &[Rgb]) -> Option<Groups> {
    let link = |pair: [usize; 2]| (distance(colors[pair[0]], colors[pair[1]]), pair);
    let shade = |pair: [usize; 2]| (distance_in_hue(colors[pair[0]], colors[pair[1]]) + SHADE_PENALTY, pair);
    let touching = || size.neighbor_pairs().map(|pair| pair.map(|square| size.index(square)));
    // White or black is more likely something that covers a square than a shade of its gray neighbor.
    let is_blank = |index: usize| {
        colors[index].iter().all(|&channel| channel > 248) || colors[index].iter().all(|&channel| channel < 16)
    };
    let shades = || touching().filter(|pair| !pair.iter().copied().any(is_blank)).map(shade);
    let all = || (0..colors.len()).flat_map(|a| (0..a).map(move |b| [a, b]));
    // Four guesses: connected regions of one color each, in several shades, in several pieces, or both.
    let plain = kruskal_merges(colors.len(), touching().map(link));
    let shaded = kruskal_merges(colors.len(), touching().map(link).chain(shades()));
    let scattered = kruskal_merges(colors.len(), all().map(link));
    let any = kruskal_merges(colors.len(), all().map(link).chain(shades()));
    let needed = colors.len() - size.as_usize();
    let is_clear = |merges: &&Vec<Link>| {
        let (last, next) = (merges[needed - 1].0, merges[needed].0);
        last < MAX_REGION_DISTANCE && next > 1.5 * last + 1.0
    };
    if let Some(merges) = [&plain, &any, &shaded, &scattered].into_iter().find(is_clear) {
        return Some(Groups::from_merges(colors, &merges[..needed]));
    }

    let merge_count = scattered.iter().take_while(|(cost, _)| *cost < NOISE_DISTANCE).count();
    let mut groups = Groups::from_merges(colors, &scattered[..merge_count]);
    let count = groups.regions.colors.len();
    // With too many colors, the smallest groups are in doubt.
    let members = |region| {
        size.squares().filter(|&square| groups.regions.by_square[size.index(square)] == region).collect::<Vec<_>>()
    };
    let mut by_area: Vec<Vec<Square>> = (0..count as u32).map(members).collect();
    by_area.sort_by_key(Vec::len);
    groups.doubtful = Some(by_area.into_iter().take(count.saturating_sub(size.as_usize())).flatten().collect());
    (2 * count > size.as_usize() && count <= MAX_GROUPS.min(2 * size.as_usize())).then_some(groups)
}

/// The links that join groups, the cheapest first, as Kruskal's algorithm takes them.
fn kruskal_merges(count: usize, links: impl Iterator<Item = Link>) -> Vec<Link> {
    let mut links: Vec<Link> = links.collect();
    links.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut groups: Vec<usize> = (0..count).collect();
    links.retain(|&(_, pair)| join(&mut groups, pair));
    links
}

/// Merges the groups of two squares, and returns whether they were separate. A group is named by its first square.
fn join(groups: &mut [usize], [a, b]: [usize; 2]) -> bool {
    let (kept, absorbed) = (groups[a].min(groups[b]), groups[a].max(groups[b]));
    for group in groups.iter_mut().filter(|group| kept != absorbed && **group == absorbed) {
        *group = kept;
    }
    kept != absorbed
}

impl Groups {
    fn from_merges(colors: &[Rgb], merges: &[Link]) -> Self {
        let mut groups: Vec<usize> = (0..colors.len()).collect();
        for &(_, pair) in merges {
            join(&mut groups, pair);
        }
        let firsts: Vec<usize> = (0..colors.len()).filter(|&index| groups[index] == index).collect();
        let color_of = |&first: &usize| {
            let members = colors.iter().zip(&groups).filter(|&(_, &group)| group == first);
            color::median(&members.map(|(&color, _)| color).collect::<Vec<_>>())
        };
        let by_square = groups.iter().map(|group| firsts.partition_point(|first| first < group) as u32).collect();
        Self { regions: DetectedRegions { by_square, colors: firsts.iter().map(color_of).collect() }, doubtful: None }
    }
}

/// Groups the squares by thick borders, for a board whose colors do not decide, as when some squares are shaded.
/// Returns `None` unless the lines clearly have two weights, and the thick ones enclose N regions.
pub(super) fn group_by_borders(picture: &RgbImage, grid: &Grid, size: Size, colors: &[Rgb]) -> Option<Groups> {
    let weight = |a: Square, b: Square| {
        let darker = brightness(colors[size.index(a)]).min(brightness(colors[size.index(b)])).max(1.0);
        let [from, to] = [a, b].map(|square| grid.center(square));
        let (across, along) = if a.row == b.row { (0, 1) } else { (1, 0) };
        let reach = (0.12 * grid.side()).ceil() as i32;
        let darkness = |step: i32| {
            let mut point = [0.0; 2];
            point[across] = (from[across] + to[across]) / 2.0 + step as f32;
            // Sample off the middle, through which the line that marks a conflict would run.
            point[along] = from[along] + 0.3 * grid.side();
            color::pixel_at(picture, point).map_or(0.0, |pixel| (1.0 - brightness(pixel) / darker).max(0.0))
        };
        (-reach..=reach).map(darkness).sum::<f32>()
    };
    let mut weights: Vec<f32> = size.neighbor_pairs().map(|[a, b]| weight(a, b)).collect();
    weights.sort_by(f32::total_cmp);
    let thinnest_border = weights.windows(2).find(|pair| pair[1] > 1.5 * pair[0] + 0.7)?[1];
    let regions = size.connected_pieces(|a, b| weight(a, b) >= thinnest_border);
    let are_borders_closed = size
        .neighbor_pairs()
        .all(|[a, b]| (regions[size.index(a)] != regions[size.index(b)]) == (weight(a, b) >= thinnest_border));
    let unshaded = |region: u32| {
        let members = colors.iter().zip(&regions).filter(|&(_, &other)| other == region);
        members.map(|(&color, _)| color).max_by(|&a, &b| brightness(a).total_cmp(&brightness(b)))
    };
    let colors: Vec<Rgb> = (0..).map_while(unshaded).collect();
    // A picture that was stretched has thicker lines in one direction.
    let are_lines = |line_of: fn(Square) -> u32| size.squares().map(line_of).eq(regions.iter().copied());
    let is_stretched = are_lines(|square| square.row) || are_lines(|square| square.column);
    let is_clear = are_borders_closed && colors.len() == size.as_usize() && !is_stretched;
    is_clear.then_some(Groups { regions: DetectedRegions { by_square: regions, colors }, doubtful: None })
}

fn brightness(color: Rgb) -> f32 {
    color.map(f32::from).iter().sum()
}
