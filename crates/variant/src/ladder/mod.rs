//! The steps that a person would take, for any mix of rules. `docs/developing/ladder.md` explains how.

mod areas;
mod board;
mod condition;
mod fillings;
mod house;
mod lone;
mod moves;
mod part;
mod path;
mod patterns;
mod progress;
mod rung;
mod step;
mod sum;
mod technique;
mod telling;
mod what_if;

use std::cell::{self, OnceCell};

use sudolink_grid::{Cell, CellSet, DigitSet, Grid, Level, Notes};

use self::areas::Areas;
pub use self::areas::Balance;
use self::board::Board;
pub use self::house::{House, HouseKind};
use self::part::Part;
pub use self::path::{Path, Way};
pub use self::progress::Progress;
use self::rung::Walk;
pub use self::step::{Reason, Step};
pub use self::technique::Technique;
pub use self::what_if::DeadEnd;
use crate::{Budget, Constraint, OutOfBudget, Rules, Size};

/// One set of rules, made ready for steps. It serves any clues.
pub struct Ladder {
    size: Size,
    is_jigsaw: bool,
    /// The groups that hold every digit come first.
    houses: Vec<House>,
    full_houses: usize,
    /// For each cell, the cells that cannot hold the same digit.
    peers: [CellSet; 81],
    parts: Vec<Part>,
    /// Most puzzles never need these.
    areas: OnceCell<Areas>,
    /// The work that is left. Once it is gone, every search finds nothing, which is always sound.
    budget: cell::Cell<Budget>,
}

/// How far the ladder got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Climb {
    /// What is left in each cell. A filled cell has its digit.
    pub candidates: Notes,
    /// The hardest level that it needed.
    pub level: Level,
    /// Whether it filled the grid, which proves that there is exactly one solution.
    pub is_solved: bool,
}

impl Ladder {
    /// The ladder for these rules.
    pub fn new(rules: &Rules) -> Self {
        let mut houses = House::of_layout(rules.layout());
        let (mut compiled, mut ends) = (Vec::new(), Vec::with_capacity(rules.list().len()));
        for (index, rule) in rules.list().iter().enumerate() {
            let start = compiled.len();
            rule.compile(rules, &mut compiled);
            let groups = compiled[start..].iter().map(Constraint::distinct);
            let kind = HouseKind::Rule(index);
            houses.extend(groups.filter(|it| it.len() > 1).map(|cells| House { kind, cells }));
            ends.push(start..compiled.len());
        }
        let mut peers = [CellSet::EMPTY; 81];
        for House { cells, .. } in &houses {
            cells.iter().for_each(|cell| peers[cell.index()] |= *cells - cell.into());
        }
        let size = rules.size();
        let (mut houses, mut smaller): (Vec<_>, Vec<_>) =
            houses.into_iter().partition(|house| house.cells.len() == size.get());
        let full_houses = houses.len();
        smaller.retain(|house| house.cells.len() > 2);
        houses.append(&mut smaller);
        let (parts, areas, budget) = (Vec::new(), OnceCell::new(), Budget::new(0).into());
        let is_jigsaw = !rules.layout().has_boxes();
        let mut ladder = Self { size, is_jigsaw, houses, full_houses, peers, parts, areas, budget };
        for (index, (rule, range)) in rules.list().iter().zip(ends).enumerate() {
            ladder.add_parts(index, rule, &compiled[range]);
        }
        ladder
    }

    /// Takes every step up to a level, and a harder one only when no easier one is left. Each step
    /// still holds with fewer candidates, so the result does not depend on their order.
    pub fn climb(
        &self,
        clues: &Grid,
        up_to: Level,
        budget: &mut Budget,
    ) -> Result<Climb, OutOfBudget> {
        self.within(budget, || {
            let mut walk = Walk::new(self.board(clues));
            let mut level = Level::Easy;
            while let Some(rung) = self.advance(&mut walk, up_to) {
                level = level.max(rung.level());
                walk.moves.clear();
            }
            let Board { candidates, open, emptied, .. } = walk.board;
            Climb { candidates, level, is_solved: open.is_empty() && emptied.is_empty() }
        })
    }

    /// The digits placed, and in each other cell those that no peer holds.
    fn board(&self, grid: &Grid) -> Board {
        let mut board = Board::new(self.size);
        for (cell, digit) in grid.clues() {
            board.place(cell, digit, self.peers(cell));
        }
        board
    }

    /// The cells that cannot hold the same digit as this one.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    /// The cells that see all of these.
    fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::ALL, |all, cell| all & self.peers(cell))
    }

    fn full_houses(&self) -> &[House] {
        &self.houses[..self.full_houses]
    }

    fn within<T>(&self, budget: &mut Budget, work: impl FnOnce() -> T) -> Result<T, OutOfBudget> {
        self.budget.set(*budget);
        let result = work();
        *budget = self.budget.get();
        if budget.left() > 0 { Ok(result) } else { Err(OutOfBudget) }
    }

    /// Counts work, and tells whether there was that much left.
    fn spend(&self, work: usize) -> bool {
        let mut budget = self.budget.get();
        let is_paid = budget.spend(work as u64).is_ok();
        self.budget.set(budget);
        is_paid
    }
}

/// The digits that any of the cells may hold.
fn union(candidates: &Notes, cells: CellSet) -> DigitSet {
    cells.iter().fold(DigitSet::EMPTY, |all, cell| all | candidates[cell])
}

/// Whether exactly one bit is set. Counting them is slow on a processor with no instruction for it.
#[inline]
fn is_single(bits: impl Into<u128>) -> bool {
    let bits = bits.into();
    bits != 0 && bits & (bits - 1) == 0
}
