//! Groups the squares into regions, by their colors or else by thick borders.
//!
//! Colors are grouped by single-linkage clustering: the closest are merged until N groups remain. That counts only if
//! the next merge would be clearly worse than the last.

use image::RgbImage;

use super::color::{self, Rgb, distance, distance_in_hue};
use super::grid::Grid;
use crate::board::{Size, Square};

/// Colours that are nearer than this are one, with noise.
const SAME: f32 = 2.5;
/// No colours that are further apart than this are one region's.
const FURTHEST: f32 = 4.5;
/// Two shades of a hue are a little less surely one region than two squares of one colour.
const FOR_A_SHADE: f32 = 0.5;
/// There is a letter for so many.
const MOST_GROUPS: usize = 26;

pub(super) struct Groups {
    /// Row by row, numbered as their first squares come.
    pub regions: Vec<u32>,
    pub colors: Vec<Rgb>,
    /// `Some` if they are not surely the board's N regions, with the squares that may belong elsewhere.
    pub doubtful: Option<Vec<Square>>,
}

/// A cost, and the indices of two squares.
type Link = (f32, [usize; 2]);

/// How many clearly different colours there are.
pub(super) fn different(colors: impl Iterator<Item = Rgb>) -> usize {
    let mut met: Vec<Rgb> = Vec::new();
    for color in colors {
        if met.iter().all(|&other| distance(color, other) > 2.0 * FURTHEST) {
            met.push(color);
        }
    }
    met.len()
}

/// `None` if the colours are nothing like a board's.
pub(super) fn group(size: Size, colors: &[Rgb]) -> Option<Groups> {
    let link = |pair: [usize; 2]| (distance(colors[pair[0]], colors[pair[1]]), pair);
    let shade = |pair: [usize; 2]| (distance_in_hue(colors[pair[0]], colors[pair[1]]) + FOR_A_SHADE, pair);
    let touching = || size.neighbour_pairs().map(|pair| pair.map(|square| size.index(square)));
    // White or black is more likely something that covers a square than a shade of its grey neighbour.
    let is_blank = |index: usize| {
        colors[index].iter().all(|&channel| channel > 248) || colors[index].iter().all(|&channel| channel < 16)
    };
    let shades = || touching().filter(|pair| !pair.iter().copied().any(is_blank)).map(shade);
    let all = || (0..colors.len()).flat_map(|a| (0..a).map(move |b| [a, b]));
    // Connected regions of one colour each; then also in several shades; then also in several pieces.
    let plain = merges(colors.len(), touching().map(link));
    let shaded = merges(colors.len(), touching().map(link).chain(shades()));
    let scattered = merges(colors.len(), all().map(link));
    let any = merges(colors.len(), all().map(link).chain(shades()));
    let needed = colors.len() - size.as_usize();
    let is_clear = |merges: &&Vec<Link>| {
        let (last, next) = (merges[needed - 1].0, merges[needed].0);
        last < FURTHEST && next > 1.5 * last + 1.0
    };
    if let Some(merges) = [&plain, &any, &shaded, &scattered].into_iter().find(is_clear) {
        return Some(Groups::of(colors, &merges[..needed]));
    }

    let made = scattered.iter().take_while(|(cost, _)| *cost < SAME).count();
    let mut groups = Groups::of(colors, &scattered[..made]);
    let count = groups.colors.len();
    // With too many colours, the smallest groups are in doubt.
    let members =
        |region| size.squares().filter(|&square| groups.regions[size.index(square)] == region).collect::<Vec<_>>();
    let mut by_area: Vec<Vec<Square>> = (0..count as u32).map(members).collect();
    by_area.sort_by_key(Vec::len);
    groups.doubtful = Some(by_area.into_iter().take(count.saturating_sub(size.as_usize())).flatten().collect());
    (2 * count > size.as_usize() && count <= MOST_GROUPS.min(2 * size.as_usize())).then_some(groups)
}

/// The links that join groups, the cheapest first, as Kruskal's algorithm takes them.
fn merges(count: usize, links: impl Iterator<Item = Link>) -> Vec<Link> {
    let mut links: Vec<Link> = links.collect();
    links.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut groups: Vec<usize> = (0..count).collect();
    links.retain(|&(_, pair)| join(&mut groups, pair));
    links
}

/// Each group is known by its first square. Says whether they were two.
fn join(groups: &mut [usize], [a, b]: [usize; 2]) -> bool {
    let (kept, gone) = (groups[a].min(groups[b]), groups[a].max(groups[b]));
    for group in groups.iter_mut().filter(|group| kept != gone && **group == gone) {
        *group = kept;
    }
    kept != gone
}

impl Groups {
    fn of(colors: &[Rgb], merges: &[Link]) -> Self {
        let mut groups: Vec<usize> = (0..colors.len()).collect();
        for &(_, pair) in merges {
            join(&mut groups, pair);
        }
        let firsts: Vec<usize> = (0..colors.len()).filter(|&index| groups[index] == index).collect();
        let color_of = |&first: &usize| {
            let members = colors.iter().zip(&groups).filter(|&(_, &group)| group == first);
            color::median(&members.map(|(&color, _)| color).collect::<Vec<_>>())
        };
        let regions = groups.iter().map(|group| firsts.partition_point(|first| first < group) as u32).collect();
        Self { regions, colors: firsts.iter().map(color_of).collect(), doubtful: None }
    }
}

/// `None` unless the lines are clearly of two weights, and the thick ones enclose N regions.
pub(super) fn group_by_borders(picture: &RgbImage, grid: &Grid, size: Size, colors: &[Rgb]) -> Option<Groups> {
    let weight = |a: Square, b: Square| {
        let darker = brightness(colors[size.index(a)]).min(brightness(colors[size.index(b)])).max(1.0);
        let [from, to] = [a, b].map(|square| grid.centre(square));
        let (across, along) = if a.row == b.row { (0, 1) } else { (1, 0) };
        let reach = (0.12 * grid.side).ceil() as i32;
        let darkness = |step: i32| {
            let mut point = [0.0; 2];
            point[across] = (from[across] + to[across]) / 2.0 + step as f32;
            // Beside the middle, where a conflict's line would be.
            point[along] = from[along] + 0.3 * grid.side;
            color::at(picture, point).map_or(0.0, |own| (1.0 - brightness(own) / darker).max(0.0))
        };
        (-reach..=reach).map(darkness).sum::<f32>()
    };
    let mut weights: Vec<f32> = size.neighbour_pairs().map(|[a, b]| weight(a, b)).collect();
    weights.sort_by(f32::total_cmp);
    let thinnest_border = weights.windows(2).find(|pair| pair[1] > 1.5 * pair[0] + 0.7)?[1];
    let regions = size.pieces(|a, b| weight(a, b) >= thinnest_border);
    let are_borders_closed = size
        .neighbour_pairs()
        .all(|[a, b]| (regions[size.index(a)] != regions[size.index(b)]) == (weight(a, b) >= thinnest_border));
    let unshaded = |region: u32| {
        let members = colors.iter().zip(&regions).filter(|&(_, &own)| own == region);
        members.map(|(&color, _)| color).max_by(|&a, &b| brightness(a).total_cmp(&brightness(b)))
    };
    let colors: Vec<Rgb> = (0..).map_while(unshaded).collect();
    (are_borders_closed && colors.len() == size.as_usize()).then_some(Groups { regions, colors, doubtful: None })
}

fn brightness(color: Rgb) -> f32 {
    color.map(f32::from).iter().sum()
}
