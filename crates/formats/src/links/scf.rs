//! SudokuPad's compact form: `scf`, the packed grid, then fields that each start with a star.
//!
//! `*t` is the title, `*a` the author, and `*x` and `*w` are variants. Chats take a pair of stars
//! for emphasis and remove them; the author then starts at the last `a` before a capital.

use std::borrow::Cow;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode_byte, utf8_percent_encode};
use sudolink_link::Link;

use super::runs;
use crate::Cause;
use crate::credits::{Credits, Import};

/// Reads what follows `scf`, with its percent signs decoded.
pub(super) fn read(text: &str) -> Result<Import, Cause> {
    let (packed, rest) = text.split_at(runs::length_of_pairs(text));
    let is_stuck = rest.starts_with(|c: char| c.is_ascii_alphanumeric());
    let grid = runs::unpack_pairs(packed);
    let grid = grid.map_err(|cause| if is_stuck { Cause::DamagedLink } else { cause })?;
    let mut credits = Credits::default();
    // A full stop at the end is the sentence's.
    let fields = rest.trim_end_matches('.').split('*');
    for (index, field) in fields.enumerate().skip(usize::from(!is_stuck)) {
        match field.split_at_checked(1) {
            Some(("x" | "w", "")) => return Err(Cause::Variant),
            Some(("t", both)) if !both.is_empty() && !rest.contains('*') => credits = parted(both),
            Some(("t", title)) if !title.is_empty() => credits.title = title.to_owned(),
            Some(("a", author)) if !author.is_empty() => credits.author = author.to_owned(),
            _ if index == 0 => return Err(Cause::DamagedLink),
            _ => {}
        }
    }
    Ok(Import { grid, credits })
}

fn parted(both: &str) -> Credits {
    let mut places = both.rmatch_indices('a').map(|(at, _)| (&both[..at], &both[at + 1..]));
    let (title, author) =
        places.find(|(_, author)| author.starts_with(char::is_uppercase)).unwrap_or((both, ""));
    Credits { title: title.to_owned(), author: author.to_owned() }
}

/// What follows `scf` in the link to this puzzle.
pub(crate) fn write(link: &Link) -> String {
    let mut text = runs::pack_pairs(link.grid());
    for (field, value) in [("*t", link.caption().title()), ("*a", link.caption().author())] {
        if let Some(value) = value.map(|value| value.replace('*', "∗")) {
            text.extend([field].into_iter().chain(utf8_percent_encode(&value, NON_ALPHANUMERIC)));
        }
    }
    text
}

/// The line with those characters of titles and authors percent-encoded that browsers leave as
/// they are, and that would otherwise end the link or be lost in [`clean`](crate::clean).
pub(crate) fn with_escaped_credits(line: &[u8]) -> Cow<'_, [u8]> {
    if memchr::memchr(b'*', line).is_none() {
        return line.into();
    }
    let (mut escaped, mut done) = (Vec::new(), 0);
    for start in memchr::memmem::find_iter(line, b"scf") {
        if start < done {
            continue;
        }
        let star = start + line[start..].iter().take_while(|b| b.is_ascii_alphanumeric()).count();
        escaped.extend(&line[done..star]);
        done = star;
        let (mut depth, mut is_credit) = (0, false);
        for (at, &byte) in line.iter().enumerate().skip(star).take_while(|_| line[star] == b'*') {
            let is_inside =
                line.get(at + 1).is_some_and(|b| b.is_ascii_alphanumeric() || *b == b'%');
            depth += i32::from(byte == b'(') - i32::from(byte == b')');
            let next_bytes = String::from_utf8_lossy(&line[at..line.len().min(at + 3)]);
            if byte == b'*' {
                is_credit = matches!(line.get(at + 1), Some(b't' | b'a'));
            }
            match byte {
                _ if next_bytes.starts_with(char::is_whitespace) => break,
                b')' if depth < 0 => break,
                b'\'' if !is_inside => break,
                ..=b' ' | b'"' | b',' | b';' | b'<' | b'>' | b'[' | b']' | b'|' => break,
                b'\'' | b'(' | b')' | 0x80.. if is_credit => {
                    escaped.extend(percent_encode_byte(byte).bytes())
                }
                _ => escaped.push(byte),
            }
            done = at + 1;
        }
    }
    escaped.extend(&line[done..]);
    escaped.into()
}
