//! The limit on work, and rules far beyond any real puzzle's.

use sudolink_grid::{Cell, Digit, Grid};
use sudolink_variant::rule::{Cage, ExtraRegion};
use sudolink_variant::{Budget, Layout, OutOfBudget, Rules, Sudoku, Verdict};

use crate::plain;
use crate::random::{LONG_TYPES, Random, TYPES};

/// A killer with large cages and no clues, which takes a long search.
fn killer() -> Sudoku {
    let mut random = Random::new(1, 9);
    let cages = random.cages(5);
    Sudoku::new(Rules::new(random.layout, cages).unwrap(), &Grid::EMPTY).unwrap()
}

fn work(sudoku: &Sudoku) -> u64 {
    let mut budget = Budget::unlimited();
    sudoku.verdict_within(&mut budget);
    u64::MAX - budget.left()
}

#[test]
fn the_work_that_a_verdict_takes_is_enough_and_no_less_is() {
    let (sudoku, work) = (killer(), work(&killer()));
    let mut enough = Budget::new(work);
    assert_eq!(sudoku.verdict_within(&mut enough), sudoku.verdict());
    assert_eq!(enough.left(), 0);
    for work in [0, 1, 1000, work / 100, work / 2, work - 1] {
        let mut budget = Budget::new(work);
        assert_eq!(sudoku.verdict_within(&mut budget), Verdict::Undecided);
        assert_eq!(budget.left(), 0);
        assert_eq!(sudoku.smallest_solution(&mut Budget::new(work)), Err(OutOfBudget));
    }
}

/// A change to the solver may change this number. A change of host must not.
#[test]
fn work_is_the_same_on_every_host() {
    let cell = |row, column| Cell::at(row, column).unwrap();
    let cage = |row: usize, sum| Cage {
        cells: (0..4).map(|it| cell(row + it / 2, row + it % 2)).collect(),
        sum: Some(sum),
    };
    let cages = (0..8).map(|row| cage(row, 14 + 3 * (row as u32 % 5)).into()).collect();
    let rules = Rules::new(Layout::CLASSIC, cages).unwrap();
    assert_eq!(work(&Sudoku::new(rules, &Grid::EMPTY).unwrap()), 41_363);
}

#[test]
fn a_clash_needs_no_budget() {
    let mut clues = Grid::EMPTY;
    Cell::all().take(2).for_each(|cell| clues[cell] = Digit::new(1));
    let sudoku = Sudoku::new(killer().rules().clone(), &clues).unwrap();
    assert_eq!(sudoku.verdict_within(&mut Budget::new(0)), Verdict::Conflict(clues.filled()));
}

#[test]
fn the_smallest_solution_of_a_proper_puzzle_costs_no_more_than_its_verdict() {
    let mut random = Random::new(1, 9);
    let cages = random.cages(3);
    let sudoku = Sudoku::new(Rules::new(random.layout, cages).unwrap(), &random.clues(55)).unwrap();
    assert!(sudoku.verdict().is_unique());
    let smallest = sudoku.smallest_solution(&mut Budget::new(work(&sudoku)));
    assert_eq!(smallest, Ok(Some(random.solution)));
}

fn assert_is_solved(sudoku: &Sudoku, planted: Grid) {
    match sudoku.verdict() {
        Verdict::Multiple(a, b) => {
            assert!([a, b].iter().all(|it| plain::accepts(sudoku.rules(), it)))
        }
        verdict => assert_eq!(verdict.solution(), Some(&planted)),
    }
}

#[test]
fn more_sums_than_the_queue_holds_are_all_kept() {
    for seed in 0..10 {
        let mut random = Random::new(seed, 9);
        let cages = (0..5).flat_map(|_| random.cages(2)).collect();
        let sudoku = random.largest(cages);
        assert!(sudoku.rules().list().len() > 128);
        assert_is_solved(&sudoku, random.solution);
    }
}

#[test]
fn more_houses_than_are_scanned_are_all_kept() {
    for seed in 0..10 {
        let mut random = Random::new(seed, 6);
        let mut region = || {
            let places =
                |digit| random.solution.clues().filter(move |it| it.1 == digit).map(|it| it.0);
            let places: Vec<Vec<_>> = Digit::all().take(6).map(|it| places(it).collect()).collect();
            ExtraRegion(places.into_iter().filter_map(|it| random.rng.choice(it)).collect()).into()
        };
        let regions = (0..60).map(|_| region()).collect();
        assert_is_solved(&random.largest(regions), random.solution);
    }
}

#[test]
fn the_most_rules_and_the_longest_lines_overflow_nothing() {
    for seed in 0..6 * (TYPES + LONG_TYPES) {
        let (kind, size) = (seed / 6, 4 + seed % 6);
        let mut random = Random::new(seed as u64, size);
        let mut list = Vec::new();
        for _ in 0..if kind < TYPES { Rules::MOST } else { 1 + seed % 4 * 7 } {
            let rule =
                if kind < TYPES { random.rule(kind) } else { random.long_rule(kind - TYPES) };
            random.add(&mut list, rule);
        }
        let sudoku = random.largest(list);
        if let Ok(Some(solution)) = sudoku.smallest_solution(&mut Budget::new(Budget::REQUEST / 50))
        {
            assert!(plain::accepts(sudoku.rules(), &solution));
        }
    }
}
