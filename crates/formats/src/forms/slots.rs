//! 729 characters: nine for each cell, with each candidate in its own slot.
//!
//! - A cell with a single digit is taken as a clue, with a warning.
//! - The characters may be broken into lines of 20 or more.

use super::Input;
use super::line::{SHORTEST_PIECE, words};
use crate::Warning;
use crate::found::{Found, Role};
use crate::marks::{self, Mark, is_cell, is_clue};

const SLOTS: usize = 729;

pub(super) fn find(&Input { block, .. }: &Input) -> Vec<Found> {
    let (mut found, mut slots, mut start) = (Vec::new(), Vec::new(), 0);
    for line in block.lines() {
        let whole =
            (line.text.len() > SLOTS).then(|| words(line.text).find(|it| it.len() == SLOTS));
        let piece = whole.flatten().unwrap_or(line.text.trim_ascii().trim_end_matches('='));
        if !fits(slots.len(), piece) {
            slots.clear();
        }
        if slots.is_empty() {
            start = block.span_of(piece).start;
            if !fits(0, piece) {
                continue;
            }
        }
        slots.extend(piece.bytes());
        // Sparse puzzles on nine lines may fit the slots too, but leave most cells with no digit.
        if slots.len() == SLOTS && slots.iter().filter(|&&byte| is_clue(byte)).count() >= 17 {
            let mut reading = marks::read(&slots.chunks(9).map(mark).collect::<Vec<_>>());
            reading.iter_mut().for_each(|entry| entry.warning = Some(Warning::Candidates));
            found.push(Found::new(block, start..block.span_of(piece).end, reading, Role::Plain));
            slots.clear();
        }
    }
    found
}

pub(super) fn fits(before: usize, piece: &str) -> bool {
    let is_in_slot = |(at, byte): (usize, u8)| match is_clue(byte) {
        true => usize::from(byte - b'1') == (before + at) % 9,
        false => is_cell(byte),
    };
    let total = before + piece.len();
    (total == SLOTS || total < SLOTS && piece.len() >= SHORTEST_PIECE)
        && piece.bytes().enumerate().all(is_in_slot)
}

fn mark(slots: &[u8]) -> Mark {
    let digits = marks::digits(slots);
    digits.first().filter(|_| digits.len() == 1).map_or(Mark::Candidates(digits), Mark::Clue)
}
