use maud::{Markup, Render, html};
use resvg::tiny_skia::{Path, PathBuilder, PathSegment};
use sudolink_assets::fonts::Typeface;

use super::glyph::{Glyph, face, glyphs, width};

/// Centred lines of text. The origin is the middle of the first baseline.
#[derive(Clone, Debug)]
pub struct Block {
    pub(super) lines: Vec<Vec<Glyph>>,
    /// The font size in pixels.
    pub(super) size: u8,
}

impl Block {
    /// Lines that break at `\n` alone, made smaller than `size` where one is wider than `most`.
    pub(crate) fn of_lines(text: &str, typeface: Typeface, size: u8, most: f32) -> Self {
        let lines: Vec<_> = text.lines().map(|line| glyphs(line, typeface)).collect();
        let widest = lines.iter().map(|line| width(line)).fold(1.0, f32::max);
        Self { lines, size: size.min((most / widest) as u8) }
    }

    /// The distance between baselines.
    pub(super) fn leading(size: u8) -> i16 {
        (i16::from(size) * 5 + 2) / 4
    }

    /// How far the first baseline is below the block's top.
    pub(crate) fn ascent(&self) -> i16 {
        self.size.into()
    }

    pub(crate) fn height(&self) -> i16 {
        self.lines.len() as i16 * Self::leading(self.size)
    }

    pub(crate) fn width(&self) -> i16 {
        let widest = self.lines.iter().map(|line| width(line)).fold(0.0, f32::max);
        (widest * f32::from(self.size)) as i16
    }

    /// About how much it adds to a card's file.
    pub(crate) fn bytes(&self) -> u32 {
        self.lines.iter().map(|line| super::fit::bytes(line, self.size)).sum()
    }

    /// The characters of each line.
    pub fn lines(&self) -> Vec<String> {
        self.lines.iter().map(|line| line.iter().map(|glyph| glyph.character).collect()).collect()
    }

    /// Numbers that differ whenever the outlines do.
    pub(crate) fn hash_input(&self) -> impl Iterator<Item = u32> {
        let lines = self.lines.iter().flat_map(|line| line.iter().map(Glyph::number).chain([!0]));
        lines.chain([self.size.into()])
    }

    /// Each glyph that has an outline, once. Its places are whole pixels, so that they can share
    /// one mask.
    pub(crate) fn stamps(&self) -> Vec<Stamp> {
        let (size, mut places) = (f32::from(self.size), Vec::new());
        for (index, line) in self.lines.iter().enumerate() {
            let mut x = -width(line) * size / 2.0;
            for glyph in line {
                places.push((glyph, (x.round() as i16, index as i16 * Self::leading(self.size))));
                x += glyph.advance * size;
            }
        }
        places.sort_by_key(|(glyph, _)| glyph.number());
        let stamp = |same: &[(&Glyph, (i16, i16))]| {
            let face = face(same[0].0.typeface);
            let scale = size / f32::from(face.units_per_em());
            let mut pen = Pen { path: PathBuilder::with_capacity(64, 128), scale };
            face.outline_glyph(same[0].0.id, &mut pen);
            Some(Stamp {
                outline: pen.path.finish()?,
                places: same.iter().map(|it| it.1).collect(),
            })
        };
        places.chunk_by(|a, b| a.0.number() == b.0.number()).filter_map(stamp).collect()
    }
}

/// An outline to fill, and where its origin goes each time.
pub(crate) struct Stamp {
    pub(crate) outline: Path,
    pub(crate) places: Vec<(i16, i16)>,
}

impl Render for Block {
    fn render(&self) -> Markup {
        let command = |segment| match segment {
            PathSegment::MoveTo(to) => format!("M{} {}", to.x, to.y),
            PathSegment::LineTo(to) => format!("L{} {}", to.x, to.y),
            PathSegment::QuadTo(a, to) => format!("Q{} {} {} {}", a.x, a.y, to.x, to.y),
            PathSegment::CubicTo(a, b, to) => {
                format!("C{} {} {} {} {} {}", a.x, a.y, b.x, b.y, to.x, to.y)
            }
            PathSegment::Close => "Z".to_owned(),
        };
        html! {
            @for Stamp { outline, places } in self.stamps() {
                @let commands = outline.segments().map(command).collect::<String>();
                @for (x, y) in places { path transform={ "translate(" (x) " " (y) ")" } d=(commands) {} }
            }
        }
    }
}

/// Draws a glyph in pixels.
struct Pen {
    path: PathBuilder,
    scale: f32,
}

impl Pen {
    /// Points fall on sixty-fourths of a pixel, which `f32` can move about without rounding.
    fn place(&self, x: f32, y: f32) -> (f32, f32) {
        let snap = |value: f32| (value * 64.0) as i32 as f32 / 64.0;
        (snap(x * self.scale), snap(-y * self.scale))
    }
}

impl ttf_parser::OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let ((x1, y1), (x, y)) = (self.place(x1, y1), self.place(x, y));
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let ((x1, y1), (x2, y2), (x, y)) =
            (self.place(x1, y1), self.place(x2, y2), self.place(x, y));
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
