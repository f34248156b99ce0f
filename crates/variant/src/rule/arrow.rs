use sudolink_grid::{Cell, CellSet};

use super::{Definition, line, on_grid};
use crate::drawing::{Layer, Paint, Pen, Point};
use crate::packing::{Reader, Writer};
use crate::{Clause, Constraint, Kind, RuleError, Rules, Size, UnpackError};

/// The digits along each line add up to the number in the circle, and may repeat.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Arrow {
    /// One cell, or up to three that stand in a row or a column. Several are one decimal number,
    /// read rightward or downward.
    pub circle: CellSet,
    /// Each starts in the circle, and that cell does not count. There may be none.
    pub lines: Vec<Vec<Cell>>,
}

const MOST_DIGITS: usize = 3;
const RADIUS: i16 = 39;
const WIDTH: i16 = 5;

/// The circles that start in a cell: the cell alone, then the longer ones rightward, then downward.
fn circles(size: Size, first: Cell) -> impl Iterator<Item = CellSet> + Clone {
    let circle = move |(down, right), length| {
        (0..length).map(|at| size.step(first, (down * at, right * at))).collect::<Option<CellSet>>()
    };
    let longer = move |by| (2..=MOST_DIGITS as isize).filter_map(move |length| circle(by, length));
    std::iter::once(first.into()).chain([(0, 1), (1, 0)].into_iter().flat_map(longer))
}

impl Definition for Arrow {
    fn check(&self, size: Size) -> Result<(), RuleError> {
        on_grid(Kind::Arrow, size, self.circle)?;
        if self.lines.len() > Rules::MOST {
            return Err(RuleError::TooMany);
        }
        self.lines.iter().try_for_each(|it| line::check(Kind::Arrow, size, it))?;
        let is_straight = |first| circles(size, first).any(|it| it == self.circle);
        let is_whole = self.circle.first().is_some_and(is_straight)
            && self.lines.iter().all(|it| self.circle.contains(it[0]));
        if is_whole { Ok(()) } else { Err(RuleError::Misshapen(Kind::Arrow)) }
    }

    fn cells(&self, _: Size) -> CellSet {
        self.lines.iter().fold(self.circle, |all, it| all | line::cells(it))
    }

    fn clause(&self, _: &Rules) -> Clause {
        if self.circle.len() > 1 { Clause::Pill } else { Clause::Arrow }
    }

    fn compile(&self, _: &Rules, constraints: &mut Vec<Constraint>) {
        let places = (0..self.circle.len() as u32).rev().map(|power| -(10_i32.pow(power)));
        let number = self.circle.iter().zip(places);
        for it in &self.lines {
            let terms = it[1..].iter().map(|&cell| (cell, 1));
            constraints.push(Constraint::sum(terms.chain(number.clone()), 0));
        }
    }

    fn draw(&self, _: &Rules, pen: &mut Pen) {
        let circle: Vec<_> = self.circle.iter().map(Point::centre).collect();
        pen.ring(Layer::Lines, Paint::Stroke, [circle[0], circle[circle.len() - 1]], RADIUS, WIDTH);
        for it in &self.lines {
            let (mut points, last) = (Point::centres(it), it.len() - 1);
            // The head stands past the middle of its cell, clear of the digit.
            let (from, tip) = (points[last - 1], points[last].towards(points[last - 1], -39));
            (points[0], points[last]) = (points[0].towards(points[1], RADIUS), tip);
            pen.line(Layer::Lines, Paint::Stroke, WIDTH, points);
            pen.line(Layer::Lines, Paint::Stroke, WIDTH, tip.arrowhead(from, 14));
        }
    }

    fn pack(all: &[&Self], writer: &mut Writer) {
        writer.list(all, |writer, arrow| {
            for first in arrow.circle.first().into_iter() {
                writer.one_of(first, writer.size.cells().iter());
                writer.one_of(arrow.circle, circles(writer.size, first));
            }
            writer.list(&arrow.lines, |writer, it| writer.line_from(it, arrow.circle));
        });
    }

    fn unpack(reader: &mut Reader) -> Result<Vec<Self>, UnpackError> {
        reader.list(|reader| {
            let first = reader.one_of(reader.size.cells().iter())?;
            let circle = reader.one_of(circles(reader.size, first))?;
            Ok(Self { circle, lines: reader.list(|reader| reader.line_from(circle))? })
        })
    }
}
