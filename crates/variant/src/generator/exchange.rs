//! Reaches a level above easy, by exchanges: it takes away all the clues and dots that can go
//! without passing the level, and then puts a few others back.

use sudolink_grid::{CellSet, Level, Random};

use super::basics::Basics;
use super::dig::{pairs, thin_clues};
use super::draft::{Dot, Draft};
use super::shape::{paired, pick};
use super::{Attempt, judge};
use crate::{Budget, OutOfBudget};

/// How many exchanges are made before a solution is given up.
const ROUNDS: usize = 8;
/// How many pairs of clues an exchange puts back.
const PAIRS: usize = 4;

struct Digger {
    basics: Basics,
    /// Each holds the cells in which another solution differs, so a proper puzzle has a clue there.
    unavoidable: Vec<CellSet>,
}

pub(super) fn of_level(
    mut draft: Draft,
    level: Level,
    random: &mut Random,
    budget: &mut Budget,
) -> Attempt {
    let (size, all_dots) = (draft.size(), draft.dots.clone());
    let mut digger = Digger { basics: Basics::new(&draft), unavoidable: Vec::new() };
    draft.clues = size.cells();
    thin_clues(&mut draft, &digger.basics, 0, random, budget)?;
    for _ in 0..ROUNDS {
        for (pair, dot) in parts(&mut draft, random) {
            draft.clues -= pair;
            draft.dots.retain(|&it| Some(it) != dot);
            let found = match digger.is_basic(&draft, budget)? {
                Some(true) => Some(Level::Easy),
                Some(false) => judge::level(&draft, level, budget)?,
                None => None,
            };
            if found == Some(level) {
                return Ok(Some(draft));
            } else if found.is_none() {
                draft.clues |= pair;
                draft.dots.extend(dot);
            }
        }
        for _ in 0..PAIRS {
            let cell = pick(size.cells() - draft.clues, random);
            draft.clues |= paired(size, cell.into_iter().collect());
        }
        for &dot in &all_dots {
            if !draft.dots.contains(&dot) && random.below(3) == 0 {
                draft.dots.push(dot);
            }
        }
    }
    Ok(None)
}

/// What can be taken away, in a random order: the pairs of clues, and then the dots.
fn parts(draft: &mut Draft, random: &mut Random) -> Vec<(CellSet, Option<Dot>)> {
    random.shuffle(&mut draft.dots);
    let clues = pairs(draft, random).into_iter().map(|pair| (pair, None));
    clues.chain(draft.dots.iter().map(|&dot| (CellSet::EMPTY, Some(dot)))).collect()
}

impl Digger {
    /// Whether the basics solve the draft. There is no answer if it has a second solution.
    fn is_basic(
        &mut self,
        draft: &Draft,
        budget: &mut Budget,
    ) -> Result<Option<bool>, OutOfBudget> {
        budget.spend(200 + 2 * self.unavoidable.len() as u64)?;
        if self.unavoidable.iter().any(|&cells| (cells & draft.clues).is_empty()) {
            return Ok(None);
        }
        let mut board = self.basics.start(draft);
        self.basics.settle(draft, &mut board, CellSet::ALL, budget)?;
        if board.open.is_empty() {
            return Ok(Some(true));
        }
        let Some(rival) = self.basics.rival(draft, board.clone(), budget)? else {
            return Ok(Some(false));
        };
        // With other dots, the rival need not be a solution.
        if draft.dots.is_empty() {
            let differs = |&cell: &_| rival.mask(cell) != 1 << (draft.value(cell) - 1);
            self.unavoidable.push(board.open.iter().filter(differs).collect());
        }
        Ok(None)
    }
}
