//! Puzzles that go together or follow each other, and so must differ.

use sudolink_grid::{Grid, Level, Puzzle, Random};

use crate::{bank, of_level};

/// The puzzles of a set. No two are shuffles of one puzzle, and a request can rate 24 exactly.
pub fn set_of_level(level: Level, seed: &str, count: usize) -> Vec<Puzzle> {
    if level == Level::Extreme {
        return bank::draw_set(count, &mut Random::new(seed.as_bytes()));
    }
    (0..count).map(|index| of_level(level, format!("{seed} {index}").as_bytes())).collect()
}

/// The puzzle to play after `clues`. It follows from them alone, and is no shuffle of them.
pub fn next_of_level(level: Level, clues: &Grid) -> Puzzle {
    let seed = format!("after {clues}").into_bytes();
    if level == Level::Extreme
        && let Some(puzzle) = bank::draw_after(clues, &mut Random::new(&seed))
    {
        return puzzle;
    }
    of_level(level, &seed)
}
