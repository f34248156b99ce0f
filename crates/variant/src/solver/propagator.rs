//! The constraints on more than two cells, and how each narrows a board.

use super::bits::{self, Cells, Lanes, Mask};
use super::board::{Board, Conflict, Outcome};
use super::group::Group;
use super::sets::{self, Fit};
use super::sum::Sum;

/// Each removes only candidates that are in no solution, and is exact once its cells are filled.
pub(super) enum Propagator {
    Sum(Box<Sum>),
    /// The group holds one of these sets.
    Run(Group, Lanes),
    /// The ends, the inner cells, and how many different digits those hold at least.
    Between([usize; 2], Cells, usize),
    /// The cells hold each digit at least so often.
    Holds(Cells, [u8; 9]),
    /// The line, in order, and its sum.
    Sandwich(Group, i32),
}

impl Propagator {
    /// The propagator for different digits that leave no gap.
    pub(super) fn run(cells: Cells, size: usize) -> Self {
        let group = Group::new(cells);
        let run = |start| ((1_u16 << group.len()) - 1) << start;
        let runs: [Mask; 8] =
            std::array::from_fn(|start| if start + group.len() <= size { run(start) } else { 0 });
        Self::Run(group, runs.into())
    }

    pub(super) fn cells(&self) -> Cells {
        match self {
            Self::Sum(sum) => sum.cells,
            Self::Run(group, _) | Self::Sandwich(group, _) => group.set,
            Self::Between([a, b], inner, _) => inner | bits::only(*a) | bits::only(*b),
            Self::Holds(cells, _) => *cells,
        }
    }

    #[inline]
    pub(super) fn propagate(&self, board: &mut Board, peers: &[Cells; 81]) -> Outcome {
        match self {
            Self::Sum(sum) => sum.propagate(board, peers),
            Self::Run(group, runs) => {
                sets::hold_one(board, group.list(), group.set, &[*runs], peers)
            }
            Self::Between(ends, inner, width) => between(board, *ends, *inner, *width),
            Self::Holds(cells, counts) => holds(board, *cells, counts, peers),
            Self::Sandwich(line, total) => sandwich(board, line, *total),
        }
    }
}

fn between(board: &mut Board, ends: [usize; 2], inner: Cells, width: usize) -> Outcome {
    let below = |mask| bits::highest(mask).saturating_sub(1);
    let above = |mask| !(bits::lowest(mask) << 1).wrapping_sub(1);
    let (mut lows, mut highs) = (Mask::MAX, Mask::MAX);
    for cell in bits::cells(inner) {
        (lows, highs) = (lows & below(board.mask(cell)), highs & above(board.mask(cell)));
        board.work += 6;
    }
    board.work += 20;
    let (mut kept, mut inside) = ([0; 2], 0);
    for (low, high) in [(0, 1), (1, 0)] {
        let (lows, highs) = (lows & board.mask(ends[low]), highs & board.mask(ends[high]));
        let lows = lows & below(highs) >> width;
        let highs = highs & above(lows) << width;
        kept[low] |= lows;
        kept[high] |= highs;
        inside |= above(lows) & below(highs);
    }
    board.keep(ends[0], kept[0]);
    board.keep(ends[1], kept[1]);
    bits::cells(inner).for_each(|cell| board.keep(cell, inside));
    if inside == 0 { Err(Conflict(inner)) } else { Ok(()) }
}

fn holds(board: &mut Board, cells: Cells, counts: &[u8; 9], peers: &[Cells; 81]) -> Outcome {
    let (open, mut missing) = (cells & board.open, *counts);
    for cell in bits::cells(cells & !open) {
        let count = &mut missing[board.mask(cell).trailing_zeros() as usize];
        *count = count.saturating_sub(1);
    }
    board.work += 40;
    let (mut wanted, mut spare) = (0, open.count_ones() as i32);
    for (digit, &count) in missing.iter().enumerate().filter(|it| *it.1 > 0) {
        (wanted, spare) = (wanted | 1 << digit, spare - i32::from(count));
        board.require(digit, open, peers)?;
        let places = board.places[digit] & open;
        if count > 1 && places.count_ones() < count.into() {
            return Err(Conflict(cells));
        } else if count > 1 && places.count_ones() == count.into() {
            bits::cells(places).for_each(|cell| board.keep(cell, 1 << digit));
        }
    }
    if spare == 0 {
        bits::cells(open).for_each(|cell| board.keep(cell, wanted));
    }
    if spare < 0 { Err(Conflict(cells)) } else { Ok(()) }
}

/// Tries each pair of places for the crusts, with each set of digits between them.
fn sandwich(board: &mut Board, line: &Group, total: i32) -> Outcome {
    let (size, mut masks) = (line.len(), [0; 9]);
    masks.iter_mut().zip(line.iter()).for_each(|(mask, cell)| *mask = board.mask(cell));
    let (all, crusts): (Mask, Mask) = ((1 << size) - 1, 1 | 1 << (size - 1));
    let (mut fit, mut options) = (Fit::new(), [Lanes::ZERO; 9]);
    board.work += 120;
    for first in (0..size).filter(|&at| masks[at] & crusts != 0) {
        for last in (first + 1..size).filter(|&at| masks[at] & crusts != 0) {
            board.work += 6;
            if (masks[first] | masks[last]) & crusts != crusts {
                continue;
            }
            let count = last - first - 1;
            let nothing = (count == 0 && total == 0).then_some(Lanes::ZERO);
            // Less 1 each, the digits from 2 on are those from 1 on.
            let fillings =
                sets::combinations(count, total - count as i32).iter().map(|&it| it + it);
            for inside in fillings.chain(nothing) {
                // A set with a digit too large leaves too many for the cells outside.
                let outside = !inside & Lanes::splat(all & !crusts);
                let inside = inside & Lanes::splat(all & !crusts);
                for (at, option) in options[..size].iter_mut().enumerate() {
                    let side = if first < at && at < last { inside } else { outside };
                    let side = if at == first || at == last { Lanes::splat(crusts) } else { side };
                    *option = side & Lanes::splat(masks[at]);
                }
                fit.add(Lanes::splat(all), &mut options[..size]);
                board.work += 50;
            }
        }
    }
    fit.narrow(board, line.iter());
    if fit.is_empty() { Err(Conflict(line.set)) } else { Ok(()) }
}
