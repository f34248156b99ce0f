//! Counts a grid's solutions, and how often each digit stands in each cell.

use super::board::Board;
use super::{Solver, degree};
use crate::{Cell, Digit, Grid};

/// The solutions that were found, which may be only some.
pub(crate) struct Tally {
    pub(crate) solutions: usize,
    pub(crate) is_whole: bool,
    uses: [[u8; 9]; 81],
}

impl Tally {
    /// Whether this clue could leave exactly one solution.
    pub(crate) fn may_make_unique(&self, cell: Cell, digit: Digit) -> bool {
        (u8::from(self.is_whole)..=1).contains(&self.uses[cell.index()][digit.index()])
    }
}

impl Solver {
    /// Stops at `most` solutions, or after `sweeps`.
    pub(crate) fn tally(&mut self, grid: &Grid, most: usize, sweeps: u64) -> Tally {
        let mut tally = Tally { solutions: 0, is_whole: false, uses: [[0; 9]; 81] };
        let (mut open, stop_at) = (vec![Board::new(grid)], self.sweeps + sweeps);
        while let Some(mut board) = open.pop() {
            if tally.solutions == most || self.sweeps > stop_at {
                return tally;
            }
            if !board.propagate(&mut self.sweeps) {
                continue;
            }
            if let Some(guess) = degree::guess(&board) {
                let assumed = board.assuming(guess);
                board.rule_out(guess);
                open.extend([board, assumed]);
                continue;
            }
            tally.solutions += 1;
            for (cell, digit) in board.to_grid().clues() {
                let uses = &mut tally.uses[cell.index()][digit.index()];
                *uses = uses.saturating_add(1);
            }
        }
        Tally { is_whole: true, ..tally }
    }
}
