//! The first stage: the input becomes lines of plain text.

mod lines;
pub(crate) mod plain;

pub(crate) use lines::Lines;
