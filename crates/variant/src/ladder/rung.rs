//! The order in which moves are looked for, and what each costs in level.

use std::mem::take;

use sudolink_grid::{CellSet, Level};

use super::Ladder;
use super::board::Board;
use super::condition::Condition;
use super::moves::Move;
use super::patterns::Reach;
use super::what_if::Depth;

/// Nobody balances a sum over more empty cells than this.
const MOST_UNKNOWNS: usize = 4;
/// A longer what-if is no longer short.
const MOST_ROUNDS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rung {
    Singles,
    Rules,
    /// The rule of 45, with so many empty cells.
    Balances(usize),
    Intersections(Reach),
    Combinations,
    MustHold,
    Subsets(usize),
    Leftovers,
    Fish(usize),
    WhatIf(Depth),
}

const RUNGS: [Rung; 18] = {
    use Rung::*;
    [
        Singles,
        Rules,
        Balances(1),
        Intersections(Reach::House),
        MustHold,
        Combinations,
        Subsets(2),
        Intersections(Reach::Peers),
        Leftovers,
        Balances(2),
        Subsets(3),
        Balances(3),
        Balances(MOST_UNKNOWNS),
        Fish(2),
        WhatIf(Depth::Neighbour),
        Subsets(4),
        Fish(3),
        WhatIf(Depth::Rounds(MOST_ROUNDS)),
    ]
};

impl Rung {
    pub(super) fn level(self) -> Level {
        match self {
            Self::Singles | Self::Rules => Level::Easy,
            Self::Balances(1)
            | Self::Intersections(Reach::House)
            | Self::Combinations
            | Self::MustHold => Level::Medium,
            Self::Subsets(..=3) | Self::Balances(_) | Self::Leftovers | Self::Intersections(_) => {
                Level::Hard
            }
            Self::Subsets(_) | Self::Fish(_) | Self::WhatIf(Depth::Neighbour) => Level::Expert,
            Self::WhatIf(Depth::Rounds(_)) => Level::Master,
        }
    }
}

/// A board on its way up the ladder.
pub(super) struct Walk {
    pub(super) board: Board,
    /// The moves that changed it.
    pub(super) moves: Vec<Move>,
    /// Whether a person will be told the moves, so that a what-if should be short.
    pub(super) is_told: bool,
    /// A move that is not made.
    pub(super) withheld: Option<Move>,
    /// For each rung, the cells that have changed since it last looked.
    unseen: [CellSet; RUNGS.len()],
}

impl Walk {
    pub(super) fn new(board: Board) -> Self {
        Self {
            board,
            moves: Vec::with_capacity(128),
            is_told: false,
            withheld: None,
            unseen: [CellSet::ALL; RUNGS.len()],
        }
    }
}

impl Ladder {
    /// Makes the moves of the lowest rung that has any, and returns that rung.
    pub(super) fn advance(&self, walk: &mut Walk, up_to: Level) -> Option<Rung> {
        let changed = take(&mut walk.board.changed);
        walk.unseen.iter_mut().for_each(|cells| *cells |= changed);
        // A full grid is still checked against the rules.
        let up_to = if walk.board.open.is_empty() { Level::Easy } else { up_to };
        for (at, rung) in RUNGS.into_iter().enumerate() {
            if rung.level() > up_to || !walk.board.emptied.is_empty() {
                break;
            }
            let unseen = take(&mut walk.unseen[at]);
            if !unseen.is_empty() && self.sweep(rung, unseen, walk) {
                return Some(rung);
            }
        }
        None
    }

    /// Makes a rung's moves that involve any of these cells, and adds those that did something.
    fn sweep(&self, rung: Rung, among: CellSet, walk: &mut Walk) -> bool {
        let Walk { board, moves, is_told, withheld, .. } = walk;
        let (known, mut found) = (moves.len(), Vec::new());
        if !self.spend(rung.cost(self)) {
            return false;
        }
        let parts = self.parts.iter().enumerate().filter(|it| !(it.1.cells & among).is_empty());
        match rung {
            Rung::Singles => {
                Self::naked_singles(board, among, &mut found);
                self.hidden_singles(board, among, &mut found);
            }
            Rung::Rules => found.extend(parts.map(|it| Move::Rule(it.0))),
            Rung::Intersections(reach) => self.intersections(reach, board, among, &mut found),
            Rung::Combinations => {
                let parts = parts.filter(|it| Self::has_combinations(it.1, board));
                found.extend(parts.map(|it| Move::Combinations(it.0)));
            }
            Rung::MustHold => {
                let parts = parts.filter(|it| {
                    !matches!(it.1.condition, Condition::Around(..) | Condition::Digits(_))
                });
                found.extend(parts.map(|it| Move::MustHold(it.0)));
            }
            Rung::Balances(count) => {
                for (at, balance) in self.areas().balances.iter().enumerate() {
                    let cells = balance.cells();
                    if !(cells & among).is_empty() && (cells & board.open).len() == count {
                        found.push(Move::Balance(at));
                    }
                }
            }
            Rung::Subsets(count) => self.subsets(count, board, among, &mut found),
            Rung::Leftovers => found.extend((0..self.areas().leftovers.len()).map(Move::Leftovers)),
            Rung::Fish(count) => self.fish(count, board, &mut found),
            Rung::WhatIf(Depth::Rounds(most)) if *is_told => {
                found = self.shortest_what_ifs(board, most)
            }
            Rung::WhatIf(depth) => found = self.what_ifs(board, depth),
        }
        for it in found {
            if Some(it) != *withheld && self.make(it, board) {
                moves.push(it);
            }
        }
        moves.len() > known
    }
}

impl Rung {
    /// The work of looking for its moves. Making them is counted apart.
    fn cost(self, ladder: &Ladder) -> usize {
        match self {
            Self::Singles => 100 + 20 * ladder.full_houses,
            Self::Intersections(_) => 80 * ladder.full_houses,
            Self::Subsets(count) => 100 * count * ladder.houses.len(),
            Self::Balances(_) | Self::Leftovers | Self::Fish(_) => 2000,
            Self::MustHold => 150 * ladder.parts.len(),
            Self::Rules | Self::Combinations | Self::WhatIf(_) => 50 + 3 * ladder.parts.len(),
        }
    }
}
