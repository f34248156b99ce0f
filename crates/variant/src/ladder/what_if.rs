//! Supposes a candidate, and follows the easiest steps to see whether it leads to a dead end.

use std::mem::take;

use sudolink_grid::{Cell, CellSet, Digit};

use super::board::Board;
use super::moves::Move;
use super::{House, Ladder};

/// In choosing a what-if, a round counts as much as this many candidates in its cell.
const ROUND: usize = 2;

/// How far a supposition is followed. In a round, every rule acts once and then every single is
/// placed. Neither builds on its own kind within the round, so fewer candidates never need more rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Depth {
    /// One round, with naked singles alone, which must leave a cell empty.
    Neighbour,
    Rounds(usize),
}

impl Depth {
    fn rounds(self) -> usize {
        if let Self::Rounds(count) = self { count } else { 1 }
    }

    fn with_rounds(self, count: usize) -> Self {
        if self == Self::Neighbour { self } else { Self::Rounds(count) }
    }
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
    /// Every candidate with the number of its cell's candidates, fewest first.
    fn suppositions(&self, board: &Board) -> Vec<(usize, Cell, Digit)> {
        let mut all = Vec::new();
        for count in 2..=self.size.get() {
            for cell in board.open.iter().filter(|&cell| board.candidates[cell].len() == count) {
                all.extend(board.candidates[cell].iter().map(|digit| (count, cell, digit)));
            }
        }
        all
    }

    /// The what-ifs that succeed, up to the first that leaves a single, after which cheaper steps go on.
    pub(super) fn next_what_ifs(&self, board: &Board, depth: Depth) -> Vec<Move> {
        let (mut board, mut found) = (*board, Vec::new());
        for (_, cell, digit) in self.suppositions(&board) {
            let it = Move::WhatIf(cell, digit, depth);
            if self.make(it, &mut board) {
                found.push(it);
                if board.candidates[cell].len() < 2 {
                    break;
                }
            }
        }
        found
    }

    /// The one that a person would sooner find: it takes few rounds, in a cell with few candidates.
    pub(super) fn best_what_if(&self, board: &Board, depth: Depth) -> Option<Move> {
        let (mut best, mut least) = (None, usize::MAX);
        for (count, cell, digit) in self.suppositions(board) {
            let rounds = depth.rounds().min(least.saturating_sub(count + 1) / ROUND);
            if rounds == 0 {
                break;
            } else if let Some((_, taken)) =
                self.refute(board, cell, digit, depth.with_rounds(rounds))
            {
                (best, least) = (Some(Move::WhatIf(cell, digit, depth)), count + ROUND * taken);
            }
        }
        best
    }

    /// The board once a candidate is supposed.
    pub(super) fn suppose(&self, board: &Board, cell: Cell, digit: Digit) -> Board {
        let mut board = *board;
        board.changed = CellSet::EMPTY;
        board.place(cell, digit, self.peers(cell));
        board
    }

    /// The moves that lead from a candidate to a dead end, among others that lead nowhere, and
    /// how many rounds they took.
    pub(super) fn refute(
        &self,
        board: &Board,
        cell: Cell,
        digit: Digit,
        depth: Depth,
    ) -> Option<(Vec<Move>, usize)> {
        let (mut board, mut moves) = (self.suppose(board, cell, digit), Vec::new());
        for round in 1..=depth.rounds() {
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
                return Some((moves, round));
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
