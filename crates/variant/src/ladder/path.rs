//! The steps to the next digit, and to the end.

use sudolink_grid::sort::sort_by_key;
use sudolink_grid::{Cell, CellSet, Digit, DigitSet, Level, Notes};

use super::board::Board;
use super::moves::Move;
use super::rung::Walk;
use super::{HouseKind, Ladder, Progress, Step};
use crate::Budget;

/// Of the singles that appear together, this many are tried for the shortest way.
const MOST_GOALS: usize = 8;

/// The steps from a player's board to its next digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    /// The candidates before the first step. They lack the removals that the player's notes show.
    pub candidates: Notes,
    /// The last places the digit, and all the others are needed for it. There are none past the ladder.
    pub steps: Vec<Step>,
    /// That digit. Past the ladder, it is the one that lets the easiest steps get furthest.
    pub goal: (Cell, Digit),
}

/// The steps from a board on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    /// Each way to a digit in turn.
    pub steps: Vec<Step>,
    /// Whether they fill the grid before the ladder or the budget gives out.
    pub complete: bool,
}

impl Ladder {
    /// The way to the next digit, unless the grid is full.
    pub fn hint(&self, progress: &Progress, budget: &mut Budget) -> Option<Way> {
        let mut board = progress.board;
        let way = self.within(budget, || {
            let (mut moves, proved) = self.way(&board)?;
            self.skip_made(progress, &proved, &mut board, &mut moves);
            let (candidates, steps) = (board.notes(), self.tell_way(&moves, &mut board));
            Some(Way { candidates, goal: steps.last()?.placement?, steps })
        });
        way.ok().flatten().or_else(|| {
            let goal = self.best_reveal(progress)?;
            Some(Way { candidates: progress.board.notes(), steps: Vec::new(), goal })
        })
    }

    /// Each hint in turn, as a player who follows them gets them.
    pub fn explain(&self, progress: &Progress, budget: &mut Budget) -> Path {
        let (mut board, mut steps) = (progress.board, Vec::new());
        while !board.open.is_empty() {
            let way = self.within(budget, || {
                let (mut moves, proved) = self.way(&board)?;
                if steps.is_empty() {
                    self.skip_made(progress, &proved, &mut board, &mut moves);
                }
                Some(self.tell_way(&moves, &mut board))
            });
            let Ok(Some(way)) = way else { return Path { steps, complete: false } };
            steps.extend(way);
        }
        Path { steps, complete: true }
    }

    /// The fewest moves that end in a single, and the board once all that was found is made.
    pub(super) fn way(&self, board: &Board) -> Option<(Vec<Move>, Board)> {
        let mut walk = Walk::new(*board);
        walk.is_told = true;
        let mut singles = self.singles(&walk.board);
        while singles.is_empty() {
            self.advance(&mut walk, Level::Master)?;
            singles = self.singles(&walk.board);
        }
        // Trying a what-if again for each of several singles would take too long.
        let has_what_if = walk.moves.iter().any(|it| matches!(it, Move::WhatIf(..)));
        let ways =
            singles.into_iter().take(if has_what_if { 1 } else { MOST_GOALS }).map(|single| {
                let mut moves = self.leading_to(single, board, &walk.moves);
                moves.push(single);
                moves
            });
        // A naked single is mostly told with the move before it, and so costs no step.
        let shortest = ways.min_by_key(|moves| match moves[..] {
            [_, .., Move::NakedSingle(_)] => moves.len() - 1,
            _ => moves.len(),
        });
        Some((shortest?, walk.board))
    }

    /// A harder move would often cover a rule's own deduction too, but it reads better after it.
    fn leading_to(&self, single: Move, start: &Board, moves: &[Move]) -> Vec<Move> {
        let goal = |board: &Board| self.single(single, board).is_some();
        let moves = self.needed(start, moves, &|it| matches!(it, Move::Rule(_)), &goal);
        let (mut board, mut supposed) = (*start, CellSet::EMPTY);
        for &it in &moves {
            match it {
                Move::WhatIf(..) => supposed |= self.tell(it, &mut board).noted(),
                _ => _ = self.make(it, &mut board),
            }
        }
        let prepares = |it| match it {
            Move::Rule(at) => {
                let builds_on_it = [Move::Combinations(at), Move::MustHold(at)];
                builds_on_it.iter().any(|it| moves.contains(it))
                    || !(self.parts[at].cells & supposed).is_empty()
            }
            _ => false,
        };
        self.needed(start, &moves, &prepares, &goal)
    }

