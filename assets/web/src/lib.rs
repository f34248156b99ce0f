//! The files that browsers fetch from `/assets/{version}/`. They are a crate of their own, so that
//! editing one does not rasterize the card's parts again.
#![allow(missing_docs, reason = "only `sudolink-site` uses this crate")]

use base64::prelude::{BASE64_STANDARD, Engine};
use sudolink_assets::fonts::digit_files;
use sudolink_assets::{ICON_SVG, paints, theme};
use sudolink_link::Font;

/// Changes when any file does. One version for all lets the files name each other relatively.
pub const VERSION: u32 = include!(concat!(env!("OUT_DIR"), "/version.rs"));

/// The same as text, by which a WebAssembly module's file tells its release.
pub const STAMP: &str =
    concat!("sudolink assets ", include_str!(concat!(env!("OUT_DIR"), "/version.rs")), ";");

pub const SCAN_WORKER: &str = "scan-worker.js";
/// The site writes this file, from its settings.
pub const MANIFEST: &str = "manifest.json";
/// It is served at the root, after a line that describes the release.
pub const SERVICE_WORKER: &str = include_str!("../dist/service-worker.js");

macro_rules! dist {
    ($($name:literal),+) => {
        &[$(($name, include_bytes!(concat!("../dist/", $name)))),+]
    };
}

/// `scripts/build-scanner` wrote the picture reader, and `bundle.js` the rest.
static FILES: &[(&str, &[u8])] = dist!(
    "create.js",
    "editor.js",
    "embed.css",
    "hint.css",
    "lesson.js",
    "play.js",
    "play-variant.js",
    "record.js",
    "scan-worker.js",
    "scan.wasm",
    "set.js",
    "share.js",
    "today.js",
    "visit.js",
    "walkthrough.js",
    "wish.js"
);

/// A page links to one style sheet.
#[derive(Clone, Copy)]
pub enum StyleSheet {
    /// For a classic puzzle's own page and its embed.
    Site,
    /// The same for a variant.
    Variant,
    /// For the page on which a puzzle is drawn.
    Editor,
    /// For every other page.
    Pages,
}

impl StyleSheet {
    /// Each sheet comes once for each font.
    pub fn all() -> impl Iterator<Item = (Self, Font)> {
        Font::ALL.iter().flat_map(|&font| {
            [Self::Site, Self::Variant, Self::Editor, Self::Pages].map(|it| (it, font))
        })
    }

    pub fn name(self, font: Font) -> String {
        let stem = match self {
            Self::Site => "site",
            Self::Variant => "variant",
            Self::Editor => "editor",
            Self::Pages => "pages",
        };
        if font == Font::default() { format!("{stem}.css") } else { format!("{stem}-{font}.css") }
    }

    /// It holds the `wanted` font, which saves two requests, and names the others.
    pub fn text(self, wanted: Font) -> String {
        let mut css = theme::css();
        if !matches!(self, Self::Site) {
            css += &paints::css();
        }
        for &font in Font::ALL {
            for ((name, file), weight) in digit_files(font).into_iter().zip([700, 400]) {
                let url = match font == wanted {
                    true => format!("data:font/woff2;base64,{}", BASE64_STANDARD.encode(file)),
                    false => name.to_owned(),
                };
                css += &format!(
                    "@font-face{{font-family:digits-{font};font-weight:{weight};font-display:swap;\
                     src:url({url})}}"
                );
            }
            css += &format!("[data-font={font}]{{--digits:digits-{font},sans-serif}}");
        }
        css + match self {
            Self::Site => include_str!("../dist/site.css"),
            Self::Variant => include_str!("../dist/variant.css"),
            Self::Editor => include_str!("../dist/editor.css"),
            Self::Pages => include_str!("../dist/pages.css"),
        }
    }
}

fn files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    let fonts = Font::ALL.iter().flat_map(|&font| digit_files(font));
    fonts.chain(FILES.iter().copied()).chain([("icon.svg", ICON_SVG.as_bytes())])
}

pub fn names() -> impl Iterator<Item = String> {
    let sheets = StyleSheet::all().map(|(sheet, font)| sheet.name(font));
    files().map(|(name, _)| name.to_owned()).chain(sheets)
}

/// The files to which pages link when they are drawn in the browser.
pub fn light_names() -> impl Iterator<Item = String> {
    let sheets = [StyleSheet::Variant, StyleSheet::Editor, StyleSheet::Pages];
    let files = files().map(|(name, _)| name.to_owned()).filter(|name| name != "play.js");
    files.chain(sheets.map(|it| it.name(Font::default())))
}

/// Any file but a [`StyleSheet`].
pub fn content(name: &str) -> Option<&'static [u8]> {
    files().find(|(known, _)| *known == name).map(|(_, content)| content)
}
