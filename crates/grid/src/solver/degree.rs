//! The fast branching heuristic, which suits proper puzzles: fewest candidates, then highest
//! degree.

use std::array;

use super::board::{Board, Guess, cells_in, field};
use super::boxes::{
    Boxes, NOTHING, is_zero, occupied, others_in_band, others_in_stack, without_lowest,
};
use super::rules::triads;
use crate::Cell;

/// Takes the cells with two candidates, or else three, or else any open cell, and guesses in the
/// one with the most open peers. There is no guess on a full board.
#[inline]
pub(super) fn guess(board: &Board) -> Option<Guess> {
    let beyond_one = board.vectors().map(without_lowest);
    let open = flags(beyond_one);
    let open_cells = gather(open);
    if is_zero(open_cells) {
        return None;
    }
    let beyond_two = beyond_one.map(without_lowest);
    let mut shortlist = open_cells ^ gather(flags(beyond_two));
    if is_zero(shortlist) {
        shortlist = open_cells ^ gather(flags(beyond_two.map(without_lowest)));
    }
    if is_zero(shortlist) {
        shortlist = open_cells;
    }
    let degrees = sum_over_peers(open);
    // One integer for score and cell keeps the loop free of branches.
    let best =
        cells_in(shortlist).map(|cell| field(&degrees, cell) << 8 | u32::from(cell.0)).max()?;
    board.lowest_candidate(Cell(best as u8))
}

/// 1 in each field that is not empty.
#[inline]
fn flags(vectors: [Boxes; 9]) -> [Boxes; 9] {
    vectors.map(|vector| occupied(vector) >> 9)
}

/// Puts the flags of vector `n` at bit `n` of each field.
#[inline]
fn gather(flags: [Boxes; 9]) -> Boxes {
    flags.iter().rev().fold(NOTHING, |set, &flag| set + set + flag)
}

/// For each cell, the sum of its own value and those of its 20 peers.
#[inline]
fn sum_over_peers(values: [Boxes; 9]) -> [Boxes; 9] {
    let [rows, columns] = triads(&values, |a, b| a + b);
    let own_box = rows[0] + rows[1] + rows[2];
    let box_and_row = rows.map(others_in_band).map(|[a, b]| a + b + own_box);
    let rest_of_column = columns.map(others_in_stack).map(|[a, b]| a + b);
    array::from_fn(|i| box_and_row[i / 3] + rest_of_column[i % 3])
}
