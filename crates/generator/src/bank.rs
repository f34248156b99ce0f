//! Puzzles that were made beforehand, and the shuffles that disguise them.
//!
//! The daily puzzles rest on both, so no line of either file may change, move or be added.

use sudolink_grid::{Cell, Digit, Grid, Puzzle};
use sudolink_rater::Level;

use crate::dig::proved;
use crate::random::Random;

/// What `examples/bank.rs` printed.
const EXTREMES: &[u8] = include_bytes!("extremes.txt");
/// One puzzle for each lower level, for a seed whose draws all miss.
const SPARES: &[u8] = include_bytes!("spares.txt");
/// 81 digits and the end of the line.
const LINE: usize = 82;

/// A shuffle of one of the bank's puzzles of this level.
pub(crate) fn draw(level: Level, random: &mut Random) -> Puzzle {
    let line = match level {
        Level::Extreme => &EXTREMES[LINE * random.below(EXTREMES.len() / LINE)..],
        _ => &SPARES[LINE * level as usize..],
    };
    proved(&shuffle(&Grid::from_fn(|cell| Digit::new(line[cell.index()] - b'0')), random))
}

/// A shuffle such as the bank's puzzles get, for those who make and test it. Not part of the API.
pub fn shuffled(puzzle: &Puzzle, seed: &[u8]) -> Puzzle {
    proved(&shuffle(puzzle.clues(), &mut Random::new(seed)))
}

/// Renames the digits, reorders rows and columns, and may transpose. The half turn is kept.
fn shuffle(grid: &Grid, random: &mut Random) -> Grid {
    let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    random.shuffle(&mut digits);
    let (rows, columns) = (order_of_lines(random), order_of_lines(random));
    let transposed = random.below(2) == 1;
    Grid::from_fn(|cell| {
        let (row, column) = (usize::from(rows[cell.row()]), usize::from(columns[cell.column()]));
        let source = if transposed { Cell::at(column, row) } else { Cell::at(row, column) };
        Digit::new(digits[grid[source?]?.index()])
    })
}

/// One of the 24 orders that keep the bands together and opposite lines opposite.
fn order_of_lines(random: &mut Random) -> [u8; 9] {
    let mut outer = [[0, 1, 2], [6, 7, 8]][random.below(2)];
    random.shuffle(&mut outer);
    let ([a, b, c], inner) = (outer, [3, 5][random.below(2)]);
    [a, b, c, inner, 4, 8 - inner, 8 - c, 8 - b, 8 - a]
}
