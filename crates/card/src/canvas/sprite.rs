use resvg::tiny_skia::{Path, PathBuilder, Transform};
use svgtypes::{SimplePathSegment, SimplifyingPathParser};

use super::shades::FULL;
use crate::masks;
use crate::scene::Glyph;

/// A glyph at one size: the pixels that it covers, from its origin, and their levels.
#[derive(Default)]
pub(super) struct Sprite(Vec<([i16; 2], u8)>);

impl Sprite {
    pub(super) fn of(glyph: Glyph, size: f32) -> Option<Self> {
        let scale = size / Glyph::EM;
        let outline = parse(glyph.outline())?.transform(Transform::from_scale(scale, scale))?;
        let (area, coverage) = masks::fill(&outline)?;
        let mut pixels = Vec::with_capacity(coverage.data().len() / 2);
        for (row, y) in coverage.data().chunks(area.width() as usize).zip(area.y()..) {
            for (&opacity, x) in row.iter().zip(area.x()..) {
                let level = ((u16::from(opacity) * u16::from(FULL) + 128) >> 8) as u8;
                if level > 0 {
                    pixels.push(([x as i16, y as i16], level));
                }
            }
        }
        Some(Self(pixels))
    }

    pub(super) fn pixels(&self) -> &[([i16; 2], u8)] {
        &self.0
    }
}

fn parse(data: &str) -> Option<Path> {
    let mut path = PathBuilder::with_capacity(64, 128);
    for segment in SimplifyingPathParser::from(data) {
        match segment.ok()? {
            SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32);
            }
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            SimplePathSegment::ClosePath => path.close(),
        }
    }
    path.finish()
}
