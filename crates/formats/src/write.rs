//! Writes a grid as text and as other sites' links.

use sudolink_grid::{Cell, Digit, Grid, Notes};
use sudolink_link::{Link, Position};

use crate::links::{positions, runs, scf};

const WIKI: &str = "https://www.sudokuwiki.org/sudoku.htm?bd=";
const COACH: &str = "https://sudoku.coach/en/play/";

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

/// A position as forums show one: each cell's digit, or else its notes or plain candidates.
pub fn candidate_grid(position: &Position) -> String {
    let board = position.board();
    let candidates = position.notes().or(&Notes::plain(&board));
    let word = |cell: Cell| match board[cell] {
        None if !candidates[cell].is_empty() => {
            candidates[cell].iter().map(Digit::to_char).collect()
        }
        digit => symbol(digit).to_string(),
    };
    let words: Vec<String> = Cell::all().map(word).collect();
    let width = |column| words[column..].iter().step_by(9).map(String::len).max().unwrap_or(1);
    let widths: Vec<usize> = (0..9).map(width).collect();
    let dashes = widths.chunks(3).map(|widths| "-".repeat(widths.iter().sum::<usize>() + 4) + "+");
    let border = format!("+{}", dashes.collect::<String>());
    let mut text = String::new();
    for (cell, word) in Cell::all().zip(&words) {
        if cell.index() % 27 == 0 {
            text.extend([&border, "\n"]);
        }
        let bar = if cell.column() % 3 == 0 { "| " } else { "" };
        let end = if cell.column() == 8 { "|\n" } else { "" };
        text += &format!("{bar}{word:0$} {end}", widths[cell.column()]);
    }
    text + &border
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

    /// Whether the site's links have room for a player's digits and notes.
    pub const fn keeps_position(self) -> bool {
        matches!(self, Self::SudokuWiki | Self::SudokuCoach)
    }

    /// As [`Self::url`], with the link's title, author and position where the site's format has
    /// room for them.
    pub fn url_of(self, link: &Link) -> String {
        match (self, link.position()) {
            (Self::SudokuPad, _) => format!("https://sudokupad.app/scf{}", scf::write(link)),
            (Self::SudokuWiki, Some(at)) => format!("{WIKI}{}", positions::wiki(link.grid(), at)),
            (Self::SudokuCoach, Some(at)) => {
                format!("{COACH}{}", positions::coach(link.grid(), at))
            }
            _ => self.url(link.grid()),
        }
    }

    /// The link that opens `grid` there. It needs no escaping in HTML.
    pub fn url(self, grid: &Grid) -> String {
        match self {
            Self::SudokuPad => format!("https://sudokupad.app/scf{}", runs::pack_pairs(grid)),
            Self::SudokuExchange => format!("https://sudokuexchange.com/play/?s={grid}"),
            Self::SudokuWiki => format!("{WIKI}{grid}"),
            Self::SudokuCoach => format!("{COACH}{grid}"),
            Self::PuzzLink => format!("https://puzz.link/p?sudoku/9/9/{}", runs::pack_gaps(grid)),
        }
    }
}
