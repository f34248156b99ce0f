//! Sums whose factors are 1 or -1, which are quick to combine.

use super::bits::{self, Cells};
use super::board::Board;
use super::sum::Sum;

/// The digits of some cells, less those of others, make the total.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Equation {
    pub(super) plus: Cells,
    pub(super) minus: Cells,
    pub(super) total: i32,
}

impl Equation {
    pub(super) fn of(sum: &Sum) -> Option<Self> {
        let (plus, minus) = (sum.cells & !sum.negative, sum.negative);
        sum.has_unit_factors.then_some(Self { plus, minus, total: sum.total })
    }

    pub(super) fn to_sum(self, peers: &[Cells; 81]) -> Sum {
        let terms: Vec<_> = bits::cells(self.cells()).map(|cell| (cell, self.sign(cell))).collect();
        Sum::new(&terms, self.total, peers)
    }

    pub(super) fn cells(&self) -> Cells {
        self.plus | self.minus
    }

    pub(super) fn len(&self) -> usize {
        self.cells().count_ones() as usize
    }

    /// How far the total is from what average digits would make.
    pub(super) fn skew(&self, size: usize) -> usize {
        let count = self.plus.count_ones() as i32 - self.minus.count_ones() as i32;
        (2 * self.total).abs_diff(count * (size as i32 + 1)) as usize / 2
    }

    fn sign(&self, cell: usize) -> i32 {
        if self.plus & bits::only(cell) == 0 { -1 } else { 1 }
    }

    pub(super) fn negated(self) -> Self {
        Self { plus: self.minus, minus: self.plus, total: -self.total }
    }

    /// This or its negation, so that the two compare equal.
    pub(super) fn normal(self) -> Self {
        if self.plus < self.minus { self.negated() } else { self }
    }

    /// The difference, unless a cell would count twice.
    pub(super) fn less(&self, other: &Self) -> Option<Self> {
        (self.plus & other.minus | self.minus & other.plus == 0).then(|| Self {
            plus: self.plus & !other.plus | other.minus & !self.minus,
            minus: self.minus & !other.minus | other.plus & !self.plus,
            total: self.total - other.total,
        })
    }

    /// The same without the cells that a board has filled.
    pub(super) fn on(self, board: &Board) -> Self {
        let filled = bits::cells(self.cells() & !board.open);
        let known: i32 = filled.map(|cell| self.sign(cell) * bits::sum(board.mask(cell))).sum();
        let [plus, minus] = [self.plus, self.minus].map(|cells| cells & board.open);
        Self { plus, minus, total: self.total - known }
    }
}
