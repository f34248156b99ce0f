use sudolink_grid::sort::sort_by_key;
use sudolink_grid::{Cell, CellSet, DigitSet, Grid};

use crate::{Kind, RuleError, Size};

/// A grid's size and its regions: the boxes, or whatever stands in their place.
///
/// No digit repeats in a region. A region need not be connected or hold every digit, and a cell
/// may be in none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    size: Size,
    /// For each cell, its region's number or 0. Regions count from 1, in the order of their first
    /// cells.
    numbers: [u8; 81],
}

impl Layout {
    /// Nine boxes of three by three.
    pub const CLASSIC: Self = Self::boxes(Size::NINE);

    /// The usual boxes, which are as square as they can be, and wider than high. A grid of 5 or 7
    /// has none.
    pub const fn boxes(size: Size) -> Self {
        let height = match size.get() {
            9 => 3,
            4 | 6 | 8 => 2,
            _ => return Self { size, numbers: [0; 81] },
        };
        Self::with_boxes(size, height)
    }

    /// Boxes of this many rows, which must divide the size and be neither 1 nor all of it.
    pub const fn with_boxes(size: Size, height: usize) -> Self {
        let (rows, mut numbers, mut at) = (size.get(), [0; 81], 0);
        while at < rows * rows {
            let (row, column) = (at / rows, at % rows);
            numbers[row * 9 + column] = (row / height * height + column * height / rows + 1) as u8;
            at += 1;
        }
        Self { size, numbers }
    }

    /// The layout with these regions, in any order. They must not overlap.
    pub fn new(size: Size, regions: &[CellSet]) -> Result<Self, RuleError> {
        let mut regions: Vec<_> = regions.iter().copied().filter(|it| !it.is_empty()).collect();
        sort_by_key(&mut regions, |region| region.first());
        // Other programs give a grid that has no boxes its rows as regions.
        if regions.iter().copied().eq(size.rows()) {
            regions.clear();
        }
        let (mut numbers, mut taken) = ([0; 81], CellSet::EMPTY);
        for (region, number) in regions.into_iter().zip(1..) {
            if !(region - size.cells()).is_empty() {
                return Err(RuleError::OffGrid(Kind::Jigsaw));
            } else if region.len() > size.get() {
                return Err(RuleError::TooLarge(Kind::Jigsaw));
            } else if !(region & taken).is_empty() {
                return Err(RuleError::Misshapen(Kind::Jigsaw));
            }
            taken |= region;
            region.iter().for_each(|cell| numbers[cell.index()] = number);
        }
        Ok(Self { size, numbers })
    }

    /// How many rows, columns and digits there are.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The index of a cell's region among [`Self::regions`].
    pub fn region_of(&self, cell: Cell) -> Option<usize> {
        usize::from(self.numbers[cell.index()]).checked_sub(1)
    }

    /// The regions, in the order of their first cells.
    pub fn regions(&self) -> Vec<CellSet> {
        let mut regions = Vec::with_capacity(9);
        for cell in self.size.cells().iter() {
            let Some(index) = self.region_of(cell) else { continue };
            regions.resize(regions.len().max(index + 1), CellSet::EMPTY);
            regions[index].insert(cell);
        }
        regions
    }

    /// The rows, the columns and the regions.
    pub fn houses(&self) -> impl Iterator<Item = CellSet> + use<> {
        self.size.rows().chain(self.size.columns()).chain(self.regions())
    }

    /// The digits that a grid has nowhere in a cell's row, column or region. Links are packed by
    /// this, so it must never know another rule.
    pub fn unseen_digits(&self, grid: &Grid, cell: Cell) -> DigitSet {
        let region = self.region_of(cell);
        let seen = grid.clues().filter(|&(other, _)| {
            other.row() == cell.row()
                || other.column() == cell.column()
                || region.is_some() && self.region_of(other) == region
        });
        self.size.digits() - seen.map(|(_, digit)| digit).collect()
    }

    /// Whether the regions are boxes, lying or standing.
    pub fn has_boxes(&self) -> bool {
        let rows = self.size.get();
        (2..rows).any(|it| rows.is_multiple_of(it) && *self == Self::with_boxes(self.size, it))
    }
}
