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
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Removal {
    /// Each of those with these numbers has a solution.
    Helps(Vec<usize>),
    /// None of them has.
    NoneHelps,
    /// The work limit was reached first.
    Undecided,
}

impl Removal {
    /// Tries all the numbers below `count`, since nothing tells which of several is the mistake.
    /// `without` gives the rules and clues for a number, unless that part is not to be removed.
    pub fn find(
        count: usize,
        without: &dyn Fn(usize) -> Option<(Rules, Grid)>,
        budget: &mut Budget,
    ) -> Self {
        let (mut open, mut found): (Vec<_>, _) = ((0..count).collect(), Vec::new());
        // Each gets a small share first, so that one slow search cannot hide a quick answer.
        for parts in [16, 1] {
            // With an answer at hand, the slow ones are not worth the whole budget.
            let parts = if found.is_empty() { parts } else { 4 };
            let tried = std::mem::take(&mut open);
            for (done, &number) in tried.iter().enumerate() {
                let Some((rules, clues)) = without(number) else { continue };
                let share = budget.left() / (parts * (tried.len() - done)) as u64;
                let mut own = Budget::new(share);
                let solutions =
                    solver::two_solutions(rules.size(), &rules.constraints(), &clues, &mut own);
                *budget = Budget::new(budget.left() - (share - own.left()));
                match solutions {
                    Ok([Some(_), _]) => found.push(number),
                    Ok(_) => {}
                    Err(OutOfBudget) => open.push(number),
                }
            }
        }
        if !found.is_empty() {
            return Self::Helps(found);
        }
        if open.is_empty() { Self::NoneHelps } else { Self::Undecided }
    }
}

/// What looks forgotten. A puzzle may have it, but one that is copied from paper seldom does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gaps {
    /// The cells with neither a cage nor a clue, if cages cover most of the grid.
    pub uncaged: CellSet,
    /// The cages with no sum, likewise.
    pub unsummed: Vec<CellSet>,
    /// The regions with fewer cells than there are digits.
    pub short_regions: Vec<CellSet>,
}

impl Gaps {
    /// All the cells that are concerned.
    pub fn cells(&self) -> CellSet {
        self.unsummed.iter().chain(&self.short_regions).fold(self.uncaged, |all, &it| all | it)
    }
}

impl Sudoku {
    /// What looks forgotten.
    pub fn gaps(&self) -> Gaps {
        let (size, mut caged, mut unsummed) = (self.size(), CellSet::EMPTY, Vec::new());
        for cage in self.rules().of::<Cage>() {
            caged |= cage.cells;
            if cage.sum.is_none() {
                unsummed.push(cage.cells);
            }
        }
        let mut short_regions = self.rules().layout().regions();
        short_regions.retain(|it| it.len() < size.get());
        if 2 * caged.len() > size.cells().len() {
            Gaps { uncaged: self.open_cells() - caged, unsummed, short_regions }
        } else {
            Gaps { uncaged: CellSet::EMPTY, unsummed: Vec::new(), short_regions }
        }
    }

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
