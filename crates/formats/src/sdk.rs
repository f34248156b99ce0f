//! The header and sections of an `.sdk` file. Its rows are read like any others.

use crate::credits::Credits;
use crate::{marks, one_line};

#[derive(PartialEq, Eq)]
pub(crate) enum Section {
    Puzzle,
    /// The player's progress, in any of its parts.
    State,
}

/// A header line, such as `#A` for the author.
pub(crate) fn is_header(text: &str) -> bool {
    matches!(text.as_bytes(), [b'#', b'A'..=b'Z', ..])
}

/// Notes the author of an `#A` line or the title of a `#D` line.
pub(crate) fn credit(line: usize, text: &str, noted: &mut Option<(usize, Credits)>) {
    let Some((field, value)) = text.split_once('#').and_then(|(_, it)| it.split_at_checked(1))
    else {
        return;
    };
    // `#Daily puzzle` and `#Author: Ann` are comments, but `#Aruud` is a name.
    let goes_on = value.starts_with(|c: char| c.is_ascii_lowercase());
    let is_author = field == "A" && !(goes_on && value.trim_end().contains([' ', ':', '=']));
    if is_author || field == "D" && !goes_on {
        let (_, credits) = noted.get_or_insert_with(|| (line, Credits::default()));
        value.clone_into(if is_author { &mut credits.author } else { &mut credits.title });
    }
}

pub(crate) fn section(text: &str) -> Option<Section> {
    match text.strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase().as_str() {
        "puzzle" => Some(Section::Puzzle),
        "state" | "pencilmarks" | "colors" | "colours" => Some(Section::State),
        _ => None,
    }
}

/// A state is digits and marks. Words or a whole puzzle after it are something new.
pub(crate) fn continues_state(text: &str) -> bool {
    let is_word = |word: &[u8]| word.iter().filter(|&&byte| !marks::is_cell(byte)).count() > 1;
    !is_header(text)
        && one_line::bare(text.as_bytes()).is_none()
        && (text.starts_with('[') || !one_line::words(text).any(is_word))
}
