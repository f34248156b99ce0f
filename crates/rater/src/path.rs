use sudolink_grid::Puzzle;

use crate::search::{Deduction, Effect, Search};
use crate::{Candidates, Effort, Rating, Step, Technique, ladder};

/// How hard a puzzle is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    /// The hardest step on the path, or a lower bound if the path stops short.
    pub rating: Rating,
    /// The hardest step up to and including the first that places a digit, or a lower bound.
    pub pearl: Rating,
    /// The first step, or a lower bound.
    pub diamond: Rating,
    /// The distinct techniques on the path, easiest first, each with the index of its first step.
    pub techniques: Vec<(Technique, usize)>,
}

/// The steps that solve a puzzle, as far as the rater gets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    /// The steps, in order, from the plain candidates of the clues or from a player's board.
    pub steps: Vec<Step>,
    /// What [`rate`] gives: `None` where no cell is empty.
    pub rating: Option<Rating>,
    /// Whether the steps fill the grid.
    pub complete: bool,
}

/// Rates a puzzle without building its steps. There is no rating where no cell is empty.
pub fn rate(puzzle: &Puzzle, effort: Effort) -> Option<Assessment> {
    assess(Candidates::new(puzzle.clues()), &mut Search::silent(effort.work_limit()))
}

pub(crate) fn assess(start: Candidates, search: &mut Search) -> Option<Assessment> {
    let (mut first, mut index) = ([None; Technique::ALL.len()], 0);
    let (mut hardest, mut pearl, mut diamond) = (0, None, None);
    let rating = walk(start, search, |step| {
        first[step.technique as usize].get_or_insert(index);
        index += 1;
        hardest = hardest.max(step.tenths);
        diamond.get_or_insert(Rating::exactly(step.tenths));
        if matches!(step.effect, Effect::Place(_)) {
            pearl.get_or_insert(Rating::exactly(hardest));
        }
    })?;
    let used = Technique::ALL.iter().filter_map(|&it| Some((it, first[it as usize]?)));
    // If the path stops before the pearl or the diamond, the rating's lower bound applies to it
    // too.
    let (pearl, diamond) = (pearl.unwrap_or(rating), diamond.unwrap_or(rating));
    Some(Assessment { rating, pearl, diamond, techniques: used.collect() })
}

/// The path that [`rate`] takes, step by step.
pub fn explain(puzzle: &Puzzle, effort: Effort) -> Path {
    record(Candidates::new(puzzle.clues()), &mut Search::recording(effort.work_limit()))
}

pub(crate) fn record(start: Candidates, search: &mut Search) -> Path {
    let rating = walk(start, search, |_| ());
    Path { steps: search.take_steps(), rating, complete: rating.is_none_or(Rating::is_exact) }
}

fn walk(
    mut position: Candidates,
    search: &mut Search,
    mut note: impl FnMut(&Deduction),
) -> Option<Rating> {
    let mut hardest = None;
    while !position.empty_cells().is_empty() {
        match ladder::advance(&mut position, search) {
            Ok(deduction) => {
                hardest = hardest.max(Some(deduction.tenths));
                note(&deduction);
            }
            Err(stuck) => return hardest.max(Some(stuck.floor)).map(Rating::at_least),
        }
    }
    hardest.map(Rating::exactly)
}

#[cfg(test)]
mod tests {
    use sudolink_grid::Grid;

    use super::*;
    use crate::work::RUNG;

    #[test]
    fn more_work_raises_the_lower_bound_until_it_is_the_rating() {
        let grid =
            "090000400000804630000500008300001200000209000000060074200000300150000020960050000";
        let puzzle = *grid.parse::<Grid>().unwrap().verdict().puzzle().unwrap();
        let rate = |mut search| walk(Candidates::new(puzzle.clues()), &mut search, |_| ()).unwrap();
        let ratings: Vec<_> = (0..500).map(|rungs| rate(Search::silent(rungs * RUNG))).collect();
        assert!(ratings.is_sorted_by_key(|rating| (rating.tenths(), rating.is_exact())));
        assert!(!ratings[0].is_exact());
        assert_eq!(ratings[499], Rating::exactly(44));
        assert!((0..500).map(|rungs| rate(Search::recording(rungs * RUNG))).eq(ratings));
    }

    #[test]
    fn a_search_that_stops_among_chains_has_taken_only_the_true_paths_steps() {
        let grid =
            "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
        let puzzle = *grid.parse::<Grid>().unwrap().verdict().puzzle().unwrap();
        let whole = explain(&puzzle, Effort::Unlimited).steps;
        let mut previous = 0;
        for work in (0..23).map(|power| 10_000 * 3_u64.pow(power) / 2_u64.pow(power)) {
            let mut search = Search::recording(work);
            let bound = walk(Candidates::new(puzzle.clues()), &mut search, |_| ()).unwrap();
            assert!(!bound.is_exact() && (previous..=107).contains(&bound.tenths()), "{bound}");
            assert!(whole.starts_with(&search.take_steps()));
            previous = bound.tenths();
        }
        assert!(previous >= 100);
    }

    #[test]
    fn the_pearl_and_the_diamond_are_bounds_until_the_path_reaches_them() {
        let grid =
            "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
        let start = Candidates::new(&grid.parse().unwrap());
        let mut seen = Vec::new();
        for work in (10..30).map(|power| 1 << power) {
            let found = assess(start.clone(), &mut Search::silent(work)).unwrap();
            let three = [found.rating, found.pearl, found.diamond];
            for (rating, truth) in three.into_iter().zip([107, 107, 97]) {
                assert!(rating.tenths() <= truth, "{rating}");
                assert!(!rating.is_exact() || rating.tenths() == truth, "{rating}");
            }
            seen.push(three.map(Rating::is_exact));
        }
        seen.dedup();
        assert!(
            seen.starts_with(&[[false; 3], [false, false, true]]) && seen.ends_with(&[[true; 3]])
        );
    }
}
