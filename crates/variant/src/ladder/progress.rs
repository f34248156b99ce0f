use sudolink_grid::{CellSet, Grid, Notes, Pencilling};

use super::Ladder;
use super::board::Board;

/// A player's digits and notes, checked against the solution. Notes are read as in a classic.
#[derive(Clone)]
pub struct Progress {
    /// The cells with a wrong digit.
    pub mistakes: CellSet,
    /// The empty cells whose complete notes leave out their answer.
    pub lost: CellSet,
    pub(super) solution: Grid,
    /// The board without what is wrong on it, and without notes that are not complete.
    pub(super) board: Board,
    pub(super) pencilling: Pencilling,
}

impl Progress {
    /// Whether every cell is filled, and rightly.
    pub fn is_solved(&self) -> bool {
        self.board.open.is_empty()
    }
}

impl Ladder {
    /// `grid` has the clues and the player's digits.
    pub fn progress(&self, solution: &Grid, grid: &Grid, notes: &Notes) -> Progress {
        let mistakes: CellSet =
            grid.filled().iter().filter(|&it| grid[it] != solution[it]).collect();
        let as_played = self.board(grid);
        let pencilling =
            Pencilling::new(notes, as_played.open, &as_played.notes(), &self.regions());
        let lost = pencilling.lost(solution);
        let mut board =
            self.board(&Grid::from_fn(|it| grid[it].filter(|_| !mistakes.contains(it))));
        board.keep_all(pencilling.listed() - lost, notes);
        Progress { mistakes, lost, solution: *solution, board, pencilling }
    }

    /// In each empty cell, the digits that no peer holds.
    pub fn plain_candidates(&self, grid: &Grid) -> Notes {
        self.board(grid).notes()
    }
}
