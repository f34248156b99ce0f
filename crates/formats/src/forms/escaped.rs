//! Rows in any form within one quoted string of JSON or source code, with `\n` between them.

use super::Input;
use crate::block::Block;
use crate::found::{Found, Role};

pub(super) fn find(&Input { block, .. }: &Input) -> Vec<Found> {
    if !block.has("\\n") {
        return Vec::new();
    }
    let mut found = Vec::new();
    let strings = block.lines().flat_map(|line| line.text.split(['"', '\'']));
    for string in strings.filter(|string| string.matches("\\n").nth(7).is_some()) {
        let Ok(text) = serde_json::from_str::<String>(&format!("\"{string}\"")) else { continue };
        let mut inner = Block::default();
        // No string holds another, so this goes no deeper.
        text.replace('\\', " ").lines().for_each(|line| inner.push(line));
        for it in
            super::recognize(&inner, None, false).into_iter().filter(|it| it.role != Role::Doubtful)
        {
            let reading = it.result.map_err(|error| error.cause);
            found.push(Found::new(block, block.span_of(string), reading, Role::Value));
        }
    }
    found
}
