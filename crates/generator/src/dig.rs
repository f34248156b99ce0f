//! Takes clues away for as long as one solution remains.

use sudolink_grid::{CellSet, Grid, Puzzle};

use crate::random::Random;
use crate::{Symmetry, solution};

/// Easy puzzles stop at this many clues or just below. Sparser ones need no harder step, but the
/// next one takes longer to find.
pub(crate) const KIND_CLUES: usize = 36;
/// No clue is spared.
pub(crate) const MINIMAL: usize = 0;

/// A new puzzle, with no clue to spare unless it gets down to `enough` clues.
pub(crate) fn draw(symmetry: Symmetry, enough: usize, random: &mut Random) -> Puzzle {
    let solution = solution::draw(random);
    let mut orbits = symmetry.orbits(CellSet::ALL);
    random.shuffle(&mut orbits);
    dig(solution, &orbits, enough)
}

/// Tries each orbit once, in order. One pass is enough: a clue that is needed stays needed as
/// others go. `clues` must have one solution.
pub(crate) fn dig(mut clues: Grid, orbits: &[CellSet], enough: usize) -> Puzzle {
    let mut holding = [CellSet::EMPTY; 9];
    for (cell, digit) in clues.clues() {
        holding[digit.index()].insert(cell);
    }
    let mut filled = clues.filled();
    for &orbit in orbits {
        if filled.len() <= enough {
            break;
        }
        let mut fewer = clues;
        orbit.iter().for_each(|cell| fewer[cell] = None);
        if singles_restore(orbit, &holding, filled - orbit) || fewer.verdict().puzzle().is_some() {
            (clues, filled) = (fewer, filled - orbit);
        }
    }
    proved(&clues)
}

/// Whether each cell of the orbit is a single among the `kept` clues. That settles most of the
/// early removals at a fraction of the solver's cost.
fn singles_restore(orbit: CellSet, holding: &[CellSet; 9], kept: CellSet) -> bool {
    orbit.iter().all(|cell| {
        let (mut seen, mut rivals) = (0, CellSet::ALL - kept - cell.into());
        for &holders in holding {
            seen += u32::from(!(holders & kept & cell.peers()).is_empty());
            if holders.contains(cell) {
                (holders & kept).iter().for_each(|holder| rivals -= holder.peers());
            }
        }
        seen == 8 || cell.units().iter().any(|unit| (rivals & unit.cells()).is_empty())
    })
}

/// The puzzle of clues that are known to have one solution.
pub(crate) fn proved(clues: &Grid) -> Puzzle {
    *clues.verdict().puzzle().expect("the clues have one solution")
}
