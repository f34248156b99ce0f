//! Unique rectangles and loops: cells that alternate two digits, so that both ways round would
//! solve the puzzle, unless one of the cells takes another digit.

use sudolink_grid::sort::sort;
use sudolink_grid::{Cell, CellSet, Digit, DigitSet, Unit};

use super::escapes::{Escapes, NakedSet};
use crate::search::{Deduction, Effect, Search};
use crate::slots::{self, Locked, Slots};
use crate::{Candidates, Technique, work};

pub(crate) fn find(position: &Candidates, search: &mut Search) -> Option<Deduction> {
    let [_, pairs, _] = position.cells_by_count();
    let mut best = None;
    for start in pairs.iter() {
        let digits = position.at(start);
        let open = digits.iter().fold(CellSet::ALL, |cells, digit| cells & position.places(digit));
        // A loop through an earlier pair has been found from there.
        let earlier = CellSet::from_bits(CellSet::from(start).bits() - 1) & pairs;
        let open = open - earlier;
        if start.units().iter().all(|unit| (unit.cells() & open & start.peers()) != CellSet::EMPTY)
        {
            let mut walk = Walk { position, search, start, digits, open, best: &mut best };
            walk.extend(Trail::default(), start, None);
        }
    }
    let Finding { cells, digits, tenths, outcome } = best.filter(|_| !search.is_exhausted())?;
    let technique =
        if cells.len() == 4 { Technique::UniqueRectangle } else { Technique::UniqueLoop };
    let deduction = Deduction { technique, tenths, effect: outcome.effect };
    Some(search.conclude(position, deduction, |step| {
        step.set_pattern(position, cells, digits);
        step.escapes.extend(position.within(cells, DigitSet::ALL - digits));
        step.units.extend(outcome.unit);
        step.candidates.extend(position.within(outcome.set.0 - cells, outcome.set.1));
        sort(&mut step.candidates);
    }))
}

struct Finding {
    cells: CellSet,
    digits: DigitSet,
    tenths: u8,
    outcome: Outcome,
}

/// What a loop rules out.
struct Outcome {
    /// Its type, from 1 to 4.
    form: u8,
    /// What it adds to the loop's rating.
    extra_tenths: u8,
    effect: Effect,
    unit: Option<Unit>,
    /// The other cells and the digits of type 3's set.
    set: (CellSet, DigitSet),
}

impl Outcome {
    fn plain(form: u8, effect: Effect, unit: Option<Unit>) -> Self {
        Self { form, extra_tenths: 0, effect, unit, set: Default::default() }
    }
}

/// A partial loop.
#[derive(Clone, Copy, Default)]
struct Trail {
    cells: CellSet,
    /// The units of the cells that would take one digit, and of those that would take the other.
    /// The next cell joins the first.
    units: [u32; 2],
    /// The cells with other digits too, and those digits.
    roof: CellSet,
    extra: DigitSet,
}

struct Walk<'a> {
    position: &'a Candidates,
    search: &'a mut Search,
    start: Cell,
    digits: DigitSet,
    /// The cells that have both digits.
    open: CellSet,
    best: &'a mut Option<Finding>,
}

impl Walk<'_> {
    /// Adds a cell, reached through `entry`, and goes on through its box, row and column.
    fn extend(&mut self, mut trail: Trail, cell: Cell, entry: Option<Unit>) {
        let bit = |unit: Unit| 1 << (unit.kind() as usize * 9 + unit.index());
        let units: u32 = cell.units().map(bit).iter().sum();
        let extra = self.position.at(cell) - self.digits;
        if !extra.is_empty() {
            trail.roof.insert(cell);
            trail.extra |= extra;
        }
        self.search.spend(work::LOOP_CELL);
        let has_no_type = trail.extra.len() > 1 && trail.roof.len() > 2;
        if trail.units[0] & units != 0 || has_no_type || self.search.is_exhausted() {
            return;
        }
        trail.cells.insert(cell);
        trail.units = [trail.units[1], trail.units[0] | units];
        for unit in cell.units().into_iter().filter(|&unit| Some(unit) != entry) {
            for next in (unit.cells() & self.open).iter() {
                if !trail.cells.contains(next) {
                    self.extend(trail, next, Some(unit));
                } else if next == self.start && trail.units[0] == trail.units[1] {
                    self.evaluate(&trail);
                }
            }
        }
    }

    fn evaluate(&mut self, trail: &Trail) {
        self.search.spend(work::LOOP);
        let base = match trail.cells.len() {
            4 => 45,
            6 => 46,
            8 => 47,
            _ => 50,
        };
        let roof = Roof {
            escapes: Escapes { position: self.position, cells: trail.roof, digits: trail.extra },
            pair: self.digits,
        };
        let Some(outcome) = roof.easiest_outcome() else { return };
        let tenths = base + outcome.extra_tenths;
        if self.best.as_ref().is_none_or(|it| (tenths, outcome.form) < (it.tenths, it.outcome.form))
        {
            *self.best = Some(Finding { cells: trail.cells, digits: self.digits, tenths, outcome });
        }
    }
}

