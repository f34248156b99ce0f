//! The changes that turn a puzzle into another with the same logic.

use sudolink_grid::{Cell, Digit, Grid, Notes, Random};

/// Renames the digits, reorders rows and columns, and may transpose. The half turn is kept.
pub(crate) struct Shuffle {
    digits: [u8; 9],
    rows: [u8; 9],
    columns: [u8; 9],
    is_transposed: bool,
}

impl Shuffle {
    pub(crate) fn draw(random: &mut Random) -> Self {
        let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        random.shuffle(&mut digits);
        let (rows, columns) = (order_of_lines(random), order_of_lines(random));
        Self { digits, rows, columns, is_transposed: random.below(2) == 1 }
    }

    /// Puts digits, rows and columns in reverse order. Doing it twice changes nothing.
    pub(crate) fn reversal(is_transposed: bool) -> Self {
        let lines = [8, 7, 6, 5, 4, 3, 2, 1, 0];
        Self { digits: lines.map(|it| it + 1), rows: lines, columns: lines, is_transposed }
    }

    pub(crate) fn grid(&self, grid: &Grid) -> Grid {
        Grid::from_fn(|cell| self.digit(grid[self.source(cell)]?))
    }

    pub(crate) fn notes(&self, notes: &Notes) -> Notes {
        Notes::from_fn(|cell| {
            notes[self.source(cell)].iter().filter_map(|it| self.digit(it)).collect()
        })
    }

    /// The cell whose content comes to this one.
    fn source(&self, cell: Cell) -> Cell {
        let (row, column) = (self.rows[cell.row()].into(), self.columns[cell.column()].into());
        let source = if self.is_transposed { Cell::at(column, row) } else { Cell::at(row, column) };
        source.unwrap_or(cell)
    }

    fn digit(&self, digit: Digit) -> Option<Digit> {
        Digit::new(self.digits[digit.index()])
    }
}

/// One of the 24 orders that keep the bands together and opposite lines opposite.
fn order_of_lines(random: &mut Random) -> [u8; 9] {
    let mut outer = [[0, 1, 2], [6, 7, 8]][random.below(2)];
    random.shuffle(&mut outer);
    let ([a, b, c], inner) = (outer, [3, 5][random.below(2)]);
    [a, b, c, inner, 4, 8 - inner, 8 - c, 8 - b, 8 - a]
}
