//! Kropki dots.

use std::ops::RangeInclusive;

use sudolink_grid::CellSet;

use super::{Definition, in_reach, on_grid};
use crate::drawing::{Anchor, Layer, Paint, Pen};
use crate::packing::{Reader, Writer};
use crate::{Clause, Constraint, Edge, Kind, RuleError, Rules, Size, Table, UnpackError};

/// A white dot: the two digits differ by the value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Difference {
    /// Where the dot stands.
    pub edge: Edge,
    /// The difference.
    pub value: u32,
}

impl Difference {
    /// The value of a dot that shows no number.
    pub const USUAL: u32 = 1;

    fn values(size: Size) -> RangeInclusive<u32> {
        Self::USUAL..=size.get() as u32 - 1
    }
}

impl Definition for Difference {
    fn check(&self, size: Size) -> Result<(), RuleError> {
        on_grid(Kind::Kropki, size, self.edge.cell_set())?;
        in_reach(Kind::Kropki, self.value, Self::values(size))
    }

    fn cells(&self, _: Size) -> CellSet {
        self.edge.cell_set()
    }

    fn shares_a_place_with(&self, other: &Self) -> Option<Kind> {
        (self.edge == other.edge).then_some(Kind::Kropki)
    }

    fn clause(&self, _: &Rules) -> Clause {
        if self.value == Self::USUAL { Clause::WhiteDot } else { Clause::NumberedWhiteDot }
    }

    fn compile(&self, rules: &Rules, constraints: &mut Vec<Constraint>) {
        let table = Table::new(rules.size(), |a, b| a.abs_diff(b) == self.value);
        constraints.push(Constraint::Pair(self.edge.cells(), table));
    }

    fn draw(&self, _: &Rules, pen: &mut Pen) {
        draw(
            pen,
            self.edge,
            [Paint::White, Paint::Black],
            Some(self.value).filter(|&it| it != Self::USUAL),
        );
    }

    fn pack(all: &[&Self], writer: &mut Writer) {
        let dots: Vec<_> = all.iter().map(|it| (it.edge, it.value)).collect();
        pack(writer, &dots, Self::values(writer.size));
    }

    fn unpack(reader: &mut Reader) -> Result<Vec<Self>, UnpackError> {
        Ok(unpack(reader, Self::values(reader.size), |edge, value| Self { edge, value }))
    }
}

/// A black dot: one digit is the value times the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ratio {
    /// Where the dot stands.
    pub edge: Edge,
    /// The ratio.
    pub value: u32,
}

impl Ratio {
    /// The value of a dot that shows no number.
    pub const USUAL: u32 = 2;

    fn values(size: Size) -> RangeInclusive<u32> {
        Self::USUAL..=size.get() as u32
    }
}

impl Definition for Ratio {
    fn check(&self, size: Size) -> Result<(), RuleError> {
        on_grid(Kind::Kropki, size, self.edge.cell_set())?;
        in_reach(Kind::Kropki, self.value, Self::values(size))
    }

    fn cells(&self, _: Size) -> CellSet {
        self.edge.cell_set()
    }

    fn shares_a_place_with(&self, other: &Self) -> Option<Kind> {
        (self.edge == other.edge).then_some(Kind::Kropki)
    }

    fn clause(&self, _: &Rules) -> Clause {
        if self.value == Self::USUAL { Clause::BlackDot } else { Clause::NumberedBlackDot }
    }

    fn compile(&self, rules: &Rules, constraints: &mut Vec<Constraint>) {
        let table = Table::new(rules.size(), |a, b| a.min(b) * self.value == a.max(b));
        constraints.push(Constraint::Pair(self.edge.cells(), table));
    }

    fn draw(&self, _: &Rules, pen: &mut Pen) {
        draw(
            pen,
            self.edge,
            [Paint::Black, Paint::White],
            Some(self.value).filter(|&it| it != Self::USUAL),
        );
    }

    fn pack(all: &[&Self], writer: &mut Writer) {
        let dots: Vec<_> = all.iter().map(|it| (it.edge, it.value)).collect();
        pack(writer, &dots, Self::values(writer.size));
    }

    fn unpack(reader: &mut Reader) -> Result<Vec<Self>, UnpackError> {
        Ok(unpack(reader, Self::values(reader.size), |edge, value| Self { edge, value }))
    }
}

fn draw(pen: &mut Pen, edge: Edge, [fill, text]: [Paint; 2], number: Option<u32>) {
    let (at, radius) = (pen.place_on(edge), if number.is_some() { 17 } else { 12 });
    pen.disc(Layer::Badges, Paint::Frame, at, radius);
    pen.disc(Layer::Badges, fill, at, radius - 3);
    if let Some(number) = number {
        pen.number(text, at, 24, Anchor::Middle, number);
    }
}

/// The usual value is the first of `values`.
fn pack(writer: &mut Writer, dots: &[(Edge, u32)], values: RangeInclusive<u32>) {
    writer.subset(Edge::all(writer.size), |edge| dots.iter().any(|dot| dot.0 == edge));
    let has_numbers = dots.iter().any(|dot| dot.1 != *values.start());
    writer.flag(has_numbers);
    dots.iter().filter(|_| has_numbers).for_each(|dot| writer.number(dot.1, values.clone()));
}

fn unpack<T>(reader: &mut Reader, values: RangeInclusive<u32>, dot: fn(Edge, u32) -> T) -> Vec<T> {
    let edges = reader.subset(Edge::all(reader.size));
    let values = if reader.flag() { values } else { *values.start()..=*values.start() };
    edges.into_iter().map(|edge| dot(edge, reader.number(values.clone()))).collect()
}
