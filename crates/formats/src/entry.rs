//! What the reader yields: a grid, or the reason why a part of the input is none.

use std::io;

use sudolink_grid::Grid;
use sudolink_link::{Link, Look, Token};

/// One grid of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The clues. They need not make a proper puzzle.
    pub grid: Grid,
    /// The token, where the grid came as one of ours or in one of our links.
    pub token: Option<Token>,
    /// Why this may not be the grid that was meant.
    pub warning: Option<Warning>,
    /// Boxed, since most entries are a grid and no more.
    pub(crate) shared: Option<Box<Link>>,
}

impl Entry {
    pub(crate) fn of_link(line: usize, link: Link, warning: Option<Warning>) -> Self {
        let (grid, token) = (*link.grid(), Some(link.token().clone()));
        Self { line, grid, token, warning, shared: Some(link.into()) }
    }

    /// All that the input shares: the link that it came as, or else one in the default look
    /// with the source's title and author, and the removals of a grid of candidates.
    pub fn link(&self) -> Link {
        self.shared.as_deref().cloned().unwrap_or_else(|| Link::new(&self.grid, Look::default()))
    }
}

/// Why a grid that was read deserves a second look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Warning {
    /// The input lists candidates, and cannot tell a clue from a solved cell.
    #[error("this is a grid of candidates; cells with a single digit were taken as clues")]
    Candidates,
    /// See [`Token::looks_cut`].
    #[error("the clues conflict and the link is short for so many; it was probably cut")]
    CutToken,
    /// The title or the author could not be read. The grid is whole.
    #[error("the title or the author is cut, changed or in another encoding, and was left out")]
    CaptionLost,
    /// The source's title or author is longer than a link's can be.
    #[error("the title or the author is too long for a link, and was shortened")]
    CaptionShortened,
    /// A link's position could not be read. The grid is whole.
    #[error("the link's position is cut or changed, so only its puzzle was read")]
    PositionLost,
}

/// A part of an input that is no grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct ReadError {
    /// The line at fault, from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: Cause,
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
    #[error("{0} rows, where a sudoku has 9")]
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
    /// Two readings give different grids.
    #[error("the grid can be read in more than one way; give it alone, with . or 0 for blanks")]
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
    /// Reading failed.
    #[error("the input could not be read: {0}")]
    Io(io::ErrorKind),
}
