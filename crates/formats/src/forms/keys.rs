//! The name under which a record or a program keeps a grid, which tells clues from a game in progress.

use crate::block::Block;
use crate::found::{Found, Role};

const CLUES: [&str; 6] = ["puzzle", "given", "clue", "initial", "original", "start"];
/// How far before a grid its name is looked for.
const REACH: usize = 64;

pub(super) fn annotate(block: &Block, found: &mut [Found]) {
    for it in found.iter_mut().filter(|it| it.role == Role::Value) {
        let before = &block.text.as_bytes()[it.span.start.saturating_sub(REACH)..it.span.start];
        let key = before.rsplit(|byte| !byte.is_ascii_alphanumeric()).find(|it| !it.is_empty());
        let starts =
            |name: &&str| key?.get(..name.len()).map(|it| it.eq_ignore_ascii_case(name.as_bytes()));
        it.is_named_clues = CLUES.iter().any(|name| starts(name) == Some(true));
    }
}
