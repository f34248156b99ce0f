//! Where things stand in a step's picture, and the SVG path data that draws them.

use sudolink_grid::{Cell, CellSet};
use sudolink_rater::Candidate;

pub(super) const CELL: i32 = 60;
pub(super) const SIDE: i32 = 9 * CELL;
/// Between the candidates of a cell.
const PITCH: i32 = 18;
const RADIUS: i32 = 9;

pub(super) fn centre(cell: Cell) -> (i32, i32) {
    (cell.column() as i32 * CELL + CELL / 2, cell.row() as i32 * CELL + CELL / 2)
}

pub(super) fn spot(Candidate { cell, digit }: Candidate) -> (i32, i32) {
    let ((x, y), index) = (centre(cell), digit.index() as i32);
    (x + (index % 3 - 1) * PITCH, y + (index / 3 - 1) * PITCH)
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

pub(super) fn circle(candidate: Candidate) -> String {
    let (x, y) = spot(candidate);
    format!("M{x} {}a{RADIUS} {RADIUS} 0 1 0 .1 0z", y - RADIUS)
}

pub(super) fn strike(candidate: Candidate) -> String {
    let (x, y) = spot(candidate);
    format!("M{} {}l16-16", x - 8, y + 8)
}

/// A star around a candidate, unlike any other mark.
pub(super) fn burst(candidate: Candidate) -> String {
    let (x, y) = spot(candidate);
    format!("M{x} {}l4 5 6-1-1 6 5 4-5 4 1 6-6-1-4 5-4-5-6 1 1-6-5-4 5-4-1-6 6 1z", y - 14)
}

/// Bent a little, so that it does not hide the candidates between its ends.
pub(super) fn arrow(from: Candidate, to: Candidate) -> String {
    let (from, to) = (spot(from), spot(to));
    let [x0, y0, x1, y1] = [from.0, from.1, to.0, to.1].map(|n| n as f32);
    let length = ((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0)).sqrt();
    let (dx, dy) = ((x1 - x0) / length, (y1 - y0) / length);
    let point = |(x, y): (f32, f32), along: f32, aside: f32| {
        [x + dx * along - dy * aside, y + dy * along + dx * aside].map(|n| n.round() as i32)
    };
    let way = |[x0, y0]: [i32; 2], [x1, y1]: [i32; 2]| format!("{} {}", x1 - x0, y1 - y0);
    let gap = RADIUS as f32 + 1.0;
    let (start, tip) = (point((x0, y0), gap, 2.0), point((x1, y1), -gap, 2.0));
    let bend = point((x0, y0), length / 2.0, (length / 8.0).min(20.0));
    let [left, right] = [-1.0, 8.0].map(|aside| point((x1, y1), -gap - 7.0, aside));
    let curve = format!("M{}q{} {}", way([0, 0], start), way(start, bend), way(start, tip));
    format!("{curve}m{} {} {}", way(tip, left), way(left, tip), way(tip, right)).replace(" -", "-")
}
