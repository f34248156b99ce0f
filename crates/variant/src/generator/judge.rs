//! The questions that the basics leave to the solver and the ladder.

use sudolink_grid::Level;

use super::draft::Draft;
use crate::ladder::Ladder;
use crate::{Budget, Constraint, Layout, OutOfBudget, solver};

/// The work of compiling a rule, and of setting up the ladder for it.
const RULE: u64 = 1_000;
/// A set's page proves and rates 24 puzzles within one request, so none may take more than this.
const SHARE: u64 = Budget::LADDER / 25;

/// The draft's level, unless it is above `most`, has several solutions or is slow to rate.
pub(super) fn level(
    draft: &Draft,
    most: Level,
    budget: &mut Budget,
) -> Result<Option<Level>, OutOfBudget> {
    let Ok(rules) = draft.rules() else { return Ok(None) };
    let (clues, mut share) = (draft.clue_grid(), Budget::new(SHARE));
    // A what-if is slow to stall, and the solver is quick to find a second solution.
    let is_proper = most < Level::Expert || {
        let found = solver::two_solutions(draft.size(), &rules.constraints(), &clues, &mut share);
        matches!(found, Ok([_, None]))
    };
    let climb = is_proper.then(|| Ladder::new(&rules).climb(&clues, most, &mut share).ok());
    budget.spend(SHARE - share.left() + RULE * (10 + rules.list().len() as u64))?;
    Ok(climb.flatten().filter(|it| it.is_solved).map(|it| it.level))
}

/// Whether the clues alone fail to give one solution. A jigsaw's must fail both with ordinary
/// boxes and with no regions at all.
pub(super) fn needs_rule(draft: &Draft, budget: &mut Budget) -> Result<bool, OutOfBudget> {
    let (size, clues) = (draft.size(), draft.clue_grid());
    // Two digits that are never given can change places.
    if clues.clue_count() + 1 < size.get() {
        return Ok(true);
    }
    let houses: Vec<_> = Layout::boxes(size).houses().map(Constraint::AllDifferent).collect();
    let lines = (draft.layout != Layout::boxes(size)).then(|| &houses[..2 * size.get()]);
    for houses in lines.into_iter().chain([&houses[..]]) {
        if let [Some(_), None] = solver::two_solutions(size, houses, &clues, budget)? {
            return Ok(false);
        }
    }
    Ok(true)
}
