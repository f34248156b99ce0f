use sudolink_grid::Puzzle;

use crate::path::{assess, record};
use crate::search::Search;
use crate::{Assessment, Candidates, Effort, Path, Progress};

/// The work for a request that takes two paths, such as a puzzle's and a position's in it.
///
/// The first call answers as the function of its name does. Later calls share what it left, and an
/// eighth more.
#[derive(Clone, Debug)]
pub struct Budget {
    per_call: u64,
    left: u64,
}

impl Budget {
    /// A budget of which nothing is spent.
    pub fn new(effort: Effort) -> Self {
        let per_call = effort.allowance();
        Self { per_call, left: per_call.saturating_add(per_call / 8) }
    }

    /// As [`rate`](crate::rate).
    pub fn rate(&mut self, puzzle: &Puzzle) -> Option<Assessment> {
        self.spend(Search::silent, |search| assess(Candidates::new(puzzle.clues()), search))
    }

    /// As [`rate_from`](crate::rate_from).
    pub fn rate_from(&mut self, progress: &Progress) -> Option<Assessment> {
        self.spend(Search::silent, |search| assess(progress.board().clone(), search))
    }

    /// As [`explain_from`](crate::explain_from).
    pub fn explain_from(&mut self, progress: &Progress) -> Path {
        self.spend(Search::recording, |search| record(progress.board().clone(), search))
    }

    fn spend<T>(&mut self, start: fn(u64) -> Search, job: impl FnOnce(&mut Search) -> T) -> T {
        let allowance = self.per_call.min(self.left);
        let mut search = start(allowance);
        let result = job(&mut search);
        self.left -= allowance - search.work_left();
        result
    }
}
