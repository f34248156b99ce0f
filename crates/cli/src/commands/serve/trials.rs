//! A rough measure of a puzzle, in a small part of the time that rating a hard one takes.

use sudolink_grid::{Cell, DigitSet, Puzzle, Unit, UnitKind};

/// How many wrong digits have to be tried, and refuted by singles, before singles solve the puzzle.
/// Only cells with up to `most_candidates` are tried. None if that does not solve it.
pub(super) fn needed(puzzle: &Puzzle, most_candidates: usize) -> Option<usize> {
    let mut board = Board([DigitSet::ALL; 81]);
    for (cell, digit) in puzzle.clues().clues() {
        board.place(cell, digit.into());
    }
    board.place_singles();
    let mut refuted = 0;
    loop {
        let before = refuted;
        for (cell, right) in puzzle.solution().clues() {
            if board.at(cell).len() > most_candidates {
                continue;
            }
            for wrong in (board.at(cell) - right.into()).iter() {
                let mut trial = board;
                if board.at(cell).contains(wrong)
                    && !(trial.place(cell, wrong.into()) && trial.place_singles())
                {
                    board.remove(cell, wrong.into());
                    board.place_singles();
                    refuted += 1;
                }
            }
        }
        if refuted == before {
            return board.0.iter().all(|digits| digits.len() == 1).then_some(refuted);
        }
    }
}

/// Each cell's candidates. A change gives false where it meets a contradiction.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Board([DigitSet; 81]);

impl Board {
    fn at(&self, cell: Cell) -> DigitSet {
        self.0[cell.index()]
    }

    /// Also places the naked singles that follow.
    fn place(&mut self, cell: Cell, digit: DigitSet) -> bool {
        self.0[cell.index()] = digit;
        cell.peers().iter().all(|peer| self.remove(peer, digit))
    }

    fn remove(&mut self, cell: Cell, digit: DigitSet) -> bool {
        let left = self.at(cell) - digit;
        let was = std::mem::replace(&mut self.0[cell.index()], left);
        left == was || left.len() > 1 || (left.len() == 1 && self.place(cell, left))
    }

    fn place_singles(&mut self) -> bool {
        loop {
            let before = *self;
            let mut units =
                [UnitKind::Box, UnitKind::Row, UnitKind::Column].into_iter().flat_map(Unit::all);
            if !units.all(|unit| self.place_hidden_singles(unit)) {
                return false;
            }
            if *self == before {
                return true;
            }
        }
    }

    fn place_hidden_singles(&mut self, unit: Unit) -> bool {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for digits in unit.cells().iter().map(|cell| self.at(cell)) {
            (once, twice) = (once | digits, twice | (once & digits));
        }
        once == DigitSet::ALL
            && unit.cells().iter().all(|cell| {
                let hidden = self.at(cell) - twice;
                match hidden.len() {
                    0 => true,
                    1 => hidden == self.at(cell) || self.place(cell, hidden),
                    _ => false,
                }
            })
    }
}
