//! The daily mini and the daily killer.
//!
//! **What these give for a seed must never change**, because their addresses hold only the seed. So
//! they ask neither the ladder nor the solver, which may both improve. They fix what the basics
//! deduce, and the order in which `solution`, `cages`, `thin_clues` and `gentle` use random numbers.

use sudolink_grid::Random;

use super::basics::Basics;
use super::{Genre, dig, killer, search, solution};
use crate::{Budget, OutOfBudget, Sudoku};

const MINI_CLUES: usize = 12;

/// A 6x6 that singles solve.
pub fn daily_mini(seed: &[u8], budget: &mut Budget) -> Result<Sudoku, OutOfBudget> {
    let random = &mut Random::new(&[b"mini ", seed].concat());
    search(budget, &mut |budget| {
        let Some(mut draft) = solution::draw(Genre::MINI, random, budget)? else { return Ok(None) };
        let basics = Basics::new(&draft);
        draft.clues = draft.size().cells();
        dig::thin_clues(&mut draft, &basics, MINI_CLUES, random, budget)?;
        Ok(Some(draft).filter(dig::is_even))
    })
}

/// A gentle 9x9 killer with no clues.
pub fn daily_killer(seed: &[u8], budget: &mut Budget) -> Result<Sudoku, OutOfBudget> {
    let random = &mut Random::new(&[b"killer ", seed].concat());
    search(budget, &mut |budget| match solution::draw(Genre::KILLER, random, budget)? {
        Some(draft) => killer::gentle(draft, random, budget),
        None => Ok(None),
    })
}
