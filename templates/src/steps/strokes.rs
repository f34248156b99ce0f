//! Where things stand in a step's picture, and the SVG path data that draws them.

use sudolink_grid::{Cell, CellSet};
use sudolink_rater::Candidate;
use sudolink_variant::Sudoku;
use sudolink_variant::rule::{Cage, Quadruple};

pub(super) const CELL: i32 = 60;
pub(super) const SIDE: i32 = 9 * CELL;

/// Where a cell's candidates stand. They must lie under the notes of the live board.
#[derive(Clone, Copy)]
pub(super) struct Spots {
    /// The middle of the first candidate, from its cell's corner, in tenths.
    first: (i32, i32),
    /// Between columns and between rows, in tenths.
    pitch: (i32, i32),
    columns: i32,
    radius: i32,
}

pub(super) fn centre(cell: Cell) -> (i32, i32) {
    (cell.column() as i32 * CELL + CELL / 2, cell.row() as i32 * CELL + CELL / 2)
}

/// One rectangle where the cells make one, as a unit's do, or else a square each.
pub(super) fn squares(cells: CellSet) -> String {
    let rectangle = |cell, columns: i32, rows: i32| {
        let ((x, y), width) = (centre(cell), columns * CELL);
        format!("M{} {}h{width}v{}h-{width}z", x - CELL / 2, y - CELL / 2, rows * CELL)
    };
    let Some(first) = cells.first() else { return String::new() };
    match first.units().into_iter().position(|unit| unit.cells() == cells) {
        Some(kind) => rectangle(first, [3, 9, 1][kind], [3, 1, 9][kind]),
        None => cells.iter().map(|cell| rectangle(cell, 1, 1)).collect(),
    }
}

pub(super) fn lines(places: &[i32]) -> String {
    places.iter().map(|place| format!("M{0} 0v{SIDE}M0 {0}h{SIDE}", place * CELL)).collect()
}

impl Spots {
    pub(super) const CLASSIC: Self =
        Self { first: (120, 120), pitch: (180, 180), columns: 3, radius: 9 };

    /// A variant's are those of `styles/ruled.css`, which keep clear of sums and circles.
    pub(super) fn of(sudoku: &Sudoku) -> Self {
        if sudoku.classic().is_some() {
            return Self::CLASSIC;
        }
        let (rules, size) = (sudoku.rules(), sudoku.size().get());
        let (has_cages, has_circles) =
            (rules.of::<Cage>().next().is_some(), rules.of::<Quadruple>().next().is_some());
        let (mut x, mut wide) = if has_circles {
            (176, 124)
        } else if has_cages {
            (156, 144)
        } else {
            (132, 168)
        };
        let (mut y, high) = if has_cages {
            (230, 114)
        } else if has_circles {
            (188, 114)
        } else {
            (115, 177)
        };
        if size <= 6 {
            y += high / 2;
        }
        if size == 4 {
            (x, wide) = (x + wide * 2 / 5, wide * 6 / 5);
        }
        let radius = if has_cages || has_circles { 6 } else { 8 };
        Self { first: (x, y), pitch: (wide, high), columns: if size == 4 { 2 } else { 3 }, radius }
    }

    /// Whether the candidates are small, to leave room for a cage's sum or a circle.
    pub(super) fn are_tight(self) -> bool {
        self.radius < 8
    }

    pub(super) fn spot(self, Candidate { cell, digit }: Candidate) -> (i32, i32) {
        let (column, row) =
            (digit.index() as i32 % self.columns, digit.index() as i32 / self.columns);
        let (x, y) = (self.first.0 + column * self.pitch.0, self.first.1 + row * self.pitch.1);
        (cell.column() as i32 * CELL + (x + 5) / 10, cell.row() as i32 * CELL + (y + 5) / 10)
    }

    pub(super) fn circle(self, candidate: Candidate) -> String {
        let (x, y) = self.spot(candidate);
        format!("M{x} {}a{1} {1} 0 1 0 .1 0z", y - self.radius, self.radius)
    }

    pub(super) fn strike(self, candidate: Candidate) -> String {
        let (x, y) = self.spot(candidate);
        let half = self.radius - 1;
        format!("M{} {}l{2}-{2}", x - half, y + half, 2 * half)
    }

    /// A star around a candidate, unlike any other mark.
    pub(super) fn burst(self, candidate: Candidate) -> String {
        let (x, y) = self.spot(candidate);
        format!("M{x} {}l4 5 6-1-1 6 5 4-5 4 1 6-6-1-4 5-4-5-6 1 1-6-5-4 5-4-1-6 6 1z", y - 14)
    }

    /// Bent a little, so that it does not hide the candidates between its ends.
    pub(super) fn arrow(self, from: Candidate, to: Candidate) -> String {
        let (from, to) = (self.spot(from), self.spot(to));
        let [x0, y0, x1, y1] = [from.0, from.1, to.0, to.1].map(|n| n as f32);
        let length = ((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0)).sqrt();
        let (dx, dy) = ((x1 - x0) / length, (y1 - y0) / length);
        let point = |(x, y): (f32, f32), along: f32, aside: f32| {
            [x + dx * along - dy * aside, y + dy * along + dx * aside].map(|n| n.round() as i32)
        };
        let way = |[x0, y0]: [i32; 2], [x1, y1]: [i32; 2]| format!("{} {}", x1 - x0, y1 - y0);
        let gap = self.radius as f32 + 1.0;
        let (start, tip) = (point((x0, y0), gap, 2.0), point((x1, y1), -gap, 2.0));
        let bend = point((x0, y0), length / 2.0, (length / 8.0).min(20.0));
        let [left, right] = [-1.0, 8.0].map(|aside| point((x1, y1), -gap - 7.0, aside));
        let curve = format!("M{}q{} {}", way([0, 0], start), way(start, bend), way(start, tip));
        format!("{curve}m{} {} {}", way(tip, left), way(left, tip), way(tip, right))
            .replace(" -", "-")
    }
}
