//! The bivalue universal grave. If every empty cell had two candidates, each standing twice in
//! every unit, the other candidate of every cell would be a second solution.

use std::array;

use sudolink_grid::sort::sort;
use sudolink_grid::{CellSet, Digit, DigitSet, Unit};

use super::UNITS;
use super::escapes::Escapes;
use crate::search::{Deduction, Effect, Search};
use crate::{Candidate, Candidates, Technique, slots};

pub(crate) fn find(position: &Candidates, search: &mut Search) -> Option<Deduction> {
    let (grave, escapes) = grave(position)?;
    let mut set = (CellSet::EMPTY, DigitSet::EMPTY);
    let (tenths, effect, unit) = if escapes.cells.len() == 1 {
        (56, Effect::remove(DigitSet::ALL - escapes.digits, escapes.cells), None)
    } else if let Some(effect) =
        (escapes.digits.len() == 1).then(|| escapes.shared_digit()).flatten()
    {
        (57, effect, None)
    } else if let Some((effect, unit, digit)) = locked_digit(&grave, escapes) {
        set = (escapes.cells, digit.into());
        (57, effect, Some(unit))
    } else {
        let (found, unit) = (2..=6).filter(|_| escapes.digits.len() > 1).find_map(|size| {
            escapes.shared_units().find_map(|unit| Some((escapes.naked_set(unit, size)?, unit)))
        })?;
        set = (found.cells, found.digits);
        (57 + found.cells.len() as u8, found.effect, Some(unit))
    };
    let deduction = Deduction { technique: Technique::Bug, tenths, effect };
    Some(search.conclude(position, deduction, |step| {
        let is_escape = |it: &Candidate| !grave.at(it.cell).contains(it.digit);
        (step.cells, step.digits) = (escapes.cells, escapes.digits);
        step.escapes.extend(position.within(escapes.cells, escapes.digits).filter(is_escape));
        step.candidates.extend(position.within(set.0, set.1).chain(step.escapes.iter().copied()));
        sort(&mut step.candidates);
        step.units.extend(unit);
    }))
}

/// Returns the position without its escapes (the extra candidates), if that is a BUG. A candidate
/// is an escape if its digit does not appear exactly twice in a unit, and its cell is the digit's
/// only one there with more than two candidates.
fn grave(position: &Candidates) -> Option<(Candidates, Escapes<'_>)> {
    let [_, pairs, _] = position.cells_by_count();
    let uneven = |position: &Candidates, unit: Unit, digit: Digit| {
        !matches!(slots::count(position.places_in(unit)[digit.index()]), 0 | 2)
    };
    let mut grave = position.clone();
    let mut escapes = Escapes { position, cells: CellSet::EMPTY, digits: DigitSet::EMPTY };
    for unit in UNITS {
        for digit in Digit::all().filter(|&digit| uneven(position, unit, digit)) {
            let crowded = (position.places(digit) & unit.cells()) - pairs;
            if crowded.first()? == crowded.iter().last()? {
                grave.remove(digit, crowded);
                escapes.cells |= crowded;
                escapes.digits.insert(digit);
            }
        }
    }
    let is_grave = grave.cells_by_count()[1] == position.empty_cells()
        && UNITS.iter().all(|&unit| Digit::all().all(|digit| !uneven(&grave, unit, digit)));
    is_grave.then_some((grave, escapes))
}

/// Type 4: one of two cells takes an escape and the other the digit that is confined to them.
fn locked_digit(grave: &Candidates, escapes: Escapes) -> Option<(Effect, Unit, Digit)> {
    let cells = escapes.cells;
    let shared =
        cells.iter().fold(DigitSet::ALL, |all, cell| all & grave.at(cell)) - escapes.digits;
    let digit = shared.first().filter(|_| cells.len() == 2 && shared.len() == 1)?;
    let unit = escapes.unit_that_confines(digit)?;
    let losing = array::from_fn(|index| match slots::digit(index) {
        other if other == digit => CellSet::EMPTY,
        other => grave.places(other) & cells,
    });
    Some((Effect::Remove(losing), unit, digit))
}

#[cfg(test)]
mod tests {
    use sudolink_grid::{Cell, Grid};

    use super::*;

    /// Each cell has a solution's digit and the next, so row 1 reads 12 23 34 45 56 67 78 89 91.
    /// The escapes are 1 in r1c6 and `size` in r1c8, which close a set with the first cells.
    #[test]
    fn type_3_adds_a_tenth_for_each_other_cell_of_its_set() {
        let in_row = |column: usize, digit: usize| Candidate {
            cell: Cell::at(0, column - 1).unwrap(),
            digit: slots::digit(digit - 1),
        };
        for (size, tenths) in [(2, 58), (3, 59), (4, 60), (5, 61)] {
            let escapes = [in_row(6, 1), in_row(8, size)];
            let mut position = Candidates::new(&Grid::EMPTY);
            for cell in Cell::all() {
                let first = cell.row() * 3 + cell.row() / 3 + cell.column();
                for digit in (2..9).map(|offset| slots::digit((first + offset) % 9)) {
                    if !escapes.contains(&Candidate { cell, digit }) {
                        position.remove(digit, cell.into());
                    }
                }
            }
            let mut search = Search::recording(u64::MAX);
            assert_eq!(find(&position, &mut search).unwrap().tenths, tenths);
            let step = search.take_steps().remove(0);
            assert_eq!(step.escapes, escapes);
            assert_eq!(step.eliminations, [in_row(size, size), in_row(9, 1)]);
        }
    }
}
