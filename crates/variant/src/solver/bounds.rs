//! The least and the greatest sum of cells that hold different digits.

use super::bits::{self, Cells, Mask, NINE_DIGITS};
use super::board::{Board, Conflict, Outcome};
use super::group::Group;

/// The least digits that a group can hold together, and the mirror of the greatest.
#[inline(always)]
fn extremes(board: &Board, group: &Group) -> Result<[Mask; 2], Conflict> {
    let (mut least, mut most) = (0_u32, 0_u32);
    for mask in group.iter().map(|cell| board.mask(cell)) {
        // The carry finds the first digit that is free, from the cell's lowest on.
        least |= least + u32::from(bits::lowest(mask));
        most |= most + u32::from(bits::lowest(bits::mirror(mask)));
    }
    let is_possible = least | most <= NINE_DIGITS.into();
    if is_possible { Ok([least as Mask, most as Mask]) } else { Err(Conflict(group.set)) }
}

/// A group's least sum and its greatest.
#[inline(always)]
pub(super) fn range(board: &Board, group: &Group) -> Result<[i32; 2], Conflict> {
    let [least, most] = extremes(board, group)?;
    Ok([least, bits::mirror(most)].map(bits::sum))
}

/// Keeps a group's sum within so much above its least, and so much below its greatest.
#[inline]
pub(super) fn narrow(
    board: &mut Board,
    group: &Group,
    slack: [i32; 2],
    peers: &[Cells; 81],
) -> Outcome {
    board.work += 8 + 2 * group.len() as u32;
    for side in (0..2).filter(|&side| slack[side] < 8) {
        let (taken, slack) = (u32::from(extremes(board, group)?[side]), slack[side]);
        let turn = |mask| if side == 0 { mask } else { bits::mirror(mask) };
        let mut fixed = 0;
        for cell in group.iter() {
            // Without this cell, the others save at most the top of the run that it starts in.
            let mask = turn(board.mask(cell));
            let above_run = (taken + u32::from(bits::lowest(mask))) & !taken;
            board.keep(cell, turn((above_run << slack).wrapping_sub(1) as Mask));
            fixed |= bits::if_single(mask);
        }
        // A digit is needed if the next free one is too far above it.
        let needed = (1..=slack).fold(taken, |needed, by| needed & (taken | !0 << 9) >> by);
        board.work += 8 + 5 * group.len() as u32;
        for digit in bits::digits(turn(needed as Mask & !fixed)) {
            board.require(digit, group.set, peers)?;
        }
    }
    Ok(())
}
