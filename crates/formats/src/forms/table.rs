//! Rows with a bar between each two cells: Markdown and MediaWiki tables, ruled frames, LaTeX's `sudoku`.
//!
//! - Cells may be empty, and the outer bars may be missing.
//! - A label such as `r1` is no cell, and nor is the full stop that ends a row of `sudoku`.

use super::{Input, source};
use crate::found::Found;
use crate::marks::{self, Mark};
use crate::stack::{self, Row};

pub(super) fn find(input: &Input) -> Vec<Found> {
    stack::find(input, &mut |text| {
        let bars = Some(text.matches('|').count()).filter(|&bars| bars > 4)?;
        if bars == 17 && text.starts_with("| ") && text.matches("||").count() == 8 {
            return row(text[1..].split("||"), bars);
        }
        let mut fields: Vec<&str> = source::unwrap(text).0.split('|').collect();
        // Eight bars are the fewest that part nine cells; more include a frame.
        if bars != 8 {
            fields.pop_if(|last| last.trim().is_empty() || bars == 10 && last.trim() == ".");
            fields.drain(..usize::from(fields.first()?.trim().is_empty()));
        }
        row(fields.into_iter(), bars)
    })
}

/// The row that a table's fields make, unless they are mostly words.
pub(super) fn row<'a>(fields: impl Iterator<Item = &'a str>, bars: usize) -> Option<Row> {
    let is_cell = |field: &&str| {
        field.len() < 2 || !super::rows::is_label(field.trim().trim_matches(['"', '*']))
    };
    let marks: Vec<Mark> = fields.filter(is_cell).map(Mark::of_value).collect();
    let words = marks.iter().filter(|mark| mark.is_word()).count();
    let filled = marks.iter().filter(|&&mark| mark != Mark::Empty).count() - words;
    let may_have_words = marks.len() >= 8 && (words <= 2 || marks::have_one_word(&marks[1..]));
    (words == 0 || filled > words || may_have_words)
        .then(|| Row { has_fields: true, ..Row::new(marks, bars) })
}
