//! A step of a variant's ladder, in words and as a picture.

mod frames;
mod rule;
mod sketch;
mod words;

pub(super) use self::frames::frames;
pub(super) use self::sketch::{focus, sketch};
pub(super) use self::words::{describe, name};
