//! Makes a bank of extreme puzzles, in about five minutes.
//!
//! `cargo run --release -p sudolink-generator --example bank` prints `src/extremes.txt`, which is
//! permanent: this only shows where it came from. With `-- sets` it prints `src/set-extremes.txt`.

use sudolink_generator::{Wish, generate, shuffled};
use sudolink_grid::Puzzle;
use sudolink_rater::{Level, Rating, Walker, rate_together};

const SIZE: usize = 100;
/// A shuffle changes which proof is found first, which can move a rating by a tenth. So the bank
/// starts a tenth above the level's bound, and takes only puzzles whose shuffles stay there.
const LOWEST: u8 = 91;
const SHUFFLES: u8 = 24;
/// These keep the rating quick. Nearly all of its time goes into dynamic chains, from 8.5.
const HIGHEST: u8 = 93;
const MOST_DYNAMIC_STEPS: usize = 20;
/// One request must rate this many shuffles of a set's puzzle exactly, which leaves a margin over a
/// set's 24.
const IN_ONE_REQUEST: u8 = 28;
const MOST_DYNAMIC_STEPS_IN_SETS: usize = 9;

fn main() {
    let is_for_sets = std::env::args().any(|argument| argument == "sets");
    let (lowest, suits): (_, fn(&Puzzle) -> bool) =
        if is_for_sets { (90, suits_sets) } else { (LOWEST, suits_dailies) };
    let wish = Wish::new().with_tenths(lowest..=u8::MAX);
    let found = (1..).filter_map(|index| generate(&wish, b"bank", index).ok());
    for puzzle in found.filter(suits).take(SIZE) {
        println!("{}", puzzle.clues());
    }
}

fn suits_dailies(puzzle: &Puzzle) -> bool {
    is_quick_to_rate(puzzle, MOST_DYNAMIC_STEPS) && survives_shuffles(puzzle)
}

fn suits_sets(puzzle: &Puzzle) -> bool {
    let shuffles: Vec<_> = (0..IN_ONE_REQUEST).map(|seed| shuffled(puzzle, &[seed])).collect();
    let is_extreme = |rating: Rating| rating.is_exact() && rating.level() == Level::Extreme;
    is_quick_to_rate(puzzle, MOST_DYNAMIC_STEPS_IN_SETS)
        && rate_together(&shuffles).into_iter().flatten().all(is_extreme)
}

fn is_quick_to_rate(puzzle: &Puzzle, most_dynamic_steps: usize) -> bool {
    path_within(puzzle, HIGHEST)
        .is_some_and(|path| path.iter().filter(|&&it| it >= 85).count() <= most_dynamic_steps)
}

fn survives_shuffles(puzzle: &Puzzle) -> bool {
    (0..SHUFFLES).all(|seed| path_within(&shuffled(puzzle, &[seed]), LOWEST - 1).is_none())
}

/// The ratings of the path's steps, unless one is above the ceiling.
fn path_within(puzzle: &Puzzle, ceiling: u8) -> Option<Vec<u8>> {
    let mut walker = Walker::new(puzzle);
    let path = std::iter::from_fn(|| walker.step_within(ceiling)).map(|step| step.1).collect();
    walker.empty_cells().is_empty().then_some(path)
}
