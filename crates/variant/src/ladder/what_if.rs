//! Supposes a candidate, and follows the easiest steps to see whether it leads to a dead end.

use std::mem::take;

use sudolink_grid::{Cell, CellSet, Digit};

use super::board::Board;
use super::moves::Move;
use super::{House, Ladder};

/// How far a supposition is followed. In a round, every rule acts once and then every single is
/// placed. Neither builds on its own kind within the round, so fewer candidates never need more rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Depth {
    /// One round, with naked singles alone, which must leave a cell empty.
    Neighbour,
    Rounds(usize),
}

/// Why a board cannot be completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    /// The cell has no candidate.
    Empty(Cell),
    /// The house has no place for the digit.
    NoPlace(House, Digit),
}

impl DeadEnd {
    /// Where it is seen.
    pub fn cells(self) -> CellSet {
        match self {
            Self::Empty(cell) => cell.into(),
            Self::NoPlace(house, _) => house.cells,
        }
    }
}

impl Ladder {
    /// The what-ifs of the least depth that has any, which are the shortest to tell.
    pub(super) fn shortest_what_ifs(&self, board: &Board, most_rounds: usize) -> Vec<Move> {
        let mut depths =
            (1..=most_rounds).map(|rounds| self.what_ifs(board, Depth::Rounds(rounds)));
        depths.find(|found| !found.is_empty()).unwrap_or_default()
    }

    /// Those that succeed, up to the first that leaves a single, after which cheaper steps go on.
    /// Cells with few candidates come first, since a removal there gets furthest.
    pub(super) fn what_ifs(&self, start: &Board, depth: Depth) -> Vec<Move> {
        let (mut board, mut found) = (*start, Vec::new());
        for count in 2..=self.size.get() {
            for cell in start.open.iter().filter(|&cell| start.candidates[cell].len() == count) {
                for digit in start.candidates[cell].iter() {
                    let it = Move::WhatIf(cell, digit, depth);
                    found.extend(self.make(it, &mut board).then_some(it));
                    if board.candidates[cell].len() < 2 {
                        return found;
                    }
                }
            }
        }
        found
    }

    /// The board once a candidate is supposed.
    pub(super) fn suppose(&self, board: &Board, cell: Cell, digit: Digit) -> Board {
        let mut board = *board;
        board.changed = CellSet::EMPTY;
        board.place(cell, digit, self.peers(cell));
        board
    }

    /// The moves that lead from a candidate to a dead end, among others that lead nowhere.
    pub(super) fn refute(
        &self,
        board: &Board,
        cell: Cell,
        digit: Digit,
        depth: Depth,
    ) -> Option<Vec<Move>> {
        let (mut board, mut moves) = (self.suppose(board, cell, digit), Vec::new());
        let rounds = if let Depth::Rounds(count) = depth { count } else { 1 };
        for _ in 0..rounds {
            let (before, changed) = (board.candidates, take(&mut board.changed));
            if changed.is_empty() || !self.spend(400 + 30 * self.full_houses + 3 * self.parts.len())
            {
                break;
            }
            for (at, part) in self.parts.iter().enumerate() {
                if !(part.cells & changed).is_empty() && self.follow_rule(at, before, &mut board) {
                    moves.push(Move::Rule(at));
                }
            }
            let (among, known) = (changed | board.changed, moves.len());
            if board.emptied.is_empty() {
                Self::naked_singles(&board, among, &mut moves);
                if depth != Depth::Neighbour {
                    self.hidden_singles(&board, among, &mut moves);
                }
            }
            moves[known..].iter().for_each(|&single| _ = self.make(single, &mut board));
            if self.dead_end(&board, depth).is_some() {
                return Some(moves);
            }
        }
        None
    }

    pub(super) fn dead_end(&self, board: &Board, depth: Depth) -> Option<DeadEnd> {
        if let Some(cell) = (board.emptied & board.open).first().or(board.emptied.first()) {
            return Some(DeadEnd::Empty(cell));
        }
        let houses = self.full_houses().iter().filter(|_| depth != Depth::Neighbour);
        houses.into_iter().find_map(|house| {
            let lacks = |&digit: &Digit| (board.places(digit) & house.cells).is_empty();
            Some(DeadEnd::NoPlace(*house, self.size.digits().iter().find(lacks)?))
        })
    }
}
