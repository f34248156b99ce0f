//! A line of HoDoKu's library: `:technique:digits:grid:removed:…`.
//!
//! - `+5` is a digit that the player placed, and no clue.
//! - Each removed candidate is three digits: itself, its row and its column.
//! - Words may stand before it, and the fields after the grid may be missing.

use sudolink_grid::{Cell, Digit, Notes};

use super::Input;
use super::line::SHORTEST_PIECE;
use crate::found::{Found, Reading, Role};
use crate::marks::{self, Mark};

pub(super) fn find(&Input { block, .. }: &Input) -> Vec<Found> {
    if !block.has(":") {
        return Vec::new();
    }
    let found = block.lines().filter_map(|line| {
        let (_, fields) = line.text.split_once(':')?;
        Some(Found::new(block, block.span_of(fields), read(fields)?, Role::Plain))
    });
    found.collect()
}

fn read(fields: &str) -> Option<Reading> {
    let mut fields = fields.split(':');
    let technique = fields.next()?.as_bytes();
    let grid = fields.nth(1).filter(|field| field.len() >= SHORTEST_PIECE)?.trim();
    if !technique.get(..4)?.iter().all(u8::is_ascii_digit) || technique.len() > 6 {
        return None;
    }
    let (mut bytes, mut cells) = (grid.bytes(), Vec::new());
    while let Some(byte) = bytes.next() {
        let placed = (byte == b'+').then(|| Digit::from_char(bytes.next()?.into()));
        cells.push(placed.flatten().map_or(Mark::of_byte(byte), Mark::Placed));
    }
    let removed = fields.next().or((cells.len() == 81).then_some(""))?;
    Some(marks::read(&cells).and_then(|mut entry| {
        let board = *marks::read_bytes(grid.replace('+', "").as_bytes())?.grid();
        let mut notes = Notes::plain(&board);
        for word in removed.split(' ') {
            let digits: Option<Vec<_>> = word.chars().take(4).map(Digit::from_char).collect();
            if let Some(&[digit, row, column]) = digits.as_deref()
                && let Some(cell) = Cell::at(row.index(), column.index())
            {
                notes[cell].remove(digit);
            }
        }
        entry.keep_removals(&board, &notes);
        Ok(entry)
    }))
}
