//! The geometry of sets of cells.

use sudolink_grid::{Cell, CellSet, Random};

use crate::Size;

const LAST_COLUMN: u128 = 0o400_400_400_400_400_400_400_400_400;

/// The cells one step right, left, down and up from these. They may lie outside a small grid.
fn steps(cells: CellSet) -> [CellSet; 4] {
    let bits = cells.bits();
    [(bits & !LAST_COLUMN) << 1, bits >> 1 & !LAST_COLUMN, bits << 9, bits >> 9]
        .map(CellSet::from_bits)
}

/// The other cells that share a side with one of these.
pub(super) fn around(cells: CellSet) -> CellSet {
    let [right, left, down, up] = steps(cells);
    (right | left | down | up) - cells
}

/// The cells that share a side with fewer than two of the others.
pub(super) fn dead_ends(cells: CellSet) -> CellSet {
    let [right, left, down, up] = steps(cells);
    cells - (right & left | down & up | (right | left) & (down | up))
}

/// The length of the outline.
pub(super) fn perimeter(cells: CellSet) -> usize {
    let [right, _, down, _] = steps(cells);
    4 * cells.len() - 2 * ((cells & right).len() + (cells & down).len())
}

/// How many rows the cells lie in, and how many columns.
pub(super) fn extent(cells: CellSet) -> (usize, usize) {
    let (mut rows, mut columns) = (0u16, 0u16);
    for cell in cells.iter() {
        rows |= 1 << cell.row();
        columns |= 1 << cell.column();
    }
    (rows.count_ones() as usize, columns.count_ones() as usize)
}

/// Where the cells are when the grid is turned upside down.
pub(super) fn turned(size: Size, cells: CellSet) -> CellSet {
    CellSet::from_bits(cells.bits().reverse_bits() >> (127 - 10 * (size.get() - 1)))
}

/// The same for one cell.
pub(super) fn opposite(size: Size, cell: Cell) -> Cell {
    Cell::new(10 * (size.get() - 1) - cell.index()).unwrap_or(cell)
}

/// The cells together with those opposite.
pub(super) fn paired(size: Size, cells: CellSet) -> CellSet {
    cells | turned(size, cells)
}

/// One of the cells, unless there is none.
pub(super) fn pick(cells: CellSet, random: &mut Random) -> Option<Cell> {
    cells.iter().nth(random.below(cells.len()))
}
