//! Makes sudokus to order.

mod bank;
mod dig;
mod permanent;
mod random;
mod solution;
mod symmetry;

pub use permanent::of_level;
pub use symmetry::Symmetry;
