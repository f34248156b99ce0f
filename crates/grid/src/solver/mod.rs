//! Depth-first search over [`Board`]s. docs/developing/solver.md explains the design.

mod board;
mod boxes;
mod degree;
mod rules;
mod tally;
mod weights;

use std::ops::ControlFlow;

use self::board::{Board, Guess};
pub(crate) use self::tally::Tally;
use self::weights::Weights;
use crate::{Cell, Grid};

/// A call that solves many grids starts no new one after this many sweeps.
pub(crate) const SWEEP_LIMIT: u64 = 400_000;
/// The sweeps allowed to the degree heuristic before the weighted one takes over. Almost every
/// proper puzzle needs fewer.
const QUICK_SWEEPS: u64 = 8000;
/// The same limit for each of the many searches that `smallest_solution` makes.
const QUICK_SWEEPS_IN_TRIAL: u64 = 500;
/// The weighted search restarts in rounds. A round's first attempt gets this many sweeps, and each
/// later one a quarter more.
const SHORTEST_ATTEMPT: u64 = 100;
/// The longest attempt of the first round. The limit grows by half each round, so some attempt must
/// finish.
const FIRST_ROUND_LIMIT: u64 = 1000;

/// Solves grids, and counts its work.
#[derive(Default)]
pub(crate) struct Solver {
    pub(crate) sweeps: u64,
}

impl Solver {
    /// As many different solutions as there are, up to two, at the front of the array.
    pub(crate) fn two_solutions(&mut self, grid: &Grid) -> [Option<Grid>; 2] {
        self.solve(Board::new(grid), 2, QUICK_SWEEPS)
    }

    /// Fixes the cells in order, each to the lowest digit that leaves a solution. A search in that
    /// order would get lost in the sparse dead ends on the way.
    pub(crate) fn smallest_solution(&mut self, grid: &Grid) -> Option<Grid> {
        let [first, second] = self.two_solutions(grid);
        let Some(mut best) = first.min(second) else { return first };
        let mut board = Board::new(grid);
        for cell in Cell::all() {
            // `best` solves the board, so there is no contradiction to find.
            board.propagate(&mut self.sweeps);
            let digits = board.candidates(cell).iter();
            let smaller = digits.take_while(|&digit| Some(digit) < best[cell]).find_map(|digit| {
                self.solve(board.assuming(Guess { cell, digit }), 1, QUICK_SWEEPS_IN_TRIAL)[0]
            });
            best = smaller.unwrap_or(best);
            board = board.assuming(Guess { cell, digit: best[cell]? });
        }
        Some(best)
    }

    fn solve(&mut self, mut board: Board, wanted: usize, quick_sweeps: u64) -> [Option<Grid>; 2] {
        let mut search =
            Search { wanted, found: [None; 2], weights: None, sweeps: 0, restart_at: quick_sweeps };
        let (mut attempt, mut round_limit) = (SHORTEST_ATTEMPT, FIRST_ROUND_LIMIT);
        while let ControlFlow::Break(Stop::Restart) = search.explore(&mut board, None) {
            let weights = search.weights.get_or_insert_with(|| Box::new(Weights::new(&board)));
            if attempt > round_limit {
                weights.reset();
                attempt = SHORTEST_ATTEMPT;
                round_limit += round_limit / 2;
            }
            weights.decay();
            search.restart_at = search.sweeps + attempt;
            attempt += attempt / 4;
        }
        self.sweeps += search.sweeps;
        search.found
    }
}

/// One search for up to `wanted` solutions, over all its restarts.
struct Search {
    wanted: usize,
    found: [Option<Grid>; 2],
    /// This is `None` until the degree heuristic has used up its sweeps.
    weights: Option<Box<Weights>>,
    sweeps: u64,
    restart_at: u64,
}

enum Stop {
    Enough,
    Restart,
}

impl Search {
    /// Searches `board`, which `guessed` led to. A candidate leaves `board` only when it has been
    /// searched in full, so a restart keeps what was proved at the top.
    fn explore(&mut self, board: &mut Board, mut guessed: Option<Guess>) -> ControlFlow<Stop> {
        while board.propagate(&mut self.sweeps) {
            if self.sweeps > self.restart_at {
                return ControlFlow::Break(Stop::Restart);
            }
            guessed = match &self.weights {
                None => degree::guess(board),
                Some(weights) => weights.guess(board),
            };
            let Some(guess) = guessed else { return self.record(board.to_grid()) };
            self.explore(&mut board.assuming(guess), guessed)?;
            board.rule_out(guess);
        }
        if let (Some(weights), Some(guess)) = (&mut self.weights, guessed) {
            weights.bump(guess);
        }
        ControlFlow::Continue(())
    }

    fn record(&mut self, solution: Grid) -> ControlFlow<Stop> {
        // After a restart the first solution may turn up again.
        let index = usize::from(self.found[0].is_some_and(|first| first != solution));
        self.found[index] = Some(solution);
        if index + 1 == self.wanted {
            ControlFlow::Break(Stop::Enough)
        } else {
            ControlFlow::Continue(())
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::Digit;

    /// Few grids need a restart, so this forces one at every point, before and after the first
    /// solution.
    #[test]
    fn a_restart_neither_loses_nor_repeats_a_solution() {
        let hard: Grid =
            "800000000003600000070090200050007000000045700000100030001000068008500010090000400"
                .parse()
                .unwrap();
        // A clue less gives many solutions; a clue more gives one or none.
        let mut grids = vec![hard];
        for cell in Cell::all() {
            let mut grid = hard;
            grid[cell] =
                if hard[cell].is_some() { None } else { Digit::new(cell.index() as u8 % 9 + 1) };
            grids.push(grid);
        }
        grids.retain(|grid| grid.conflicts().is_empty());
        let recorded = include_str!("../../../../tests/data/verdicts.tsv").lines();
        grids.extend(recorded.map(|line| line[..81].parse::<Grid>().unwrap()));
        let mut counts = BTreeSet::new();
        for grid in grids {
            let mut solver = Solver::default();
            let expected = solver.two_solutions(&grid).map(|found| found.is_some());
            counts.insert(expected);
            for quick_sweeps in (0..solver.sweeps.min(500)).step_by(7) {
                let found = solver.solve(Board::new(&grid), 2, quick_sweeps);
                assert_eq!(found.map(|found| found.is_some()), expected, "{grid}");
                assert!(found[0].is_none() || found[0] != found[1], "{grid}");
            }
        }
        assert_eq!(counts.len(), 3, "grids with no, one and two solutions");
    }
}
