//! The characters on a board, as outlines that need no font.

use sudolink_assets::fonts::{Weight, digit_outline};
use sudolink_grid::Digit;
use sudolink_link::Font;

/// The advance and the outline of 0 to 9 and of a question mark, which `build.rs` takes from the
/// Latin typeface. The fonts for cells have no 0.
static SIGNS: [(u16, &str); 11] = include!(concat!(env!("OUT_DIR"), "/signs.rs"));
/// A hash of every glyph's outline.
pub(super) const FINGERPRINT: u32 = include!(concat!(env!("OUT_DIR"), "/glyph-fingerprint.rs"));

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Glyph {
    /// In a cell. Its origin is its centre.
    Digit(Font, Weight, Digit),
    /// Of a rule's number, 0 to 9. Its origin is the middle of its baseline.
    Figure(u8),
    /// Its origin is that of a figure.
    Question,
}

impl Glyph {
    /// The font size that outlines are drawn for.
    pub(crate) const EM: f32 = 1000.0;
    /// A figure's height, as a share of the font size.
    pub(super) const FIGURE_HEIGHT: f32 = 0.727;

    /// SVG path data.
    pub(crate) fn outline(self) -> &'static str {
        match self {
            Self::Digit(font, weight, digit) => digit_outline(font, weight, digit),
            Self::Figure(_) | Self::Question => SIGNS[self.number() as usize].1,
        }
    }

    /// The width that it takes in a number, as a share of the font size.
    pub(super) fn advance(self) -> f32 {
        SIGNS.get(self.number() as usize).map_or(0.0, |sign| f32::from(sign.0) / Self::EM)
    }

    /// Differs for each glyph.
    pub(super) fn number(self) -> u32 {
        match self {
            Self::Figure(figure) => figure.into(),
            Self::Question => 10,
            Self::Digit(font, weight, digit) => {
                (SIGNS.len() + (font.number() * 2 + weight as usize) * 9 + digit.index()) as u32
            }
        }
    }
}
