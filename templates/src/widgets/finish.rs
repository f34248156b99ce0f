//! The time to beat and the links to another puzzle. The script reuses both when a game is solved.

use maud::{Markup, html};
use sudolink_link::{Daily, Link, View};
use sudolink_rater::Level;

use crate::{Owner, Report};

/// Its attributes hold the comparison's strings, so that other pages need not include them.
pub(crate) fn time_to_beat(report: &Report) -> Markup {
    let text = &report.locale().score;
    html! {
        @if let Some((score, time_to_beat)) = report.score().zip(report.time_to_beat()) {
            p id="mark" data-seconds=(score.seconds()) data-faster=(text.faster) data-slower=(text.slower)
                data-tied=(text.tied) { (time_to_beat) }
        }
    }
}

/// The `#on` fragment tells the next page's script to skip a puzzle that the visitor has solved.
pub(crate) fn another(owner: Owner, report: &Report) -> Markup {
    let (locale, level) = (report.locale(), report.rating.map(|it| it.level()));
    let ways = [
        (View::Easier, locale.puzzle.easier, level != Some(Level::Easy)),
        (View::Next, locale.puzzle.same_level, true),
        (View::Harder, locale.puzzle.harder, level != Some(Level::Extreme)),
    ];
    if report.link.classic().is_none() {
        // The script still puts the way back to a set here.
        return html! { div.another {} };
    }
    html! {
        div.another {
            p.note { (locale.puzzle.another) }
            p.actions {
                @for (view, label, _) in ways.into_iter().filter(|(.., exists)| *exists) {
                    a.button.small href={ (owner.href(&Link::from(report.link.token().clone()).route(view))) "#on" } rel="nofollow" { (label) }
                }
            }
            @if report.day.is_some() {
                a.button.small href=(owner.href(&Daily::new(report.day, None, report.link.look().language).page())) rel="nofollow" {
                    (locale.daily.title)
                }
            }
        }
    }
}
