//! The files that browsers fetch from `/assets/{version}/`. They are a crate of their own, so that
//! editing one does not rasterize the card's parts again.
//!
//! This crate is a part of `sudolink-site` and has no public interface of its own: what is visible
//! here may change in any release.
#![doc(hidden)]
#![allow(missing_docs, reason = "no public interface")]

use std::sync::LazyLock;

use sudolink_assets::fonts::DIGIT_FONTS;
use sudolink_assets::{ICON_SVG, theme};
use sudolink_link::Font;
use twox_hash::XxHash3_64;

macro_rules! built {
    ($name:literal) => {
        ($name, include_bytes!(concat!(env!("OUT_DIR"), "/", $name)))
    };
}

/// Each is a module of `scripts/` with all that it imports: see `build.rs`.
static SCRIPTS: &[(&str, &[u8])] = &[built!("create.js"), built!("play.js"), built!("share.js")];

const STYLES: &[&str] = &[
    include_str!("../styles/base.css"),
    include_str!("../styles/board.css"),
    include_str!("../styles/puzzle.css"),
    include_str!("../styles/marks.css"),
    include_str!("../styles/play.css"),
    include_str!("../styles/coaching.css"),
    include_str!("../styles/share.css"),
    include_str!("../styles/steps.css"),
    include_str!("../styles/home.css"),
    include_str!("../styles/print.css"),
];

static STYLE_SHEET: LazyLock<String> = LazyLock::new(|| {
    let mut css = theme::css();
    for font in Font::ALL {
        for (kind, weight) in [("clue", 700), ("entry", 400)] {
            css += &format!(
                "@font-face{{font-family:digits-{font};font-weight:{weight};font-display:swap;\
                 src:url({font}-{kind}.woff2)}}"
            );
        }
        css += &format!("[data-font={font}]{{--digits:digits-{font},sans-serif}}");
    }
    css + &STYLES.concat()
});

pub fn style_sheet() -> &'static str {
    &STYLE_SHEET
}

fn all() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    let single = [("site.css", STYLE_SHEET.as_bytes()), ("icon.svg", ICON_SVG.as_bytes())];
    single.into_iter().chain(DIGIT_FONTS.as_flattened().iter().chain(SCRIPTS).copied())
}

/// Changes when any file does. One version for all lets the files name each other relatively.
pub fn version() -> u32 {
    static VERSION: LazyLock<u64> = LazyLock::new(|| {
        all().fold(0, |seed, (_, content)| XxHash3_64::oneshot_with_seed(seed, content))
    });
    *VERSION as u32
}

pub fn content(name: &str) -> Option<&'static [u8]> {
    all().find(|(known, _)| *known == name).map(|(_, content)| content)
}
