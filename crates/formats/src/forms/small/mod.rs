//! Plain grids of 4x4, 6x6 and 8x8, in text that gave no 9x9 grid.
//!
//! - All the cells may be one word, one line or one list.
//! - A row may be a line: plain, in a frame, in CSV or in Markdown. It may also be a list or a
//!   string in a list.
//! - The boxes lie, unless a frame shows that they stand.
//! - `judge` tells a small grid from a piece of a 9x9.

mod judge;
mod lists;
mod rows;
mod runs;

use sudolink_grid::sort::sort_by_key;
use sudolink_variant::Budget;

use self::judge::Candidate;
pub(crate) use self::judge::read_square;
use super::Input;
use crate::Cause;
use crate::block::{Block, Line, Span};
use crate::found::{Found, Role};
use crate::marks::{has_digit, is_cell};

/// The proofs' work grows with the text's length, and so is bounded for a request.
const WORK_PER_BYTE: u64 = Budget::REQUEST >> 17;
/// The cells of the smallest grid.
const FEWEST_CELLS: usize = 16;

/// The findings are in order, and none overlaps another.
pub(super) fn find(input: &Input) -> Vec<Found> {
    let block = input.block;
    let mut candidates = lists::find(block);
    candidates.extend(rows::STYLES.into_iter().flat_map(|style| runs::find(input, style)));
    candidates.extend(rows::words(block));
    // Styles often agree. Of two that start together, the longer or else the earlier counts.
    sort_by_key(&mut candidates, |it| (it.span.start, std::cmp::Reverse(it.span.end)));
    let mut budget = Budget::new(judge::WORK + WORK_PER_BYTE * block.text.len() as u64);
    let mut found = Vec::<Found>::new();
    for candidate in candidates {
        let rival = found.last().filter(|last| candidate.span.start < last.span.end);
        if rival.is_some_and(|it| it.result.is_ok() || it.span != candidate.span) {
            continue;
        }
        let (is_rival, Candidate { span, role, .. }) = (rival.is_some(), &candidate);
        match candidate.read(input.is_named, &mut budget) {
            Some(Ok(entry)) => {
                found.pop_if(|_| is_rival);
                found.push(Found::new(block, span.clone(), Ok(entry), *role));
            }
            Some(error) if !is_rival => {
                found.push(Found::new(block, span.clone(), error, Role::Doubtful));
            }
            _ => {}
        }
    }
    found
}

/// A quick check, which spares most collections the search. In `rest`, all findings are claimed.
pub(super) fn may_be_in(rest: &Block, found: &[Found]) -> bool {
    let mut cells = 0;
    let fills_a_grid = |line: Line| {
        let count =
            || line.text.bytes().filter(|&it| is_cell(it) || b",;|\t".contains(&it)).count();
        cells = if line.is_claimed() { 0 } else { cells + count() };
        cells >= FEWEST_CELLS
    };
    found.iter().any(|it| it.result.is_err()) || rest.lines().any(fills_a_grid)
}

/// Adds the small grids to the other forms' findings, which are in order, in place of their errors.
pub(super) fn add(input: &Input, found: &mut Vec<Found>) {
    let is_read =
        |it: &&Found| it.role == Role::Explicit || it.role != Role::Doubtful && it.result.is_ok();
    let mut block = input.block.clone();
    block.claim(found.iter().filter(is_read).map(|it| it.span.clone()));
    let mut small = find(&Input { block: &block, ..*input });
    let mut kept = Vec::with_capacity(found.len());
    for old in found.drain(..) {
        let from = small.partition_point(|it| it.span.end <= old.span.start);
        let to = small.partition_point(|it| it.span.start < old.span.end);
        match &mut small[from..to.max(from)] {
            [] => kept.push(old),
            _ if is_read(&&old) => kept.push(old),
            overlapping => kept.extend(replace(&block, old, overlapping)),
        }
    }
    kept.append(&mut small);
    *found = kept;
}

/// What is left to report of an error whose text holds small grids, or what may be such grids.
fn replace(block: &Block, old: Found, small: &mut [Found]) -> Vec<Found> {
    let starts = [old.span.start].into_iter().chain(small.iter().map(|it| it.span.end));
    let ends = small.iter().map(|it| it.span.start).chain([old.span.end]);
    let stray = |span: Span| {
        let lines = block.text.get(span.clone())?.lines().filter(|it| has_digit(it.as_bytes()));
        let cells = lines.flat_map(str::bytes).filter(|&byte| is_cell(byte)).count();
        let error = Found::new(block, span, Err(Cause::Stray(cells)), old.role);
        (cells >= FEWEST_CELLS).then_some(error)
    };
    let strays: Vec<_> = starts.zip(ends).filter_map(|(start, end)| stray(start..end)).collect();
    if !strays.is_empty() && small.iter().all(|it| it.result.is_err()) {
        return vec![old];
    }
    if old.role != Role::Doubtful {
        small.iter_mut().filter(|it| it.result.is_err()).for_each(|it| it.role = Role::Plain);
    }
    strays
}
