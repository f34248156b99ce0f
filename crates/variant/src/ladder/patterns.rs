//! Finds the patterns of classic sudoku, over any houses.

use sudolink_grid::{Cell, CellSet, Digit, DigitSet};

use super::board::Board;
use super::moves::Move;
use super::{House, Ladder, is_single};

/// Which cells an intersection acts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    /// The rest of another house in which all the digit's places lie.
    House,
    /// Any that sees them all, each perhaps in another way.
    Peers,
}

impl Ladder {
    pub(super) fn reached(&self, places: CellSet, reach: Reach) -> CellSet {
        if reach == Reach::Peers {
            return self.common_peers(places);
        }
        let around = self.houses.iter().filter(|house| (places - house.cells).is_empty());
        around.fold(CellSet::EMPTY, |all, house| all | house.cells) - places
    }

    pub(super) fn naked_singles(board: &Board, among: CellSet, found: &mut Vec<Move>) {
        let is_naked = |&cell: &Cell| is_single(board.candidates[cell].bits());
        found.extend((among & board.open).iter().filter(is_naked).map(Move::NakedSingle));
    }

    pub(super) fn hidden_singles(&self, board: &Board, among: CellSet, found: &mut Vec<Move>) {
        for (house, &House { cells, .. }) in self.full_houses().iter().enumerate() {
            if (cells & among).is_empty() {
                continue;
            }
            let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for cell in (cells & board.open).iter() {
                twice |= board.candidates[cell] & once;
                once |= board.candidates[cell];
            }
            found.extend((once - twice).iter().map(|digit| Move::HiddenSingle(house, digit)));
        }
    }

    pub(super) fn intersections(
        &self,
        reach: Reach,
        board: &Board,
        among: CellSet,
        found: &mut Vec<Move>,
    ) {
        for (house, &House { cells, .. }) in self.full_houses().iter().enumerate() {
            for digit in self.size.digits().iter().filter(|_| !(cells & among).is_empty()) {
                let places = board.places(digit) & cells & board.open;
                if !places.is_empty()
                    && !(self.common_peers(places) & board.places(digit)).is_empty()
                {
                    found.push(Move::Intersection(house, digit, reach));
                }
            }
        }
    }

    pub(super) fn subsets(
        &self,
        count: usize,
        board: &Board,
        among: CellSet,
        found: &mut Vec<Move>,
    ) {
        for (house, &House { cells, .. }) in self.houses.iter().enumerate() {
            let open = cells & board.open;
            // In a full house, a larger subset is a smaller one of the other kind.
            let least = if house < self.full_houses { 2 * count } else { count };
            if (cells & among).is_empty() || open.len() < least {
                continue;
            }
            let (mut digits, mut places) = ([0; 9], [0; 9]);
            for (at, cell) in cells.iter().enumerate().filter(|it| open.contains(it.1)) {
                digits[at] = board.candidates[cell].bits();
                board.candidates[cell].iter().for_each(|digit| places[digit.index()] |= 1 << at);
            }
            choose(&digits, count, 0, 0, &mut |chosen| {
                found.push(Move::NakedSubset(house, chosen))
            });
            if house < self.full_houses {
                choose(&places, count, 0, 0, &mut |it| found.push(Move::HiddenSubset(house, it)));
            }
        }
    }

    pub(super) fn fish(&self, count: usize, board: &Board, found: &mut Vec<Move>) {
        for digit in self.size.digits().iter() {
            let (mut rows, mut columns) = ([0; 9], [0; 9]);
            for cell in (board.places(digit) & board.open).iter() {
                rows[cell.row()] |= 1 << cell.column();
                columns[cell.column()] |= 1 << cell.row();
            }
            for (lines, in_rows) in [(rows, true), (columns, false)] {
                choose(&lines, count, 0, 0, &mut |it| found.push(Move::Fish(digit, in_rows, it)));
            }
        }
    }
}

/// The members of `cells` whose places in it are the set bits.
pub(super) fn picked(cells: CellSet, bits: u16) -> CellSet {
    cells.iter().enumerate().filter(|it| bits >> it.0 & 1 == 1).map(|it| it.1).collect()
}

/// A fish's candidates, and the lines that cross them.
pub(super) fn fish_cells(
    board: &Board,
    digit: Digit,
    in_rows: bool,
    lines: u16,
) -> (CellSet, CellSet) {
    let place = |cell: Cell| {
        if in_rows { (cell.row(), cell.column()) } else { (cell.column(), cell.row()) }
    };
    let base: CellSet =
        board.places(digit).iter().filter(|&it| lines >> place(it).0 & 1 == 1).collect();
    let crossed = base.iter().fold(0_u16, |all, cell| all | 1 << place(cell).1);
    let is_fish = crossed.count_ones() <= lines.count_ones();
    (base, Cell::all().filter(|&cell| is_fish && crossed >> place(cell).1 & 1 == 1).collect())
}

/// Finds each choice of `count` sets that have only `count` members among them.
fn choose(sets: &[u16; 9], count: usize, chosen: u16, members: u16, found: &mut dyn FnMut(u16)) {
    if chosen.count_ones() as usize == count {
        return found(chosen);
    }
    for (at, set) in sets.iter().enumerate().skip(16 - chosen.leading_zeros() as usize) {
        if *set != 0 && (members | set).count_ones() as usize <= count {
            choose(sets, count, chosen | 1 << at, members | set, found);
        }
    }
}
