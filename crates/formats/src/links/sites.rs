//! Other sites' links.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use sudolink_grid::Grid;

use super::{json, runs, scf};
use crate::credits::Import;
use crate::marks::{self, Aside, is_cell};
use crate::{Cause, one_line};

type Read = fn(&str) -> Result<Import, Cause>;

const SITES: [(&str, Read); 8] = [
    ("sudokuexchange.com", |url| sudoku_exchange(&decode(url)).map(Import::from)),
    ("sudokupad.app", sudoku_pad),
    ("crackingthecryptic.com", sudoku_pad),
    ("f-puzzles.com", |url| f_puzzles(&decode(url))),
    ("puzz.link", |url| puzz_link(&decode(url)).map(Import::from)),
    ("pzv.jp", |url| puzz_link(&decode(url)).map(Import::from)),
    ("sudokuwiki.org", |url| sudoku_wiki(&decode(url)).map(Import::from)),
    ("sudoku.coach", |url| sudoku_coach(&decode(url)).map(Import::from)),
];
pub(super) const COACH_STATE: &str = "SCv7_32_";

/// Reads a word if it is another site's link, or the payload of one.
pub(super) fn read(word: &str) -> Option<Result<Import, Cause>> {
    if let Some((_, state)) = word.split_once(COACH_STATE) {
        return Some(
            json::coach(leading(state, |byte| byte.is_ascii_alphanumeric())).map(Import::from),
        );
    }
    if word.starts_with("fpuzN4") || word.starts_with("fpuzzlesN4") {
        return Some(pad_id(word));
    }
    if word.starts_with("scf") && !word.split('*').next()?.contains(['-', '_']) {
        return Some(pad_id(word)).filter(|read| matches!(read, Ok(_) | Err(Cause::Variant)));
    }
    let url = word.split_once("://").map_or(word, |(_, rest)| rest);
    let (host, rest) = url.split_at(url.find(['/', '?'])?);
    let host = host.rsplit([':', '=']).next()?.to_ascii_lowercase();
    let is_site =
        |site: &str| host.strip_suffix(site).is_some_and(|s| s.is_empty() || s.ends_with('.'));
    SITES.iter().find(|(site, _)| is_site(site)).map(|(_, read)| read(rest))
}

fn decode(text: &str) -> Cow<'_, str> {
    percent_decode_str(text).decode_utf8_lossy()
}

/// The start of `text` that is in an alphabet of ASCII. The rest is a sentence's or another part's.
fn leading(text: &str, is_in: impl Fn(u8) -> bool) -> &str {
    &text[..text.bytes().position(|byte| !is_in(byte)).unwrap_or(text.len())]
}

/// What follows `name=` in the query.
fn parameter<'a>(url: &'a str, name: &str) -> Option<&'a str> {
    url.split(['?', '&', '#']).skip(1).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

fn cells(text: &str) -> Result<Grid, Cause> {
    let word = leading(text, |byte| is_cell(byte) || byte.is_ascii_alphanumeric());
    match one_line::read_word(word.as_bytes()) {
        Ok((grid, Aside { warning: None, .. })) => Ok(grid),
        Err(Cause::Cells(..=81)) => Err(Cause::CutLink),
        Err(Cause::Cells(82)) if !word[..81].contains('.') && word.ends_with('.') => {
            cells(&word[..81])
        }
        Err(cause @ Cause::OtherSize { .. }) => Err(cause),
        _ => Err(Cause::DamagedLink),
    }
}

fn sudoku_exchange(url: &str) -> Result<Grid, Cause> {
    let value = parameter(url, "s").ok_or(Cause::UnknownLink)?;
    let packed = leading(value, |byte| byte.is_ascii_alphanumeric());
    if leading(value, is_cell).len() >= 81 { cells(value) } else { runs::unpack_pairs(packed) }
}

/// The URL is taken apart before it is decoded, since a title may hold `?` or `#`.
fn sudoku_pad(url: &str) -> Result<Import, Cause> {
    let path = url.split(['?', '#']).next().unwrap_or_default().trim_start_matches('/');
    let id = parameter(url, "puzzleid").or(parameter(url, "load"));
    pad_id(id.unwrap_or(path.strip_prefix("sudoku/").unwrap_or(path)))
}

