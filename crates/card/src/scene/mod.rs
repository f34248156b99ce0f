//! Variants' boards, in pixels. Their shapes depend on the link, so none can be rasterized in
//! advance: a scene is written as SVG, or painted on a [`Canvas`](crate::canvas::Canvas).

mod glyph;
mod scale;
mod svg;

use sudolink_assets::Color;

pub(crate) use self::glyph::Glyph;
pub(crate) use self::scale::Scale;

/// Across and down.
pub(crate) type Pair = [f32; 2];

/// A square of a drawing, which no mark overlaps.
pub(crate) struct Scene {
    pub(crate) corner: (i16, i16),
    pub(crate) side: i16,
    /// In painting order, and measured from the corner.
    pub(crate) forms: Vec<(Form, Color)>,
    /// Where in `forms` a player's notes begin. They come last, so that a card can go without them.
    pub(crate) first_note: Option<usize>,
}

pub(crate) enum Form {
    /// Rectangles of whole pixels, by their left, top, right and bottom.
    Blocks(Vec<[i16; 4]>),
    /// With an `edge`, only a line of that width along its outline.
    Rounded { rectangle: Rounded, edge: Option<f32> },
    /// Straight lines with round ends.
    Strokes { ends: Vec<[Pair; 2]>, width: f32 },
    /// `size` is the font's.
    Glyph { glyph: Glyph, size: f32, at: [i16; 2] },
}

/// A rectangle with round corners.
#[derive(Clone, Copy)]
pub(crate) struct Rounded {
    pub(crate) centre: Pair,
    /// Half of the width and of the height.
    pub(crate) half: Pair,
    pub(crate) radius: f32,
}

impl Scene {
    pub(crate) fn new(corner: (i16, i16), side: i16) -> Self {
        Self { corner, side, forms: Vec::with_capacity(256), first_note: None }
    }

    pub(crate) fn put(&mut self, form: Form, color: Color) {
        match (self.forms.last_mut(), form) {
            // All the cages are then one path in an SVG.
            (Some((Form::Blocks(last), same)), Form::Blocks(more)) if *same == color => {
                last.extend(more);
            }
            (_, form) => self.forms.push((form, color)),
        }
    }

    /// Nothing but notes may follow.
    pub(crate) fn put_note(&mut self, form: Form, color: Color) {
        self.first_note.get_or_insert(self.forms.len());
        self.put(form, color);
    }

    /// About how much it adds to a card's file. The factors are measured.
    pub(crate) fn bytes(&self) -> u32 {
        let bytes = |(form, _): &(Form, Color)| match form {
            Form::Blocks(blocks) => 3.0 * blocks.len() as f32,
            Form::Rounded { rectangle, edge } => {
                rectangle.radius * if edge.is_some() { 20.0 } else { 11.0 }
            }
            Form::Strokes { ends, width } => {
                let slope = |[a, b]: &[Pair; 2]| (a[0] - b[0]).abs().min((a[1] - b[1]).abs());
                ends.iter().map(|it| 5.0 * slope(it) + 2.0 * width).sum()
            }
            Form::Glyph { size, .. } => 4.5 * size,
        };
        self.forms.iter().map(bytes).sum::<f32>() as u32
    }

    /// Adds numbers that differ whenever the pixels do.
    pub(crate) fn hash_into(&self, input: &mut Vec<u32>) {
        let pair = |a: i16, b: i16| u32::from(a as u16) << 16 | u32::from(b as u16);
        input.extend([pair(self.corner.0, self.corner.1), self.side as u32, glyph::FINGERPRINT]);
        for (form, color) in &self.forms {
            match form {
                Form::Blocks(blocks) => {
                    input.extend([0, blocks.len() as u32]);
                    input.extend(blocks.iter().flat_map(|&[a, b, c, d]| [pair(a, b), pair(c, d)]));
                }
                Form::Rounded { rectangle: Rounded { centre, half, radius }, edge } => {
                    input.push(1);
                    let lengths = [*centre, *half, [*radius, edge.unwrap_or(0.0)]];
                    input.extend(lengths.as_flattened().iter().map(|it| it.to_bits()));
                }
                Form::Strokes { ends, width } => {
                    input.extend([2, ends.len() as u32, width.to_bits()]);
                    input.extend(ends.as_flattened().as_flattened().iter().map(|it| it.to_bits()));
                }
                Form::Glyph { glyph, size, at } => {
                    input.extend([3, glyph.number(), size.to_bits(), pair(at[0], at[1])]);
                }
            }
            input.push(color.0);
        }
    }
}
