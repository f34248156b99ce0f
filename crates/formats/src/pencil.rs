//! The position that a grid of candidates shows. It is kept where a candidate has been removed;
//! otherwise the candidates say no more than the digits do.

use sudolink_grid::{Cell, Digit, DigitSet, Grid, Notes};
use sudolink_link::Position;

use crate::marks::{self, Aside, CANDIDATES, PLACED, Reading};

/// The digits among these bytes.
pub(crate) fn digits(bytes: &[u8]) -> DigitSet {
    bytes.iter().filter_map(|&byte| Digit::from_char(byte.into())).collect()
}

/// Reads a whole grid's marks. `pencilled` has the digits of each that is [`CANDIDATES`] or
/// [`PLACED`], in order.
pub(crate) fn read(marks: &[u8], pencilled: impl IntoIterator<Item = DigitSet>) -> Reading {
    let (clues, aside) = marks::read(marks)?;
    if !marks.contains(&CANDIDATES) {
        return Ok((clues, aside));
    }
    let (mut entries, mut notes) = (Grid::EMPTY, Notes::EMPTY);
    let cells = Cell::all().filter(|cell| matches!(marks[cell.index()], CANDIDATES | PLACED));
    for (cell, digits) in cells.zip(pencilled) {
        match marks[cell.index()] {
            PLACED => entries[cell] = digits.first(),
            _ => notes[cell] = digits,
        }
    }
    Ok((clues, Aside { position: position(&clues, &entries, &notes), ..aside }))
}

pub(crate) fn position(clues: &Grid, entries: &Grid, notes: &Notes) -> Option<Box<Position>> {
    let position = Position::new(clues, entries);
    let plain = Notes::plain(&position.board());
    let left = Notes::from_fn(|cell| notes[cell] & plain[cell]);
    (left.or(&plain) != plain).then(|| position.with_notes(&left).into())
}
