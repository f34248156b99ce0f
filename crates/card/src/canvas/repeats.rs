//! A shape that is painted again later is wholly hidden, whatever its colour. A link can repeat a
//! large one hundreds of times, so only the last is painted.

use std::collections::HashMap;

use crate::scene::{Form, Pair, Rounded, Scene};

/// The bits of all the lengths of a shape.
type Key = [u32; 6];

/// How often each curved shape is still to come.
pub(super) struct Repeats(HashMap<Key, u32>);

impl Repeats {
    pub(super) fn of(scene: &Scene) -> Self {
        let mut counts = HashMap::with_capacity(scene.forms.len());
        let mut count = |key| *counts.entry(key).or_insert(0) += 1;
        for (form, _) in &scene.forms {
            match *form {
                Form::Rounded { rectangle, edge } => count(rounded(rectangle, edge)),
                Form::Strokes { ref ends, width } => {
                    ends.iter().for_each(|&it| count(stroke(it, width)));
                }
                Form::Blocks(_) | Form::Glyph { .. } => {}
            }
        }
        Self(counts)
    }

    /// Counts the shape off, and says whether it comes no more.
    pub(super) fn is_last(&mut self, key: Key) -> bool {
        self.0.get_mut(&key).is_none_or(|count| {
            *count -= 1;
            *count == 0
        })
    }
}

pub(super) fn rounded(Rounded { centre, half, radius }: Rounded, edge: Option<f32>) -> Key {
    [centre[0], centre[1], half[0], half[1], radius, edge.unwrap_or(0.0)].map(f32::to_bits)
}

/// It ends in a length that no edge has.
pub(super) fn stroke([a, b]: [Pair; 2], width: f32) -> Key {
    let (a, b) = if a < b { (a, b) } else { (b, a) };
    [a[0], a[1], b[0], b[1], width, -1.0].map(f32::to_bits)
}
