//! The easiest steps, taken in bulk and with no record. They settle most of the generator's
//! questions in microseconds, and the ladder is asked only the rest.
//!
//! **What they deduce must never change**, because the daily puzzles rest on it.

use sudolink_grid::{Cell, CellSet, Digit, Grid, Random};

use super::draft::Draft;
use super::sums::Sums;
use crate::{Budget, OutOfBudget, Rule};

/// The work of one pass over the open cells, and what it adds for each of them.
const PASS: u64 = 40;
const CELL: u64 = 12;

/// Each cell's candidates, where digit n is bit n - 1.
#[derive(Clone)]
pub(super) struct Board {
    pub(super) masks: [u16; 81],
    /// The cells whose digit is not yet placed.
    pub(super) open: CellSet,
    /// Whether a cell has no candidate, or a digit no place.
    is_broken: bool,
    is_changed: bool,
}

impl Board {
    pub(super) fn mask(&self, cell: Cell) -> u16 {
        self.masks[cell.index()]
    }

    /// Removes all other candidates.
    pub(super) fn keep(&mut self, cell: Cell, digits: u16) {
        let mask = &mut self.masks[cell.index()];
        self.is_changed |= *mask & !digits != 0;
        *mask &= digits;
        self.is_broken |= *mask == 0;
    }

    /// How many candidates are still to be removed.
    pub(super) fn surplus(&self) -> usize {
        self.open.iter().map(|cell| self.mask(cell).count_ones() as usize - 1).sum()
    }

    /// The first of the open cells with the fewest candidates.
    fn narrowest(&self) -> Option<Cell> {
        self.open.iter().min_by_key(|&cell| self.mask(cell).count_ones())
    }

    pub(super) fn grid(&self) -> Grid {
        let digit = |cell| Digit::new(self.mask(cell).trailing_zeros() as u8 + 1);
        Grid::from_fn(|cell| digit(cell).filter(|_| !self.open.contains(cell)))
    }
}

/// Singles, and what a draft's cages, thermometers and dots say at a glance.
pub(super) struct Basics {
    empty: Board,
    digits: u16,
    houses: Vec<CellSet>,
    peers: [CellSet; 81],
    pub(super) sums: Sums,
}

impl Basics {
    /// It keeps the draft's houses and cages. Its other marks are read as they are at each call.
    pub(super) fn new(draft: &Draft) -> Self {
        let (size, mut peers) = (draft.size(), [CellSet::EMPTY; 81]);
        let mut houses = Vec::with_capacity(29);
        houses.extend(draft.layout.houses());
        houses.extend(draft.diagonals().iter().map(|&it| Rule::from(it).cells(size)));
        for &group in houses.iter().chain(&draft.cages) {
            group.iter().for_each(|cell| peers[cell.index()] |= group);
        }
        let (digits, open) = (size.digits().bits(), size.cells());
        let mut empty = Board { masks: [0; 81], open, is_broken: false, is_changed: false };
        open.iter().for_each(|cell| empty.masks[cell.index()] = digits);
        Self { empty, digits, sums: Sums::new(draft, &houses), houses, peers }
    }

    /// The board with the draft's clues placed.
    pub(super) fn start(&self, draft: &Draft) -> Board {
        let mut board = self.empty.clone();
        board.open -= draft.clues;
        for cell in draft.clues.iter() {
            board.masks[cell.index()] = 1 << (draft.value(cell) - 1);
            self.place(&mut board, cell);
        }
        board
    }

    fn place(&self, board: &mut Board, cell: Cell) {
        board.open.remove(cell);
        let digit = board.mask(cell);
        (self.peers[cell.index()] & board.open)
            .iter()
            .for_each(|it| board.masks[it.index()] &= !digit);
    }

    /// Takes steps until the `goal`'s cells are placed or no step is left.
    pub(super) fn settle(
        &self,
        draft: &Draft,
        board: &mut Board,
        goal: CellSet,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let mut work = 0;
        board.is_changed = true;
        while board.is_changed && !board.is_broken && !(board.open & goal).is_empty() {
            work += PASS + CELL * board.open.len() as u64;
            board.is_changed = false;
            self.naked_singles(board);
            if !board.is_changed {
                work += self.sums.glance(board) + self.marks(draft, board);
                self.hidden_singles(board);
            }
            if !board.is_changed {
                work += self.sums.study(board, &self.peers);
            }
        }
        budget.spend(work)
    }

