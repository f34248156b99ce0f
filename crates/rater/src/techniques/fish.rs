//! Fish: a digit's places on some parallel lines lie on as many crossing lines.

use sudolink_grid::UnitKind::{self, Column, Row};
use sudolink_grid::{CellSet, Digit, Unit};

use crate::search::{Deduction, Effect, Search};
use crate::slots::{self, Locked, Slots};
use crate::{Candidates, Technique};

/// By size, from two.
const FISH: [(Technique, u8); 3] =
    [(Technique::XWing, 32), (Technique::Swordfish, 38), (Technique::Jellyfish, 52)];

pub(crate) fn find<const SIZE: usize>(
    position: &Candidates,
    search: &mut Search,
) -> Option<Deduction> {
    let (technique, tenths) = FISH[SIZE - 2];
    [(Column, Row), (Row, Column)].into_iter().find_map(|(base, cover)| {
        // The base lines decide which fish comes first, and only then the digit.
        let (fish, digit) = Digit::all()
            .filter_map(|digit| Some((first_fish(position, base, digit, SIZE)?, digit)))
            .min_by_key(|(fish, _)| fish.members)?;
        let base_cells = cells_of(base, fish.members);
        let effect = Effect::remove(digit.into(), cells_of(cover, fish.span) - base_cells);
        Some(search.conclude(position, Deduction { technique, tenths, effect }, |step| {
            step.set_pattern(position, position.places(digit) & base_cells, digit.into());
            step.units.extend(slots::units(base, fish.members));
            step.cover.extend(slots::units(cover, fish.span));
        }))
    })
}

fn first_fish(position: &Candidates, base: UnitKind, digit: Digit, size: usize) -> Option<Locked> {
    let mut lines = [0; 9];
    for line in Unit::all(base) {
        lines[line.index()] = position.places_in(line)[digit.index()];
    }
    Locked::find(&lines, size, |fish| fish.eliminates(&lines))
}

fn cells_of(kind: UnitKind, lines: Slots) -> CellSet {
    slots::units(kind, lines).fold(CellSet::EMPTY, |cells, line| cells | line.cells())
}
