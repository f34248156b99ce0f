//! Sudoku grids, and a solver that is quick on any of them.
//!
//! A [`Grid`] is any 81 cells. [`Grid::verdict`] turns it into a [`Puzzle`] when it has exactly
//! one solution, and otherwise says why not.
//!
//! ```
//! use sudolink_grid::{Grid, Verdict};
//!
//! let grid: Grid =
//!     "800000000003600000070090200050007000000045700000100030001000068008500010090000400".parse()?;
//! let Verdict::Unique(puzzle) = grid.verdict() else { panic!("a proper puzzle") };
//! assert!(puzzle.solution().to_string().starts_with("812753649"));
//! # Ok::<(), sudolink_grid::ParseGridError>(())
//! ```

mod cell;
mod digit;
mod grid;
mod level;
mod notes;
mod pencilling;
mod random;
mod repair;
mod set;
mod solver;
pub mod sort;
mod symmetry;
mod unit;
mod verdict;

pub use cell::Cell;
pub use digit::Digit;
pub use grid::{Grid, ParseGridError};
pub use level::Level;
pub use notes::{Notes, ParseNotesError};
pub use pencilling::Pencilling;
pub use random::Random;
pub use repair::{Fix, Repairs};
pub use set::{CellSet, DigitSet};
pub use symmetry::Symmetry;
pub use unit::{Unit, UnitKind};
pub use verdict::{Puzzle, Verdict};
