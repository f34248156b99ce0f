//! The lessons, and their examples.

use sudolink_generator::Exercise;
use sudolink_link::{Language, Lesson, RouteError, View};
use sudolink_rater::{Budget, Effort, Technique, Topic};
use sudolink_templates::lesson::{AnyTopic, BASICS};
use sudolink_templates::pages::LearnPage;
use sudolink_templates::steps::AnyStep;
use sudolink_variant::{self as variant, Sudoku};

use crate::Site;
use crate::answer::{Answer, Media};
use crate::edition::Resource;
use crate::home::example_clues;

/// What an address under `/learn` shows.
pub(crate) enum Content {
    Index,
    Basics,
    /// An example of it, and the puzzle that it is from.
    Technique(Sudoku, AnyStep),
}

impl Content {
    fn named(name: Option<&str>) -> Option<Self> {
        let topic = match name {
            None => return Some(Self::Index),
            Some(BASICS) => return Some(Self::Basics),
            Some(name) => match AnyTopic::from_name(name)? {
                AnyTopic::Variant(technique) => {
                    let variant::Exercise { sudoku, step } = variant::Exercise::example(technique)?;
                    return Some(Self::Technique(
                        sudoku.clone(),
                        AnyStep::Variant(Box::new((sudoku, step))),
                    ));
                }
                // No step has this one, so it shares its kin's lesson.
                AnyTopic::Classic(Topic::Technique(Technique::DirectClaiming)) => {
                    Topic::Technique(Technique::Claiming)
                }
                AnyTopic::Classic(topic) => topic,
            },
        };
        let example = Exercise::example(topic)?;
        let step = example.step(topic, &mut Budget::new(Effort::Limited))?;
        let step = AnyStep::Classic(Box::new((example.progress().board().clone(), step)));
        Some(Self::Technique(example.puzzle.clues().into(), step))
    }
}

impl Site {
    pub(crate) fn lesson(&self, asked: &Lesson, view: View) -> Result<Answer, RouteError> {
        let content = Content::named(asked.name.as_deref()).ok_or(RouteError::Unknown)?;
        if view == View::Card {
            return self.resource(Resource::LessonCard(&content, asked.language));
        }
        let page = self.learn_page(asked.language);
        let html = match content {
            Content::Index => page.index(&[]),
            Content::Basics => page.basics(&example_clues()),
            Content::Technique(sudoku, step) => page.lesson(step.topic(), &sudoku, &step),
        };
        Ok(Answer::text("lesson", Media::Page, html))
    }

    pub(crate) fn learn_page(&self, language: Language) -> LearnPage<'_> {
        LearnPage { owner: self.owner(), language, has_card: self.edition.has_cards() }
    }
}
