//! puzz.link's file: `pzprv3`, the kind of puzzle, its size, the clues, and the player's layer.
//!
//! - The first line may have a minor version, and the size may be one number or two lines.
//! - The player's layer may be missing, and has notes in brackets. Empty lines are passed over.

use sudolink_variant::{Layout, Size};

use super::Input;
use crate::block::Line;
use crate::found::{Found, Reading, Role};
use crate::marks::{self, Mark};
use crate::{Cause, Form};

pub(super) fn find(&Input { block, .. }: &Input) -> Vec<Found> {
    if !block.has("pzprv3") {
        return Vec::new();
    }
    let is_start = |line: &Line| {
        matches!(
            line.text.trim().as_bytes(),
            b"pzprv3" | [b'p', b'z', b'p', b'r', b'v', b'3', b'.', _]
        )
    };
    let is_row = |line: &Line| {
        line.text.split_whitespace().nth(3).is_some() && !line.text.contains(char::is_alphabetic)
    };
    let lines = block.lines().filter(|line| !line.text.trim().is_empty());
    let (mut lines, mut found) = (lines.peekable(), Vec::new());
    while let Some(first) = lines.find(is_start) {
        let header: Vec<_> =
            std::iter::from_fn(|| lines.next_if(|it| !is_row(it) && !is_start(it)))
                .take(3)
                .collect();
        let size = header.last().and_then(|line| line.text.trim().parse().ok()).unwrap_or(9usize);
        let rows: Vec<_> =
            std::iter::from_fn(|| lines.next_if(is_row)).take(size.saturating_mul(2)).collect();
        let reading = match header.first().map(|line| line.text.trim()) {
            Some("sudoku") => self::size(size).and_then(|size| read(&rows, size)),
            None => Err(Cause::Malformed(Form::Pzprv3)),
            Some(_) => Err(Cause::Variant),
        };
        let end = rows.last().unwrap_or(&first).span().end;
        found.push(Found::new(block, first.start..end, reading, Role::Explicit));
    }
    found
}

/// At the other small sizes, puzz.link's boxes do not fill the grid.
pub(crate) fn size(rows: usize) -> Result<Size, Cause> {
    Size::new(rows).filter(|_| matches!(rows, 4 | 6 | 9)).ok_or(marks::other_size(rows))
}

fn read(rows: &[Line], size: Size) -> Reading {
    let (mut cells, width) = (Vec::new(), size.get());
    // With a row lost, the layer's first would pass for the clues' last.
    if rows.len() != width && rows.len() != 2 * width {
        return Err(Cause::Malformed(Form::Pzprv3));
    }
    for (line, row) in rows.iter().take(width).zip(1..) {
        cells.extend(line.text.split_whitespace().map(Mark::of_value));
        if cells.len() != width * row && size == Size::NINE {
            return Err(Cause::RowCells { row, cells: cells.len() - width * (row - 1) });
        } else if cells.len() != width * row {
            return Err(Cause::Malformed(Form::Pzprv3));
        }
    }
    let layer: Vec<_> = rows[width..].iter().flat_map(|it| it.text.split_whitespace()).collect();
    let is_whole = layer.len() == cells.len();
    for (cell, word) in cells.iter_mut().zip(&layer).filter(|it| it.0.is_blank() && is_whole) {
        let (digit, notes) = word.split_once('[').unwrap_or((word, ""));
        let digit = marks::digits(digit.as_bytes()).first().map_or(*cell, Mark::Clue);
        *cell = digit.placed(marks::digits(notes.as_bytes()));
    }
    if size == Size::NINE {
        marks::read(&cells)
    } else {
        marks::read_small(&cells, Layout::boxes(size))
    }
}
