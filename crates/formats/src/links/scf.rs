//! SudokuPad's compact form: `scf`, the packed grid, then fields that each start with a star.
//!
//! `*t` is the title, `*a` the author, `*x` adds both diagonals, and `*w` makes a windoku. Chats take
//! a pair of stars for emphasis and remove them; the author then starts at the last `a` before a
//! capital.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sudolink_link::Link;
use sudolink_variant::rule::{Diagonal, ExtraRegion};
use sudolink_variant::{Layout, Rule};

use super::runs;
use crate::credits::Credits;
use crate::found::Reading;
use crate::text::plain::FOREIGN;
use crate::{Cause, regions};

/// Reads what follows `scf`, with its percent signs decoded.
pub(super) fn read(text: &str) -> Reading {
    let (packed, rest) = text.split_at(runs::length_of_pairs(text));
    let is_stuck = rest.starts_with(|c: char| c.is_ascii_alphanumeric());
    let grid = runs::unpack_pairs(packed);
    let grid = grid.map_err(|cause| if is_stuck { Cause::DamagedLink } else { cause })?;
    let (mut credits, mut rules) = (Credits::default(), Vec::new());
    // A full stop at the end is the sentence's.
    let fields = rest.trim_end_matches('.').split('*');
    for (index, field) in fields.enumerate().skip(usize::from(!is_stuck)) {
        match field.split_at_checked(1) {
            Some(("x", "")) => rules.extend([Diagonal::Rising, Diagonal::Falling].map(Rule::from)),
            Some(("w", "")) => rules.extend(ExtraRegion::windoku().map(Rule::from)),
            Some(("t", both)) if !both.is_empty() && !rest.contains('*') => {
                credits = split_credits(both)
            }
            Some(("t", title)) if !title.is_empty() => credits.title = title.to_owned(),
            Some(("a", author)) if !author.is_empty() => credits.author = author.to_owned(),
            _ if index == 0 => return Err(Cause::DamagedLink),
            _ => {}
        }
    }
    let mut entry = regions::entry(Layout::CLASSIC, rules, &grid)?;
    credits.give_to(&mut entry);
    Ok(entry)
}

fn split_credits(both: &str) -> Credits {
    let mut places = both.rmatch_indices('a').map(|(at, _)| (&both[..at], &both[at + 1..]));
    let (title, author) =
        places.find(|(_, author)| author.starts_with(char::is_uppercase)).unwrap_or((both, ""));
    Credits { title: title.to_owned(), author: author.to_owned() }
}

/// What follows `scf` in the link to this puzzle. The grid is not packed: SudokuPad first tries to
/// unpack an id with lz-string, which succeeds by chance for about one packed grid in 350.
pub(crate) fn write(link: &Link) -> String {
    let mut text = link.sudoku().clues_text();
    for (field, value) in [("*t", link.caption().title()), ("*a", link.caption().author())] {
        if let Some(value) = value.map(|value| value.replace('*', "∗")) {
            text.extend([field].into_iter().chain(utf8_percent_encode(&value, NON_ALPHANUMERIC)));
        }
    }
    text
}

/// How much of what follows a word still belongs to its title or author. Browsers leave letters,
/// apostrophes and parentheses in them as they are.
pub(super) fn more_credits((word, rest): (&str, &str)) -> usize {
    if !word.contains('*') || !word.contains("scf") || !word.contains("*t") && !word.contains("*a")
    {
        return 0;
    }
    let mut depth = 0;
    let ends = |(at, byte): (usize, u8)| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        let goes_on = |c: char| c.is_ascii_alphanumeric() || c == '%' || c == FOREIGN;
        let is_quote = byte == b'\'' && !rest[at + 1..].starts_with(goes_on);
        depth < 0 || is_quote || byte <= b' ' || b"\",;<>[]{|}".contains(&byte)
    };
    rest.bytes().enumerate().position(ends).unwrap_or(rest.len())
}
