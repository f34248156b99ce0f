//! Lists in source code: nine of nine, or one of 81, in Python, C, MATLAB, Lisp and the like.
//!
//! - Only brackets and values matter. Any of `[ ( {` opens a list, and commas may be missing or spare.
//! - Words may stand before each row, as in `vec![`, `new int[] {` and YAML's `- [`.
//! - Comments are `/* */`, and `//` or `#` within a grid.
//! - A string of nine characters is a row, in which spaces may be the blanks.
//! - The rows need no list around them. Where one list has nine lines or parts, each is checked.

use super::Input;
use crate::block::{Block, Span};
use crate::found::{Found, Role};
use crate::marks::{self, Mark, is_cell, is_date};
use crate::stack::{self, Row};
use crate::{Cause, CompanionKind};

pub(super) const DEEPEST: usize = 64;
/// More items or rows than any grid has; the rest are not kept.
const MOST_ITEMS: usize = 1 << 15;

pub(super) fn find(input: &Input) -> Vec<Found> {
    let block = input.block;
    let mut lists = Lists { input, depth: 0, open: None, rows: Vec::new(), found: Vec::new() };
    for line in block.lines() {
        let is_active = lists.open.is_some() || !lists.rows.is_empty();
        if is_active || memchr::memchr3(b'[', b'(', b'{', line.text.as_bytes()).is_some() {
            lists.take(block, line.text);
        }
    }
    lists.end_grid();
    lists.found
}

/// Lists of rising digits with no blank are the candidates of a row's cells.
pub(super) fn role(cells: &[Mark]) -> Role {
    let rises = |a: &Mark, b: &Mark| matches!((a, b), (Mark::Clue(a), Mark::Clue(b)) if a < b);
    let are_candidates = cells.chunks(9).all(|row| row.is_sorted_by(rises));
    if are_candidates { Role::Companion(CompanionKind::Candidates) } else { Role::Value }
}

struct Lists<'a> {
    input: &'a Input<'a>,
    depth: usize,
    open: Option<Innermost>,
    rows: Vec<Row>,
    found: Vec<Found>,
}

/// A list that holds no other.
#[derive(Default)]
struct Innermost {
    start: usize,
    items: Vec<Mark>,
    /// How many items there were at each line's end or semicolon.
    parts: Vec<usize>,
    strings: Vec<Row>,
}

impl Innermost {
    fn is_of_cells(&self) -> bool {
        let words = self.items.iter().filter(|mark| mark.is_word()).count();
        words * 2 <= self.items.len() || marks::have_one_word(&self.items)
    }

    fn end_part(&mut self) {
        if self.parts.last().unwrap_or(&0) < &self.items.len() {
            self.parts.push(self.items.len());
        }
    }
}

