//! Random mixes of all the rules, at every size.

use std::collections::HashSet;
use std::mem::discriminant;

use sudolink_grid::Grid;
use sudolink_variant::{Budget, Rules, Sudoku, Verdict};

use crate::plain;
use crate::random::{Random, TYPES};

/// The solutions that a verdict shows, which the plain checker must accept.
fn checked(verdict: Verdict, rules: &Rules, clues: &Grid) -> Vec<Grid> {
    let solutions = match verdict {
        Verdict::Multiple(first, second) => {
            assert_ne!(first, second);
            vec![first, second]
        }
        _ => verdict.solution().into_iter().copied().collect(),
    };
    for solution in &solutions {
        assert!(plain::accepts(rules, solution), "{solution} breaks {rules:?}");
        assert!(clues.clues().all(|(cell, digit)| solution[cell] == Some(digit)));
    }
    solutions
}

#[test]
fn verdicts_and_smallest_solutions_are_those_of_brute_force() {
    let (mut counts, mut types) = ([0; 3], HashSet::new());
    for seed in 0..3000 {
        let sizes = [(4, 16), (4, 16), (5, 20), (6, 26), (7, 30), (8, 42), (9, 50)];
        let (size, blanks) = sizes[seed as usize % sizes.len()];
        let mut random = Random::new(seed, size);
        let (kept, doubtful) = (random.rng.usize(..2 * size), random.rng.usize(..3));
        let (rules, clues) = (random.rules(kept, doubtful), random.clues(blanks));
        let sudoku = Sudoku::new(rules.clone(), &clues).unwrap();
        let expected = plain::first_solutions(&rules, &clues);
        let verdict = sudoku.verdict_within(&mut Budget::unlimited());
        assert_eq!(checked(verdict, &rules, &clues).len(), expected.len(), "seed {seed}");
        let smallest = sudoku.smallest_solution(&mut Budget::unlimited());
        assert_eq!(smallest, Ok(expected.first().copied()), "seed {seed}");
        assert_eq!(verdict.name() == "conflict", !sudoku.conflicts().is_empty(), "seed {seed}");
        counts[expected.len()] += 1;
        types.extend(rules.list().iter().filter(|_| !expected.is_empty()).map(discriminant));
    }
    assert!(counts.iter().all(|&count| count > 300), "{counts:?}");
    assert_eq!(types.len(), TYPES);
}

/// Clues are added until one solution is left, so the last searches have few solutions to lose.
fn narrow_down(random: &mut Random, rules: &Rules, seed: u64) {
    let mut clues = Grid::EMPTY;
    loop {
        let Ok(sudoku) = Sudoku::new(rules.clone(), &clues) else { return };
        let verdict = sudoku.verdict_within(&mut Budget::new(Budget::REQUEST / 20));
        let solutions = checked(verdict, rules, &clues);
        let wrong = solutions.iter().find(|&it| *it != random.solution);
        let cell = match wrong {
            _ if verdict == Verdict::Undecided => random.cell(),
            Some(wrong) if solutions.len() == 2 => {
                let cells = wrong.clues().filter(|&(cell, it)| random.solution[cell] != Some(it));
                random.rng.choice(cells.collect::<Vec<_>>()).unwrap().0
            }
            _ => return assert_eq!(solutions, [random.solution], "seed {seed}"),
        };
        clues[cell] = random.solution[cell];
    }
}

#[test]
fn a_planted_solution_is_never_lost() {
    for seed in 0..600 {
        let size = 4 + seed as usize % 6;
        let mut random = Random::new(seed, size);
        let kept = random.rng.usize(size..5 * size);
        let rules = random.rules(kept, 0);
        narrow_down(&mut random, &rules, seed);
    }
}

#[test]
fn sums_derived_from_cages_and_other_sums_lose_no_solution() {
    for seed in 0..120 {
        let mut random = Random::new(seed, 6 + seed as usize % 4);
        let mut list = random.cages(3 + seed as usize % 3);
        list.truncate(list.len() - seed as usize % 7);
        for kind in [5, 15, 17].repeat(seed as usize % 5 * 4) {
            let rule = random.rule(kind);
            if plain::keeps(&rule, &[], &random.layout, &random.solution) {
                random.add(&mut list, rule);
            }
        }
        let rules = Rules::new(random.layout, list).unwrap();
        narrow_down(&mut random, &rules, seed);
    }
}

#[test]
fn clashes_are_exact_on_a_full_grid_and_spare_any_part_of_a_solution() {
    let mut counts = [[0; 2]; TYPES];
    for seed in 0..700 {
        let mut random = Random::new(seed, 4 + seed as usize % 6);
        let (solution, cells) = (random.solution, random.layout.size().cells().len());
        for kind in (0..3 * TYPES).map(|it| it % TYPES) {
            let rule = random.rule(kind);
            let Ok(rules) = Rules::new(random.layout, vec![rule]) else { continue };
            let is_kept = plain::accepts(&rules, &solution);
            assert_eq!(rules.is_solved_by(&solution), is_kept, "{rules:?} {solution}");
            let blanks = random.rng.usize(..cells);
            assert!(!is_kept || rules.clashes(&random.clues(blanks)).is_empty(), "{rules:?}");
            // The numbers of many rules fit the solution, so another grid has to break them.
            let top = random.layout.size().get() as u8;
            let other =
                Grid::from_fn(|it| sudolink_grid::Digit::new(solution[it]?.get() % top + 1));
            let is_other_kept = plain::accepts(&rules, &other);
            assert_eq!(rules.clashes(&other).is_empty(), is_other_kept, "{rules:?} {other}");
            [is_kept, is_other_kept].into_iter().for_each(|it| counts[kind][usize::from(it)] += 1);
        }
    }
    assert!(counts.as_flattened().iter().all(|&count| count >= 10), "{counts:?}");
}
