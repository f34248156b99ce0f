use sudolink_grid::{Cell, CellSet};

use crate::Size;

/// The side that two cells share. Edges are ordered by their first cell, then by their second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edge([Cell; 2]);

impl Edge {
    /// The edge between two cells, given in either order, if they share a side.
    pub fn between(a: Cell, b: Cell) -> Option<Self> {
        let distance = a.row().abs_diff(b.row()) + a.column().abs_diff(b.column());
        (distance == 1).then(|| Self([a.min(b), a.max(b)]))
    }

    /// Every edge inside a grid, in order.
    pub fn all(size: Size) -> impl Iterator<Item = Self> + Clone {
        let after = move |cell| [(0, 1), (1, 0)].map(|by| Some(Self([cell, size.step(cell, by)?])));
        size.cells().iter().flat_map(after).flatten()
    }

    /// The left or upper cell, then the other.
    pub const fn cells(self) -> [Cell; 2] {
        self.0
    }

    pub(crate) fn cell_set(self) -> CellSet {
        self.0.into_iter().collect()
    }
}

/// Whether one can go from any of the cells to any other across their sides.
pub(crate) fn is_connected(cells: CellSet) -> bool {
    const LAST_COLUMN: u128 = 0o400_400_400_400_400_400_400_400_400;
    let (all, mut reached) = (cells.bits(), 0);
    let mut grown = all & all.wrapping_neg();
    while grown != reached {
        reached = grown;
        let sideways = (reached & !LAST_COLUMN) << 1 | reached >> 1 & !LAST_COLUMN;
        grown = (reached | sideways | reached << 9 | reached >> 9) & all;
    }
    reached == all
}
