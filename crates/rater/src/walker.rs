use sudolink_grid::{CellSet, Puzzle};

use crate::search::Search;
use crate::{Candidates, Effort, Technique, ladder};

/// A puzzle's exact path, one step at a time, for the generator. Not part of the API.
///
/// It has no limit on work, so nothing that it says depends on the prices.
pub struct Walker {
    position: Candidates,
    search: Search,
}

impl Walker {
    /// Starts from the clues.
    pub fn new(puzzle: &Puzzle) -> Self {
        let search = Search::silent(Effort::Unlimited.allowance());
        Self { position: Candidates::new(puzzle.clues()), search }
    }

    /// Takes the next step, and gives its technique and its rating in tenths. It stays where it is
    /// if the grid is full or that step rates above `ceiling`.
    pub fn step_within(&mut self, ceiling: u8) -> Option<(Technique, u8)> {
        if self.empty_cells().is_empty() {
            return None;
        }
        let step = ladder::advance_within(&mut self.position, &mut self.search, ceiling)?;
        Some((step.technique, step.tenths))
    }

    /// Where the steps so far have led.
    pub fn position(&self) -> &Candidates {
        &self.position
    }

    /// The cells that are still to fill.
    pub fn empty_cells(&self) -> CellSet {
        self.position.empty_cells()
    }
}

#[cfg(test)]
mod tests {
    use sudolink_grid::Grid;

    use super::*;
    use crate::explain;

    #[test]
    fn a_rising_ceiling_stops_before_each_harder_step_of_the_path() {
        let recorded = include_str!("../../../tests/data/ratings.tsv").lines();
        for line in recorded.step_by(16) {
            let puzzle = *line[..81].parse::<Grid>().unwrap().verdict().puzzle().unwrap();
            let path = explain(&puzzle, Effort::Limited).steps;
            let mut steps = path.iter().map(|it| (it.technique, it.rating.tenths())).peekable();
            let mut walker = Walker::new(&puzzle);
            for ceiling in 9..=85 {
                while let Some(step) = steps.next_if(|&(_, tenths)| tenths <= ceiling) {
                    assert_eq!(walker.step_within(ceiling), Some(step), "{line}");
                }
                assert_eq!(walker.step_within(ceiling), None, "{line}");
            }
        }
    }
}
