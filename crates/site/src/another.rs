//! From one puzzle to another, which follows from its clues alone.

use http::StatusCode;
use sudolink_generator::of_level;
use sudolink_link::{Link, View};
use sudolink_rater::Level;

use crate::answer::Answer;
use crate::examine::rated;
use crate::puzzle::improper;

/// Leads to a puzzle that is `step` levels above the link's, or as near to that as there is one.
pub(crate) fn another(link: Link, step: isize) -> Answer {
    let report = rated(link);
    let link = &report.link;
    if report.verdict.puzzle().is_none() {
        return improper(link);
    }
    let rank = report.rating.map_or(0, |rating| rating.level() as usize);
    let level = Level::ALL[rank.saturating_add_signed(step).min(Level::ALL.len() - 1)];
    let puzzle = of_level(level, format!("after {}", link.grid()).as_bytes());
    let next = link.with_clues(puzzle.clues()).without_caption();
    Answer::redirect("another", StatusCode::FOUND, &next.route(View::Page))
}
