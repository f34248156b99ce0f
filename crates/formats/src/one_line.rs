//! Puzzles that stand on one line: 81 cells, 729 candidates, and HoDoKu's library lines.

use sudolink_grid::{Cell, Digit, Grid, Notes};

use crate::findings::{is_full, solves};
use crate::marks::{
    self, Aside, BAD, Blanks, CANDIDATES, PLACED, Reading, are_cells, is_cell, is_clue,
};
use crate::{Cause, Warning, pencil};

/// Fewer cells than this are a number, a date or a row.
pub(crate) const SHORTEST_PIECE: usize = 20;
/// Among other words, fewer cells than this are an id.
const SHORTEST_AMONG_WORDS: usize = 41;
pub(crate) const CANDIDATE_SLOTS: usize = 729;

/// The usual lines of a collection: 81 cells and nothing else, or a puzzle and its solution.
pub(crate) fn bare(line: &[u8]) -> Option<Reading> {
    let is_full = |cells: &[u8]| cells.iter().fold(true, |all, &mark| all & is_clue(mark));
    let (cells, rest) = line.split_at_checked(81)?;
    let is_bare = match rest {
        [b',' | b';' | b'\t' | b' ', solution @ ..] => {
            solution.len() == 81 && is_full(solution) && !is_full(cells)
        }
        _ => rest.is_empty(),
    };
    (is_bare && are_cells(cells) && !is_ruler(cells)).then(|| read_word(cells))
}

/// Whether a word is a line drawn with the symbols that are also blanks.
pub(crate) fn is_ruler(word: &[u8]) -> bool {
    !marks::has_digit(word) && word.iter().any(|byte| b"-*_".contains(byte))
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &[u8]> {
    const IN_WORD: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0u8);
        while byte < 128 {
            table[byte as usize] =
                byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'*' | b'_' | b'-');
            byte += 1;
        }
        table
    };
    text.as_bytes().split(|&byte| !IN_WORD[usize::from(byte)]).filter(|word| !word.is_empty())
}

/// Adds the line's puzzles, whole or damaged, to `found`. Solutions beside them are left out.
pub(crate) fn find(text: &str, found: &mut Vec<Reading>) {
    if let Some(reading) = hodoku(text) {
        return found.push(reading);
    }
    let mut damaged_solution = None;
    let line = text.trim();
    for word in words(line).filter(|word| is_meant_as_puzzle(word, line)) {
        match read_word(word) {
            Err(cause) if word.iter().filter(|&&mark| !is_clue(mark)).count() < 5 => {
                damaged_solution = Some(cause);
            }
            reading => found.push(reading),
        }
    }
    // Of two, even a wrong solution is no puzzle, and nor is the solution of a damaged one.
    let is_pair = found.len() == 2;
    let accompanies = |one: &Reading, other: &Reading| match (one, other) {
        (Ok((grid, _)), Ok((puzzle, _))) if is_pair => is_full(grid) && !is_full(puzzle),
        (Ok((grid, _)), Ok((puzzle, _))) => solves(grid, puzzle),
        (Ok((grid, _)), Err(_)) => is_pair && is_full(grid),
        (Err(_), _) => false,
    };
    let mut kept = 0;
    for at in 0..found.len() {
        let mut beside = found[..kept].last().into_iter().chain(found.get(at + 1));
        if !beside.any(|other| accompanies(&found[at], other)) {
            found.swap(kept, at);
            kept += 1;
        }
    }
    found.truncate(kept);
    if found.is_empty() {
        found.extend(damaged_solution.map(Err));
    }
}

fn is_meant_as_puzzle(word: &[u8], line: &str) -> bool {
    if word.len() < SHORTEST_PIECE || is_ruler(word) {
        return false;
    }
    if are_cells(word) {
        let digits = || word.iter().filter(|byte| byte.is_ascii_digit()).count();
        let is_dotted = || (4..word.len() - 8).contains(&digits());
        let is_long = word.len() >= SHORTEST_AMONG_WORDS || word.len() == line.len();
        return word.len() == 81 || marks::has_digit(word) && (is_long || is_dotted());
    }
    let cells = word.iter().filter(|&&byte| is_cell(byte)).count();
    match word.len() {
        // Larger sudokus have letters for digits.
        144 | 256 | 625 => cells * 2 > word.len(),
        // Hashes have more letters than a slip of the hand leaves.
        length => {
            length > 64 && length - cells < 10 || length == 81 && cells > 16 && is_typed(word)
        }
    }
}

/// Whether a word's letters are all the same, as where `o` is typed for a blank.
fn is_typed(word: &[u8]) -> bool {
    let mut letters = word.iter().filter(|&&byte| !is_cell(byte));
    letters.next().is_some_and(|first| letters.all(|letter| letter == first))
}

