//! The solver against recorded verdicts, against a plain solver, and against a limit on its work.

mod oracle;
mod properties;
mod recorded;
mod reorder;
mod repairs;

use sudolink_grid::{Grid, Verdict};

/// The name of the grid's verdict, once the evidence that comes with it has been checked.
fn checked_verdict(grid: &Grid) -> &'static str {
    let verdict = grid.verdict();
    let sound = match verdict {
        Verdict::Unique(puzzle) => {
            puzzle.clues() == grid && oracle::solves(puzzle.solution(), grid)
        }
        Verdict::Multiple(a, b) => a != b && oracle::solves(&a, grid) && oracle::solves(&b, grid),
        Verdict::None => oracle::clashes(grid).next().is_none(),
        Verdict::Conflict(cells) => !cells.is_empty() && cells == oracle::clashes(grid).collect(),
    };
    assert!(sound, "{grid} got {verdict:?}");
    verdict.name()
}

/// About 5 ms. Counted work, unlike time, is the same on every machine.
const SWEEP_LIMIT: u64 = 40_000;

fn assert_bounded_work(grid: &Grid) {
    let sweeps = [grid.verdict_sweeps(), grid.smallest_solution_sweeps()];
    assert!(sweeps.iter().all(|&count| count <= SWEEP_LIMIT), "{grid} took {sweeps:?} sweeps");
}
