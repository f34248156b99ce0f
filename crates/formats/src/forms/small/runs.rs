//! Finds small grids among lines that are rows in one style.

use sudolink_variant::Size;

use super::judge::{Candidate, Shape};
use super::rows::{Cells, Style};
use crate::block::Span;
use crate::forms::Input;
use crate::found::Role;
use crate::marks::{self, Mark, has_digit};
use crate::stack::is_drawn;

/// No line of 64 quoted fields is longer.
const LONGEST: usize = 512;

struct Row {
    span: Span,
    cells: Cells,
    /// What stands between it and the row before.
    gap: Gap,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    #[default]
    None,
    Border,
    BlankLine,
}

impl Row {
    fn is_blank(&self) -> bool {
        !self.cells.marks.iter().any(|mark| mark.is_numeral())
    }

    fn has_shape_of(&self, other: &Self) -> bool {
        let (a, b) = (&self.cells, &other.cells);
        (a.marks.len(), &a.walls, a.has_groups) == (b.marks.len(), &b.walls, b.has_groups)
    }
}

pub(super) fn find(&Input { block, has_more, .. }: &Input, style: Style) -> Vec<Candidate> {
    let (mut found, mut rows, mut gap) = (Vec::new(), Vec::new(), Gap::None);
    for line in block.lines() {
        let is_open = line.text.len() <= LONGEST && !line.is_claimed();
        let is_rule = || is_drawn(line.text) && line.text.contains(['+', '=', '~', '#']);
        match (is_open && !is_rule()).then(|| style(line.text)).flatten() {
            Some(cells) if cells.marks.len() >= 16 && has_digit(line.text.as_bytes()) => {
                read_stack(std::mem::take(&mut rows), false, &mut found);
                found.extend(Candidate::of_line(line.span(), cells.marks, Role::Plain));
            }
            Some(cells) if !cells.marks.is_empty() => {
                rows.push(Row { span: line.span(), cells, gap: std::mem::take(&mut gap) });
            }
            _ if line.text.trim().is_empty() => gap = Gap::BlankLine,
            _ if is_drawn(line.text) => gap = gap.max(Gap::Border),
            _ => read_stack(std::mem::take(&mut rows), false, &mut found),
        }
    }
    read_stack(rows, has_more, &mut found);
    found
}

/// `is_cut` means that the next block has more of these rows.
fn read_stack(rows: Vec<Row>, is_cut: bool, found: &mut Vec<Candidate>) {
    let rows = without_borders(rows);
    for run in rows.chunk_by(Row::has_shape_of) {
        let count = found.len();
        // Blank lines may part grids, or the bands of one.
        for part in run.chunk_by(|_, next| next.gap != Gap::BlankLine) {
            read_run(part, is_cut, found);
        }
        if found.len() == count {
            read_run(run, is_cut, found);
        }
    }
}

/// A row of blanks is a border, unless the rows with digits have its shape and its kind of blank.
fn without_borders(rows: Vec<Row>) -> Vec<Row> {
    let solid: Vec<_> = (0..rows.len()).filter(|&at| !rows[at].is_blank()).collect();
    let is_row = |at: usize| {
        let next = solid.partition_point(|&other| other < at);
        let near =
            solid[next.saturating_sub(3)..solid.len().min(next + 3)].iter().map(|&it| &rows[it]);
        let alike = near.filter(|it| it.has_shape_of(&rows[at]));
        let blanks = marks::blanks(alike.flat_map(|it| it.cells.marks.iter().copied()));
        let own = marks::blanks(rows[at].cells.marks.iter().copied());
        let is_title = rows[at].cells.marks.iter().any(|mark| mark.is_word());
        !rows[at].is_blank() || own != 0 && own & !blanks == 0 && !is_title
    };
    let are_rows: Vec<_> = (0..rows.len()).map(is_row).collect();
    let mut gap = Gap::None;
    let keep = |(row, is_row): (Row, bool)| {
        gap = gap.max(row.gap).max(if is_row { Gap::None } else { Gap::Border });
        is_row.then(|| Row { gap: std::mem::take(&mut gap), ..row })
    };
    rows.into_iter().zip(are_rows).filter_map(keep).collect()
}

