//! Fits cells that hold different digits to the sets of digits that they may hold together.

use std::sync::LazyLock;

use super::bits::{self, Cells, Lanes, Mask};
use super::board::{Board, Conflict, Outcome};

/// The sets of digits by their size and their sum, with their number. There are at most
/// 12 of a kind.
static COMBINATIONS: LazyLock<Vec<([Lanes; 2], usize)>> = LazyLock::new(|| {
    let mut all = vec![([Lanes::ZERO; 2], 0); 10 * 46];
    for set in 1..512 {
        let (alike, count) = &mut all[bits::count(set) * 46 + bits::sum(set) as usize];
        alike[*count / 8].as_mut_array()[*count % 8] = set;
        *count += 1;
    }
    all
});

/// The sets of so many digits that have this sum. An unused lane is empty.
#[inline]
pub(super) fn combinations(count: usize, sum: i32) -> &'static [Lanes] {
    let sum = if (0..46).contains(&sum) { sum as usize } else { 0 };
    let (alike, count) = &COMBINATIONS[count * 46 + sum];
    &alike[..count.div_ceil(8)]
}

/// What the sets that fit have in common, lane by lane.
pub(super) struct Fit {
    /// For each cell, the digits that it can hold.
    allowed: [Lanes; 9],
    /// The digits that some set does without.
    spared: Lanes,
}

impl Fit {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self { allowed: [Lanes::ZERO; 9], spared: Lanes::ZERO }
    }

    /// Tries eight sets. `options` has the digits of each set that each cell could hold. One round
    /// of hidden singles and one of naked singles make this exact for three cells, and close to it
    /// for more.
    #[inline(always)]
    pub(super) fn add(&mut self, sets: Lanes, options: &mut [Lanes]) {
        let is_empty = |lanes: Lanes| lanes.simd_eq(Lanes::ZERO);
        let (mut once, mut twice) = (Lanes::ZERO, Lanes::ZERO);
        for &option in &*options {
            twice |= once & option;
            once |= option;
        }
        let (mut taken, mut clashes) = (Lanes::ZERO, Lanes::ZERO);
        for option in &mut *options {
            let hidden = *option & !twice;
            clashes |= hidden & (hidden - Lanes::ONE);
            *option = hidden | *option & is_empty(hidden);
            let single = *option & bits::are_single(*option);
            clashes |= taken & single;
            taken |= single;
        }
        let mut covered = Lanes::ZERO;
        for option in &mut *options {
            *option &= !taken | bits::are_single(*option);
            clashes |= is_empty(*option);
            covered |= *option;
        }
        let fits = is_empty(clashes | covered ^ sets);
        for (allowed, &option) in self.allowed.iter_mut().zip(&*options) {
            *allowed |= option & fits;
        }
        self.spared |= !sets & fits;
    }

    /// Whether no set fits.
    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.allowed[0] == Lanes::ZERO
    }

    /// Removes the candidates that no set allows.
    #[inline(always)]
    pub(super) fn narrow(&self, board: &mut Board, cells: impl Iterator<Item = usize>) {
        cells.zip(&self.allowed).for_each(|(cell, &allowed)| board.keep(cell, union(allowed)));
    }
}

#[inline(always)]
fn union(lanes: Lanes) -> Mask {
    let [low, high]: [u64; 2] = wide::bytemuck::cast(lanes);
    let four = low | high;
    let two = four | four >> 32;
    (two | two >> 16) as Mask
}

/// Makes cells that differ hold exactly one of the sets. They are given as a list and as a set.
pub(super) fn hold_one(
    board: &mut Board,
    list: &[u8],
    cells: Cells,
    sets: &[Lanes],
    peers: &[Cells; 81],
) -> Outcome {
    board.work += (sets.len() * (8 + 3 * list.len())) as u32;
    // With the length known, the loops unroll and the lanes stay in registers.
    let spared = match list.len() {
        2 => narrow(board, &list[..2], sets),
        3 => narrow(board, &list[..3], sets),
        4 => narrow(board, &list[..4], sets),
        5 => narrow(board, &list[..5], sets),
        _ => narrow(board, list, sets),
    };
    let needed = !spared.ok_or(Conflict(cells))?;
    bits::digits(needed).try_for_each(|digit| board.require(digit, cells, peers))
}

/// Returns the digits that some set does without, if any set fits.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn narrow(board: &mut Board, list: &[u8], sets: &[Lanes]) -> Option<Mask> {
    let (mut fit, mut options) = (Fit::new(), [Lanes::ZERO; 9]);
    let cells = || list.iter().map(|&cell| usize::from(cell));
    for &sets in sets {
        for (option, cell) in options.iter_mut().zip(cells()) {
            *option = sets & Lanes::splat(board.mask(cell));
        }
        fit.add(sets, &mut options[..list.len()]);
    }
    if fit.is_empty() {
        return None;
    }
    fit.narrow(board, cells());
    Some(union(fit.spared))
}
