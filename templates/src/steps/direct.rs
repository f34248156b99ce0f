//! The second half of a direct step: the single that its pattern leaves.

use sudolink_grid::Unit;
use sudolink_rater::{Candidate, Candidates, Step, Technique};

/// The unit in which the step leaves its digit one place.
pub(super) fn single_unit(step: &Step) -> Option<Unit> {
    match step.technique {
        Technique::DirectPointing => Some(step.placement?.cell.units()[0]),
        Technique::DirectHiddenPair | Technique::DirectHiddenTriple => step.units.first().copied(),
        _ => None,
    }
}

/// The digit's other places in that unit.
pub(super) fn ruled_out(position: &Candidates, step: &Step) -> Vec<Candidate> {
    let Some((unit, Candidate { cell, digit })) = single_unit(step).zip(step.placement) else {
        return Vec::new();
    };
    let others = unit.cells().iter().filter(|&it| it != cell && position.at(it).contains(digit));
    others.map(|cell| Candidate { cell, digit }).collect()
}
