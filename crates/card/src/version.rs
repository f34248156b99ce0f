use sudolink_assets::theme::color;
use twox_hash::XxHash3_64;

use crate::drawing::Drawing;
use crate::masks;

/// A hash of all that decides the drawing's pixels, found without drawing them.
pub fn version(drawing: &Drawing) -> u32 {
    let paint = |role| color(drawing.theme, role).0;
    let mut facts = vec![drawing.width.into(), drawing.height.into(), paint(drawing.background)];
    for mark in &drawing.marks {
        let part = masks::offset(mark.part).unwrap_or(u32::MAX);
        facts.extend([part, mark.x as u32, mark.y as u32, paint(mark.ink), paint(mark.on)]);
    }
    let bytes: Vec<u8> = facts.into_iter().flat_map(u32::to_le_bytes).collect();
    XxHash3_64::oneshot_with_seed(masks::FINGERPRINT, &bytes) as u32
}
