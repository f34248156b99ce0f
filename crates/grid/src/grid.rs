use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use crate::{Cell, CellSet, Digit};

/// Any 81 cells, each a digit or blank. It need not obey the rules.
///
/// A grid parses from and prints as 81 characters, row by row, with `0` for a blank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid([Option<Digit>; 81]);

/// Why text is not 81 cells.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseGridError {
    /// There are this many characters.
    #[error("{0} cells, where a sudoku has 81")]
    Length(usize),
    /// This character is neither a digit nor `.`.
    #[error("{0:?} is not a digit or a blank")]
    Character(char),
}

impl Grid {
    /// The grid with no digit in it.
    pub const EMPTY: Self = Self([None; 81]);

    /// The grid whose cells hold what `digit` gives for them. It is called row by row.
    #[inline]
    pub fn from_fn(mut digit: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self(std::array::from_fn(|index| digit(Cell(index as u8))))
    }

    /// The filled cells with their digits, row by row.
    #[inline]
    pub fn clues(&self) -> impl DoubleEndedIterator<Item = (Cell, Digit)> + Clone + '_ {
        Cell::all().filter_map(|cell| Some((cell, self[cell]?)))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        self.clues().map(|(cell, _)| cell).collect()
    }

    /// How many cells hold a digit.
    pub fn clue_count(&self) -> usize {
        self.0.iter().flatten().count()
    }

    /// The cells whose digit stands again in the same row, column or box.
    pub fn conflicts(&self) -> CellSet {
        let mut holding = [CellSet::EMPTY; 9];
        for (cell, digit) in self.clues() {
            holding[digit.index()].insert(cell);
        }
        self.clues()
            .filter(|(cell, digit)| !(holding[digit.index()] & cell.peers()).is_empty())
            .map(|(cell, _)| cell)
            .collect()
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell.index()]
    }
}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        if let Some(stray) = text.chars().find(|c| !matches!(c, '0'..='9' | '.')) {
            return Err(ParseGridError::Character(stray));
        }
        let cells: &[u8; 81] =
            text.as_bytes().try_into().map_err(|_| ParseGridError::Length(text.len()))?;
        Ok(Self(cells.map(|byte| Digit::new(byte.wrapping_sub(b'0')))))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.0.map(|digit| b'0' + digit.map_or(0, Digit::get));
        f.write_str(str::from_utf8(&text).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
