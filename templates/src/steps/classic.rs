//! What to draw for a step of the rater's.

use sudolink_grid::{CellSet, Grid};
use sudolink_rater::{Candidates, Shape, Step, Technique};

use super::direct::{ruled_out, single_unit};
use super::picture::Sketch;

pub(super) fn sketch(position: &Candidates, step: &Step) -> Sketch {
    let of_shape = Shape::units(position, step);
    let units = step.units.iter().chain(&step.cover).chain(of_shape.iter().flatten());
    let units = units.copied().chain(single_unit(step));
    // A chain has its links instead.
    let premises = step.candidates.iter().chain(&step.escapes).copied();
    let premises = premises
        .filter(|it| step.chains.is_empty() && step.placement.is_none_or(|p| p.cell != it.cell));
    Sketch {
        grid: *position.grid(),
        candidates: position.notes(),
        noted: if blockers(position.grid(), step).is_none() {
            CellSet::ALL
        } else {
            CellSet::EMPTY
        },
        units: units.fold(CellSet::EMPTY, |cells, unit| cells | unit.cells()),
        pattern: pattern(position, step),
        premises: premises.collect(),
        removed: step.eliminations.iter().copied().chain(ruled_out(position, step)).collect(),
        placement: step.placement,
    }
}

/// The cells to shade. A chain has its arrows instead.
pub fn pattern(position: &Candidates, step: &Step) -> CellSet {
    let placed = step.placement.map(|placement| placement.cell);
    let cells = step.cells | step.pivot.into_iter().chain(placed).collect();
    let blockers = blockers(position.grid(), step).unwrap_or_default();
    if step.chains.is_empty() { cells | blockers } else { CellSet::EMPTY }
}

/// The digits that shut a single out of its unit's other cells, if they do that by themselves.
fn blockers(grid: &Grid, step: &Step) -> Option<CellSet> {
    let is_single = matches!(step.technique, Technique::FullHouse | Technique::HiddenSingle);
    let others = step.units.first().filter(|_| is_single)?.cells() - grid.filled() - step.cells;
    let same = grid.clues().filter(|&(_, digit)| step.digits.contains(digit)).map(|(cell, _)| cell);
    let blockers: CellSet = same.filter(|cell| !(cell.peers() & others).is_empty()).collect();
    others.iter().all(|cell| !(cell.peers() & blockers).is_empty()).then_some(blockers)
}