impl Lists<'_> {
    fn take(&mut self, block: &Block, mut rest: &str) {
        while let Some(first) = rest.bytes().next() {
            let (at, mut length) = (block.span_of(rest).start, 1);
            match first {
                b'[' | b'(' | b'{' if self.depth == DEEPEST => {
                    let cause = Err(Cause::TooDeep(DEEPEST));
                    self.found.push(Found::new(block, block.span_of(rest), cause, Role::Plain));
                    (self.open, length) = (None, rest.len());
                    self.end_grid();
                }
                b'[' | b'(' | b'{' => {
                    if self.open.replace(Innermost { start: at, ..Default::default() }).is_some() {
                        self.end_grid();
                    }
                    self.depth += 1;
                }
                b']' | b')' | b'}' => self.close(at + 1),
                b';' => self.open.iter_mut().for_each(Innermost::end_part),
                b',' | b'|' | b' ' | b'\t' => {}
                b':' | b'=' => self.open = None,
                b'/' if rest.starts_with("/*") => {
                    length = rest.find("*/").map_or(rest.len(), |end| end + 2)
                }
                b'#' if !rest[1..].starts_with(['(', '[', '{']) => break,
                b'/' if rest.starts_with("//")
                    && (self.open.is_some() || !self.rows.is_empty()) =>
                {
                    break;
                }
                _ => {
                    length = value_length(rest);
                    let after = &rest.as_bytes()[length..rest.len().min(length + 16)];
                    let starts_row = self.open.is_none()
                        && !self.rows.len().is_multiple_of(9)
                        && after.iter().any(|byte| b"[({".contains(byte));
                    if !starts_row {
                        self.value(at..at + length, &rest[..length]);
                    }
                }
            }
            rest = &rest[length..];
        }
        self.open.take_if(|list| list.items.len() > 1024 || !list.is_of_cells());
        self.open.iter_mut().for_each(Innermost::end_part);
        if self.open.is_none() && self.rows.is_empty() {
            self.depth = 0;
        }
    }

    fn value(&mut self, span: Span, value: &str) {
        let Some(list) = &mut self.open else { return self.end_grid() };
        let (mark, word) = (Mark::of_value(value), value.trim_matches(['"', '\'']));
        let is_row =
            (8..=10).contains(&word.len()) && word.bytes().all(|it| is_cell(it) || it == b' ');
        if list.items.len() + list.strings.len() == MOST_ITEMS {
        } else if is_row && !is_date(word) && (mark.is_word() || word.len() < value.len()) {
            list.strings
                .push(Row { span, ..Row::new(word.bytes().map(Mark::of_byte).collect(), 0) });
        } else {
            list.items.push(mark);
        }
    }

    fn close(&mut self, end: usize) {
        self.depth = self.depth.saturating_sub(1);
        let Some(mut list) = self.open.take().filter(Innermost::is_of_cells) else {
            return self.end_grid();
        };
        list.end_part();
        let row = |items: &[Mark]| Row { span: list.start..end, ..Row::new(items.to_vec(), 0) };
        if !list.strings.is_empty() {
            self.rows.append(&mut list.strings);
        } else if list.items.len() > 40 && list.items.iter().any(|mark| mark.is_numeral()) {
            self.end_grid();
            if list.parts.len() == 9
                && list.parts.iter().zip(1..).filter(|(end, row)| **end == 9 * row).count() > 1
            {
                let starts = [0].into_iter().chain(list.parts.iter().copied());
                self.rows
                    .extend(starts.zip(&list.parts).map(|(from, &to)| row(&list.items[from..to])));
                return self.end_grid();
            }
            let reading = marks::read(&list.items);
            self.found.push(Found::new(self.input.block, list.start..end, reading, Role::Value));
        } else if list.items.len() >= if self.rows.is_empty() { 4 } else { 1 }
            && self.rows.len() < MOST_ITEMS
        {
            self.rows.push(row(&list.items));
        }
    }

    fn end_grid(&mut self) {
        let rows = std::mem::take(&mut self.rows);
        let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return };
        let whole = rows.iter().filter(|row| row.marks.len() == 9).count();
        let is_square = rows.len() > 3 && rows.iter().all(|row| row.marks.len() == rows.len());
        let role = rows.iter().map(|row| role(&row.marks)).find(|it| *it == Role::Value);
        let role = role.unwrap_or(Role::Companion(CompanionKind::Candidates));
        if whole * 2 > rows.len() && rows.len() > 1 && (role == Role::Value || rows.len() == 9) {
            let count = self.found.len();
            stack::read_run(self.input, &rows, &mut self.found);
            self.found[count..]
                .iter_mut()
                .filter(|it| it.role != Role::Doubtful)
                .for_each(|it| it.role = role);
        } else if rows.len() > 1 && (is_square || role != Role::Value) {
            let cause = if role == Role::Value {
                marks::unread_square(rows.len())
            } else {
                Cause::NoPuzzle
            };
            let span = first.span.start..last.span.end;
            self.found.push(Found::new(self.input.block, span, Err(cause), role));
        }
    }
}

/// The length of the string or word that `text` starts with.
fn value_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    if text.starts_with("Some(") && bytes.get(6) == Some(&b')') {
        return 7;
    } else if let quote @ (b'"' | b'\'') = bytes[0]
        && !matches!(bytes, [b'\'', b'(', ..])
    {
        let mut ends = memchr::memchr_iter(quote, bytes).skip(1);
        return ends.find(|&at| bytes[at - 1] != b'\\').map_or(text.len(), |at| at + 1);
    }
    bytes.iter().position(|byte| b"[](){},;|:= \t".contains(byte)).unwrap_or(text.len())
}
