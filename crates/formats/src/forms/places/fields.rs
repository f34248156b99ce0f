//! What the named fields of a cell say.
//!
//! - A flag such as `given` or `editable`, or an origin such as `"type": "user"`, tells whose a digit
//!   is. The clues and the player's digits may also have a field each.
//! - Where nothing is a clue, the user typed the puzzle in, and those digits are the clues.
//! - An unknown field that sets a puzzle's worth of digits apart may mark the clues, and is refused.

use sudolink_grid::Cell;

use crate::companions::FEWEST_CLUES;
use crate::found::Reading;
use crate::marks::{self, Mark};
use crate::{Cause, Entry};

/// Names and values, in lower case. A list repeats its name for each item.
pub(crate) type Fields<'a> = Vec<(String, &'a str)>;

pub(super) const ROW: &str = "row r y rowindex rowidx";
pub(super) const COLUMN: &str = "col column c x colindex columnindex colidx";
pub(super) const PLACE: &str = "position pos coord coords coordinates location index idx";
pub(super) const NOTES: &str = "notes note marks pencilmarks centerpencilmarks earmarks candidates";
pub(super) const VALUE: &str = "value val digit number num v n d content";
pub(super) const GIVEN: &str = "given clue fixed initial original prefilled preset default starting \
    initialvalue originalvalue startingcell locked readonly disabled immutable visible revealed";
pub(super) const EDITABLE: &str = "editable mutable modifiable hidden user player userentered";
const ENTRY: &str = "guess entry entered input uservalue userinput current currentvalue";
const SOLVED: &str = "solution answer calculated computed solved solver";
const ORIGIN: &str = "origin type kind source state status class";
const DISPLAY: &str = "selected highlighted focused";

fn split(names: &str) -> impl Iterator<Item = &[u8]> {
    names.as_bytes().split(|&byte| byte == b' ')
}

pub(crate) fn is_in(lists: &[&str], word: &str) -> bool {
    lists.iter().any(|names| split(names).any(|name| name == word.as_bytes()))
}

/// `is_fixed`, `isfixed` and `data-fixed` are all `fixed`.
pub(crate) fn name(key: &str) -> String {
    key.trim_start_matches("is").trim_start_matches("data-").replace(['_', '-'], "")
}

pub(super) fn origin_named(word: &str) -> Option<&'static str> {
    [GIVEN, ENTRY].iter().flat_map(|it| it.split(' ')).find(|name| *name == word)
}

/// The values under any of these names, in the names' order.
fn values<'a>(fields: &'a Fields, names: &'a str) -> impl Iterator<Item = &'a str> {
    split(names)
        .flat_map(|name| fields.iter().filter(move |it| it.0.as_bytes() == name).map(|it| it.1))
}

/// The row and the column, or else an index alone.
pub(crate) fn place(fields: &Fields) -> Option<(usize, Option<usize>)> {
    let numbers =
        |names| values(fields, names).filter_map(|it| it.trim_end_matches(".0").parse().ok());
    let (named, mut position) =
        (numbers(ROW).zip(numbers(COLUMN).map(Some)).next(), numbers(PLACE));
    named.or_else(|| Some((position.next()?, position.next())))
}

/// The cell that is meant if places count from `base`.
pub(super) fn cell(fields: &Fields, base: usize) -> Option<Cell> {
    match place(fields)? {
        (row, Some(column)) => Cell::at(row.checked_sub(base)?, column.checked_sub(base)?),
        (index, None) => Cell::new(index.checked_sub(base)?),
    }
}

/// Whether the cell's digit is a clue, if a flag or an origin tells.
fn is_clue(fields: &Fields) -> Option<bool> {
    let flag = |names| values(fields, names).next().map(|it| !is_in(&["false no 0 null none"], it));
    let origin = values(fields, ORIGIN).find(|it| is_in(&[GIVEN, EDITABLE, ENTRY], it));
    flag(GIVEN).or(flag(EDITABLE).map(|it| !it)).or(origin.map(|it| is_in(&[GIVEN], it)))
}

/// `is_marked` means that some cells say that they are clues, so the others are none.
fn mark(fields: &Fields, is_marked: bool) -> Mark {
    let get = |names| values(fields, names).next().map(Mark::of_value);
    let only = Some(fields).filter(|it| it.len() == 1).map(|it| Mark::of_value(it[0].1));
    let value = get(VALUE).or(only.filter(|it| !it.is_word()));
    let notes: String = values(fields, NOTES).filter(|it| it.len() == 1).collect();
    match (is_clue(fields), value) {
        _ if values(fields, ORIGIN).any(|it| is_in(&[SOLVED], it)) => Mark::Empty,
        (Some(true), _) => value.or(get(SOLVED)).or(get(GIVEN)).unwrap_or(Mark::Empty),
        (None, Some(value)) if !is_marked && !value.is_blank() => value,
        _ => {
            let entry = get(ENTRY).or(value).filter(|it| matches!(it, Mark::Clue(_)));
            entry.unwrap_or(Mark::Empty).placed(marks::digits(notes.as_bytes()))
        }
    }
}

/// Reads the 81 cells, row by row.
pub(crate) fn read(cells: &[Fields]) -> Reading {
    let is_marked = cells.iter().any(|it| is_clue(it) == Some(true));
    let marks: Vec<_> = cells.iter().map(|it| mark(it, is_marked)).collect();
    let entry = marks::read_unless_solved(&marks)?;
    let clues: Vec<_> = entry.grid().clues().map(|(cell, _)| &cells[cell.index()]).collect();
    let sets_apart = |field: &(String, &str)| {
        let count = clues.iter().filter(|it| it.contains(field)).count();
        (FEWEST_CLUES..clues.len()).contains(&count) && !is_in(&[DISPLAY], &field.0)
    };
    match clues[..] {
        [] => Ok(Entry::new(marks::work(&marks).0)),
        _ if !is_marked && clues.iter().copied().flatten().any(sets_apart) => {
            Err(Cause::UnknownField)
        }
        _ => Ok(entry),
    }
}
