//! Why a form gave no link.

use std::fmt::Display;

use sudolink_assets::editor;
use sudolink_assets::locale::{Locale, fill};
use sudolink_formats::{Cause, ReadError};
use sudolink_grid::Cell;
use sudolink_link::{Caption, CaptionError, Origin, PuzzleSet};
use sudolink_rater::Level;

use crate::causes::{cause_text, error_text};

/// The most puzzles that the form takes at once. Each adds its link, with any caption, to the page.
pub const MAX_LIST_LENGTH: usize = 10 * PuzzleSet::MOST;

/// CloudFront refuses a longer URL; the local server refuses it too, so that both behave alike.
pub const MAX_URL_LENGTH: usize = 8192;

pub enum Problem {
    Unreadable(ReadError),
    /// An error in the input as a whole, rather than in one line.
    WholeInput(Cause),
    /// The URL has this many bytes.
    TooLong(usize),
    LongList,
    /// The text and the grid were both filled in, differently.
    Mismatch,
    /// This field of the grid holds no digit.
    Cell(Cell),
    Caption(CaptionError),
    UnknownLanguage,
    UnknownTheme,
    UnknownFont,
    UnknownLevel,
    /// The number of puzzles for a set is invalid.
    Count,
    /// The parameter with this name cannot be honoured.
    Parameter(String, Parameter),
    /// The editor's parameter with this name cannot be read.
    Garbled(String),
    UnknownTechnique(String),
    /// No step has this technique.
    UnusedTechnique(String),
    /// This technique is practised at this level, and another was asked for.
    TechniqueLevel(String, Level),
}

/// What is wrong with a parameter.
pub enum Parameter {
    Unknown,
    Repeated,
    /// It does nothing without another.
    Lone,
    ClashesWith(String),
}

impl Problem {
    pub(crate) fn text(&self, locale: &Locale, origin: &Origin) -> String {
        let text = &locale.form;
        let unknown = |name| fill(text.bad_choice, &[("name", &name)]);
        let too_long = |text, n: &usize, most: usize| fill(text, &[("n", n), ("most", &most)]);
        match self {
            Self::Unreadable(error) => error_text(locale, error),
            Self::WholeInput(cause) => {
                // A cause is worded to follow "Line 1:".
                let mut words = cause_text(locale, cause);
                if let Some(first) = words.get_mut(..1) {
                    first.make_ascii_uppercase();
                }
                words
            }
            Self::TooLong(bytes) => {
                let size = bytes.div_ceil(1024);
                too_long_text(locale, origin, &size, &bytes.div_ceil(MAX_URL_LENGTH))
            }
            Self::LongList => {
                fill(text.long_list, &[("most", &MAX_LIST_LENGTH), ("command", &command(origin))])
            }
            Self::Mismatch => text.mismatch.to_owned(),
            Self::Cell(cell) => {
                fill(text.bad_cell, &[("row", &(cell.row() + 1)), ("column", &(cell.column() + 1))])
            }
            Self::Caption(CaptionError::Title(n)) => {
                too_long(locale.caption.title_too_long, n, Caption::LONGEST_TITLE)
            }
            Self::Caption(CaptionError::Author(n)) => {
                too_long(locale.caption.author_too_long, n, Caption::LONGEST_AUTHOR)
            }
            Self::UnknownLanguage => unknown(text.language),
            Self::UnknownTheme => unknown(text.theme),
            Self::UnknownFont => unknown(text.font),
            Self::UnknownLevel => unknown(locale.card.difficulty),
            Self::Count => fill(locale.set.bad_count, &[("most", &PuzzleSet::MOST)]),
            Self::Parameter(name, fault) => {
                let (sentence, other) = match fault {
                    Parameter::Unknown => (text.unknown_parameter, ""),
                    Parameter::Repeated => (text.repeated_parameter, ""),
                    Parameter::Lone => (text.lone_parameter, ""),
                    Parameter::ClashesWith(other) => (text.clashing_parameters, other.as_str()),
                };
                fill(sentence, &[("name", name), ("other", &other)])
            }
            Self::Garbled(name) => fill(editor::of(locale).garbled, &[("name", name)]),
            Self::UnknownTechnique(name) => fill(text.unknown_technique, &[("name", name)]),
            Self::UnusedTechnique(name) => fill(text.unused_technique, &[("technique", name)]),
            Self::TechniqueLevel(name, level) => {
                fill(text.technique_level, &[("technique", name), ("level", level)])
            }
        }
    }
}

/// The size is in KB. How many puzzles fit depends on their form, so the words give no count.
pub(super) fn too_long_text(
    locale: &Locale,
    origin: &Origin,
    size: &dyn Display,
    parts: &dyn Display,
) -> String {
    fill(locale.form.too_long, &[("size", size), ("parts", parts), ("command", &command(origin))])
}

fn command(origin: &Origin) -> String {
    format!("sudolink encode --origin {origin} FILE")
}
