//! The generator's promises, over every genre and level.

mod daily;
mod looks;
mod promises;

use sudolink_grid::{Grid, Level};
use sudolink_variant::generator::{Genre, generate};
use sudolink_variant::{Budget, Sudoku};

/// Puzzles of each of the genre's levels and of none, as requests make them.
fn samples(genre: Genre, seeds: u8) -> impl Iterator<Item = (Option<Level>, Sudoku)> {
    let levels = [None].into_iter().chain(genre.levels().map(Some));
    levels.flat_map(move |level| {
        let make = move |seed| generate(genre, level, &[seed], &mut Budget::request()).unwrap();
        (0..seeds).map(move |seed| (level, make(seed)))
    })
}

fn clues(sudoku: &Sudoku) -> Grid {
    Grid::from_fn(|cell| sudoku.clue(cell))
}
