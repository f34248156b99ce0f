//! One file for each family of techniques.
//!
//! A finder gives the first step in its scanning order. That order must match Sudoku Explainer's:
//! another first step leads to another path, and sometimes to another rating.

use sudolink_grid::{Cell, CellSet, Unit, UnitKind};

pub(crate) mod aligned;
pub(crate) mod bug;
pub(crate) mod chains;
mod escapes;
pub(crate) mod fish;
pub(crate) mod intersections;
pub(crate) mod singles;
pub(crate) mod subsets;
pub(crate) mod unique_loops;
pub(crate) mod wings;

/// The order in which hidden singles and subsets scan: boxes, columns, rows.
const UNITS: [Unit; 27] = {
    let kinds = [UnitKind::Box, UnitKind::Column, UnitKind::Row];
    let mut units = [Unit::new(UnitKind::Box, 0).unwrap(); 27];
    let mut index = 0;
    while index < 27 {
        units[index] = Unit::new(kinds[index / 9], index % 9).unwrap();
        index += 1;
    }
    units
};

/// Those of `cells` that a cell sees: in its box, then its row, then its column.
fn peers_among(cell: Cell, cells: CellSet) -> impl Iterator<Item = Cell> + Clone {
    let [block, row, column] = cell.units().map(|unit| unit.cells() & cell.peers() & cells);
    block.iter().chain((row - block).iter()).chain((column - block).iter())
}
