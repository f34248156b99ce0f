//! Decides which digits are the clues, from how they look and from what makes a proper puzzle.

use sudolink_grid::sort::sort_by;
use sudolink_grid::{Cell, CellSet};

use crate::cell_model::{BLANK, OTHER, Probabilities};
use crate::cells::{Cells, best_digit};
use crate::choice::{Choice, SURE};
use crate::layer::sigmoid;
use crate::sides::sides;

/// Far more photos are of paper than the board model was trained to expect, and on paper all print
/// is clues. A photo's odds of having no entries are multiplied by this.
const PAPER: f32 = 5.0;
/// A less likely split is not tried.
const LEAST_LIKELY: f32 = 1e-4;
/// Published puzzles seldom have more clues than this, or than the second number if their pattern
/// is not symmetric.
const MOST_CLUES: [usize; 2] = [50, 42];
/// With more cells than this that could be either, and no entry, the picture cannot tell.
const MANY: usize = 12;

pub(crate) struct Clues {
    pub(crate) choice: Choice,
    /// The cells whose doubt, if they have one, `whose` has settled or raised.
    pub(crate) weighed: CellSet,
    /// The cells whose digit may be a clue or may be the player's.
    pub(crate) whose: CellSet,
    /// Whether a player's digits seem to be among the clues, with nothing to tell them by.
    pub(crate) is_mixed: bool,
}

/// One way to divide the digits into clues and entries.
struct Split {
    /// For each cell, how likely its digit is to be a clue.
    shares: [f32; 81],
    choice: Choice,
    weight: f32,
}

impl Split {
    fn new(cells: &Cells, prior: f32, shares: [f32; 81]) -> Self {
        let as_clue = |(all, share): (&Probabilities, &f32)| {
            std::array::from_fn(|it| match it {
                BLANK => all[BLANK] + (1.0 - all[BLANK] - all[OTHER]) * (1.0 - share),
                OTHER => all[OTHER],
                digit => all[digit] * share,
            })
        };
        let probabilities: Vec<_> = cells.probabilities.iter().zip(&shares).map(as_clue).collect();
        let choice = Choice::new(&probabilities);
        Self { shares, weight: prior * choice.likelihood, choice }
    }

    /// Whether a cell's doubt is more about whose digit it holds than about which.
    fn is_about_whose(&self, cells: &Cells, cell: Cell) -> bool {
        let share = self.shares[cell.index()];
        let against = if self.choice.grid[cell].is_some() { 1.0 - share } else { share };
        against > 1.0 - best_digit(&cells.probabilities[cell.index()])
    }

    /// How likely this split makes it that the cell's digit is a clue, with what the solver rules
    /// out.
    fn clue_share(&self, cells: &Cells, cell: Cell) -> f32 {
        let is_clue = self.choice.grid[cell].is_some();
        let doubt = match self.is_about_whose(cells, cell) {
            true if self.choice.changed().contains(cell) => 0.5,
            true => 1.0 - self.choice.confidence[cell.index()],
            false => 0.0,
        };
        if is_clue { 1.0 - doubt } else { doubt }
    }
}

impl Clues {
    pub(crate) fn new(cells: &Cells, written: CellSet) -> Self {
        let sides = sides(cells, written);
        let shares: [fn(f32) -> f32; 3] = [sigmoid, |side| sigmoid(-side), |_| 1.0];
        let [first, second, all] = cells.comparison.splits;
        let priors = [first, second, if cells.is_photo() { PAPER * all } else { all }];
        let priors = priors.into_iter().zip(shares);
        let split = |(prior, share)| Split::new(cells, prior, sides.map(share));
        let mut splits: Vec<_> = priors.filter(|it| it.0 >= LEAST_LIKELY).map(split).collect();
        let total: f32 = splits.iter().map(|it| it.weight).sum();
        let share =
            |cell| splits.iter().map(|it| it.weight * it.clue_share(cells, cell)).sum::<f32>();
        let shares: Vec<_> = Cell::all().map(|cell| share(cell) / total).collect();
        // The best split is the one that is expected to have the fewest cells wrong.
        let doubt = |split: &Split, cell: Cell| {
            (f32::from(split.choice.grid[cell].is_some()) - shares[cell.index()]).abs()
        };
        let errors = |split: &Split| written.iter().map(|it| doubt(split, it)).sum::<f32>();
        splits.retain(|it| it.weight > 0.1 * total);
        sort_by(&mut splits, |a, b| {
            errors(a).total_cmp(&errors(b)).then(b.weight.total_cmp(&a.weight))
        });
        let best = splits.swap_remove(0);
        let clues = best.choice.grid.filled();
        let whose: CellSet = written.iter().filter(|&it| doubt(&best, it) > 1.0 - SURE).collect();
        let weighed = written.iter().filter(|&it| best.is_about_whose(cells, it)).collect();
        let too_many = clues.len() > MOST_CLUES[usize::from(unmatched(clues).len() > 2)];
        let has_entries = !(written - clues - whose).is_empty();
        let is_flat = |cell: &Cell| (0.1..0.9).contains(&best.shares[cell.index()]);
        let is_unsure = whose.len() > MANY
            && ((written - clues).is_empty() || whose.iter().filter(is_flat).count() > MANY);
        let every_digit = || Choice::new(&cells.probabilities);
        if !has_entries && (too_many || is_unsure) {
            return Self {
                choice: every_digit(),
                weighed: CellSet::EMPTY,
                whose: CellSet::EMPTY,
                is_mixed: true,
            };
        }
        let whose = if clues.len() > MOST_CLUES[0] { whose | clues } else { whose };
        let (mut choice, entries) = (best.choice, written - clues);
        // On a page with handwriting, a digit that was written over may pass for print.
        let hand = |cell: Cell| cells.scores[cell.index()].style[0];
        let is_by_hand = 2 * entries.iter().filter(|&it| hand(it) > 0.5).count() > entries.len();
        let whose =
            whose | clues.iter().filter(|&it| is_by_hand && hand(it) > 0.15).collect::<CellSet>();
        // Where every entry looks like some clue, only a clash or the pattern speaks for them.
        let has_twin = |entry: Cell| clues.iter().any(|clue| cells.look_alike([entry, clue]));
        if entries.is_empty() || !entries.iter().all(has_twin) {
            return Self { choice, weighed, whose, is_mixed: false };
        }
        let all = every_digit();
        let whose = whose | entries | (all.grid.conflicts() & written);
        if choice.solution.is_none() || (entries - all.grid.conflicts()).is_empty() {
            choice = all;
        }
        Self { choice, weighed, whose, is_mixed: false }
    }
}

/// The cells that have no clue, though the one across the grid's centre has.
pub(crate) fn unmatched(clues: CellSet) -> CellSet {
    opposite(clues) - clues
}

pub(crate) fn opposite(cells: CellSet) -> CellSet {
    cells.iter().flat_map(|it| Cell::new(80 - it.index())).collect()
}
