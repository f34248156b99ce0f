use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sudolink_grid::{Cell, Digit, Grid, Puzzle};
use sudolink_rater::{Candidates, Effort, Step, Technique, explain};

use crate::data::{puzzle, rated_puzzles};
use crate::patterns;

/// Takes the steps, checking that each changes something and keeps the solution possible.
pub(crate) fn replay(start: &Grid, steps: &[Step], solution: &Grid) -> Candidates {
    replay_from(Candidates::new(start), steps, solution)
}

pub(crate) fn replay_from(mut position: Candidates, steps: &[Step], solution: &Grid) -> Candidates {
    let start = format!("{position:?}");
    for step in steps {
        assert_ne!(step.placement.is_some(), !step.eliminations.is_empty(), "{start} {step:?}");
        for named in step.placement.iter().chain(&step.eliminations).chain(&step.candidates) {
            assert!(position.at(named.cell).contains(named.digit), "{start} {step:?}");
        }
        patterns::check(&position, step);
        position.apply(step);
        for (cell, digit) in solution.clues() {
            let possible =
                position.grid()[cell] == Some(digit) || position.at(cell).contains(digit);
            assert!(possible, "{start} {step:?}");
        }
        let left = step.eliminations.iter().find(|it| position.at(it.cell).contains(it.digit));
        assert_eq!(left, None);
    }
    position
}

fn check_path(puzzle: &Puzzle) {
    let path = explain(puzzle, Effort::Limited);
    let end = replay(puzzle.clues(), &path.steps, puzzle.solution());
    assert_eq!(path.complete, end.grid() == puzzle.solution(), "{}", puzzle.clues());
}

/// A puzzle with no clue to spare: a solution grid, emptied in this order while it stays unique.
fn minimal_puzzle(diagonal: &[Vec<Digit>; 3], order: &[Cell]) -> Puzzle {
    // The three boxes on the diagonal do not see each other, and can always be completed.
    let seed = Grid::from_fn(|cell| {
        let (row, column) = (cell.row(), cell.column());
        (row / 3 == column / 3).then(|| diagonal[row / 3][row % 3 * 3 + column % 3])
    });
    let full = *seed.smallest_solution().unwrap().verdict().puzzle().unwrap();
    order.iter().fold(full, |puzzle, &cell| {
        let mut fewer = *puzzle.clues();
        fewer[cell] = None;
        *fewer.verdict().puzzle().unwrap_or(&puzzle)
    })
}

fn shuffled<T: Clone + std::fmt::Debug>(
    all: impl Iterator<Item = T>,
) -> impl Strategy<Value = Vec<T>> {
    Just(all.collect::<Vec<_>>()).prop_shuffle()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(44),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn steps_are_sound_on_random_puzzles(
        diagonal in [(); 3].map(|()| shuffled(Digit::all())),
        order in shuffled(Cell::all()),
    ) {
        check_path(&minimal_puzzle(&diagonal, &order));
    }

    #[test]
    fn plain_candidates_of_any_grid_are_the_digits_that_no_peer_holds(
        values in prop::collection::vec(0..30_u8, 81),
    ) {
        let grid = Grid::from_fn(|cell| Digit::new(values[cell.index()]));
        let position = Candidates::new(&grid);
        for cell in Cell::all() {
            let is_free = |&digit: &Digit| cell.peers().iter().all(|peer| grid[peer] != Some(digit));
            let expected = Digit::all().filter(is_free).filter(|_| grid[cell].is_none()).collect();
            prop_assert_eq!(position.at(cell), expected);
        }
    }
}

#[test]
fn steps_are_sound_on_the_rated_puzzles() {
    rated_puzzles().for_each(|(puzzle, _)| check_path(&puzzle));
}

/// Steps that none of the rated puzzles has. These ratings are this rater's, not Sudoku Explainer's.
#[test]
fn rare_steps_are_sound() {
    for (cells, technique, tenths) in [
        (
            "000000000037650000000087050000000801200000060605940000700090080910070006002004500",
            Technique::UniqueRectangle,
            48,
        ),
        (
            "270100008000009040030500000026000900000006000900040700000800010080703500500010000",
            Technique::UniqueLoop,
            48,
        ),
    ] {
        let puzzle = puzzle(cells);
        let steps = explain(&puzzle, Effort::Limited).steps;
        assert!(steps.iter().any(|it| (it.technique, it.rating.tenths()) == (technique, tenths)));
        check_path(&puzzle);
    }
}
