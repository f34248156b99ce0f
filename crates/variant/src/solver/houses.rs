//! The groups that hold every digit: hidden singles and locked candidates.

use super::bits::{self, Cells, Lanes, Mask};
use super::board::{Board, MOST_HOUSES, Outcome};

/// A cell with no candidates, which pads the houses of small grids.
const NO_CELL: u8 = 81;

pub(super) struct Houses {
    pub(super) sets: Vec<Cells>,
    /// For each eight houses, their first cells, then their second cells, and so on.
    batches: [[[u8; 8]; 9]; MOST_HOUSES / 8],
    /// For each house, the digits that it holds.
    digits: [[Mask; 8]; MOST_HOUSES / 8],
}

impl Houses {
    pub(super) fn new() -> Self {
        Self {
            sets: Vec::with_capacity(MOST_HOUSES),
            batches: [[[NO_CELL; 8]; 9]; MOST_HOUSES / 8],
            digits: Default::default(),
        }
    }

    /// Returns whether there was room for the house.
    pub(super) fn add(&mut self, cells: Cells, digits: Mask) -> bool {
        let index = self.sets.len();
        if self.sets.contains(&cells) {
            return true;
        } else if index == MOST_HOUSES {
            return false;
        }
        for (place, cell) in self.batches[index / 8].iter_mut().zip(bits::cells(cells)) {
            place[index % 8] = cell as u8;
        }
        self.digits[index / 8][index % 8] = digits;
        self.sets.push(cells);
        true
    }

    pub(super) fn batch_count(&self) -> usize {
        self.sets.len().div_ceil(8)
    }

    /// Scans a batch of eight houses.
    #[inline]
    pub(super) fn scan(&self, board: &mut Board, batch: usize, peers: &[Cells; 81]) -> Outcome {
        let [mut once, mut twice, mut thrice, mut more, mut fixed] = [Lanes::ZERO; 5];
        for cells in &self.batches[batch] {
            let masks: [Mask; 8] = std::array::from_fn(|lane| board.mask(cells[lane].into()));
            let masks = Lanes::from(masks);
            more |= thrice & masks;
            thrice |= twice & masks;
            twice |= once & masks;
            once |= masks;
            fixed |= masks & bits::are_single(masks);
        }
        board.work += 45;
        let scarce = [twice & !thrice, thrice & !more];
        let before = std::mem::replace(&mut board.scarce[batch], scarce);
        let single = Lanes::from(self.digits[batch]) & !twice & !fixed;
        let news = single | scarce[0] & !before[0] | scarce[1] & !before[1];
        for (lane, digit) in bits::lane_digits(news) {
            board.require(digit, self.sets[batch * 8 + lane], peers)?;
        }
        Ok(())
    }
}
