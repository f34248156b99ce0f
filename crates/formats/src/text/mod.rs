//! The first stage: bytes become lines of plain text.

mod decoding;

pub use decoding::encoding;
