use sudolink_grid::{Cell, CellSet, DigitSet, Grid, Notes, Pencilling, Puzzle};

use crate::{Candidate, Candidates};

/// A player's digits and notes, checked against the solution.
///
/// The notes are read as [`Pencilling`] says.
///
/// ```
/// use sudolink_grid::{Grid, Notes};
/// use sudolink_rater::Progress;
///
/// let grid: Grid =
///     "400000000000051302000400700803000000040080000000507009000000100005609074000100096".parse()?;
/// let puzzle = *grid.verdict().puzzle().unwrap();
/// let notes: Notes = format!(",123{}", ",".repeat(79)).parse()?;
/// assert!(Progress::new(&puzzle, &Grid::EMPTY, &notes).lost().is_empty());
///
/// let progress = Progress::new(&puzzle, &Grid::EMPTY, &notes.or(&Notes::plain(&grid)));
/// assert_eq!(progress.lost().first().unwrap().to_string(), "r1c2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub(crate) solution: Grid,
    mistakes: CellSet,
    lost: CellSet,
    board: Candidates,
    pencilling: Pencilling,
}

impl Progress {
    /// The puzzle before any move.
    pub fn start(puzzle: &Puzzle) -> Self {
        Self::new(puzzle, &Grid::EMPTY, &Notes::EMPTY)
    }

    /// An entry in a clue's cell is ignored, and so are notes in a cell with a digit.
    pub fn new(puzzle: &Puzzle, entries: &Grid, notes: &Notes) -> Self {
        let solution = *puzzle.solution();
        let grid = Grid::from_fn(|cell| puzzle.clues()[cell].or(entries[cell]));
        let mistakes: CellSet =
            grid.filled().iter().filter(|&cell| grid[cell] != solution[cell]).collect();
        let pencilling = Pencilling::classic(notes, &grid);
        let lost = pencilling.lost(&solution);

        let right = Grid::from_fn(|cell| grid[cell].filter(|_| !mistakes.contains(cell)));
        let listed = pencilling.listed() - lost;
        let notes =
            Notes::from_fn(|it| if listed.contains(it) { notes[it] } else { DigitSet::EMPTY });
        Self { solution, mistakes, lost, board: Candidates::with_notes(&right, &notes), pencilling }
    }

    /// The cells with a wrong digit.
    pub fn mistakes(&self) -> CellSet {
        self.mistakes
    }

    /// The empty cells whose complete notes leave out their answer.
    pub fn lost(&self) -> CellSet {
        self.lost
    }

    /// The board without what is wrong on it, and without notes that are not complete. Those cells
    /// have their plain candidates.
    pub fn board(&self) -> &Candidates {
        &self.board
    }

    /// Whether every cell is filled, and rightly.
    pub fn is_solved(&self) -> bool {
        *self.board.grid() == self.solution
    }

    /// Whether notes that are not complete leave out any candidate.
    pub(crate) fn has_omissions(&self) -> bool {
        Cell::all().any(|cell| self.pencilling.omits(cell, self.board.at(cell)))
    }

    /// Whether the notes show this removal as made. `proved` is the board once logic has removed
    /// all that it can before the next digit.
    pub(crate) fn shows_removal(&self, removal: Candidate, proved: &Candidates) -> bool {
        self.pencilling.shows_removal(removal.cell, removal.digit, proved.at(removal.cell))
    }

    /// The same game, with `board` for its candidates and no other notes.
    pub(crate) fn with_board(&self, board: Candidates) -> Self {
        Self { pencilling: Pencilling::classic(&Notes::EMPTY, board.grid()), board, ..*self }
    }
}
