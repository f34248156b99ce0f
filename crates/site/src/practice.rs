//! Recognizes a position that was made for practice, by its caption and its next step. Anyone can
//! write the caption, so the position's next hint must really be of that topic.

use sudolink_link::{Caption, Language, Link};
use sudolink_rater::{Budget, Candidate, Progress};
use sudolink_templates::Practice;
use sudolink_templates::lesson::{AnyTopic, practice_caption};
use sudolink_templates::steps::{AnyStep, Margin, Nested, SolvePath};

/// The topic whose caption this is, in any language.
pub(crate) fn captioned_topic(given: &Caption) -> Option<AnyTopic> {
    let is_its =
        |&topic: &AnyTopic| Language::ALL.iter().any(|&it| practice_caption(topic, it) == *given);
    given.title().and_then(|_| AnyTopic::all().find(is_its))
}

pub(crate) fn classic_practice(
    link: &Link,
    progress: &Progress,
    budget: &mut Budget,
) -> Option<Practice> {
    let is_sound = (progress.mistakes() | progress.lost()).is_empty();
    let position = link.position().filter(|it| is_sound && it.notes().are_complete(&it.board()));
    let AnyTopic::Classic(topic) = position.and_then(|_| captioned_topic(link.caption()))? else {
        return None;
    };
    let way = budget.hint_from(progress)?;
    let step = AnyStep::Classic(Box::new((way.start().clone(), way.first_if(topic)?.clone())));
    Some(practice(link, &step, topic.singles_in(way.start())))
}

pub(crate) fn variant_practice(link: &Link, path: &SolvePath) -> Option<Practice> {
    let is_sound = link.position().is_some() && (path.mistakes | path.lost).is_empty();
    let step = path.steps.first().filter(|_| is_sound)?;
    (captioned_topic(link.caption())? == step.topic()).then(|| practice(link, step, Vec::new()))
}

/// Any of `others` will do in place of the step's own digit.
fn practice(link: &Link, step: &AnyStep, others: Vec<Candidate>) -> Practice {
    let language = link.look().language;
    let frames = step.frames(language, Nested::Named);
    Practice {
        topic: step.topic(),
        text: step.words(language).text,
        picture: step.picture(link.sudoku(), &frames, Margin::None).0.replace('"', "'"),
        placements: step.placement().into_iter().chain(others).collect(),
        eliminations: step.eliminations(),
    }
}
