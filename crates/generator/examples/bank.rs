//! Makes the bank of extreme puzzles, `src/extremes.txt`, in about five minutes.
//!
//! `cargo run --release -p sudolink-generator --example bank`. The file is permanent: this shows
//! where it came from, and is no way to update it.

use sudolink_generator::{Wish, generate_nth, shuffled};
use sudolink_grid::Puzzle;
use sudolink_rater::Walker;

const SIZE: usize = 100;
/// A shuffle changes which proof is found first, which can move a rating by a tenth. So the bank
/// starts a tenth above the level's bound, and takes only puzzles whose shuffles stay there.
const LOWEST: u8 = 91;
const SHUFFLES: u8 = 24;
/// These keep the rating quick. Nearly all of its time goes into dynamic chains, from 8.5.
const HIGHEST: u8 = 93;
const MOST_DYNAMIC_STEPS: usize = 20;

fn main() {
    let wish = Wish::new().with_tenths(LOWEST..=u8::MAX);
    let found = (1..).filter_map(|index| generate_nth(&wish, b"bank", index).ok());
    for puzzle in found.filter(is_quick_to_rate).filter(survives_shuffles).take(SIZE) {
        println!("{}", puzzle.clues());
    }
}

fn is_quick_to_rate(puzzle: &Puzzle) -> bool {
    path_within(puzzle, HIGHEST)
        .is_some_and(|path| path.iter().filter(|&&it| it >= 85).count() <= MOST_DYNAMIC_STEPS)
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
