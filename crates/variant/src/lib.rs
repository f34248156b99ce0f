//! Sudokus of any size from 4 to 9 and any mix of rules.
//!
//! A [`Sudoku`] is [`Rules`] and clues. A classic one is the case with the default rules, and goes
//! to the solver of `sudolink-grid`. Any other compiles to [`Constraint`]s for the solver here.
//!
//! ```
//! use sudolink_grid::{Cell, Grid};
//! use sudolink_variant::rule::Cage;
//! use sudolink_variant::{Layout, Rules, Size, Sudoku};
//!
//! let cells = [Cell::at(0, 0), Cell::at(0, 1)].into_iter().flatten().collect();
//! let layout = Layout::boxes(Size::new(4).unwrap());
//! let rules = Rules::new(layout, vec![Cage { cells, sum: Some(3) }.into()])?;
//! let sudoku = Sudoku::new(rules, &Grid::EMPTY)?;
//! assert_eq!(sudoku.verdict().name(), "multiple");
//! # Ok::<(), sudolink_variant::RuleError>(())
//! ```

mod clause;
mod constraint;
mod diagnosis;
pub mod drawing;
mod edge;
mod error;
mod exercise;
pub mod generator;
mod kind;
pub mod ladder;
mod layout;
mod packing;
pub mod rule;
mod rules;
mod size;
mod solver;
mod sudoku;
mod verdict;

pub use clause::Clause;
pub use constraint::{Constraint, Table};
pub use diagnosis::{Gaps, Removal, Total};
pub use edge::Edge;
pub use error::RuleError;
pub use exercise::Exercise;
pub use kind::Kind;
pub use ladder::{Climb, Ladder};
pub use layout::Layout;
pub use packing::{ALPHABET, UnpackError};
pub use rule::Rule;
pub use rules::Rules;
pub use size::Size;
pub use solver::{Budget, OutOfBudget};
pub use sudoku::Sudoku;
pub use verdict::{Solution, Verdict};
