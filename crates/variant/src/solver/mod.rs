//! Solves any set of constraints, by counted work. `docs/developing/variant-solver.md` explains how.

mod agenda;
mod bits;
mod blame;
mod board;
mod bounds;
mod budget;
mod derive;
mod equation;
mod group;
mod houses;
mod network;
mod pairs;
mod propagation;
mod propagator;
mod search;
mod sets;
mod sum;

use sudolink_grid::Grid;

use self::board::Board;
pub use self::budget::{Budget, OutOfBudget};
use crate::{Constraint, Size};

/// Two solutions, or as many as there are.
pub(crate) fn two_solutions(
    size: Size,
    constraints: &[Constraint],
    clues: &Grid,
    budget: &mut Budget,
) -> Result<[Option<Grid>; 2], OutOfBudget> {
    let found = search::solve(size, constraints, Board::new(size, clues), 2, budget)?;
    Ok([found.first().copied(), found.get(1).copied()])
}

/// The solution that comes first when solutions are read row by row.
pub(crate) fn smallest_solution(
    size: Size,
    constraints: &[Constraint],
    clues: &Grid,
    budget: &mut Budget,
) -> Result<Option<Grid>, OutOfBudget> {
    let mut best = match two_solutions(size, constraints, clues, budget)? {
        [Some(first), Some(_)] => first,
        [first, _] => return Ok(first),
    };
    let mut board = Board::new(size, clues);
    for cell in size.cells().iter() {
        let digit = |grid: &Grid| grid[cell].map_or(1, |digit| 1 << digit.index());
        while board.mask(cell.index()) & (digit(&best) - 1) != 0 {
            let mut smaller = board.clone();
            smaller.keep(cell.index(), digit(&best) - 1);
            let Some(better) = search::solve(size, constraints, smaller, 1, budget)?.pop() else {
                break;
            };
            best = better;
        }
        board.keep(cell.index(), digit(&best));
    }
    Ok(Some(best))
}
