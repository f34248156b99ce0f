//! Other sites' links.

use percent_encoding::percent_decode_str;
use sudolink_grid::Grid;
use sudolink_variant::Layout;
use url::{Url, form_urlencoded};

use super::{json, leading, runs, scf, wiki};
use crate::forms::{line, pzprv3};
use crate::found::Reading;
use crate::marks::is_cell;
use crate::{Cause, Entry, Form, regions};

type Site = (&'static str, fn(&Url) -> Reading);

const SITES: [Site; 9] = [
    ("sudokuexchange.com", |url| sudoku_exchange(url).map(Entry::new)),
    ("sudokupad.app", sudoku_pad),
    ("crackingthecryptic.com", sudoku_pad),
    ("cracking-the-cryptic.web.app", sudoku_pad),
    ("f-puzzles.com", f_puzzles),
    ("puzz.link", puzz_link),
    ("pzv.jp", puzz_link),
    ("sudokuwiki.org", sudoku_wiki),
    ("sudoku.coach", |url| sudoku_coach(url).map(Entry::new)),
];
pub(super) const COACH_STATE: &str = "SCv7_32_";

/// Reads a word if it is another site's link, or has the payload of one, on any host or none.
pub(super) fn read(word: &str, url: Option<&Url>) -> Option<Reading> {
    if word.contains(COACH_STATE)
        && let Some((_, state)) = word.split_once(COACH_STATE)
    {
        return Some(json::coach(leading(state, |it| it.is_ascii_alphanumeric())));
    }
    // lz-string packs the start of any JSON object as `N4`.
    let is_id = |rest: &&str| {
        ["fpuzzlesN4", "fpuzN4", "sclN4I", "ctcN4I"].iter().any(|it| rest.starts_with(it))
    };
    let starts = word.match_indices(['/', '=']).map(|(at, _)| &word[at + 1..]);
    if let Some(id) = [word].into_iter().chain(starts).find(is_id) {
        return Some(pad_id(&decode(id)));
    }
    if word.starts_with("N4Ig") {
        return Some(f_puzzles_payload(&decode(word))).filter(is_whole);
    }
    if word.starts_with("scf") {
        return Some(pad_id(&decode(word))).filter(Result::is_ok);
    }
    let (url, host) = (url?, url?.host_str()?);
    if [host, url.path()].iter().any(|it| it.contains("penpa")) && parameter(url, "p").is_some() {
        return Some(Err(Cause::Penpa));
    }
    let is_site =
        |site| host.strip_suffix(site).is_some_and(|it| it.is_empty() || it.ends_with('.'));
    SITES.iter().find(|(site, _)| is_site(*site)).map(|(_, read)| read(url))
}

/// Whether an f-puzzles payload unpacked, even if to a puzzle that is refused.
pub(super) fn is_whole(reading: &Reading) -> bool {
    !matches!(reading, Err(Cause::CutLink | Cause::DamagedLink | Cause::UnpacksTooLarge(_)))
}

pub(super) fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into()
}

fn parameter(url: &Url, name: &str) -> Option<String> {
    let fragment = form_urlencoded::parse(url.fragment().unwrap_or_default().as_bytes());
    url.query_pairs().chain(fragment).find(|(key, _)| key == name).map(|(_, value)| value.into())
}

pub(super) fn cells(text: &str) -> Result<Grid, Cause> {
    let word = leading(text, |byte| is_cell(byte) || byte.is_ascii_alphanumeric());
    match line::read(word) {
        Ok(entry) => Ok(*entry.grid()),
        Err(Cause::Cells(..=81)) => Err(Cause::CutLink),
        Err(cause @ Cause::OtherSize { .. }) => Err(cause),
        Err(Cause::SmallOrCut(size)) => Err(Cause::SizeInForm(size)),
        Err(_) => Err(Cause::DamagedLink),
    }
}

fn sudoku_exchange(url: &Url) -> Result<Grid, Cause> {
    let value = parameter(url, "s").ok_or(Cause::UnknownLink)?;
    let packed = leading(&value, |byte| byte.is_ascii_alphanumeric());
    if leading(&value, is_cell).len() >= 81 { cells(&value) } else { runs::unpack_pairs(packed) }
}

fn sudoku_pad(url: &Url) -> Reading {
    let path = url.path().trim_start_matches('/');
    let id = parameter(url, "puzzleid").or_else(|| parameter(url, "load"));
    pad_id(&id.unwrap_or_else(|| decode(path.strip_prefix("sudoku/").unwrap_or(path))))
}

fn pad_id(id: &str) -> Reading {
    let after = |prefixes: [&str; 2]| prefixes.iter().find_map(|prefix| id.strip_prefix(prefix));
    let is_name = |packed: &str| packed.split('*').next().is_some_and(|it| it.contains(['-', '_']));
    if let Some(payload) = after(["fpuzzles", "fpuz"]) {
        f_puzzles_payload(payload)
    } else if let Some(packed) = after(["scf", "classic"]).filter(|it| !is_name(it)) {
        scf::read(packed)
    } else if after(["sclN4", "ctcN4"]).is_some() {
        Err(Cause::DrawnLink)
    } else if id.starts_with(|c: char| c.is_ascii_alphanumeric()) {
        Err(Cause::StoredId)
    } else {
        Err(Cause::UnknownLink)
    }
}

fn f_puzzles(url: &Url) -> Reading {
    let missing = if parameter(url, "id").is_some() { Cause::StoredId } else { Cause::UnknownLink };
    f_puzzles_payload(&parameter(url, "load").ok_or(missing)?)
}

pub(super) fn f_puzzles_payload(text: &str) -> Reading {
    json::f_puzzles(leading(text, |byte| byte.is_ascii_alphanumeric() || b"+/ ".contains(&byte)))
}

fn puzz_link(url: &Url) -> Reading {
    let query = decode(url.query().unwrap_or_default());
    if query.starts_with("pzprv3") {
        let file = query.replace('/', "\n").replace('_', " ");
        let first = crate::read(file.as_bytes(), Some(Form::Pzprv3)).next();
        return first.ok_or(Cause::CutLink)?.map_err(|error| error.cause);
    }
    let mut parts = query.split('/');
    if !matches!(parts.next(), Some("sudoku" | "sudoku_edit" | "sudoku_play")) {
        return Err(Cause::UnknownLink);
    }
    let mut size = || match parts.next() {
        Some(part) if part.starts_with("v:") => Err(Cause::Variant),
        Some("") | None => Err(Cause::CutLink),
        Some(part) => part.parse().map_err(|_| Cause::DamagedLink),
    };
    let size = match (size()?, size()?) {
        (columns, rows) if columns == rows => pzprv3::size(rows)?,
        (columns, rows) => return Err(Cause::OtherSize { columns, rows }),
    };
    let body = leading(parts.next().unwrap_or_default(), |byte| byte.is_ascii_alphanumeric());
    regions::entry(Layout::boxes(size), Vec::new(), &runs::unpack_gaps(body, size)?)
}

fn sudoku_wiki(url: &Url) -> Reading {
    wiki::read(url.path(), &parameter(url, "bd").ok_or(Cause::UnknownLink)?)
}

fn sudoku_coach(url: &Url) -> Result<Grid, Cause> {
    let path = decode(url.path());
    let mut parts = path.split('/').skip_while(|part| !matches!(*part, "play" | "solver" | "s"));
    match (parts.next(), parts.next()) {
        (Some("s"), Some(_)) => Err(Cause::StoredId),
        (Some(_), Some(board)) if board.bytes().next().is_some_and(is_cell) => cells(board),
        _ => Err(Cause::UnknownLink),
    }
}
