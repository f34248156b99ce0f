//! Our own tokens and links, on any host.
//!
//! The unp format has no checksum, so many ids and titles are valid tokens. They are told apart by
//! the header, and by their clues, which nearly always conflict.

use sudolink_link::{Language, Route, RouteError, Token, TokenError, VARIANT_PREFIX};

use super::{Link, variant};
use crate::companions::FEWEST_CLUES;
use crate::marks::are_cells;
use crate::{Cause, Entry, Warning};

/// Where the format was published. All its links are puzzles.
const HOME: &str = "unp.dnpp.org";
const SHORTEST_UNP: usize = 17;
/// Any route is shorter, even with every character percent-encoded.
const LONGEST_PATH: usize = 8192;

/// If the word is a URL, `path` is its path without any base or first slash.
pub(super) fn read(
    word: &str,
    host: Option<&str>,
    path: Option<&str>,
    is_bare: bool,
) -> Option<Link> {
    let emphasized = word.strip_prefix('_').and_then(|word| word.strip_suffix('_'));
    let word = emphasized
        .filter(|inside| {
            inside.starts_with(VARIANT_PREFIX)
                || has_our_header(inside) && word.parse::<Token>().is_err()
        })
        .unwrap_or(word);
    let (path, is_url) = match path {
        Some(path) => (path, true),
        // A label may be stuck to a token, as in `token=…`.
        None => (word.split(['?', '#']).next()?.rsplit([':', '=']).next()?, false),
    };
    let path = &path[..path.floor_char_boundary(LONGEST_PATH)];
    if path.starts_with(VARIANT_PREFIX) {
        return variant::read(path, is_url && !word.starts_with('/'));
    }
    let first = path.split(['/', '.']).next()?;
    let is_short = starts_as_short(first);
    let has_header = has_our_header(first);
    let unknown = word.contains("://").then_some(Link::Suspect(Cause::UnknownLink));
    let fail = |cause| Some(Link::Sure(Err(cause)));
    if are_cells(first.as_bytes()) {
        let is_cut = is_url && (41..81).contains(&path.len()) && are_cells(path.as_bytes());
        return if is_cut { fail(Cause::CutLink) } else { unknown };
    }
    if first.len() < SHORTEST_UNP && !is_short && !has_header {
        return unknown;
    }
    let is_placed = is_bare || is_url;
    match link(path) {
        Ok((link, loss)) => {
            let token = link.token();
            let is_sound = token.sudoku().conflicts().is_empty();
            if !is_sound && starts_with_token(first) {
                return fail(Cause::DamagedLink);
            }
            let is_as_we_write = || *token == token.with_look(token.look());
            let is_sure = is_short
                || has_header
                || host == Some(HOME)
                || is_sound && (is_placed || token.sudoku().clue_cells().len() >= FEWEST_CLUES)
                || is_as_we_write() && (is_placed || is_sound || !has_word(first));
            let mut entry = Entry::of_link(link);
            entry.warning = entry.warning.or(loss);
            match () {
                () if is_sure => Some(Link::Sure(Ok(entry))),
                () if is_bare && !is_url && first == word => Some(Link::Doubtful(entry)),
                () if is_url => Some(Link::Doubtful(entry)),
                () => unknown,
            }
        }
        Err(error) => {
            let is_cut = error.is_some_and(TokenError::suggests_cut) && !starts_with_token(first);
            let cause = if is_cut { Cause::CutLink } else { Cause::DamagedLink };
            let is_ours = looks_like_ours(first);
            match () {
                () if is_ours && (is_placed || first.len() >= SHORTEST_UNP) => fail(cause),
                () if is_url && !first.contains(char::is_uppercase) => unknown,
                () if is_placed && is_short || is_bare && is_random(first) => {
                    Some(Link::Suspect(cause))
                }
                () => unknown,
            }
        }
    }
}

/// As much of the link as can be read, and what could not.
pub(super) fn link(
    path: &str,
) -> Result<(sudolink_link::Link, Option<Warning>), Option<TokenError>> {
    let path = format!("/{path}");
    // Repair would cut the token at a character of standard base64, and read a part of it.
    let is_mangled = path.split(['/', '.']).nth(1).is_some_and(|first| first.contains('+'));
    match path.parse().or_else(|error| Route::repair(&path).filter(|_| !is_mangled).ok_or(error)) {
        Ok(route) => route.link().map(|link| (link.clone(), None)).ok_or(None),
        Err(RouteError::Token(TokenError::Character(_))) if !is_mangled => {
            let is_foreign = |c: char| !c.is_ascii_alphanumeric() && !"-_~".contains(c);
            let token = path[1..].split(is_foreign).next().unwrap_or_default();
            token.parse::<Token>().map(|token| (token.into(), None)).map_err(Some)
        }
        Err(RouteError::Token(error)) => Err(Some(error)),
        Err(error) => Ok((error.link().ok_or(None)?.clone(), loss(&error))),
    }
}

/// Whether a whole token has a word stuck to it. The part of a cut one has clues that clash.
fn starts_with_token(word: &str) -> bool {
    let mut starts =
        (SHORTEST_UNP..word.len().min(64)).filter_map(|end| word.get(..end)?.parse().ok());
    starts.any(|token| is_whole_puzzle(&token))
}

pub(super) fn is_whole_puzzle(token: &Token) -> bool {
    token.sudoku().clue_cells().len() >= FEWEST_CLUES && token.sudoku().conflicts().is_empty()
}

/// A tilde is not enough: `~name` may be a home page, and `~15min` an estimate.
pub(super) fn looks_like_ours(word: &str) -> bool {
    variant::looks_like_ours(word)
        || has_our_header(word)
        || starts_as_short(word) && is_random(word) && word.len() > 9
}

fn starts_as_short(word: &str) -> bool {
    ["~", "%7E", "%7e"].iter().any(|tilde| word.starts_with(tilde))
}

fn loss(error: &RouteError) -> Option<Warning> {
    match error {
        RouteError::Caption(_) => Some(Warning::CaptionLost),
        RouteError::Position(..) => Some(Warning::PositionLost),
        _ => None,
    }
}

/// Whether a word starts as the tokens that we write do, and does not go on like a title.
fn has_our_header(word: &str) -> bool {
    match word.as_bytes() {
        [b'A', b'h', b'3', ..] | [b'S', b'A', b'A', ..] => word.len() > 8,
        [b'S', language @ b'A'..=b'Z', ..]
            if usize::from(language - b'A') < Language::ALL.len() =>
        {
            word.len() > 8 && (is_random(word) || word.contains("AAA") || word.contains("____"))
        }
        _ => false,
    }
}

/// Whether a word changes between small and capital letters more often than a name does.
pub(crate) fn is_random(word: &str) -> bool {
    let is_change = |pair: &&[u8]| pair[0].is_ascii_lowercase() && !pair[1].is_ascii_lowercase();
    word.as_bytes().windows(2).filter(is_change).count() * 12 >= word.len()
        && word.contains(|c: char| c.is_ascii_uppercase())
}

fn has_word(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_lowercase()).any(|letters| letters.len() > 4)
}
