//! Logic shared by unique loops and BUGs. Their escapes, also called guardians, are the extra
//! candidates that prevent a deadly pattern, so at least one is true.

use sudolink_grid::{CellSet, Digit, DigitSet, Unit};

use crate::search::Effect;
use crate::{Candidates, slots};

/// One of these cells takes one of these digits.
#[derive(Clone, Copy)]
pub(super) struct Escapes<'a> {
    pub(super) position: &'a Candidates,
    pub(super) cells: CellSet,
    pub(super) digits: DigitSet,
}

/// A naked set in which the escapes stand for one cell.
pub(super) struct NakedSet {
    /// Its other cells.
    pub(super) cells: CellSet,
    pub(super) digits: DigitSet,
    pub(super) effect: Effect,
}

impl Escapes<'_> {
    /// The units that hold all the cells: box, row, column.
    pub(super) fn shared_units(self) -> impl Iterator<Item = Unit> {
        let units = self.cells.first().into_iter().flat_map(|cell| cell.units());
        units.filter(move |unit| (self.cells - unit.cells()).is_empty())
    }

    /// Type 2: the escapes are one digit, which no cell that sees them all can take.
    pub(super) fn shared_digit(self) -> Option<Effect> {
        let places = self.position.places(self.digits.first()?);
        let eliminations =
            self.cells.iter().fold(places, |eliminations, cell| eliminations & cell.peers());
        (!eliminations.is_empty()).then(|| Effect::remove(self.digits, eliminations))
    }

    /// Type 3: `size - 1` other cells of the unit have `size` digits, the escapes' among them.
    pub(super) fn naked_set(self, unit: Unit, size: usize) -> Option<NakedSet> {
        let others = (self.position.empty_cells() & unit.cells()) - self.cells;
        let marks = self.position.digits_in(unit);
        slots::subsets(slots::of(unit, others), size - 1).find_map(|members| {
            let digits = slots::indices(members).fold(0, |all, slot| all | marks[slot]);
            let digits = DigitSet::from_bits(digits);
            if digits.len() != size || !(self.digits - digits).is_empty() {
                return None;
            }
            let cells = slots::cells(unit, members);
            self.position.within(others - cells, digits).next()?;
            Some(NakedSet { cells, digits, effect: Effect::remove(digits, others - cells) })
        })
    }

    /// Type 4: a unit in which the cells are this digit's only places.
    pub(super) fn unit_that_confines(self, digit: Digit) -> Option<Unit> {
        self.shared_units().find(|unit| self.position.places(digit) & unit.cells() == self.cells)
    }
}
