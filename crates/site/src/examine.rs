//! Solves and rates a link's grid, once, for whichever view shows it.

use sudolink_link::Link;
use sudolink_rater::{Effort, rate};
use sudolink_templates::Report;

/// The site always rates under the default work limit, so that all its views agree.
pub(crate) fn rated(link: Link) -> Report {
    rated_with(link, Effort::Limited)
}

pub(crate) fn rated_with(link: Link, effort: Effort) -> Report {
    let report = unrated(link);
    match report.verdict.puzzle().and_then(|puzzle| rate(puzzle, effort)) {
        Some(found) => {
            Report { rating: Some(found.rating), techniques: found.techniques, ..report }
        }
        None => report,
    }
}

pub(crate) fn unrated(link: Link) -> Report {
    let verdict = link.grid().verdict();
    Report { link, verdict, rating: None, techniques: Vec::new() }
}
