//! Small grids in JSON and source code: one list of all the cells, of strings, or of lists.

use super::judge::{Candidate, Shape};
use crate::block::{Block, Span};
use crate::found::Role;
use crate::marks::{self, Mark, is_cell};

/// No list of 64 cells is longer, even with a line for each.
const LONGEST: usize = 2048;
const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];

/// A list that holds no other.
struct List {
    span: Span,
    marks: Vec<Mark>,
    /// Whether its items are rows, or its rows are parted by semicolons.
    has_rows: bool,
}

pub(super) fn find(block: &Block) -> Vec<Candidate> {
    let (mut lists, mut start) = (Vec::new(), None);
    for (at, bracket) in block.text.match_indices(|c| OPENING.contains(&c) || CLOSING.contains(&c))
    {
        match start.take().filter(|&start| bracket.contains(CLOSING) && at - start < LONGEST) {
            Some(start) => lists.extend(list(&block.text, start..at + 1)),
            None => start = bracket.contains(OPENING).then_some(at),
        }
    }
    // Between two rows there is only a comma, and perhaps a word such as `vec!`.
    let are_rows = |a: &List, b: &List| {
        let between = &block.text[a.span.end..b.span.start];
        a.marks.len() == b.marks.len()
            && between.trim_matches([',', ' ', '\t', '\n']).len() <= 4
            && !between.contains(|c| CLOSING.contains(&c) || c == ':')
    };
    let mut found = Vec::new();
    for run in lists.chunk_by(are_rows) {
        match marks::small_size(run.len()).filter(|size| size.get() == run[0].marks.len()) {
            Some(size) => found.push(Candidate {
                span: run[0].span.start..run[run.len() - 1].span.end,
                role: Role::Value,
                size,
                marks: run.iter().flat_map(|it| &it.marks).copied().collect(),
                shape: Shape::Square,
            }),
            None => found.extend(run.iter().filter_map(|it| {
                let whole = Candidate::of_line(it.span.clone(), it.marks.clone(), Role::Value)?;
                Some(if it.has_rows { Candidate { shape: Shape::Square, ..whole } } else { whole })
            })),
        }
    }
    found
}

fn list(text: &str, span: Span) -> Option<List> {
    let inside = &text[span.start + 1..span.end - 1];
    let separators: &[char] = if inside.contains(',') { &[',', ';'] } else { &[' ', ';', '\n'] };
    let items: Vec<_> =
        inside.split(separators).map(str::trim).filter(|it| !it.is_empty()).collect();
    let row = |item: &&str| {
        let cells = item.strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?;
        let is_row =
            cells.len() == items.len() && cells.bytes().all(|it| is_cell(it) || it == b' ');
        is_row.then(|| cells.bytes().map(Mark::of_byte).collect::<Vec<_>>())
    };
    let (marks, has_rows) = match items.iter().map(row).collect::<Option<Vec<_>>>() {
        Some(rows) => (rows.concat(), true),
        None => {
            let has_rows = (inside.matches(';').count() + 1).pow(2) == items.len();
            (items.iter().map(|item| Mark::of_value(item)).collect(), has_rows)
        }
    };
    (marks.len() >= 4 && marks::have_one_word(&marks)).then_some(List { span, marks, has_rows })
}
