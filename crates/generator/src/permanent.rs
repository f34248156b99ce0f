//! A puzzle of a level, within a web request.
//!
//! **What this gives for a seed must never change**, because the daily puzzles' addresses hold only
//! the seed. That fixes the constants here, the order in which `random`, `solution`, `dig` and
//! `bank` use random numbers, and the bank itself. Any of them may get faster.

use sudolink_grid::Puzzle;
use sudolink_rater::{Level, Walker};

use crate::dig::{self, KIND_CLUES, MINIMAL};
use crate::random::Random;
use crate::{Symmetry, bank};

/// Bounds the work. Even at the rarest level, hardly any seed misses so often.
const DRAWS: u32 = 400;

/// A puzzle of this level, with half-turn symmetry. Unless it is easy, it has no clue to spare.
///
/// The same level and seed give the same puzzle on every host and in every release. The work is
/// bounded, and takes a few milliseconds. Extreme puzzles are too rare for that, so they are
/// shuffles of a bank.
pub fn of_level(level: Level, seed: &[u8]) -> Puzzle {
    // Each level has its own numbers, or one day's puzzles could share their solution.
    let random = &mut Random::new(&[level.name().as_bytes(), b" ", seed].concat());
    let (enough, low, high) = match level {
        Level::Easy => (KIND_CLUES, 10, 15),
        Level::Medium => (MINIMAL, 16, 25),
        Level::Hard => (MINIMAL, 26, 44),
        Level::Expert => (MINIMAL, 45, 62),
        // Dynamic chains, from 8.5, take too long to rate.
        Level::Master => (MINIMAL, 63, 84),
        Level::Extreme => return bank::draw(level, random),
    };
    for _ in 0..DRAWS {
        let puzzle = dig::draw(Symmetry::HalfTurn, enough, random);
        if rates_within(&puzzle, low, high) {
            return puzzle;
        }
    }
    bank::draw(level, random)
}

fn rates_within(puzzle: &Puzzle, low: u8, high: u8) -> bool {
    let (mut walker, mut hardest) = (Walker::new(puzzle), 0);
    while let Some((_, tenths)) = walker.step_within(high) {
        hardest = hardest.max(tenths);
    }
    walker.empty_cells().is_empty() && hardest >= low
}
