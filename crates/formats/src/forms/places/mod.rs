//! Cells that are listed with their places, in any order: as `records`, or else as `triples`.
//!
//! - Places count from 0 or from 1, as a 0 or a 9 among them shows. With neither, both are tried.
//! - A list that is too short for a puzzle counts only beside a longer one: as a player's digits if
//!   it has such a name, and otherwise as an error, since it may be a part of the puzzle.

pub(super) mod fields;
pub(super) mod records;
mod triples;

use self::fields::Fields;
use super::{Input, keys};
use crate::Cause;
use crate::block::{Block, Span};
use crate::choice::{ambiguity, is_proper};
use crate::companions::FEWEST_CLUES;
use crate::found::{Found, Name, Reading, Role};

/// A block with a longer line is skipped, because all its cells are held in memory.
pub(super) const LONGEST: usize = 256 << 10;
/// Three digits of an ordinary grid may pass for a clue, but such clues clash all over.
const MOST_CLASHING: usize = 8;

type Listed<'a> = (Span, Fields<'a>);
type List<'a> = Vec<Listed<'a>>;

pub(super) fn may_be_in(block: &Block) -> bool {
    let open = block.lines().filter(|line| !line.is_claimed()).flat_map(|line| line.text.bytes());
    block.text.len() <= LONGEST
        && open.filter(u8::is_ascii_digit).nth(2 * FEWEST_CLUES - 1).is_some()
}

pub(super) fn find(&Input { block, form, has_more, .. }: &Input) -> Vec<Found> {
    if !may_be_in(block) {
        return Vec::new();
    }
    let text = block.text.to_ascii_lowercase();
    let has_long = |lists: &Vec<List>| lists.iter().any(|it| it.len() >= FEWEST_CLUES);
    let records = Some(records::scan(&text).0).filter(has_long);
    let lists = records
        .or_else(|| triples::lists(&text, &block.opening).find(has_long))
        .unwrap_or_default();
    let fits =
        [0, 1].map(|base| lists.iter().flatten().all(|it| fields::cell(&it.1, base).is_some()));
    let (is_cut, end) = (is_cut(&text), lists.iter().flatten().last().map_or(0, |it| it.0.end));
    let found = |list: &[Listed]| {
        let span = list[0].0.start..list[list.len() - 1].0.end;
        let is_part =
            list.len() < FEWEST_CLUES && keys::name_before(block, span.start) != Name::Player;
        let bases = (0..2).filter(|&base| fits[base] || !fits[1 - base]);
        let reading = match &bases.filter_map(|base| read(list, base)).collect::<Vec<_>>()[..] {
            [Ok(entry), ..] if entry.grid().clue_count() == 0 => return None,
            _ if !has_more && is_cut && span.end == end => Err(Cause::Malformed(form)),
            _ if is_part => Err(Cause::Stray(list.len())),
            [Ok(a), Ok(b)] if is_proper(a.grid()) == is_proper(b.grid()) => {
                Err(ambiguity(0, [*a.grid(), *b.grid()], [form; 2]).cause)
            }
            [_, Ok(second)] if is_proper(second.grid()) => Ok(second.clone()),
            readings => readings.first().cloned().unwrap_or(Err(Cause::Places)),
        };
        Some(Found::new(block, span, reading, Role::Value))
    };
    let mut found: Vec<_> = lists.iter().flat_map(|it| puzzles(it)).filter_map(found).collect();
    if found.iter().all(|it| it.result.is_err()) {
        found.retain(|it| !it.result.as_ref().is_err_and(|it| matches!(it.cause, Cause::Stray(_))));
    }
    found
}

/// Whether a bracket or a tag is left open.
fn is_cut(text: &str) -> bool {
    let count = |test: fn(&[u8]) -> bool| text.as_bytes().windows(2).filter(|it| test(it)).count();
    count(|it| matches!(it, [b'[' | b'{' | b'(', _] | [b'<', b'a'..=b'z']))
        > count(|it| matches!(it, [b']' | b'}' | b')', _] | b"</" | b"/>"))
}

/// A list that gives a place twice holds several puzzles, if each goes from the top to the bottom.
fn puzzles<'a>(list: &'a [Listed]) -> Vec<&'a [Listed<'a>]> {
    let row = |it: &Listed| fields::place(&it.1).map_or(0, |it| it.0);
    let parts: Vec<_> = list.chunk_by(|a, b| row(a) < row(b) + 5).collect();
    let is_whole =
        |it: &[Listed]| it.len() >= FEWEST_CLUES && (0..2).any(|base| read(it, base).is_some());
    if parts.len() > 1 && parts.iter().all(|it| is_whole(it)) && !is_whole(list) {
        parts
    } else {
        vec![list]
    }
}

/// There is no reading if a place is outside the grid, or is given twice.
fn read(list: &[Listed], base: usize) -> Option<Reading> {
    let mut cells = vec![Fields::new(); 81];
    for (_, fields) in list {
        let cell = cells.get_mut(fields::cell(fields, base)?.index()).filter(|it| it.is_empty())?;
        cell.clone_from(fields);
    }
    let reading = fields::read(&cells);
    (!reading.as_ref().is_ok_and(|it| it.grid().conflicts().len() > MOST_CLASHING))
        .then_some(reading)
}
