use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use crate::{Cell, CellSet, Digit, DigitSet, Grid, Pencilling};

/// Pencil marks: for each cell, the digits that someone thinks it may take, or none.
///
/// Notes parse from and print as 81 runs of digits, row by row, with commas between.
///
/// ```
/// use sudolink_grid::Notes;
///
/// let notes: Notes = format!(",357{}", ",".repeat(79)).parse()?;
/// assert_eq!(notes.noted().len(), 1);
/// assert!(notes.to_string().starts_with(",357,,"));
/// # Ok::<(), sudolink_grid::ParseNotesError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Notes([DigitSet; 81]);

/// Why text is not the notes of 81 cells.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseNotesError {
    /// There are this many runs.
    #[error("{0} runs of digits between commas, where a sudoku has 81")]
    Length(usize),
    /// This cell's run holds this character.
    #[error("{0} holds {1:?}, which is not a digit from 1 to 9")]
    Character(Cell, char),
}

impl Notes {
    /// No notes in any cell.
    pub const EMPTY: Self = Self([DigitSet::EMPTY; 81]);

    /// The notes that `digits` gives for each cell. It is called row by row.
    pub fn from_fn(mut digits: impl FnMut(Cell) -> DigitSet) -> Self {
        Self(std::array::from_fn(|index| digits(Cell(index as u8))))
    }

    /// The plain candidates of a grid: in each empty cell, the digits that no peer holds.
    pub fn plain(grid: &Grid) -> Self {
        let mut seeing = [grid.filled(); 9];
        for (cell, digit) in grid.clues() {
            seeing[digit.index()] |= cell.peers();
        }
        Self::from_fn(|cell| Digit::all().filter(|it| !seeing[it.index()].contains(cell)).collect())
    }

    /// The cells that have notes.
    pub fn noted(&self) -> CellSet {
        Cell::all().filter(|&cell| !self[cell].is_empty()).collect()
    }

    /// These notes, and those of `other` in the cells that have none.
    pub fn or(&self, other: &Self) -> Self {
        Self::from_fn(|cell| if self[cell].is_empty() { other[cell] } else { self[cell] })
    }

    /// Whether these are [the candidates of every empty cell](Pencilling) of a classic board.
    pub fn are_complete(&self, board: &Grid) -> bool {
        Pencilling::classic(self, board).is_complete()
    }
}

impl Index<Cell> for Notes {
    type Output = DigitSet;

    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Notes {
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[cell.index()]
    }
}

impl FromStr for Notes {
    type Err = ParseNotesError;

    fn from_str(text: &str) -> Result<Self, ParseNotesError> {
        let runs = text.split(',');
        if runs.clone().count() != 81 {
            return Err(ParseNotesError::Length(runs.count()));
        }
        let mut notes = Self::EMPTY;
        for (cell, run) in Cell::all().zip(runs) {
            let digit = |it| Digit::from_char(it).ok_or(ParseNotesError::Character(cell, it));
            notes[cell] = run.trim().chars().map(digit).collect::<Result<_, _>>()?;
        }
        Ok(notes)
    }
}

impl fmt::Display for Notes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let runs = self.0.map(|digits| digits.iter().map(Digit::to_char).collect::<String>());
        f.write_str(&runs.join(","))
    }
}

impl fmt::Debug for Notes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Notes({self})")
    }
}
