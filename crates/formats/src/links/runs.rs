//! The two ways in which other sites' links shorten runs of blanks.

use sudolink_grid::Grid;
use sudolink_variant::{Size, Sudoku};

use crate::Cause;

/// SudokuExchange and SudokuPad: the character of value n is the digit n % 10, then n / 10 blanks.
const PAIRS: &[u8; 60] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

pub(super) fn unpack_pairs(text: &str) -> Result<Grid, Cause> {
    unpack(text, Size::NINE, |byte| {
        let value = PAIRS.iter().position(|&known| known == byte)?;
        Some((PAIRS[value % 10], value / 10))
    })
}

/// How many of the first characters it takes to give 81 cells, or all where they give fewer.
pub(super) fn length_of_pairs(text: &str) -> usize {
    let values = text.bytes().map_while(|byte| PAIRS.iter().position(|&known| known == byte));
    let mut cells = 0;
    let is_needed = |value: &usize| {
        let is_needed = cells < 81;
        cells += 1 + value / 10;
        is_needed
    };
    values.take_while(is_needed).count()
}

/// puzz.link: a digit is a clue, and `g` to `z` are 1 to 20 blanks.
pub(crate) fn pack_gaps(sudoku: &Sudoku) -> String {
    let mut text: Vec<u8> = Vec::with_capacity(81);
    for cell in sudoku.size().cells().iter() {
        match (sudoku.clue(cell), text.last_mut()) {
            (None, Some(last @ b'g'..b'z')) => *last += 1,
            (digit, _) => text.push(digit.map_or(b'g', |digit| b'0' + digit.get())),
        }
    }
    text.into_iter().map(char::from).collect()
}

pub(super) fn unpack_gaps(text: &str, size: Size) -> Result<Grid, Cause> {
    unpack(text, size, |byte| match byte {
        b'1'..=b'9' => Some((byte, 0)),
        b'g'..=b'z' => Some((b'0', (byte - b'g').into())),
        _ => None,
    })
}

/// `run` gives a character's first cell, and how many blanks follow it.
fn unpack(text: &str, size: Size, run: impl Fn(u8) -> Option<(u8, usize)>) -> Result<Grid, Cause> {
    let mut cells = Vec::new();
    for byte in text.bytes().take(82) {
        let (first, blanks) = run(byte).ok_or(Cause::DamagedLink)?;
        cells.push(first);
        cells.resize(cells.len() + blanks, b'0');
    }
    let cause = if cells.len() < size.cells().len() { Cause::CutLink } else { Cause::DamagedLink };
    size.read(&String::from_utf8_lossy(&cells)).ok_or(cause)
}
