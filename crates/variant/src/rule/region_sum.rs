use sudolink_grid::{Cell, CellSet};

use super::{Definition, line};
use crate::drawing::{Dash, Layer, Paint, Pen, Point};
use crate::packing::{Reader, Writer};
use crate::{Clause, Constraint, Kind, RuleError, Rules, Size, UnpackError};

/// Each stretch of the line within a region has the same sum. Entering a region again starts a new one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RegionSum(pub Vec<Cell>);

impl Definition for RegionSum {
    fn check(&self, size: Size) -> Result<(), RuleError> {
        line::check(Kind::RegionSum, size, &self.0)
    }

    fn cells(&self, _: Size) -> CellSet {
        line::cells(&self.0)
    }

    fn clause(&self, _: &Rules) -> Clause {
        Clause::RegionSum
    }

    fn compile(&self, rules: &Rules, constraints: &mut Vec<Constraint>) {
        let region = |cell: &Cell| rules.layout().region_of(*cell);
        let stretches: Vec<_> = self.0.chunk_by(|a, b| region(a) == region(b)).collect();
        // The shortest stretch bounds the others best.
        let Some(shortest) = stretches.iter().min_by_key(|it| it.len()) else { return };
        for stretch in stretches.iter().filter(|&it| it != shortest) {
            let terms = stretch.iter().map(|&cell| (cell, 1));
            constraints
                .push(Constraint::sum(terms.chain(shortest.iter().map(|&cell| (cell, -1))), 0));
        }
    }

    fn draw(&self, _: &Rules, pen: &mut Pen) {
        pen.dashed(
            Layer::Lines,
            Paint::Blue,
            14,
            Dash { on: 26, off: 24 },
            Point::centres(&self.0),
        );
    }

    fn pack(all: &[&Self], writer: &mut Writer) {
        writer.list(all, |writer, it| writer.line(&it.0));
    }

    fn unpack(reader: &mut Reader) -> Result<Vec<Self>, UnpackError> {
        reader.list(|reader| reader.line().map(Self))
    }
}
