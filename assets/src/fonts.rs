//! What `scripts/fonts.py` cut from the fonts, for drawing cards and boards.

use sudolink_grid::Digit;
use sudolink_link::{Font, Language};

/// Clues are bold; the player's entries are not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Clue,
    Entry,
}

macro_rules! weights {
    ($font:literal) => {
        [weights!(@file $font "-clue.woff2"), weights!(@file $font "-entry.woff2")]
    };
    (@file $font:literal $end:literal) => {
        (concat!($font, $end), include_bytes!(concat!("../fonts/", $font, $end)))
    };
}

/// Each font's files for browsers, with their names.
pub static DIGIT_FONTS: &[[(&str, &[u8]); 2]] = &table!(Font {
    Sans => weights!("sans"),
    Serif => weights!("serif"),
    Rounded => weights!("rounded"),
    Hand => weights!("hand"),
});

/// SVG path data of a digit, centred on the origin, for a font size of 1000.
pub fn digit_outline(font: Font, weight: Weight, digit: Digit) -> &'static str {
    let line = (font.number() * 2 + weight as usize) * 9 + digit.index();
    include_str!("../fonts/digit-outlines.txt").lines().nth(line).unwrap_or_default()
}

/// A font with just the glyphs of some languages' cards.
pub struct LabelFont {
    pub family: &'static str,
    pub data: &'static [u8],
}

pub fn label_font(language: Language) -> LabelFont {
    let (family, data): (_, &[u8]) = match language {
        Language::Japanese => ("Noto Sans JP", include_bytes!("../fonts/labels-ja.ttf")),
        Language::Korean => ("Noto Sans KR", include_bytes!("../fonts/labels-ko.ttf")),
        Language::SimplifiedChinese => {
            ("Noto Sans SC", include_bytes!("../fonts/labels-zh_hans.ttf"))
        }
        _ => ("Inter", include_bytes!("../fonts/labels-latin.ttf")),
    };
    LabelFont { family, data }
}
