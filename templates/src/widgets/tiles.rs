//! Small boards that lead to games. The script adds the visitor's progress to each.

use maud::{Markup, html};
use sudolink_link::View;

use super::board::Board;
use crate::{Owner, Report};

/// `names_kind` is false where the page's heading names the kind of all its puzzles.
pub(crate) fn tile(
    owner: Owner,
    report: &Report,
    number: Option<usize>,
    names_kind: bool,
) -> Markup {
    let clues = report.is_playable().then(|| report.game_name());
    html! {
        li {
            a href=(owner.href(&report.link.route(View::Page))) rel="nofollow" data-clues=[clues] {
                div.frame aria-hidden="true" { (Board::of(report).table()) }
                (label(report, number, names_kind))
                span.note {}
            }
        }
    }
}

/// A puzzle's number, and its level or its fault.
pub(crate) fn label(report: &Report, number: Option<usize>, names_kind: bool) -> Markup {
    html! {
        span.label {
            @if let Some(number) = number { b { (number) } " " }
            span.bad[report.verdict.is_faulty()] {
                @if let Some(rating) = report.rating { (report.headline()) " " span.rating { (rating) } }
                @else if let Some(level) = report.level_name().filter(|_| !names_kind) { (level) }
                @else { (report.summary()) }
            }
        }
    }
}
