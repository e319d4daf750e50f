//! Turns a picture file, or the clipboard's pixels, into an upright and opaque picture.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult, RgbImage, RgbaImage};

use super::detected::{MAX_PIXELS, PictureError};

/// Whether a file that starts with these bytes is a picture, even one that [`decode`] can only name.
pub fn is_picture(start: &[u8]) -> bool {
    match image::guess_format(start) {
        Ok(ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP) => true,
        // A row of region letters may start with `BM` too.
        Ok(ImageFormat::Bmp) => start.get(6..10) == Some(&[0; 4]),
        _ => unsupported_format(start).is_some(),
    }
}

fn unsupported_format(start: &[u8]) -> Option<&'static str> {
    match image::guess_format(start) {
        Ok(ImageFormat::Gif) => Some("GIF"),
        Ok(ImageFormat::Tiff) => Some("TIFF"),
        Ok(ImageFormat::Avif) => Some("AVIF"),
        _ => matches!(start.get(4..12)?, b"ftypheic" | b"ftypheix" | b"ftypmif1").then_some("HEIC"),
    }
}

/// Decodes a picture file. A picture that is too large is refused by its header, undecoded.
pub fn decode(bytes: &[u8]) -> Result<RgbImage, PictureError> {
    if let Some(format) = unsupported_format(bytes) {
        return Err(PictureError::Unsupported(format));
    }
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|_| PictureError::Damaged)?;
    let decoder = reader.into_decoder().map_err(|_| PictureError::Damaged)?;
    check_pixel_count(decoder.dimensions())?;
    let picture = decode_upright(decoder).map_err(|_| PictureError::Damaged)?;
    if picture.color().has_alpha() { flatten(&picture.into_rgba8()) } else { Ok(picture.into_rgb8()) }
}

fn decode_upright(mut decoder: impl ImageDecoder) -> ImageResult<DynamicImage> {
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}

/// Puts a picture on a white background, or on a gray one if its paint is mostly white. The colors must not be
/// multiplied by alpha.
pub fn flatten(picture: &RgbaImage) -> Result<RgbImage, PictureError> {
    check_pixel_count(picture.dimensions())?;
    let pixels = picture.as_raw().as_chunks::<4>().0;
    let visible = || pixels.iter().filter(|pixel| pixel[3] > 0);
    let visible_count = visible().count();
    let white_count = visible().filter(|pixel| pixel[0].min(pixel[1]).min(pixel[2]) > 230).count();
    let background = if 2 * white_count > visible_count { 128 } else { 255 };
    let mut flat = RgbImage::new(picture.width(), picture.height());
    for (target, &[red, green, blue, alpha]) in flat.as_chunks_mut::<3>().0.iter_mut().zip(pixels) {
        // Windows leaves the alpha of an opaque bitmap at 0.
        let alpha = if visible_count == 0 { 255 } else { u16::from(alpha) };
        *target = [red, green, blue].map(|value| ((u16::from(value) * alpha + background * (255 - alpha)) / 255) as u8);
    }
    Ok(flat)
}

fn check_pixel_count((width, height): (u32, u32)) -> Result<(), PictureError> {
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(PictureError::TooLarge([width, height]));
    }
    Ok(())
}
