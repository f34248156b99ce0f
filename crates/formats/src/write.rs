//! Writes a grid as text and as other sites' links.

use sudolink_grid::{Cell, CellSet, Digit, Grid};
use sudolink_link::{Link, Position};
use sudolink_variant::{Layout, Size, Sudoku};

use crate::forms::pzprv3;
use crate::fpuzzles;
use crate::links::{positions, runs, scf};

const WIKI: &str = "https://www.sudokuwiki.org/sudoku.htm?bd=";
const COACH: &str = "https://sudoku.coach/en/play/";

/// 81 characters, with a dot for a blank.
pub fn line(grid: &Grid) -> String {
    Cell::all().map(|cell| symbol(grid[cell])).collect()
}

/// A sudoku's rows, with a dot for a blank, unless the digits alone would lose a rule.
pub fn rows(sudoku: &Sudoku) -> Option<Vec<String>> {
    let row = |cells: CellSet| cells.iter().map(|cell| symbol(sudoku.clue(cell))).collect();
    is_plain(sudoku).then(|| sudoku.size().rows().map(row).collect())
}

/// The same between borders, as in [`forum_grid`].
pub fn framed_rows(sudoku: &Sudoku) -> Option<String> {
    let cells: Vec<_> = rows(sudoku)?.concat().chars().map(String::from).collect();
    Some(framed(&cells, sudoku.size()))
}

/// Thirteen lines with borders, as forums show a grid. The last has no line end.
pub fn forum_grid(grid: &Grid) -> String {
    let cells = line(grid);
    framed(&Cell::all().map(|cell| &cells[cell.index()..][..1]).collect::<Vec<_>>(), Size::NINE)
}

/// A position as forums show one: each cell's digit, or else its candidates.
pub fn candidate_grid(position: &Position) -> String {
    let (board, candidates) = (position.board(), position.candidates());
    let word = |cell: Cell| match candidates[cell].is_empty() {
        true => symbol(board[cell]).to_string(),
        false => candidates[cell].iter().map(Digit::to_char).collect(),
    };
    framed(&Cell::all().map(word).collect::<Vec<_>>(), Size::NINE)
}

/// Each cell's word between borders, in columns as wide as their longest word.
fn framed(words: &[impl AsRef<str>], size: Size) -> String {
    let box_height = size.get().isqrt();
    let (box_width, mut widths) = (size.get() / box_height, vec![0; size.get()]);
    for (cell, word) in size.cells().iter().zip(words) {
        widths[cell.column()] = widths[cell.column()].max(word.as_ref().len());
    }
    let dashes = widths
        .chunks(box_width)
        .map(|widths| "-".repeat(widths.iter().sum::<usize>() + box_width + 1) + "+");
    let border = format!("+{}", dashes.collect::<String>());
    let mut text = String::with_capacity(13 * (border.len() + 1));
    for (cell, word) in size.cells().iter().zip(words) {
        if cell.column() == 0 && cell.row() % box_height == 0 {
            text.extend([&border, "\n"]);
        }
        if cell.column() % box_width == 0 {
            text.push_str("| ");
        }
        text.push_str(word.as_ref());
        text.extend(std::iter::repeat_n(' ', widths[cell.column()] + 1 - word.as_ref().len()));
        if cell.column() + 1 == size.get() {
            text.push_str("|\n");
        }
    }
    text + &border
}

fn symbol(digit: Option<Digit>) -> char {
    digit.map_or('.', Digit::to_char)
}

/// A site that opens a puzzle from a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    /// The address that opens the link's puzzle there, with its title, author and position where
    /// the site's format has room for them. It needs no escaping in HTML. There is none if that
    /// format cannot hold the puzzle's rules.
    pub fn url(self, link: &Link) -> Option<String> {
        let Some(grid) = link.classic() else { return self.variant_url(link) };
        Some(match (self, link.position()) {
            (Self::SudokuPad, _) => format!("https://sudokupad.app/scf{}", scf::write(link)),
            (Self::SudokuExchange, _) => format!("https://sudokuexchange.com/play/?s={grid}"),
            (Self::SudokuWiki, Some(at)) => format!("{WIKI}{}", positions::wiki(grid, at)),
            (Self::SudokuWiki, None) => format!("{WIKI}{grid}"),
            (Self::SudokuCoach, Some(at)) => format!("{COACH}{}", positions::coach(grid, at)),
            (Self::SudokuCoach, None) => format!("{COACH}{grid}"),
            (Self::PuzzLink, _) => puzz_link(link.sudoku()),
        })
    }

    fn variant_url(self, link: &Link) -> Option<String> {
        let sudoku = link.sudoku();
        match self {
            Self::SudokuPad => Some(format!("https://sudokupad.app/fpuz{}", fpuzzles::write(link))),
            Self::PuzzLink if is_plain(sudoku) && pzprv3::size(sudoku.size().get()).is_ok() => {
                Some(puzz_link(sudoku))
            }
            _ => None,
        }
    }
}

fn puzz_link(sudoku: &Sudoku) -> String {
    format!("https://puzz.link/p?sudoku/{0}/{0}/{1}", sudoku.size().get(), runs::pack_gaps(sudoku))
}

/// Whether the digits alone say everything: the boxes are the usual ones, and there is no other rule.
fn is_plain(sudoku: &Sudoku) -> bool {
    let (rules, usual) = (sudoku.rules(), Layout::boxes(sudoku.size()));
    rules.list().is_empty() && *rules.layout() == usual && usual.has_boxes()
}
