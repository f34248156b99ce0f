//! Reads a link or a token from its text alone; nothing is fetched.

mod base;
mod broken;
pub(crate) mod json;
mod lz_string;
mod ours;
pub(crate) mod positions;
pub(crate) mod runs;
pub(crate) mod scf;
mod set;
mod sites;
mod solo;
mod variant;
mod wiki;

use url::Url;

pub(crate) use self::broken::{Pieces, mend};
pub(crate) use self::ours::is_random;
use crate::found::Reading;
use crate::{Cause, Entry};

pub(crate) enum Link {
    /// A puzzle's link, whole or not.
    Sure(Reading),
    /// A set's link: each of its puzzles, and then any fault.
    Set(Vec<Reading>),
    /// A word that is a valid token, but may as well be a title or an id.
    Doubtful(Entry),
    /// A link that holds no puzzle, as a footer's does.
    Suspect(Cause),
}

/// Classifies a word as a link, and returns its host. `is_bare` means that the word is alone on its
/// line.
pub(crate) fn read(word: &str, is_bare: bool) -> Option<(Link, Option<String>)> {
    let url = address(word);
    let link = match solo::read(word, url.as_ref()).or_else(|| sites::read(word, url.as_ref())) {
        Some(Err(Cause::UnknownLink)) => Link::Suspect(Cause::UnknownLink),
        Some(reading) => Link::Sure(reading),
        None => {
            let path = url.as_ref().map(|url| base::strip(url.path()));
            let host = url.as_ref().and_then(Url::host_str);
            set::read(path.unwrap_or(word)).or_else(|| ours::read(word, host, path, is_bare))?
        }
    };
    Some((link, url.and_then(|url| url.host_str().map(String::from))))
}

/// How much of the text after a word still belongs to it, though other words would end there.
pub(crate) fn more_of_word((word, rest): (&str, &str)) -> usize {
    let has_more_fields =
        rest.starts_with(',') && memchr::memchr3(b':', b'=', b'%', word.as_bytes()).is_some();
    let fields = || solo::more_fields(word, rest).max(wiki::more_fields(word, rest));
    scf::more_credits((word, rest)).max(if has_more_fields { fields() } else { 0 })
}

/// The word as a URL. A label may be stuck to it, and its scheme, or its host too, may be missing.
fn address(word: &str) -> Option<Url> {
    let first = memchr::memchr2(b'/', b'?', word.as_bytes())?;
    let rest = match word.split_once("://") {
        Some((_, rest)) => rest,
        None if word.starts_with('/') => return Url::parse(&format!("https://host{word}")).ok(),
        None => {
            let start = &word[..first];
            let name = start.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches(':');
            let host = name.rfind([':', '=']).map_or(0, |label| label + 1);
            Some(&word[host..]).filter(|_| start[host..].contains(['.', ':']))?
        }
    };
    let (host, path) = rest.split_at(rest.find(['/', '?', '#']).unwrap_or(rest.len()));
    // The parser is built without Unicode's tables for hosts.
    let host = Some(host.to_ascii_lowercase()).filter(|it| it.is_ascii() && !it.contains('%'))?;
    Url::parse(&format!("https://{host}{path}")).ok()
}

/// Returns the longest prefix whose bytes pass `is_in`, which drops any text stuck to a payload.
fn leading(text: &str, is_in: impl Fn(u8) -> bool) -> &str {
    &text[..text.bytes().position(|byte| !is_in(byte)).unwrap_or(text.len())]
}
