//! Our own links to variants. Their tokens have a checksum, so none is valid by chance.

use sudolink_link::{TokenError, VARIANT_PREFIX};
use sudolink_variant::UnpackError;

use super::{Link, leading, ours};
use crate::{Cause, Entry};

/// Other sites have `/v/` too, mostly before a shorter id.
const SHORTEST_SURE: usize = 12;
/// A damaged token that is shorter could be any word.
const SHORTEST: usize = 4;

/// Reads a path that starts with the prefix. `has_host` means that it may be another site's.
pub(super) fn read(path: &str, has_host: bool) -> Option<Link> {
    let error = match ours::link(path) {
        Ok((link, warning)) => {
            return Some(Link::Sure(Ok(Entry { warning, ..Entry::of_link(link) })));
        }
        Err(error) => error,
    };
    let cause = match error {
        Some(TokenError::Unpack(UnpackError::Senseless(error))) => Cause::Senseless(error),
        Some(TokenError::Unpack(UnpackError::Later)) => Cause::LaterLink,
        Some(TokenError::TooShort) => Cause::CutLink,
        _ => Cause::Checksum,
    };
    match () {
        () if looks_like_ours(path) => Some(Link::Sure(Err(cause))),
        () if has_host => {
            Some(Link::Suspect(if has_look(path) { cause } else { Cause::UnknownLink }))
        }
        () if token(path).len() >= SHORTEST_SURE => Some(Link::Sure(Err(cause))),
        () => (has_look(path) && token(path).len() >= SHORTEST).then_some(Link::Sure(Err(cause))),
    }
}

pub(super) fn looks_like_ours(path: &str) -> bool {
    has_look(path) && token(path).len() >= SHORTEST_SURE && ours::is_random(token(path))
}

fn has_look(path: &str) -> bool {
    token(path).starts_with(['A', 'B', 'C'])
}

/// What follows the prefix, if there is one.
fn token(path: &str) -> &str {
    leading(path.strip_prefix(VARIANT_PREFIX).unwrap_or_default(), |byte| {
        byte.is_ascii_alphanumeric()
    })
}
