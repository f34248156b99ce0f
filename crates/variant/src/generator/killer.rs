//! Cuts a solution into cages, and cuts again wherever a solver would get stuck.

use sudolink_grid::{CellSet, Level, Random};

use super::Attempt;
use super::basics::{Basics, Board};
use super::cages::{Cut, Cutter};
use super::dig::thin_clues;
use super::draft::Draft;
use super::judge;
use super::shape::pick;
use crate::{Budget, OutOfBudget, Size};

/// How often a cut may fail before a solution is given up.
const CUTS: usize = 40;
/// How many changes to the cages are judged before that.
const CHANGES: usize = 60;

/// Harder killers have larger cages. **The gentle cuts must never change.**
fn cut(size: Size, is_gentle: bool) -> Cut {
    match (size == Size::NINE, is_gentle) {
        (true, true) => Cut { sizes: &[2, 2, 2, 2, 2, 3, 3, 3, 4], most: 33 },
        (true, false) => Cut { sizes: &[2, 3, 3, 3, 4, 4, 5], most: 33 },
        (false, true) => Cut { sizes: &[2, 2, 2, 2, 2, 3, 4], most: 14 },
        (false, false) => Cut { sizes: &[2, 3, 3, 3, 4, 4, 5], most: 14 },
    }
}

/// Gives the draft its first cages.
fn begin(draft: &mut Draft, random: &mut Random) -> Option<Cutter> {
    let cutter = Cutter::new(draft, cut(draft.size(), true));
    let cover = |_| cutter.cover(Vec::with_capacity(40), draft.size().cells(), random);
    draft.cages = (0..CUTS).find_map(cover)?;
    Some(cutter)
}

/// Cuts the cages anew around one of these cells, and gives the old ones.
fn change(
    draft: &mut Draft,
    cutter: &Cutter,
    cells: CellSet,
    random: &mut Random,
) -> Option<Vec<CellSet>> {
    let cages = (0..CUTS).find_map(|_| cutter.recut(&draft.cages, pick(cells, random)?, random))?;
    Some(std::mem::replace(&mut draft.cages, cages))
}

/// How far the basics get.
fn study(draft: &Draft, budget: &mut Budget) -> Result<Board, OutOfBudget> {
    /// The work of cutting a cage and preparing it.
    const CAGE: u64 = 300;
    budget.spend(CAGE * draft.cages.len() as u64)?;
    let mut basics = Basics::new(draft);
    basics.sums.is_studied = true;
    let mut board = basics.start(draft);
    basics.settle(draft, &mut board, CellSet::ALL, budget)?;
    Ok(board)
}

/// A killer with no clues that the basics solve.
///
/// **This must never change**, because the daily killer rests on it.
pub(super) fn gentle(mut draft: Draft, random: &mut Random, budget: &mut Budget) -> Attempt {
    let Some(cutter) = begin(&mut draft, random) else { return Ok(None) };
    let mut best = study(&draft, budget)?;
    // A change alters much of a small grid, so a new solution is soon the better chance.
    for _ in 0..if draft.size() == Size::NINE { CHANGES } else { CHANGES / 10 } {
        if best.open.is_empty() {
            return Ok(Some(draft));
        }
        let Some(old) = change(&mut draft, &cutter, best.open, random) else { break };
        match study(&draft, budget)? {
            board if board.surplus() <= best.surplus() => best = board,
            _ => draft.cages = old,
        }
    }
    Ok(None)
}

/// Only an easy killer has clues.
pub(super) fn of_level(
    mut draft: Draft,
    level: Level,
    random: &mut Random,
    budget: &mut Budget,
) -> Attempt {
    match level {
        Level::Easy => {
            if begin(&mut draft, random).is_none() {
                return Ok(None);
            }
            let (basics, size) = (Basics::new(&draft), draft.size());
            draft.clues = size.cells();
            thin_clues(
                &mut draft,
                &basics,
                if size == Size::NINE { 12 } else { 4 },
                random,
                budget,
            )?;
            let is_open = |&cage: &CellSet| !(cage - draft.clues).is_empty();
            Ok(draft.cages.iter().all(is_open).then_some(draft))
        }
        _ => match gentle(draft, random, budget)? {
            Some(draft) => harden(draft, level, random, budget),
            None => Ok(None),
        },
    }
}

/// Cuts larger cages here and there, and keeps each change that leaves it no easier.
fn harden(mut draft: Draft, level: Level, random: &mut Random, budget: &mut Budget) -> Attempt {
    let mut reached = Some(Level::Medium);
    if level == Level::Medium {
        return Ok((judge::level(&draft, level, budget)? == reached).then_some(draft));
    }
    let (cutter, cells) = (Cutter::new(&draft, cut(draft.size(), false)), draft.size().cells());
    for _ in 0..CHANGES {
        let Some(old) = change(&mut draft, &cutter, cells, random) else { break };
        let found = match study(&draft, budget)?.open.is_empty() {
            true => Some(Level::Medium),
            false => judge::level(&draft, level, budget)?,
        };
        if found == Some(level) {
            return Ok(Some(draft));
        } else if found >= reached {
            reached = found;
        } else {
            draft.cages = old;
        }
    }
    Ok(None)
}
