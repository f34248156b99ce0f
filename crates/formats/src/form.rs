//! The forms that a puzzle comes in.

/// A way of writing a puzzle down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// OpenSudoku's XML.
    OpenSudoku,
}

impl Form {
    /// A lower-case word.
    pub const fn name(self) -> &'static str {
        "opensudoku"
    }
}
