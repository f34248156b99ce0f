//! A puzzle of a level, within a web request.
//!
//! **What this gives for a seed must never change**, because the daily puzzles' addresses hold only
//! the seed. That fixes the constants here, the order in which `Random`, `solution`, `dig` and
//! `bank` use random numbers, and the bank itself. Any of them may get faster.

use sudolink_grid::{Puzzle, Random};
use sudolink_rater::{Level, Walker};

use crate::dig::{Digger, EASY_CLUES, MINIMAL};
use crate::{Symmetry, bank, solution};

/// This bounds the work. At each level, fewer than one seed in a hundred million fails this many
/// times.
const STARTS: u32 = 200;
/// Only one fresh puzzle in forty is expert. Neighbours of hard puzzles are expert more often, and
/// are cheaper to make.
const EXCHANGES_FOR_EXPERT: u32 = 40;
const LEAST_HARD: u8 = 26;

/// A puzzle of this level, with half-turn symmetry. Unless it is easy, it is minimal within that
/// symmetry.
///
/// The same level and seed give the same puzzle on every host and in every release. The work is
/// bounded, and takes a few milliseconds. Extreme puzzles are too rare for that, so they are
/// shuffles of a bank.
pub fn of_level(level: Level, seed: &[u8]) -> Puzzle {
    // The level is part of the seed, or one day's puzzles could share a solution.
    let random = &mut Random::new(&[level.name().as_bytes(), b" ", seed].concat());
    let (enough, exchanges, low, high) = match level {
        Level::Easy => (EASY_CLUES, 0, 10, 15),
        Level::Medium => (MINIMAL, 0, 16, 25),
        Level::Hard => (MINIMAL, 0, 26, 44),
        Level::Expert => (MINIMAL, EXCHANGES_FOR_EXPERT, 45, 62),
        // Dynamic chains, from 8.5, take too long to rate.
        Level::Master => (MINIMAL, 0, 63, 84),
        Level::Extreme => return bank::draw(level, random),
    };
    for _ in 0..STARTS {
        let mut digger = Digger::new(solution::draw(random), Symmetry::HalfTurn);
        let mut last_hard = None;
        for _ in 0..=exchanges {
            let next = match &last_hard {
                None => Some(digger.draw(enough, random)),
                Some(puzzle) => digger.exchange(puzzle, 2, random),
            };
            let Some(puzzle) = next else { continue };
            match rate_within(&puzzle, high) {
                tenths if (low..=high).contains(&tenths) => return puzzle,
                LEAST_HARD.. => last_hard = next,
                _ if last_hard.is_none() => break,
                _ => {}
            }
        }
    }
    bank::draw(level, random)
}

/// The rating in tenths, or the next tenth after `ceiling` for any above it.
fn rate_within(puzzle: &Puzzle, ceiling: u8) -> u8 {
    let (mut walker, mut hardest) = (Walker::new(puzzle), 0);
    while let Some((_, tenths)) = walker.step_within(ceiling) {
        hardest = hardest.max(tenths);
    }
    if walker.empty_cells().is_empty() { hardest } else { ceiling + 1 }
}
