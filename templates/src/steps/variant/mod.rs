//! A step of a variant's ladder, in words and as a picture.

mod balance;
mod frames;
mod rule;
mod sketch;
mod words;
mod writer;

pub(super) use self::frames::frames;
pub(super) use self::sketch::{focus, sketch};
pub(super) use self::words::{describe, name};
