use resvg::tiny_skia::{Pixmap, Rect, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use sudolink_link::Link;

use crate::compose;
use crate::drawing::{Drawing, board, variant_board};

/// The board alone, as a PNG that is `width` pixels wide, unless that is zero or absurd.
pub fn board_png(link: &Link, width: u32) -> Option<Vec<u8>> {
    match link.classic() {
        Some(_) => render(&board(link), width),
        // resvg would take seconds over the longest lines that a link can hold.
        None => compose(&variant_board(link, i16::try_from(width).ok().filter(|&it| it > 0)?)),
    }
}

/// The drawing as a PNG that is `width` pixels wide, unless that is zero or absurd.
pub fn render(drawing: &Drawing, width: u32) -> Option<Vec<u8>> {
    let tree = Tree::from_str(&drawing.svg(), &Options::default(), &Resolvers::default()).ok()?;
    let (natural, size) = (tree.size(), tree.size().to_int_size().scale_to_width(width)?);
    let mut pixmap = Pixmap::new(size.width(), size.height())?;
    let (x, y) = (size.width() as f32 / natural.width(), size.height() as f32 / natural.height());
    let scale = Transform::from_scale(x, y);
    resvg::render(&tree, scale, &mut pixmap.as_mut());
    if let Some(placed) = &drawing.logo {
        let (width, height) = placed.logo.thumbnail().size();
        let area = Rect::from_xywh(placed.x.into(), placed.y.into(), width.into(), height.into())?;
        placed.logo.draw(&mut pixmap, area.transform(scale)?)?;
    }
    crate::encode::png(&pixmap)
}
