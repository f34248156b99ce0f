//! Turns nine rows into grids: checks their lengths, and finds the columns that hold the cells.
//!
//! - Labels and empty margins may stand on either side, and bullets on the left.
//! - Labels do not stand in for a lost row or column.
//! - `*` and `.` may draw the lines between boxes, and a sheet may leave a column free there.
//! - Two or three grids may stand side by side.

use sudolink_grid::{Cell, Digit, Grid};

use super::row::Row;
use super::{error_at, faults};
use crate::choice::{ambiguity, is_proper};
use crate::forms::Input;
use crate::marks::{self, Mark};
use crate::{Cause, Entry, ReadError};

const LABELS: [&[u8; 9]; 3] = [b"123456789", b"987654321", b"012345678"];
/// `#` is a column of cells, and `|` one in which every row has the same symbol.
const LAYOUTS: [&str; 8] = [
    "#########",
    "###|###|###",
    "|###|###|###|",
    "#########|#########",
    "#########||#########",
    "##################",
    "#########|#########|#########",
    "###########################",
];

pub(super) fn read(input: &Input, rows: &[Row; 9]) -> Result<Vec<Entry>, ReadError> {
    let at = |row: usize, cause| error_at(input, &rows[row], cause);
    if faults::is_collapsed(rows) {
        return Err(at(0, Cause::BlanksLost));
    }
    let table = without_trailing_commas(rows);
    let width = table
        .iter()
        .map(|row| row.len())
        .max_by_key(|&width| table.iter().filter(|row| row.len() == width).count());
    // Labels and spacers make all rows longer alike.
    let extra = width.unwrap_or(9).saturating_sub(9);
    let wrong_row = |row: usize, cells| at(row, Cause::RowCells { row: row + 1, cells });
    if let Some(row) = table.iter().position(|marks| marks.len() != 9 + extra) {
        return Err(wrong_row(row, table[row].len().saturating_sub(extra)));
    }
    let grids = |columns: &[usize]| -> Result<Vec<Entry>, ReadError> {
        let grid = |columns: &[usize]| {
            marks::read(&std::array::from_fn::<_, 81, _>(|at| table[at / 9][columns[at % 9]]))
        };
        columns.chunks(9).map(grid).collect::<Result<_, _>>().map_err(|cause| match cause {
            Cause::BadCell { row, .. } => at(row - 1, cause),
            _ => at(0, cause),
        })
    };
    if extra == 0 {
        let entries = grids(&[0, 1, 2, 3, 4, 5, 6, 7, 8])?;
        return match [1, 9].map(|step| starts_with_labels(entries[0].grid(), step)) {
            [true, _] => Err(at(0, Cause::Rows(8))),
            [_, true] => Err(wrong_row(0, 8)),
            _ => Ok(entries),
        };
    }
    let columns: Vec<[Mark; 9]> = (0..9 + extra).map(|at| table.map(|row| row[at])).collect();
    let placements = LAYOUTS.iter().map(|it| placements(&columns, it)).find(|it| !it.is_empty());
    let labels = columns.iter().filter(|it| is_labels(it)).count();
    let mut placements =
        placements.ok_or_else(|| wrong_row(0, columns.len() - labels.min(extra - 1)))?;
    let is_proper = |columns: &&Vec<usize>| grids(columns).is_ok_and(|it| is_proper(it[0].grid()));
    if placements.len() > 1
        && !input.is_named
        && let [only] = placements.iter().filter(is_proper).collect::<Vec<_>>()[..]
    {
        return grids(only);
    }
    let has_labels = |placement: &Vec<usize>| placement.iter().any(|&at| is_labels(&columns[at]));
    if !placements.iter().all(has_labels) {
        placements.retain(|it| !has_labels(it));
    }
    let first = grids(&placements[0])?;
    match placements.get(1).filter(|_| !input.is_named).map(|it| grids(it)) {
        Some(Ok(second)) if second != first => {
            let line = input.block.number_at(rows[0].span.start);
            Err(ambiguity(line, [*first[0].grid(), *second[0].grid()], [input.form; 2]))
        }
        _ => Ok(first),
    }
}

/// Whether the first row or column of a sparse grid counts to nine, and clashes more than once.
fn starts_with_labels(grid: &Grid, step: usize) -> bool {
    let cells = || Cell::all().step_by(step).take(9);
    let clashing = || cells().filter(|&cell| grid.conflicts().contains(cell)).count();
    cells().zip(Digit::all()).all(|(cell, digit)| grid[cell] == Some(digit))
        && grid.clue_count() <= 50
        && clashing() > 1
}

/// Where all blanks are written, an empty last field is only a comma at the row's end.
fn without_trailing_commas(rows: &[Row; 9]) -> [&[Mark]; 9] {
    let table = rows.each_ref().map(|row| &row.marks[..]);
    let trimmed = table.map(|row| row.strip_suffix(&[Mark::Empty]).unwrap_or(row));
    let has_commas = table.iter().any(|row| row.len() == 10);
    if has_commas && !trimmed.iter().any(|row| row.contains(&Mark::Empty)) {
        trimmed
    } else {
        table
    }
}

/// The columns of cells, for each place at which a layout leaves only labels and margins outside.
fn placements(columns: &[[Mark; 9]], layout: &str) -> Vec<Vec<usize>> {
    let is_spare = |it: &&[Mark; 9]| **it == [Mark::Empty; 9] || is_labels(it);
    let has_bullets = columns.len() == 10
        && matches!(columns[0][0], Mark::Blank(b'-' | b'*'))
        && columns[0] == [columns[0][0]; 9]
        && !columns[1..].as_flattened().contains(&columns[0][0]);
    let Some(excess) = columns.len().checked_sub(layout.len()) else { return Vec::new() };
    let left = columns.iter().take_while(is_spare).count().max(has_bullets.into());
    let right = columns.iter().rev().take_while(is_spare).count();
    let is_line = |it: &[Mark; 9]| *it == [it[0]; 9] && !matches!(it[0], Mark::Clue(_));
    let place = |start: usize| {
        let of = |kind| layout.bytes().zip(start..).filter(move |it| it.0 == kind).map(|it| it.1);
        of(b'|').all(|at| is_line(&columns[at])).then(|| of(b'#').collect())
    };
    // An empty wide table gives the same grid at every offset, so a few placements are enough.
    (excess.saturating_sub(right)..=left.min(excess)).take(16).filter_map(place).collect()
}

fn is_labels(column: &[Mark; 9]) -> bool {
    column.iter().all(|mark| mark.is_word())
        || LABELS.iter().any(|it| it.map(Mark::of_byte) == *column)
}
