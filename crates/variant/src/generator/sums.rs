//! The basic steps of a killer. **What they deduce must never change**, as in `basics`.

use sudolink_grid::{Cell, CellSet};

use super::basics::Board;
use super::draft::Draft;

/// The work of a look at one cage or house.
const LOOK: u64 = 40;

/// A draft's cages, and the sums that the rule of 45 gives.
pub(super) struct Sums {
    cages: Vec<Cage>,
    /// For each house, the cells in it of the cages that leave it, and then their cells outside.
    leftovers: Vec<(CellSet, u32)>,
    /// Whether to go beyond a glance.
    pub(super) is_studied: bool,
}

struct Cage {
    cells: CellSet,
    /// The sets of digits that make the sum, and then zeros. No sum has more than twelve.
    sets: [u16; 12],
}

impl Cage {
    fn sets(&self) -> impl Iterator<Item = u16> {
        self.sets.into_iter().take_while(|&set| set != 0)
    }
}

impl Sums {
    pub(super) fn new(draft: &Draft, houses: &[CellSet]) -> Self {
        let (mut cages, mut leftovers) = (Vec::with_capacity(draft.cages.len()), Vec::new());
        for &cells in &draft.cages {
            let (mut sets, mut found) = ([0; 12], 0);
            let top = draft.size().get() as u32;
            each_set(0, top, cells.len() as u32, draft.sum(cells), &mut |set| {
                sets[found] = set;
                found += 1;
            });
            cages.push(Cage { cells, sets });
        }
        for &house in houses.iter().filter(|_| !cages.is_empty()) {
            let crosses = |it: &&CellSet| !(**it & house).is_empty() && !(**it - house).is_empty();
            let both = draft.cages.iter().filter(crosses).fold(CellSet::EMPTY, |all, &it| all | it);
            leftovers.extend([both & house, both - house].map(|it| (it, draft.sum(it))));
        }
        Self { cages, leftovers, is_studied: false }
    }

    /// Keeps the digits of the sets that hold a cage's placed digits. It gives its work.
    pub(super) fn glance(&self, board: &mut Board) -> u64 {
        for cage in &self.cages {
            let open = cage.cells & board.open;
            if !open.is_empty() {
                let placed = (cage.cells - open).iter().fold(0, |all, it| all | board.mask(it));
                let fitting = cage.sets().filter(|set| placed & !set == 0);
                let digits = fitting.fold(0, |all, set| all | set);
                open.iter().for_each(|cell| board.keep(cell, digits));
            }
        }
        LOOK * self.cages.len() as u64
    }

    /// Combinations, the digits that a cage must hold, and the rule of 45 for one cell. It gives
    /// its work.
    pub(super) fn study(&self, board: &mut Board, peers: &[CellSet; 81]) -> u64 {
        if !self.is_studied {
            return 0;
        }
        for cage in &self.cages {
            if !(cage.cells & board.open).is_empty() {
                study_cage(cage, board, peers);
            }
        }
        for &(cells, sum) in &self.leftovers {
            let open = cells & board.open;
            if let Some(last) = open.first().filter(|&it| open == it.into()) {
                let value = |cell| board.mask(cell).trailing_zeros() + 1;
                let placed: u32 = (cells - open).iter().map(value).sum();
                board.keep(last, 1 << (sum - placed - 1));
            }
        }
        LOOK * (4 * self.cages.len() + self.leftovers.len() / 4) as u64
    }
}

fn study_cage(cage: &Cage, board: &mut Board, peers: &[CellSet; 81]) {
    let (mut masks, mut kept, mut needed) = ([0; 9], [0; 9], u16::MAX);
    let masks = &mut masks[..cage.cells.len()];
    cage.cells.iter().zip(masks.iter_mut()).for_each(|(cell, mask)| *mask = board.mask(cell));
    let offered = masks.iter().fold(0, |all, mask| all | mask);
    for set in cage.sets().filter(|set| set & !offered == 0) {
        if fits(masks, set, &mut kept) {
            needed &= set;
        }
    }
    cage.cells.iter().zip(kept).for_each(|(cell, digits)| board.keep(cell, digits));
    let open = cage.cells & board.open;
    needed &= open.iter().fold(0, |all, cell| all | board.mask(cell));
    while needed != 0 {
        let digit = needed & needed.wrapping_neg();
        needed -= digit;
        let places: CellSet = open.iter().filter(|&it| board.mask(it) & digit != 0).collect();
        let sees = |all, cell: Cell| all & peers[cell.index()];
        let seeing = places.iter().fold(board.open - places, sees);
        seeing.iter().for_each(|cell| board.keep(cell, !digit));
    }
}

/// Whether the cells can take the set's digits, one each. `kept` gains every way to do so.
fn fits(masks: &[u16], set: u16, kept: &mut [u16]) -> bool {
    let Some((&first, rest)) = masks.split_first() else { return true };
    let (mut digits, mut found) = (first & set, 0);
    while digits != 0 {
        let digit = digits & digits.wrapping_neg();
        digits -= digit;
        if fits(rest, set - digit, &mut kept[1..]) {
            found |= digit;
        }
    }
    kept[0] |= found;
    found != 0
}

/// Gives each way to add `count` different digits up to `top`, which make `sum`, to those `taken`.
fn each_set(taken: u16, top: u32, count: u32, sum: u32, give: &mut dyn FnMut(u16)) {
    if count == 1 {
        if (1..=top).contains(&sum) {
            give(taken | 1 << (sum - 1));
        }
        return;
    }
    for largest in (sum / count + 1).max(count)..=top.min(sum) {
        each_set(taken | 1 << (largest - 1), largest - 1, count - 1, sum - largest, give);
    }
}
