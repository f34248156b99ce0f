//! A puzzle as one word of 81 characters, as in `.sdm` files and CSV collections.
//!
//! - Ids, ratings, comments and other puzzles may share its line.
//! - A full stop or Markdown's emphasis may be stuck to it, if its blanks are another symbol.
//! - Of two on a line, a full one is the other's solution, even if it is wrong or damaged.
//! - A word in a table's column of solutions is no puzzle, even if the puzzle's field is lost.
//! - Between quotes or separators, spaces may be the blanks.
//! - 81 dashes are a ruler, unless they are all there is or stand in a collection.

use sudolink_grid::sort::sort_by_key;

use super::Input;
use crate::block::{Block, CLAIMED, Line};
use crate::companions::FEWEST_CLUES;
use crate::found::{Found, Reading, Role};
use crate::marks::{self, Mark, are_cells, has_digit, is_cell, is_clue};
use crate::{Cause, Companion, CompanionKind};

/// Fewer cells than this are a number, a date or a row.
pub(super) const SHORTEST_PIECE: usize = 20;
/// Among other words, fewer cells than this are an id.
const SHORTEST_AMONG_WORDS: usize = 41;

pub(super) fn find(&Input { block, .. }: &Input) -> Vec<Found> {
    let column = block.opening.lines().find_map(solutions_column);
    let (mut found, mut meant) = (Vec::new(), Vec::new());
    for line in block.lines().filter(|line| line.text.len() >= 81) {
        meant.clear();
        if may_have_piece(line.text) {
            meant.extend(words(line.text).filter(|word| is_meant_as_puzzle(word.as_bytes(), line)));
        }
        if meant.iter().all(|word| is_filled(word)) && line.text.contains("  ") {
            let has_solution = !meant.is_empty();
            meant.extend(spaced_fields(line.text).filter(|it| has_solution || is_sound(it)));
            sort_by_key(&mut meant, |word| word.as_ptr());
        }
        let has = |a, b| memchr::memchr2(a, b, line.text.as_bytes()).is_some();
        let role = if has(b'"', b'\'') && has(b':', b'=') { Role::Value } else { Role::Plain };
        let mut add = |span, reading| found.push(Found::new(block, span, reading, role));
        match meant[..] {
            [a, b] if is_filled(a) != is_filled(b) => {
                let mut reading = read(if is_filled(a) { b } else { a });
                if let Ok(entry) = &mut reading {
                    let line = block.number_at(line.start);
                    entry.companions.push(Companion { line, kind: CompanionKind::Solution });
                }
                add(block.span_of(a).start..block.span_of(b).end, reading);
            }
            [word] if column.is_some_and(|column| is_in(column, word, line.text)) => {
                add(block.span_of(word), Err(Cause::NoPuzzle));
            }
            // A link's caption is often the link again.
            [a, b] if a == b && line.text.contains("://") => {
                add(block.span_of(a).start..block.span_of(b).end, read(a));
            }
            // A word of another length may be a piece of another form.
            _ => meant.iter().for_each(|word| match read(word) {
                Err(_) => {}
                reading => add(block.span_of(word), reading),
            }),
        }
    }
    found
}

/// Returns the finding, usually an error, for a word that no form has read.
pub(crate) fn leftover(block: &Block, line: Line, word: &str) -> Option<Found> {
    let role = match word.as_bytes() {
        bytes if is_meant_as_puzzle(bytes, line) => Role::Plain,
        bytes if bytes.len() == 81 && is_ruler(bytes) && word == line.text.trim() => Role::Doubtful,
        _ => return None,
    };
    // A whole grid is left only where the user has named another form.
    let reading = read(word)
        .and_then(|it| if role == Role::Doubtful { Ok(it) } else { Err(Cause::Stray(81)) });
    Some(Found::new(block, block.span_of(word), reading, role))
}

/// Fields of enough digits for a puzzle, whose blanks may be spaces.
pub(crate) fn spaced_fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(['"', '\'', ',', ';', '\t', '|', '<', '>']).filter(|field| {
        let digits = field.bytes().filter(|&byte| is_clue(byte)).count();
        let spaces = field.bytes().filter(|&byte| byte == b' ').count();
        digits >= FEWEST_CLUES && digits + spaces == field.len() && field.trim().contains("  ")
    })
}

