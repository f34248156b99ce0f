//! Refuses a puzzle whose source shows that it has other rules than those that were read.

use sudolink_grid::{CellSet, DigitSet, Grid};
use sudolink_variant::{Budget, Sudoku, Verdict};

use crate::{Cause, Entry, ReadError, Warning};

/// What a source holds beside the rules that were read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Evidence {
    /// Whether it states rules in words.
    pub(crate) has_text: bool,
    /// Whether it draws something that no rule explains.
    pub(crate) has_drawing: bool,
    pub(crate) solution: Option<Grid>,
}

impl Evidence {
    /// There is none if the source holds nothing more.
    pub(crate) fn boxed(self) -> Option<Box<Self>> {
        (self.has_text || self.has_drawing || self.solution.is_some()).then(|| self.into())
    }

    fn judge(&self, sudoku: &Sudoku, share: Option<&mut Budget>) -> Result<Option<Warning>, Cause> {
        let other = self.solution.filter(|it| !sudoku.rules().is_solved_by(it));
        if self.solution.is_some_and(|it| !fits_clues_and_houses(&it, sudoku)) {
            return Err(Cause::OtherSolution);
        }
        let is_shared = share.is_some();
        match share.map_or_else(|| sudoku.verdict(), |budget| sudoku.verdict_within(budget)) {
            Verdict::Unique(_) if other.is_none() => Ok(None),
            // Setters move marks after storing a solution. Marks of another meaning would hardly
            // leave exactly one.
            Verdict::Unique(_) if !self.has_drawing => Ok(Some(Warning::StaleSolution)),
            Verdict::Undecided if is_shared => Err(Cause::Unvetted),
            _ if other.is_some() => Err(Cause::OtherSolution),
            // Nearly every real puzzle has a text, and few have a drawing that is no rule.
            Verdict::Undecided if !self.has_drawing => Ok(None),
            _ => Err(Cause::RulesInText),
        }
    }
}

fn fits_clues_and_houses(solution: &Grid, sudoku: &Sudoku) -> bool {
    let digits = |house: CellSet| house.iter().filter_map(|it| solution[it]).collect::<DigitSet>();
    sudoku.clue_cells().iter().all(|cell| sudoku.clue(cell) == solution[cell])
        && sudoku.rules().layout().houses().all(|house| digits(house).len() == house.len())
}

/// The proof takes its work from `share`, or else has a request's whole limit and is kept in the
/// sudoku.
pub(crate) fn vet(item: &mut Result<Entry, ReadError>, share: Option<&mut Budget>) {
    let Ok(entry) = item else { return };
    let Some(evidence) = entry.evidence.take() else { return };
    match evidence.judge(&entry.sudoku, share) {
        Ok(warning) => entry.warning = warning.or(entry.warning),
        Err(cause) => *item = Err(ReadError::new(entry.line, cause)),
    }
}

/// Each may take half of the work that is left, so that a slow one leaves some for the others.
pub(crate) fn vet_together(items: &mut [Result<Entry, ReadError>], mut work: u64) {
    for item in items {
        let mut share = Budget::new(work / 2);
        work -= share.left();
        vet(item, Some(&mut share));
        work += share.left();
    }
}
