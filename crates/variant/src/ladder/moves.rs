//! A move is a place to look. Making it proves its effect afresh, so it is sound on any board.

use sudolink_grid::{Cell, CellSet, Digit, DigitSet, Notes};

use super::board::Board;
use super::patterns::{Reach, fish_cells, picked};
use super::what_if::Depth;
use super::{Ladder, is_single, union};

/// The numbers are places in the ladder's lists of houses, parts, balances and leftovers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Move {
    NakedSingle(Cell),
    HiddenSingle(usize, Digit),
    Rule(usize),
    Intersection(usize, Digit, Reach),
    Combinations(usize),
    MustHold(usize),
    Balance(usize),
    /// With a bit for each of the house's cells.
    NakedSubset(usize, u16),
    /// With a bit for each digit.
    HiddenSubset(usize, u16),
    Leftovers(usize),
    /// In rows or else in columns, with a bit for each.
    Fish(Digit, bool, u16),
    WhatIf(Cell, Digit, Depth),
}

impl Ladder {
    /// Makes a move, and tells whether it changed anything.
    pub(super) fn make(&self, it: Move, board: &mut Board) -> bool {
        self.spend(60);
        match it {
            Move::NakedSingle(_) | Move::HiddenSingle(..) => {
                let found = self.single(it, board);
                found.inspect(|&(cell, digit)| board.place(cell, digit, self.peers(cell))).is_some()
            }
            Move::Rule(part) => self.follow_rule(part, board.candidates, board),
            Move::Intersection(house, digit, reach) => {
                let places = board.places(digit) & self.houses[house].cells;
                !places.is_empty() && board.remove(digit, self.reached(places, reach))
            }
            Move::Combinations(part) => {
                self.keep_fillings(&self.parts[part].condition, self.parts[part].cells, board)
            }
            Move::MustHold(part) => self.hold(&self.parts[part], board),
            Move::Balance(at) => self.balance(&self.areas().balances[at], board),
            Move::NakedSubset(house, bits) => {
                let cells = picked(self.houses[house].cells, bits);
                let digits = union(&board.candidates, cells);
                digits.len() <= cells.len()
                    && digits.iter().fold(false, |any, digit| {
                        board.remove(digit, self.common_peers(board.places(digit) & cells)) | any
                    })
            }
            Move::HiddenSubset(house, bits) => {
                let digits = DigitSet::from_bits(bits);
                let all = digits.iter().fold(CellSet::EMPTY, |all, it| all | board.places(it));
                let cells = all & self.houses[house].cells;
                cells.len() <= digits.len()
                    && cells.iter().fold(false, |any, cell| board.keep(cell, digits) | any)
            }
            Move::Leftovers(at) => Self::match_leftovers(&self.areas().leftovers[at], board),
            Move::Fish(digit, in_rows, lines) => {
                self.spend(400);
                let (base, cover) = fish_cells(board, digit, in_rows, lines);
                board.remove(digit, cover - base)
            }
            Move::WhatIf(cell, digit, depth) => {
                self.refute(board, cell, digit, depth).is_some() && board.remove(digit, cell.into())
            }
        }
    }

    /// The digit that a single places, if it is one on this board.
    pub(super) fn single(&self, it: Move, board: &Board) -> Option<(Cell, Digit)> {
        let (places, digits) = match it {
            Move::NakedSingle(cell) => (cell.into(), board.candidates[cell]),
            Move::HiddenSingle(house, digit) => {
                (board.places(digit) & self.houses[house].cells, digit.into())
            }
            _ => return None,
        };
        let is_lone = is_single(places.bits()) && is_single(digits.bits());
        (places & board.open).first().zip(digits.first()).filter(|_| is_lone)
    }

    /// Removes from the board what a part's own deduction removes from `candidates`.
    pub(super) fn follow_rule(
        &self,
        part: usize,
        mut candidates: Notes,
        board: &mut Board,
    ) -> bool {
        let part = &self.parts[part];
        self.spend(part.condition.cost(part.cells));
        part.condition.narrow(self.size, part.cells, &mut candidates);
        board.keep_all(part.cells, &candidates)
    }
}
