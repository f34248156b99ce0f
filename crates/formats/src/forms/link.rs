//! Links and tokens, anywhere in a line. `links` reads each.
//!
//! - A link may stand in a sentence, in Markdown, HTML or JSON, with their escapes and emphasis.
//! - An f-puzzles link may be broken by line ends, or by spaces in place of its plus signs.
//! - A link's caption may be the link again, whole or shortened, or its puzzle.
//! - A word with an unfamiliar header and clashing clues may be a valid token only by chance. It
//!   counts if it shares a host with another link, or is alone on its line with no written grid
//!   nearby.

use std::borrow::Cow;

use super::Input;
use crate::Cause;
use crate::block::{Block, Line};
use crate::found::{Found, Role};
use crate::links::{self, Link, Pieces};
use crate::marks::are_cells;
use crate::text::plain::FOREIGN;

/// The shortest word that can be a link or a token.
const SHORTEST: usize = 4;
/// A line's links are all held at once, and each takes many times the memory of its text.
const MOST_IN_LINE: usize = 50_000;
const MOST_HOSTS: usize = 16;

pub(super) fn find(&Input { block, .. }: &Input) -> Vec<Found> {
    let (mut found, mut hosts, mut doubtful) = (Vec::<Found>::new(), Vec::new(), Vec::new());
    let (mut mended_to, mut pieces_to) = (0, 0);
    for line in block.lines().filter(|&line| may_have_link(line)) {
        let first = found.len();
        for word in words(line.text) {
            let (mut span, plain) = (block.span_of(word), unescaped(block, word));
            if span.start < mended_to {
                continue;
            }
            let plain = if plain.starts_with('*') { plain.trim_matches('*') } else { &plain };
            let is_bare = word.len() == line.text.trim().len();
            let Some((mut link, host)) = links::read(plain, is_bare) else { continue };
            match link {
                Link::Sure(Err(Cause::CutLink)) => {
                    match links::mend(plain, &block.text[span.end..]) {
                        Pieces::Whole(reading, more) => {
                            (link, mended_to) = (Link::Sure(reading), span.end + more);
                            span.end = mended_to;
                        }
                        Pieces::Incomplete(more) => pieces_to = pieces_to.max(span.end + more),
                    }
                }
                // A piece of another site's link may be a token by chance.
                Link::Doubtful(_) if span.start < pieces_to => continue,
                _ => {}
            }
            let (reading, role) = match link {
                Link::Sure(reading) => {
                    let is_new = |it: &String| hosts.len() < MOST_HOSTS && !hosts.contains(it);
                    hosts.extend(host.filter(|it| reading.is_ok() && is_new(it)));
                    (reading, Role::Explicit)
                }
                Link::Set(readings) if found.len() + readings.len() < first + MOST_IN_LINE => {
                    // Markdown may give a link twice: as its text and as its target.
                    let is_repeated =
                        |it: &Found| block.text[it.span.clone()] == block.text[span.clone()];
                    while found.len() > first && found.pop_if(|it| is_repeated(it)).is_some() {}
                    let new = |it| Found::new(block, span.clone(), it, Role::Explicit);
                    found.extend(readings.into_iter().map(new));
                    continue;
                }
                Link::Set(_) => (Err(Cause::TooManyLinks(MOST_IN_LINE)), Role::Explicit),
                Link::Doubtful(entry) => {
                    doubtful.extend(host.map(|host| (found.len(), host)));
                    (Ok(entry), Role::Doubtful)
                }
                Link::Suspect(cause) => {
                    doubtful.extend(host.filter(|_| is_bare).map(|host| (found.len(), host)));
                    (Err(cause), Role::Doubtful)
                }
            };
            let after = &block.text[span.end..];
            let new = Found::new(block, span, reading, role);
            if found.len() == first + MOST_IN_LINE {
                let cause = Err(Cause::TooManyLinks(MOST_IN_LINE));
                found.push(Found::new(
                    block,
                    new.span.start..line.span().end,
                    cause,
                    Role::Explicit,
                ));
                break;
            }
            match found[first..].last_mut().filter(|it| it.role == role && role == Role::Explicit) {
                Some(last)
                    if last.result.is_err() && block.text[last.span.end..].starts_with("](") =>
                {
                    *last = Found { span: last.span.start..new.span.end, ..new };
                }
                Some(last) if repeats(&new, last, after) => last.span.end = new.span.end,
                _ => found.push(new),
            }
        }
    }
    for (index, host) in doubtful {
        let Some(it) = found.get_mut(index) else { continue };
        if hosts.contains(&host) {
            it.role = Role::Explicit;
        } else if it.is_token() {
            // Among other links, one that looks like a token is not passed over.
            let is_listed = !hosts.is_empty()
                && links::is_random(
                    block.text[it.span.clone()].rsplit('/').next().unwrap_or_default(),
                );
            let role = if is_listed { Role::Explicit } else { Role::Doubtful };
            *it = Found::new(block, it.span.clone(), Err(Cause::UnknownLink), role);
        }
    }
    found
}

