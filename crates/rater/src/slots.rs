//! Nine-bit masks: some of a unit's cells, some of the digits, or some of nine parallel lines.

use std::iter;
use std::ops::BitOr;

use sudolink_grid::{Cell, CellSet, Digit, Unit, UnitKind};

/// Bit n stands for the nth of nine things. A unit's cells are counted row by row.
pub(crate) type Slots = u16;

/// The indices of the set bits, lowest first.
pub(crate) fn indices(mut slots: Slots) -> impl Iterator<Item = usize> + Clone {
    iter::from_fn(move || {
        let index = (slots != 0).then(|| slots.trailing_zeros() as usize)?;
        slots &= slots - 1;
        Some(index)
    })
}

/// The number of set bits, by table: baseline x86-64 has no instruction for it.
pub(crate) fn count(slots: Slots) -> usize {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut slots = 0;
        while slots < 512 {
            counts[slots] = slots.count_ones() as u8;
            slots += 1;
        }
        counts
    };
    usize::from(COUNTS[usize::from(slots) % 512])
}

/// Whether exactly one bit is set.
pub(crate) fn is_single(slots: Slots) -> bool {
    slots ^ slots.wrapping_sub(1) > slots.wrapping_sub(1)
}

/// The digit with this index.
pub(crate) fn digit(index: usize) -> Digit {
    Digit::new(index as u8 + 1).expect("an index below 9")
}

/// The nth cell of a unit.
#[inline]
pub(crate) fn cell(unit: Unit, slot: usize) -> Cell {
    static CELLS: [[[Cell; 9]; 9]; 3] = {
        let mut cells = [[[Cell::new(0).unwrap(); 9]; 9]; 3];
        let mut index = 0;
        while index < 81 * 3 {
            let cell = Cell::new(index / 3).unwrap();
            let (unit, slot) = memberships(cell)[index % 3];
            cells[unit.kind() as usize][unit.index()][slot.trailing_zeros() as usize] = cell;
            index += 1;
        }
        cells
    };
    CELLS[unit.kind() as usize][unit.index()][slot]
}

/// These cells of a unit.
pub(crate) fn cells(unit: Unit, slots: Slots) -> CellSet {
    indices(slots).map(|slot| cell(unit, slot)).collect()
}

/// The slots of those of these cells that lie in a unit.
pub(crate) fn of(unit: Unit, cells: CellSet) -> Slots {
    (cells & unit.cells()).iter().map(|cell| memberships(cell)[unit.kind() as usize].1).sum()
}

/// Every choice of `size` of these bits, by rising value.
pub(crate) fn subsets(slots: Slots, size: usize) -> impl Iterator<Item = Slots> {
    let next = move |&it: &Slots| (it != slots).then(|| it.wrapping_sub(slots) & slots);
    iter::successors(Some(0), next).filter(move |&it| count(it) == size)
}

/// These units of one kind.
pub(crate) fn units(kind: UnitKind, slots: Slots) -> impl Iterator<Item = Unit> + Clone {
    indices(slots).filter_map(move |index| Unit::new(kind, index))
}

/// A cell's box, row and column, each with the cell's slot in it.
pub(crate) const fn memberships(cell: Cell) -> [(Unit, Slots); 3] {
    let [block, row, column] = cell.units();
    let (y, x) = (row.index(), column.index());
    [(block, 1 << (y % 3 * 3 + x % 3)), (row, 1 << x), (column, 1 << y)]
}

/// Some of nine masks that have only as many bits between them as there are masks. Naked sets,
/// hidden sets and fish are all this pattern, seen along different axes.
#[derive(Clone, Copy)]
pub(crate) struct Locked {
    /// Which masks.
    pub(crate) members: Slots,
    /// Their union.
    pub(crate) span: Slots,
}

impl Locked {
    /// Tries every choice of `size` masks, each of two bits or more, by rising value of `members`.
    #[inline]
    pub(crate) fn find(
        masks: &[Slots; 9],
        size: usize,
        accept: impl Fn(Self) -> bool,
    ) -> Option<Self> {
        let eligible = (0..9)
            .map(|index| Slots::from((2..=size).contains(&count(masks[index]))) << index)
            .fold(0, BitOr::bitor);
        if count(eligible) < size {
            return None;
        }
        Self { members: 0, span: 0 }.grow(masks, size, eligible, &accept)
    }

    /// Adds members from the highest down, as long as the span stays small enough.
    fn grow(
        self,
        masks: &[Slots; 9],
        size: usize,
        eligible: Slots,
        accept: &impl Fn(Self) -> bool,
    ) -> Option<Self> {
        let missing = size - count(self.members);
        if missing == 0 {
            return (count(self.span) == size && accept(self)).then_some(self);
        }
        indices(eligible).find_map(|index| {
            let grown = Self { members: self.members | 1 << index, span: self.span | masks[index] };
            let lower = eligible & ((1 << index) - 1);
            let can_lock = (count(grown.span) <= size) & (count(lower) + 1 >= missing);
            can_lock.then(|| grown.grow(masks, size, lower, accept))?
        })
    }

    /// Whether a mask that is not a member has a bit in the span, which the pattern rules out.
    pub(crate) fn eliminates(self, masks: &[Slots; 9]) -> bool {
        indices(!self.members & 0o777).any(|index| masks[index] & self.span != 0)
    }
}
