//! The reader's errors and warnings in a visitor's language.

use std::fmt::Display;

use sudolink_assets::locale::{Locale, fill};
use sudolink_formats::{Cause, CompanionKind, ReadError, Warning};
use sudolink_variant::RuleError;

pub(crate) fn error_text(locale: &Locale, error: &ReadError) -> String {
    let cause = cause_text(locale, &error.cause);
    fill(locale.input.line, &[("line", &error.line), ("cause", &cause)])
}

pub(crate) fn cause_text(locale: &Locale, cause: &Cause) -> String {
    let text = &locale.input;
    let (template, values): (_, &[(&str, &dyn Display)]) = match cause {
        Cause::Empty => (text.empty, &[]),
        Cause::Cells(n) => (text.cells, &[("n", n)]),
        Cause::RowCells { row, cells } => (text.row_cells, &[("row", row), ("n", cells)]),
        Cause::Rows(n) => (text.rows, &[("n", n)]),
        Cause::BadCell { row, column } => (text.bad_cell, &[("row", row), ("column", column)]),
        Cause::BlanksLost => (text.blanks_lost, &[]),
        Cause::Ambiguous(_) => (text.ambiguous, &[]),
        Cause::Stray(n) => (text.stray, &[("n", n)]),
        Cause::OtherSize { columns, rows } => {
            (text.other_size, &[("columns", columns), ("rows", rows)])
        }
        Cause::Variant => (text.variant, &[]),
        Cause::SizeInForm(size) => (text.size_in_form, &[("size", size)]),
        Cause::SmallOrCut(size) => (text.small_or_cut, &[("size", size)]),
        Cause::SmallRow { size, row } => {
            (text.small_row, &[("size", size), ("row", row), ("n", &size.get())])
        }
        Cause::UnknownRule(name) => (text.unknown_rule, &[("name", name)]),
        Cause::Senseless(error) => return rule_error_text(locale, *error),
        Cause::OtherMeaning(error) => {
            (text.other_meaning, &[("cause", &rule_error_text(locale, *error))])
        }
        Cause::OtherSolution => (text.other_solution, &[]),
        Cause::Unvetted => (text.unvetted, &[]),
        Cause::Checksum => (text.checksum, &[]),
        Cause::LaterLink => (text.later_link, &[]),
        Cause::Pattern => (text.pattern, &[]),
        Cause::FromZero => (text.from_zero, &[]),
        Cause::Places => (text.places, &[]),
        Cause::UnknownField => (text.unknown_field, &[]),
        Cause::OnlySolution => (text.only_solution, &[]),
        Cause::RulesInText => (text.rules_in_text, &[]),
        Cause::CutLink => (text.cut_link, &[]),
        Cause::DamagedLink => (text.damaged_link, &[]),
        Cause::Seed => (text.seed, &[]),
        Cause::StoredId => (text.stored_id, &[]),
        Cause::UnknownLink => (text.unknown_link, &[]),
        Cause::Penpa => (text.penpa, &[]),
        Cause::DrawnLink => (text.drawn_link, &[]),
        Cause::Malformed(form) => (text.malformed, &[("form", &form.name())]),
        Cause::TooDeep(n) => (text.too_deep, &[("n", n)]),
        Cause::LineTooLong(n) | Cause::UnpacksTooLarge(n) => (text.too_large, &[("n", n)]),
        Cause::Encoding => (text.encoding, &[]),
        // The last three cannot happen here: a form's text is short, and in memory.
        Cause::NoPuzzle | Cause::TooManyLinks(_) | Cause::NoMemory | Cause::Io(_) => {
            (text.no_puzzle, &[])
        }
    };
    fill(template, values)
}

pub(crate) fn rule_error_text(locale: &Locale, error: RuleError) -> String {
    let text = &locale.variants.refusals;
    let of_kind = |template, kind| fill(template, &[("kind", &locale.kind_name(kind))]);
    match error {
        RuleError::OffGrid(kind) => of_kind(text.off_grid, kind),
        RuleError::OutOfReach(kind, n) => {
            fill(text.out_of_reach, &[("kind", &locale.kind_name(kind)), ("n", &n)])
        }
        RuleError::TooLarge(kind) => of_kind(text.too_large, kind),
        RuleError::Misshapen(kind) => of_kind(text.misshapen, kind),
        RuleError::Clue => text.clue.to_owned(),
        RuleError::TooMany => text.too_many.to_owned(),
    }
}

pub(crate) fn warning_text(locale: &Locale, warning: &Warning) -> &'static str {
    match warning {
        Warning::CutToken => locale.puzzle.cut_note,
        Warning::CaptionLost => locale.caption.damaged,
        Warning::CaptionEncoding => locale.input.caption_encoding,
        Warning::CaptionShortened => locale.caption.shortened,
        Warning::PositionLost => locale.input.position_lost,
        Warning::StaleSolution => locale.input.stale_solution,
        Warning::Candidates => locale.input.candidates,
    }
}

pub(crate) fn set_aside_text(locale: &Locale, kinds: &[CompanionKind]) -> String {
    let text = &locale.input;
    let name = |kind: &CompanionKind| match kind {
        CompanionKind::Solution => text.its_solution,
        CompanionKind::Candidates => text.its_candidates,
        CompanionKind::SavedState => text.its_saved_state,
    };
    let parts = kinds.iter().map(name).collect::<Vec<_>>().join(locale.steps.comma);
    fill(text.set_aside, &[("parts", &parts)])
}
