//! Prints `src/generator/spares.txt`. Run it when a change to the ladder has moved their levels.

use sudolink_variant::Budget;
use sudolink_variant::generator::{Genre, generate};

const SEEDS: u64 = 120;
/// A cheaper level has the work for forty puzzles, so one is as good as certain.
const COSTLY: u64 = Budget::REQUEST / 40;
/// Their images alone can make a set of 24.
const SPARES: usize = 6;

fn main() {
    for genre in Genre::ALL {
        for level in genre.levels() {
            let mut budget = Budget::unlimited();
            let make = |seed| {
                generate(genre, Some(level), format!("spare {seed}").as_bytes(), &mut budget)
            };
            let made: Vec<_> = (0..SEEDS).map(make).map(Result::unwrap).collect();
            if (u64::MAX - budget.left()) / SEEDS > COSTLY {
                made[..SPARES].iter().for_each(|it| println!("{level} {}", it.packed().unwrap()));
            }
        }
    }
}
