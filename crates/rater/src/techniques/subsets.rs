//! Naked and hidden subsets: n cells of a unit that must hold the same n digits.

use sudolink_grid::{CellSet, DigitSet, Unit};

use super::UNITS;
use crate::search::{Deduction, Effect, Search};
use crate::slots::{self, Locked, Slots};
use crate::{Candidate, Candidates, Technique};

// By size, from two.
const NAKED: [(Technique, u8); 3] =
    [(Technique::NakedPair, 30), (Technique::NakedTriple, 36), (Technique::NakedQuad, 50)];
const HIDDEN: [(Technique, u8); 3] =
    [(Technique::HiddenPair, 34), (Technique::HiddenTriple, 40), (Technique::HiddenQuad, 54)];
const DIRECT_HIDDEN: [(Technique, u8); 2] =
    [(Technique::DirectHiddenPair, 20), (Technique::DirectHiddenTriple, 25)];

pub(crate) fn naked<const SIZE: usize>(
    position: &Candidates,
    search: &mut Search,
) -> Option<Deduction> {
    units_with_empty(position, 2 * SIZE).find_map(|unit| {
        let digits = position.digits_in(unit);
        let set = Locked::find(&digits, SIZE, |set| set.eliminates(&digits))?;
        let subset = Subset::new(unit, set.members, set.span);
        let effect = Effect::remove(subset.digits, unit.cells() - subset.cells);
        Some(subset.conclude(position, search, NAKED[SIZE - 2], effect))
    })
}

pub(crate) fn hidden<const SIZE: usize>(
    position: &Candidates,
    search: &mut Search,
) -> Option<Deduction> {
    units_with_empty(position, 2 * SIZE + 1).find_map(|unit| {
        let places = position.places_in(unit);
        let set = Locked::find(places, SIZE, |set| set.eliminates(places))?;
        let subset = Subset::new(unit, set.span, set.members);
        let effect = Effect::remove(DigitSet::ALL - subset.digits, subset.cells);
        Some(subset.conclude(position, search, HIDDEN[SIZE - 2], effect))
    })
}

pub(crate) fn direct_hidden<const SIZE: usize>(
    position: &Candidates,
    search: &mut Search,
) -> Option<Deduction> {
    units_with_empty(position, SIZE + 1).find_map(|unit| {
        let places = position.places_in(unit);
        let single = |set: Locked| places.iter().position(|&it| slots::is_single(it & !set.span));
        let set = Locked::find(places, SIZE, |set| single(set).is_some())?;
        let index = single(set)?;
        let cell = slots::cells(unit, places[index] & !set.span).first()?;
        let effect = Effect::Place(Candidate { cell, digit: slots::digit(index) });
        let subset = Subset::new(unit, set.span, set.members);
        Some(subset.conclude(position, search, DIRECT_HIDDEN[SIZE - 2], effect))
    })
}

/// The units with at least this many empty cells. In a fuller one, the cells that a set leaves
/// over are an easier set of the other kind.
fn units_with_empty(position: &Candidates, least: usize) -> impl Iterator<Item = Unit> {
    UNITS.iter().copied().filter(move |&unit| {
        slots::count(position.places_in(unit).iter().fold(0, |all, places| all | places)) >= least
    })
}

struct Subset {
    unit: Unit,
    cells: CellSet,
    digits: DigitSet,
}

impl Subset {
    fn new(unit: Unit, cells: Slots, digits: Slots) -> Self {
        Self { unit, cells: slots::cells(unit, cells), digits: DigitSet::from_bits(digits) }
    }

    fn conclude(
        self,
        position: &Candidates,
        search: &mut Search,
        (technique, tenths): (Technique, u8),
        effect: Effect,
    ) -> Deduction {
        search.conclude(position, Deduction { technique, tenths, effect }, |step| {
            step.set_pattern(position, self.cells, self.digits);
            step.units.push(self.unit);
        })
    }
}
