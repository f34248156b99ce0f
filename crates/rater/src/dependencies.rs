//! Finds the steps of a path that its last step depends on.

use std::array;

use sudolink_grid::{CellSet, DigitSet, Unit};

use crate::search::{Deduction, Effect};
use crate::{Candidate, Candidates, Chain, Step, Technique};

/// Some candidates: for each digit, its cells.
#[derive(Default)]
struct Region([CellSet; 9]);

impl Region {
    fn add(&mut self, digits: DigitSet, cells: CellSet) {
        digits.iter().for_each(|digit| self.0[digit.index()] |= cells);
    }

    fn contains(&self, candidate: &Candidate) -> bool {
        self.0[candidate.digit.index()].contains(candidate.cell)
    }
}

/// The last step and those that it needs, directly or through others. Each step has its deduction
/// at the same index.
pub(crate) fn needed(start: &Candidates, steps: &[Step], deductions: &[Deduction]) -> Vec<Step> {
    // These are the candidates whose removal a kept step depends on.
    let mut watched = Region::default();
    let mut kept = Vec::new();
    for (step, deduction) in steps.iter().zip(deductions).rev() {
        if kept.is_empty() || step.eliminations.iter().any(|it| watched.contains(it)) {
            if let Effect::Remove(losing) = deduction.effect {
                watched.0 = array::from_fn(|index| watched.0[index] - losing[index]);
            }
            watch(step, &mut watched);
            kept.push((step, deduction));
        }
    }
    // Eliminations are recomputed, because a kept step may now remove what a dropped step did.
    let mut position = start.clone();
    let redone = kept.into_iter().rev().map(|(step, deduction)| {
        let step = Step { eliminations: deduction.eliminations(&position), ..step.clone() };
        position.apply(&step);
        step
    });
    redone.collect()
}

/// Adds every place in which one more candidate would break the step's pattern, or change it.
fn watch(step: &Step, watched: &mut Region) {
    use Technique::*;
    let units = step.units.iter().fold(CellSet::EMPTY, |cells, unit| cells | unit.cells());
    let cells = step.cells | step.pivot.into_iter().collect();
    let placed: DigitSet = step.placement.iter().map(|it| it.digit).collect();
    match step.technique {
        FullHouse => {}
        HiddenSingle | Pointing | Claiming | XWing | Swordfish | Jellyfish | HiddenPair
        | HiddenTriple | HiddenQuad | DirectHiddenPair | DirectHiddenTriple => {
            watched.add(step.digits | placed, units);
        }
        DirectPointing => {
            watched.add(placed, units);
            step.placement.inspect(|it| watched.add(placed, it.cell.units()[0].cells()));
        }
        NakedSingle | NakedPair | NakedTriple | NakedQuad | XyWing | XyzWing => {
            watched.add(DigitSet::ALL, cells);
        }
        UniqueRectangle | UniqueLoop => watched.add(DigitSet::ALL, cells | units),
        AlignedPairExclusion | AlignedTripletExclusion => {
            watched.add(DigitSet::ALL, cells | step.candidates.iter().map(|it| it.cell).collect());
        }
        Bug | DirectClaiming => watched.add(DigitSet::ALL, CellSet::ALL),
        XCycle | YCycle | XChain | Cycle | ForcingChain | Nishio | CellForcingChains
        | RegionForcingChains | DynamicChains | DynamicChainsPlus | NestedChains => {
            watched.add(DigitSet::ALL, step.pivot.into_iter().collect());
            for chain in &step.chains {
                watched.add(chain.nodes[0].candidate.digit.into(), units);
                watch_links(chain, watched);
            }
        }
    }
}

fn watch_links(chain: &Chain, watched: &mut Region) {
    for node in &chain.nodes[1..] {
        let Candidate { cell, digit } = node.candidate;
        match node.unit.map(Unit::cells) {
            _ if node.by.is_some() => watched.add(DigitSet::ALL, CellSet::ALL),
            _ if !node.on => {}
            Some(cells) => watched.add(digit.into(), cells),
            None => watched.add(DigitSet::ALL, cell.into()),
        }
    }
}
