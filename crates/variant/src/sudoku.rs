use std::sync::{Arc, OnceLock};

use sudolink_grid::{Cell, CellSet, Digit, Grid, Level};

use crate::rules::CLASSIC;
use crate::{
    Budget, Constraint, Ladder, OutOfBudget, RuleError, Rules, Size, Solution, UnpackError, Verdict,
};
use crate::{packing, solver};

/// Rules and clues, which need not make a proper puzzle.
///
/// Only a classic sudoku gives out its clues as a [`Grid`], so that nothing can judge a variant by
/// classic rules by accident.
#[derive(Clone, Debug)]
pub struct Sudoku {
    clues: Grid,
    variant: Option<Arc<Variant>>,
}

#[derive(Debug)]
struct Variant {
    rules: Rules,
    packed: String,
    /// The verdict under a request's limit. An import needs it, and then so does the page.
    verdict: OnceLock<Verdict>,
}

impl From<Grid> for Sudoku {
    fn from(clues: Grid) -> Self {
        Self { clues, variant: None }
    }
}

impl From<&Grid> for Sudoku {
    fn from(clues: &Grid) -> Self {
        (*clues).into()
    }
}

impl PartialEq for Sudoku {
    fn eq(&self, other: &Self) -> bool {
        self.clues == other.clues && self.packed() == other.packed()
    }
}

impl Eq for Sudoku {}

impl Sudoku {
    /// The sudoku, unless a clue does not fit the grid or no link could hold it all.
    pub fn new(rules: Rules, clues: &Grid) -> Result<Self, RuleError> {
        if rules == CLASSIC {
            return Ok((*clues).into());
        } else if !rules.fits(clues) {
            return Err(RuleError::Clue);
        }
        let packed = packing::pack(&rules, clues).ok_or(RuleError::TooMany)?;
        let variant = Variant { rules, packed, verdict: OnceLock::new() };
        Ok(Self { clues: *clues, variant: Some(variant.into()) })
    }

    /// Reads what [`Self::packed`] gives.
    pub fn unpack(text: &str) -> Result<Self, UnpackError> {
        let (rules, clues) = packing::unpack(text)?;
        Some(Self::new(rules, &clues)?)
            .filter(|it| it.variant.is_some())
            .ok_or(UnpackError::Damaged)
    }

    /// A variant's rules and clues, in letters and digits. Equal sudokus give equal text.
    pub fn packed(&self) -> Option<&str> {
        self.variant.as_ref().map(|it| it.packed.as_str())
    }

    /// The clues, if this is a classic 9x9 sudoku.
    pub fn classic(&self) -> Option<&Grid> {
        self.variant.is_none().then_some(&self.clues)
    }

    /// The size, the regions and the further rules.
    pub fn rules(&self) -> &Rules {
        self.variant.as_ref().map_or(&CLASSIC, |it| &it.rules)
    }

    /// How many rows, columns and digits there are.
    pub fn size(&self) -> Size {
        self.rules().size()
    }

    /// A cell's clue.
    pub fn clue(&self, cell: Cell) -> Option<Digit> {
        self.clues[cell]
    }

    /// The cells that hold a clue.
    pub fn clue_cells(&self) -> CellSet {
        self.clues.filled()
    }

    /// The cells that a player has to fill.
    pub fn open_cells(&self) -> CellSet {
        self.size().cells() - self.clue_cells()
    }

    /// The clues as [`Size::write`] gives them.
    pub fn clues_text(&self) -> String {
        self.size().write(&self.clues)
    }

    /// The clues that break a rule.
    pub fn conflicts(&self) -> CellSet {
        self.classic().map_or_else(|| self.rules().clashes(&self.clues), Grid::conflicts)
    }

    /// Counts the solutions up to two, within [a request's limit](Budget::request).
    pub fn verdict(&self) -> Verdict {
        let find = || self.verdict_within(&mut Budget::request());
        self.variant.as_ref().map_or_else(find, |it| *it.verdict.get_or_init(find))
    }

    /// The same within a budget, of which a classic sudoku takes nothing.
    pub fn verdict_within(&self, budget: &mut Budget) -> Verdict {
        let Some(variant) = &self.variant else { return self.clues.verdict().into() };
        let constraints = variant.rules.constraints();
        let unsolved = match solver::two_solutions(self.size(), &constraints, &self.clues, budget) {
            Ok([Some(first), Some(second)]) => return Verdict::Multiple(first, second),
            Ok([Some(solution), None]) => return Verdict::Unique(Solution::Variant(solution)),
            Ok([None, _]) => Verdict::None,
            Err(OutOfBudget) => Verdict::Undecided,
        };
        // Clues that have a solution cannot clash, so a proper puzzle is spared this check.
        let conflicts = Constraint::all_clashes(&constraints, self.size(), &self.clues);
        if conflicts.is_empty() { unsolved } else { Verdict::Conflict(conflicts) }
    }

    /// A proper variant's level, unless finding it takes over [`Budget::LEVEL`]. A classic
    /// sudoku's level comes from its rating instead.
    pub fn level(&self) -> Option<Level> {
        self.level_within(&self.verdict(), &mut Budget::new(Budget::LEVEL))
    }

    /// The same within a budget, given this sudoku's verdict.
    pub fn level_within(&self, verdict: &Verdict, budget: &mut Budget) -> Option<Level> {
        let variant =
            self.variant.as_ref().filter(|_| self.is_playable(verdict) && verdict.is_unique())?;
        let climb = Ladder::new(&variant.rules).climb(&self.clues, Level::Master, budget).ok()?;
        Some(if climb.is_solved { climb.level } else { Level::Extreme })
    }

    /// Whether there is a cell to fill, and this sudoku's verdict proves no fault.
    pub fn is_playable(&self, verdict: &Verdict) -> bool {
        !verdict.is_faulty() && !self.open_cells().is_empty()
    }

    /// The solution that comes first when solutions are read row by row, if there is any.
    pub fn smallest_solution(&self, budget: &mut Budget) -> Result<Option<Grid>, OutOfBudget> {
        match self.classic() {
            Some(grid) => Ok(grid.smallest_solution()),
            None => {
                let constraints = self.rules().constraints();
                solver::smallest_solution(self.size(), &constraints, &self.clues, budget)
            }
        }
    }
}
