//! A quicker way through a block of a large collection, with the result that the rounds would give.
//!
//! It holds only if each line is a puzzle and nothing else: 81 cells, perhaps with its solution
//! after them, or with one symbol between each two. Kaggle's headings may stand above them.

use super::{line, slots};
use crate::block::{Block, Line};
use crate::found::{Found, Role};
use crate::marks::{self, are_cells, has_digit};
use crate::{Companion, CompanionKind};

const SEPARATORS: &[u8] = b",; \t";

pub(super) fn find(block: &Block) -> Option<Vec<Found>> {
    let mut found = Vec::with_capacity(block.text.len() / 82);
    let is_heading = |line: &Line| matches!(line.text, "puzzle,solution" | "quizzes,solutions");
    for line in block.lines().skip_while(is_heading) {
        found.push(read(block, line)?);
    }
    Some(found)
}

fn read(block: &Block, line: Line) -> Option<Found> {
    let (text, bytes) = (line.text, line.text.as_bytes());
    let is_puzzle = |cells: &[u8]| are_cells(cells) && has_digit(cells);
    let entry = match text.len() {
        81 if is_puzzle(bytes) && !slots::fits(0, text) => line::read(text).ok()?,
        161 if SEPARATORS.contains(&bytes[1]) => {
            let cells: [u8; 81] = std::array::from_fn(|at| bytes[2 * at]);
            let is_even = bytes[1..].iter().step_by(2).all(|&it| it == bytes[1]);
            marks::read_bytes(&cells).ok().filter(|_| is_even && is_puzzle(&cells))?
        }
        163 if SEPARATORS.contains(&bytes[81]) && is_puzzle(&bytes[..81]) => {
            let is_pair = !line::is_filled(&text[..81]) && line::is_filled(&text[82..]);
            let mut entry = line::read(&text[..81]).ok().filter(|_| is_pair)?;
            let line = block.number_at(line.start);
            entry.companions = vec![Companion { line, kind: CompanionKind::Solution }];
            entry
        }
        _ => return None,
    };
    Some(Found::new(block, line.span(), Ok(entry), Role::Plain))
}
