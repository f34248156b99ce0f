//! Easy puzzles, which may keep redundant clues.

use sudolink_grid::{CellSet, Puzzle, Random};

use crate::dig::{Digger, EASY_CLUES, proved};
use crate::target::Target;
use crate::{scale, solution, trial};

/// A puzzle that is likely to meet an easy target.
pub(crate) fn draw(target: &Target, random: &mut Random) -> Puzzle {
    let solution = solution::draw(random);
    if target.high > scale::LOWEST {
        return Digger::new(solution, target.symmetry).draw(EASY_CLUES, random);
    }
    // Every step must fill the last cell of a unit, which takes 60 clues or more.
    let mut orbits = target.symmetry.orbits(CellSet::ALL);
    random.shuffle(&mut orbits);
    orbits.into_iter().fold(proved(&solution), |puzzle, orbit| {
        let mut clues = *puzzle.clues();
        orbit.iter().for_each(|cell| clues[cell] = None);
        let fewer = clues.verdict().puzzle().copied();
        fewer.filter(|fewer| trial::run(fewer, target).is_met).unwrap_or(puzzle)
    })
}
