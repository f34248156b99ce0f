//! Rows in LaTeX: TikZ's `\setrow {3}{ }{ } …`, and a `tabular`'s `3 & & … \\`.
//!
//! - `\hline` may stand anywhere. The `sudoku` package's rows are read as a `table`.

use super::{Input, table};
use crate::found::Found;
use crate::stack::{self, Row};

pub(super) fn find(input: &Input) -> Vec<Found> {
    if input.block.has("\\") { stack::find(input, &mut row) } else { Vec::new() }
}

fn row(text: &str) -> Option<Row> {
    if let Some(arguments) = text.trim().strip_prefix("\\setrow") {
        let arguments = arguments.split('%').next()?.split('{').skip(1);
        return table::row(arguments.map(|it| it.trim_end().trim_end_matches('}')), 0);
    }
    let text = text.split("\\\\").next()?.replace("\\hline", "");
    if text.trim().is_empty() {
        return Some(Row::new(Vec::new(), 0));
    }
    table::row(text.split('&'), 0).filter(|row| row.marks.len() > 3)
}
