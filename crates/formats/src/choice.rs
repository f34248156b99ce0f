//! Resolves conflicts where two recognizers, or two placements in a table, read the same text.
//!
//! A grid beats an error. Of two different grids, one counts only if it alone is a proper puzzle;
//! otherwise the error names both.

use sudolink_grid::Grid;
use sudolink_grid::sort::sort_by_key;

use crate::companions::FEWEST_CLUES;
use crate::found::{Found, Role};
use crate::{Cause, Entry, Form, ReadError, Readings};

pub(crate) fn is_proper(grid: &Grid) -> bool {
    grid.clue_count() >= FEWEST_CLUES && grid.verdict().puzzle().is_some()
}

pub(crate) fn ambiguity(line: usize, grids: [Grid; 2], forms: [Form; 2]) -> ReadError {
    ReadError::new(line, Cause::Ambiguous(Readings { grids, forms }.into()))
}

/// Returns the findings that win, in order. In a tie, the earlier form wins.
pub(crate) fn choose(mut rivals: Vec<(Form, Vec<Found>)>) -> Vec<Found> {
    rivals.retain(|(_, found)| !found.is_empty());
    if rivals.len() < 2 {
        return rivals.pop().map(|(_, found)| found).unwrap_or_default();
    }
    let each =
        |(form, found): (Form, Vec<Found>)| found.into_iter().map(move |it| Some((form, it)));
    let mut all: Vec<_> = rivals.into_iter().flat_map(each).collect();
    sort_by_key(&mut all, |it| it.as_ref().map(|(_, found)| found.span.start));
    for one in 0..all.len() {
        let (before, after) = all.split_at_mut(one + 1);
        let one = &mut before[one];
        for other in after {
            let (Some(a), Some(b)) = (&mut *one, &mut *other) else { continue };
            if b.1.span.start >= a.1.span.end {
                break;
            } else if a.0 != b.0 && keeps_first(a, b) {
                *other = None;
            } else if a.0 != b.0 {
                *one = None;
                break;
            }
        }
    }
    all.into_iter().flatten().map(|(_, found)| found).collect()
}

fn keeps_first((form, one): &mut (Form, Found), (rival, other): &mut (Form, Found)) -> bool {
    let rank = |found: &Found| match &found.result {
        _ if found.role == Role::Doubtful => 0,
        Err(ReadError { cause: Cause::Ambiguous(_), .. }) => 3,
        Err(_) => 1,
        Ok(_) => 2,
    };
    // A damaged list of 27 triples has 81 digits too, but as a grid most of them clash.
    let is_noise = |entry: &Entry| entry.grid().conflicts().len() > 54;
    match (&one.result, &other.result) {
        (Ok(entry), Err(_)) if *rival == Form::Places && is_noise(entry) => false,
        (Err(_), Ok(entry)) if *form == Form::Places && is_noise(entry) => true,
        (Ok(a), Ok(b)) if *a.grid() != *b.grid() && rank(one) == rank(other) => {
            let (is_first, is_second) = (is_proper(a.grid()), is_proper(b.grid()));
            if is_first == is_second {
                one.result = Err(ambiguity(a.line, [*a.grid(), *b.grid()], [*form, *rival]));
                one.span.end = one.span.end.max(other.span.end);
            }
            is_first || !is_second
        }
        _ => (rank(one), *rival as u8) > (rank(other), *form as u8),
    }
}
