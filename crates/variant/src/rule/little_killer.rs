use std::ops::RangeInclusive;

use sudolink_grid::{Cell, CellSet};

use super::{Definition, in_reach, on_grid};
use crate::drawing::{CELL, Layer, Paint, Pen, Point};
use crate::packing::{Reader, Writer};
use crate::{Clause, Constraint, Kind, RuleError, Rules, Size, UnpackError};

/// The digits along a diagonal add up to the sum, and may repeat. The clue stands outside the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LittleKiller {
    /// The diagonal's cell that is nearest to the clue.
    pub first: Cell,
    /// Which way the diagonal runs from there.
    pub heading: Heading,
    /// The clue's number.
    pub sum: u32,
}

/// A diagonal direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Heading {
    DownRight,
    DownLeft,
    UpRight,
    UpLeft,
}

impl Heading {
    /// Every heading, by its number in links.
    pub const ALL: [Self; 4] = [Self::DownRight, Self::DownLeft, Self::UpRight, Self::UpLeft];

    /// How many rows down and columns to the right one step goes.
    pub fn step(self) -> (isize, isize) {
        [(1, 1), (1, -1), (-1, 1), (-1, -1)][self as usize]
    }
}

impl LittleKiller {
    /// The diagonal's cells, from the clue on.
    pub fn diagonal(self, size: Size) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(self.first), move |&cell| size.step(cell, self.heading.step()))
    }

    fn sums(self, size: Size) -> RangeInclusive<u32> {
        let count = self.diagonal(size).count() as u32;
        count..=count * size.get() as u32
    }
}

/// Every way in which a diagonal can enter the grid.
fn entrances(size: Size) -> impl Iterator<Item = (Cell, Heading)> + Clone {
    let all = size.cells().iter().flat_map(|cell| Heading::ALL.map(|heading| (cell, heading)));
    all.filter(move |&(cell, heading)| {
        let (down, right) = heading.step();
        size.step(cell, (-down, -right)).is_none()
    })
}

impl Definition for LittleKiller {
    fn check(&self, size: Size) -> Result<(), RuleError> {
        on_grid(Kind::LittleKiller, size, self.first.into())?;
        let entrance = entrances(size).find(|&it| it == (self.first, self.heading));
        entrance.ok_or(RuleError::Misshapen(Kind::LittleKiller))?;
        in_reach(Kind::LittleKiller, self.sum, self.sums(size))
    }

    fn cells(&self, size: Size) -> CellSet {
        self.diagonal(size).collect()
    }

    fn clause(&self, _: &Rules) -> Clause {
        Clause::LittleKiller
    }

    fn compile(&self, rules: &Rules, constraints: &mut Vec<Constraint>) {
        let terms = self.diagonal(rules.size()).map(|cell| (cell, 1));
        constraints.push(Constraint::sum(terms, self.sum as i32));
    }

    fn draw(&self, _: &Rules, pen: &mut Pen) {
        let (down, right) = self.heading.step();
        let (x, y) = (right as i16, down as i16);
        // The arrow points at the corner through which the diagonal enters.
        let corner = Point::centre(self.first).moved(-x * CELL / 2, -y * CELL / 2);
        let (tail, tip) = (corner.moved(-22 * x, -22 * y), corner.moved(-7 * x, -7 * y));
        pen.line(Layer::Words, Paint::Ink, 3, vec![tail, tip]);
        pen.line(Layer::Words, Paint::Ink, 3, tip.arrowhead(tail, 7));
        pen.outside(corner.moved(-40 * x, -40 * y), self.sum);
    }

    fn pack(all: &[&Self], writer: &mut Writer) {
        writer.list(all, |writer, it| {
            writer.one_of((it.first, it.heading), entrances(writer.size));
            writer.number(it.sum, it.sums(writer.size));
        });
    }

    fn unpack(reader: &mut Reader) -> Result<Vec<Self>, UnpackError> {
        reader.list(|reader| {
            let (first, heading) = reader.one_of(entrances(reader.size))?;
            let clue = Self { first, heading, sum: 0 };
            Ok(Self { sum: reader.number(clue.sums(reader.size)), ..clue })
        })
    }
}
