//! Reading pixels, and measuring how alike two colors are.

use image::RgbImage;

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// The largest difference in any one channel.
#[inline]
pub(super) fn difference(a: Rgb, b: Rgb) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

/// How far `color` is from the nearest mixture of `a` and `b`, such as a blurred edge between them has.
pub(super) fn difference_from_blends(color: Rgb, a: Rgb, b: Rgb) -> u8 {
    const STEPS: u32 = 16;
    let blend =
        |step: u32| [0, 1, 2].map(|at| ((u32::from(a[at]) * step + u32::from(b[at]) * (STEPS - step)) / STEPS) as u8);
    (0..=STEPS).map(|step| difference(color, blend(step))).min().unwrap_or(0)
}

fn length(color: [f32; 3]) -> f32 {
    color.iter().map(|channel| channel * channel).sum::<f32>().sqrt()
}

/// The distance in percent of the brighter color, so that dimming both changes nothing.
pub(super) fn distance(a: Rgb, b: Rgb) -> f32 {
    /// Darker colors count as this bright, or their noise would count for too much.
    const MIN_BRIGHTNESS: f32 = 90.0;
    let [a, b] = [a, b].map(|color| color.map(f32::from));
    100.0 * length([0, 1, 2].map(|channel| a[channel] - b[channel])) / length(a).max(length(b)).max(MIN_BRIGHTNESS)
}

/// Like [`distance`], after making both colors equally bright: hovering and dimming keep a color's hue.
pub(super) fn distance_in_hue(a: Rgb, b: Rgb) -> f32 {
    let [a, b] = [a, b].map(|color| {
        let color = color.map(|channel| f32::from(channel) + 0.5);
        color.map(|channel| channel / length(color))
    });
    100.0 * length([0, 1, 2].map(|channel| a[channel] - b[channel]))
}

/// The median of each channel. Black if there are no colors.
pub(super) fn median(colors: &[Rgb]) -> Rgb {
    [0, 1, 2].map(|channel| {
        let mut values: Vec<u8> = colors.iter().map(|color| color[channel]).collect();
        values.sort_unstable();
        values.get(values.len() / 2).copied().unwrap_or(0)
    })
}

/// The pixel at `[x, y]`, if that is in the picture.
pub(super) fn pixel_at(picture: &RgbImage, [x, y]: [f32; 2]) -> Option<Rgb> {
    if x >= 0.0 && y >= 0.0 { picture.get_pixel_checked(x as u32, y as u32).map(|pixel| pixel.0) } else { None }
}
