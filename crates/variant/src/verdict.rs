use sudolink_grid::{Cell, CellSet, Grid, Puzzle};

/// Whether a sudoku of any kind is a proper puzzle, with the evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// There is exactly one solution.
    Unique(Solution),
    /// There are at least these two solutions.
    Multiple(Grid, Grid),
    /// No clues clash, but the grid cannot be filled.
    None,
    /// These clues break a rule.
    Conflict(CellSet),
    /// The work limit was reached first. Only a variant can have this verdict.
    Undecided,
}

/// A proper puzzle's one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solution {
    /// With the proof that the rater and the generator ask for.
    Classic(Puzzle),
    /// The filled grid.
    Variant(Grid),
}

impl Solution {
    /// The filled grid.
    pub fn grid(&self) -> &Grid {
        match self {
            Self::Classic(puzzle) => puzzle.solution(),
            Self::Variant(grid) => grid,
        }
    }
}

impl Verdict {
    /// `unique`, `multiple`, `none`, `conflict` or `undecided`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Unique(_) => "unique",
            Self::Multiple(..) => "multiple",
            Self::None => "none",
            Self::Conflict(_) => "conflict",
            Self::Undecided => "undecided",
        }
    }

    /// The solution, if it is proved to be the only one.
    pub fn solution(&self) -> Option<&Grid> {
        if let Self::Unique(solution) = self { Some(solution.grid()) } else { None }
    }

    /// The puzzle, if it is proper and classic.
    pub fn classic_puzzle(&self) -> Option<&Puzzle> {
        if let Self::Unique(Solution::Classic(puzzle)) = self { Some(puzzle) } else { None }
    }

    /// Whether there is proof of exactly one solution.
    pub fn is_unique(&self) -> bool {
        matches!(self, Self::Unique(_))
    }

    /// Whether there is proof of no solution, or of several.
    pub fn is_faulty(&self) -> bool {
        !matches!(self, Self::Unique(_) | Self::Undecided)
    }

    /// The cells that show why this is no puzzle: clues that clash, or where solutions differ.
    pub fn faulty_cells(&self) -> CellSet {
        match self {
            Self::Conflict(cells) => *cells,
            Self::Multiple(a, b) => Cell::all().filter(|&cell| a[cell] != b[cell]).collect(),
            Self::Unique(_) | Self::None | Self::Undecided => CellSet::EMPTY,
        }
    }
}

impl From<sudolink_grid::Verdict> for Verdict {
    fn from(classic: sudolink_grid::Verdict) -> Self {
        match classic {
            sudolink_grid::Verdict::Unique(puzzle) => Self::Unique(Solution::Classic(puzzle)),
            sudolink_grid::Verdict::Multiple(first, second) => Self::Multiple(first, second),
            sudolink_grid::Verdict::None => Self::None,
            sudolink_grid::Verdict::Conflict(cells) => Self::Conflict(cells),
        }
    }
}
