//! Takes clues away from a solution for as long as it stays the only one.

use sudolink_grid::{Cell, CellSet, Grid, Puzzle, Random, Verdict};

use crate::Symmetry;

/// Easy puzzles stop at this many clues or just below. Sparser ones need no harder step, but the
/// next one takes longer to find.
pub(crate) const EASY_CLUES: usize = 36;
/// A clue count that never stops the digging, so the puzzle ends up minimal.
pub(crate) const MINIMAL: usize = 0;
/// Scanning more unavoidable sets than this would cost as much as calling the solver.
const MOST_UNAVOIDABLE: usize = 400;

/// Makes puzzles that have one and the same solution.
pub(crate) struct Digger {
    solution: Grid,
    symmetry: Symmetry,
    /// For each digit, its cells in the solution.
    holding: [CellSet; 9],
    /// Sets of cells that can be filled another way, so that every puzzle has a clue in each. Which
    /// ones are known depends on the solver, but they only save asking it.
    unavoidable: Vec<CellSet>,
}

impl Digger {
    pub(crate) fn new(solution: Grid, symmetry: Symmetry) -> Self {
        let mut holding = [CellSet::EMPTY; 9];
        for (cell, digit) in solution.clues() {
            holding[digit.index()].insert(cell);
        }
        Self { solution, symmetry, holding, unavoidable: Vec::new() }
    }

    /// Digs a new puzzle until it is minimal or has no more than `enough` clues.
    pub(crate) fn draw(&mut self, enough: usize, random: &mut Random) -> Puzzle {
        let orbits = self.shuffled_orbits(CellSet::ALL, random);
        let kept = self.dig(CellSet::ALL, &orbits, enough);
        proved(&self.clues(kept))
    }

    /// Returns the puzzle without its redundant clues.
    pub(crate) fn trim(&mut self, puzzle: &Puzzle, random: &mut Random) -> Puzzle {
        let filled = puzzle.clues().filled();
        let orbits = self.shuffled_orbits(filled, random);
        let kept = self.dig(filled, &orbits, MINIMAL);
        proved(&self.clues(kept))
    }

    /// Adds `added` orbits to a minimal puzzle and removes the clues that become redundant, which
    /// often gives one about as hard. Returns `None` if no old clue can go.
    pub(crate) fn exchange(
        &mut self,
        puzzle: &Puzzle,
        added: usize,
        random: &mut Random,
    ) -> Option<Puzzle> {
        let filled = puzzle.clues().filled();
        let mut new = self.shuffled_orbits(CellSet::ALL - filled, random);
        new.truncate(added);
        let old = self.shuffled_orbits(filled, random);
        let kept = self.dig(new.iter().fold(filled, |all, &orbit| all | orbit), &old, MINIMAL);
        if (filled - kept).is_empty() {
            return None;
        }
        let kept = self.dig(kept, &new, MINIMAL);
        Some(proved(&self.clues(kept)))
    }

    fn shuffled_orbits(&self, cells: CellSet, random: &mut Random) -> Vec<CellSet> {
        let mut orbits = self.symmetry.orbits(cells);
        random.shuffle(&mut orbits);
        orbits
    }

    /// Tries each orbit once, in order. One pass is enough: a clue that is needed stays needed as
    /// others go.
    fn dig(&mut self, mut kept: CellSet, orbits: &[CellSet], enough: usize) -> CellSet {
        for &orbit in orbits {
            if kept.len() > enough && self.is_redundant(orbit, kept - orbit) {
                kept -= orbit;
            }
        }
        kept
    }

    fn is_redundant(&mut self, orbit: CellSet, rest: CellSet) -> bool {
        if self.unavoidable.iter().rev().any(|&set| (set & rest).is_empty()) {
            return false;
        }
        if orbit.iter().all(|cell| self.is_single(cell, rest)) {
            return true;
        }
        let Verdict::Multiple(first, second) = self.clues(rest).verdict() else { return true };
        if self.unavoidable.len() >= MOST_UNAVOIDABLE {
            self.unavoidable.clear();
        }
        for other in [first, second].iter().filter(|&other| *other != self.solution) {
            // Shifting bits in avoids an unpredictable branch for each cell.
            let shift_in = |bits, cell| bits << 1 | u128::from(other[cell] != self.solution[cell]);
            self.unavoidable.push(CellSet::from_bits(Cell::all().rev().fold(0, shift_in)));
        }
        false
    }

    /// Whether these clues make the cell a naked or hidden single. That settles most of the early
    /// removals at a fraction of the solver's cost.
    fn is_single(&self, cell: Cell, clues: CellSet) -> bool {
        let (mut seen, mut rivals) = (0, CellSet::ALL - clues - cell.into());
        for holders in self.holding {
            seen += u32::from(!(holders & clues & cell.peers()).is_empty());
            if holders.contains(cell) {
                (holders & clues).iter().for_each(|holder| rivals -= holder.peers());
            }
        }
        seen == 8 || cell.units().iter().any(|unit| (rivals & unit.cells()).is_empty())
    }

    fn clues(&self, cells: CellSet) -> Grid {
        let mut clues = Grid::EMPTY;
        cells.iter().for_each(|cell| clues[cell] = self.solution[cell]);
        clues
    }
}

/// The puzzle of clues that are known to have one solution.
pub(crate) fn proved(clues: &Grid) -> Puzzle {
    *clues.verdict().puzzle().expect("the clues have one solution")
}
