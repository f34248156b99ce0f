use sudolink_grid::CellSet;

use super::{Definition, check_group};
use crate::drawing::{Layer, Paint, Pen, outline};
use crate::packing::{Reader, Writer};
use crate::{Clause, Constraint, Kind, RuleError, Rules, Size, UnpackError};

/// No digit repeats in these cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ExtraRegion(pub CellSet);

impl ExtraRegion {
    /// The four shaded boxes of a 9x9 Windoku.
    pub fn windoku() -> [Self; 4] {
        [10, 14, 46, 50].map(|corner| Self(CellSet::from_bits(0o007_007_007 << corner)))
    }
}

impl Definition for ExtraRegion {
    fn check(&self, size: Size) -> Result<(), RuleError> {
        check_group(Kind::ExtraRegion, size, self.0)
    }

    fn cells(&self, _: Size) -> CellSet {
        self.0
    }

    fn clause(&self, rules: &Rules) -> Clause {
        let is_windoku = rules.of::<Self>().eq(&Self::windoku());
        if is_windoku { Clause::Windoku } else { Clause::ExtraRegion }
    }

    fn compile(&self, _: &Rules, constraints: &mut Vec<Constraint>) {
        constraints.push(Constraint::AllDifferent(self.0));
    }

    fn draw(&self, _: &Rules, pen: &mut Pen) {
        pen.shade(self.0);
        pen.straight(Layer::Shading, Paint::Shade, 6, None, outline(self.0, 6));
    }

    fn pack(all: &[&Self], writer: &mut Writer) {
        writer.groups(&all.iter().map(|region| region.0).collect::<Vec<_>>());
    }

    fn unpack(reader: &mut Reader) -> Result<Vec<Self>, UnpackError> {
        Ok(reader.groups()?.into_iter().map(Self).collect())
    }
}
