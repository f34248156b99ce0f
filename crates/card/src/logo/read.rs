//! From the owner's file to pixels.

use std::io::Cursor;

use resvg::tiny_skia::{IntRect, Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree, roxmltree};

use super::{Logo, scaled_into};

/// The most that is kept: enough for the touch icon, and for a card of three times its size.
const KEPT: (u32, u32) = (600, 192);
const LONGEST_SIDE: u32 = 4096;
/// The longer side at which an SVG file is drawn, before it is cropped.
const SVG_SIDE: f32 = 1536.0;

/// Why a file is no logo.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LogoError {
    #[error("the file is larger than {} MB", Logo::LARGEST_FILE >> 20)]
    FileSize,
    #[error("the picture is {0}x{1} pixels, and the limit is {LONGEST_SIDE} a side")]
    Pixels(u32, u32),
    #[error("the file is neither a PNG nor an SVG picture; save the logo as one of those")]
    Format,
    #[error("the picture is damaged: {0}")]
    Damaged(String),
    #[error("the SVG picture holds <{0}>, which is not drawn here; save the logo as a PNG")]
    Undrawn(&'static str),
    #[error("the picture is wholly transparent")]
    Blank,
}

/// The picture without its transparent margins.
pub(super) fn picture(file: &[u8]) -> Result<Pixmap, LogoError> {
    if file.len() > Logo::LARGEST_FILE {
        return Err(LogoError::FileSize);
    }
    let whole = if file.starts_with(b"\x89PNG") { png(file)? } else { svg(file)? };
    let picture = cropped(&whole).ok_or(LogoError::Blank)?;
    if picture.width() <= KEPT.0 && picture.height() <= KEPT.1 {
        return Ok(picture);
    }
    scaled_into(picture, KEPT).ok_or(LogoError::Blank)
}

fn damaged(error: impl ToString) -> LogoError {
    LogoError::Damaged(error.to_string())
}

fn png(file: &[u8]) -> Result<Pixmap, LogoError> {
    let (width, height) =
        png::Decoder::new(Cursor::new(file)).read_header_info().map_err(damaged)?.size();
    if width.max(height) > LONGEST_SIDE {
        return Err(LogoError::Pixels(width, height));
    }
    Pixmap::decode_png(file).map_err(damaged)
}

fn svg(file: &[u8]) -> Result<Pixmap, LogoError> {
    let text = String::from_utf8_lossy(file);
    if !text.contains("<svg") {
        return Err(LogoError::Format);
    }
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(&text, options).map_err(damaged)?;
    // These need fonts or decoders that are not here, and resvg would leave them out in silence.
    let holds = |name: &&str| document.descendants().any(|node| node.has_tag_name(*name));
    if let Some(name) = ["text", "image"].into_iter().find(holds) {
        return Err(LogoError::Undrawn(name));
    }
    let tree =
        Tree::from_str(&text, &Options::default(), &Resolvers::default()).map_err(damaged)?;
    let scale = SVG_SIDE / tree.size().width().max(tree.size().height());
    let side = |side: f32| (side * scale).round() as u32;
    let picture = Pixmap::new(side(tree.size().width()), side(tree.size().height()));
    let mut picture = picture.ok_or(LogoError::Blank)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut picture.as_mut());
    Ok(picture)
}

fn cropped(picture: &Pixmap) -> Option<Pixmap> {
    let width = picture.width() as i32;
    let shown = (0..).zip(picture.pixels()).filter(|(_, pixel)| pixel.alpha() > 4);
    let areas =
        shown.map(|(index, _)| [index % width, index / width, index % width, index / width]);
    let [left, top, right, bottom] =
        areas.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])?;
    picture.clone_rect(IntRect::from_ltrb(left, top, right + 1, bottom + 1)?)
}
