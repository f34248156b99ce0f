//! The owner's logo, for pages, cards and icons.

mod prepared;
mod read;
mod thumbnail;

use std::fmt;

use resvg::tiny_skia::{self, FilterQuality, Pixmap, PixmapPaint, Rect, Transform};
use sudolink_assets::theme::{Colors, Role};
use sudolink_link::Theme;
use twox_hash::XxHash3_64;

pub use self::read::LogoError;
use self::thumbnail::Thumbnail;
use crate::Crop;
use crate::ico::{FAVICON_SIDE, ico};

pub struct Logo {
    /// Cropped, and no larger than a sharp screen needs.
    png: Vec<u8>,
    thumbnail: Thumbnail,
    version: u32,
}

impl Logo {
    /// In bytes.
    pub const LARGEST_FILE: usize = 4 << 20;

    /// Reads a PNG or an SVG file. One that [`Self::prepared`] wrote takes next to no time.
    pub fn read(file: &[u8]) -> Result<Self, LogoError> {
        if let Some(logo) = Self::read_prepared(file) {
            return Ok(logo);
        }
        let picture = read::picture(file)?;
        let parts = crate::encode::png(&picture).zip(Thumbnail::of(&picture));
        parts.map(Self::new).ok_or(LogoError::Blank)
    }

    /// Reads only what [`Self::prepared`] wrote, and so links no decoder.
    pub fn read_prepared(file: &[u8]) -> Option<Self> {
        prepared::read(file).map(Self::new)
    }

    fn new((png, thumbnail): (Vec<u8>, Thumbnail)) -> Self {
        Self { version: XxHash3_64::oneshot(&png) as u32, png, thumbnail }
    }

    /// A PNG file that also holds the logo as cards draw it.
    pub fn prepared(&self) -> Vec<u8> {
        prepared::write(&self.png, &self.thumbnail)
    }

    pub fn png(&self) -> &[u8] {
        &self.png
    }

    /// Changes when the picture does.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// Its width and height on a card.
    pub fn size(&self) -> (i16, i16) {
        self.thumbnail.size()
    }

    /// Whether it would be lost on the page, as black letters are in the dark theme, and so must
    /// stand on a patch of the ink's colour.
    pub fn needs_backing(&self, colors: &Colors) -> bool {
        let lost = |role| self.thumbnail.share_lost_on(colors[role]);
        lost(Role::Page) > lost(Role::Ink).max(0.35)
    }

    /// A browser's tabs may be light or dark, so it has a patch if either would hide it.
    pub fn favicon(&self) -> Option<Vec<u8>> {
        let mut tabs = [Theme::Light, Theme::Dark].map(|it| Colors::new(it, None)).into_iter();
        let background = tabs.find(|it| self.needs_backing(it)).map(|it| it[Role::Ink].rgb());
        Some(ico(&self.icon(FAVICON_SIDE.into(), 0.0, background)?))
    }

    /// It is opaque, and clear of what the system crops.
    pub(crate) fn app_icon(&self, side: u16, crop: Crop) -> Option<Vec<u8>> {
        let colors = Colors::new(Theme::Light, None);
        let background = colors[if self.needs_backing(&colors) { Role::Ink } else { Role::Paper }];
        let (width, height) = (f32::from(self.size().0), f32::from(self.size().1));
        let share = match crop {
            Crop::Mask => 0.8 * width.max(height) / (width * width + height * height).sqrt(),
            _ if self.thumbnail.is_opaque_square() => 1.0,
            _ => 7.0 / 9.0,
        };
        let margin = (f32::from(side) * (1.0 - share) / 2.0).round();
        self.icon(side, margin, Some(background.rgb()))
    }

    pub(crate) fn thumbnail(&self) -> &Thumbnail {
        &self.thumbnail
    }

    pub(crate) fn draw(&self, target: &mut Pixmap, area: Rect) -> Option<()> {
        draw_scaled(Pixmap::decode_png(&self.png).ok()?, target, area)
    }

    fn icon(&self, side: u16, margin: f32, background: Option<[u8; 3]>) -> Option<Vec<u8>> {
        let mut icon = Pixmap::new(side.into(), side.into())?;
        if let Some([red, green, blue]) = background {
            icon.fill(tiny_skia::Color::from_rgba8(red, green, blue, 255));
        }
        let (side, (width, height)) = (f32::from(side), self.size());
        let scale = (side - 2.0 * margin) / f32::from(width.max(height));
        let (width, height) = (f32::from(width) * scale, f32::from(height) * scale);
        let area = Rect::from_xywh((side - width) / 2.0, (side - height) / 2.0, width, height)?;
        self.draw(&mut icon, area)?;
        crate::encode::png(&icon)
    }
}

impl fmt::Debug for Logo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Logo({:08x})", self.version)
    }
}

/// The picture in the largest size of its shape that is within these sides.
fn scaled_into(picture: Pixmap, (most_wide, most_high): (u32, u32)) -> Option<Pixmap> {
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    let scale = (most_wide as f32 / width).min(most_high as f32 / height);
    let side = |side: f32| (side * scale).round().max(1.0) as u32;
    let mut scaled = Pixmap::new(side(width), side(height))?;
    let area = Rect::from_xywh(0.0, 0.0, scaled.width() as f32, scaled.height() as f32)?;
    draw_scaled(picture, &mut scaled, area)?;
    Some(scaled)
}

fn draw_scaled(mut picture: Pixmap, target: &mut Pixmap, area: Rect) -> Option<()> {
    let stretch = |picture: &Pixmap, target: &mut Pixmap, area: Rect| {
        let x = area.width() / picture.width() as f32;
        let y = area.height() / picture.height() as f32;
        let place = Transform::from_row(x, 0.0, 0.0, y, area.x(), area.y());
        let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        target.draw_pixmap(0, 0, picture.as_ref(), &paint, place, None);
    };
    // Bilinear filtering skips pixels when it shrinks by more than half.
    while picture.width() as f32 > 2.0 * area.width().max(1.0) {
        let mut half = Pixmap::new(picture.width().div_ceil(2), picture.height().div_ceil(2))?;
        let all = Rect::from_xywh(0.0, 0.0, half.width() as f32, half.height() as f32)?;
        stretch(&picture, &mut half, all);
        picture = half;
    }
    stretch(&picture, target, area);
    Some(())
}
