//! A board without its digits, as a list of simple figures. Pages write them as SVG, and cards
//! rasterize them, so that every picture of a puzzle is the same drawing.
//!
//! Lengths are in hundredths of a cell, from the grid's top left corner.

mod figure;
mod outline;
mod pen;
mod point;
mod sample;

pub use self::figure::{Anchor, Dash, Figure, Paint, Shape};
pub(crate) use self::outline::outline;
pub(crate) use self::pen::{Layer, Pen};
pub use self::point::Point;
pub use self::sample::Sample;
use crate::{Clause, Rules};

/// The side of a cell.
pub const CELL: i16 = 100;
/// How far the drawing reaches beyond a side of the grid that has clues outside it.
pub const MARGIN: i16 = 64;
/// How far it reaches beyond any other side, which is half the frame's width.
pub const BLEED: i16 = 3;

/// All that a board shows but its digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    /// Whether there are clues outside the left, top, right and bottom side.
    pub margins: [bool; 4],
    /// The top left corner of the square that holds the drawing in its middle.
    pub corner: Point,
    /// That square's side.
    pub side: i16,
    /// In painting order. The first is the grid's paper.
    pub figures: Vec<Figure>,
}

impl Rules {
    /// The grid, its regions and every rule's marks.
    pub fn drawing(&self) -> Drawing {
        let (mut pen, side) = (Pen::new(self), CELL * self.size().get() as i16);
        self.draw_grid(&mut pen, side);
        for rule in self.list() {
            pen.clause = Some(rule.clause(self));
            rule.draw(self, &mut pen);
        }
        pen.clause = Some(Clause::Scattered);
        for (cells, number) in self.scattered().into_iter().zip(1..) {
            for at in cells.iter().map(|cell| Point::corner(cell).moved(76, 77)) {
                pen.number(Paint::Cage, at, 21, Anchor::Middle, number);
            }
        }
        let (figures, outside) = pen.finish();
        let beyond = [
            |it: Point, _| it.x < 0,
            |it: Point, _| it.y < 0,
            |it: Point, side| it.x > side,
            |it: Point, side| it.y > side,
        ];
        let margins = beyond.map(|is_beyond| outside.iter().any(|&at| is_beyond(at, side)));
        let [left, top, right, bottom] = margins.map(|it| if it { MARGIN } else { BLEED });
        let spare = (left + right).max(top + bottom);
        let corner = Point { x: (right - left - spare) / 2, y: (bottom - top - spare) / 2 };
        Drawing { margins, corner, side: side + spare, figures }
    }

    fn draw_grid(&self, pen: &mut Pen, side: i16) {
        // A small grid's cells are larger, and its lines must not grow with them.
        let (thin, thick, radius) = (2 + side / 900, 2 + side / 200, side / 60);
        let (origin, is_partial) =
            (Point { x: 0, y: 0 }, self.first_clause() == Clause::PartialRegions);
        pen.rectangle(Layer::Paper, Paint::Paper, origin, (side, side), radius);
        let rule = |at| [[(at, 0), (at, side)], [(0, at), (side, at)]];
        let lines = (CELL..side).step_by(CELL as usize).flat_map(rule);
        let lines = lines.map(|ends| ends.map(|(x, y)| Point { x, y })).collect();
        pen.straight(Layer::Grid, Paint::Line, thin, None, lines);
        let is_inside = |[a, b]: &[Point; 2]| {
            let across = if a.x == b.x { a.x } else { a.y };
            across != 0 && across != side
        };
        let mut walls = Vec::new();
        for region in self.layout().regions() {
            walls.extend(outline(region, 0).into_iter().filter(is_inside));
            if is_partial {
                pen.shade(region);
            }
        }
        pen.straight(Layer::Walls, Paint::Frame, thick, None, outline::merged(walls));
        pen.frame(Layer::Walls, Paint::Frame, origin, (side, side), radius, thick);
    }
}