fn pad_id(id: &str) -> Result<Import, Cause> {
    let id = decode(id);
    if let Some(payload) = id.strip_prefix("fpuzzles").or(id.strip_prefix("fpuz")) {
        return f_puzzles_payload(payload);
    }
    if let Some(packed) = id.strip_prefix("scf") {
        return scf::read(packed);
    }
    // SudokuPad's own format draws the rules as pictures, so it cannot be told from a variant.
    let is_drawn = id.starts_with("sclN4") || id.starts_with("ctcN4");
    let is_id = id.starts_with(|c: char| c.is_ascii_alphanumeric()) && !is_drawn;
    Err(if is_id { Cause::StoredId } else { Cause::UnknownLink })
}

fn f_puzzles(url: &str) -> Result<Import, Cause> {
    let missing = if parameter(url, "id").is_some() { Cause::StoredId } else { Cause::UnknownLink };
    f_puzzles_payload(parameter(url, "load").ok_or(missing)?)
}

fn f_puzzles_payload(text: &str) -> Result<Import, Cause> {
    json::f_puzzles(leading(text, |byte| byte.is_ascii_alphanumeric() || b"+/ ".contains(&byte)))
}

fn puzz_link(url: &str) -> Result<Grid, Cause> {
    let (_, query) = url.split_once('?').ok_or(Cause::UnknownLink)?;
    let mut parts = query.split('/');
    if !matches!(parts.next(), Some("sudoku" | "sudoku_edit" | "sudoku_play")) {
        return Err(Cause::UnknownLink);
    }
    let mut size = || match parts.next() {
        Some(part) if part.starts_with("v:") => Err(Cause::Variant),
        Some("") | None => Err(Cause::CutLink),
        Some(part) => part.parse().map_err(|_| Cause::DamagedLink),
    };
    match (size()?, size()?) {
        (9, 9) => {}
        (columns, rows) => return Err(Cause::OtherSize { columns, rows }),
    }
    runs::unpack_gaps(leading(parts.next().unwrap_or_default(), |b| b.is_ascii_alphanumeric()))
}

fn sudoku_wiki(url: &str) -> Result<Grid, Cause> {
    let board = parameter(url, "bd").ok_or(Cause::UnknownLink)?;
    let page = url.split('?').next().unwrap_or_default().to_ascii_lowercase();
    let is_variant = ["sudokux", "jigsaw", "killer", "windoku", "colour", "kenken", "kakuro"];
    if is_variant.iter().any(|name| page.contains(name)) {
        return Err(Cause::Variant);
    }
    let pairs = match board.as_bytes() {
        [b'S', b'9', b'B', ..] => leading(&board[3..], |byte| byte.is_ascii_alphanumeric()),
        [b'S', size @ b'1'..=b'8', b'B', ..] => {
            return Err(marks::other_size((size - b'0').into()));
        }
        [b'A'..=b'Z', b'9', b'B', ..] => return Err(Cause::Variant),
        _ => return cells(board),
    };
    // A pair above 9 is a solved cell or candidates.
    let clue =
        |pair: &[u8; 2]| if pair[0] == b'0' && pair[1].is_ascii_digit() { pair[1] } else { b'0' };
    match pairs.as_bytes().as_chunks() {
        (pairs, rest) if pairs.len() < 81 || rest.is_empty() => {
            runs::whole(&pairs.iter().map(clue).collect::<Vec<_>>())
        }
        _ => Err(Cause::DamagedLink),
    }
}

fn sudoku_coach(url: &str) -> Result<Grid, Cause> {
    let mut parts = url.split('/').skip_while(|part| !matches!(*part, "play" | "solver" | "s"));
    match (parts.next(), parts.next()) {
        (Some("s"), Some(_)) => Err(Cause::StoredId),
        (Some(_), Some(board)) if board.bytes().next().is_some_and(is_cell) => cells(board),
        _ => Err(Cause::UnknownLink),
    }
}
