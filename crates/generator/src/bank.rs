//! Puzzles that were made beforehand, which a shuffle disguises.
//!
//! The daily puzzles rest on `extremes.txt` and `spares.txt`, so no line of either may change, move
//! or be added.

use sudolink_grid::sort::sort;
use sudolink_grid::{Cell, Digit, Grid, Level, Puzzle, Random};

use crate::dig::proved;
use crate::shuffle::Shuffle;

/// Extreme puzzles, made by `examples/bank.rs`.
const EXTREMES: &str = include_str!("extremes.txt");
/// Extreme puzzles for sets, which are quick enough that one request can rate 24 exactly.
const SET_EXTREMES: &str = include_str!("set-extremes.txt");
/// One fallback puzzle for each lower level, used when all of a seed's attempts fail.
const SPARES: &str = include_str!("spares.txt");

fn grids(file: &str) -> Vec<Grid> {
    file.lines().map(|line| line.parse().expect("a bank has 81 digits a line")).collect()
}

/// A shuffle of one of the bank's puzzles of this level.
pub(crate) fn draw(level: Level, random: &mut Random) -> Puzzle {
    let grid = if level == Level::Extreme {
        let bank = grids(EXTREMES);
        bank[random.below(bank.len())]
    } else {
        grids(SPARES)[level as usize]
    };
    shuffle(&grid, random)
}

/// Returns shuffles of `count` different extreme puzzles, or of the whole bank if it is smaller.
pub(crate) fn draw_set(count: usize, random: &mut Random) -> Vec<Puzzle> {
    let mut bank = grids(SET_EXTREMES);
    random.shuffle(&mut bank);
    bank.iter().take(count).map(|grid| shuffle(grid, random)).collect()
}

/// If `clues` is a shuffle of one of the bank's extreme puzzles, a shuffle of the one after it.
pub(crate) fn draw_after(clues: &Grid, random: &mut Random) -> Option<Puzzle> {
    let (bank, wanted) = (grids(EXTREMES), fingerprint(clues));
    let index = bank.iter().position(|grid| fingerprint(grid) == wanted)?;
    Some(shuffle(&bank[(index + 1) % bank.len()], random))
}

/// An invariant under shuffling: for each clue, how many share its digit, its box and each of its
/// lines.
fn fingerprint(grid: &Grid) -> Vec<[usize; 4]> {
    let filled = grid.filled();
    let describe = |(cell, digit): (Cell, Digit)| {
        let [in_box, in_row, in_column] = cell.units().map(|unit| (unit.cells() & filled).len());
        let alike = grid.clues().filter(|&(_, other)| other == digit).count();
        [alike, in_box, in_row.min(in_column), in_row.max(in_column)]
    };
    let mut clues: Vec<_> = grid.clues().map(describe).collect();
    sort(&mut clues);
    clues
}

/// A shuffle such as the bank's puzzles get, for the programs that make and test the bank.
pub fn shuffled(puzzle: &Puzzle, seed: &[u8]) -> Puzzle {
    shuffle(puzzle.clues(), &mut Random::new(seed))
}

fn shuffle(grid: &Grid, random: &mut Random) -> Puzzle {
    proved(&Shuffle::draw(random).grid(grid))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_fingerprint_tells_the_puzzles_apart_and_survives_a_shuffle() {
        let all = [grids(EXTREMES), grids(SET_EXTREMES)].concat();
        assert_eq!(BTreeSet::from_iter(all.iter().map(fingerprint)).len(), all.len());
        let random = &mut Random::new(b"");
        assert!(all.iter().all(|it| fingerprint(shuffle(it, random).clues()) == fingerprint(it)));
    }

    #[test]
    fn no_set_has_a_puzzle_twice() {
        for seed in 0..40 {
            let set = crate::set_of_level(Level::Extreme, &seed.to_string(), 24);
            assert_eq!(BTreeSet::from_iter(set.iter().map(|it| fingerprint(it.clues()))).len(), 24);
        }
    }

    #[test]
    fn the_next_puzzles_go_through_the_whole_bank_before_one_comes_again() {
        let next = |puzzle: &Puzzle| Some(crate::next_of_level(Level::Extreme, puzzle.clues()));
        let run = std::iter::successors(Some(crate::of_level(Level::Extreme, b"")), next).take(100);
        assert_eq!(BTreeSet::from_iter(run.map(|it| fingerprint(it.clues()))).len(), 100);
    }
}
