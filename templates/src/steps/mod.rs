//! A step of the rater's, in words and as a picture.

mod frames;
mod names;
mod phrases;
mod picture;
mod shape;
mod strokes;
mod words;

pub use frames::{Frame, frames};
pub use names::technique_name;
pub use picture::{Margin, picture, shows_candidates};
pub use words::{Words, focus};
