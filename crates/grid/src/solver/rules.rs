//! Constraint propagation, for all boxes and digits at once and without branches.
//!
//! A triad is the three cells that a box shares with a row or a column.

use std::array;

use super::boxes::{
    Boxes, DIGITS, GUARDS, NOTHING, ONES, fill, occupied, others_in_band, others_in_stack,
};

/// Applies each rule once to a board's vectors. Any bit in the result is a contradiction.
#[inline(always)]
pub(super) fn sweep(cells: &mut [Boxes; 9]) -> Boxes {
    naked_singles(cells) | locked_candidates_and_hidden_singles(cells)
}

/// Takes each solved cell's digit from the rest of its box; locked candidates then clear its row
/// and column. Reports cells with no candidate and digits that stand twice in a box.
#[inline(always)]
fn naked_singles(cells: &mut [Boxes; 9]) -> Boxes {
    let (mut borrows, mut placed, mut repeated) = (NOTHING, NOTHING, NOTHING);
    let open = cells.map(|cell| {
        // Only an empty field borrows. That spoils its neighbour, but the board is lost anyway.
        let less_one = cell - ONES;
        borrows |= less_one;
        let open = fill(occupied(cell & less_one));
        let single = cell & !open;
        repeated |= placed & single;
        placed |= single;
        open
    });
    for (cell, open) in cells.iter_mut().zip(open) {
        *cell &= !(placed & open);
    }
    (borrows & GUARDS) | repeated
}

/// Keeps each digit to its viable triads, and solves the cell where a box's only such row and only
/// such column cross. Reports digits that a box has no place for.
#[inline(always)]
fn locked_candidates_and_hidden_singles(cells: &mut [Boxes; 9]) -> Boxes {
    let [rows, columns] = triads(cells, |a, b| a | b);
    let (rows, columns) = (viable(rows, others_in_band), viable(columns, others_in_stack));
    let (other_rows, other_columns) = (other_two(rows), other_two(columns));
    for (index, cell) in cells.iter_mut().enumerate() {
        let (r, c) = (index / 3, index % 3);
        let candidates = *cell & rows[r] & columns[c];
        let hidden = candidates & !(other_rows[r] | other_columns[c]);
        // If two digits need the same cell, the lower stays. The next sweep then finds that the
        // other has no place.
        let less_one = hidden + DIGITS;
        *cell = (candidates & !fill(less_one & GUARDS)) | (hidden & !less_one);
    }
    DIGITS ^ ((rows[0] | other_rows[0]) & (columns[0] | other_columns[0]))
}

/// The cells of each box's three row triads and three column triads, joined by `join`.
#[inline(always)]
pub(super) fn triads(cells: &[Boxes; 9], join: impl Fn(Boxes, Boxes) -> Boxes) -> [[Boxes; 3]; 2] {
    let triad =
        |first: usize, step| join(join(cells[first], cells[first + step]), cells[first + 2 * step]);
    [array::from_fn(|r| triad(3 * r, 1)), array::from_fn(|c| triad(c, 3))]
}

/// A digit takes a different line in each box of a band or stack. So it stays in a triad only if
/// the two other boxes can share the two other lines, one way round or the other.
#[inline(always)]
fn viable(triads: [Boxes; 3], other_boxes: impl Fn(Boxes) -> [Boxes; 2]) -> [Boxes; 3] {
    let others = triads.map(other_boxes);
    array::from_fn(|line| {
        let ([a, b], [c, d]) = (others[(line + 1) % 3], others[(line + 2) % 3]);
        triads[line] & ((a & d) | (b & c))
    })
}

#[inline(always)]
fn other_two([a, b, c]: [Boxes; 3]) -> [Boxes; 3] {
    [b | c, a | c, a | b]
}
