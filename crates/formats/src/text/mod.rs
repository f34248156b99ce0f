//! The first stage: bytes become lines of plain text.

mod decoding;
mod lines;
pub(crate) mod plain;

pub(crate) use decoding::decoder;
pub use decoding::encoding;
pub(crate) use lines::Lines;
