//! A look as both token formats hold it: 6 bits of language, 3 of theme and 3 of font.

use crate::{Font, Language, Look, Theme};

/// How many looks the 12 bits can encode.
pub(crate) const LOOKS: usize = 1 << 12;

const _: () = assert!(Language::ALL.len() <= 64 && Theme::ALL.len() <= 8 && Font::ALL.len() <= 8);

pub(crate) fn look_number(look: Look) -> usize {
    look.language.number() << 6 | look.theme.number() << 3 | look.font.number()
}

pub(crate) fn numbered_look(number: usize) -> Look {
    Look {
        language: numbered(Language::ALL, number >> 6 & 63),
        theme: numbered(Theme::ALL, number >> 3 & 7),
        font: numbered(Font::ALL, number & 7),
    }
}

/// A link from a later release may hold a number that this one lacks.
fn numbered<T: Copy + Default>(all: &[T], number: usize) -> T {
    all.get(number).copied().unwrap_or_default()
}
