//! Recognizes a position that was made for practice, by its caption and its next step.

use sudolink_link::{Caption, Language, Link};
use sudolink_rater::{Budget, Progress, Topic};
use sudolink_templates::Practice;
use sudolink_templates::lesson::practice_caption;
use sudolink_templates::steps::{Margin, Nested, StepDescription, frames, picture};

/// The topic whose caption this is, in any language.
pub(crate) fn captioned_topic(given: &Caption) -> Option<Topic> {
    let is_its =
        |&topic: &Topic| Language::ALL.iter().any(|&it| practice_caption(topic, it) == *given);
    given.title().and_then(|_| Topic::ALL.into_iter().find(is_its))
}

/// Anyone can write the caption, so the position's next hint must really be of that topic.
pub(crate) fn practice(link: &Link, progress: &Progress, budget: &mut Budget) -> Option<Practice> {
    let is_sound = (progress.mistakes() | progress.lost()).is_empty();
    let position = link.position().filter(|it| is_sound && it.notes().are_complete(&it.board()));
    let topic = position.and_then(|_| captioned_topic(link.caption()))?;
    let way = budget.hint_from(progress)?;
    let step = way.first_if(topic)?;
    let language = link.look().language;
    let frames = frames(language, step, Nested::Named);
    Some(Practice {
        topic,
        text: StepDescription::new(language, way.start(), step).text,
        picture: picture(link.classic()?, way.start(), step, &frames, Margin::None)
            .0
            .replace('"', "'"),
        placements: step.placement.into_iter().chain(topic.singles_in(way.start())).collect(),
        eliminations: step.eliminations.clone(),
    })
}
