use sudolink_grid::{CellSet, DigitSet, Grid, Notes, Puzzle};

use crate::Candidates;

/// A player's digits and notes, checked against the solution.
///
/// ```
/// use sudolink_grid::{Grid, Notes};
/// use sudolink_rater::Progress;
///
/// let grid: Grid =
///     "400000000000051302000400700803000000040080000000507009000000100005609074000100096".parse()?;
/// let notes: Notes = format!(",123{}", ",".repeat(79)).parse()?;
/// let progress = Progress::new(grid.verdict().puzzle().unwrap(), &Grid::EMPTY, &notes);
/// assert_eq!(progress.lost().first().unwrap().to_string(), "r1c2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub(crate) solution: Grid,
    mistakes: CellSet,
    lost: CellSet,
    board: Candidates,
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
        let missing = solution.clues().filter(|&(cell, digit)| !notes[cell].contains(digit));
        let lost = (notes.noted() - grid.filled()) & missing.map(|(cell, _)| cell).collect();

        let right = Grid::from_fn(|cell| grid[cell].filter(|_| !mistakes.contains(cell)));
        let trusted = notes.noted() - grid.filled() - lost;
        let kept = Notes::from_fn(|cell| match trusted.contains(cell) {
            true => notes[cell],
            false => DigitSet::EMPTY,
        });
        Self { solution, mistakes, lost, board: Candidates::with_notes(&right, &kept) }
    }

    /// The cells with a wrong digit.
    pub fn mistakes(&self) -> CellSet {
        self.mistakes
    }

    /// The empty cells whose notes leave out their answer.
    pub fn lost(&self) -> CellSet {
        self.lost
    }

    /// The board without what is wrong on it: those cells have their plain candidates again.
    pub fn board(&self) -> &Candidates {
        &self.board
    }

    /// Whether every cell is filled, and rightly.
    pub fn is_solved(&self) -> bool {
        *self.board.grid() == self.solution
    }
}
