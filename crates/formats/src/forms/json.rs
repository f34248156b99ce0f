//! A JSON array of 81 cells, or of nine arrays of nine, at any depth of a document.
//!
//! - A cell is a number, a string, `null`, or an object, whose fields `places` knows. Objects that
//!   name their row and column are left to it.
//! - `true` and `false` are 1 and 0, as in a mask of the clues.
//! - Python's quotes, `None`, `True` and `False` pass, and so do `NaN` and a last comma. Other
//!   arrays are left to `list`.

use serde::Deserialize;
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::places::{fields, records};
use super::{Input, list};
use crate::found::{Found, Reading, Role};
use crate::marks::{self, Mark};

/// No grid is written at greater length.
const LONGEST: usize = 48 << 10;
/// Bounds the work on text that is nothing but arrays within arrays.
const MOST_PASSES: usize = 8;

pub(super) fn find(&Input { block, .. }: &Input) -> Vec<Found> {
    let strict = (block.has("{") && block.has("[")).then(|| as_json(&block.text));
    let text = strict.as_ref().unwrap_or(&block.text);
    let (mut found, mut end, mut work) = (Vec::new(), 0, 0);
    for start in memchr::memchr_iter(b'[', text.as_bytes()) {
        if start < end || work > MOST_PASSES * (start + LONGEST) {
            continue;
        }
        let part = &text[start..text.len().min(start + LONGEST)];
        let (items, length) = if part[1..].trim_ascii_start().starts_with('[') {
            let (rows, length) = first_array::<Vec<&RawValue>>(part);
            let is_square = rows.len() == 9 && rows.iter().all(|row| row.len() == 9);
            (if is_square { rows.concat() } else { Vec::new() }, length)
        } else {
            first_array(part)
        };
        work += length;
        if let Some((reading, role)) = read(&items) {
            end = start + length;
            found.push(Found::new(block, start..end, reading, role));
        }
    }
    found
}

/// The items of the array that `text` starts with, or none, and how far the parser went.
fn first_array<'a, T: Deserialize<'a>>(text: &'a str) -> (Vec<T>, usize) {
    let mut arrays = Deserializer::from_str(text).into_iter();
    match arrays.next().transpose() {
        Ok(items) => (items.unwrap_or_default(), arrays.byte_offset()),
        Err(error) => {
            let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
            (Vec::new(), lines.map(str::len).sum::<usize>() + error.column())
        }
    }
}

/// Rewrites Python literals, `NaN` and trailing commas as strict JSON, keeping every byte offset.
pub(super) fn as_json(source: &str) -> String {
    let python = [("'", "\""), ("None", "null"), ("True", "true"), ("False", "false")];
    let words = python.iter().filter(|_| source.contains("{'")).chain(&[("NaN", "\"n\"")]);
    let mut text = words.fold(source.to_owned(), |text, (word, json)| text.replace(word, json));
    for end in memchr::memchr2_iter(b']', b'}', source.as_bytes()) {
        if let Some(before) = source[..end].trim_ascii_end().strip_suffix(',') {
            text.replace_range(before.len()..=before.len(), " ");
        }
    }
    text
}

fn read(items: &[&RawValue]) -> Option<(Reading, Role)> {
    if items.len() != 81 || items.iter().any(|it| it.get().starts_with('[')) {
        return None;
    } else if items.iter().any(|it| it.get().starts_with('{')) {
        let texts: Vec<_> = items.iter().map(|it| it.get().to_ascii_lowercase()).collect();
        let cells: Vec<_> =
            texts.iter().map(|it| records::scan(it.trim_start_matches('{')).1).collect();
        let has_places = cells.iter().any(|it| matches!(fields::place(it), Some((_, Some(_)))));
        let is_empty = |it: &Reading| it.as_ref().is_ok_and(|it| it.grid().clue_count() == 0);
        return Some((fields::read(&cells), Role::Value))
            .filter(|it| !has_places && !is_empty(&it.0));
    }
    let mark = |item: &&RawValue| match item.get() {
        "true" => Mark::of_byte(b'1'),
        "false" => Mark::of_byte(b'0'),
        value => Mark::of_value(value),
    };
    let cells: Vec<_> = items.iter().map(mark).collect();
    let is_grid = marks::have_one_word(&cells) && cells.iter().any(|it| it.is_numeral());
    is_grid.then(|| (marks::read(&cells), list::role(&cells)))
}
