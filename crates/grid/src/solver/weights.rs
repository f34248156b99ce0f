//! A branching heuristic for sparse grids. It weights each constraint by its recent failures.
//!
//! A sparse grid with no solution has a small contradiction and many free cells. A search that
//! branches elsewhere refutes the contradiction again for each way to fill those cells. Failures
//! cluster around the contradiction, so a search that follows them soon starts there.

use super::board::{Board, Guess};
use crate::{Cell, Digit, Unit, UnitKind};

/// The 324 constraints that a solution meets come in groups of nine. Each of the first 27 groups is
/// a unit, which needs each digit. Each of the last nine is a row, whose cells each need a digit.
const GROUPS: usize = 36;
const FIRST_CELL_GROUP: usize = 27;
const KINDS: [UnitKind; 3] = [UnitKind::Box, UnitKind::Row, UnitKind::Column];

/// Nine counters of four bits. The tally of a cell's candidates has 1 for each, or is 0 if the cell
/// is solved.
const TALLIES: [u64; 512] = {
    let mut tallies = [0; 512];
    let mut bit = 0;
    while bit < 512 * 9 {
        let (candidates, digit) = (bit / 9, bit % 9);
        if !usize::is_power_of_two(candidates) {
            tallies[candidates] |= (candidates as u64 >> digit & 1) << (4 * digit);
        }
        bit += 1;
    }
    tallies
};

/// The factor for a constraint with n ways left is 2520 / n², or 0 once it is satisfied.
const FACTORS: [u64; 16] = [0, 0, 630, 280, 157, 100, 70, 51, 39, 31, 0, 0, 0, 0, 0, 0];

/// The weight that one failure adds. It is also the most that noise adds at a restart.
const FAILURE: u64 = 16;
const UNIFORM: [[u64; 9]; GROUPS] = [[FAILURE; 9]; GROUPS];

/// A weight for each constraint, which grows when a guess that involves it fails.
pub(super) struct Weights {
    constraints: [[u64; 9]; GROUPS],
    noise: u64,
}

impl Weights {
    /// The noise is seeded from the board. Answers are then repeatable, but nobody can build a slow
    /// grid clue by clue against a fixed sequence.
    pub(super) fn new(board: &Board) -> Self {
        let lanes = board.vectors().iter().flat_map(|vector| vector.to_array());
        let noise = lanes.fold(0, |hash, lane| scramble(hash ^ u64::from(lane)));
        Self { constraints: UNIFORM, noise }
    }

    /// Resets all weights. They reinforce themselves, and can lock the search into a poor order.
    pub(super) fn reset(&mut self) {
        self.constraints = UNIFORM;
    }

    /// Halves all weights and adds noise, so that a restart tries something new. No weight falls to
    /// 0, which would make an open constraint look satisfied.
    pub(super) fn decay(&mut self) {
        for weight in self.constraints.as_flattened_mut() {
            self.noise = scramble(self.noise);
            *weight = *weight / 2 + 1 + (self.noise >> 32) % FAILURE;
        }
    }

    /// Raises the weights of the four constraints that the candidate would satisfy.
    pub(super) fn bump(&mut self, Guess { cell, digit }: Guess) {
        for group in unit_groups(cell) {
            self.constraints[group][digit.index()] += FAILURE;
        }
        self.constraints[FIRST_CELL_GROUP + cell.row()][cell.column()] += FAILURE;
    }

    /// Picks a candidate from the open constraint with the highest weight for its number of ways.
    /// Returns `None` on a full board.
    pub(super) fn guess(&self, board: &Board) -> Option<Guess> {
        let ways = count_ways(board);
        let mut best = 0;
        for (group, (weights, ways)) in self.constraints.iter().zip(ways).enumerate() {
            for (member, weight) in weights.iter().enumerate() {
                let score = weight * FACTORS[(ways >> (4 * member) & 15) as usize];
                best = best.max(score << 9 | (group * 9 + member) as u64);
            }
        }
        if best >> 9 == 0 {
            return None;
        }
        let constraint = best as usize % 512;
        let (group, member) = (constraint / 9, constraint % 9);
        if group >= FIRST_CELL_GROUP {
            return board.lowest_candidate(Cell::at(group - FIRST_CELL_GROUP, member)?);
        }
        let digit = Digit::new(member as u8 + 1)?;
        let cells = Unit::new(KINDS[group / 9], group % 9)?.cells();
        let cell = cells.iter().find(|&cell| board.candidates(cell).contains(digit))?;
        Some(Guess { cell, digit })
    }
}

fn scramble(state: u64) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    (state.rotate_left(23) ^ 1).wrapping_mul(GOLDEN_RATIO)
}

#[inline]
fn unit_groups(cell: Cell) -> [usize; 3] {
    let [block, row, column] = cell.units();
    [block.index(), 9 + row.index(), 18 + column.index()]
}

/// Counts the ways left to satisfy each constraint, in four bits each. A satisfied one has 0.
fn count_ways(board: &Board) -> [u64; GROUPS] {
    let mut ways = [0; GROUPS];
    for row in 0..9 {
        for cell in (0..9).filter_map(|column| Cell::at(row, column)) {
            let tally = TALLIES[usize::from(board.candidates(cell).bits())];
            for group in unit_groups(cell) {
                ways[group] += tally;
            }
            // The product's ninth counter is the sum of all nine.
            let candidates = tally.wrapping_mul(0x1_1111_1111) >> 32 & 15;
            ways[FIRST_CELL_GROUP + row] += candidates << (4 * cell.column());
        }
    }
    ways
}
