use sudolink_grid::{Cell, CellSet, DigitSet};

use super::{Definition, line};
use crate::drawing::{Layer, Paint, Pen, Point};
use crate::packing::{Reader, Writer};
use crate::{Clause, Constraint, Kind, RuleError, Rules, Size, UnpackError};

/// The inner digits lie strictly between those at the two ends, and may repeat.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Between(pub Vec<Cell>);

impl Definition for Between {
    fn check(&self, size: Size) -> Result<(), RuleError> {
        line::check(Kind::Between, size, &self.0)
    }

    fn cells(&self, _: Size) -> CellSet {
        line::cells(&self.0)
    }

    fn clause(&self, _: &Rules) -> Clause {
        Clause::Between
    }

    fn compile(&self, _: &Rules, constraints: &mut Vec<Constraint>) {
        let [first, inner @ .., last] = &self.0[..] else { return };
        let (ends, inner) = ([*first, *last], line::cells(inner));
        if first == last || ends.iter().any(|&end| inner.contains(end)) {
            // No digit lies strictly between itself and another.
            constraints.push(Constraint::OneOf(*first, DigitSet::EMPTY));
        } else if !inner.is_empty() {
            constraints.push(Constraint::Between(ends, inner));
        }
    }

    fn draw(&self, _: &Rules, pen: &mut Pen) {
        const RADIUS: i16 = 38;
        let mut points = Point::centres(&self.0);
        for _ in 0..2 {
            pen.disc(Layer::Shading, Paint::Wash, points[0], RADIUS);
            pen.ring(Layer::Lines, Paint::Stroke, [points[0]; 2], RADIUS, 4);
            points[0] = points[0].towards(points[1], RADIUS);
            points.reverse();
        }
        pen.line(Layer::Lines, Paint::Stroke, 7, points);
    }

    fn pack(all: &[&Self], writer: &mut Writer) {
        writer.list(all, |writer, it| writer.line(&it.0));
    }

    fn unpack(reader: &mut Reader) -> Result<Vec<Self>, UnpackError> {
        reader.list(|reader| reader.line().map(Self))
    }
}
