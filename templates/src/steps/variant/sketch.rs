//! What to draw for a variant's step.

use sudolink_grid::{CellSet, DigitSet, Notes};
use sudolink_rater::Candidate;
use sudolink_variant::ladder::{House, Reason, Step};

use crate::steps::any::candidates_of;
use crate::steps::picture::Sketch;

pub(in crate::steps) fn sketch(step: &Step) -> Sketch {
    let (pattern, digits) = match step.reason {
        Reason::Seen(blockers) => (step.cells | blockers, DigitSet::EMPTY),
        Reason::WhatIf(..) => (CellSet::EMPTY, DigitSet::EMPTY),
        _ if step.placement.is_some() => (step.cells, DigitSet::EMPTY),
        _ => (step.cells, step.digits),
    };
    let (source, blockers) = match step.reason {
        Reason::Rule { source, blockers, .. } => (source, blockers),
        _ => (None, CellSet::EMPTY),
    };
    let used = Notes::from_fn(|cell| {
        step.candidates[cell] & if source == Some(cell) { DigitSet::ALL } else { digits }
    });
    Sketch {
        grid: step.grid,
        candidates: step.candidates,
        noted: step.noted(),
        units: cells_of(&step.houses) | cells_of(&step.cover) | blockers,
        pattern,
        premises: candidates_of(&used, pattern),
        removed: candidates_of(&step.removed, CellSet::ALL),
        placement: step.placement.map(|(cell, digit)| Candidate { cell, digit }),
    }
}

/// The step's houses, or else its cells.
pub(in crate::steps) fn focus(step: &Step) -> CellSet {
    if step.houses.is_empty() { step.cells } else { cells_of(&step.houses) }
}

fn cells_of(houses: &[House]) -> CellSet {
    houses.iter().fold(CellSet::EMPTY, |all, house| all | house.cells)
}
