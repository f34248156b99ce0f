//! The straight lines around a set of cells.

use sudolink_grid::sort::sort_by_key;
use sudolink_grid::{Cell, CellSet};

use super::{CELL, Point};
use crate::Size;

/// The sides of a set of cells, moved inward by `inset`.
pub(crate) fn outline(cells: CellSet, inset: i16) -> Vec<[Point; 2]> {
    let has = |cell: Cell, by| Size::NINE.step(cell, by).is_some_and(|it| cells.contains(it));
    let mut sides = Vec::new();
    for cell in cells.iter() {
        for out @ (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            if has(cell, out) {
                continue;
            }
            let end = |sign: isize| {
                let along = (sign * right.abs(), sign * down.abs());
                let reach = match (has(cell, along), has(cell, (along.0 + down, along.1 + right))) {
                    (false, _) => CELL / 2 - inset,
                    (true, false) => CELL / 2,
                    (true, true) => CELL / 2 + inset,
                };
                let offset = |along, out| along as i16 * reach + out as i16 * (CELL / 2 - inset);
                Point::centre(cell).moved(offset(along.1, right), offset(along.0, down))
            };
            sides.push([end(-1), end(1)]);
        }
    }
    merged(sides)
}

/// Makes one line of those that touch or overlap on the same straight.
pub(super) fn merged(mut lines: Vec<[Point; 2]>) -> Vec<[Point; 2]> {
    let straight = |[a, b]: [Point; 2]| if a.x == b.x { (0, a.x) } else { (1, a.y) };
    sort_by_key(&mut lines, |&line| (straight(line), line));
    lines.dedup_by(|next, last| {
        let goes_on = straight(*next) == straight(*last) && next[0] <= last[1];
        if goes_on {
            last[1] = last[1].max(next[1]);
        }
        goes_on
    });
    lines
}
