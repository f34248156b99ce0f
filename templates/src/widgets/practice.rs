//! What a practice position adds to a puzzle's page.

use maud::{Markup, html};
use serde_json::json;
use sudolink_assets::locale::locale;
use sudolink_link::Look;
use sudolink_rater::Candidate;

use crate::lesson::{lesson_route, practice_address};
use crate::{Owner, Practice};

/// The site's own words, in the page's language. The technique's name leads to its lesson.
pub(crate) fn practice_caption(owner: Owner, practice: &Practice, look: Look) -> Markup {
    let (topic, language) = (practice.topic, look.language);
    let (before, after) =
        locale(language).lessons.caption.split_once("{technique}").unwrap_or_default();
    html! {
        span.caption.long {
            b { (before) a href=(owner.href(&lesson_route(topic, language))) { (topic.title(language)) } (after) }
        }
        " "
    }
}

/// What to do, with the answer for the script.
pub(crate) fn task(owner: Owner, practice: &Practice, look: Look) -> Markup {
    let list = |all: &[Candidate]| -> Vec<_> {
        all.iter()
            .map(|it| json!({ "cell": it.cell.to_string(), "digit": it.digit.get() }))
            .collect()
    };
    let answer = json!({
        "text": practice.text,
        "picture": practice.picture,
        "placements": list(&practice.placements),
        "eliminations": list(&practice.eliminations),
        "another": practice_address(owner, practice.topic, look),
    });
    let text = locale(look.language).lessons;
    html! {
        p.apart.scripted id="task" data-answer=(answer) {
            (if practice.placements.is_empty() { text.find_removal } else { text.find_digit })
        }
    }
}

pub(crate) fn practise_again(owner: Owner, practice: &Practice, look: Look) -> Markup {
    let text = locale(look.language);
    html! {
        p.actions {
            a.button.small href=(practice_address(owner, practice.topic, look)) rel="nofollow" { (text.position.practise_again) }
            a.button.small href=(owner.href(&lesson_route(practice.topic, look.language))) { (text.lessons.spot) }
        }
    }
}
