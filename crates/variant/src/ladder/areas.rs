//! Whole houses set against the cages or the regions that nearly fill them.

use sudolink_grid::sort::sort_by_key;
use sudolink_grid::{CellSet, DigitSet};

use super::board::Board;
use super::condition::Condition;
use super::sum::sum_of;
use super::{House, HouseKind, Ladder, union};
use crate::edge::is_connected;

/// Nobody matches more leftover cells than this on each side.
const MOST_LEFTOVERS: usize = 6;

pub(super) struct Areas {
    /// The rule of 45. The smallest areas come first.
    pub(super) balances: Vec<Balance>,
    pub(super) leftovers: Vec<Balance>,
}

/// Whole houses, and the cages or regions that take almost the same cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Balance {
    /// The houses' cells.
    pub area: CellSet,
    /// The cages' or regions' cells.
    pub cover: CellSet,
    /// What the cages add up to.
    pub caged: i32,
}

impl Balance {
    /// The area's cells that are not covered.
    pub fn innies(&self) -> CellSet {
        self.area - self.cover
    }

    /// The covered cells that stick out of the area.
    pub fn outies(&self) -> CellSet {
        self.cover - self.area
    }

    pub(super) fn cells(&self) -> CellSet {
        self.innies() | self.outies()
    }
}

impl Ladder {
    pub(super) fn areas(&self) -> &Areas {
        self.areas.get_or_init(|| Areas { balances: self.balances(), leftovers: self.leftovers() })
    }

    /// The innies less the outies are the area's total less the cages' total.
    pub(super) fn balance(&self, balance: &Balance, board: &mut Board) -> bool {
        let houses = (balance.area.len() / self.size.get()) as u32;
        let (mut terms, mut total) =
            (Vec::new(), (houses * self.size.total()) as i32 - balance.caged);
        for cell in balance.cells().iter() {
            let factor = if balance.area.contains(cell) { 1 } else { -1 };
            match board.open.contains(cell) {
                true => terms.push((cell, factor)),
                false => total -= factor * sum_of(board.candidates[cell]),
            }
        }
        self.keep_fillings(&self.sum(&terms, total), balance.cells() & board.open, board)
    }

    /// The innies and the outies hold the same digits.
    pub(super) fn match_leftovers(balance: &Balance, board: &mut Board) -> bool {
        let held = |cells| union(&board.candidates, cells);
        let shared: DigitSet = held(balance.innies()) & held(balance.outies());
        balance.cells().iter().fold(false, |any, cell| board.keep(cell, shared) | any)
    }

    /// Those that hold every digit.
    pub(super) fn regions(&self) -> Vec<CellSet> {
        let is_region = |house: &&House| matches!(house.kind, HouseKind::Region(_));
        self.full_houses().iter().filter(is_region).map(|house| house.cells).collect()
    }

    /// So many neighbouring rows, at each place, and then columns.
    fn bands(&self, count: usize) -> Vec<CellSet> {
        let lines: Vec<_> = self.size.rows().chain(self.size.columns()).collect();
        let windows = lines.chunks(self.size.get()).flat_map(|lines| lines.windows(count));
        windows.map(|band| band.iter().fold(CellSet::EMPTY, |all, &line| all | line)).collect()
    }

    fn balances(&self) -> Vec<Balance> {
        let (mut cages, mut taken) = (Vec::new(), CellSet::EMPTY);
        for part in self.parts.iter().filter(|part| part.is_cage) {
            if let Condition::Sets([set, ..]) = part.condition
                && (part.cells & taken).is_empty()
            {
                taken |= part.cells;
                cages.push((part.cells, sum_of(*set)));
            }
        }
        if cages.is_empty() {
            return Vec::new();
        }
        let (regions, mut balances) = (self.regions(), Vec::new());
        let mut areas: Vec<_> = self.full_houses().iter().map(|house| house.cells).collect();
        for (at, &region) in regions.iter().enumerate() {
            areas
                .extend(regions[..at].iter().map(|&it| it | region).filter(|&it| is_connected(it)));
        }
        areas.extend((2..=self.size.get()).flat_map(|count| self.bands(count)));
        self.spend(areas.len() * (100 + 10 * cages.len()));
        for area in areas {
            // The cages that lie inside, those that mostly do, and all that reach into it.
            let mut three = [Balance { area, cover: CellSet::EMPTY, caged: 0 }; 3];
            for &(cells, sum) in cages.iter().filter(|it| !(it.0 & area).is_empty()) {
                let outside = cells - area;
                let first = if outside.is_empty() {
                    0
                } else {
                    1 + usize::from(2 * outside.len() >= cells.len())
                };
                for balance in &mut three[first..] {
                    (balance.cover, balance.caged) = (balance.cover | cells, balance.caged + sum);
                }
            }
            for balance in [three[0], three[2], three[1]] {
                let is_small = (1..=self.size.get()).contains(&balance.cells().len());
                let is_new = || !balances.iter().rev().take(2).any(|it| *it == balance);
                if is_small && balance.caged > 0 && is_new() {
                    balances.push(balance);
                }
            }
        }
        balances
    }

    /// Each band of lines, with as many regions as it has lines: those that lie most in it.
    fn leftovers(&self) -> Vec<Balance> {
        let (mut regions, mut leftovers) = (self.regions(), Vec::new());
        for count in (1..self.size.get()).filter(|_| self.is_jigsaw).take(regions.len()) {
            for area in self.bands(count) {
                self.spend(600);
                sort_by_key(&mut regions, |region| (*region - area).len());
                let cover = regions[..count].iter().fold(CellSet::EMPTY, |all, &it| all | it);
                let balance = Balance { area, cover, caged: 0 };
                let is_new = leftovers.iter().all(|it: &Balance| it.cells() != balance.cells());
                if (1..=MOST_LEFTOVERS).contains(&balance.innies().len()) && is_new {
                    leftovers.push(balance);
                }
            }
        }
        leftovers
    }
}
