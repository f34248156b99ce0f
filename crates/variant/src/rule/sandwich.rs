use sudolink_grid::CellSet;

use super::Definition;
use crate::drawing::{CELL, Pen, Point};
use crate::packing::{Reader, Writer};
use crate::{Clause, Constraint, Kind, RuleError, Rules, Size, UnpackError};

/// The digits between 1 and the largest in a row or a column add up to the sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sandwich {
    /// Where the clue stands: beside a row, or above or below a column.
    pub side: Side,
    /// The row or the column, counted from 0.
    pub index: usize,
    /// The clue's number, which may be 0.
    pub sum: u32,
}

/// A side of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Side {
    Top,
    Left,
    Right,
    Bottom,
}

const SIDES: [Side; 4] = [Side::Top, Side::Left, Side::Right, Side::Bottom];

/// 0, and then 2 up to the sum of all the digits but the first and the last.
fn sums(size: Size) -> impl Iterator<Item = u32> + Clone {
    (0..(size.get() * (size.get() - 1) / 2) as u32).filter(|&sum| sum != 1)
}

impl Definition for Sandwich {
    fn check(&self, size: Size) -> Result<(), RuleError> {
        if self.index >= size.get() {
            return Err(RuleError::OffGrid(Kind::Sandwich));
        }
        let is_in_reach = sums(size).any(|sum| sum == self.sum);
        if is_in_reach { Ok(()) } else { Err(RuleError::OutOfReach(Kind::Sandwich, self.sum)) }
    }

    fn cells(&self, size: Size) -> CellSet {
        let line = match self.side {
            Side::Left | Side::Right => size.rows().nth(self.index),
            Side::Top | Side::Bottom => size.columns().nth(self.index),
        };
        line.unwrap_or_default()
    }

    fn clause(&self, _: &Rules) -> Clause {
        Clause::Sandwich
    }

    fn compile(&self, rules: &Rules, constraints: &mut Vec<Constraint>) {
        constraints
            .push(Constraint::Sandwich(self.cells(rules.size()).iter().collect(), self.sum as i32));
    }

    fn draw(&self, rules: &Rules, pen: &mut Pen) {
        let along = CELL * self.index as i16 + CELL / 2;
        let (before, after) = (-34, CELL * rules.size().get() as i16 + 34);
        let (x, y) = match self.side {
            Side::Top => (along, before),
            Side::Left => (before, along),
            Side::Right => (after, along),
            Side::Bottom => (along, after),
        };
        pen.outside(Point { x, y }, self.sum);
    }

    fn pack(all: &[&Self], writer: &mut Writer) {
        writer.list(all, |writer, it| {
            writer.one_of(it.side, SIDES.into_iter());
            writer.choice(it.index, writer.size.get());
            writer.one_of(it.sum, sums(writer.size));
        });
    }

    fn unpack(reader: &mut Reader) -> Result<Vec<Self>, UnpackError> {
        reader.list(|reader| {
            let (side, index) =
                (reader.one_of(SIDES.into_iter())?, reader.choice(reader.size.get()));
            Ok(Self { side, index, sum: reader.one_of(sums(reader.size))? })
        })
    }
}