/// A row of candidates may be as wide as a puzzle, but clashes if it is read as one.
fn is_sound(field: &str) -> bool {
    read(field).is_ok_and(|entry| entry.grid().conflicts().len() <= 4)
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || is_cell(byte)
}

/// A quick check that skips lines of short words, such as lists.
fn may_have_piece(text: &str) -> bool {
    text.as_bytes().chunks_exact(SHORTEST_PIECE / 2).any(|it| it.iter().all(|&b| is_in_word(b)))
}

/// Runs of letters, digits and blanks.
pub(crate) fn words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        // Testing 81 bytes at once is many times faster than testing them one by one.
        let starts_with = |text: &str, test: fn(u8) -> bool| {
            let start = text.as_bytes().first_chunk::<81>();
            81 * usize::from(start.is_some_and(|it| it.iter().fold(true, |all, &b| all & test(b))))
        };
        text = &text[starts_with(text, |byte| byte == CLAIMED)..];
        text = &text[text.bytes().position(is_in_word)?..];
        let known = starts_with(text, is_cell);
        let more = text[known..].bytes().take_while(|&byte| is_in_word(byte)).count();
        let word;
        (word, text) = text.split_at(known + more);
        Some(word)
    })
}

/// Whether a word is a line drawn with the symbols that are also blanks.
pub(super) fn is_ruler(word: &[u8]) -> bool {
    !has_digit(word) && word.iter().any(|byte| b"-*_".contains(byte))
}

pub(super) fn kinds_of_blank(word: &[u8]) -> u128 {
    marks::blanks(word.iter().map(|&byte| Mark::of_byte(byte)))
}

pub(super) fn is_filled(word: &str) -> bool {
    match word.as_bytes().try_into() {
        Ok::<&[u8; 81], _>(cells) => cells.iter().fold(true, |all, &byte| all & is_clue(byte)),
        Err(_) => word.bytes().filter(|&byte| !is_clue(byte)).count() < 5,
    }
}

fn is_meant_as_puzzle(word: &[u8], line: Line) -> bool {
    if word.len() < SHORTEST_PIECE || is_ruler(word) {
        return false;
    }
    if are_cells(word) {
        let digits = || word.iter().filter(|byte| byte.is_ascii_digit()).count();
        let is_dotted = || (4..word.len() - 8).contains(&digits());
        let is_long = || word.len() >= SHORTEST_AMONG_WORDS || word.len() == line.text.trim().len();
        return word.len() == 81 || has_digit(word) && (is_long() || is_dotted());
    }
    let cells = word.iter().filter(|&&byte| is_cell(byte)).count();
    let mut letters = word.iter().filter(|&&byte| !is_cell(byte));
    match word.len() {
        // Larger sudokus have letters for digits.
        144 | 256 | 625 => cells * 2 > word.len(),
        // A long word with few letters is a mistyped puzzle. A hash would have more.
        length if length > 64 && length - cells < 10 => true,
        81 => cells > 16 && letters.next().is_some_and(|first| letters.all(|it| it == first)),
        _ => false,
    }
}

pub(crate) fn read(word: &str) -> Reading {
    const LONGEST_STUCK: usize = 3;
    let mut word = word.as_bytes();
    let inside = word.get(LONGEST_STUCK..word.len().saturating_sub(LONGEST_STUCK)).unwrap_or(&[]);
    let is_long = word.len() > 81;
    let is_stuck = |symbol: &u8| {
        let kinds = || kinds_of_blank(inside).count_ones();
        b".*_-".contains(symbol)
            && !inside.contains(symbol)
            && (kinds() == 1 || kinds() == 0 && is_long)
    };
    word = &word[word.iter().take(LONGEST_STUCK).take_while(|it| is_stuck(it)).count()..];
    let after = word.iter().rev().take(LONGEST_STUCK).take_while(|it| is_stuck(it)).count();
    marks::read_bytes(&word[..word.len() - after])
}

/// The separator and the column, if this is a table's heading in lower case that names solutions.
pub(crate) fn solutions_column(text: &str) -> Option<(char, usize)> {
    let is_named = |field: &str| matches!(field.trim_matches([' ', '"']), "solution" | "solutions");
    let separator = [';', '\t', ','].into_iter().find(|&separator| text.contains(separator))?;
    Some((separator, text.split(separator).position(is_named)?))
}

fn is_in((separator, column): (char, usize), word: &str, line: &str) -> bool {
    line.contains(separator)
        && line.split(separator).nth(column).is_some_and(|it| it.contains(word))
}
