//! Finds links and tokens in a line. They are read from their text alone; nothing is fetched.

mod json;
mod lz_string;
mod ours;
pub(crate) mod positions;
pub(crate) mod runs;
pub(crate) mod scf;
mod sites;

use crate::clean::FOREIGN;
use crate::findings::{Finding, finding};
use crate::{Cause, Entry};

pub(crate) enum Link {
    /// A puzzle's link, whole or not.
    Sure(Finding),
    /// A word that is a valid token, but may as well be a title.
    Doubtful(Entry),
    /// A link that holds no puzzle, as a footer's does.
    Suspect(Cause),
}

/// The shortest word that can be a link or a token.
const SHORTEST: usize = 5;
/// A line's links are all held at once, and each takes many times the memory of its text.
const MOST_IN_LINE: usize = 50_000;

/// The line's links, and the line without those that are puzzles.
pub(crate) fn find(line: usize, text: &str) -> (Vec<Link>, Option<String>) {
    let (mut links, mut rest) = (Vec::new(), None);
    let is_telling = |byte: &u8| byte.is_ascii_uppercase() | (*byte == b'/') | (*byte == b'~');
    let is_alone = text.len() < 81 && !text.trim().contains([' ', '\t', ',', ';', FOREIGN]);
    if !is_alone && !text.as_bytes().iter().fold(false, |any, byte| any | is_telling(byte)) {
        return (links, rest);
    }
    let mut end = 0;
    for word in text.split(is_boundary) {
        let start = end;
        end += word.len() + 1;
        if word.len() < SHORTEST {
            continue;
        }
        // Markdown and JSON escape characters of links.
        let plain = word.contains('\\').then(|| word.replace('\\', ""));
        let plain = plain.as_deref().unwrap_or(word);
        let plain = if plain.starts_with('*') { plain.trim_matches('*') } else { plain };
        let is_bare = is_alone && word.len() == text.trim().len();
        let link = match sites::read(plain) {
            Some(Err(Cause::UnknownLink)) => Link::Suspect(Cause::UnknownLink),
            Some(Ok(import)) => Link::Sure(Ok(import.entry(line))),
            Some(Err(cause)) => Link::Sure(finding(line, Err(cause))),
            None => match ours::read(line, plain, is_bare) {
                Some(link) => link,
                None => continue,
            },
        };
        if !matches!(link, Link::Suspect(_)) {
            let rest: &mut String = rest.get_or_insert_with(|| text.to_owned());
            rest.replace_range(start..end - 1, &" ".repeat(word.len()));
        }
        // A link's caption is often the link again, whole or shortened.
        let after = &text[end - 1..];
        let is_caption =
            after.starts_with("](") || after.starts_with("[/") || after.starts_with("</");
        let is_repeat = match (&link, links.last()) {
            (Link::Sure(Ok(entry)), Some(Link::Sure(Ok(last)))) => entry.grid == last.grid,
            (Link::Sure(Err(_)), last) => {
                is_caption && (after.starts_with("](") || matches!(last, Some(Link::Sure(_))))
            }
            _ => false,
        };
        if links.len() == MOST_IN_LINE {
            links.push(Link::Sure(finding(line, Err(Cause::TooManyLinks(MOST_IN_LINE)))));
            return (links, Some(String::new()));
        }
        if !is_repeat {
            links.push(link);
        }
    }
    (links, rest)
}

fn is_boundary(character: char) -> bool {
    matches!(
        character,
        '\0'..=' '
            | '"'
            | '\''
            | '('
            | ')'
            | ','
            | ';'
            | '<'
            | '>'
            | '['
            | ']'
            | '{'
            | '|'
            | '}'
            | FOREIGN
    )
}
