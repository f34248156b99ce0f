use resvg::tiny_skia::{FillRule, Mask, Path, Rect, Transform};

use super::encode::{encode, level};

/// The mask of some filled outlines, unless there are none.
pub(crate) fn rasterize(outlines: Vec<Path>) -> Option<Vec<u8>> {
    let corners = outlines.iter().map(Path::bounds).flat_map(|bounds| {
        [(bounds.left(), bounds.top()).into(), (bounds.right(), bounds.bottom()).into()]
    });
    // With a pixel to spare, tiny-skia need not clip.
    let area = Rect::from_points(&corners.collect::<Vec<_>>())?.outset(1.0, 1.0)?.round_out()?;
    let mut coverage = Mask::new(area.width(), area.height())?;
    let shift = Transform::from_translate(-area.x() as f32, -area.y() as f32);
    for outline in outlines {
        coverage.fill_path(
            &outline.transform(shift)?,
            FillRule::Winding,
            true,
            Transform::identity(),
        );
    }
    coverage.data_mut().iter_mut().for_each(|pixel| *pixel = level(*pixel));
    Some(encode(coverage.data(), area.width() as usize, (area.x() as i16, area.y() as i16)))
}
