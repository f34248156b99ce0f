use sudolink_grid::{Cell, CellSet};

use super::{Definition, Thermometer, on_grid};
use crate::drawing::{Layer, Paint, Pen, Point};
use crate::packing::{Reader, Writer};
use crate::{Clause, Constraint, Kind, RuleError, Rules, Size, UnpackError};

/// The cell's digit is odd, or even.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Parity {
    /// Where the grey circle or square stands.
    pub cell: Cell,
    /// Whether it is a circle.
    pub is_odd: bool,
}

impl Definition for Parity {
    fn check(&self, size: Size) -> Result<(), RuleError> {
        on_grid(Kind::Parity, size, self.cell.into())
    }

    fn cells(&self, _: Size) -> CellSet {
        self.cell.into()
    }

    fn shares_a_place_with(&self, other: &Self) -> Option<Kind> {
        (self.cell == other.cell).then_some(Kind::Parity)
    }

    fn clause(&self, _: &Rules) -> Clause {
        if self.is_odd { Clause::Odd } else { Clause::Even }
    }

    fn compile(&self, rules: &Rules, constraints: &mut Vec<Constraint>) {
        let digits = rules.size().digits().iter().filter(|it| (it.get() % 2 == 1) == self.is_odd);
        constraints.push(Constraint::OneOf(self.cell, digits.collect()));
    }

    fn draw(&self, rules: &Rules, pen: &mut Pen) {
        // Among thermometers it is smaller and has an edge, so that it neither hides a bulb nor passes for one.
        let is_among_bulbs = rules.of::<Thermometer>().next().is_some();
        let half = if is_among_bulbs { 28 } else { 34 };
        let (corner, size) = (Point::centre(self.cell).moved(-half, -half), (2 * half, 2 * half));
        let radius = if self.is_odd { half } else { 3 };
        if is_among_bulbs {
            pen.rectangle(Layer::Lines, Paint::Wash, corner, size, radius);
            pen.frame(Layer::Lines, Paint::Stroke, corner, size, radius, 3);
        } else {
            pen.rectangle(Layer::Bands, Paint::Shade, corner, size, radius);
        }
    }

    fn pack(all: &[&Self], writer: &mut Writer) {
        writer.cells(all.iter().map(|it| it.cell).collect());
        all.iter().for_each(|it| writer.flag(it.is_odd));
    }

    fn unpack(reader: &mut Reader) -> Result<Vec<Self>, UnpackError> {
        Ok(reader.cells().iter().map(|cell| Self { cell, is_odd: reader.flag() }).collect())
    }
}
