//! Takes an input through the stages, a block at a time.

use std::io::BufRead;

use sudolink_variant::Budget;

use crate::block::Block;
use crate::companions::Companions;
use crate::found::{Found, Role};
use crate::text::Lines;
use crate::text::plain::NOT_TEXT;
use crate::vetting::{vet, vet_together};
use crate::{Cause, Entry, Form, ReadError, forms};

/// A block takes lines until it has this many bytes.
const BLOCK: usize = 128 << 10;
/// The next block reads this many of the last findings again, within `LEFT_BYTES` of the end.
const LEFT_FINDINGS: usize = 8;
const LEFT_BYTES: usize = 64 << 10;

/// The grids in UTF-8 `text`, in order, with an error in the place of each that cannot be read.
/// There is always at least one item. Memory does not grow with the number of lines.
///
/// With a `form`, no other is tried. Where a table's spare rows or columns allow two placements,
/// the first is then taken.
///
/// A variant that may have further rules is proved as it is read, within a request's limit.
pub fn read(
    text: impl BufRead,
    form: Option<Form>,
) -> impl Iterator<Item = Result<Entry, ReadError>> {
    read_with(text, form, |item| vet(item, None))
}

/// What [`read_request`] spends on a text of several items.
pub const LIST_WORK: u64 = Budget::REQUEST / 8;

/// The first `most` items of [`read`], with bounded work. A lone puzzle may take a request's limit,
/// and keeps its verdict. Several share [`LIST_WORK`].
pub fn read_request(text: &str, most: usize) -> Vec<Result<Entry, ReadError>> {
    let mut items: Vec<_> = read_with(text.as_bytes(), None, |_| {}).take(most).collect();
    match &mut items[..] {
        [item] => vet(item, None),
        items => vet_together(items, LIST_WORK),
    }
    items
}

/// All the items of [`read`], with so much work for them all. A puzzle that needs more is
/// [`Cause::Unvetted`].
pub fn read_within(text: &str, work: u64) -> Vec<Result<Entry, ReadError>> {
    let mut items: Vec<_> = read_with(text.as_bytes(), None, |_| {}).collect();
    vet_together(&mut items, work);
    items
}

/// `check` sees each finding in place, since moving every entry once more slows large collections.
fn read_with(
    text: impl BufRead,
    form: Option<Form>,
    check: impl Fn(&mut Result<Entry, ReadError>),
) -> impl Iterator<Item = Result<Entry, ReadError>> {
    let (mut lines, mut block) = (Lines::new(text), Block::default());
    let (mut companions, mut found) = (Companions::default(), Vec::new().into_iter());
    let (mut has_ended, mut has_text, mut doubtful) = (false, false, None);
    std::iter::from_fn(move || {
        loop {
            if let Some(item) = companions.pop() {
                return Some(item);
            }
            match found.next() {
                Some(Found { role: Role::Doubtful, result, .. }) => {
                    _ = doubtful.get_or_insert(result)
                }
                Some(found) => companions.push(found),
                None if has_ended => {
                    let cause = if has_text { Cause::NoPuzzle } else { Cause::Empty };
                    let nothing = Err(ReadError::new(1, cause));
                    return companions.finish(doubtful.take().unwrap_or(nothing));
                }
                None => {
                    let more = fill(&mut block, &mut lines);
                    has_text = has_text || !block.text.trim().is_empty();
                    has_ended = matches!(more, Ok(false) | Err(Cause::Io(_)));
                    found = take_findings(&mut block, form, more).into_iter();
                    found.as_mut_slice().iter_mut().for_each(|it| check(&mut it.result));
                }
            }
        }
    })
}

/// Adds lines, and tells whether there are more.
fn fill(block: &mut Block, lines: &mut Lines<impl BufRead>) -> Result<bool, Cause> {
    while block.text.len() < BLOCK {
        let Some(line) = lines.next()? else { return Ok(false) };
        block.push(line);
    }
    Ok(true)
}

/// Returns the findings that later input cannot change, and removes their text from the block.
fn take_findings(block: &mut Block, form: Option<Form>, more: Result<bool, Cause>) -> Vec<Found> {
    block.note_opening();
    let mut found = forms::recognize(block, form, more == Ok(true));
    // If the bytes are not text, as in UTF-16 without a BOM, the encoding is the error to report.
    for it in found.iter_mut().filter(|it| it.result.is_err()) {
        if block.text[it.span.clone()].contains(NOT_TEXT) {
            it.result = Err(ReadError::new(it.line(), Cause::Encoding));
        }
    }
    let mut end = block.text.len();
    if more == Ok(true) {
        let left = found.iter().rev().filter(|it| it.role != Role::Doubtful).nth(LEFT_FINDINGS);
        let from = left.map_or(0, |it| it.span.start).max(end - LEFT_BYTES);
        end = block.line_at(from).span().end + 1;
        // A bad line at the cut is kept now, because it is recognized only with the puzzle above
        // it.
        let is_settled = |it: &&Found| {
            let is_bad_line = it.result.as_ref().is_err_and(|it| it.cause == Cause::NoPuzzle);
            it.span.start < end || it.span.start == end && is_bad_line
        };
        found.truncate(found.iter().take_while(is_settled).count());
        end = found.iter().map(|it| it.span.end).fold(end, usize::max);
    }
    if let Err(cause) = more {
        block.push("");
        found.push(Found::new(block, end..end, Err(cause), Role::Plain));
        end += 1;
    }
    *block = block.rest(end);
    found
}
