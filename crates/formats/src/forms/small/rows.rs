//! The ways in which a line holds a small grid's row, or all its cells.

use super::judge::Candidate;
use crate::block::Block;
use crate::forms::{line, rows::BARS, source};
use crate::found::Role;
use crate::marks::{self, Mark, are_cells, is_cell, is_date};

#[derive(Default)]
pub(super) struct Cells {
    pub(super) marks: Vec<Mark>,
    /// How many cells stand before each bar or gap.
    pub(super) walls: Vec<usize>,
    /// Whether cells touch, as in a line that underlines a title.
    pub(super) has_groups: bool,
}

pub(super) type Style = fn(&str) -> Option<Cells>;

pub(super) const STYLES: [Style; 4] = [fields, table, written, spaced];

/// The words that may be whole grids.
pub(super) fn words(block: &Block) -> impl Iterator<Item = Candidate> {
    let lines = block.lines().filter(|line| line.text.len() >= 16 && !line.is_claimed());
    lines.flat_map(|line| line::words(line.text)).filter_map(|word| {
        // A sentence's full stop may be stuck to it.
        let word = word.strip_suffix('.').filter(|it| !it.contains('.')).unwrap_or(word);
        let word = Some(word).filter(|it| it.len() <= 64 && are_cells(it.as_bytes()))?;
        let marks = word.bytes().map(Mark::of_byte).collect();
        Candidate::of_line(block.span_of(word), marks, Role::Plain)
    })
}

/// CSV and TSV.
fn fields(text: &str) -> Option<Cells> {
    let separator = [';', '\t', ','].into_iter().find(|&it| text.matches(it).count() >= 3)?;
    of_fields(source::uncommented(text).split(separator))
}

/// A bar between each two cells, as in Markdown.
fn table(text: &str) -> Option<Cells> {
    let inside = text.trim().strip_prefix('|').and_then(|it| it.strip_suffix('|'));
    let cells = of_fields(inside.unwrap_or(text).split('|'))?;
    (cells.marks.len() >= 4).then_some(cells)
}

/// A field may be a label, or the one word that stands for blanks.
fn of_fields<'a>(fields: impl Iterator<Item = &'a str>) -> Option<Cells> {
    let marks: Vec<_> = fields.map(Mark::of_value).collect();
    marks::have_one_word(marks.get(1..)?).then(|| Cells { marks, ..Cells::default() })
}

/// A character for each cell, with any spaces and bars between.
fn written(text: &str) -> Option<Cells> {
    let text = source::unwrap(text).0.trim();
    let is_gap = |c: char| matches!(c, ' ' | '\t' | ',' | '/');
    let is_known = |c: char| is_cell(c as u8) || is_gap(c) || BARS.contains(&c);
    // A row's letter becomes a word, which `runs` takes off.
    let label = text.strip_prefix(|c: char| matches!(c, 'A'..='H' | 'a'..='h'));
    let rest = label.filter(|rest| rest.starts_with([' ', '|'])).unwrap_or(text);
    if !rest.chars().all(is_known) || is_date(text) || text.contains(",,") {
        return None;
    }
    let has_groups = text.split(|c| is_gap(c) || BARS.contains(&c)).any(|word| word.len() > 1);
    let mut cells = Cells { has_groups, ..Cells::default() };
    for character in text.chars() {
        if BARS.contains(&character) || has_groups && is_gap(character) {
            cells.walls.push(cells.marks.len());
        } else if !is_gap(character) {
            cells.marks.push(Mark::of_byte(character as u8));
        }
    }
    cells.walls.dedup();
    Some(cells)
}

/// Spaces for blanks, by position within a frame.
fn spaced(text: &str) -> Option<Cells> {
    let inside = text.trim().strip_prefix('|')?.strip_suffix('|')?;
    let (mut cells, width) = (Cells::default(), inside.find('|')?);
    for part in inside.split('|').map(str::as_bytes) {
        let is_padded =
            width >= 5 && width % 2 == 1 && part.iter().step_by(2).all(|&it| it == b' ');
        if part.len() != width || !is_padded && width > 4 {
            return None;
        }
        let symbols = part.iter().skip(is_padded.into()).step_by(1 + usize::from(is_padded));
        cells.marks.extend(symbols.map(|&byte| Mark::of_byte(byte)));
        cells.walls.push(cells.marks.len());
    }
    cells.marks.iter().all(|mark| !mark.is_word()).then_some(cells)
}
