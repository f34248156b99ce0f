//! Tells borders, column headings and puzzle numbers from the rows that they look like.

use super::row::Row;
use crate::marks::{Mark, is_cell};

/// Text beside a frame is looked for up to this column.
const WIDEST_FRAME: usize = 80;

/// Whether a line has only the symbols that borders are drawn with.
pub(crate) fn is_drawn(text: &str) -> bool {
    text.bytes().all(|byte| b"+=~#/\\-_*.|:!' \t".contains(&byte))
}

/// Whether a line is a border whatever stands around it.
pub(super) fn is_border(text: &str) -> bool {
    let is_rule = || text.matches('|').count() > 4 && (text.contains("--") || text.contains(":-"));
    // In source code, `+` joins rows in quotes.
    let is_quoted = || {
        text.split('\'').nth(1).is_some_and(|it| it.len() == 9 && text.matches('\'').count() == 2)
    };
    is_drawn(text) && !is_quoted() && (is_rule() || text.contains(['+', '=', '~', '#', '/', '\\']))
}

/// The line without a menu or a paragraph that a gap sets off to the right of a row or a border.
pub(super) fn without_side_text(text: &str) -> &str {
    let cells = |text: &str| text.bytes().filter(|&byte| is_cell(byte)).count();
    let is_end = |&gap: &usize| {
        let row = text[..gap].trim_start();
        let words = text[gap..].find(|it: char| it.is_alphabetic() && it != 'x' || it == ':');
        let is_whole = || match row.split('|').collect::<Vec<_>>()[..] {
            _ if is_border(row) => row.len() > 9,
            [_, _, _, .., ""] => matches!(row.matches('|').count(), 4 | 10..),
            _ if words.is_none() => false,
            [_, middle, right] => right.len() + 1 >= middle.len().max(3) && cells(right) <= 3,
            _ => cells(row) == 9 && !row.contains("  ") && !row.contains('\t'),
        };
        // Cells to the right are another grid, or the rest of this one.
        let side = &text[gap..words.map_or(text.len(), |at| gap + at)];
        !side.contains('|') && cells(side) < 9 && is_whole()
    };
    let is_gap = |&at: &usize| matches!(text.as_bytes()[at..], [b' ', b' ', ..] | [b'\t', ..]);
    let mut gaps = (9..text.trim_end().len().min(WIDEST_FRAME)).filter(is_gap);
    gaps.find(is_end).map_or(text, |gap| &text[..gap])
}

/// Removes page numbers, borders and separators, and counts them in the next row's gap.
pub(super) fn remove(rows: &mut Vec<Row>) {
    for test in [numbers, borders, separators] {
        let (mut is_spare, mut gap) = (test(rows).into_iter(), 0);
        rows.retain_mut(|row| {
            let is_kept = is_spare.next() != Some(true);
            row.gap += gap;
            gap = if is_kept { 0 } else { row.gap + 1 };
            is_kept
        });
    }
}

/// Page and puzzle numbers, where there is a grid besides.
fn numbers(rows: &[Row]) -> Vec<bool> {
    let has_grid = rows.iter().filter(|row| row.marks.len() >= 9).count() >= 8;
    let is_short = |row: &Row| has_grid && row.marks.len() <= 5 && row.bars == 0;
    let first = rows.iter().position(|row| !is_short(row)).unwrap_or(0);
    let last = rows.iter().rposition(|row| !is_short(row)).unwrap_or(0);
    // Further in, it may be a row that lost its end.
    let is_number =
        |row: &Row| rows.len() > 18 && row.marks.iter().rev().skip(1).all(|it| it.is_numeral());
    let is_spare = |(at, row)| is_short(row) && (at < first || at > last || is_number(row));
    rows.iter().enumerate().map(is_spare).collect()
}

/// Headings, and rows of blanks, that differ from the rows around them.
fn borders(rows: &[Row]) -> Vec<bool> {
    let solid: Vec<usize> = (0..rows.len()).filter(|&at| !rows[at].is_all_blank()).collect();
    // A title's symbols say nothing about the grid's blanks.
    let is_in_body = |pair: &&[usize]| rows[pair[0]].has_shape_of(&rows[pair[1]]);
    let body = solid.windows(2).filter(is_in_body).flatten().chain(solid.get(solid.len() / 2));
    let blanks = body.fold(0, |all, &at| all | rows[at].blanks);
    let is_row = |(at, row): (usize, &Row)| {
        let mut beside = [0, 1].into_iter().filter_map(|after| {
            let index = solid.partition_point(|&other| other < at + after) + after;
            Some(&rows[*solid.get(index.checked_sub(1)?)?])
        });
        let has_their_blank = row.blanks & !blanks == 0;
        match row.spacing {
            _ if !row.is_all_blank() => !row.is_heading() || beside.any(|it| row.has_shape_of(it)),
            Some(_) if solid.is_empty() => row.bars > 0,
            Some((width, _)) => beside.any(|it| it.spacing.is_some_and(|it| it.0 == width)),
            _ if solid.is_empty() => row.marks.len() == 9,
            _ if row.is_only(Mark::Empty) => true,
            _ if row.is_only(Mark::Blank(b'.'))
                && (blanks == 0 || has_their_blank)
                && row.marks.len() < 11 =>
            {
                row.marks.len() >= 8
            }
            _ => has_their_blank && beside.any(|it| row.has_shape_of(it)),
        }
    };
    rows.iter().enumerate().map(|it| !is_row(it)).collect()
}

/// The same line after every nine rows.
fn separators(rows: &[Row]) -> Vec<bool> {
    let repeats = |&first: &usize| {
        let mut tenths = rows.iter().skip(first).step_by(10);
        (rows[first].is_all_blank() || rows[first].is_heading())
            && tenths.all(|it| it.marks == rows[first].marks)
    };
    let is_long_enough = rows.len() > 81 || rows.len() > 30 && !rows.len().is_multiple_of(9);
    let first = is_long_enough.then(|| [9, 0].into_iter().find(repeats)).flatten();
    // Where a second empty row stands beside each, either may be the grid's.
    let first = first.filter(|first| !repeats(&(first + 1)) && !repeats(&((first + 9) % 10)));
    first.map(|first| (0..rows.len()).map(|at| at % 10 == first).collect()).unwrap_or_default()
}

/// The nine rows of a grid whose borders are just like its empty rows, and differ by place alone.
pub(super) fn by_place(rows: &[Row]) -> Option<[Row; 9]> {
    let (first, last) = (rows.first()?, rows.last()?);
    let places: &[usize] = match rows.len() {
        10 if first.bars > 4 && rows[1].marks.contains(&Mark::Blank(b'-')) => &[1],
        11 if !first.is_only(Mark::Empty) && !last.is_only(Mark::Empty) => &[3, 7],
        13 => &[0, 4, 8, 12],
        _ => return None,
    };
    let border = &rows[places[0]];
    if border.has_numeral() || places.iter().any(|&place| rows[place].marks != border.marks) {
        return None;
    }
    let kept = rows.iter().enumerate().filter(|(at, _)| !places.contains(at));
    kept.map(|(_, row)| row.clone()).collect::<Vec<_>>().try_into().ok()
}
