//! Why a part of an input is no grid.

use std::{fmt, io};

use sudolink_grid::Grid;
use sudolink_variant::{RuleError, Size};

use crate::Form;

/// A part of an input that is no grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    /// The line at fault, from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: Cause,
}

impl ReadError {
    pub(crate) fn new(line: usize, cause: Cause) -> Self {
        Self { line, cause }
    }
}

/// The two grids that one text can be read as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Readings {
    /// The grids, which differ.
    pub grids: [Grid; 2],
    /// The form in which each is read.
    pub forms: [Form; 2],
}

impl fmt::Display for Readings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([a, b], [first, second]) = (self.grids, self.forms.map(Form::name));
        match first == second {
            true => write!(f, "it is {a} (the first placing as {first}) or {b}"),
            false => write!(f, "as {first} it is {a}, and as {second} {b}"),
        }
    }
}

/// Why a part of an input is no grid. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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
    /// Two kinds of blank, and no digit.
    #[error("this is a pattern with no digits; it shows only where the clues would stand")]
    Pattern,
    /// A 0 stands beside another blank, and no 9.
    #[error("0 may be a blank, or the first of the digits 0 to 8; write the digits as 1 to 9")]
    FromZero,
    /// Cells are listed with their places, and make no grid.
    #[error("in this list of cells, one is incomplete, outside the grid or given twice")]
    Places,
    /// A field of unknown meaning sets some of the digits apart.
    #[error("the cells have a field of unknown meaning that may mark the clues; name it `given`")]
    UnknownField,
    /// A record's solution was read, but not its puzzle.
    #[error("this is a solution, and its puzzle is missing or in no known form")]
    OnlySolution,
    /// Two readings give different grids.
    #[error("the grid can be read in more than one way: {0}")]
    Ambiguous(Box<Readings>),
    /// The grid is too large, too small or not square.
    #[error("a {columns}x{rows} grid; only the sizes 4x4 to 9x9 are supported")]
    OtherSize {
        /// Its width.
        columns: usize,
        /// Its height.
        rows: usize,
    },
    /// The grid's size is supported, but not in the form that it has.
    #[error("a {0} grid, which is not read in this form; give it as an f-puzzles link")]
    SizeInForm(Size),
    /// The cells would fill a small grid, but make no puzzle there.
    #[error("this is either a {0} grid with a fault, or a part of a 9x9 grid")]
    SmallOrCut(Size),
    /// One or two rows keep these from being a small grid.
    #[error(
        "this looks like a {size} grid with a fault in row {row}; a row has {0} cells, each a digit from 1 to {0} or a blank",
        .size.get()
    )]
    SmallRow {
        /// The size that the other rows have.
        size: Size,
        /// The first row at fault.
        row: usize,
    },
    /// The puzzle has more rules than a classic sudoku, in a form whose rules are not read.
    #[error(
        "the puzzle has variant rules that are not read in this form; give it as an f-puzzles link"
    )]
    Variant,
    /// The puzzle has a rule of this name, which is short and holds only harmless characters.
    #[error("the puzzle has the rule `{0}`, which is not supported")]
    UnknownRule(String),
    /// A rule or a clue makes no sense.
    #[error(transparent)]
    Senseless(#[from] RuleError),
    /// The same, beside a text or a drawing that may give the mark another meaning.
    #[error("{0}; its real rules may be only written or drawn")]
    OtherMeaning(RuleError),
    /// What was read is not shown to be a proper puzzle, and the source holds more.
    #[error(
        "the clues and known rules make no proper puzzle; some of its variant rules may be only written or drawn"
    )]
    RulesInText,
    /// The source's own solution breaks the rules that were read.
    #[error(
        "the stored solution does not fit the clues and known rules; the real rules may be only written or drawn"
    )]
    OtherSolution,
    /// The puzzle may have further rules, and its share of the work did not settle that.
    #[error("the puzzle takes too long to check among others; give it alone")]
    Unvetted,
    /// A variant's token does not end in its check characters.
    #[error("the link is damaged: it was cut short, or a character was changed")]
    Checksum,
    /// A variant's token is whole, but has a number that is not yet in use.
    #[error("the link holds a size or a rule that only a later release knows")]
    LaterLink,
    /// A link or token ends too early.
    #[error("the link is incomplete; it was probably cut")]
    CutLink,
    /// A link or token holds what a whole one cannot.
    #[error("the link is damaged: it was changed, or has text stuck to it")]
    DamagedLink,
    /// A link names a puzzle that only another site's server has.
    #[error("the link holds no puzzle, only an id stored on that site's server")]
    StoredId,
    /// Solo makes a puzzle from this number, but only Solo can.
    #[error("this is a random seed of Solo, which holds no puzzle; give the game ID instead")]
    Seed,
    /// A link is of no known form.
    #[error("the link holds no puzzle in a known form")]
    UnknownLink,
    /// A line is longer than this many bytes.
    #[error("the line is longer than the limit of {0} bytes")]
    LineTooLong(usize),
    /// A line is too long for the memory that the program may use.
    #[error("there is not enough memory for a line this long; give each puzzle its own line")]
    NoMemory,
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
    #[error("this is not text in the encoding UTF-8, or in UTF-16 with a BOM; save it as UTF-8")]
    Encoding,
    /// The link is to Penpa+, which stores a drawing.
    #[error("Penpa+ links are not supported; copy the grid from there instead")]
    Penpa,
    /// The link is in SudokuPad's own format, whose rules are only drawn.
    #[error("SudokuPad scl and ctc ids are not supported; copy the grid from there instead")]
    DrawnLink,
    /// The text starts as this form, and breaks its syntax.
    #[error("the {} text is cut or damaged", .0.name())]
    Malformed(Form),
    /// This many cells stand together, in no known form.
    #[error("{0} cells that make no grid in a known form")]
    Stray(usize),
    /// Reading failed.
    #[error("the input could not be read: {0}")]
    Io(io::ErrorKind),
}

impl Cause {
    /// The name is the user's text, and will be shown in pages and terminals.
    pub(crate) fn unknown_rule(name: &str) -> Self {
        const LONGEST: usize = 24;
        let is_harmless = |c: char| c.is_ascii_alphanumeric() || " +-_".contains(c);
        let shown = name.chars().take(LONGEST).map(|c| if is_harmless(c) { c } else { '?' });
        Self::UnknownRule(shown.collect())
    }
}
