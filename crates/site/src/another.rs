//! Redirects to another puzzle, which is generated from this one's clues.

use http::StatusCode;
use sudolink_generator::next_of_level;
use sudolink_link::{Link, View};
use sudolink_rater::Level;

use crate::answer::Answer;
use crate::examine::rated;
use crate::puzzle::improper;

/// Leads to a puzzle of the level that `step` gives for the link's, or else of the same level.
pub(crate) fn another(link: Link, step: fn(Level) -> Option<Level>) -> Answer {
    let report = rated(link);
    let link = &report.link;
    let Some(solved) = report.verdict.classic_puzzle() else { return improper(link) };
    let level = report.rating.map_or(Level::Easy, |rating| rating.level());
    let puzzle = next_of_level(step(level).unwrap_or(level), solved.clues());
    let next = link.with_clues(puzzle.clues()).without_caption();
    Answer::redirect("another", StatusCode::FOUND, &next.route(View::Page))
}
