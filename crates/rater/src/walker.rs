use sudolink_grid::{CellSet, Puzzle};

use crate::search::Search;
use crate::{Candidates, Effort, Technique, ladder};

/// A puzzle's exact path, one step at a time, for the generator.
///
/// It has no work limit, so its results do not depend on the costs in `work.rs`.
pub struct Walker {
    position: Candidates,
    search: Search,
}

impl Walker {
    /// Starts from the clues.
    pub fn new(puzzle: &Puzzle) -> Self {
        let search = Search::silent(Effort::Unlimited.work_limit());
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

impl Technique {
    /// The least that a step with this technique rates, in tenths.
    pub const fn least_tenths(self) -> u8 {
        match self {
            Self::FullHouse => 10,
            Self::HiddenSingle => 12,
            Self::DirectPointing => 17,
            Self::DirectClaiming => 19,
            Self::DirectHiddenPair => 20,
            Self::NakedSingle => 23,
            Self::DirectHiddenTriple => 25,
            Self::Pointing => 26,
            Self::Claiming => 28,
            Self::NakedPair => 30,
            Self::XWing => 32,
            Self::HiddenPair => 34,
            Self::NakedTriple => 36,
            Self::Swordfish => 38,
            Self::HiddenTriple => 40,
            Self::XyWing => 42,
            Self::XyzWing => 44,
            Self::UniqueRectangle => 45,
            Self::UniqueLoop => 46,
            Self::NakedQuad => 50,
            Self::Jellyfish => 52,
            Self::HiddenQuad => 54,
            Self::Bug => 56,
            Self::AlignedPairExclusion => 62,
            Self::XCycle | Self::YCycle => 65,
            Self::XChain => 66,
            Self::Cycle | Self::ForcingChain => 70,
            Self::AlignedTripletExclusion | Self::Nishio => 75,
            Self::CellForcingChains | Self::RegionForcingChains => 80,
            Self::DynamicChains => 85,
            Self::DynamicChainsPlus => 90,
            Self::NestedChains => 95,
        }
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
                    assert!(step.0.least_tenths() <= step.1, "{line}");
                }
                assert_eq!(walker.step_within(ceiling), None, "{line}");
            }
        }
    }
}
