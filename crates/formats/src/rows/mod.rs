//! Grids written a row a line: plain, framed, in tables, or with candidates.
//!
//! Lines that may be rows are gathered into a block, because only their neighbours tell a row from
//! a border or a title. The block is then cut at its gaps, and each part into grids.

mod alignment;
mod borders;
mod columns;
mod fields;
mod row;
mod spaced;

use self::row::Layout;
pub(crate) use self::row::Row;
use crate::findings::{Findings, Form, finding};
use crate::marks::{self, Blanks, CANDIDATES, has_digit};
use crate::{Cause, ReadError, pencil};

/// How many rows are judged together; a multiple of nine.
const MOST_ROWS: usize = 9 * 1024;
/// Longer lines are no rows, even with 81 quoted fields.
const LONGEST_ROW: usize = 2048;
/// A line with more cells is meant as a whole puzzle.
const MOST_CELLS: usize = 40;
const BLANK_LINE: usize = 2;
/// Gaps beyond this are all alike, which bounds how often a block is cut again.
const WIDEST_GAP: usize = 8;

#[derive(Default)]
pub(crate) struct Block {
    rows: Vec<Row>,
    gap: usize,
    /// How many of the rows have nine cells or more.
    long_rows: usize,
    rows_since_blank: usize,
}

/// What a line is to a block.
#[derive(PartialEq, Eq)]
pub(crate) enum Part {
    Row,
    Gap,
    Text,
}

impl Block {
    pub(crate) fn take(&mut self, line: usize, text: &str, findings: &mut Findings) -> Part {
        let is_blank = text.trim().is_empty();
        let is_border = !is_blank && borders::is_border(text);
        let row = (!is_border && text.len() <= LONGEST_ROW).then(|| Row::parse(line, text));
        let row = row.flatten().filter(|row| !row.marks.is_empty() || row.bars > 0);
        let row = match row {
            Some(row) if row.marks.len() <= MOST_CELLS => row,
            Some(row) if !row.is_void() => {
                self.finish(findings);
                findings.add(finding(line, whole_puzzle(&row)), Form::Plain);
                return Part::Gap;
            }
            None if !is_blank && !is_border => {
                self.finish(findings);
                return Part::Text;
            }
            _ => {
                self.gap += if is_blank { BLANK_LINE } else { 1 };
                if is_blank && std::mem::take(&mut self.rows_since_blank) >= 9 {
                    self.finish(findings);
                }
                return Part::Gap;
            }
        };
        let part = if row.is_void() { Part::Gap } else { Part::Row };
        let is_long = row.marks.len() == 9 || row.marks.len() > 9 && part == Part::Row;
        self.long_rows += usize::from(is_long);
        self.rows_since_blank += usize::from(part == Part::Row);
        self.rows.push(Row { gap: std::mem::take(&mut self.gap), ..row });
        if must_end(self.rows.len(), self.long_rows) {
            self.finish(findings);
        }
        part
    }

    pub(crate) fn finish(&mut self, findings: &mut Findings) {
        if !self.rows.is_empty() {
            borders::remove_numbers(&mut self.rows);
            borders::remove(&mut self.rows);
            read_parts(&self.rows, findings);
            *self = Self::default();
        }
    }
}

/// Whether so many rows are waiting that they must be judged now, best between two grids.
pub(crate) fn must_end(rows: usize, rows_of_grids: usize) -> bool {
    rows >= MOST_ROWS && rows_of_grids.is_multiple_of(9) || rows >= 2 * MOST_ROWS
}

/// Reads the rows of a list. Brackets leave no doubt about where a grid starts.
pub(crate) fn read_listed(rows: &[Row], findings: &mut Findings) {
    let whole = rows.iter().filter(|row| row.marks.len() == 9).count();
    let is_square = rows.len() > 3 && rows.iter().all(|row| row.marks.len() == rows.len());
    let error = || Err(ReadError::new(rows[0].line, fault(rows)));
    let are_candidates = |row: &Row| row.marks.is_sorted() && row.blanks.count() == 0;
    match rows.as_chunks() {
        (_, [_, ..]) if rows.iter().all(are_candidates) => {}
        ([grid], []) if rows.iter().all(are_candidates) => findings.suspect(columns::read(grid)),
        (grids, []) if whole * 2 > rows.len() => {
            grids.iter().for_each(|grid| findings.add(columns::read(grid), Form::Listed));
        }
        _ if whole > 1 && whole * 2 > rows.len() || is_square => {
            findings.add(error(), Form::Listed)
        }
        _ if rows.len() > 1 => findings.suspect(error()),
        _ => {}
    }
}

/// A line of 81 fields, or of 81 words with candidates.
fn whole_puzzle(row: &Row) -> marks::Reading {
    let marks = &row.marks[..];
    match row.layout {
        Layout::Fields if marks.len() == 82 && marks[81] == marks::EMPTY => {
            marks::read(&marks[..81])
        }
        Layout::Written if marks.len() == 81 && !marks.contains(&CANDIDATES) => {
            Err(Cause::Ambiguous)
        }
        _ => pencil::read(marks, row.pencilled.iter().copied()),
    }
}

