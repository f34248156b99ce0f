//! A variant's level and steps. Each has a budget of its own, so that all views agree on the level.

use sudolink_grid::{Grid, Level};
use sudolink_link::{Link, Position};
use sudolink_rater::Effort;
use sudolink_templates::Report;
use sudolink_templates::steps::{AnyStep, SolvePath};
use sudolink_variant::ladder::{Progress, Technique};
use sudolink_variant::{Budget, Ladder};

use crate::practice::variant_practice;

pub(crate) fn budget(work: u64, effort: Effort) -> Budget {
    match effort {
        Effort::Limited => Budget::new(work),
        Effort::Unlimited => Budget::unlimited(),
    }
}

/// Adds the level, if the report's verdict is that of a proper variant.
pub(crate) fn with_level(report: Report, budget: &mut Budget) -> Report {
    Report { variant_level: report.link.sudoku().level_within(&report.verdict, budget), ..report }
}

/// The link's position, checked against the solution.
pub(crate) fn progress(link: &Link, solution: &Grid) -> (Ladder, Progress) {
    let ladder = Ladder::new(link.sudoku().rules());
    let board = Position::of(link.sudoku(), link.entries()).board();
    let progress = ladder.progress(solution, &board, link.notes());
    (ladder, progress)
}

pub(super) fn for_page(report: Report) -> Report {
    let report = with_level(report, &mut Budget::new(Budget::LEVEL));
    // The hardest puzzles have used enough of a request already.
    let is_listed = report.variant_level.is_some_and(|it| it < Level::Extreme);
    let Some(path) = is_listed.then(|| solve_path(&report, Effort::Limited)).flatten() else {
        return report;
    };
    let topics: Vec<_> = path.steps.iter().map(AnyStep::topic).collect();
    let first = |topic| Some((topic, topics.iter().position(|&it| it == topic)?));
    let techniques = Technique::ALL.iter().filter_map(|&it| first(it.into())).collect();
    Report { techniques, practice: variant_practice(&report.link, &path), ..report }
}

pub(super) fn with_solve_path(report: Report, effort: Effort) -> (Report, Option<SolvePath>) {
    let report = with_level(report, &mut budget(Budget::LEVEL, effort));
    let path = solve_path(&report, effort);
    (report, path)
}

fn solve_path(report: &Report, effort: Effort) -> Option<SolvePath> {
    report.verdict.solution().map(|solution| {
        let (ladder, progress) = progress(&report.link, solution);
        let path = ladder.explain(&progress, &mut budget(Budget::LADDER, effort));
        let steps = AnyStep::variant(report.link.sudoku(), path.steps);
        SolvePath {
            steps,
            complete: path.complete,
            mistakes: progress.mistakes,
            lost: progress.lost,
        }
    })
}
