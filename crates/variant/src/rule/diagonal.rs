use sudolink_grid::CellSet;

use super::Definition;
use crate::drawing::{CELL, Layer, Paint, Pen, Point};
use crate::packing::{Reader, Writer};
use crate::{Clause, Constraint, Rules, Size, UnpackError};

/// No digit repeats on a main diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Diagonal {
    /// From the bottom left to the top right.
    Rising,
    /// From the top left to the bottom right.
    Falling,
}

const ALL: [Diagonal; 2] = [Diagonal::Rising, Diagonal::Falling];

impl Definition for Diagonal {
    fn cells(&self, size: Size) -> CellSet {
        let column = |row| if *self == Self::Falling { row } else { size.get() - 1 - row };
        (0..size.get()).filter_map(|row| size.cell(row, column(row))).collect()
    }

    fn clause(&self, _: &Rules) -> Clause {
        Clause::Diagonal
    }

    fn compile(&self, rules: &Rules, constraints: &mut Vec<Constraint>) {
        constraints.push(Constraint::AllDifferent(self.cells(rules.size())));
    }

    fn draw(&self, rules: &Rules, pen: &mut Pen) {
        // The ends stay inside the frame's round corners.
        let (near, far) = (7, CELL * rules.size().get() as i16 - 7);
        let (left, right) = if *self == Self::Falling { (near, far) } else { (far, near) };
        pen.line(
            Layer::Lines,
            Paint::Blue,
            5,
            vec![Point { x: near, y: left }, Point { x: far, y: right }],
        );
    }

    fn pack(all: &[&Self], writer: &mut Writer) {
        writer.subset(ALL.into_iter(), |it| all.contains(&&it));
    }

    fn unpack(reader: &mut Reader) -> Result<Vec<Self>, UnpackError> {
        Ok(reader.subset(ALL.into_iter()))
    }
}
