use sudolink_grid::{Cell, CellSet};

use super::{Definition, check_group, line};
use crate::drawing::{Layer, Paint, Pen, Point};
use crate::packing::{Reader, Writer};
use crate::{Clause, Constraint, Kind, RuleError, Rules, Size, UnpackError};

/// The digits differ and are consecutive, in any order. A cell that the line comes back to counts once.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Renban(pub Vec<Cell>);

impl Definition for Renban {
    fn check(&self, size: Size) -> Result<(), RuleError> {
        line::check(Kind::Renban, size, &self.0)?;
        check_group(Kind::Renban, size, line::cells(&self.0))
    }

    fn cells(&self, _: Size) -> CellSet {
        line::cells(&self.0)
    }

    fn clause(&self, _: &Rules) -> Clause {
        Clause::Renban
    }

    fn compile(&self, _: &Rules, constraints: &mut Vec<Constraint>) {
        constraints.push(Constraint::Run(line::cells(&self.0)));
    }

    fn draw(&self, _: &Rules, pen: &mut Pen) {
        pen.line(Layer::Tubes, Paint::Purple, 34, Point::centres(&self.0));
        pen.line(Layer::Tubes, Paint::Lilac, 24, Point::centres(&self.0));
    }

    fn pack(all: &[&Self], writer: &mut Writer) {
        writer.list(all, |writer, it| writer.line(&it.0));
    }

    fn unpack(reader: &mut Reader) -> Result<Vec<Self>, UnpackError> {
        reader.list(|reader| reader.line().map(Self))
    }
}