/// Cuts at the widest gaps. Short parts next to each other may be the bands of a grid.
fn read_parts(rows: &[Row], findings: &mut Findings) {
    let gap = |row: &Row| row.gap.min(WIDEST_GAP);
    let widest = rows.iter().skip(1).map(gap).max().unwrap_or(0);
    if rows.len() <= 9 || widest == 0 {
        return read_run(rows, findings);
    }
    let parts: Vec<&[Row]> = rows.chunk_by(|_, next| gap(next) < widest).collect();
    let mut start = 0;
    for parts in parts.chunk_by(|a, b| body_rows(a) < 9 && body_rows(b) < 9) {
        let count: usize = parts.iter().map(|part| part.len()).sum();
        let are_bands = count <= 11 || parts.iter().all(|part| body_rows(part) <= 6);
        if parts.len() > 1 && are_bands {
            read_run(&rows[start..start + count], findings);
        } else {
            parts.iter().for_each(|part| read_parts(part, findings));
        }
        start += count;
    }
}

/// How many rows there are, not counting a title or a footer.
fn body_rows(rows: &[Row]) -> usize {
    rows.iter().filter(|row| row.resembles(&rows[rows.len() / 2])).count()
}

fn read_run(rows: &[Row], findings: &mut Findings) {
    if let Some(grid) = borders::by_place(rows) {
        return read_grid(&grid, findings);
    }
    if let Ok(grid) = rows.try_into() {
        return read_grid(grid, findings);
    }
    if rows.len() < 9 || other_size(rows).is_some() {
        return report(rows, findings);
    }
    match alignment::starts(rows) {
        Ok(starts) => {
            let mut end = 0;
            for start in starts {
                report(&rows[end..start], findings);
                rows[start..].first_chunk().inspect(|grid| read_grid(grid, findings));
                end = start + 9;
            }
            report(&rows[end..], findings);
        }
        Err(_) if columns::is_collapsed(&rows[1..rows.len() - 1]) => {
            findings.fail(rows[0].line, Cause::BlanksLost)
        }
        Err(Cause::Ambiguous) => findings.fail(rows[0].line, Cause::Ambiguous),
        Err(_) => findings.fail(rows[0].line, fault(rows)),
    }
}

fn read_grid(rows: &[Row; 9], findings: &mut Findings) {
    let form = if rows[4].bars > 0 { Form::Framed } else { Form::Plain };
    match columns::read(rows) {
        Ok(_) if has_title_for_row(rows) => findings.fail(rows[0].line, Cause::Rows(8)),
        Err(_) if !are_meant_as_grid(rows) => report(rows, findings),
        finding => findings.add(finding, form),
    }
}

/// Whether eight rows are alike, and a heading, title or footer of nine cells made up the number.
fn has_title_for_row(rows: &[Row; 9]) -> bool {
    let is_apart = |row: &Row, others: &[Row]| {
        let blanks = others.iter().fold(Blanks::default(), |all, other| all.and(other.blanks));
        let is_unframed = row.bars == 0 && others.iter().all(|other| other.bars > 0);
        let has_own_blanks = blanks.count() == 1 && !blanks.include(row.blanks);
        is_unframed || has_own_blanks && row.layout != Layout::Fields
    };
    let is_heading = rows[0].is_heading() && rows[1].gap > 0 && rows[2].gap == 0;
    is_heading && rows[1..].iter().any(|row| row.blanks.count() > 0)
        || is_apart(&rows[0], &rows[1..])
        || is_apart(&rows[8], &rows[..8])
}

/// Whether there are enough rows with enough in them; a few lines of numbers are a title.
fn are_meant_as_grid(rows: &[Row]) -> bool {
    let with_digits = || rows.iter().filter(|row| has_digit(&row.marks));
    let count = with_digits().count();
    let cells: usize = with_digits().map(|row| row.marks.len()).sum();
    let whole = with_digits().filter(|row| row.marks.len() == 9).count();
    count >= 4 && cells >= 16.max(2 * count) || whole >= 2 && (count > 2 || rows[0].fits(&rows[1]))
}

/// Reports rows that are no grid, unless they are likely a title or a footer.
fn report(rows: &[Row], findings: &mut Findings) {
    let Some(first) = rows.first() else { return };
    let error = Err(ReadError::new(first.line, fault(rows)));
    if are_meant_as_grid(rows) {
        findings.add(error, Form::Plain);
    } else if rows.iter().any(|row| row.marks.len() > 3 && has_digit(&row.marks)) {
        findings.suspect(error);
    }
}

fn fault(rows: &[Row]) -> Cause {
    let short = rows.iter().position(|row| row.marks.len() != 9);
    other_size(rows).unwrap_or_else(|| match (rows, short) {
        ([row], Some(_)) => Cause::Cells(row.marks.len()),
        _ if rows.len() > 4 && columns::is_collapsed(rows) => Cause::BlanksLost,
        (_, Some(at)) if rows.len() == 9 => {
            Cause::RowCells { row: at + 1, cells: rows[at].marks.len() }
        }
        _ => Cause::Rows(rows.len()),
    })
}

/// Rows that are nearly all of one length, which labels and spacers do not explain.
fn other_size(rows: &[Row]) -> Option<Cause> {
    let columns = rows[rows.len() / 2].marks.len();
    let count = rows.iter().filter(|row| row.marks.len() == columns).count();
    let is_square = count.is_multiple_of(columns)
        || rows.len() == columns
        || count == columns + 1 && count != 9;
    let is_other = is_square && !(9..=11).contains(&columns) && count + 2 >= rows.len();
    let has_margin = rows.iter().all(|row| row.marks.trim_ascii().len() <= 11) && columns > 11;
    (is_other && columns >= 4 && !has_margin).then(|| marks::other_size(columns))
}
