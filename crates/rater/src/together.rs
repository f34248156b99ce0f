//! Several puzzles under one work limit.

use sudolink_grid::Puzzle;

use crate::search::Search;
use crate::{Candidates, Effort, Rating, ladder};

/// Rates several puzzles with the work that [`Effort::Limited`] allows for one. Where they are hard
/// or many, some ratings are lower bounds that [`rate`](crate::rate) would raise.
pub fn rate_together(puzzles: &[Puzzle]) -> Vec<Option<Rating>> {
    let mut paths: Vec<_> = puzzles.iter().map(PartialPath::new).collect();
    let mut left = Effort::Limited.work_limit();
    // Levels are found before exact ratings. They matter more, and an extreme puzzle's level takes
    // only a fifth of the work.
    for is_enough in [Rating::has_exact_level, Rating::is_exact] {
        let mut open: Vec<_> = paths.iter_mut().filter(|it| !is_enough(it.rating())).collect();
        // Each round shares out what is left. Those that need less leave more for the next round.
        loop {
            let (count, mut waiting) = (open.len(), open.len() as u64);
            open.retain_mut(|path| {
                left -= path.follow(left / waiting, is_enough);
                waiting -= 1;
                !is_enough(path.rating())
            });
            if open.len() == count {
                break;
            }
        }
    }
    paths.iter().map(|path| Some(path.rating()).filter(|it| it.tenths() > 0)).collect()
}

struct PartialPath {
    position: Candidates,
    /// The least that the puzzle can rate, in tenths. It stays 0 where no cell was empty.
    least: u8,
}

impl PartialPath {
    fn new(puzzle: &Puzzle) -> Self {
        Self { position: Candidates::new(puzzle.clues()), least: 0 }
    }

    fn rating(&self) -> Rating {
        match self.position.empty_cells().is_empty() {
            true => Rating::exactly(self.least),
            false => Rating::at_least(self.least),
        }
    }

    /// Goes on until the rating is known well enough or the limit is reached. Gives the work done.
    fn follow(&mut self, work_limit: u64, is_enough: fn(Rating) -> bool) -> u64 {
        let mut search = Search::silent(work_limit);
        while !is_enough(self.rating()) {
            match ladder::advance(&mut self.position, &mut search) {
                Ok(step) => self.least = self.least.max(step.tenths),
                Err(stuck) => {
                    self.least = self.least.max(stuck.floor);
                    break;
                }
            }
        }
        work_limit - search.work_left()
    }
}
