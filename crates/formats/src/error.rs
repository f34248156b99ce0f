//! Why a part of an input is no grid.

use std::{fmt, io};

use sudolink_grid::Grid;

use crate::Form;

/// A part of an input that is no grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct ReadError {
    /// The line at fault, from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: Cause,
    pub(crate) readings: Option<Box<([Grid; 2], [Form; 2])>>,
}

impl ReadError {
    /// The two grids of a [`Cause::Ambiguous`]. Other causes have none.
    pub fn readings(&self) -> &[Grid] {
        self.readings.as_deref().map_or(&[], |(grids, _)| grids)
    }

    pub(crate) fn new(line: usize, cause: Cause) -> Self {
        Self { line, cause, readings: None }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)?;
        let Some(([a, b], forms)) = self.readings.as_deref() else { return Ok(()) };
        let [first, second] = forms.map(Form::name);
        match first == second {
            true => write!(f, ": it is {a} (the first placing as {first}) or {b}"),
            false => write!(f, ": as {first} it is {a}, and as {second} {b}"),
        }
    }
}

/// Why a part of an input is no grid. Rows and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// There is nothing but white space.
    #[error("the input is empty")]
    Empty,
    /// There is text, but nothing like a puzzle.
    #[error("no puzzle found; give 81 cells, nine rows of nine, or a link")]
    NoPuzzle,
    /// A line or list has this many cells.
    #[error("{0} cells, where a sudoku has 81")]
    Cells(usize),
    /// A row is too long or too short.
    #[error("row {row} has {cells} cells, where a row has 9")]
    RowCells {
        /// The row at fault.
        row: usize,
        /// How many cells it has.
        cells: usize,
    },
    /// A grid has this many rows.
    #[error("{} {}, where a sudoku has 9", .0, if *.0 == 1 { "row" } else { "rows" })]
    Rows(usize),
    /// A cell holds something else than a digit or a blank.
    #[error("row {row}, column {column} is neither a digit from 1 to 9 nor a blank")]
    BadCell {
        /// The cell's row.
        row: usize,
        /// The cell's column.
        column: usize,
    },
    /// Spaces stood for blanks, and some of them are gone.
    #[error("the blanks were lost, so the digits' columns are unknown; write blanks as . or 0")]
    BlanksLost,
    /// Two readings give different grids. [`ReadError::readings`] has them.
    #[error("the grid can be read in more than one way")]
    Ambiguous,
    /// The grid is not 9 by 9.
    #[error("a {columns}x{rows} grid; only the size 9x9 is supported")]
    OtherSize {
        /// Its width.
        columns: usize,
        /// Its height.
        rows: usize,
    },
    /// The puzzle has more rules than a classic sudoku.
    #[error("the puzzle has variant rules; only classic sudoku is supported")]
    Variant,
    /// A link or token ends too early.
    #[error("the link is incomplete; it was probably cut")]
    CutLink,
    /// A link or token holds what a whole one cannot.
    #[error("the link is damaged: it was changed, or has text stuck to it")]
    DamagedLink,
    /// A link names a puzzle that only another site's server has.
    #[error("the link holds no puzzle, only an id stored on that site's server")]
    StoredId,
    /// A link is of no known form.
    #[error("the link holds no puzzle in a known form")]
    UnknownLink,
    /// A line is longer than this many bytes.
    #[error("the line is longer than the limit of {0} bytes")]
    LineTooLong(usize),
    /// A line holds more links than this. The others on it are not read.
    #[error("the line holds more links than the limit of {0}; give each its own line")]
    TooManyLinks(usize),
    /// Lists are nested deeper than this.
    #[error("lists are nested deeper than the limit of {0}")]
    TooDeep(usize),
    /// A link unpacks to more than this many bytes.
    #[error("the link unpacks to more than the limit of {0} bytes")]
    UnpacksTooLarge(usize),
    /// The bytes are not text.
    #[error("this is not text in the encoding UTF-8 or UTF-16")]
    Encoding,
    /// The file is a picture.
    #[error("this is a picture, and only text is read; type the puzzle in")]
    Picture,
    /// The file is a PDF.
    #[error("this is a PDF, and only text is read; copy the grid out of it, or type it in")]
    Pdf,
    /// The file is packed as workbooks are.
    #[error("this is a workbook or another packed file, not text; paste its cells")]
    Workbook,
    /// The link is to Penpa+, which stores a drawing.
    #[error("Penpa+ links are not supported; copy the grid from there instead")]
    Penpa,
    /// The link is in SudokuPad's own format, whose rules are only drawn.
    #[error("SudokuPad scl and ctc ids are not supported; copy the grid from there instead")]
    DrawnLink,
    /// The text starts as this form, and breaks its syntax.
    #[error("the {} text is cut or damaged", .0.name())]
    Malformed(Form),
    /// So many cells stand together, in no known form.
    #[error("{0} cells that make no grid in a known form")]
    Stray(usize),
    /// Reading failed.
    #[error("the input could not be read: {0}")]
    Io(io::ErrorKind),
}