    fn naked_singles(&self, board: &mut Board) {
        for cell in board.open.iter() {
            let mask = board.mask(cell);
            if mask & mask.wrapping_sub(1) == 0 {
                board.is_broken |= mask == 0;
                board.is_changed = true;
                self.place(board, cell);
            }
        }
    }

    fn hidden_singles(&self, board: &mut Board) {
        for &house in &self.houses {
            let (open, mut once, mut twice) = (house & board.open, 0, 0);
            for cell in open.iter() {
                twice |= once & board.mask(cell);
                once |= board.mask(cell);
            }
            // No open cell has a digit that is placed in its house, so each needs one of these.
            board.is_broken |= (once.count_ones() as usize) < open.len();
            if once != twice {
                for cell in open.iter() {
                    let hidden = board.mask(cell) & !twice;
                    if hidden != 0 {
                        board.keep(cell, hidden);
                    }
                }
            }
        }
    }

    /// Thermometers and dots. It gives its work.
    fn marks(&self, draft: &Draft, board: &mut Board) -> u64 {
        for line in &draft.thermometers {
            for pair in line.windows(2) {
                let low = board.mask(pair[0]);
                board.keep(pair[1], !(low ^ low.wrapping_sub(1)));
            }
            for pair in line.windows(2).rev() {
                board.keep(pair[0], (1 << (board.mask(pair[1]) | 1).ilog2()) - 1);
            }
        }
        for dot in &draft.dots {
            let [a, b] = dot.edge.cells();
            board.keep(a, partners(board.mask(b), dot.is_black) & self.digits);
            board.keep(b, partners(board.mask(a), dot.is_black) & self.digits);
        }
        CELL * (4 * draft.thermometers.len() + draft.dots.len()) as u64
    }

    /// A second solution of a settled board, if a short search finds one. It knows no sums.
    pub(super) fn rival(
        &self,
        draft: &Draft,
        mut board: Board,
        budget: &mut Budget,
    ) -> Result<Option<Board>, OutOfBudget> {
        let (random, mut guesses) = (&mut Random::new(&[]), 40);
        while let Some(cell) = board.narrowest().filter(|_| guesses > 0) {
            let (digit, mut other) = (1 << (draft.value(cell) - 1), board.clone());
            other.keep(cell, !digit);
            if let Some(rival) = self.fill(draft, other, &mut guesses, random, budget)? {
                return Ok(Some(rival));
            }
            board.keep(cell, digit);
            self.settle(draft, &mut board, CellSet::ALL, budget)?;
        }
        Ok(None)
    }

    /// A random solution of the board, unless there is none or `guesses` run out first.
    pub(super) fn fill(
        &self,
        draft: &Draft,
        mut board: Board,
        guesses: &mut u32,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<Board>, OutOfBudget> {
        loop {
            self.settle(draft, &mut board, CellSet::ALL, budget)?;
            let Some(cell) = board.narrowest().filter(|_| !board.is_broken && *guesses > 0) else {
                // The last digits were placed without a look at the marks.
                self.marks(draft, &mut board);
                return Ok((board.open.is_empty() && !board.is_broken).then_some(board));
            };
            *guesses -= 1;
            let mut digits = board.mask(cell);
            (0..random.below(digits.count_ones() as usize)).for_each(|_| digits &= digits - 1);
            let (digit, mut tried) = (digits & digits.wrapping_neg(), board.clone());
            tried.keep(cell, digit);
            if let Some(full) = self.fill(draft, tried, guesses, random, budget)? {
                return Ok(Some(full));
            }
            board.keep(cell, !digit);
        }
    }
}

/// The digits that may stand across a dot from one of these.
fn partners(digits: u16, is_black: bool) -> u16 {
    if !is_black {
        return digits << 1 | digits >> 1;
    }
    let pair = |low: u16| {
        let [half, double] = [low - 1, 2 * low - 1];
        (digits >> half & 1) << double | (digits >> double & 1) << half
    };
    pair(1) | pair(2) | pair(3) | pair(4)
}