/// Reads a word of 81 cells or 729 candidates.
pub(crate) fn read_word(word: &[u8]) -> Reading {
    let word = without_punctuation(word);
    if word.len() != CANDIDATE_SLOTS {
        return marks::read(word);
    }
    if !fills_slots(word) {
        return Err(Cause::Cells(word.len()));
    }
    let cell = |slots: &[u8]| {
        let mut digits = slots.iter().copied().filter(|&mark| is_clue(mark));
        digits.next().filter(|_| digits.next().is_none()).unwrap_or(CANDIDATES)
    };
    let pencilled = word.chunks(9).map(pencil::digits).filter(|digits| digits.len() != 1);
    let (grid, aside) = pencil::read(&word.chunks(9).map(cell).collect::<Vec<_>>(), pencilled)?;
    Ok((grid, Aside { warning: Some(Warning::Candidates), ..aside }))
}

/// Whether each digit stands in its own slot of nine.
pub(crate) fn fills_slots(word: &[u8]) -> bool {
    let mut slots = word.iter().zip((b'1'..=b'9').cycle());
    slots.all(|(&mark, slot)| mark == slot || is_cell(mark) && !is_clue(mark))
}

/// Takes off a full stop or Markdown's emphasis, where the blanks within are another symbol.
fn without_punctuation(mut word: &[u8]) -> &[u8] {
    const LONGEST: usize = 3;
    let is_stuck = |word: &[u8], symbol: u8| {
        let inside = word.get(LONGEST..word.len().saturating_sub(LONGEST)).unwrap_or_default();
        b".*_-".contains(&symbol) && !inside.contains(&symbol) && Blanks::of(inside).count() == 1
    };
    for _ in 0..LONGEST {
        if let [rest @ .., last] = word
            && is_stuck(word, *last)
        {
            word = rest;
        }
        if let [first, rest @ ..] = word
            && is_stuck(word, *first)
        {
            word = rest;
        }
    }
    word
}

/// 81 cells in equal groups, such as rows, or a long line that mail broke with a space. Other
/// sums of 81 could be a short puzzle and its id.
pub(crate) fn grouped(text: &str) -> Option<Reading> {
    // Every word is held at once, so a line of megabytes would take tens of them.
    if !(81..1 << 20).contains(&text.len()) {
        return None;
    }
    let text = text.split(['(', '#']).max_by_key(|part| part.len())?;
    let words: Vec<&[u8]> = words(text).collect();
    let is_piece = |word: &&[u8]| are_cells(word) && (9..=words[0].len()).contains(&word.len());
    let is_broken = words.iter().all(is_piece) && Blanks::of(&words.concat()).count() <= 1;
    let is_whole = |group: &&[&[u8]]| group.iter().map(|word| word.len()).sum::<usize>() == 81;
    let groups = words.chunk_by(|a, b| a.len() == b.len() && are_cells(a) && are_cells(b));
    let mut groups = groups.chain(is_broken.then_some(&words[..])).filter(is_whole);
    let cells = groups.find(|group| group.len() > 1)?.concat();
    let has_empty_field = [",,", ";;", "\t\t"].iter().any(|pair| text.trim().contains(pair));
    (!is_ruler(&cells) && !has_empty_field).then(|| marks::read(&cells))
}

/// `:technique:digits:grid:removed:…`, in which `+5` is a digit that the player placed.
fn hodoku(text: &str) -> Option<Reading> {
    let mut fields = text[memchr::memchr(b':', text.as_bytes())? + 1..].split(':');
    let technique = fields.next()?.as_bytes();
    let field = fields.nth(1).filter(|field| field.len() >= SHORTEST_PIECE)?;
    if !technique.get(..4)?.iter().all(u8::is_ascii_digit) || technique.len() > 6 {
        return None;
    }
    let (mut bytes, mut cells) = (field.trim().bytes(), Vec::new());
    while let Some(byte) = bytes.next() {
        let is_damaged = byte == PLACED && !bytes.next().is_some_and(is_clue);
        cells.push(if is_damaged { BAD } else { byte });
    }
    let removed = fields.next().or((cells.len() == 81).then_some(""))?;
    Some(marks::read(&cells).and_then(|(clues, aside)| {
        let (board, _) = marks::read(field.trim().replace('+', "").as_bytes())?;
        let notes = hodoku_notes(&board, removed);
        Ok((clues, Aside { position: pencil::position(&clues, &board, &notes), ..aside }))
    }))
}

/// Each removed candidate is three digits: itself, its row and its column.
fn hodoku_notes(board: &Grid, removed: &str) -> Notes {
    let mut notes = Notes::plain(board);
    for word in removed.split(' ') {
        let digits: Option<Vec<_>> = word.chars().take(4).map(Digit::from_char).collect();
        if let Some(&[digit, row, column]) = digits.as_deref()
            && let Some(cell) = Cell::at(row.index(), column.index())
        {
            notes[cell].remove(digit);
        }
    }
    notes
}
