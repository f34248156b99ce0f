//! `/new?technique=…`: a position in which that technique is the next step.

use http::StatusCode;
use sudolink_generator::Exercise;
use sudolink_link::{Link, View};
use sudolink_rater::Level;
use sudolink_templates::lesson::{AnyTopic, practice_caption};
use sudolink_templates::pages::Problem;
use sudolink_variant as variant;

use super::page;
use super::parameters::quotable;
use super::submission::Submission;
use crate::Site;
use crate::answer::Answer;

impl Site {
    pub(super) fn practise(
        &self,
        name: &str,
        sent: &Submission,
        mut problems: Vec<Problem>,
    ) -> Answer {
        match self.practice_link(name, sent) {
            Ok(link) if problems.is_empty() => {
                return Answer::redirect(
                    "practice",
                    StatusCode::SEE_OTHER,
                    &link.route(View::Page),
                );
            }
            found => problems.extend(found.err()),
        }
        page(self.learn_page(sent.page_language()).index(&problems))
            .failing(StatusCode::UNPROCESSABLE_ENTITY)
    }

    fn practice_link(&self, name: &str, sent: &Submission) -> Result<Link, Problem> {
        let topic = AnyTopic::from_name(&name.trim().replace([' ', '_'], "-"));
        let topic = topic.ok_or_else(|| Problem::UnknownTechnique(quotable(name)))?;
        let name = topic.title(sent.page_language());
        if sent.level.as_ref().is_some_and(|it| Level::from_name(it) != Some(topic.level())) {
            return Err(Problem::TechniqueLevel(name, topic.level()));
        }
        let seed = self.seed(sent);
        let link = match topic {
            AnyTopic::Classic(topic) => Exercise::of(topic, seed.as_bytes()).map(|it| {
                Link::from(sent.token(it.puzzle.clues())).with_marks(&it.board, &it.notes)
            }),
            AnyTopic::Variant(technique) => {
                variant::Exercise::of(technique, seed.as_bytes()).map(|it| {
                    Link::of(&it.sudoku, sent.look(None))
                        .with_marks(&it.step.grid, &it.step.candidates)
                })
            }
        };
        let link = link.ok_or(Problem::UnusedTechnique(name))?;
        Ok(link.with_caption(practice_caption(topic, link.look().language)))
    }
}
