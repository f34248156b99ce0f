//! What a sum says at a glance: the sets of digits that make it, or its bounds.

use std::sync::LazyLock;

use sudolink_grid::{CellSet, DigitSet, Notes};

use super::union;

const SUMS: usize = 46;

/// By their size and sum, and then the runs by their size. Each list is in reading order.
static SETS: LazyLock<Vec<Vec<DigitSet>>> = LazyLock::new(|| {
    let mut lists = vec![Vec::new(); 10 * SUMS + 10];
    for mirrored in (0..512_u16).rev() {
        let set = DigitSet::from_bits(mirrored.reverse_bits() >> 7);
        lists[set.len() * SUMS + sum_of(set) as usize].push(set);
        if set.bits() & (set.bits() + (set.bits() & set.bits().wrapping_neg())) == 0 {
            lists[10 * SUMS + set.len()].push(set);
        }
    }
    lists
});

pub(super) fn sum_of(digits: DigitSet) -> i32 {
    digits.iter().map(|digit| i32::from(digit.get())).sum()
}

/// The sets of so many digits that make a sum.
pub(super) fn combinations(count: usize, sum: i32) -> &'static [DigitSet] {
    if count < 10 && (0..SUMS as i32).contains(&sum) {
        &SETS[count * SUMS + sum as usize]
    } else {
        &[]
    }
}

/// The sets of so many consecutive digits.
pub(super) fn runs(count: usize) -> &'static [DigitSet] {
    &SETS[10 * SUMS + count]
}

/// Whether each cell has one of the set's digits, and each digit is in some cell.
pub(super) fn fits(set: DigitSet, candidates: &Notes, cells: CellSet, all: DigitSet) -> bool {
    (set - all).is_empty() && cells.iter().all(|cell| !(candidates[cell] & set).is_empty())
}

/// A sum in which digits may repeat.
#[derive(PartialEq)]
pub(super) struct Sum {
    /// Cells that all see each other, and their factor.
    pub(super) groups: Vec<(CellSet, i32)>,
    pub(super) total: i32,
}

impl Sum {
    /// Keeps the digits that leave the other cells neither too much nor too little.
    pub(super) fn narrow(&self, candidates: &mut Notes) {
        let before = *candidates;
        let (mut least, mut most) = (0, 0);
        for &(cells, factor) in &self.groups {
            let (low, high) = bounds(&before, cells, factor);
            (least, most) = (least + low, most + high);
        }
        for &(cells, factor) in &self.groups {
            let (low, high) = bounds(&before, cells, factor);
            for cell in cells.iter() {
                let (rest_low, rest_high) = bounds(&before, cells - cell.into(), factor);
                let rest = least - low + rest_low..=most - high + rest_high;
                let fitting = before[cell]
                    .iter()
                    .filter(|digit| rest.contains(&(self.total - factor * i32::from(digit.get()))));
                candidates[cell] = fitting.collect();
            }
        }
    }
}

/// The least and the most that cells with different digits can add.
pub(super) fn bounds(candidates: &Notes, cells: CellSet, factor: i32) -> (i32, i32) {
    let all = u32::from(union(candidates, cells).bits());
    let (mut unused_low, mut unused_high, mut least, mut most) = (all, all, 0, 0);
    for cell in cells.iter() {
        let own = u32::from(candidates[cell].bits());
        // Where no digit is left the cells cannot be filled, and then any bounds are true.
        let low = (unused_low & (own | own.wrapping_neg()) | 1 << 9).trailing_zeros();
        let high = 32 - (unused_high & (u32::MAX >> (own | 1).leading_zeros())).leading_zeros();
        (unused_low, unused_high) = (unused_low & !(1 << low), unused_high & !(1 << high >> 1));
        (least, most) = (least + low as i32 + 1, most + high as i32);
    }
    if factor > 0 { (factor * least, factor * most) } else { (factor * most, factor * least) }
}
