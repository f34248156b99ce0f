//! Writes a grid as text and as other sites' links.

use sudolink_grid::{Cell, Digit, Grid};
use sudolink_link::Link;

use crate::links::{runs, scf};

/// 81 characters, with a dot for a blank.
pub fn line(grid: &Grid) -> String {
    Cell::all().map(|cell| symbol(grid[cell])).collect()
}

/// Thirteen lines with borders, as forums show a grid. The last has no line end.
pub fn forum_grid(grid: &Grid) -> String {
    const BORDER: &str = "+-------+-------+-------+";
    let mut text = String::with_capacity(13 * (BORDER.len() + 1));
    for cell in Cell::all() {
        if cell.index() % 27 == 0 {
            text.extend([BORDER, "\n"]);
        }
        if cell.column() % 3 == 0 {
            text.push_str("| ");
        }
        text.extend([symbol(grid[cell]), ' ']);
        if cell.column() == 8 {
            text.push_str("|\n");
        }
    }
    text + BORDER
}

fn symbol(digit: Option<Digit>) -> char {
    digit.map_or('.', Digit::to_char)
}

/// A site that opens a puzzle from a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OtherSite {
    /// sudokupad.app
    SudokuPad,
    /// sudokuexchange.com
    SudokuExchange,
    /// sudokuwiki.org
    SudokuWiki,
    /// sudoku.coach
    SudokuCoach,
    /// puzz.link
    PuzzLink,
}

impl OtherSite {
    /// Every site.
    pub const ALL: &[Self] = &[
        Self::SudokuPad,
        Self::SudokuExchange,
        Self::SudokuWiki,
        Self::SudokuCoach,
        Self::PuzzLink,
    ];

    /// The name, as the site spells it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::SudokuPad => "SudokuPad",
            Self::SudokuExchange => "SudokuExchange",
            Self::SudokuWiki => "SudokuWiki",
            Self::SudokuCoach => "sudoku.coach",
            Self::PuzzLink => "puzz.link",
        }
    }

    /// As [`Self::url`], with the link's title and author where the site's format has room for them.
    pub fn url_of(self, link: &Link) -> String {
        match self {
            Self::SudokuPad => format!("https://sudokupad.app/scf{}", scf::write(link)),
            _ => self.url(link.grid()),
        }
    }

    /// The link that opens `grid` there. It needs no escaping in HTML.
    pub fn url(self, grid: &Grid) -> String {
        match self {
            Self::SudokuPad => format!("https://sudokupad.app/scf{}", runs::pack_pairs(grid)),
            Self::SudokuExchange => format!("https://sudokuexchange.com/play/?s={grid}"),
            Self::SudokuWiki => format!("https://www.sudokuwiki.org/sudoku.htm?bd={grid}"),
            Self::SudokuCoach => format!("https://sudoku.coach/en/play/{grid}"),
            Self::PuzzLink => format!("https://puzz.link/p?sudoku/9/9/{}", runs::pack_gaps(grid)),
        }
    }
}
