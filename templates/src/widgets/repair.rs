//! The ways to repair a grid, each a link to the repaired one.

use maud::{Markup, html};
use sudolink_assets::locale::{Locale, fill};
use sudolink_grid::{Cell, CellSet, Repairs};
use sudolink_link::View;

use crate::report::level;
use crate::{Owner, Repair, Report, Suggestion};

/// Further suggestions are collapsed.
const MAX_SHOWN: usize = 3;

/// Each suggestion links to this `view` of the repaired grid.
pub(crate) fn repair(owner: Owner, locale: &Locale, report: &Report, view: View) -> Markup {
    let Some(Repair { found, suggestions }) = &report.repair else { return html! {} };
    let text = &locale.repair;
    let (leading, others) = suggestions.split_at(match found.corrections_lead {
        true => found.corrections.len(),
        false => found.additions.len(),
    });
    let is_several = found.solutions > 0;
    let count = if found.is_count_exact { text.count } else { text.count_at_least };
    let advice = match found.additions.first() {
        _ if found.corrections_lead => text.correct,
        Some(fix) if fix.cells().len() == 1 => text.add,
        _ if report.link.sudoku().clue_cells().len() < Repairs::FEWEST_CLUES => text.too_few,
        _ if !found.is_complete => "",
        _ if is_several => text.no_addition,
        _ => text.no_correction,
    };
    let otherwise = if found.corrections_lead { text.or_add } else { text.or_correct };
    html! {
        div.repair {
            p {
                @if is_several { strong { (fill(count, &[("n", &found.solutions)])) } (locale.steps.space) }
                (fill(advice, &[("n", &Repairs::FEWEST_CLUES)]))
            }
            @if !suggestions.is_empty() { p.repair-caution { (text.compare) } }
            (list(owner, locale, report, leading, view))
            @if !others.is_empty() { p { (otherwise) } }
            (list(owner, locale, report, others, view))
            @if !found.is_complete { p.note { (text.stopped) } }
        }
    }
}

/// Asks the visitor to compare the cells that a repair changed with their source.
pub(crate) fn guess_notice(locale: &Locale, cells: CellSet) -> Markup {
    let names: Vec<_> = cells.iter().map(|cell| cell_name(locale, cell)).collect();
    html! {
        div.notice.repair {
            p { (fill(locale.repair.guessed_cells, &[("cells", &names.join(locale.steps.semicolon))])) }
            button.button.small id="compared" type="button" { (locale.repair.matches) }
        }
    }
}

fn list(
    owner: Owner,
    locale: &Locale,
    report: &Report,
    suggestions: &[Suggestion],
    view: View,
) -> Markup {
    // Collapsing a single suggestion would save no space.
    let shown = if suggestions.len() > MAX_SHOWN + 1 { MAX_SHOWN } else { suggestions.len() };
    let (first, rest) = suggestions.split_at(shown);
    html! {
        @for it in first { (suggestion(owner, locale, report, it, view)) }
        @if !rest.is_empty() {
            details {
                summary { (fill(locale.repair.more, &[("n", &rest.len())])) }
                @for it in rest { (suggestion(owner, locale, report, it, view)) }
            }
        }
    }
}

fn suggestion(
    owner: Owner,
    locale: &Locale,
    report: &Report,
    Suggestion { link, rating }: &Suggestion,
    view: View,
) -> Markup {
    let text = &locale.repair;
    let Some((before, after)) = report.link.classic().zip(link.classic()) else { return html! {} };
    let cells: CellSet = Cell::all().filter(|&cell| before[cell] != after[cell]).collect();
    let (lost, gained) = (cells - after.filled(), cells - before.filled());
    let moved = lost.first().zip(gained.first());
    let only = lost.first().or(cells.first().filter(|_| cells.len() == 1));
    let action = match (only.map_or((None, None), |cell| (before[cell], after[cell])), moved) {
        ((Some(digit), _), Some((from, to))) => {
            let [up, left, right, down] = text.moves;
            let (back, forth) = if to.row() == from.row() { (left, right) } else { (up, down) };
            fill(if to.index() < from.index() { back } else { forth }, &[("digit", &digit)])
        }
        ((Some(from), Some(to)), _) => fill(text.change, &[("from", &from), ("to", &to)]),
        ((Some(digit), None), _) => fill(text.remove, &[("digit", &digit)]),
        ((None, Some(digit)), _) => fill(text.add_digit, &[("digit", &digit)]),
        ((None, None), _) => fill(text.add_several, &[("n", &cells.len())]),
    };
    html! {
        a.fix href=(owner.href(&link.route(view))) rel="nofollow" data-clues=(after) {
            (locator(cells))
            span { b { (action) } " " @if let Some(cell) = only { small { (cell_name(locale, cell)) } } }
            @if let Some(rating) = *rating { " " span.result { b { (rating) } " " small { (level(locale, rating)) } } }
        }
    }
}

pub(crate) fn cell_name(locale: &Locale, cell: Cell) -> String {
    fill(locale.script.cell, &[("row", &(cell.row() + 1)), ("column", &(cell.column() + 1))])
}

/// A tiny board that shows where the cells are.
fn locator(cells: CellSet) -> Markup {
    html! {
        svg viewBox="-.5 -.5 10 10" aria-hidden="true" {
            path d="M0 0h9v9H0zm3 0v9m3-9v9M0 3h9M0 6h9" {}
            path d={ @for cell in cells.iter() { "M" (cell.column()) ".5 " (cell.row()) ".5h0" } } {}
        }
    }
}
