use sudolink_grid::{Cell, CellSet};

use super::{Definition, line};
use crate::drawing::{Dash, Layer, Paint, Pen, Point};
use crate::packing::{Reader, Writer};
use crate::{Clause, Constraint, Kind, RuleError, Rules, Size, Table, UnpackError};

/// The line reads the same backward.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Palindrome(pub Vec<Cell>);

impl Definition for Palindrome {
    fn check(&self, size: Size) -> Result<(), RuleError> {
        line::check(Kind::Palindrome, size, &self.0)
    }

    fn cells(&self, _: Size) -> CellSet {
        line::cells(&self.0)
    }

    fn clause(&self, _: &Rules) -> Clause {
        Clause::Palindrome
    }

    fn compile(&self, rules: &Rules, constraints: &mut Vec<Constraint>) {
        let equal = Table::new(rules.size(), |a, b| a == b);
        let pairs = self.0.iter().zip(self.0.iter().rev()).take(self.0.len() / 2);
        constraints
            .extend(pairs.filter(|(a, b)| a != b).map(|(&a, &b)| Constraint::Pair([a, b], equal)));
    }

    fn draw(&self, _: &Rules, pen: &mut Pen) {
        pen.line(Layer::Lines, Paint::Orange, 6, Point::centres(&self.0));
        pen.dashed(
            Layer::Lines,
            Paint::Orange,
            17,
            Dash { on: 0, off: 25 },
            Point::centres(&self.0),
        );
    }

    fn pack(all: &[&Self], writer: &mut Writer) {
        writer.list(all, |writer, it| writer.line(&it.0));
    }

    fn unpack(reader: &mut Reader) -> Result<Vec<Self>, UnpackError> {
        reader.list(|reader| reader.line().map(Self))
    }
}
