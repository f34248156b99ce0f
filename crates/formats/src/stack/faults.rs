//! Says why some rows make no grid, unless they are likely a title or a footer.

use sudolink_variant::Size;

use super::columns;
use super::row::{Row, blanks_of};
use crate::choice::ambiguity;
use crate::forms::{Input, small};
use crate::found::{Found, Role};
use crate::marks::{self, Mark};
use crate::{Cause, Form};

pub(super) fn report(input: &Input, rows: &[Row], found: &mut Vec<Found>) {
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return };
    let role = match () {
        () if are_meant_as_grid(rows) || rows.iter().any(is_meant_as_row) => Role::Plain,
        () if rows.iter().any(|row| row.marks.len() > 3 && row.has_numeral()) => Role::Doubtful,
        () => return,
    };
    // `small` finds the other forms' small grids itself, since it needs their frames.
    let is_markup = matches!(input.form, Form::Html | Form::Latex | Form::Escaped);
    let is_square = is_markup && rows.iter().all(|row| row.marks.len() == rows.len());
    let cells = || rows.iter().flat_map(|row| row.marks.clone()).collect();
    let small = is_square.then(|| small::read_square(rows.len(), cells())).flatten();
    let reading = small.unwrap_or_else(|| Err(cause(rows)));
    found.push(Found::new(input.block, first.span.start..last.span.end, reading, role));
}

/// The error for a grid that may start at either of two rows.
pub(super) fn two_placements(input: &Input, first: &[Row; 9], second: &[Row; 9]) -> Found {
    let result = columns::read(input, first).and_then(|mut one| {
        let grids = [*one[0].grid(), *columns::read(input, second)?[0].grid()];
        let line = input.block.number_at(first[0].span.start);
        one[0].line = line;
        if grids[0] == grids[1] {
            Ok(one.remove(0))
        } else {
            Err(ambiguity(line, grids, [input.form; 2]))
        }
    });
    Found::at(first[0].span.start..second[8].span.end, result, Role::Plain)
}

/// Whether there are enough rows with enough in them; a few lines of numbers are a title.
pub(super) fn are_meant_as_grid(rows: &[Row]) -> bool {
    let filled = || rows.iter().filter(|row| row.has_numeral());
    let (count, cells) = (filled().count(), filled().map(|row| row.marks.len()).sum::<usize>());
    let whole = filled().filter(|row| row.marks.len() == 9 && row.is_well_formed()).count();
    let is_like_first = |row: &Row| row.marks.len() == 9 && row.blanks == rows[0].blanks;
    let is_start =
        count > 0 && rows.len() > 1 && rows[0].blanks > 1 && rows.iter().all(is_like_first);
    is_start
        || count >= 4 && cells >= 16.max(2 * count)
        || whole >= 2 && (count > 2 || rows[0].fits(&rows[1]))
}

/// Whether a line is surely a row: it has enough blanks or bars, one kind of blank and no repeated
/// digit.
fn is_meant_as_row(row: &Row) -> bool {
    let clues = || row.marks.iter().filter(|mark| matches!(mark, Mark::Clue(_)));
    let blanks = row.marks.iter().filter(|mark| mark.is_blank()).count();
    (7..=10).contains(&row.marks.len())
        && (blanks >= 4 || (2..=4).contains(&row.bars) && row.marks.len() == 9)
        && row.blanks.is_power_of_two()
        && blanks + clues().count() == row.marks.len()
        && clues().count() > usize::from(row.has_fields || row.spacing.is_some())
        && clues().all(|clue| clues().filter(|&other| other == clue).count() == 1)
}

/// Whether eight rows are alike, and a heading, title or footer of nine cells made up the number.
pub(super) fn has_title_for_row(rows: &[Row; 9]) -> bool {
    let is_apart = |row: &Row, others: &[Row]| {
        let is_unframed = row.bars == 0 && others.iter().all(|other| other.bars > 0);
        let blanks = blanks_of(others);
        is_unframed || blanks.is_power_of_two() && row.blanks & !blanks != 0 && !row.has_fields
    };
    let is_heading = rows[1].gap > 0 && rows[2].gap == 0 && rows[0].is_heading();
    is_heading && blanks_of(&rows[1..]) != 0
        || is_apart(&rows[0], &rows[1..])
        || is_apart(&rows[8], &rows[..8])
}

fn cause(rows: &[Row]) -> Cause {
    let short = rows.iter().position(|row| row.marks.len() != 9);
    small_fault(rows).or_else(|| other_size(rows)).unwrap_or_else(|| match (rows, short) {
        ([row], Some(_)) => marks::wrong_count(&row.marks),
        ([_, inner @ .., _], _)
            if rows.len() > 4 && is_collapsed(if rows.len() > 9 { inner } else { rows }) =>
        {
            Cause::BlanksLost
        }
        (_, Some(at)) if rows.len() == 9 => {
            Cause::RowCells { row: at + 1, cells: rows[at].marks.len() }
        }
        _ => Cause::Rows(rows.len()),
    })
}

/// Rows of a 4x4 or a 6x6 grid, of which one is lost or has another length.
fn small_fault(rows: &[Row]) -> Option<Cause> {
    let size = Size::new(rows.len().next_multiple_of(2)).filter(|it| it.get() < 8)?;
    let fitting = rows.iter().filter(|row| row.marks.len() == size.get()).count();
    (fitting + 1 >= size.get())
        .then(|| marks::small_fault(size, rows.iter().map(|row| &row.marks[..])))
}

/// Whether blanks are unwritten, and the rows do not show where they were.
pub(super) fn is_collapsed(rows: &[Row]) -> bool {
    let (first, has_gaps) = (&rows[0], blanks_of(rows) & 1 == 1);
    let width = |row: &Row| row.spacing.map(|(width, _)| width);
    let is_even = || rows.iter().all(|row| width(row) == width(first) && row.bars == first.bars);
    if first.spacing.is_some() {
        return has_gaps
            && !(is_even() && rows.iter().any(|row| matches!(row.spacing, Some((_, true)))));
    } else if first.has_fields {
        return has_gaps && !is_even() && rows.iter().all(|row| row.marks.len() == 9);
    }
    rows.iter().filter(|row| row.marks.len() < 9).count() > 2
        && rows
            .iter()
            .flat_map(|row| &row.marks)
            .all(|it| matches!(it, Mark::Clue(_) | Mark::Empty))
}

/// Rows that are nearly all of one length, which labels, spacers and other grids do not explain.
pub(super) fn other_size(rows: &[Row]) -> Option<Cause> {
    let columns = rows.get(rows.len() / 2)?.marks.len();
    if matches!(columns, ..4 | 9..=11 | 18..=20 | 27..) {
        return None;
    }
    let count = rows.iter().filter(|row| row.marks.len() == columns).count();
    let is_square = count.is_multiple_of(columns)
        || rows.len() == columns
        || count == columns + 1 && count != 9;
    let extent = |row: &Row| {
        let is_filled = |mark: &Mark| *mark != Mark::Empty;
        row.marks
            .iter()
            .rposition(is_filled)
            .zip(row.marks.iter().position(is_filled))
            .map_or(0, |it| it.0 - it.1)
    };
    let has_margin = columns > 11 && rows.iter().all(|row| extent(row) < 11);
    (is_square && count + 2 >= rows.len() && !has_margin).then(|| marks::unread_square(columns))
}
