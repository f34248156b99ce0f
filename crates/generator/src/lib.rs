//! Makes sudokus to order: by level, rating, technique and symmetry.
//!
//! [`generate`] meets a [`Wish`], or says why it cannot. [`of_level`] never fails, and is quick
//! enough for a web request. Both depend only on whether a grid has one solution and on its exact
//! solving path, so a seed gives the same puzzle on every host.
//!
//! ```
//! use sudolink_generator::{Symmetry, Wish, generate};
//! use sudolink_rater::{Effort, Level, Technique, rate};
//!
//! let wish =
//!     Wish::new().with_level(Level::Hard).with_technique(Technique::XWing).with_symmetry(Symmetry::Mirror);
//! let puzzle = generate(&wish, b"any bytes", 0)?;
//!
//! let assessment = rate(&puzzle, Effort::Unlimited).expect("an empty cell");
//! assert_eq!(assessment.rating.level(), Level::Hard);
//! assert!(assessment.techniques.iter().any(|&(technique, _)| technique == Technique::XWing));
//! # Ok::<(), sudolink_generator::Unmet>(())
//! ```

mod bank;
mod dig;
mod easy;
mod exercise;
mod mutate;
mod near_misses;
mod permanent;
mod scale;
mod search;
mod series;
mod shuffle;
mod solution;
mod target;
mod trial;
mod unmet;
mod wish;

pub use bank::shuffled;
pub use exercise::Exercise;
pub use permanent::of_level;
pub use search::generate;
pub use series::{next_of_level, set_of_level};
pub use sudolink_grid::Symmetry;
pub use unmet::Unmet;
pub use wish::Wish;
