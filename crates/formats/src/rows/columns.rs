//! Makes a grid of nine rows: checks their lengths, and takes off labels and spacer columns.

use super::row::{Layout, Row};
use crate::marks::{self, Blanks, CANDIDATES, EMPTY, is_clue};
use crate::{Cause, Entry, ReadError, findings, pencil};

const LABELS: [&[u8; 9]; 5] =
    [b"123456789", b"987654321", b"012345678", b"ABCDEFGHI", b"ABCDEFGHJ"];

pub(super) fn read(rows: &[Row; 9]) -> Result<Entry, ReadError> {
    let at = |row: usize, cause| ReadError::new(rows[row].line, cause);
    if is_collapsed(rows) {
        return Err(at(0, Cause::BlanksLost));
    }
    let mut table = rows.each_ref().map(|row| &row.marks[..]);
    drop_trailing_commas(&mut table);
    let mut widths = table.map(<[u8]>::len);
    widths.sort_unstable();
    let width = widths[4];
    // Labels and spacers make all rows longer alike.
    let extra = width.saturating_sub(9);
    let wrong_row = |row: usize, cells| at(row, Cause::RowCells { row: row + 1, cells });
    if let Some(row) = table.iter().position(|marks| marks.len() != 9 + extra) {
        return Err(wrong_row(row, table[row].len().saturating_sub(extra)));
    }
    let columns = cell_columns(&table).map_err(|cause| at(0, cause))?;
    if columns.len() != 9 {
        return Err(wrong_row(0, columns.len()));
    }
    let cells: Vec<u8> = table.iter().flat_map(|row| columns.iter().map(|&c| row[c])).collect();
    // Among written blanks, a rare word of two digits is a lost space rather than candidates.
    let is_candidates = |mark: &u8| *mark == CANDIDATES;
    let reading = match cells.iter().position(is_candidates) {
        Some(index)
            if Blanks::of(&cells).are_written()
                && cells.iter().filter(|mark| is_candidates(mark)).count() < 4 =>
        {
            Err(marks::bad_cell(index))
        }
        _ => pencil::read(&cells, rows.iter().flat_map(|row| row.pencilled.iter().copied())),
    };
    match reading {
        Err(cause @ Cause::BadCell { row, .. }) => Err(at(row - 1, cause)),
        _ => findings::finding(rows[0].line, reading),
    }
}

/// Whether blanks are unwritten, and the rows do not show where they were.
pub(super) fn is_collapsed(rows: &[Row]) -> bool {
    let has_gaps = |row: &Row| row.marks.contains(&EMPTY) || row.marks.len() < 9;

    let is_unwritten =
        rows.iter().flat_map(|row| &row.marks).all(|&mark| mark == EMPTY || is_clue(mark));
    let is_spaced = |row: &Row| matches!(row.layout, Layout::Spaced(_));
    let is_even = rows.iter().all(|row| row.layout == rows[0].layout && row.bars == rows[0].bars);
    if rows.iter().any(|row| is_spaced(row) && has_gaps(row)) {
        return !is_even || !rows.iter().any(|row| row.keeps_spaces);
    }
    if rows[0].layout == Layout::Fields {
        return !is_even
            && rows.iter().any(has_gaps)
            && rows.iter().all(|row| row.marks.len() == 9);
    }
    is_unwritten && rows.iter().filter(|row| row.marks.len() < 9).count() > 2
}

/// Where all blanks are written, an empty last field is only a comma at the row's end.
fn drop_trailing_commas(table: &mut [&[u8]; 9]) {
    let trimmed = table.map(|row| row.strip_suffix(&[EMPTY]).unwrap_or(row));
    if table.iter().any(|row| row.len() == 10) && !trimmed.iter().any(|row| row.contains(&EMPTY)) {
        *table = trimmed;
    }
}

fn cell_columns(table: &[&[u8]; 9]) -> Result<Vec<usize>, Cause> {
    let column = |index: usize| table.map(|row| row[index].to_ascii_uppercase());
    let is_labels = |index: usize| LABELS.contains(&&column(index));
    let is_empty = |index: &&usize| column(**index) == [EMPTY; 9];
    let mut columns: Vec<usize> = (0..table[0].len()).collect();
    if columns.len() > 9 && is_labels(0) {
        columns.remove(0);
    }
    if columns.len() > 9 && is_labels(table[0].len() - 1) {
        columns.pop();
    }
    // `*` and `.` may draw the lines between boxes, and a sheet may leave a column free there.
    let borders: &[usize] = match columns.len() {
        11 => &[7, 3],
        13 => &[12, 8, 4, 0],
        _ => &[],
    };
    if let Some(symbol) = borders.first().map(|&border| table[0][columns[border]])
        && !is_clue(symbol)
        && borders.iter().all(|&border| column(columns[border]) == [symbol; 9])
    {
        borders.iter().for_each(|&border| _ = columns.remove(border));
    }
    let excess = columns.len() - 9;
    let left = columns.iter().take_while(is_empty).count();
    let right = columns.iter().rev().take_while(is_empty).count();
    let starts = excess.saturating_sub(right)..=left.min(excess);
    match starts.clone().count() {
        0 => Ok(columns),
        2.. if left < columns.len() => Err(Cause::Ambiguous),
        _ => Ok(columns[*starts.start()..][..9].to_vec()),
    }
}
