//! SudokuWiki's boards: 81 cells, the older pairs and colours, or a header and a field for each cell.

use sudolink_grid::{Cell, CellSet, Digit, DigitSet, Grid};
use sudolink_variant::rule::{Cage, Diagonal, ExtraRegion};
use sudolink_variant::{Layout, Rule, Size};

use super::leading;
use super::sites::cells;
use crate::found::Reading;
use crate::marks::{self, Mark, is_cell};
use crate::{Cause, regions};

/// Each solver's page, with the letter that starts its header. A longer name comes before its parts.
const PAGES: [(&str, u8); 8] = [
    ("killerjigsaw", b'M'),
    ("killer", b'L'),
    ("jigsaw", b'J'),
    ("sudokux", b'X'),
    ("windoku", b'W'),
    ("colour", b'C'),
    ("kenken", b'K'),
    ("kakuro", b'K'),
];

/// `path` tells the rules of a board that has no header.
pub(super) fn read(path: &str, text: &str) -> Reading {
    let path = path.to_ascii_lowercase();
    let page = PAGES.iter().find(|(name, _)| path.contains(name)).map_or(b'S', |it| it.1);
    let board = leading(text, |byte| is_cell(byte) || byte.is_ascii_alphanumeric());
    let letters = board.bytes().take(81).filter(|byte| matches!(byte, b'a'..=b'v')).count();
    match board.as_bytes() {
        [b'S', b'9', b'B', ..] => with_header(page, &board[3..]),
        [kind @ b'A'..=b'Z', b'9', b'B', ..] => with_header(*kind, &board[3..]),
        [b'A'..=b'W', size @ (b'1'..=b'8' | b'a'..=b'z'), b'B', ..] => {
            Err(marks::other_size(char::from(*size).to_digit(36).unwrap_or_default() as usize))
        }
        _ if page == b'L' => older_killer(text),
        _ if !b"SXW".contains(&page) => Err(Cause::Variant),
        _ if letters > 1 || board.len() == 162 => {
            let marks: Vec<_> = fields(board, 2, 32)?.into_iter().map(older_mark).collect();
            game(Layout::CLASSIC, fixed_rules(page), &marks)
        }
        _ => regions::entry(Layout::CLASSIC, fixed_rules(page), &cells(board)?),
    }
}

/// How much of what follows a word still belongs to it, since a comma parts the older killer's
/// colours from its sums.
pub(crate) fn more_fields(word: &str, rest: &str) -> usize {
    let is_killer = word.contains("bd=") && word.to_ascii_lowercase().contains("killer");
    if is_killer { 1 + leading(&rest[1..], |byte| byte.is_ascii_digit()).len() } else { 0 }
}

fn fixed_rules(kind: u8) -> Vec<Rule> {
    match kind {
        b'X' => vec![Diagonal::Rising.into(), Diagonal::Falling.into()],
        b'W' => ExtraRegion::windoku().map(Rule::from).into(),
        _ => Vec::new(),
    }
}

/// A field has the cell in its last ten bits. Above them are a sum and a colour, and then a region.
fn with_header(kind: u8, text: &str) -> Reading {
    let (width, region_shift) = match kind {
        b'S' | b'X' | b'W' => (2, None),
        b'J' => (3, Some(10)),
        b'L' => (4, None),
        b'M' => (5, Some(19)),
        _ => return Err(Cause::Variant),
    };
    let fields = fields(text, width, 36)?;
    let layout = match region_shift {
        Some(by) => regions::numbered(Size::NINE, fields.iter().map(|it| Some(it >> by)))?,
        None => Layout::CLASSIC,
    };
    let field = |cell: Cell| fields[cell.index()];
    let rules = match kind {
        b'L' | b'M' => cages(|cell| field(cell) >> 16 & 7, |cell| field(cell) >> 10 & 63)?,
        _ => fixed_rules(kind),
    };
    let cell = |&field: &usize| mark(if width == 2 { field } else { field & 1023 } as u16);
    game(layout, rules, &fields.iter().map(cell).collect::<Vec<_>>())
}

/// 81 colours, a comma, and 81 sums of two digits.
fn older_killer(text: &str) -> Reading {
    let (colours, sums) = text.split_once(',').ok_or(Cause::CutLink)?;
    let (colours, sums) = (fields(colours, 1, 36)?, fields(sums, 2, 10)?);
    let cages = cages(|cell| colours[cell.index()], |cell| sums[cell.index()])?;
    regions::entry(Layout::CLASSIC, cages, &Grid::EMPTY)
}

/// A cage is a connected patch of one colour, in which one cell has the sum.
fn cages(colour: impl Fn(Cell) -> usize, sum: impl Fn(Cell) -> usize) -> Result<Vec<Rule>, Cause> {
    let cage = |cells: CellSet| match cells
        .iter()
        .map(&sum)
        .filter(|&it| it > 0)
        .collect::<Vec<_>>()[..]
    {
        [] => Ok(Cage { cells, sum: None }.into()),
        [sum] => Ok(Cage { cells, sum: Some(sum as u32) }.into()),
        _ => Err(Cause::DamagedLink),
    };
    regions::pieces(Size::NINE, |a, b| colour(a) == colour(b)).into_iter().map(cage).collect()
}

fn mark(value: u16) -> Mark {
    match value {
        ..=9 => Digit::new(value as u8).map_or(Mark::Empty, Mark::Clue),
        10..=18 => Digit::new(value as u8 - 9).map_or(Mark::Empty, Mark::Placed),
        _ => Mark::Noted(DigitSet::from_bits(value - 18)),
    }
}

/// Bit 0 marks a clue, and the others are the cell's digits.
fn older_mark(value: usize) -> Mark {
    let digits = DigitSet::from_bits(value as u16 >> 1);
    match digits.first().filter(|_| digits.len() == 1) {
        Some(digit) if value & 1 == 1 => Mark::Clue(digit),
        Some(digit) => Mark::Placed(digit),
        None if value & 1 == 1 => Mark::Word(value as u16),
        None => Mark::Noted(digits),
    }
}

/// A number of `width` characters for each cell.
fn fields(text: &str, width: usize, base: u32) -> Result<Vec<usize>, Cause> {
    let text = leading(text, |byte| byte.is_ascii_alphanumeric());
    if text.len() != 81 * width {
        return Err(if text.len() < 81 * width { Cause::CutLink } else { Cause::DamagedLink });
    }
    let field = |at: usize| usize::from_str_radix(&text[width * at..][..width], base).ok();
    (0..81).map(field).collect::<Option<_>>().ok_or(Cause::DamagedLink)
}

fn game(layout: Layout, rules: Vec<Rule>, cells: &[Mark]) -> Reading {
    let clues = *marks::read(cells).map_err(|_| Cause::DamagedLink)?.grid();
    let mut entry = regions::entry(layout, rules, &clues)?;
    let (entries, candidates) = marks::work(cells);
    entry.keep_removals(&entries, &candidates);
    Ok(entry)
}
