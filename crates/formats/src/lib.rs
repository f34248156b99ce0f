//! Reads sudokus in the forms that people paste and save, and writes them for other programs.
//!
//! ```
//! use sudolink_formats::{Cause, OtherSite, read};
//!
//! let post = "Try https://sudokuexchange.com/play/?s=U2QZI5bIO6B5EXGcQN6NEZqAV28sOC.";
//! let entry = read(post.as_bytes()).next().unwrap()?;
//! assert_eq!(entry.grid.clue_count(), 28);
//! assert!(OtherSite::PuzzLink.url(&entry.grid).starts_with("https://puzz.link/"));
//!
//! let error = read("1.3".repeat(26).as_bytes()).next().unwrap().unwrap_err();
//! assert_eq!((error.line, error.cause), (1, Cause::Cells(78)));
//! # Ok::<(), sudolink_formats::ReadError>(())
//! ```
//!
//! Bytes become `lines`, which `clean` frees of their wrapping. The `reader` offers each line to
//! the forms in turn, and `findings` decides which of their grids are puzzles of their own.

mod clean;
mod collection;
mod credits;
mod entry;
mod error;
mod findings;
mod form;
mod lines;
mod links;
mod lists;
mod marks;
mod one_line;
mod pencil;
mod reader;
mod rows;
mod sdk;
mod text;
mod wrapped;
mod write;
mod xml;

pub use entry::{Companion, CompanionKind, Entry, Warning};
pub use error::{Cause, ReadError};
pub use form::Form;
pub use reader::{read, read_text};
pub use text::encoding;
pub use write::{OtherSite, candidate_grid, forum_grid, line};
