//! Cells that hold different digits.

use super::bits::{self, Cells};

/// Up to nine cells that hold different digits.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub(super) set: Cells,
    list: [u8; 9],
    len: u8,
}

impl Group {
    pub(super) const EMPTY: Self = Self { set: 0, list: [0; 9], len: 0 };

    pub(super) fn new(set: Cells) -> Self {
        let mut group = Self::EMPTY;
        bits::cells(set).take(9).for_each(|cell| group.push(cell));
        group
    }

    /// A large group among the cells, found greedily.
    pub(super) fn within(mut cells: Cells, peers: &[Cells; 81]) -> Self {
        if bits::cells(cells).all(|cell| cells & !peers[cell] == bits::only(cell)) {
            return Self::new(cells);
        }
        let mut group = Self::EMPTY;
        let degree = |cell: usize, cells: Cells| (peers[cell] & cells).count_ones();
        while let Some(cell) = bits::cells(cells).max_by_key(|&cell| degree(cell, cells)) {
            group.push(cell);
            cells &= if group.len() < 9 { peers[cell] } else { 0 };
        }
        group
    }

    #[inline(always)]
    pub(super) fn push(&mut self, cell: usize) {
        self.list[self.len()] = cell as u8;
        self.len += 1;
        self.set |= bits::only(cell);
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.len.into()
    }

    #[inline(always)]
    pub(super) fn list(&self) -> &[u8] {
        &self.list[..self.len()]
    }

    #[inline(always)]
    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        self.list().iter().map(|&cell| cell.into())
    }
}
