//! Paints a scene as indices into a PNG's palette.
//!
//! Only the pixels on a shape's edge are worked out and blended. The rest of each row is filled at
//! once, so a shape costs by its outline and not by its area.

mod convex;
mod repeats;
mod shades;
mod sprite;

use std::ops::Range;

use sudolink_assets::Color;

use self::convex::{Capsule, Convex};
use self::repeats::Repeats;
use self::shades::{FULL, Ink, Shades};
use self::sprite::Sprite;
use crate::scene::{Form, Scene};

/// A pixel whose middle is this far from an edge rounds to all or nothing.
const FRINGE: f32 = 0.5 - 0.5 / FULL as f32;

pub(crate) struct Canvas {
    left: usize,
    top: usize,
    side: usize,
    pixels: Vec<u8>,
    /// The pixels as they were before the notes, if there are any.
    without_notes: Option<Vec<u8>>,
    shades: Shades,
}

impl Canvas {
    /// Index 0 must be the background. The canvas takes the indices from `first` on.
    pub(crate) fn of(scene: &Scene, background: Color, first: usize) -> Option<Self> {
        let side = usize::try_from(scene.side).ok()?;
        let mut canvas = Self {
            left: scene.corner.0.try_into().ok()?,
            top: scene.corner.1.try_into().ok()?,
            side,
            pixels: vec![0; side * side],
            without_notes: None,
            shades: Shades::new(background, first, scene.forms.iter().map(|it| it.1))?,
        };
        let (mut sprites, mut repeats) = (Vec::new(), Repeats::of(scene));
        for (place, (form, color)) in scene.forms.iter().enumerate() {
            if scene.first_note == Some(place) {
                canvas.without_notes = Some(canvas.pixels.clone());
            }
            let ink = canvas.shades.ink(*color)?;
            match *form {
                Form::Blocks(ref blocks) => blocks.iter().for_each(|&it| canvas.block(it, ink)),
                Form::Rounded { rectangle, edge } => {
                    if repeats.is_last(repeats::rounded(rectangle, edge)) {
                        canvas.sweep(&rectangle, edge, ink);
                    }
                }
                Form::Strokes { ref ends, width } => {
                    for &it in
                        ends.iter().filter(|&&it| repeats.is_last(repeats::stroke(it, width)))
                    {
                        canvas.sweep(&Capsule::new(it, width), None, ink);
                    }
                }
                Form::Glyph { glyph, size, at } => {
                    let known = sprites.iter().position(|(key, _)| *key == (glyph, size));
                    let index = known.unwrap_or_else(|| {
                        sprites.push(((glyph, size), Sprite::of(glyph, size).unwrap_or_default()));
                        sprites.len() - 1
                    });
                    canvas.stamp(&sprites[index].1, at, ink);
                }
            }
        }
        Some(canvas)
    }

    /// The colours of the indices that it took.
    pub(crate) fn colors(&self) -> impl Iterator<Item = Color> {
        self.shades.taken()
    }

    /// Whether its part of a row of the drawing differs from the row above.
    pub(crate) fn changes_at(&self, y: usize) -> bool {
        self.row(y) != y.checked_sub(1).and_then(|above| self.row(above))
    }

    /// Copies its part of a row of the drawing.
    pub(crate) fn copy_row(&self, y: usize, row: &mut [u8]) -> Option<()> {
        if let Some(own) = self.row(y) {
            row.get_mut(self.left..self.left + self.side)?.copy_from_slice(own);
        }
        Some(())
    }

    /// Returns whether there were any.
    pub(crate) fn erase_notes(&mut self) -> bool {
        self.without_notes.take().map(|pixels| self.pixels = pixels).is_some()
    }

    /// Gives each square of this many pixels a side one colour.
    pub(crate) fn coarsen(&mut self, step: usize) {
        for band in self.pixels.chunks_mut(self.side * step) {
            let (first, rest) = band.split_at_mut(self.side);
            first.chunks_mut(step).for_each(|run| run.fill(run[0]));
            rest.chunks_mut(self.side).for_each(|row| row.copy_from_slice(first));
        }
    }

    fn row(&self, y: usize) -> Option<&[u8]> {
        self.pixels.get(y.checked_sub(self.top)? * self.side..)?.get(..self.side)
    }

    fn block(&mut self, block: [i16; 4], ink: Ink) {
        let [left, top, right, bottom] = block.map(|it| (it.max(0) as usize).min(self.side));
        let rows = (top..bottom).map(|y| y * self.side);
        // Calling `fill` for each row of an upright line would cost more than its pixels.
        if right <= left + 4 {
            for x in left..right {
                rows.clone().for_each(|row| self.pixels[row + x] = ink.index);
            }
        } else {
            rows.for_each(|row| self.pixels[row + left..row + right].fill(ink.index));
        }
    }

    /// Paints a shape, or with an `edge` a line of that width along its outline.
    fn sweep(&mut self, shape: &impl Convex, edge: Option<f32>, ink: Ink) {
        let (side, half) = (self.side, edge.unwrap_or(0.0) / 2.0);
        let pixels = |[from, to]: [f32; 2]| -> Range<usize> {
            let pixel = |at: f32| ((at + 0.5) as i32).clamp(0, side as i32) as usize;
            pixel(from)..pixel(to)
        };
        let [top, bottom] = shape.heights();
        for y in pixels([top - half - FRINGE, bottom + half + FRINGE]) {
            let middle = y as i32 as f32 + 0.5;
            let Some(outer) = shape.span(middle, half + FRINGE).map(pixels) else { continue };
            let inner = shape.span(middle, -half - FRINGE).map(pixels).filter(|it| !it.is_empty());
            let inner = inner.unwrap_or(outer.end..outer.end);
            let row = &mut self.pixels[y * side..][..side];
            for fringe in [outer.start..inner.start, inner.end..outer.end] {
                for x in fringe {
                    let distance = shape.distance([x as i32 as f32 + 0.5, middle]);
                    let outside = if edge.is_some() { distance.abs() - half } else { distance };
                    let level = ((0.5 - outside) * f32::from(FULL) + 0.5) as u8;
                    row[x] = self.shades.blend(row[x], ink, level.min(FULL));
                }
            }
            if edge.is_none() {
                row[inner].fill(ink.index);
            }
        }
    }

    fn stamp(&mut self, sprite: &Sprite, [x, y]: [i16; 2], ink: Ink) {
        for &([right, down], level) in sprite.pixels() {
            let (x, y) = ((x + right) as usize, (y + down) as usize);
            if x < self.side && y < self.side {
                let pixel = &mut self.pixels[y * self.side + x];
                *pixel = self.shades.blend(*pixel, ink, level);
            }
        }
    }
}
