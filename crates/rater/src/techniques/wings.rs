//! Wings: whichever digit a pivot takes, it or one of two pincers that it sees is z.

use sudolink_grid::{Cell, CellSet, Digit, DigitSet};

use super::peers_among;
use crate::search::{Deduction, Effect, Search};
use crate::{Candidates, Technique};

pub(crate) fn xy(position: &Candidates, search: &mut Search) -> Option<Deduction> {
    let [_, pairs, _] = position.cells_by_count();
    find(position, search, (Technique::XyWing, 42), pairs, pairs)
}

pub(crate) fn xyz(position: &Candidates, search: &mut Search) -> Option<Deduction> {
    let [_, pairs, triples] = position.cells_by_count();
    find(position, search, (Technique::XyzWing, 44), triples, pairs)
}

fn find(
    position: &Candidates,
    search: &mut Search,
    (technique, tenths): (Technique, u8),
    pivots: CellSet,
    pairs: CellSet,
) -> Option<Deduction> {
    pivots.iter().find_map(|pivot| {
        let pincers = peers_among(pivot, pairs);
        let (cells, (z, eliminations)) = pincers.clone().find_map(|first| {
            pincers.clone().find_map(|second| {
                let removal = removal(position, pivot, [first, second])?;
                Some((CellSet::from_iter([first, second]), removal))
            })
        })?;
        let effect = Effect::remove(z.into(), eliminations);
        Some(search.conclude(position, Deduction { technique, tenths, effect }, |step| {
            step.pivot = Some(pivot);
            step.cells = cells;
            step.digits = z.into();
            step.candidates.extend(position.within(cells | pivot.into(), DigitSet::ALL));
        }))
    })
}

/// The digit z and the cells that cannot take it, if these cells are a wing and any of them has it.
fn removal(position: &Candidates, pivot: Cell, pincers: [Cell; 2]) -> Option<(Digit, CellSet)> {
    let [xz, yz] = pincers.map(|cell| position.at(cell));
    let z = (xz & yz).first()?;
    if xz == yz || position.at(pivot) | z.into() != xz | yz {
        return None;
    }
    let mut eliminations = pincers[0].peers() & pincers[1].peers();
    if position.at(pivot).contains(z) {
        eliminations &= pivot.peers();
    }
    (!(eliminations & position.places(z)).is_empty()).then_some((z, eliminations))
}
