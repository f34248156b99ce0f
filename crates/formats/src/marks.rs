//! Cells as they were written, a byte each: a digit, a blank's own symbol, or one of the constants.

use sudolink_grid::{Digit, Grid};
use sudolink_link::Position;

use crate::{Cause, Warning};

/// An empty field, or a space where position tells the column.
pub(crate) const EMPTY: u8 = b' ';
/// Several digits.
pub(crate) const CANDIDATES: u8 = b'%';
/// A digit that the player placed.
pub(crate) const PLACED: u8 = b'+';
/// Anything that is no cell. A lone letter keeps its own byte, since it may be a row's label.
pub(crate) const BAD: u8 = b'?';

/// A grid and what to say about it.
pub(crate) type Reading = Result<(Grid, Aside), Cause>;

#[derive(Default, PartialEq, Eq)]
pub(crate) struct Aside {
    pub(crate) warning: Option<Warning>,
    pub(crate) position: Option<Box<Position>>,
}

pub(crate) fn is_clue(mark: u8) -> bool {
    matches!(mark, b'1'..=b'9')
}

/// Whether this is a digit or a written blank. It has no branch, so that loops are vectorized.
pub(crate) fn is_cell(mark: u8) -> bool {
    mark.is_ascii_digit()
        | (mark == b'.')
        | (mark == b'*')
        | (mark | 0x20 == b'x')
        | (mark == b'_')
        | (mark == b'-')
}

pub(crate) fn are_cells(marks: &[u8]) -> bool {
    marks.iter().fold(true, |all, &mark| all & is_cell(mark))
}

pub(crate) fn has_digit(marks: &[u8]) -> bool {
    marks.iter().any(u8::is_ascii_digit)
}

pub(crate) fn is_bad(mark: u8) -> bool {
    !is_cell(mark) && !matches!(mark, EMPTY | CANDIDATES | PLACED)
}

/// The kinds of blank that some text uses. A puzzle keeps to one; a title seldom has the same.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Blanks(u8);

impl Blanks {
    const SYMBOLS: [u8; 7] = [EMPTY, b'0', b'.', b'*', b'x', b'_', b'-'];

    pub(crate) fn of(marks: &[u8]) -> Self {
        let bit = |mark: &u8| Self::SYMBOLS.iter().position(|&s| s == mark.to_ascii_lowercase());
        Self(marks.iter().filter_map(bit).fold(0, |bits, bit| bits | 1 << bit))
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub(crate) fn are_written(self) -> bool {
        self.0 > 1
    }

    pub(crate) fn include(self, other: Self) -> bool {
        self.and(other) == self
    }

    pub(crate) fn agree(self, other: Self) -> bool {
        self.0 == 0 || other.0 == 0 || self.0 & other.0 != 0
    }
}

/// The clues among 81 marks; all else is blank.
pub(crate) fn clues(marks: &[u8; 81]) -> Grid {
    Grid::from_fn(|cell| Digit::new(marks[cell.index()].wrapping_sub(b'0')))
}

/// Reads a whole grid's marks, row by row.
pub(crate) fn read(marks: &[u8]) -> Reading {
    let marks: &[u8; 81] = marks.try_into().map_err(|_| wrong_count(marks.len()))?;
    if are_cells(marks) {
        return Ok((clues(marks), Aside::default()));
    }
    if let Some(at) = marks.iter().position(|&mark| is_bad(mark)) {
        return Err(bad_cell(at));
    }
    // A form that marks the player's digits does tell them from clues.
    let is_unsure = marks.contains(&CANDIDATES) && !marks.contains(&PLACED);
    Ok((clues(marks), Aside { warning: is_unsure.then_some(Warning::Candidates), position: None }))
}

pub(crate) fn bad_cell(index: usize) -> Cause {
    Cause::BadCell { row: index / 9 + 1, column: index % 9 + 1 }
}

pub(crate) fn wrong_count(cells: usize) -> Cause {
    match cells {
        144 | 256 | 625 => other_size(cells.isqrt()),
        _ => Cause::Cells(cells),
    }
}

pub(crate) fn other_size(size: usize) -> Cause {
    Cause::OtherSize { columns: size, rows: size }
}

/// The mark for a field of a table or an item of a list.
pub(crate) fn of_value(value: &str) -> u8 {
    let value = value.trim();
    let inside = |around: &str| value.strip_prefix(around)?.strip_suffix(around);
    let value = ["\"", "'", "**"].into_iter().find_map(inside).unwrap_or(value).trim();
    match value.as_bytes() {
        [] | b"&nbsp;" => EMPTY,
        &[mark] if is_cell(mark) || mark.is_ascii_alphabetic() => mark,
        b"null" | b"None" | b"nil" => b'0',
        // Spreadsheets and NumPy write 4 as `4.0`, `4,0`, `4.` or `4E+00`.
        [b'0'..=b'9', b'.' | b',' | b'e' | b'E', ..] => {
            let number = value.replace(',', ".").parse::<f64>().ok();
            (0..=9).find(|&digit| number == Some(digit.into())).map_or(BAD, |digit| b'0' + digit)
        }
        _ => BAD,
    }
}

/// Whether this is a date such as `2026.3.14`, which has nine cells, but is no real row: it has
/// two kinds of blank, or a digit twice.
pub(crate) fn is_date(text: &str) -> bool {
    let repeats = || text.bytes().any(|b| is_clue(b) && text.matches(char::from(b)).count() > 1);
    let is_year = |part: &str| {
        part.len() == 4 && (part.starts_with("20") || part.starts_with("19") && repeats())
    };
    let is_day = |part: &str| part.len() <= 2 && matches!(part.parse(), Ok(1..=31u8));
    let mut parts = text.strip_suffix('.').unwrap_or(text).split(['.', '-', '_']).map(str::trim);
    match [parts.next(), parts.next(), parts.next(), parts.next()] {
        [Some(first), Some(middle), Some(last), None] if is_day(middle) => {
            is_year(first) && is_day(last) || is_day(first) && is_year(last)
        }
        _ => false,
    }
}
