//! A cell with one candidate, or a digit with one place in a unit.

use sudolink_grid::{Cell, Unit, UnitKind};

use super::UNITS;
use crate::search::{Deduction, Effect, Search};
use crate::{Candidate, Candidates, Technique, slots};

pub(crate) fn full_house(position: &Candidates, search: &mut Search) -> Option<Deduction> {
    UNITS.iter().find_map(|&unit| {
        let empty = position.empty_cells() & unit.cells();
        let cell = empty.bits().is_power_of_two().then(|| empty.first())??;
        let placement = only_candidate(position, cell)?;
        Some(place(position, search, (Technique::FullHouse, 10), placement, Some(unit)))
    })
}

pub(crate) fn hidden(position: &Candidates, search: &mut Search) -> Option<Deduction> {
    UNITS.iter().find_map(|&unit| {
        let places = position.places_in(unit);
        let index = places.iter().position(|&places| slots::is_single(places))?;
        let cell = slots::cells(unit, places[index]).first()?;
        let placement = Candidate { cell, digit: slots::digit(index) };
        let tenths = if unit.kind() == UnitKind::Box { 12 } else { 15 };
        Some(place(position, search, (Technique::HiddenSingle, tenths), placement, Some(unit)))
    })
}

pub(crate) fn naked(position: &Candidates, search: &mut Search) -> Option<Deduction> {
    let [singles, ..] = position.cells_by_count();
    let cell = singles.first()?;
    let placement = only_candidate(position, cell)?;
    Some(place(position, search, (Technique::NakedSingle, 23), placement, None))
}

fn only_candidate(position: &Candidates, cell: Cell) -> Option<Candidate> {
    Some(Candidate { cell, digit: position.at(cell).first()? })
}

fn place(
    position: &Candidates,
    search: &mut Search,
    (technique, tenths): (Technique, u8),
    placement: Candidate,
    unit: Option<Unit>,
) -> Deduction {
    let deduction = Deduction { technique, tenths, effect: Effect::Place(placement) };
    search.conclude(position, deduction, |step| {
        step.set_pattern(position, placement.cell.into(), placement.digit.into());
        step.units.extend(unit);
    })
}
