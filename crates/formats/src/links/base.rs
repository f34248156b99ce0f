//! Finds where our link starts in the path of a site that is not at its host's root.
//!
//! Any site's path may hold an id that is a valid token, so it takes more than validity.

use sudolink_grid::Grid;
use sudolink_link::{Origin, Route, Token, split_token};

use super::ours::{is_whole_puzzle, looks_like_ours};

/// The path from its token or its `set` on, without the first slash. If it has no such segment,
/// that is the whole path.
pub(super) fn strip(path: &str) -> &str {
    let path = path.trim_start_matches('/');
    if !path.contains('/') {
        return path;
    }
    let later = path.match_indices('/').map(|(at, _)| at + 1);
    let starts = || [0].into_iter().chain(later.clone().take_while(|&at| is_base(&path[..at - 1])));
    let segment = |&at: &usize| split_token(&path[at..]).0;
    // A base may itself look like a damaged token, as `~AnnLeeJones` does.
    let token = starts().find(|at| is_puzzle(segment(at)));
    let Some(token) = token.or_else(|| starts().find(|at| looks_like_ours(segment(at)))) else {
        return path;
    };
    let set = starts().take_while(|&at| at < token).filter(|at| segment(at) == "set").last();
    &path[set.filter(|&at| !is_link_under_set(&path[at..])).unwrap_or(token)..]
}

/// Whether `set` is the base's last segment, since what follows it is no set but is a whole link.
fn is_link_under_set(path: &str) -> bool {
    let rest = &path["set".len()..];
    format!("/{path}").parse::<Route>().is_err() && matches!(rest.parse(), Ok(Route::Link(..)))
}

fn is_base(path: &str) -> bool {
    Origin::check_base(&format!("/{}", with_tildes(path))).is_ok()
}

/// In a set, a puzzle may also be its 81 digits.
fn is_puzzle(segment: &str) -> bool {
    let is_ours = |it: Token| {
        it.is_short()
            || it.sudoku().classic().is_none()
            || looks_like_ours(segment)
            || is_whole_puzzle(&it)
    };
    with_tildes(segment).parse().is_ok_and(is_ours) || segment.parse::<Grid>().is_ok()
}

fn with_tildes(text: &str) -> String {
    text.replace("%7E", "~").replace("%7e", "~")
}
