//! What a setter needs to know about a sudoku that is not yet a proper puzzle.

use std::ops::RangeInclusive;

use sudolink_grid::{Cell, CellSet, DigitSet, Grid};

use crate::rule::Cage;
use crate::{Budget, Constraint, OutOfBudget, Rules, Sudoku, solver};

/// How the cages' sums stand to the total of all the grid's digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Total {
    /// Of the cages that have a sum, without those that overlap an earlier one.
    pub sums: u32,
    /// Bounds on what the cells outside those cages add up to.
    pub rest: RangeInclusive<u32>,
    /// What any solution adds up to: 405 at 9x9.
    pub whole: u32,
}

impl Total {
    /// False only if there can be no solution.
    pub fn is_in_reach(&self) -> bool {
        self.whole.checked_sub(self.sums).is_some_and(|left| self.rest.contains(&left))
    }
}

/// The outcome of a search among sudokus that each lack one part of an unsolvable one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Removal {
    /// The one with this number has a solution.
    Helps(usize),
    /// None of them has.
    NoneHelps,
    /// The work limit was reached first.
    Undecided,
}

impl Removal {
    /// Tries the numbers below `count` in order, and prefers one that leaves a proper puzzle.
    /// `without` gives the rules and clues for a number, unless that part is not to be removed.
    pub fn find(
        count: usize,
        without: &dyn Fn(usize) -> Option<(Rules, Grid)>,
        budget: &mut Budget,
    ) -> Self {
        let (mut open, mut found): (Vec<_>, _) = ((0..count).collect(), None);
        // Each gets a small share first, so that one slow search cannot hide a quick answer.
        for parts in [16, 1] {
            let tried = std::mem::take(&mut open);
            for (done, &number) in tried.iter().enumerate() {
                let Some((rules, clues)) = without(number) else { continue };
                let share = budget.left() / (parts * (tried.len() - done)) as u64;
                let mut own = Budget::new(share);
                let solutions =
                    solver::two_solutions(rules.size(), &rules.constraints(), &clues, &mut own);
                *budget = Budget::new(budget.left() - (share - own.left()));
                match solutions {
                    Ok([Some(_), None]) => return Self::Helps(number),
                    Ok([Some(_), _]) => found = found.or(Some(number)),
                    Ok(_) => {}
                    Err(OutOfBudget) => open.push(number),
                }
            }
            if let Some(number) = found {
                return Self::Helps(number);
            }
        }
        if open.is_empty() { Self::NoneHelps } else { Self::Undecided }
    }
}

impl Sudoku {
    /// The cells in which some solution differs from this one, and whether the budget was enough
    /// to find them all.
    pub fn unsettled_cells(&self, solution: &Grid, budget: &mut Budget) -> (CellSet, bool) {
        let (size, mut constraints) = (self.size(), self.rules().constraints());
        let (mut settled, mut differing) = (Grid::from_fn(|cell| self.clue(cell)), CellSet::EMPTY);
        for cell in self.open_cells().iter() {
            if differing.contains(cell) {
                continue;
            }
            let others = size.digits() - solution[cell].into_iter().collect::<DigitSet>();
            constraints.push(Constraint::OneOf(cell, others));
            let Ok(found) = solver::two_solutions(size, &constraints, &settled, budget) else {
                return (differing, false);
            };
            constraints.pop();
            for other in found.iter().flatten() {
                differing |= Cell::all().filter(|&it| other[it] != solution[it]).collect();
            }
            settled[cell] = solution[cell].filter(|_| found[0].is_none());
        }
        (differing, true)
    }

    /// The cages' total, if any cage has a sum.
    pub fn total(&self) -> Option<Total> {
        let (size, mut sums) = (self.size(), 0);
        let mut free = size.cells();
        for cage in self.rules().of::<Cage>() {
            if let Some(sum) = cage.sum.filter(|_| (cage.cells - free).is_empty()) {
                (free, sums) = (free - cage.cells, sums + sum);
            }
        }
        // Digits differ within a house, and the rows, the columns and the regions each give bounds.
        let (top, mut rest) = (size.get() as u32, 0..=u32::MAX);
        let regions = self.rules().layout().regions();
        for houses in [size.rows().collect(), size.columns().collect(), regions] {
            let outside = houses.iter().fold(free, |left, &house| left - house).len() as u32;
            let (mut least, mut most) = (outside, outside * top);
            for count in houses.iter().map(|&house| (house & free).len() as u32) {
                least += count * (count + 1) / 2;
                most += count * (2 * top + 1 - count) / 2;
            }
            rest = least.max(*rest.start())..=most.min(*rest.end());
        }
        (sums > 0).then_some(Total { sums, rest, whole: top * top * (top + 1) / 2 })
    }
}
