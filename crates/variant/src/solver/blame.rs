//! Where to guess: among the cells of recent conflicts, with few choices.

use super::bits::{self, Cells, Mask};
use super::board::Board;
use super::network::Network;
use super::propagator::Propagator;

/// How much more each conflict weighs than the one before, so that old ones fade.
const GROWTH: f32 = 1.0 + 1.0 / 1500.0;
/// What each of a digit's places in a house counts for, if it has two and if it has three. Sums
/// gain more from a cell's bounds, and other constraints from a digit's place.
const PLACES_WITH_SUMS: &[f32] = &[0.42];
const PLACES: &[f32] = &[0.8, 0.3];
/// What a cell counts for if it is one of the last three of a propagator.
const NEARLY_DONE: f32 = 1.5;
/// One over the number of candidates that are wrong, by the number of candidates.
const ODDS: [f32; 10] = [0.0, 0.0, 1.0, 0.5, 0.333, 0.25, 0.2, 0.167, 0.143, 0.125];

/// The floats see only basic arithmetic, which gives the same bits on every host.
pub(super) struct Blame {
    of_cell: [f32; 81],
    /// What the next conflict weighs.
    step: f32,
    places: &'static [f32],
}

impl Blame {
    /// Before any conflict, the cells of small constraints come first.
    pub(super) fn new(network: &Network) -> Self {
        let of_cell = std::array::from_fn(|cell| 1.0 + 5.0 * network.pairs.of(cell).len() as f32);
        let has_sums = network.propagators.iter().any(|it| matches!(it, Propagator::Sum(_)));
        let places = if has_sums { PLACES_WITH_SUMS } else { PLACES };
        let mut blame = Self { of_cell, step: 1.0, places };
        for cells in network.propagators.iter().map(|it| it.cells()) {
            blame.add(cells, 10.0 / cells.count_ones() as f32);
        }
        blame
    }

    fn add(&mut self, cells: Cells, weight: f32) {
        bits::cells(cells).for_each(|cell| self.of_cell[cell] += weight * self.step);
    }

    /// Blames the cell of the last guess, the cells that it filled and those of the conflict.
    pub(super) fn record(&mut self, guessed: usize, filled: Cells, conflict: Cells) {
        // The fewer cells it took to reach the conflict, the better they are to guess in.
        let count = filled.count_ones().max(1) as f32;
        self.add(filled, 350.0 / (count * count * count));
        self.add(conflict, 0.3);
        self.of_cell[guessed] += 1.2 * self.step;
        self.step *= GROWTH;
        if self.step > 1e9 {
            self.step *= 1e-9;
            self.of_cell.iter_mut().for_each(|blame| *blame = *blame * 1e-9 + 1e-9);
        }
    }

    /// Takes a little blame from cells that were filled with no conflict.
    pub(super) fn excuse(&mut self, filled: Cells) {
        bits::cells(filled).for_each(|cell| self.of_cell[cell] = self.of_cell[cell] * 0.994 + 1e-9);
    }

    /// An open cell, and some of its candidates to try first.
    pub(super) fn guess(&self, network: &Network, board: &mut Board) -> (usize, Mask) {
        let (mut best, mut cell) = (0.0, 0);
        let nearly_done = !board.have_more_open(&[wide::i8x16::splat(3); _]);
        for other in bits::cells(board.open) {
            let bonus = [NEARLY_DONE, 1.0][usize::from(network.watchers[other] & nearly_done == 0)];
            let score = self.of_cell[other] * bonus * ODDS[bits::count(board.mask(other))];
            if score > best {
                (best, cell) = (score, other);
            }
            board.work += 2;
        }
        // Halving the range tightens the bounds of sums, whichever half is taken.
        let mask = board.mask(cell);
        let middle = (bits::sum(bits::lowest(mask)) + bits::sum(bits::highest(mask))) / 2;
        let mut guess = (cell, (1 << middle) - 1);
        if bits::count(mask) == 2 {
            return guess;
        }
        let crusts = 1 | 1 << (network.size.get() - 1);
        if network.sandwiched & bits::only(cell) != 0 && mask & crusts != 0 {
            guess.1 = crusts;
        }
        for (houses, scarce) in network.houses.sets.chunks(8).zip(board.scarce) {
            for (digits, weight) in scarce.into_iter().zip(self.places) {
                for (lane, digit) in bits::lane_digits(digits) {
                    let places = || bits::cells(board.places[digit] & houses[lane]);
                    let score = weight * places().map(|it| self.of_cell[it]).sum::<f32>();
                    if score > best {
                        let worse = |a, b| if self.of_cell[a] > self.of_cell[b] { a } else { b };
                        (best, guess) =
                            (score, (places().reduce(worse).unwrap_or(cell), 1 << digit));
                    }
                    board.work += 13;
                }
            }
        }
        guess
    }
}
