//! The rated puzzles that the tests share.

use sudolink_grid::{Grid, Puzzle};

/// Arto Inkala's puzzle of 2012, which Sudoku Explainer rates 10.7.
pub(crate) const NESTED: &str =
    "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

/// It rates 11.1, and its first digit takes about twice the work limit.
pub(crate) const PAST_THE_LIMIT: &str =
    "100000002090400050006000700050903000000070005000800040700000600030009080002000001";

pub(crate) fn puzzle(cells: &str) -> Puzzle {
    *cells.parse::<Grid>().unwrap().verdict().puzzle().unwrap()
}

pub(crate) fn tenths(rating: &str) -> u8 {
    rating.replace('.', "").parse().unwrap()
}

/// Each puzzle of `ratings.tsv`, with Sudoku Explainer's rating in tenths.
pub(crate) fn rated_puzzles() -> impl Iterator<Item = (Puzzle, u8)> {
    include_str!("../../../../tests/data/ratings.tsv").lines().map(|line| {
        let (cells, rating) = line.split_once('\t').unwrap();
        (puzzle(cells), tenths(rating))
    })
}
