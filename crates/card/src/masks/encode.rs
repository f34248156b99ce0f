//! Writes a mask. The build script shares this file.

/// The pixels in a strip.
const STRIP: usize = 16;

/// An opacity from 0 to 255 as a level from 0 to 15.
pub(crate) fn level(opacity: u8) -> u8 {
    ((u16::from(opacity) + 8) / 17) as u8
}

/// The mask with these levels, row by row, whose corner lies at `corner` from its origin.
pub(crate) fn encode(levels: &[u8], width: usize, corner: (i16, i16)) -> Vec<u8> {
    let rows: Vec<&[u8]> = levels.chunks(width).collect();
    let mut mask = [corner.0.to_le_bytes(), corner.1.to_le_bytes()].concat();
    for band in rows.chunk_by(|above, below| above == below) {
        mask.extend((band.len() as u16).to_le_bytes());
        mask.extend([0; 2]);
        let start = mask.len();
        write_strips(band[0], &mut mask);
        let length = (mask.len() - start) as u16;
        mask[start - 2..start].copy_from_slice(&length.to_le_bytes());
    }
    mask.extend([0; 4]);
    mask
}

fn write_strips(row: &[u8], mask: &mut Vec<u8>) {
    let end = row.iter().rposition(|&level| level > 0).map_or(0, |last| last + 1);
    let level = |x: usize| row.get(x).copied().unwrap_or(0);
    let mut done = 0;
    while let Some(covered) = (done..end).find(|&x| row[x] > 0) {
        // The last strip overlaps the one before it rather than reach past the shape's edge.
        let start = covered.min(end.saturating_sub(STRIP));
        mask.extend((start as u16).to_le_bytes());
        mask.extend((start..start + STRIP / 2).map(|x| level(x) | level(x + STRIP / 2) << 4));
        done = start + STRIP;
    }
}
