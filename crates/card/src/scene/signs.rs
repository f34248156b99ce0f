//! Takes the outlines of the figures and the question mark from the Latin typeface, so that a board
//! needs no font. Only the build script uses this file.

use sudolink_assets::fonts::Typeface;
use ttf_parser::{Face, OutlineBuilder};

/// The Rust expression for each sign's advance and SVG path data, at a font size of 1000.
pub(crate) fn source() -> Option<String> {
    let face = Face::parse(Typeface::Latin.file(), 0).ok()?;
    let scale = 1000.0 / f32::from(face.units_per_em());
    let sign = |character| {
        let id = face.glyph_index(character)?;
        let advance = f32::from(face.glyph_hor_advance(id)?);
        let mut pen = Pen { data: String::new(), middle: advance / 2.0, scale };
        face.outline_glyph(id, &mut pen)?;
        Some(((advance * scale).round() as u16, pen.data))
    };
    Some(format!("{:?}", "0123456789?".chars().map(sign).collect::<Option<Vec<_>>>()?))
}

struct Pen {
    data: String,
    middle: f32,
    scale: f32,
}

impl Pen {
    fn write(&mut self, command: char, points: &[[f32; 2]]) {
        let numbers = points.iter().flat_map(|[x, y]| [x - self.middle, -y]);
        let numbers = numbers.map(|it| ((it * self.scale).round() as i32).to_string());
        let numbers = numbers.collect::<Vec<_>>().join(" ");
        self.data += &format!("{command}{numbers}");
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.write('M', &[[x, y]]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.write('L', &[[x, y]]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.write('Q', &[[x1, y1], [x, y]]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.write('C', &[[x1, y1], [x2, y2], [x, y]]);
    }

    fn close(&mut self) {
        self.write('Z', &[]);
    }
}
