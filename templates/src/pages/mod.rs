//! One file for each kind of page.

mod fallback;
mod form;
mod home;
mod missing;
mod outcome;
mod preview;
mod print;
mod puzzle;
mod solution;
mod walkthrough;

pub use fallback::{Fallback, INVITATION};
pub use form::{Form, form_page};
pub use home::{Example, home};
pub use missing::missing;
pub use outcome::{Outcome, Problem, fault, outcome};
pub use puzzle::{AppLink, PuzzlePage};
