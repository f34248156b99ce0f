//! Sets of digits and of cells as plain integers, which the solver shifts and adds.

/// A set of digits. The lowest bit is the digit 1.
pub(super) type Mask = u16;
/// A set of cells, by their indices.
pub(super) type Cells = u128;

/// Eight sets of digits, which are worked on at once.
pub(super) type Lanes = wide::u16x8;

pub(super) const NINE_DIGITS: Mask = 0x1ff;

#[derive(Clone, Copy)]
#[repr(align(4))]
struct Facts {
    count: u8,
    sum: u8,
    /// The sum, if there is one digit.
    value: u8,
}

static FACTS: [Facts; 512] = {
    let (mut facts, mut mask) = ([Facts { count: 0, sum: 0, value: 0 }; 512], 1_usize);
    while mask < 512 {
        let (rest, index) = (facts[mask & (mask - 1)], mask.trailing_zeros() as u8);
        let value = if rest.count == 0 { index + 1 } else { 0 };
        facts[mask] = Facts { count: rest.count + 1, sum: rest.sum + index + 1, value };
        mask += 1;
    }
    facts
};

static MIRRORS: [Mask; 512] = {
    let (mut mirrors, mut mask) = ([0; 512], 0);
    while mask < 512 {
        mirrors[mask] = (mask as Mask).reverse_bits() >> 7;
        mask += 1;
    }
    mirrors
};

#[inline(always)]
pub(super) fn count(mask: Mask) -> usize {
    FACTS[usize::from(mask & NINE_DIGITS)].count.into()
}

#[inline(always)]
pub(super) fn sum(mask: Mask) -> i32 {
    FACTS[usize::from(mask & NINE_DIGITS)].sum.into()
}

/// The digit's value, if there is only one, and otherwise 0.
#[inline(always)]
pub(super) fn value(mask: Mask) -> i32 {
    FACTS[usize::from(mask & NINE_DIGITS)].value.into()
}

/// Turns each digit into 10 less itself, so that code for the least sum also finds the greatest.
#[inline(always)]
pub(super) fn mirror(mask: Mask) -> Mask {
    MIRRORS[usize::from(mask & NINE_DIGITS)]
}

#[inline(always)]
pub(super) fn lowest(mask: Mask) -> Mask {
    mask & mask.wrapping_neg()
}

#[inline(always)]
pub(super) fn highest(mask: Mask) -> Mask {
    mirror(lowest(mirror(mask)))
}

/// Whether there is at most one digit.
#[inline(always)]
pub(super) fn is_single(mask: Mask) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

/// The digit, if there is only one, and otherwise none.
#[inline(always)]
pub(super) fn if_single(mask: Mask) -> Mask {
    mask * Mask::from(is_single(mask))
}

/// All ones in each lane that has at most one digit.
#[inline(always)]
pub(super) fn are_single(lanes: Lanes) -> Lanes {
    (lanes & (lanes - Lanes::ONE)).simd_eq(Lanes::ZERO)
}

/// The index of each digit in each lane, after that of its lane.
#[inline(always)]
pub(super) fn lane_digits(lanes: Lanes) -> impl Iterator<Item = (usize, usize)> {
    let masks = lanes.to_array().into_iter().rev();
    cells(masks.fold(0, |all, mask| all << 16 | u128::from(mask))).map(|bit| (bit / 16, bit % 16))
}

/// The digits' indices, in order.
#[inline(always)]
pub(super) fn digits(mask: Mask) -> impl Iterator<Item = usize> {
    ones(mask.into())
}

/// The places of the bits that are set, in order.
#[inline(always)]
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(first)
    })
}

/// The cells' indices, in order.
#[inline(always)]
pub(super) fn cells(mut set: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || pop(&mut set))
}

/// Takes the first cell out of a set.
#[inline(always)]
pub(super) fn pop(set: &mut Cells) -> Option<usize> {
    let first = (*set != 0).then(|| set.trailing_zeros() as usize)?;
    *set &= *set - 1;
    Some(first)
}

/// The set of one cell.
#[inline(always)]
pub(super) fn only(cell: usize) -> Cells {
    1 << cell
}
