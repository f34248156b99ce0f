use sudolink_grid::{Cell, CellSet, Digit};

use super::{Definition, in_reach};
use crate::drawing::{Anchor, CELL, Layer, Paint, Pen, Point};
use crate::packing::{Reader, Writer};
use crate::{Clause, Constraint, Kind, RuleError, Rules, Size, UnpackError};

/// The four cells around a corner hold at least these digits, counting repeats.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Quadruple {
    /// The top left one of the four cells.
    pub first: Cell,
    /// One to four digits.
    pub digits: Vec<Digit>,
}

const RADIUS: i16 = 27;

/// The cells that have others below them and to their right.
fn firsts(size: Size) -> impl Iterator<Item = Cell> {
    size.cells().iter().filter(move |&cell| size.step(cell, (1, 1)).is_some())
}

impl Definition for Quadruple {
    fn check(&self, size: Size) -> Result<(), RuleError> {
        size.step(self.first, (1, 1)).ok_or(RuleError::OffGrid(Kind::Quadruple))?;
        if !(1..=4).contains(&self.digits.len()) {
            return Err(RuleError::Misshapen(Kind::Quadruple));
        }
        let mut values = self.digits.iter().map(|digit| digit.get().into());
        values.try_for_each(|value| in_reach(Kind::Quadruple, value, 1..=size.get() as u32))
    }

    fn cells(&self, _: Size) -> CellSet {
        CellSet::from_bits(0o003_003 << self.first.index())
    }

    fn shares_a_place_with(&self, other: &Self) -> Option<Kind> {
        (self.first == other.first).then_some(Kind::Quadruple)
    }

    fn clause(&self, _: &Rules) -> Clause {
        Clause::Quadruple
    }

    fn compile(&self, rules: &Rules, constraints: &mut Vec<Constraint>) {
        constraints.push(Constraint::Holds(self.cells(rules.size()), self.digits.clone()));
    }

    fn draw(&self, _: &Rules, pen: &mut Pen) {
        let at = Point::corner(self.first).moved(CELL, CELL);
        pen.disc(Layer::Badges, Paint::Ink, at, RADIUS);
        pen.disc(Layer::Badges, Paint::Paper, at, RADIUS - 2);
        let places: &[(i16, i16)] = match self.digits.len() {
            1 => &[(0, 0)],
            2 => &[(-11, 0), (11, 0)],
            3 => &[(-10, -8), (10, -8), (0, 12)],
            _ => &[(-9, -10), (9, -10), (-9, 10), (9, 10)],
        };
        let size = if places.len() > 2 { 22 } else { 25 };
        for (digit, &(x, y)) in self.digits.iter().zip(places) {
            pen.number(Paint::Ink, at.moved(x, y), size, Anchor::Middle, digit.get().into());
        }
    }

    fn pack(all: &[&Self], writer: &mut Writer) {
        writer.subset(firsts(writer.size), |cell| all.iter().any(|it| it.first == cell));
        for it in all {
            writer.number(it.digits.len() as u32, 1..=4);
            it.digits.iter().for_each(|&digit| writer.one_of(digit, writer.size.digits().iter()));
        }
    }

    fn unpack(reader: &mut Reader) -> Result<Vec<Self>, UnpackError> {
        let firsts = reader.subset(firsts(reader.size));
        let quadruple = |first| {
            let digits =
                (0..reader.number(1..=4)).map(|_| reader.one_of(reader.size.digits().iter()));
            Ok(Self { first, digits: digits.collect::<Result<_, UnpackError>>()? })
        };
        firsts.into_iter().map(quadruple).collect()
    }
}
