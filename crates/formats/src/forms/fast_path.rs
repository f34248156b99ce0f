//! A fast path for large collections, which gives the same result as trying every form.
//!
//! It holds only if each line is a puzzle and nothing else: 81 cells, perhaps with its solution
//! after them, or with one symbol between each two. Kaggle's headings may stand above them.

use super::{line, slots};
use crate::block::{Block, Line};
use crate::found::{Found, Role};
use crate::marks::{self, are_cells, has_digit};
use crate::{Companion, CompanionKind, Entry};

const SEPARATORS: &[u8] = b",; \t";

pub(super) fn find(block: &Block) -> Option<Vec<Found>> {
    let mut found = Vec::with_capacity(block.text.len() / 82);
    let is_heading = |line: &Line| matches!(line.text, "puzzle,solution" | "quizzes,solutions");
    let numbered = block.lines().zip(block.number_at(0)..);
    for (line, number) in numbered.skip_while(|(line, _)| is_heading(line)) {
        let entry = Entry { line: number, ..read(line.text, number)? };
        found.push(Found::at(line.span(), Ok(entry), Role::Plain));
    }
    Some(found)
}

fn read(text: &str, line: usize) -> Option<Entry> {
    let bytes = text.as_bytes();
    let is_puzzle = |cells: &[u8]| are_cells(cells) && has_digit(cells);
    match text.len() {
        81 if is_puzzle(bytes) && !slots::fits(0, text) => line::read(text).ok(),
        161 if SEPARATORS.contains(&bytes[1]) => {
            let cells: [u8; 81] = std::array::from_fn(|at| bytes[2 * at]);
            let is_even = bytes[1..].iter().step_by(2).all(|&it| it == bytes[1]);
            marks::read_bytes(&cells).ok().filter(|_| is_even && is_puzzle(&cells))
        }
        163 if SEPARATORS.contains(&bytes[81]) && is_puzzle(&bytes[..81]) => {
            let is_pair = !line::is_filled(&text[..81]) && line::is_filled(&text[82..]);
            let mut entry = line::read(&text[..81]).ok().filter(|_| is_pair)?;
            entry.companions = vec![Companion { line, kind: CompanionKind::Solution }];
            Some(entry)
        }
        _ => None,
    }
}
