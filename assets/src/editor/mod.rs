//! The editor's words, one file a language. The translations are model-written.

mod de;
mod en;
mod es;
mod fr;
mod ja;
mod ko;
mod pt_br;
mod zh_hans;

use sudolink_link::Language;

use crate::locale::{Locale, Text, locale, section};

section! {
    EditorText {
        title,
        /// The form's link to the editor.
        invitation,
        needs_script,
        garbled,
        size,
        /// These four name keys, and have about 54 pixels.
        digit, cage, region, dot,
        oval, overlay, done,
        /// Over the rules that are switched on and off.
        everywhere,
        boxes, all_black, all_xv,
        /// Over the list of the drafts that were begun from other links.
        drafts,
        keys,
        /// The verdict's words. It has three short lines.
        differing, sums, off_total, suspect, no_suspect, cage_sum, no_number,
        most_differ, empty, suspects, uncaged, unsummed, region_cells, too_large,
        script: EditorScriptText,
    }
}

section! {
    EditorScriptText {
        restored, unsaved, erased,
        /// Says how to end a mark whose cells are being tapped.
        finish,
        /// Says how many marks a change of size took away.
        dropped,
        hints: HintText,
    }
}

section! {
    /// How each shape of mark is drawn, in one line of a phone.
    HintText { digit, cage, sum, trim, group, line, thermo, arrow, oval, edge, cell, corner, outside }
}

pub fn of(words: &Locale) -> &'static EditorText {
    let language = Language::ALL.iter().find(|&&it| std::ptr::eq(locale(it), words));
    match language.copied().unwrap_or_default() {
        Language::English => &en::EDITOR,
        Language::Japanese => &ja::EDITOR,
        Language::Korean => &ko::EDITOR,
        Language::SimplifiedChinese => &zh_hans::EDITOR,
        Language::Spanish => &es::EDITOR,
        Language::French => &fr::EDITOR,
        Language::German => &de::EDITOR,
        Language::BrazilianPortuguese => &pt_br::EDITOR,
    }
}
