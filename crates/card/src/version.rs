use twox_hash::XxHash3_64;

use crate::drawing::{Drawing, Shape};
use crate::masks;

/// A hash of all that decides the drawing's pixels, found without drawing them.
pub fn version(drawing: &Drawing) -> u32 {
    let paint = |role| drawing.colors[role].0;
    let mut hash_input =
        vec![drawing.width.into(), drawing.height.into(), paint(drawing.background)];
    for mark in &drawing.marks {
        match &mark.shape {
            Shape::Part(part) => hash_input.push(masks::offset(*part).unwrap_or(u32::MAX)),
            Shape::Text(text) => hash_input.extend(text.hash_input()),
            Shape::Patch(patch) => hash_input.extend([patch.width as u32, patch.height as u32]),
        }
        hash_input.extend([mark.x as u32, mark.y as u32, paint(mark.ink), paint(mark.on)]);
    }
    if let Some(scene) = &drawing.scene {
        scene.hash_into(&mut hash_input);
    }
    if let Some(placed) = &drawing.logo {
        hash_input.extend([placed.logo.version(), placed.x as u32, placed.y as u32]);
    }
    let bytes: Vec<u8> = hash_input.into_iter().flat_map(u32::to_le_bytes).collect();
    XxHash3_64::oneshot_with_seed(masks::FINGERPRINT, &bytes) as u32
}
