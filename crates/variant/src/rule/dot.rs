//! Kropki dots.

use std::ops::RangeInclusive;

use sudolink_grid::CellSet;

use super::{Definition, in_reach, on_grid};
use crate::drawing::{Anchor, Layer, Paint, Pen};
use crate::packing::{Reader, Writer};
use crate::{Clause, Constraint, Edge, Kind, RuleError, Rules, Size, Table, UnpackError};

/// A white dot: the two digits differ by the value.
pub type Difference = Dot<false>;

/// A black dot: one digit is the value times the other.
pub type Ratio = Dot<true>;

/// A [`Difference`] or a [`Ratio`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dot<const IS_BLACK: bool> {
    /// Where the dot stands.
    pub edge: Edge,
    /// The difference or the ratio.
    pub value: u32,
}

impl<const IS_BLACK: bool> Dot<IS_BLACK> {
    /// The value of a dot that shows no number.
    pub const USUAL: u32 = if IS_BLACK { 2 } else { 1 };

    fn values(size: Size) -> RangeInclusive<u32> {
        let top = size.get() as u32;
        Self::USUAL..=if IS_BLACK { top } else { top - 1 }
    }

    fn shows_a_number(&self) -> bool {
        self.value != Self::USUAL
    }
}

impl<const IS_BLACK: bool> Definition for Dot<IS_BLACK> {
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
        match (IS_BLACK, self.shows_a_number()) {
            (false, false) => Clause::WhiteDot,
            (false, true) => Clause::NumberedWhiteDot,
            (true, false) => Clause::BlackDot,
            (true, true) => Clause::NumberedBlackDot,
        }
    }

    fn compile(&self, rules: &Rules, constraints: &mut Vec<Constraint>) {
        let table = Table::new(rules.size(), |a, b| match IS_BLACK {
            true => a.min(b) * self.value == a.max(b),
            false => a.abs_diff(b) == self.value,
        });
        constraints.push(Constraint::Pair(self.edge.cells(), table));
    }

    fn draw(&self, _: &Rules, pen: &mut Pen) {
        let (fill, text) =
            if IS_BLACK { (Paint::Black, Paint::White) } else { (Paint::White, Paint::Black) };
        let (at, radius) = (pen.place_on(self.edge), if self.shows_a_number() { 17 } else { 12 });
        pen.disc(Layer::Badges, Paint::Frame, at, radius);
        pen.disc(Layer::Badges, fill, at, radius - 3);
        if self.shows_a_number() {
            pen.number(text, at, 24, Anchor::Middle, self.value);
        }
    }

    fn pack(all: &[&Self], writer: &mut Writer) {
        writer.subset(Edge::all(writer.size), |edge| all.iter().any(|dot| dot.edge == edge));
        let has_numbers = all.iter().any(|dot| dot.shows_a_number());
        writer.flag(has_numbers);
        if has_numbers {
            all.iter().for_each(|dot| writer.number(dot.value, Self::values(writer.size)));
        }
    }

    fn unpack(reader: &mut Reader) -> Result<Vec<Self>, UnpackError> {
        let edges = reader.subset(Edge::all(reader.size));
        let values =
            if reader.flag() { Self::values(reader.size) } else { Self::USUAL..=Self::USUAL };
        Ok(edges
            .into_iter()
            .map(|edge| Self { edge, value: reader.number(values.clone()) })
            .collect())
    }
}
