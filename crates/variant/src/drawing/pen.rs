use std::cmp::Reverse;

use sudolink_grid::CellSet;
use sudolink_grid::sort::sort_by_key;

use super::{Anchor, CELL, Dash, Figure, Paint, Point, Shape};
use crate::rule::Xv;
use crate::{Clause, Edge, Rules};

/// The painting order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    Paper,
    Shading,
    Grid,
    Tubes,
    Bands,
    Lines,
    Walls,
    Cages,
    Badges,
    Words,
}

/// Collects the figures that rules draw.
pub(crate) struct Pen {
    /// What the next figures belong to.
    pub(super) clause: Option<Clause>,
    figures: Vec<(Layer, Figure)>,
    /// The grid's.
    side: i16,
    /// The edge of each dot and letter, and those of the ones that are drawn so far.
    marked: Vec<Edge>,
    drawn: Vec<Edge>,
    /// The clues outside the grid.
    outside: Vec<(Point, u32, Option<Clause>)>,
}

impl Pen {
    pub(super) fn new(rules: &Rules) -> Self {
        let marked = rules.dots().chain(rules.of::<Xv>().map(|it| it.edge)).collect();
        let side = CELL * rules.size().get() as i16;
        Self {
            clause: None,
            figures: Vec::new(),
            side,
            marked,
            drawn: Vec::new(),
            outside: Vec::new(),
        }
    }

    /// The figures in painting order, and the places of the clues outside the grid.
    pub(super) fn finish(mut self) -> (Vec<Figure>, Vec<Point>) {
        let outside = std::mem::take(&mut self.outside);
        for (index, &(at, value, clause)) in outside.iter().enumerate() {
            // Clues that share a place outside the grid are set smaller, and move apart.
            let is_near = |it: Point| it.x.abs_diff(at.x).max(it.y.abs_diff(at.y)) < 44;
            let mut others = outside.iter().enumerate().filter(|&(other, _)| other != index);
            let rival = others.find(|(_, other)| is_near(other.0));
            let (at, size) = rival.map_or((at, 40), |(other, &(rival, ..))| {
                let away = |own: i16, its: i16| if (own, index) < (its, other) { -20 } else { 20 };
                let is_beside = (0..self.side).contains(&at.y);
                let (x, y) =
                    if is_beside { (0, away(at.y, rival.y)) } else { (away(at.x, rival.x), 0) };
                (at.moved(x, y), 28)
            });
            self.clause = clause;
            self.number(Paint::Ink, at, size, Anchor::Middle, value);
        }
        // Where lines run together, the narrower must lie on the wider. Tubes cross one by one.
        sort_by_key(&mut self.figures, |(layer, figure)| match figure.shape {
            Shape::Line { width, .. } if *layer != Layer::Tubes => (*layer, Reverse(width)),
            _ => (*layer, Reverse(i16::MAX)),
        });
        let figures = self.figures.into_iter().map(|(_, figure)| figure);
        (figures.collect(), outside.into_iter().map(|it| it.0).collect())
    }

    fn put(&mut self, layer: Layer, paint: Paint, shape: Shape) {
        self.figures.push((layer, Figure { shape, paint, clause: self.clause }));
    }

    pub(crate) fn rectangle(
        &mut self,
        layer: Layer,
        paint: Paint,
        corner: Point,
        size: (i16, i16),
        radius: i16,
    ) {
        self.put(layer, paint, Shape::Rectangle { corner, size, radius, edge: None });
    }

    pub(crate) fn frame(
        &mut self,
        layer: Layer,
        paint: Paint,
        corner: Point,
        size: (i16, i16),
        radius: i16,
        width: i16,
    ) {
        self.put(layer, paint, Shape::Rectangle { corner, size, radius, edge: Some(width) });
    }

    pub(crate) fn disc(&mut self, layer: Layer, paint: Paint, at: Point, radius: i16) {
        self.rectangle(layer, paint, at.moved(-radius, -radius), (2 * radius, 2 * radius), radius);
    }

    /// A circle around one point, or a pill around two.
    pub(crate) fn ring(
        &mut self,
        layer: Layer,
        paint: Paint,
        [first, last]: [Point; 2],
        radius: i16,
        width: i16,
    ) {
        let size = (last.x - first.x + 2 * radius, last.y - first.y + 2 * radius);
        self.frame(layer, paint, first.moved(-radius, -radius), size, radius, width);
    }

    pub(crate) fn shade(&mut self, cells: CellSet) {
        for corner in cells.iter().map(Point::corner) {
            self.rectangle(Layer::Paper, Paint::Wash, corner, (CELL, CELL), 0);
        }
    }

    pub(crate) fn line(&mut self, layer: Layer, paint: Paint, width: i16, points: Vec<Point>) {
        self.put(layer, paint, Shape::Line { points, width, dash: None });
    }

    pub(crate) fn dashed(
        &mut self,
        layer: Layer,
        paint: Paint,
        width: i16,
        dash: Dash,
        points: Vec<Point>,
    ) {
        self.put(layer, paint, Shape::Line { points, width, dash: Some(dash) });
    }

    pub(crate) fn straight(
        &mut self,
        layer: Layer,
        paint: Paint,
        width: i16,
        dash: Option<Dash>,
        lines: Vec<[Point; 2]>,
    ) {
        self.put(layer, paint, Shape::Straight { lines, width, dash });
    }

    pub(crate) fn number(
        &mut self,
        paint: Paint,
        at: Point,
        size: i16,
        anchor: Anchor,
        value: u32,
    ) {
        self.put(Layer::Words, paint, Shape::Number { at, size, anchor, value });
    }

    /// A clue outside the grid.
    pub(crate) fn outside(&mut self, at: Point, value: u32) {
        self.outside.push((at, value, self.clause));
    }

    /// Where the next mark on an edge stands. Several on one edge stand side by side.
    pub(crate) fn place_on(&mut self, edge: Edge) -> Point {
        let count = |edges: &[Edge]| edges.iter().filter(|&&it| it == edge).count() as i16;
        let shift = 17 * (2 * count(&self.drawn) + 1 - count(&self.marked).max(1));
        self.drawn.push(edge);
        let [a, b] = edge.cells().map(Point::centre);
        if a.x == b.x { a.midway(b).moved(shift, 0) } else { a.midway(b).moved(0, shift) }
    }
}
