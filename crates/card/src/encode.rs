//! Writes a picture as a PNG with the same bytes in every program, since a logo's address holds their
//! hash. The `png` crate compresses with whichever back end some other dependency chose for flate2.

use miniz_oxide::deflate::compress_to_vec_zlib;
use resvg::tiny_skia::Pixmap;

/// The filter that stores a byte's difference from the one above it.
const UP: u8 = 2;
const LEVEL: u8 = 6;

pub(crate) fn png(picture: &Pixmap) -> Option<Vec<u8>> {
    let width = picture.width() as usize;
    let mut rows = Vec::with_capacity((4 * width + 1) * picture.height() as usize);
    let mut above = vec![[0; 4]; width];
    for row in picture.pixels().chunks(width) {
        rows.push(UP);
        for (pixel, above) in row.iter().zip(&mut above) {
            let color = pixel.demultiply();
            let bytes = [color.red(), color.green(), color.blue(), color.alpha()];
            rows.extend([0, 1, 2, 3].map(|at| bytes[at].wrapping_sub(above[at])));
            *above = bytes;
        }
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header().ok()?;
    writer.write_chunk(png::chunk::IDAT, &compress_to_vec_zlib(&rows, LEVEL)).ok()?;
    writer.finish().ok()?;
    Some(file)
}
