//! The candidates at one point of the search.

use sudolink_grid::{DigitSet, Grid};
use wide::i8x16;

use super::bits::{self, Cells, Lanes, Mask};
use crate::Size;

/// The most houses that are scanned as such. Any further ones become propagators.
pub(super) const MOST_HOUSES: usize = 48;
/// The most propagators that have a place in the queue. Any further ones are polled.
pub(super) const MOST_QUEUED: usize = 128;

/// A small number for each propagator that has a place in the queue.
pub(super) type Counts = [i8x16; MOST_QUEUED / 16];

/// The board has no solution. These are the cells to blame.
pub(super) struct Conflict(pub(super) Cells);

pub(super) type Outcome = Result<(), Conflict>;

/// The search copies this at each guess.
#[derive(Clone)]
pub(super) struct Board {
    /// Those beyond the grid stay empty. They spare the checks of bounds.
    masks: [Mask; 128],
    /// The same candidates, by digit.
    pub(super) places: [Cells; 9],
    /// The cells whose digit has not yet been taken from their peers.
    pub(super) open: Cells,
    /// The cells that have lost a candidate since their constraints were last queued.
    pub(super) changed: Cells,
    /// How many open cells each propagator has.
    pub(super) open_counts: Counts,
    /// For each house, the digits that had two places at its last scan, and those that had three.
    pub(super) scarce: [[Lanes; 2]; MOST_HOUSES / 8],
    /// The work done on this board that is not yet charged to the budget.
    pub(super) work: u32,
}

impl Board {
    /// The board of a grid's clues, before any propagation.
    pub(super) fn new(size: Size, clues: &Grid) -> Self {
        let open = size.cells().bits();
        let mut board = Self {
            masks: [0; 128],
            places: std::array::from_fn(|digit| if digit < size.get() { open } else { 0 }),
            open,
            changed: open,
            open_counts: Counts::default(),
            scarce: Default::default(),
            work: 0,
        };
        bits::cells(open).for_each(|cell| board.masks[cell] = size.digits().bits());
        clues.clues().for_each(|(cell, digit)| board.keep(cell.index(), 1 << digit.index()));
        board
    }

    /// A cell's candidates.
    #[inline(always)]
    pub(super) fn mask(&self, cell: usize) -> Mask {
        self.masks[cell % 128]
    }

    /// A bit for each propagator that has more open cells than its number.
    #[inline(always)]
    pub(super) fn have_more_open(&self, counts: &Counts) -> u128 {
        let bits = |at: usize| u64::from(self.open_counts[at].simd_gt(counts[at]).to_bitmask());
        let half = |at| bits(at) | bits(at + 1) << 16 | bits(at + 2) << 32 | bits(at + 3) << 48;
        u128::from(half(0)) | u128::from(half(4)) << 64
    }

    /// The cells that have a candidate, and those that have several.
    #[inline(always)]
    pub(super) fn tally(&self) -> [Cells; 2] {
        self.places.iter().fold([0; 2], |[once, twice], it| [once | it, twice | once & it])
    }

    /// Removes a cell's candidates that are not in the mask. If none is left, that is found when
    /// the changes are followed.
    #[inline(always)]
    pub(super) fn keep(&mut self, cell: usize, mask: Mask) {
        let lost = self.mask(cell) & !mask;
        if lost != 0 {
            self.remove(cell, lost);
        }
    }

    #[inline]
    fn remove(&mut self, cell: usize, lost: Mask) {
        let only = bits::only(cell);
        self.masks[cell % 128] ^= lost;
        self.changed |= only;
        self.work += 12;
        bits::digits(lost).for_each(|digit| self.places[digit] ^= only);
    }

    /// Removes a digit from cells.
    #[inline(always)]
    pub(super) fn strike(&mut self, digit: usize, cells: Cells) {
        let cells = cells & self.places[digit];
        self.places[digit] ^= cells;
        self.changed |= cells;
        bits::cells(cells).for_each(|cell| self.masks[cell % 128] &= !(1 << digit));
    }

    /// Draws the conclusions from a digit having to stand in one of these cells.
    #[inline]
    pub(super) fn require(&mut self, digit: usize, cells: Cells, peers: &[Cells; 81]) -> Outcome {
        let mut places = self.places[digit] & cells;
        let first = bits::pop(&mut places).ok_or(Conflict(cells))?;
        self.work += 14;
        if places == 0 {
            self.keep(first, 1 << digit);
        } else {
            self.strike(digit, bits::cells(places).fold(peers[first], |all, it| all & peers[it]));
        }
        Ok(())
    }

    /// The grid of each cell's lowest candidate.
    pub(super) fn grid(&self) -> Grid {
        Grid::from_fn(|cell| DigitSet::from_bits(self.mask(cell.index())).first())
    }
}
