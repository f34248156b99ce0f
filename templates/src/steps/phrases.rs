//! The parts that sentences about steps share.

use std::fmt::Display;

use sudolink_assets::locale::{StepText, fill, locale};
use sudolink_grid::{CellSet, Digit, DigitSet, Unit, UnitKind};
use sudolink_link::Language;
use sudolink_rater::{Candidate, Step};

#[derive(Clone, Copy)]
pub(super) struct Phrases(pub(super) &'static StepText);

impl Phrases {
    pub(super) fn new(language: Language) -> Self {
        Self(&locale(language).steps)
    }

    /// Alternatives, or items under a colon.
    pub(super) fn series<T: Display>(self, items: impl Iterator<Item = T>) -> String {
        items.map(|item| item.to_string()).collect::<Vec<_>>().join(self.0.comma)
    }

    pub(super) fn list<T: Display>(self, items: impl Iterator<Item = T>) -> String {
        match &items.collect::<Vec<_>>()[..] {
            [most @ .., last] if !most.is_empty() => {
                format!("{}{}{last}", self.series(most.iter()), self.0.and)
            }
            single => self.series(single.iter()),
        }
    }

    pub(super) fn units(self, units: &[Unit]) -> String {
        self.list(units.iter().map(|unit| {
            let name = match unit.kind() {
                UnitKind::Box => self.0.block,
                UnitKind::Row => self.0.row,
                UnitKind::Column => self.0.column,
            };
            fill(name, &[("n", &(unit.index() + 1))])
        }))
    }

    /// Fills a sentence about one candidate, with `more` values.
    pub(super) fn about(template: &str, it: Candidate, more: &[(&str, &dyn Display)]) -> String {
        fill(
            template,
            &[&[("cell", &it.cell as &dyn Display), ("digit", &it.digit)], more].concat(),
        )
    }

    pub(super) fn effect(self, step: &Step) -> String {
        match step.placement {
            Some(placement) => Self::about(self.0.place, placement, &[]),
            None => self.removal(&step.eliminations),
        }
    }

    pub(super) fn removal(self, removed: &[Candidate]) -> String {
        // Digits that leave the same cells are named together.
        let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
        for digit in Digit::all() {
            let cells: CellSet =
                removed.iter().filter(|it| it.digit == digit).map(|it| it.cell).collect();
            match groups.iter_mut().find(|(known, _)| *known == cells) {
                Some((_, digits)) => digits.insert(digit),
                None if cells.is_empty() => {}
                None => groups.push((cells, digit.into())),
            }
        }
        let removals = groups.iter().map(|(cells, digits)| {
            let (cells, digits) = (self.list(cells.iter()), self.list(digits.iter()));
            fill(self.0.removal, &[("cells", &cells), ("digits", &digits)])
        });
        fill(self.0.remove, &[("removals", &removals.collect::<Vec<_>>().join(self.0.semicolon))])
    }
}

pub(super) fn cells_of(candidates: &[Candidate]) -> CellSet {
    candidates.iter().map(|candidate| candidate.cell).collect()
}
