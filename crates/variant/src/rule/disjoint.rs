use sudolink_grid::CellSet;

use super::Definition;
use crate::packing::{Reader, Writer};
use crate::{Clause, Constraint, Rules, Size, UnpackError};

/// No digit repeats among the cells that stand in the same place of their regions, counted row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DisjointGroups;

impl Definition for DisjointGroups {
    fn cells(&self, size: Size) -> CellSet {
        crate::Layout::boxes(size).regions().into_iter().filter_map(CellSet::first).collect()
    }

    fn clause(&self, _: &Rules) -> Clause {
        Clause::Disjoint
    }

    fn compile(&self, rules: &Rules, constraints: &mut Vec<Constraint>) {
        let regions = rules.layout().regions();
        let group = |place| regions.iter().filter_map(|region| region.iter().nth(place)).collect();
        constraints.extend((0..rules.size().get()).map(group).map(Constraint::AllDifferent));
    }

    fn pack(_: &[&Self], _: &mut Writer) {}

    fn unpack(_: &mut Reader) -> Result<Vec<Self>, UnpackError> {
        Ok(vec![Self])
    }
}