/// Markdown and JSON escape characters of links. Only a title needs more than ASCII.
fn unescaped<'a>(block: &Block, word: &'a str) -> Cow<'a, str> {
    if memchr::memchr2(b'*', b'\\', word.as_bytes()).is_none() {
        return word.into();
    }
    let (start, credits) = word.split_at(word.find("*t").or(word.find("*a")).unwrap_or(word.len()));
    (start.to_owned() + &block.as_written(credits)).replace('\\', "").into()
}

fn repeats(new: &Found, last: &Found, after: &str) -> bool {
    match (&new.result, &last.result) {
        (Ok(new), Ok(last)) => new.sudoku == last.sudoku,
        (Err(_), _) => after.starts_with("[/") || after.starts_with("</"),
        _ => false,
    }
}

/// Accepts doubtful tokens that have no written grid nearby, and drops a grid that only repeats the
/// link on its line. `found` must be in order.
pub(super) fn resolve(found: &mut Vec<Found>) {
    let is_written = |it: &Found| it.role != Role::Explicit && it.result.is_ok();
    for at in 0..found.len() {
        if found[at].role == Role::Doubtful && found[at].is_token() {
            let is_sure = |it: &&Found| it.role != Role::Doubtful;
            let before = found[..at].iter().rev().take(8).find(is_sure);
            if !before.into_iter().chain(found[at..].iter().take(8).find(is_sure)).any(is_written) {
                found[at].role = Role::Explicit;
            }
        }
    }
    found.dedup_by(|next, last| {
        let is_caption = (next.role == Role::Explicit) != (last.role == Role::Explicit)
            && matches!((&next.result, &last.result), (Ok(a), Ok(b)) if a.line == b.line && a.sudoku == b.sudoku);
        if is_caption && next.role == Role::Explicit {
            std::mem::swap(next, last);
        }
        is_caption
    });
}

/// Most lines of a collection are ruled out without a branch.
fn may_have_link(Line { text, .. }: Line) -> bool {
    let is_token =
        || (17..81).contains(&text.len()) && !text.trim().contains([' ', '\t', ',', ';']);
    has_link_character(text) || is_token()
}

fn has_link_character(text: &str) -> bool {
    let is_link_character =
        |b: u8| b.is_ascii_uppercase() | (b == b'/') | (b == b'~') | (b == b':');
    text.bytes().fold(false, |any, byte| any | is_link_character(byte))
}

fn words(mut text: &str) -> impl Iterator<Item = &str> {
    let is_boundary = |byte: u8| matches!(byte.into(), '\0'..=' ' | FOREIGN | '"' | '\''..=')' | ',' | ';' | '<' | '>' | '[' | ']' | '{'..='}');
    let all = std::iter::from_fn(move || {
        text = &text[text.bytes().position(|byte| !is_boundary(byte))?..];
        let known = text.get(..81).filter(|it| are_cells(it.as_bytes())).map_or(0, str::len);
        let length = known + text[known..].bytes().take_while(|&byte| !is_boundary(byte)).count();
        let word;
        (word, text) = text.split_at(length + links::more_of_word(text.split_at(length)));
        Some(word)
    });
    let is_long = |word: &str| word.len() >= 17 && !are_cells(word.as_bytes());
    all.filter(move |word| word.len() >= SHORTEST && (has_link_character(word) || is_long(word)))
}
