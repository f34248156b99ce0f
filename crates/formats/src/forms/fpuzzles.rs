//! An f-puzzles object in JSON, on one line or many, alone or within a document.
//!
//! - It is known by a `grid` of rows of objects, and `fpuzzles` tells it from other programs'.
//! - Unlike a link, a file may have further texts and numbers, such as an id.
//! - One that is cut is an error, since the lost part may have held rules.

use super::{Input, json, list};
use crate::block::{Block, Span};
use crate::found::{Found, Reading, Role};
use crate::links::json::Object;
use crate::{Cause, Form, fpuzzles};

const TEXTS: [&str; 5] = ["size", "title", "author", "ruleset", "solution"];
/// A text under one of these keys may name a rule.
const KINDS: [&str; 4] = ["variant", "type", "mode", "rules"];

pub(super) fn find(&Input { block, .. }: &Input) -> Vec<Found> {
    if !block.has("\"grid\"") {
        return Vec::new();
    }
    let found = |span: Span| {
        let reading = read(block, &block.text[span.clone()])?;
        Some(Found::new(block, span, reading, Role::Explicit))
    };
    objects(block).into_iter().filter_map(found).collect()
}

/// The innermost objects that have a `grid` of objects. The last may not be closed.
fn objects(block: &Block) -> Vec<Span> {
    let (text, mut found) = (block.text.as_bytes(), Vec::<Span>::new());
    // Where each open object starts, and whether it has such a grid.
    let (mut open, mut at) = (Vec::new(), 0);
    while let Some(skipped) = memchr::memchr3(b'{', b'}', b'"', &text[at..]) {
        let start = at + skipped;
        at = start + 1;
        match text[start] {
            b'{' if open.len() < list::DEEPEST => open.push((start, false)),
            b'}' => {
                let is_innermost = |from| found.last().is_none_or(|last| last.start < from);
                let object = open.pop().filter(|it| it.1 && is_innermost(it.0));
                found.extend(object.map(|it| it.0..at));
            }
            b'"' => {
                at = string_end(block, start);
                let mut next = text[at..].iter().filter(|byte| !byte.is_ascii_whitespace());
                if &text[start..at] == b"\"grid\""
                    && b":[[{".iter().all(|byte| next.next() == Some(byte))
                    && let Some(object) = open.last_mut()
                {
                    object.1 = true;
                }
            }
            _ => {}
        }
    }
    if let Some(&(start, _)) = open.iter().find(|it| it.1) {
        let end = found.iter().map(|it| it.start).find(|&it| it > start).unwrap_or(text.len() - 1);
        found.insert(found.partition_point(|it| it.start < start), start..end);
    }
    found
}

/// A curly quote has become a straight one, but ends only a string that it began.
fn string_end(block: &Block, start: usize) -> usize {
    let (text, is_curly, mut at) = (block.text.as_bytes(), block.is_replaced(start), start + 1);
    loop {
        match text.get(at) {
            None | Some(b'\n') => return at.min(text.len()),
            Some(b'"') if is_curly || !block.is_replaced(at) => return at + 1,
            Some(b'\\') => at += 2,
            _ => at += 1,
        }
    }
}

/// There is no reading of another program's record.
fn read(block: &Block, text: &str) -> Option<Reading> {
    // A title needs its own characters, but these come from a page or an editor.
    let written =
        block.as_written(text).replace(['\u{200b}', '\u{feff}'], "").replace('\u{a0}', " ");
    let texts = [written, json::as_json(text)];
    let Some(mut puzzle) = texts.iter().find_map(|it| serde_json::from_str::<Object>(it).ok())
    else {
        let packed: String = text.split_ascii_whitespace().collect();
        let is_ours = packed.contains("{},") || packed.contains("givenPencilMarks");
        return is_ours.then_some(Err(Cause::Malformed(Form::FPuzzles)));
    };
    puzzle.retain(|key, value| {
        let is_remark = value.get().starts_with(|c: char| c == '"' || c.is_ascii_digit());
        let is_classic = || ["\"classic\"", "\"sudoku\""].contains(&&*value.get().to_lowercase());
        !is_remark
            || TEXTS.contains(&key.as_str())
            || fpuzzles::is_rule(key)
            || KINDS.contains(&key.as_str()) && !is_classic()
    });
    fpuzzles::is_f_puzzles(&puzzle).then(|| {
        fpuzzles::read(&puzzle).map_err(|cause| match cause {
            Cause::DamagedLink => Cause::Malformed(Form::FPuzzles),
            _ => cause,
        })
    })
}
