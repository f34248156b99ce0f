//! A random full grid. The solver is not asked, since which solution it finds first may change.

use sudolink_grid::{Cell, DigitSet, Grid, Random};

/// An ordinary grid takes about 200 moves. A fresh start is cheaper than a deep dead end.
const MOVES: u32 = 500;

pub(crate) fn draw(random: &mut Random) -> Grid {
    loop {
        if let Some(grid) = fill(random) {
            return grid;
        }
    }
}

/// Fills the cells row by row, and goes back one where no digit fits.
fn fill(random: &mut Random) -> Option<Grid> {
    let mut grid = Grid::EMPTY;
    let mut used = [[DigitSet::EMPTY; 9]; 3];
    let mut tried = [DigitSet::EMPTY; 81];
    let mut index = 0;
    for _ in 0..MOVES {
        let Some(cell) = Cell::new(index) else { return Some(grid) };
        let [block, row, column] = cell.units().map(|unit| unit.index());
        let [blocks, rows, columns] = &mut used;
        let units = [&mut blocks[block], &mut rows[row], &mut columns[column]];
        let [a, b, c] = units.each_ref().map(|digits| **digits);
        let open = DigitSet::ALL - (a | b | c | tried[index]);
        let last = grid[cell].map_or(DigitSet::EMPTY, DigitSet::from);
        grid[cell] = open.iter().nth(random.below(open.len()));
        let next = grid[cell].map_or(DigitSet::EMPTY, DigitSet::from);
        for digits in units {
            *digits = (*digits - last) | next;
        }
        if next.is_empty() {
            tried[index] = DigitSet::EMPTY;
            index = index.checked_sub(1)?;
        } else {
            tried[index] |= next;
            index += 1;
        }
    }
    None
}
