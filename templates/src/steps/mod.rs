//! A step, in words and as a picture.

mod any;
mod classic;
mod direct;
mod frames;
mod legend;
mod names;
mod pattern;
mod phrases;
mod picture;
mod strokes;
mod variant;
mod words;

pub use any::{AnyStep, SolvePath};
pub use classic::pattern;
use frames::frames;
pub use frames::{Frame, Nested};
pub(crate) use legend::legend;
pub(crate) use names::{technique_name, topic_name};
pub use picture::Margin;
pub(crate) use picture::{diagram, ruling};
pub use words::StepDescription;