fn read_run(mut rows: &[Row], is_cut: bool, found: &mut Vec<Candidate>) {
    let width = rows[0].cells.marks.len();
    let Some(size) = marks::small_size(width & !1) else { return };
    // A heading or a number may stand above, and a number below.
    let is_foreign = |row: &Row| {
        let is_large = |mark: &Mark| matches!(mark, Mark::Clue(it) if !size.digits().contains(*it));
        width == size.get() && row.cells.marks.iter().any(is_large)
    };
    if let [first, second, ..] = rows
        && !rows.len().is_multiple_of(size.get())
        && (is_foreign(first)
            || are_labels(first.cells.marks[width % 2..].iter())
            || first.is_blank() && second.gap == Gap::Border)
    {
        rows = &rows[1..];
    }
    if rows.len() % size.get() == 1 && rows.last().is_some_and(is_foreign) {
        rows = &rows[..rows.len() - 1];
    }
    let rows = without_spacers(rows, size.get());
    if is_cut || rows.len().is_multiple_of(size.get()) {
        found.extend(rows.chunks_exact(size.get()).filter_map(|rows| candidate(rows, size)));
    }
}

/// A sheet's spare empty rows are dropped, where it is clear which they are.
fn without_spacers(rows: &[Row], size: usize) -> Vec<&Row> {
    let is_empty = |row: &&Row| row.cells.marks.iter().all(|&mark| mark == Mark::Empty);
    let (above, below) =
        (rows.iter().take_while(is_empty).count(), rows.iter().rev().take_while(is_empty).count());
    let filled: Vec<_> = rows.iter().filter(|row| !is_empty(row)).collect();
    match rows.len().saturating_sub(size) {
        _ if filled.len() == size => filled,
        spare
            if spare == above + below
                || below == 0 && spare <= above
                || above == 0 && spare <= below =>
        {
            rows.iter().skip(above.min(spare)).take(size).collect()
        }
        _ => rows.iter().collect(),
    }
}

/// Whether the marks count up from 0, 1 or A.
fn are_labels<'a>(marks: impl Iterator<Item = &'a Mark> + Clone) -> bool {
    let counts_from =
        |first| marks.clone().zip(first..).all(|(mark, it)| *mark == Mark::of_byte(it));
    [b'0', b'1', b'A'].into_iter().any(counts_from)
}

/// One more cell in each row must be a label before it, or an empty field after it.
fn candidate(rows: &[&Row], size: Size) -> Option<Candidate> {
    let column = |at: usize| rows.iter().map(move |row| &row.cells.marks[at]);
    let start = match rows[0].cells.marks.len() - size.get() {
        0 => 0,
        _ if are_labels(column(0)) => 1,
        // Eight rows of nine are a 9x9 that lost one.
        _ if size.get() < 8 && column(size.get()).all(|it| *it == Mark::Empty) => 0,
        _ => return None,
    };
    let marks = rows.iter().flat_map(|row| &row.cells.marks[start..][..size.get()]);
    let walls = rows[0].cells.walls.iter().filter_map(|wall| wall.checked_sub(start));
    let borders = (0..size.get()).filter(|&at| rows[at].gap != Gap::None);
    Some(Candidate {
        span: rows[0].span.start..rows[size.get() - 1].span.end,
        role: Role::Plain,
        size,
        marks: marks.copied().collect(),
        shape: shape(size.get(), walls, borders),
    })
}

/// The boxes that a frame shows, by the columns and the rows before which it has a line.
fn shape(
    size: usize,
    walls: impl Iterator<Item = usize>,
    borders: impl Iterator<Item = usize>,
) -> Shape {
    let inner = |lines: Vec<usize>| -> Vec<usize> {
        let inner: Vec<_> = lines.into_iter().filter(|at| (1..size).contains(at)).collect();
        // A line between each two cells shows no box, and nor does the rule under a table's head.
        if inner.len() == size - 1 || inner == [1] { Vec::new() } else { inner }
    };
    let (walls, borders) = (inner(walls.collect()), inner(borders.collect()));
    let fit = |lines: &[usize], step| {
        lines.is_empty() || (step..size).step_by(step).eq(lines.iter().copied())
    };
    match [2, size / 2].into_iter().find(|&it| fit(&borders, it) && fit(&walls, size / it)) {
        _ if walls.is_empty() && borders.is_empty() => Shape::Square,
        Some(height) => Shape::Boxes(height),
        None => Shape::OtherBoxes,
    }
}
