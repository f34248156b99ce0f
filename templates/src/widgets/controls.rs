//! The keys of the game. They are in the page from the start, so that nothing moves when the
//! script arrives; `.scripted` hides them where it never will.

use maud::{Markup, html};
use sudolink_assets::locale::Locale;
use sudolink_variant::Size;
use sudolink_variant::rule::Cage;

use super::icon::icon;
use crate::Report;

pub(crate) fn timer(locale: &Locale) -> Markup {
    html! {
        button.timer.scripted data-action="pause" aria-pressed="false" {
            span.unseen { (locale.controls.pause) " " }
            span id="time" { "0:00" }
            (icon("M9 6v12M15 6v12"))
        }
    }
}

/// Where a hint is drawn, and the numbers of the columns and rows that it names.
pub(crate) fn hint_layers(size: Size) -> Markup {
    html! {
        div id="picture" hidden {}
        @for side in ["columns", "rows"] {
            div class={ "numbers " (side) } aria-hidden="true" { @for n in 1..=size.get() { b { (n) } } }
        }
    }
}

/// Hides the board while the game is paused.
pub(crate) fn cover(locale: &Locale) -> Markup {
    html! {
        div id="cover" hidden { button.button.primary data-action="pause" { (locale.controls.resume) } }
    }
}

pub(crate) fn keypad(report: &Report) -> Markup {
    let (text, rules) = (&report.locale().controls, report.link.sudoku().rules());
    let is_offered = |action: &str| {
        report.verdict.is_unique() || !["hint", "check", "check-cell"].contains(&action)
    };
    let tools = [
        ("undo", text.undo, "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3"),
        ("redo", text.redo, "m15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h3"),
        ("erase", text.erase, "M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6"),
        ("notes", text.notes, "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4"),
        ("corners", text.corners, "M4 4h16v16H4zM7.5 7.5h2v2h-2zm7 0h2v2h-2z"),
        ("colours", text.colours, "M4 4h16v16H4zm0 8 8-8M4 20 20 4m-8 16 8-8"),
        ("hint", text.hint, "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z"),
    ];
    let rarer = [
        ("fill", text.fill_notes),
        ("check-cell", text.check_cell),
        ("check", text.check_all),
        ("stuck", text.stuck),
        ("restart", text.restart),
    ];
    html! {
        div.keypad.scripted role="group" aria-label=(text.keypad) {
            @if rules.of::<Cage>().any(|cage| cage.sum.is_some()) { p id="combinations" {} }
            div.digits {
                @for digit in 1..=rules.size().get() { button data-digit=(digit) { b { (digit) } " " small {} } }
            }
            div.tools {
                @for (action, label, path) in tools.into_iter().filter(|it| is_offered(it.0)) {
                    @let is_extra = matches!(action, "corners" | "colours");
                    button data-action=(action) hidden[is_extra] aria-pressed=[(is_extra || action == "notes").then_some("false")] {
                        (icon(path)) span { (label) }
                    }
                }
                details.menu.more {
                    summary { (icon("M5 11a1 1 0 1 0 .01 0zm7 0a1 1 0 1 0 .01 0zm7 0a1 1 0 1 0 .01 0z")) span { (text.more) } }
                    div { @for (action, label) in rarer.into_iter().filter(|it| is_offered(it.0)) { button data-action=(action) { (label) } } }
                }
            }
        }
    }
}
