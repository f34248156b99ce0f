//! The files that browsers fetch from `/assets/{version}/`. They are a crate of their own, so that
//! editing one does not rasterize the card's parts again.
//!
//! This crate is a part of `sudolink-site` and has no public interface of its own: what is visible
//! here may change in any release.
#![doc(hidden)]
#![allow(missing_docs, reason = "no public interface")]

use base64::prelude::{BASE64_STANDARD, Engine};
use sudolink_assets::fonts::DIGIT_FONTS;
use sudolink_assets::{ICON_SVG, theme};
use sudolink_link::Font;

macro_rules! built {
    ($name:literal) => {
        ($name, include_bytes!(concat!(env!("OUT_DIR"), "/", $name)))
    };
}

/// See `build.rs`.
static BUILT: &[(&str, &[u8])] = &[
    built!("create.js"),
    built!("play.js"),
    built!("scan-worker.js"),
    built!("set.js"),
    built!("share.js"),
    built!("today.js"),
    built!("visit.js"),
    built!("walkthrough.js"),
    built!("embed.css"),
    built!("hints.css"),
    built!("pages.css"),
    built!("repair.css"),
];

pub const SCAN_WORKER: &str = "scan-worker.js";
/// The picture reader, which `scripts/build-scanner` builds.
pub const SCAN_MODULE: &str = "scan.wasm";

const GAME_STYLES: &str = include_str!(concat!(env!("OUT_DIR"), "/game.css"));

/// What the pages other than the puzzle's add to the main sheet.
pub const PAGES_STYLES: &str = include_str!(concat!(env!("OUT_DIR"), "/pages.css"));
/// The main sheet and [`PAGES_STYLES`] in one, which saves the home page a request.
pub const HOME_SHEET: &str = "home.css";

pub fn sheet_name(font: Font) -> String {
    if font == Font::default() { "site.css".into() } else { format!("site-{font}.css") }
}

/// The main sheet. It holds the font that is `wanted`, which saves two requests, and names the others.
pub fn style_sheet(wanted: Font) -> String {
    let mut css = theme::css();
    for &font in Font::ALL {
        for (kind, weight) in [("clue", 700), ("entry", 400)] {
            let name = format!("{font}-{kind}.woff2");
            let held = content(&name).filter(|_| font == wanted);
            let url = held.map_or(name, |it| {
                format!("data:font/woff2;base64,{}", BASE64_STANDARD.encode(it))
            });
            css += &format!(
                "@font-face{{font-family:digits-{font};font-weight:{weight};font-display:swap;\
                 src:url({url})}}"
            );
        }
        css += &format!("[data-font={font}]{{--digits:digits-{font},sans-serif}}");
    }
    css + GAME_STYLES
}

fn all() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    let icon = ("icon.svg", ICON_SVG.as_bytes());
    let reader = (SCAN_MODULE, &include_bytes!("../scan.wasm")[..]);
    DIGIT_FONTS.as_flattened().iter().chain(BUILT).copied().chain([icon, reader])
}

pub fn names() -> impl Iterator<Item = String> {
    let names = all().map(|(name, _)| name).chain([HOME_SHEET]).map(str::to_owned);
    names.chain(Font::ALL.iter().map(|&font| sheet_name(font)))
}

/// Changes when any file does. One version for all lets the files name each other relatively.
pub const VERSION: u32 = include!(concat!(env!("OUT_DIR"), "/version.rs"));

pub fn content(name: &str) -> Option<&'static [u8]> {
    all().find(|(known, _)| *known == name).map(|(_, content)| content)
}
