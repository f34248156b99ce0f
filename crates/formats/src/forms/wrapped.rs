//! 81 characters that mail broke into lines of 20 or more.
//!
//! - Words may stand before the first piece, and after the last if it makes exactly 81.
//! - A broken line may end in the `=` of quoted-printable mail.
//! - No piece is wider than the first line, or has another kind of blank.

use super::Input;
use super::line::{self, SHORTEST_PIECE, is_ruler, kinds_of_blank};
use crate::found::{Found, Role};
use crate::marks::{are_cells, has_digit, is_date};

pub(super) fn find(&Input { block, .. }: &Input) -> Vec<Found> {
    let mut lines = block.lines().map(|line| line.text.trim().trim_end_matches('=')).peekable();
    let mut found = Vec::new();
    while let Some(text) = lines.next() {
        let Some(first) = first_piece(text) else { continue };
        let (mut cells, mut last) = (first.to_owned(), first);
        while last.len() >= SHORTEST_PIECE
            && cells.len() < 81
            && let Some(piece) = lines.peek().and_then(|next| next_piece(&cells, text.len(), next))
        {
            (cells, last) = (cells + piece, piece);
            lines.next();
        }
        if cells.len() > first.len() && (cells.len() == 81 || has_digit(cells.as_bytes())) {
            let span = block.span_of(first).start..block.span_of(last).end;
            found.push(Found::new(block, span, line::read(&cells), Role::Plain));
        }
    }
    found
}

fn first_piece(text: &str) -> Option<&str> {
    let before = text.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || ".*_-".contains(c));
    let piece = &text.as_bytes()[before.len()..];
    let is_dotted = || kinds_of_blank(piece) == 1 << b'.';
    let is_piece =
        (SHORTEST_PIECE..81).contains(&piece.len()) && are_cells(piece) && !is_ruler(piece);
    (is_piece && (piece.len() > 40 || has_digit(piece) && (before.is_empty() || is_dotted())))
        .then(|| &text[before.len()..])
}

fn next_piece<'a>(cells: &str, width: usize, text: &'a str) -> Option<&'a str> {
    let (word, comment) = text.split_once([' ', '\t']).unwrap_or((text, ""));
    let (blanks, own_blanks) = (kinds_of_blank(cells.as_bytes()), kinds_of_blank(word.as_bytes()));
    let total = cells.len() + word.len();
    let is_alike = are_cells(word.as_bytes())
        && (1..=width + 2).contains(&word.len())
        && (!blanks.is_power_of_two() || blanks | own_blanks == blanks)
        && !is_date(word);
    // A short number before other words is the next line's id, or starts a footer.
    let is_id = word.len() < 5 && own_blanks == 0 || comment.len() > 80;
    let is_tail = word.len() < SHORTEST_PIECE && cells.len() < 80 && total < 90;
    let is_in_place =
        if comment.is_empty() { total <= 81 || is_tail } else { total == 81 && !is_id };
    (is_alike && is_in_place).then_some(word)
}
