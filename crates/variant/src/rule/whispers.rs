use std::ops::RangeInclusive;

use sudolink_grid::{Cell, CellSet};

use super::{Definition, in_reach, line};
use crate::drawing::{Anchor, Layer, Paint, Pen, Point};
use crate::packing::{Reader, Writer};
use crate::{Clause, Constraint, Kind, RuleError, Rules, Size, Table, UnpackError};

/// Neighbours on the line differ by at least the gap.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Whispers {
    /// The cells, in order.
    pub line: Vec<Cell>,
    /// The least difference.
    pub gap: u32,
}

impl Whispers {
    /// The gap of German whispers, which is meant where none is given.
    pub fn usual_gap(size: Size) -> u32 {
        size.get().div_ceil(2) as u32
    }
}

fn gaps(size: Size) -> RangeInclusive<u32> {
    1..=size.get() as u32 - 1
}

impl Definition for Whispers {
    fn check(&self, size: Size) -> Result<(), RuleError> {
        line::check(Kind::Whispers, size, &self.line)?;
        in_reach(Kind::Whispers, self.gap, gaps(size))
    }

    fn cells(&self, _: Size) -> CellSet {
        line::cells(&self.line)
    }

    fn clause(&self, _: &Rules) -> Clause {
        Clause::Whispers(self.gap)
    }

    fn compile(&self, rules: &Rules, constraints: &mut Vec<Constraint>) {
        let table = Table::new(rules.size(), |a, b| a.abs_diff(b) >= self.gap);
        constraints.extend(self.line.windows(2).map(|it| Constraint::Pair([it[0], it[1]], table)));
    }

    fn draw(&self, rules: &Rules, pen: &mut Pen) {
        let points = Point::centres(&self.line);
        // Lines with different gaps look alike, so each then shows its own.
        if rules.of::<Self>().any(|other| other.gap != self.gap) {
            let at = points[0].midway(points[1]);
            pen.disc(Layer::Badges, Paint::Green, at, 16);
            pen.number(Paint::Ink, at, 24, Anchor::Middle, self.gap);
        }
        pen.line(Layer::Lines, Paint::Green, 16, points);
    }

    fn pack(all: &[&Self], writer: &mut Writer) {
        writer.list(all, |writer, it| {
            writer.line(&it.line);
            writer.number(it.gap, gaps(writer.size));
        });
    }

    fn unpack(reader: &mut Reader) -> Result<Vec<Self>, UnpackError> {
        reader
            .list(|reader| Ok(Self { line: reader.line()?, gap: reader.number(gaps(reader.size)) }))
    }
}
