use sudolink_grid::CellSet;

use super::{Definition, in_reach, on_grid};
use crate::drawing::{Layer, Paint, Pen};
use crate::packing::{Reader, Writer};
use crate::{Clause, Constraint, Edge, Kind, RuleError, Rules, Size, Table, UnpackError};

/// The two digits add up to 10 across an X, and to 5 across a V.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Xv {
    /// Where the letter stands.
    pub edge: Edge,
    /// Whether it is an X.
    pub is_x: bool,
}

impl Xv {
    /// 10 or 5.
    pub fn sum(self) -> u32 {
        if self.is_x { 10 } else { 5 }
    }
}

impl Definition for Xv {
    fn check(&self, size: Size) -> Result<(), RuleError> {
        on_grid(Kind::Xv, size, self.edge.cell_set())?;
        in_reach(Kind::Xv, self.sum(), 3..=2 * size.get() as u32 - 1)
    }

    fn cells(&self, _: Size) -> CellSet {
        self.edge.cell_set()
    }

    fn shares_a_place_with(&self, other: &Self) -> Option<Kind> {
        (self.edge == other.edge).then_some(Kind::Xv)
    }

    fn clause(&self, _: &Rules) -> Clause {
        Clause::Xv
    }

    fn compile(&self, rules: &Rules, constraints: &mut Vec<Constraint>) {
        let table = Table::new(rules.size(), |a, b| a + b == self.sum());
        constraints.push(Constraint::Pair(self.edge.cells(), table));
    }

    fn draw(&self, _: &Rules, pen: &mut Pen) {
        let at = pen.place_on(self.edge);
        pen.disc(Layer::Badges, Paint::Paper, at, 18);
        let strokes = match self.is_x {
            true => [[(-8, -10), (8, 10)], [(8, -10), (-8, 10)]],
            false => [[(-9, -10), (0, 11)], [(9, -10), (0, 11)]],
        };
        for stroke in strokes {
            pen.line(Layer::Words, Paint::Ink, 4, stroke.map(|(x, y)| at.moved(x, y)).into());
        }
    }

    fn pack(all: &[&Self], writer: &mut Writer) {
        writer.subset(Edge::all(writer.size), |edge| all.iter().any(|it| it.edge == edge));
        all.iter().for_each(|it| writer.flag(it.is_x));
    }

    fn unpack(reader: &mut Reader) -> Result<Vec<Self>, UnpackError> {
        let edges = reader.subset(Edge::all(reader.size));
        Ok(edges.into_iter().map(|edge| Self { edge, is_x: reader.flag() }).collect())
    }
}
