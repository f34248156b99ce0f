//! The font subsets that `scripts/fonts.py` makes for cards and boards.

use sudolink_grid::Digit;
use sudolink_link::Font;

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

/// A font's two files for browsers, with their names.
pub fn digit_files(font: Font) -> [(&'static str, &'static [u8]); 2] {
    match font {
        Font::Sans => weights!("sans"),
        Font::Serif => weights!("serif"),
        Font::Rounded => weights!("rounded"),
        Font::Hand => weights!("hand"),
    }
}

/// SVG path data of a digit, centred on the origin, for a font size of 1000.
pub fn digit_outline(font: Font, weight: Weight, digit: Digit) -> &'static str {
    let line = (font.number() * 2 + weight as usize) * 9 + digit.index();
    include_str!("../fonts/digit-outlines.txt").lines().nth(line).unwrap_or_default()
}

/// A font for the words on cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub enum Typeface {
    /// Covers Greek and Cyrillic too.
    Latin,
    Chinese,
    Japanese,
    Korean,
}

impl Typeface {
    pub const ALL: [Self; 4] = [Self::Latin, Self::Chinese, Self::Japanese, Self::Korean];

    pub fn file(self) -> &'static [u8] {
        // A static is in the program once, however often this is inlined.
        static FILES: [&[u8]; 4] = [
            include_bytes!("../fonts/text-latin.ttf"),
            include_bytes!("../fonts/text-zh.ttf"),
            include_bytes!("../fonts/text-ja.ttf"),
            include_bytes!("../fonts/text-ko.ttf"),
        ];
        FILES[self as usize]
    }
}