/// The cells of a loop that have more than its two digits.
struct Roof<'a> {
    escapes: Escapes<'a>,
    pair: DigitSet,
}

impl Roof<'_> {
    fn easiest_outcome(&self) -> Option<Outcome> {
        let Escapes { cells, digits, .. } = self.escapes;
        if cells.len() == 1 {
            return Some(Outcome::plain(1, Effect::remove(self.pair, cells), None));
        }
        let third = match digits.len() {
            1 => self.escapes.shared_digit().map(|effect| Outcome::plain(2, effect, None)),
            _ => self.set(),
        };
        third.into_iter().chain(self.locked_digit()).min_by_key(|it| it.extra_tenths)
    }

    /// Type 3.
    fn set(&self) -> Option<Outcome> {
        let mut sets = Vec::new();
        for size in self.escapes.digits.len()..=4 {
            for unit in self.escapes.shared_units() {
                let empty = (self.escapes.position.empty_cells() & unit.cells()).len();
                if 2 * size <= empty {
                    sets.extend(self.naked_set(unit, size));
                }
                if 2 * size < empty {
                    sets.extend(self.hidden_set(unit, size));
                }
            }
        }
        sets.into_iter().min_by_key(|it| it.extra_tenths)
    }

    fn naked_set(&self, unit: Unit, size: usize) -> Option<Outcome> {
        let NakedSet { cells, digits, effect } = self.escapes.naked_set(unit, size)?;
        let extra_tenths = size as u8 - 1;
        Some(Outcome { form: 3, extra_tenths, effect, unit: Some(unit), set: (cells, digits) })
    }

    /// At most one roof cell takes a digit of the pair, so the two count as one place.
    fn hidden_set(&self, unit: Unit, size: usize) -> Option<Outcome> {
        let Escapes { position, cells: roof, .. } = self.escapes;
        let roof_slots = slots::of(unit, roof);
        let places = position.places_in(unit);
        let outside = |digits: Slots| {
            slots::indices(digits).fold(0, |all, index| all | places[index]) & !roof_slots
        };
        let pair = self.pair.bits();
        // Any other digit of the set must keep out of the roof, or both cells could take one.
        let is_eligible = |&index: &usize| places[index] != 0 && places[index] & roof_slots == 0;
        let eligible = (0..9).filter(is_eligible).map(|index| 1 << index).sum();
        slots::subsets(eligible, size - 2).find_map(|members| {
            let set = Locked { members: members | pair, span: outside(members | pair) };
            (slots::count(set.span) == size - 1 && set.eliminates(places)).then(|| {
                let (cells, digits) =
                    (slots::cells(unit, set.span), DigitSet::from_bits(set.members));
                let effect = Effect::remove(DigitSet::ALL - digits, cells);
                let extra_tenths = size as u8 - 2;
                Outcome { form: 3, extra_tenths, effect, unit: Some(unit), set: (cells, digits) }
            })
        })
    }

    /// Type 4.
    fn locked_digit(&self) -> Option<Outcome> {
        let cells = self.escapes.cells;
        self.pair.iter().filter(|_| cells.len() == 2).find_map(|digit: Digit| {
            let unit = self.escapes.unit_that_confines(digit)?;
            Some(Outcome::plain(4, Effect::remove(self.pair - digit.into(), cells), Some(unit)))
        })
    }
}

#[cfg(test)]
mod tests;
