//! A killer's cages. They cover the grid, look the same upside down, and come in three sizes at
//! least, from two cells up.
//!
//! **How they use random numbers must never change**, because the daily killer rests on it.

use sudolink_grid::{Cell, CellSet, Random};

use super::draft::Draft;
use super::shape::{around, dead_ends, opposite, paired, pick, turned};
use crate::Size;

/// What a puzzle's cages are like.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    /// A cage aims at one of these sizes, and never exceeds the last.
    pub(super) sizes: &'static [u8],
    /// With more cages than this, too many would be pairs.
    pub(super) most: usize,
}

pub(super) struct Cutter {
    size: Size,
    cut: Cut,
    /// For each cell, those that cannot share its cage: they, or those opposite, repeat a digit.
    barred: [CellSet; 81],
}

impl Cutter {
    pub(super) fn new(draft: &Draft, cut: Cut) -> Self {
        let (size, mut holding) = (draft.size(), [CellSet::EMPTY; 10]);
        size.cells().iter().for_each(|cell| holding[draft.value(cell) as usize].insert(cell));
        let alike = |cell| holding[draft.value(cell) as usize];
        let mut barred = [CellSet::EMPTY; 81];
        for cell in size.cells().iter() {
            let other = opposite(size, cell);
            barred[cell.index()] = alike(cell) | turned(size, alike(other)) | other.into();
        }
        Self { size, cut, barred }
    }

    /// The cages, with this cell's and one or two beside it cut anew. It may fail.
    pub(super) fn recut(
        &self,
        cages: &[CellSet],
        cell: Cell,
        random: &mut Random,
    ) -> Option<Vec<CellSet>> {
        let cage_of = |cell| cages.iter().copied().find(|it| it.contains(cell));
        let mut free = cage_of(cell)?;
        for _ in 0..=random.below(2) {
            free |= cage_of(pick(around(free) & self.size.cells(), random)?)?;
        }
        let free = paired(self.size, free);
        let kept = cages.iter().copied().filter(|&it| (it & free).is_empty()).collect();
        self.cover(kept, free, random).filter(|new| new.iter().any(|it| !cages.contains(it)))
    }

    /// The cages, and new ones for the `free` cells. It may fail.
    pub(super) fn cover(
        &self,
        mut cages: Vec<CellSet>,
        mut free: CellSet,
        random: &mut Random,
    ) -> Option<Vec<CellSet>> {
        let middle =
            self.size.cell(4, 4).filter(|&it| self.size == Size::NINE && free.contains(it));
        if let Some(middle) = middle {
            let arm = pick(around(middle.into()) & free, random)?;
            cages.push(paired(self.size, CellSet::from(arm) | middle.into()));
            free -= *cages.last()?;
        }
        // To start in a dead end leaves few cells alone.
        while let Some(start) = dead_ends(free).first().or(free.first()) {
            let mut cage = self.grow(start, free, random);
            if cage.len() == 1 {
                cage |= self.take_host(&mut cages, start)?;
            }
            cages.extend([cage, turned(self.size, cage)]);
            free -= paired(self.size, cage);
        }
        let sizes = cages.iter().fold(0u16, |sizes, cage| sizes | 1 << cage.len());
        (cages.len() <= self.cut.most && sizes.count_ones() >= 3).then_some(cages)
    }

    fn grow(&self, start: Cell, mut free: CellSet, random: &mut Random) -> CellSet {
        let (mut cage, mut last) = (CellSet::from(start), start);
        for _ in 1..self.cut.sizes[random.below(self.cut.sizes.len())] {
            free -= self.barred[last.index()];
            let Some(next) = pick(around(cage) & free, random) else { break };
            cage.insert(next);
            last = next;
        }
        cage
    }

    /// Takes out the smallest cage that a lone cell can join, and the one opposite.
    fn take_host(&self, cages: &mut Vec<CellSet>, lone: Cell) -> Option<CellSet> {
        let largest = usize::from(*self.cut.sizes.last()?);
        let can_host = |&cage: &CellSet| {
            around(cage).contains(lone)
                && (cage & self.barred[lone.index()]).is_empty()
                && cage.len() < largest
                && turned(self.size, cage) != cage
        };
        let host = cages.iter().copied().filter(can_host).min_by_key(|it| it.len())?;
        cages.retain(|&it| it != host && it != turned(self.size, host));
        Some(host)
    }
}
