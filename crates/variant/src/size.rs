use std::fmt;
use std::str::FromStr;

use sudolink_grid::{Cell, CellSet, Digit, DigitSet, Grid, Notes};

/// How many rows, columns and digits a grid has: 4 to 9. It prints as `6x6`.
///
/// A smaller grid takes the top left of the 81 cells, so `r2c1` is the same [`Cell`] at any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    /// The classic size.
    pub const NINE: Self = Self(9);

    /// The size with this many rows, if that is 4 to 9.
    pub const fn new(rows: usize) -> Option<Self> {
        if 4 <= rows && rows <= 9 { Some(Self(rows as u8)) } else { None }
    }

    /// 4 to 9.
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// The cell in this row and column, both counted from 0, if the grid has it.
    pub fn cell(self, row: usize, column: usize) -> Option<Cell> {
        Cell::at(row, column).filter(|_| row < self.get() && column < self.get())
    }

    /// The cell that is so many rows down and columns to the right, if the grid has it.
    pub fn step(self, from: Cell, (down, right): (isize, isize)) -> Option<Cell> {
        self.cell(from.row().checked_add_signed(down)?, from.column().checked_add_signed(right)?)
    }

    /// The grid's cells.
    pub fn cells(self) -> CellSet {
        self.rows().fold(CellSet::EMPTY, |all, row| all | row)
    }

    /// From the top.
    pub fn rows(self) -> impl Iterator<Item = CellSet> + Clone {
        (0..self.0).map(move |row| CellSet::from_bits(((1 << self.0) - 1) << (9 * row)))
    }

    /// From the left.
    pub fn columns(self) -> impl Iterator<Item = CellSet> + Clone {
        let first = (0..self.0).fold(0, |bits, row| bits | 1 << (9 * row));
        (0..self.0).map(move |column| CellSet::from_bits(first << column))
    }

    /// 1 up to the size.
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.0) - 1)
    }

    /// What a row adds up to.
    pub const fn total(self) -> u32 {
        self.0 as u32 * (self.0 as u32 + 1) / 2
    }

    /// A grid's digits, row by row, with `0` for a blank.
    pub fn write(self, grid: &Grid) -> String {
        self.cells().iter().map(|cell| grid[cell].map_or('0', Digit::to_char)).collect()
    }

    /// Each cell's notes as a run of digits, row by row, with commas between.
    pub fn write_notes(self, notes: &Notes) -> String {
        let run = |cell| notes[cell].iter().map(Digit::to_char).collect::<String>();
        self.cells().iter().map(run).collect::<Vec<_>>().join(",")
    }

    /// Reads what [`Self::write`] gives. A dot is a blank too.
    pub fn read(self, text: &str) -> Option<Grid> {
        let (mut grid, mut characters) = (Grid::EMPTY, text.chars());
        for cell in self.cells().iter() {
            grid[cell] = match characters.next()? {
                '0' | '.' => None,
                other => Some(Digit::from_char(other).filter(|&it| self.digits().contains(it))?),
            };
        }
        characters.next().is_none().then_some(grid)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.0)
    }
}

/// Reads `6` or `6x6`.
impl FromStr for Size {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        rows.parse().ok().filter(|_| rows == columns).and_then(Self::new).ok_or(())
    }
}
