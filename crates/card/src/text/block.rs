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

    /// About how much it adds to a card's file.
    pub(crate) fn bytes(&self) -> u32 {
        self.lines.iter().map(|line| super::fit::bytes(line, self.size)).sum()
    }

    /// The characters of each line.
    pub fn lines(&self) -> Vec<String> {
        self.lines.iter().map(|line| line.iter().map(|glyph| glyph.character).collect()).collect()
    }

    /// Numbers that differ whenever the outlines do.
    pub(crate) fn facts(&self) -> impl Iterator<Item = u32> {
        let number = |glyph: &Glyph| (glyph.typeface as u32) << 16 | u32::from(glyph.id.0);
        let lines = self.lines.iter().flat_map(move |line| line.iter().map(number).chain([!0]));
        lines.chain([self.size.into()])
    }

    /// The outline of each glyph that has one.
    pub(crate) fn outlines(&self) -> Vec<Path> {
        let (size, mut outlines) = (f32::from(self.size), Vec::new());
        for (index, line) in self.lines.iter().enumerate() {
            let mut x = -width(line) * size / 2.0;
            let y = f32::from(index as i16 * Self::leading(self.size));
            for glyph in line {
                let face = face(glyph.typeface);
                let scale = size / f32::from(face.units_per_em());
                let mut pen = Pen { path: PathBuilder::with_capacity(64, 128), x, y, scale };
                face.outline_glyph(glyph.id, &mut pen);
                outlines.extend(pen.path.finish());
                x += glyph.advance * size;
            }
        }
        outlines
    }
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
            @for outline in self.outlines() { path d=(outline.segments().map(command).collect::<String>()) {} }
        }
    }
}

/// Draws a glyph at its place.
struct Pen {
    path: PathBuilder,
    x: f32,
    y: f32,
    scale: f32,
}

impl Pen {
    /// Points fall on sixty-fourths of a pixel, which `f32` can move about without rounding.
    fn place(&self, x: f32, y: f32) -> (f32, f32) {
        let snap = |value: f32| (value * 64.0) as i32 as f32 / 64.0;
        (snap(self.x + x * self.scale), snap(self.y - y * self.scale))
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
