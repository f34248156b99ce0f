//! What follows from all the ways to fill a few cells: their combinations, and what they must hold.

use sudolink_grid::{CellSet, Digit, Notes};

use super::board::Board;
use super::condition::Condition;
use super::part::Part;
use super::{Ladder, is_single};

/// Nobody goes through the fillings of more empty cells than this.
const MOST_CELLS: usize = 5;

impl Ladder {
    pub(super) fn is_small(cells: CellSet, board: &Board) -> bool {
        (cells & board.open).len() <= MOST_CELLS
    }

    /// Whether a part's fillings can say more than its own deduction did.
    pub(super) fn has_combinations(part: &Part, board: &Board) -> bool {
        let least = match part.condition {
            Condition::Digits(_) | Condition::Around(..) | Condition::Rising(_) => return false,
            Condition::Line(..) => 3,
            _ => 2,
        };
        part.cells.len() >= least && (2..=MOST_CELLS).contains(&(part.cells & board.open).len())
    }

    /// Removes the candidates that are in no filling.
    pub(super) fn keep_fillings(
        &self,
        condition: &Condition,
        cells: CellSet,
        board: &mut Board,
    ) -> bool {
        let (mut left, mut used) = (board.candidates, Notes::EMPTY);
        for cell in cells.iter() {
            while let Some(digit) = (left[cell] - used[cell]).first() {
                let mut tried = left;
                tried[cell] = digit.into();
                match self.filling(condition, cells, cells, tried, &used) {
                    Some(found) => cells.iter().for_each(|it| used[it] |= found[it]),
                    None => left[cell].remove(digit),
                }
            }
        }
        board.keep_all(cells, &left)
    }

    /// Removes each digit that a part must hold from the cells that see all its places there.
    pub(super) fn hold(&self, part: &Part, board: &mut Board) -> bool {
        let mut is_changed = false;
        for digit in self.size.digits().iter() {
            let places = board.places(digit) & part.cells;
            let seeing = self.common_peers(places) & board.places(digit);
            if !places.is_empty() && !seeing.is_empty() && self.must_hold(part, digit, board) {
                is_changed |= board.remove(digit, seeing);
            }
        }
        is_changed
    }

    fn must_hold(&self, Part { cells, condition, .. }: &Part, digit: Digit, board: &Board) -> bool {
        let mut without = board.candidates;
        cells.iter().for_each(|cell| without[cell].remove(digit));
        let unfixed = if Self::is_small(*cells, board) { *cells } else { CellSet::EMPTY };
        self.filling(condition, *cells, unfixed, without, &Notes::EMPTY).is_none()
    }

    /// Some way to give each of `unfixed` one digit, with digits that are not `used` if it can.
    pub(super) fn filling(
        &self,
        condition: &Condition,
        cells: CellSet,
        mut unfixed: CellSet,
        mut candidates: Notes,
        used: &Notes,
    ) -> Option<Notes> {
        loop {
            for cell in unfixed.iter() {
                let digit = candidates[cell];
                if is_single(digit.bits()) {
                    unfixed.remove(cell);
                    (self.peers(cell) & cells).iter().for_each(|peer| candidates[peer] -= digit);
                }
            }
            // With no work left, every candidate passes as possible.
            if !self.spend(60 + condition.cost(cells)) {
                return Some(candidates);
            }
            condition.narrow(self.size, cells, &mut candidates);
            if cells.iter().any(|cell| candidates[cell].is_empty()) {
                return None;
            } else if !unfixed.iter().any(|cell| is_single(candidates[cell].bits())) {
                break;
            }
        }
        let Some(cell) = unfixed.first() else { return Some(candidates) };
        let (fresh, stale) = (candidates[cell] - used[cell], candidates[cell] & used[cell]);
        fresh.iter().chain(stale.iter()).find_map(|digit| {
            candidates[cell] = digit.into();
            self.filling(condition, cells, unfixed, candidates, used)
        })
    }
}
