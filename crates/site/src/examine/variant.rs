//! A variant's level and steps. Each has a budget of its own, so that all views agree on the level.

use sudolink_grid::Grid;
use sudolink_link::{Link, Position};
use sudolink_rater::Effort;
use sudolink_templates::Report;
use sudolink_templates::steps::{AnyStep, SolvePath};
use sudolink_variant::ladder::{Progress, Technique};
use sudolink_variant::{Budget, Ladder};

use crate::practice::variant_practice;

pub(crate) fn budget(effort: Effort) -> Budget {
    match effort {
        Effort::Limited => Budget::new(Budget::LADDER),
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
    let (report, path) = with_solve_path(report, Effort::Limited);
    let Some(path) = path else { return report };
    let first = |&technique: &Technique| {
        Some((technique.into(), path.steps.iter().position(|it| it.topic() == technique.into())?))
    };
    let techniques = Technique::ALL.iter().filter_map(first).collect();
    Report { techniques, practice: variant_practice(&report.link, &path), ..report }
}

pub(super) fn with_solve_path(report: Report, effort: Effort) -> (Report, Option<SolvePath>) {
    let report = with_level(report, &mut budget(effort));
    let path = report.verdict.solution().map(|solution| {
        let (ladder, progress) = progress(&report.link, solution);
        let path = ladder.explain(&progress, &mut budget(effort));
        let steps = AnyStep::variant(report.link.sudoku(), path.steps);
        SolvePath {
            steps,
            complete: path.complete,
            mistakes: progress.mistakes,
            lost: progress.lost,
        }
    });
    (report, path)
}
