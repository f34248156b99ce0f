//! The fonts, themes and locales inside sudolink.
//!
//! This crate is a part of `sudolink-site` and has no public interface of its own: what is visible
//! here may change in any release.
#![doc(hidden)]
#![allow(missing_docs, reason = "no public interface")]

/// The card's width and height, which every chat's large preview takes.
pub const CARD_SIZE: (u16, u16) = (1200, 630);
pub const ICON_SVG: &str = include_str!("../icon.svg");

/// An array with a value for each language, theme or font, by its number. A `match` would need a
/// wildcard arm, which hides a choice that was left out; here that fails the build.
macro_rules! table {
    ($choice:ident { $($variant:ident => $value:expr,)+ }) => {{
        const {
            let mut number = 0;
            $(assert!($choice::$variant.number() == number, "out of order"); number += 1;)+
            assert!(number == $choice::ALL.len(), "a choice is left out");
        }
        [$($value),+]
    }};
}

mod color;
pub mod fonts;
pub mod locale;
mod locales;
pub mod theme;

pub use color::Color;
