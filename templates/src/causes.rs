//! The reader's errors and warnings in a visitor's language.

use std::fmt::Display;

use sudolink_assets::locale::{Locale, fill};
use sudolink_formats::{Cause, ReadError, Warning};

pub(crate) fn cause_text(locale: &Locale, error: &ReadError) -> String {
    let text = &locale.input;
    let (template, values): (_, &[(&str, &dyn Display)]) = match &error.cause {
        Cause::Empty => return text.empty.to_owned(),
        Cause::Cells(n) => (text.cells, &[("n", n)]),
        Cause::RowCells { row, cells } => (text.row_cells, &[("row", row), ("n", cells)]),
        Cause::Rows(n) => (text.rows, &[("n", n)]),
        Cause::BadCell { row, column } => (text.bad_cell, &[("row", row), ("column", column)]),
        Cause::BlanksLost => (text.blanks_lost, &[]),
        Cause::Ambiguous => (text.ambiguous, &[]),
        Cause::OtherSize { columns, rows } => {
            (text.other_size, &[("columns", columns), ("rows", rows)])
        }
        Cause::Variant => (text.variant, &[]),
        Cause::CutLink => (text.cut_link, &[]),
        Cause::DamagedLink => (text.damaged_link, &[]),
        Cause::StoredId => (text.stored_id, &[]),
        Cause::UnknownLink => (text.unknown_link, &[]),
        Cause::TooDeep(n) => (text.too_deep, &[("n", n)]),
        Cause::LineTooLong(n) | Cause::UnpacksTooLarge(n) => (text.too_large, &[("n", n)]),
        Cause::Encoding => (text.encoding, &[]),
        // A form's text is in memory, and too short for so many links.
        Cause::NoPuzzle | Cause::TooManyLinks(_) | Cause::Io(_) | _ => {
            return text.no_puzzle.to_owned();
        }
    };
    fill(text.line, &[("line", &error.line), ("cause", &fill(template, values))])
}

pub(crate) fn warning_text(locale: &Locale, warning: &Warning) -> &'static str {
    match warning {
        Warning::CutToken => locale.puzzle.cut_note,
        Warning::CaptionLost => locale.caption.damaged,
        Warning::CaptionShortened => locale.caption.shortened,
        Warning::PositionLost => locale.input.position_lost,
        Warning::Candidates | _ => locale.input.candidates,
    }
}
