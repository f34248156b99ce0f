//! What the forms with a row a line share: finding grids in a stack of rows.
//!
//! Only its neighbours distinguish a row from a border or a title. So rows are gathered up to the
//! next other text, stripped of `borders`, and split at their gaps. Where no gap marks a grid's
//! start, `alignment` finds it. `columns` turns nine rows into a grid, and `faults` reports rows
//! that make none.

mod alignment;
mod borders;
mod columns;
mod faults;
mod row;

pub(crate) use self::borders::is_drawn;
pub(crate) use self::row::Row;
use crate::forms::Input;
use crate::found::{Found, Role};
use crate::marks::{self, Mark};
use crate::{Cause, ReadError};

/// Longer lines are no rows, even with 81 quoted fields.
const LONGEST_ROW: usize = 2048;
/// A line with more cells is meant as a whole puzzle.
const MOST_CELLS: usize = 40;
const BLANK_LINE: usize = 2;
/// Gaps beyond this are all alike, which bounds how often a stack is cut again.
const WIDEST_GAP: usize = 8;

/// The grids in those lines of a block that `parse` takes for rows. A row of no cells is a border.
pub(crate) fn find(input: &Input, parse: &mut dyn FnMut(&str) -> Option<Row>) -> Vec<Found> {
    let (mut found, mut rows, mut gap, mut since_blank) = (Vec::new(), Vec::new(), 0, 0);
    for line in input.block.lines() {
        let is_open = line.text.len() <= LONGEST_ROW && !line.is_claimed();
        let text = if is_open { borders::without_side_text(line.text) } else { line.text };
        let row = (is_open && !borders::is_border(text)).then(|| parse(text)).flatten();
        let mut ends = false;
        match row {
            Some(row) if is_whole_puzzle(&row) => {
                read(input, std::mem::take(&mut rows), &mut found);
                let cells = row.marks.strip_suffix(&[Mark::Empty]).filter(|it| it.len() == 81);
                let reading = marks::read(cells.unwrap_or(&row.marks));
                found.push(Found::new(input.block, line.span(), reading, Role::Plain));
            }
            Some(row) if (1..=MOST_CELLS).contains(&row.marks.len()) || row.has_fields => {
                since_blank += usize::from(!row.is_all_blank());
                rows.push(Row { span: line.span(), gap: std::mem::take(&mut gap), ..row });
            }
            _ if line.text.trim().is_empty() => {
                gap += BLANK_LINE;
                ends = std::mem::take(&mut since_blank) >= 9;
            }
            None if !borders::is_drawn(text) => ends = true,
            _ => gap += 1,
        }
        if ends {
            read(input, std::mem::take(&mut rows), &mut found);
            since_blank = 0;
        }
    }
    read(input, rows, &mut found);
    found
}

/// Reads rows among which there may be borders and gaps.
pub(crate) fn read(input: &Input, mut rows: Vec<Row>, found: &mut Vec<Found>) {
    rows.retain(|row| !row.marks.is_empty());
    // Without a blank, nothing shows that spaces are meant as cells.
    let is_plausible = |row: &Row| row.spacing.is_none() || row.blanks != 0 || input.is_named;
    if rows.iter().any(is_plausible) {
        borders::remove(&mut rows);
        read_parts(input, &rows, found);
    }
}

fn is_whole_puzzle(row: &Row) -> bool {
    let cells = row.marks.iter().rposition(|&mark| mark != Mark::Empty).unwrap_or(0);
    (cells >= MOST_CELLS || row.marks.len() >= 81) && row.marks.iter().any(|it| it.is_numeral())
}

/// Cuts at the widest gaps. Short parts next to each other may be the bands of a grid.
fn read_parts(input: &Input, rows: &[Row], found: &mut Vec<Found>) {
    let gap = |row: &Row| row.gap.min(WIDEST_GAP);
    let widest = rows.iter().skip(1).map(gap).max().unwrap_or(0);
    if rows.len() <= 9 || widest == 0 {
        return read_run(input, rows, found);
    }
    let body =
        |rows: &[Row]| rows.iter().filter(|row| row.resembles(&rows[rows.len() / 2])).count();
    let parts: Vec<&[Row]> = rows.chunk_by(|_, next| gap(next) < widest).collect();
    let mut start = 0;
    for parts in parts.chunk_by(|a, b| body(a) < 9 && body(b) < 9) {
        let count: usize = parts.iter().map(|part| part.len()).sum();
        if parts.len() > 1 && (count <= 11 || parts.iter().all(|part| body(part) <= 6)) {
            read_run(input, &rows[start..start + count], found);
        } else {
            parts.iter().for_each(|part| read_parts(input, part, found));
        }
        start += count;
    }
}

/// Reads a run of rows whose gaps do not show where a grid starts.
pub(crate) fn read_run(input: &Input, mut rows: &[Row], found: &mut Vec<Found>) {
    if let Some(grid) = borders::by_place(rows) {
        return read_grid(input, &grid, found);
    } else if let Ok(grid) = rows.try_into() {
        return read_grid(input, grid, found);
    } else if rows.len() < 9 || faults::other_size(rows).is_some() {
        return faults::report(input, rows, found);
    }
    // The next block has the rest of a run that this one cuts off.
    if input.has_more && rows[rows.len() - 1].span.end + LONGEST_ROW > input.block.text.len() {
        rows = &rows[..rows.len() / 9 * 9];
    }
    let mut end = 0;
    for (start, rival) in alignment::starts(input, rows) {
        faults::report(input, &rows[end..start], found);
        match (rows[start..].first_chunk(), rival.and_then(|it| rows[it..].first_chunk())) {
            (Some(grid), Some(rival)) => found.push(faults::two_placements(input, grid, rival)),
            (Some(grid), None) => read_grid(input, grid, found),
            (None, _) => {}
        }
        end = rival.unwrap_or(start) + 9;
    }
    faults::report(input, &rows[end..], found);
}

fn read_grid(input: &Input, rows: &[Row; 9], found: &mut Vec<Found>) {
    let role = if rows[4].bars > 0 { Role::Framed } else { Role::Plain };
    let (block, span) = (input.block, rows[0].span.start..rows[8].span.end);
    match columns::read(input, rows) {
        Ok(_) if faults::has_title_for_row(rows) => {
            found.push(Found::new(block, span, Err(Cause::Rows(8)), role));
        }
        Ok(entries) => {
            // Grids side by side share their lines, but no two findings share a byte.
            let last = span.start + entries.len() - 1;
            for (entry, start) in entries.into_iter().zip(span.start..) {
                let end = if start == last { span.end } else { start + 1 };
                found.push(Found::new(block, start..end, Ok(entry), role));
            }
        }
        Err(error) if error.cause != Cause::Pattern && !faults::are_meant_as_grid(rows) => {
            faults::report(input, rows, found)
        }
        Err(error) => found.push(Found::at(span, Err(error), role)),
    }
}

fn error_at(input: &Input, row: &Row, cause: Cause) -> ReadError {
    ReadError::new(input.block.number_at(row.span.start), cause)
}
