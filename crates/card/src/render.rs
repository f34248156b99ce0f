use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use crate::drawing::Drawing;
use crate::labels;

/// The drawing as a PNG that is `width` pixels wide, unless that is zero or absurd.
pub fn render(drawing: &Drawing, width: u32) -> Option<Vec<u8>> {
    encode(&labels::parse(&drawing.svg()).ok()?, width)
}

/// [`render`] for a drawing without text. A program that needs no more carries no label fonts.
pub fn render_shapes(drawing: &Drawing, width: u32) -> Option<Vec<u8>> {
    encode(&Tree::from_str(&drawing.svg(), &Options::default(), &Resolvers::default()).ok()?, width)
}

fn encode(tree: &Tree, width: u32) -> Option<Vec<u8>> {
    let (natural, size) = (tree.size(), tree.size().to_int_size().scale_to_width(width)?);
    let mut pixmap = Pixmap::new(size.width(), size.height())?;
    let (x, y) = (size.width() as f32 / natural.width(), size.height() as f32 / natural.height());
    resvg::render(tree, Transform::from_scale(x, y), &mut pixmap.as_mut());
    pixmap.encode_png().ok()
}