    /// A board's singles, those that are easiest to see first.
    fn singles(&self, board: &Board) -> Vec<Move> {
        let mut singles = Vec::new();
        self.spend(1000);
        self.hidden_singles(board, CellSet::ALL, &mut singles);
        Self::naked_singles(board, CellSet::ALL, &mut singles);
        if singles.len() > 1 {
            let plain = self.board(&board.grid());
            sort_by_key(&mut singles, |&single| {
                let Move::HiddenSingle(at, _) = single else { return 5 };
                let house = self.houses[at];
                match house.kind {
                    _ if (house.cells & board.open).len() == 1 => 0,
                    _ if self.single(single, &plain).is_none() => 6,
                    HouseKind::Region(_) => 1,
                    _ => 2,
                }
            });
        }
        singles
    }

    /// Leaves out each move, last first, without which the others still reach the goal, unless
    /// it `stays`.
    pub(super) fn needed(
        &self,
        start: &Board,
        moves: &[Move],
        stays: &dyn Fn(Move) -> bool,
        goal: &dyn Fn(&Board) -> bool,
    ) -> Vec<Move> {
        let (mut before, mut board, mut kept) = (Vec::new(), *start, Vec::new());
        for &it in moves {
            before.push(board);
            self.make(it, &mut board);
        }
        for (&it, mut board) in moves.iter().zip(before).rev() {
            let mut is_needed = || {
                kept.iter().for_each(|&later| _ = self.make(later, &mut board));
                self.spend(300);
                !goal(&board)
            };
            if stays(it) || is_needed() {
                kept.insert(0, it);
            }
        }
        // Leaving out a move can let a what-if do without another.
        let mut board = *start;
        kept.retain(|&it| self.make(it, &mut board));
        kept
    }

    /// A step that places a digit lists no removals, so the board does not keep those that it made.
    pub(super) fn tell_way(&self, moves: &[Move], board: &mut Board) -> Vec<Step> {
        let mut steps = self.tell_all(moves, &mut board.clone());
        for step in &mut steps {
            if let Some((cell, digit)) = step.placement {
                step.removed = Notes::EMPTY;
                board.place(cell, digit, self.peers(cell));
            }
            for cell in step.removed.noted().iter() {
                board.keep(cell, DigitSet::ALL - step.removed[cell]);
            }
        }
        steps
    }

    /// Drops the first moves for as long as the notes show them, and the made part of the next.
    fn skip_made(
        &self,
        progress: &Progress,
        proved: &Board,
        board: &mut Board,
        moves: &mut Vec<Move>,
    ) {
        while let [first, next, ..] = moves[..] {
            // A lone note may be a guess, so the reason for it is still told.
            if matches!(next, Move::NakedSingle(_)) {
                break;
            }
            let mut after = *board;
            self.make(first, &mut after);
            for cell in board.open.iter() {
                let removed = board.candidates[cell] - after.candidates[cell];
                let is_shown = |&digit: &Digit| {
                    progress.pencilling.shows_removal(cell, digit, proved.candidates[cell])
                };
                board.keep(cell, DigitSet::ALL - removed.iter().filter(is_shown).collect());
            }
            if board.candidates != after.candidates {
                break;
            }
            moves.remove(0);
        }
    }

    /// It has a small budget of its own, since a hint offers a cell when the other is spent too.
    fn best_reveal(&self, progress: &Progress) -> Option<(Cell, Digit)> {
        self.budget.set(Budget::new(Budget::LADDER / 10));
        let open = progress.solution.clues().filter(|it| progress.board.open.contains(it.0));
        open.min_by_key(|&(cell, digit)| {
            let mut walk = Walk::new(self.suppose(&progress.board, cell, digit));
            while self.advance(&mut walk, Level::Easy).is_some() {}
            walk.board.open.iter().map(|it| walk.board.candidates[it].len()).sum::<usize>()
        })
    }
}
