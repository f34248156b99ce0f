//! Gathers an input's puzzles into a set.

use anyhow::{Context, Result, bail};
use sudolink_link::{Link, PuzzleSet};

use super::encode::fault;
use super::options::LinkOptions;
use crate::input::Input;
use crate::status::complain;

/// The input's links, of which there are 1 to 24.
pub(super) fn links_of(input: &Input, options: &LinkOptions) -> Result<Vec<Link>> {
    let mut links = Vec::new();
    for entry in input.entries()? {
        let entry = entry?;
        if links.len() == PuzzleSet::MOST {
            let (most, line) = (PuzzleSet::MOST, entry.line);
            bail!("a set holds at most {most} puzzles, and line {line} starts another");
        }
        links.push(options.link(&entry));
    }
    if links.is_empty() {
        bail!("the input is empty");
    }
    Ok(links)
}

pub(super) fn set_of(links: &[Link]) -> Result<PuzzleSet> {
    let most = PuzzleSet::LONGEST;
    let set = PuzzleSet::of_links(links).with_context(|| {
        format!(
            "these puzzles make a link of more than {most} characters; split them into several sets"
        )
    })?;
    if set.loses_credits_of(links) {
        complain("warning: a set has one title and one author, so the puzzles' own are left out");
    }
    Ok(set)
}

pub(super) fn warn_of_faults(links: &[Link]) {
    for (link, number) in links.iter().zip(1..) {
        if link.position().is_some() {
            complain(format_args!(
                "warning: puzzle {number}: a set holds the clues alone, so the position is left out"
            ));
        }
        if let Some(fault) = fault(&link.sudoku().verdict()) {
            complain(format_args!("warning: puzzle {number}: {fault}"));
        }
    }
}
