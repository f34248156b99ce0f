//! What the forms with a row a line share: finding grids in a stack of rows.
//!
//! Only its neighbours tell a row from a border or a title. So a form's rows are gathered up to the
//! next text, freed of `borders`, and cut at their gaps. Where no gap says where a grid starts,
//! `alignment` does. `columns` makes the grid of nine rows, and `faults` says why rows make none.

mod alignment;
mod borders;
mod columns;
mod faults;
mod row;

pub(crate) use self::row::Row;
use crate::forms::Question;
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
pub(crate) fn find(question: &Question, parse: &mut dyn FnMut(&str) -> Option<Row>) -> Vec<Found> {
    let (mut found, mut rows, mut gap, mut since_blank) = (Vec::new(), Vec::new(), 0, 0);
    for line in question.block.lines() {
        let is_open = line.text.len() <= LONGEST_ROW && !line.is_claimed();
        let row = (is_open && !borders::is_border(line.text)).then(|| parse(line.text)).flatten();
        let mut ends = false;
        match row {
            Some(row) if is_whole_puzzle(&row) => {
                read(question, std::mem::take(&mut rows), &mut found);
                let cells = row.marks.strip_suffix(&[Mark::Empty]).filter(|it| it.len() == 81);
                let reading = marks::read(cells.unwrap_or(&row.marks));
                found.push(Found::new(question.block, line.span(), reading, Role::Plain));
            }
            Some(row) if (1..=MOST_CELLS).contains(&row.marks.len()) || row.has_fields => {
                since_blank += usize::from(!row.is_void());
                rows.push(Row { span: line.span(), gap: std::mem::take(&mut gap), ..row });
            }
            _ if line.text.trim().is_empty() => {
                gap += BLANK_LINE;
                ends = std::mem::take(&mut since_blank) >= 9;
            }
            None if !borders::is_drawn(line.text) => ends = true,
            _ => gap += 1,
        }
        if ends {
            read(question, std::mem::take(&mut rows), &mut found);
            since_blank = 0;
        }
    }
    read(question, rows, &mut found);
    found
}

/// Reads rows among which there may be borders and gaps.
pub(crate) fn read(question: &Question, mut rows: Vec<Row>, found: &mut Vec<Found>) {
    rows.retain(|row| !row.marks.is_empty());
    // Without a blank, nothing shows that spaces are meant as cells.
    let is_apt = |row: &Row| row.spacing.is_none() || row.blanks != 0 || question.is_named;
    if rows.iter().any(is_apt) {
        borders::remove(&mut rows);
        read_parts(question, &rows, found);
    }
}

fn is_whole_puzzle(row: &Row) -> bool {
    let cells = row.marks.iter().rposition(|&mark| mark != Mark::Empty).unwrap_or(0);
    (cells >= MOST_CELLS || row.marks.len() >= 81) && row.marks.iter().any(|it| it.is_numeral())
}

/// Cuts at the widest gaps. Short parts next to each other may be the bands of a grid.
fn read_parts(question: &Question, rows: &[Row], found: &mut Vec<Found>) {
    let gap = |row: &Row| row.gap.min(WIDEST_GAP);
    let widest = rows.iter().skip(1).map(gap).max().unwrap_or(0);
    if rows.len() <= 9 || widest == 0 {
        return read_run(question, rows, found);
    }
    let body =
        |rows: &[Row]| rows.iter().filter(|row| row.resembles(&rows[rows.len() / 2])).count();
    let parts: Vec<&[Row]> = rows.chunk_by(|_, next| gap(next) < widest).collect();
    let mut start = 0;
    for parts in parts.chunk_by(|a, b| body(a) < 9 && body(b) < 9) {
        let count: usize = parts.iter().map(|part| part.len()).sum();
        if parts.len() > 1 && (count <= 11 || parts.iter().all(|part| body(part) <= 6)) {
            read_run(question, &rows[start..start + count], found);
        } else {
            parts.iter().for_each(|part| read_parts(question, part, found));
        }
        start += count;
    }
}

/// Reads rows between which no gap tells anything.
pub(crate) fn read_run(question: &Question, mut rows: &[Row], found: &mut Vec<Found>) {
    if let Some(grid) = borders::by_place(rows) {
        return read_grid(question, &grid, found);
    } else if let Ok(grid) = rows.try_into() {
        return read_grid(question, grid, found);
    } else if rows.len() < 9 || faults::other_size(rows).is_some() {
        return faults::report(question, rows, found);
    }
    // The next block has the rest of a run that this one cuts off.
    if question.goes_on && rows[rows.len() - 1].span.end + LONGEST_ROW > question.block.text.len() {
        rows = &rows[..rows.len() / 9 * 9];
    }
    let mut end = 0;
    for (start, rival) in alignment::starts(question, rows) {
        faults::report(question, &rows[end..start], found);
        match (rows[start..].first_chunk(), rival.and_then(|it| rows[it..].first_chunk())) {
            (Some(grid), Some(rival)) => found.push(faults::two_placings(question, grid, rival)),
            (Some(grid), None) => read_grid(question, grid, found),
            (None, _) => {}
        }
        end = rival.unwrap_or(start) + 9;
    }
    faults::report(question, &rows[end..], found);
}

fn read_grid(question: &Question, rows: &[Row; 9], found: &mut Vec<Found>) {
    let role = if rows[4].bars > 0 { Role::Framed } else { Role::Plain };
    let (block, span) = (question.block, rows[0].span.start..rows[8].span.end);
    match columns::read(question, rows) {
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
        Err(_) if !faults::are_meant_as_grid(rows) => faults::report(question, rows, found),
        Err(error) => found.push(Found::at(span, Err(error), role)),
    }
}

fn error_at(question: &Question, row: &Row, cause: Cause) -> ReadError {
    ReadError::new(question.block.number_at(row.span.start), cause)
}
