//! Aligned exclusion: a candidate is false if every way to fill two or three base cells that uses
//! it would leave no digit for an excluder, a cell that sees them all.

use sudolink_grid::{Cell, CellSet, DigitSet};

use super::peers_among;
use crate::search::{Deduction, Effect, Search};
use crate::slots::{self, Slots};
use crate::{Candidates, Technique, work};

pub(crate) fn pair(position: &Candidates, search: &mut Search) -> Option<Deduction> {
    let [_, excluders, _] = position.cells_by_count();
    search.spend(work::ALIGNED_PAIRS);
    pairs(position, excluders).find_map(|(cells, excluders)| {
        let base = Base { position, cells, excluders };
        base.conclude(search, Technique::AlignedPairExclusion, 62)
    })
}

pub(crate) fn triplet(position: &Candidates, search: &mut Search) -> Option<Deduction> {
    let [_, two, three] = position.cells_by_count();
    let small = two | three;
    search.spend(work::ALIGNED_PAIRS);
    pairs(position, small).find_map(|([first, second], excluders)| {
        // The third cell is one that could exclude for either of the others.
        let thirds = (small & seeing_two(excluders)) - first.into() - second.into();
        let mut thirds =
            peers_among(first, thirds).chain(peers_among(second, thirds - first.peers()));
        thirds.find_map(|third| {
            let excluders = excluders & third.peers();
            let base = Base { position, cells: [first, second, third], excluders };
            base.conclude(search, Technique::AlignedTripletExclusion, 75)
        })
    })
}

/// The pairs of empty cells with two or more excluders, by their later cell.
fn pairs(position: &Candidates, excluders: CellSet) -> impl Iterator<Item = ([Cell; 2], CellSet)> {
    position.empty_cells().iter().flat_map(move |second| {
        let excluders = excluders & second.peers();
        let firsts = (position.empty_cells() & seeing_two(excluders)).iter();
        firsts
            .take_while(move |&first| first < second)
            .map(move |first| ([first, second], excluders & first.peers()))
    })
}

/// The cells that see at least two of these.
fn seeing_two(cells: CellSet) -> CellSet {
    let add = |(one, two), cell: Cell| (one | cell.peers(), two | one & cell.peers());
    cells.iter().fold((CellSet::EMPTY, CellSet::EMPTY), add).1
}

struct Base<'a, const SIZE: usize> {
    position: &'a Candidates,
    cells: [Cell; SIZE],
    excluders: CellSet,
}

/// One digit for each base cell but the last. The last holds all its digits that do not clash with
/// those.
type Filling<const SIZE: usize> = [Slots; SIZE];

impl<const SIZE: usize> Base<'_, SIZE> {
    fn conclude(&self, search: &mut Search, technique: Technique, tenths: u8) -> Option<Deduction> {
        let excluded = self.excluded(search)?;
        let mut losing = [CellSet::EMPTY; 9];
        for (cell, digits) in self.cells.into_iter().zip(excluded) {
            slots::indices(digits).for_each(|index| losing[index].insert(cell));
        }
        let deduction = Deduction { technique, tenths, effect: Effect::Remove(losing) };
        Some(search.conclude(self.position, deduction, |step| {
            step.cells = self.cells.into_iter().collect();
            step.candidates.extend(self.position.within(self.emptied(excluded), DigitSet::ALL));
        }))
    }

    fn marks(&self, cell: Cell) -> Slots {
        self.position.at(cell).bits()
    }

    /// For each base cell, the digits that no allowed filling uses, if there are any.
    fn excluded(&self, search: &mut Search) -> Option<[Slots; SIZE]> {
        search.spend(work::ALIGNED_BASE);
        let mut excluded = self.cells.map(|cell| self.marks(cell));
        let all = union(&excluded);
        // Only a cell whose digits all occur in the base can be emptied. Two cells share 13 peers.
        let (mut excluders, mut count) = ([0; 14], 0);
        for cell in self.excluders.iter() {
            excluders[count] = self.marks(cell);
            count += usize::from(excluders[count] & !all == 0);
        }
        let is_cleared = count == 0
            || self.any_filling(|mut filling| {
                search.spend(work::ALIGNED_FILLING);
                let taken = union(&filling[..SIZE - 1]);
                for left in excluders[..count].iter().map(|marks| marks & !taken) {
                    let needed = if slots::is_single(left) { left } else { 0 };
                    filling[SIZE - 1] &= if left == 0 { 0 } else { !needed };
                }
                if filling[SIZE - 1] != 0 {
                    (0..SIZE).for_each(|index| excluded[index] &= !filling[index]);
                }
                union(&excluded) == 0
            });
        (!is_cleared).then_some(excluded)
    }

    /// An excluder for each way to fill the base that uses an excluded digit.
    fn emptied(&self, excluded: [Slots; SIZE]) -> CellSet {
        let mut emptied = CellSet::EMPTY;
        self.any_filling(|mut filling| {
            for last in slots::indices(filling[SIZE - 1]) {
                filling[SIZE - 1] = 1 << last;
                if (0..SIZE).any(|index| excluded[index] & filling[index] != 0) {
                    let is_emptied = |&cell: &Cell| self.marks(cell) & !union(&filling) == 0;
                    emptied |= self.excluders.iter().filter(is_emptied).take(1).collect();
                }
            }
            false
        });
        emptied
    }

    /// Offers each filling, until one is accepted.
    #[inline]
    fn any_filling(&self, mut accept: impl FnMut(Filling<SIZE>) -> bool) -> bool {
        let marks = self.cells.map(|cell| self.marks(cell));
        let sees = self.cells.map(|cell| self.cells.map(|other| cell.peers().contains(other)));
        let fix = |mut filling: Filling<SIZE>, index: usize, digit: usize| {
            for later in index + 1..SIZE {
                filling[later] &= !(Slots::from(sees[index][later]) << digit);
            }
            filling[index] = 1 << digit;
            filling
        };
        slots::indices(marks[0]).map(|digit| fix(marks, 0, digit)).any(|filling| match SIZE {
            2 => accept(filling),
            _ => slots::indices(filling[1]).any(|digit| accept(fix(filling, 1, digit))),
        })
    }
}

fn union(masks: &[Slots]) -> Slots {
    masks.iter().fold(0, |all, mask| all | mask)
}
