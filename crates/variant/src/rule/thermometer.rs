use sudolink_grid::{Cell, CellSet};

use super::{Definition, check_group, line};
use crate::drawing::{Layer, Paint, Pen, Point};
use crate::packing::{Reader, Writer};
use crate::{Clause, Constraint, Kind, RuleError, Rules, Size, UnpackError};

/// Digits rise from the bulb, which is the first cell. A branch is another line from the bulb.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Thermometer(pub Vec<Cell>);

impl Definition for Thermometer {
    fn check(&self, size: Size) -> Result<(), RuleError> {
        line::check(Kind::Thermo, size, &self.0)?;
        if line::cells(&self.0).len() < self.0.len() {
            return Err(RuleError::Misshapen(Kind::Thermo));
        }
        check_group(Kind::Thermo, size, line::cells(&self.0))
    }

    fn cells(&self, _: Size) -> CellSet {
        line::cells(&self.0)
    }

    fn clause(&self, _: &Rules) -> Clause {
        Clause::Thermometer
    }

    fn compile(&self, _: &Rules, constraints: &mut Vec<Constraint>) {
        constraints.push(Constraint::Rising(self.0.clone()));
    }

    fn draw(&self, _: &Rules, pen: &mut Pen) {
        pen.line(Layer::Bands, Paint::Shade, 26, Point::centres(&self.0));
        pen.disc(Layer::Bands, Paint::Shade, Point::centre(self.0[0]), 37);
    }

    fn pack(all: &[&Self], writer: &mut Writer) {
        writer.list(all, |writer, it| writer.line(&it.0));
    }

    fn unpack(reader: &mut Reader) -> Result<Vec<Self>, UnpackError> {
        reader.list(|reader| reader.line().map(Self))
    }
}
