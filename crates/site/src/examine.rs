//! Solves and rates a link's grid, once, for whichever view shows it.

use sudolink_grid::{CellSet, Grid, Puzzle};
use sudolink_link::{Link, Position};
use sudolink_rater::{Effort, Path, explain, rate};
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

/// The steps that are left in a link's puzzle.
pub(crate) struct Walk {
    /// The clues, and those digits of the link's position that are right.
    pub(crate) start: Grid,
    pub(crate) path: Path,
}

/// The report, whose rating is always the whole puzzle's, and the walk, if the grid is a puzzle.
pub(crate) fn walked(link: Link, effort: Effort) -> (Report, Option<Walk>) {
    let mut report = unrated(link);
    let Some(puzzle) = report.verdict.puzzle() else { return (report, None) };
    let entries = report.link.position().map_or(&Grid::EMPTY, Position::entries);
    let wrong = mistakes(puzzle, entries);
    let start = Grid::from_fn(|cell| {
        puzzle.clues()[cell].or(entries[cell].filter(|_| !wrong.contains(cell)))
    });
    let path = explain(start.verdict().puzzle().unwrap_or(puzzle), effort);
    report.rating = match start == *puzzle.clues() {
        true => path.rating,
        false => rate(puzzle, effort).map(|found| found.rating),
    };
    (report, Some(Walk { start, path }))
}

pub(crate) fn mistakes(puzzle: &Puzzle, entries: &Grid) -> CellSet {
    let wrong = entries.clues().filter(|&(cell, digit)| puzzle.solution()[cell] != Some(digit));
    wrong.map(|(cell, _)| cell).collect()
}
