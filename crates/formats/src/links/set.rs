//! Our links to sets, on any host. Each puzzle gets the set's caption.

use sudolink_link::{Route, RouteError, Token};

use super::Link;
use crate::{Cause, Entry};

pub(super) fn read(path: &str) -> Option<Link> {
    let path = format!("/set/{}", path.strip_prefix("set/")?);
    let (route, is_whole) = match path.parse().or_else(|error| Route::repair(&path).ok_or(error)) {
        Ok(route) => (route, true),
        Err(RouteError::PartOfSet(route)) => (*route, false),
        Err(RouteError::LongSet) => return Some(Link::Sure(Err(Cause::DamagedLink))),
        Err(_) => return None,
    };
    let Route::Set(set, _) = route else { return None };
    // Other sites have sets too, and their ids may be valid tokens by chance.
    set.tokens()
        .iter()
        .map(Token::sudoku)
        .find(|it| it.classic().is_none_or(|it| it.conflicts().is_empty()))?;
    let entries = set.links().map(|it| Ok(Entry::of_link(it.with_caption(set.caption().clone()))));
    Some(Link::Set(entries.chain((!is_whole).then_some(Err(Cause::DamagedLink))).collect()))
}
