//! The installed app's icons: the owner's logo, or else the site's own mark in the owner's accent.

use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};
use sudolink_assets::ICON_SVG;
use sudolink_assets::theme::{Colors, Role};
use sudolink_link::Theme;

use crate::Brand;

/// How a system shows an icon.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Crop {
    /// As it is.
    None,
    /// With round corners. iOS paints what is transparent black.
    Corners,
    /// In any shape that holds a circle of four fifths of the side.
    Mask,
}

/// A square PNG.
pub fn app_icon(brand: Brand, side: u16, crop: Crop) -> Option<Vec<u8>> {
    if let Some(logo) = brand.logo {
        return logo.app_icon(side, crop);
    }
    let [own, accent] = [None, brand.accent].map(|it| Colors::new(Theme::Light, it)[Role::Accent]);
    let svg = ICON_SVG.replace(&own.to_string(), &accent.to_string());
    let mark = Tree::from_str(&svg, &Options::default(), &Resolvers::default()).ok()?;
    let mut icon = Pixmap::new(side.into(), side.into())?;
    if crop != Crop::None {
        let [red, green, blue] = accent.rgb();
        icon.fill(Color::from_rgba8(red, green, blue, 255));
    }
    let margin = if crop == Crop::Mask { f32::from(side) / 8.0 } else { 0.0 };
    let scale = (f32::from(side) - 2.0 * margin) / mark.size().width();
    let place = Transform::from_row(scale, 0.0, 0.0, scale, margin, margin);
    resvg::render(&mark, place, &mut icon.as_mut());
    crate::encode::png(&icon)
}
