use crate::solver::{SWEEP_LIMIT, Solver};
use crate::{Cell, CellSet, Grid};

/// A grid that is proved to have exactly one solution. [`Grid::verdict`] makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    clues: Grid,
    solution: Grid,
}

impl Puzzle {
    /// The grid as it was given.
    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    /// The one way to fill it.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// Whether every clue is needed: without any one, there are several solutions.
    pub fn is_minimal(&self) -> bool {
        let mut solver = Solver::default();
        self.clues.filled().iter().all(|spared| {
            let rest = Grid::from_fn(|cell| self.clues[cell].filter(|_| cell != spared));
            solver.two_solutions(&rest)[1].is_some()
        })
    }
}

/// Whether a grid is a proper puzzle, with the evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// There is exactly one solution.
    Unique(Puzzle),
    /// There are at least these two solutions.
    Multiple(Grid, Grid),
    /// No clues clash, but the grid cannot be filled.
    None,
    /// These cells repeat a digit in a row, column or box.
    Conflict(CellSet),
}

impl Verdict {
    /// `unique`, `multiple`, `none` or `conflict`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Unique(_) => "unique",
            Self::Multiple(..) => "multiple",
            Self::None => "none",
            Self::Conflict(_) => "conflict",
        }
    }

    /// The puzzle, if the verdict is unique.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        match self {
            Self::Unique(puzzle) => Some(puzzle),
            _ => None,
        }
    }

    /// The cells that show why the grid is no puzzle: clues that clash, or where solutions differ.
    pub fn faulty_cells(&self) -> CellSet {
        match self {
            Self::Conflict(cells) => *cells,
            Self::Multiple(a, b) => Cell::all().filter(|&cell| a[cell] != b[cell]).collect(),
            Self::Unique(_) | Self::None => CellSet::EMPTY,
        }
    }
}

impl Solver {
    pub(crate) fn verdict(&mut self, grid: &Grid) -> Verdict {
        match self.two_solutions(grid) {
            [Some(first), Some(second)] => Verdict::Multiple(first, second),
            [Some(solution), None] => Verdict::Unique(Puzzle { clues: *grid, solution }),
            [None, _] => match grid.conflicts() {
                CellSet::EMPTY => Verdict::None,
                conflicts => Verdict::Conflict(conflicts),
            },
        }
    }
}

impl Grid {
    /// Counts this grid's solutions, up to two.
    pub fn verdict(&self) -> Verdict {
        Solver::default().verdict(self)
    }

    /// The verdicts of the first of these grids: as many as a counted work limit allows, which is
    /// hundreds of ordinary ones.
    pub fn verdicts(grids: &[Grid]) -> Vec<Verdict> {
        let mut solver = Solver::default();
        let next = |grid| (solver.sweeps <= SWEEP_LIMIT).then(|| solver.verdict(grid));
        grids.iter().map_while(next).collect()
    }

    /// The solution that comes first when solutions are read row by row, if there is any.
    pub fn smallest_solution(&self) -> Option<Grid> {
        Solver::default().smallest_solution(self)
    }

    /// The work behind [`Grid::verdict`], for tests and benchmarks.
    pub fn verdict_sweeps(&self) -> u64 {
        let mut solver = Solver::default();
        solver.two_solutions(self);
        solver.sweeps
    }

    /// The work behind [`Grid::smallest_solution`], for tests and benchmarks.
    pub fn smallest_solution_sweeps(&self) -> u64 {
        let mut solver = Solver::default();
        solver.smallest_solution(self);
        solver.sweeps
    }
}
