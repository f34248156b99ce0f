//! What `scripts/fonts.py` cut from the fonts, for drawing cards and boards.

use std::fmt::Write;
use std::sync::LazyLock;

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

/// Each font's files for browsers, with their names.
pub static DIGIT_FONTS: &[[(&str, &[u8]); 2]] = &table!(Font {
    Sans => weights!("sans"),
    Serif => weights!("serif"),
    Rounded => weights!("rounded"),
    Hand => weights!("hand"),
});

/// SVG path data of a digit, centred on the origin, for a font size of 1000.
pub fn digit_outline(font: Font, weight: Weight, digit: Digit) -> &'static str {
    static PATHS: LazyLock<String> =
        LazyLock::new(|| unpack(include_bytes!("../fonts/digit-outlines.bin")));
    let line = (font.number() * 2 + weight as usize) * 9 + digit.index();
    PATHS.lines().nth(line).unwrap_or_default()
}

/// Gives lines of SVG path data. Packed, which compresses far better, each number is a step from the
/// last one on its axis: a signed byte, and one more after each that is 127 or -127.
fn unpack(packed: &[u8]) -> String {
    let (mut bytes, mut pen, mut paths) = (packed.iter().copied(), [0; 2], String::new());
    while let Some(command) = bytes.next() {
        paths.push(command.into());
        let axes: &[usize] = match command {
            // After a move, a line needs no letter.
            b'M' | b'L' | b' ' => &[0, 1],
            b'Q' => &[0, 1, 0, 1],
            b'H' => &[0],
            b'V' => &[1],
            _ => &[],
        };
        for (index, &axis) in axes.iter().enumerate() {
            for step in bytes.by_ref().map(u8::cast_signed) {
                pen[axis] += i32::from(step);
                if step.abs() < i8::MAX {
                    break;
                }
            }
            let _ = write!(paths, "{}{}", if index > 0 { " " } else { "" }, pen[axis]);
        }
    }
    paths
}

/// A font for the words on cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub enum Typeface {
    /// Greek and Cyrillic too.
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
