use resvg::tiny_skia::{FillRule, IntRect, Mask, Path, Transform};

use super::encode::{encode, level};
use crate::text::Stamp;

/// The mask of some stamps, unless there are none.
pub(crate) fn rasterize(stamps: &[Stamp]) -> Option<Vec<u8>> {
    let filled = stamps.iter().map(|stamp| fill(&stamp.outline)).collect::<Option<Vec<_>>>()?;
    let mut copies = Vec::new();
    for (stamp, (own, coverage)) in stamps.iter().zip(&filled) {
        for &(x, y) in &stamp.places {
            copies.push((own.translate(x.into(), y.into())?, coverage));
        }
    }
    let areas = || copies.iter().map(|(at, _)| at);
    let area = IntRect::from_ltrb(
        areas().map(IntRect::left).min()?,
        areas().map(IntRect::top).min()?,
        areas().map(IntRect::right).max()?,
        areas().map(IntRect::bottom).max()?,
    )?;

    let width = area.width() as usize;
    let mut pixels = vec![0u8; width * area.height() as usize];
    for (at, coverage) in copies {
        let rows = pixels.chunks_mut(width).skip((at.y() - area.y()) as usize);
        for (row, own) in rows.zip(coverage.data().chunks(at.width() as usize)) {
            for (pixel, &own) in row[(at.x() - area.x()) as usize..].iter_mut().zip(own) {
                *pixel = pixel.saturating_add(own);
            }
        }
    }
    pixels.iter_mut().for_each(|pixel| *pixel = level(*pixel));
    Some(encode(&pixels, width, (area.x() as i16, area.y() as i16)))
}

/// The pixels around an outline, and how much of each it covers.
pub(crate) fn fill(outline: &Path) -> Option<(IntRect, Mask)> {
    // With a pixel to spare, tiny-skia need not clip.
    let area = outline.bounds().outset(1.0, 1.0)?.round_out()?;
    let mut coverage = Mask::new(area.width(), area.height())?;
    let shift = Transform::from_translate(-area.x() as f32, -area.y() as f32);
    coverage.fill_path(outline, FillRule::Winding, true, shift);
    Some((area, coverage))
}
