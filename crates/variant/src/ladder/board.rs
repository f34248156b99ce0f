use sudolink_grid::{Cell, CellSet, Digit, DigitSet, Grid, Notes};

use crate::Size;

/// The candidates, by cell and by digit. A filled cell keeps its digit as its one candidate.
#[derive(Clone, Copy)]
pub(super) struct Board {
    pub(super) candidates: Notes,
    places: [CellSet; 9],
    /// The cells that are not filled.
    pub(super) open: CellSet,
    /// The cells that have lost their last candidate.
    pub(super) emptied: CellSet,
    /// The cells that have changed since somebody last took this.
    pub(super) changed: CellSet,
}

impl Board {
    pub(super) fn new(size: Size) -> Self {
        let (mut candidates, mut places, open) = (Notes::EMPTY, [CellSet::EMPTY; 9], size.cells());
        open.iter().for_each(|cell| candidates[cell] = size.digits());
        places[..size.get()].fill(open);
        Self { candidates, places, open, emptied: CellSet::EMPTY, changed: open }
    }

    #[inline]
    pub(super) fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    /// The filled cells' digits.
    pub(super) fn grid(&self) -> Grid {
        Grid::from_fn(|cell| self.candidates[cell].first().filter(|_| !self.open.contains(cell)))
    }

    /// The empty cells' candidates.
    pub(super) fn notes(&self) -> Notes {
        Notes::from_fn(
            |it| if self.open.contains(it) { self.candidates[it] } else { DigitSet::EMPTY },
        )
    }

    /// Removes a cell's other candidates, and tells whether it had any.
    pub(super) fn keep(&mut self, cell: Cell, digits: DigitSet) -> bool {
        let (removed, only) = (self.candidates[cell] - digits, CellSet::from(cell));
        if removed.is_empty() {
            return false;
        }
        removed.iter().for_each(|digit| self.places[digit.index()] -= only);
        self.candidates[cell] &= digits;
        if self.candidates[cell].is_empty() {
            self.emptied |= only;
        }
        self.changed |= only;
        true
    }

    /// The same for some cells, each with its own digits.
    pub(super) fn keep_all(&mut self, cells: CellSet, digits: &Notes) -> bool {
        cells.iter().fold(false, |any, cell| self.keep(cell, digits[cell]) | any)
    }

    /// Removes a digit from some cells, and tells whether any had it.
    pub(super) fn remove(&mut self, digit: Digit, cells: CellSet) -> bool {
        let cells = cells & self.places(digit);
        self.places[digit.index()] -= cells;
        self.changed |= cells;
        for cell in cells.iter() {
            self.candidates[cell].remove(digit);
            if self.candidates[cell].is_empty() {
                self.emptied.insert(cell);
            }
        }
        !cells.is_empty()
    }

    pub(super) fn place(&mut self, cell: Cell, digit: Digit, peers: CellSet) {
        self.keep(cell, digit.into());
        self.remove(digit, peers);
        self.open.remove(cell);
        self.changed.insert(cell);
    }
}
