//! What the marks in a step's picture mean, each drawn as it is there.

use maud::{Markup, html};
use sudolink_assets::locale::locale;
use sudolink_grid::{Cell, Digit};
use sudolink_link::{Language, Lesson};
use sudolink_rater::Candidate;

use super::strokes::Spots;
use crate::Owner;
use crate::lesson::BASICS;

pub(crate) fn legend(owner: Owner, language: Language) -> Markup {
    let (text, basics) = (&locale(language).walkthrough, &locale(language).lessons.basics);
    // The middle of the first cell.
    let it = Cell::new(0).zip(Digit::new(5)).map(|(cell, digit)| Candidate { cell, digit });
    let draw = |mark: fn(Spots, Candidate) -> String| {
        it.map(|it| mark(Spots::CLASSIC, it)).unwrap_or_default()
    };
    let (circle, strike, burst) = (Spots::circle, Spots::strike, Spots::burst);
    let (square, arrow) = ("M14 14h32v32H14z", "M12 30h36m-8-5 8 5-8 5");
    let marks = [
        ("units", square.into(), text.units),
        ("pattern", square.into(), text.pattern),
        ("on", draw(circle), text.on),
        ("off", draw(circle), text.off),
        ("removed", draw(circle) + &draw(strike), text.removed),
        ("placed", "M30 15a15 15 0 1 0 .1 0z".into(), text.placed),
        ("strong", arrow.into(), text.strong),
        ("weak", arrow.into(), text.weak),
        ("strong aside", arrow.into(), text.aside),
        ("why", square.into(), text.why),
        ("burst", draw(burst), text.burst),
    ];
    html! {
        details.legend {
            summary { (text.legend) }
            ul {
                @for (class, data, meaning) in marks {
                    li { svg.mark.step viewBox="8 8 44 44" aria-hidden="true" { path class=(class) d=(data) {} } (meaning) }
                }
            }
            p { (text.notation) " " a href=(owner.href(&Lesson::new(Some(BASICS), language).page())) { (basics.title) } }
        }
    }
}
