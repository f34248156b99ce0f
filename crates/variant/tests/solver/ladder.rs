//! The ladder's steps, on random mixes of all the rules.

use std::collections::HashSet;
use std::mem::discriminant;

use sudolink_grid::{Cell, CellSet, DigitSet, Grid, Level, Notes};
use sudolink_variant::ladder::{DeadEnd, Path, Reason, Step, Technique};
use sudolink_variant::rule::Cage;
use sudolink_variant::{Budget, Ladder, Layout, Rules, Size, Sudoku, Verdict};

use crate::plain;
use crate::random::{Random, TYPES};

/// A proper puzzle, with few more clues than it needs. Every fourth is a killer.
fn puzzle(seed: u64) -> Option<(Sudoku, Grid, Grid)> {
    let size = 4 + seed as usize % 6;
    let mut random = Random::new(seed, size);
    let kept = random.rng.usize(..3 * size);
    let rules = match seed / 6 % 4 {
        0 => Rules::new(random.layout, random.cages(4)).unwrap(),
        _ => random.rules(kept, 0),
    };
    let mut clues = Grid::EMPTY;
    loop {
        let sudoku = Sudoku::new(rules.clone(), &clues).ok()?;
        let cell = match sudoku.verdict_within(&mut Budget::new(Budget::REQUEST / 100)) {
            Verdict::Unique(_) => {
                return sudoku.classic().is_none().then_some((sudoku, clues, random.solution));
            }
            verdict @ Verdict::Multiple(..) => {
                random.rng.choice(verdict.faulty_cells().iter().collect::<Vec<_>>())?
            }
            _ => random.cell(),
        };
        clues[cell] = random.solution[cell];
    }
}

fn explained(rules: &Rules, solution: &Grid, grid: &Grid, notes: &Notes) -> Path {
    let ladder = Ladder::new(rules);
    ladder.explain(&ladder.progress(solution, grid, notes), &mut Budget::unlimited())
}

/// Whether a step changes something, and nothing that a solution has.
fn is_sound(step: &Step, solution: &Grid) -> bool {
    let keeps_it = solution.clues().all(|(cell, digit)| !step.removed[cell].contains(digit));
    match step.placement {
        Some((cell, digit)) => solution[cell] == Some(digit) && step.removed == Notes::EMPTY,
        None => keeps_it && step.removed != Notes::EMPTY,
    }
}

#[test]
fn every_step_is_sound_and_the_hardest_gives_the_level() {
    let (mut techniques, mut types, mut levels) = (HashSet::new(), HashSet::new(), HashSet::new());
    for (seed, (sudoku, clues, solution)) in (0..1200).filter_map(|it| Some((it, puzzle(it)?))) {
        let (rules, Some(level)) = (sudoku.rules(), sudoku.level()) else { continue };
        let path = explained(rules, &solution, &clues, &Notes::EMPTY);
        let (mut grid, mut candidates) = (clues, Ladder::new(rules).plain_candidates(&clues));
        for step in &path.steps {
            assert!(is_sound(step, &solution), "seed {seed}: {step:?}");
            assert_eq!((step.grid, step.candidates), (grid, candidates), "seed {seed}");
            step.placement.into_iter().for_each(|(cell, digit)| grid[cell] = Some(digit));
            let plain = Ladder::new(rules).plain_candidates(&grid);
            candidates = Notes::from_fn(|it| (candidates[it] & plain[it]) - step.removed[it]);
            techniques.insert(step.technique);
            if let Reason::Rule { index, .. } = step.reason {
                types.insert(discriminant(&rules.list()[index]));
            }
        }
        let hardest = path.steps.iter().map(|it| it.level).max().filter(|_| path.complete);
        assert_eq!(hardest.unwrap_or(Level::Extreme), level, "seed {seed}");
        assert_eq!(path.complete, grid == solution, "seed {seed}");
        levels.insert(level);
    }
    let rare = [Technique::NakedQuad, Technique::HiddenQuad, Technique::Swordfish];
    assert!(
        Technique::ALL.iter().all(|it| techniques.contains(it) || rare.contains(it)),
        "{techniques:?}"
    );
    // The diagonals, extra regions, disjoint groups and chess moves only make houses.
    assert_eq!((types.len(), levels.len()), (TYPES - 4, Level::ALL.len()));
}

/// With several solutions, a step that leant on there being one would lose some.
#[test]
fn no_level_removes_a_digit_of_any_solution() {
    for seed in 0..900 {
        let size = 4 + seed as usize % 6;
        let mut random = Random::new(seed, size);
        let kept = random.rng.usize(size..5 * size);
        let blanks = random.rng.usize(size * size * 2 / 3..=size * size);
        let (rules, clues) = (random.rules(kept, 0), random.clues(blanks));
        let up_to = Level::ALL[seed as usize % 5];
        let climb = Ladder::new(&rules).climb(&clues, up_to, &mut Budget::unlimited()).unwrap();
        let others = if size == 4 { plain::first_solutions(&rules, &clues) } else { Vec::new() };
        for solution in others.iter().chain([&random.solution]) {
            assert!(
                solution.clues().all(|(cell, it)| climb.candidates[cell].contains(it)),
                "seed {seed}"
            );
        }
        assert!(climb.level <= up_to && !(climb.is_solved && others.len() > 1), "seed {seed}");
    }
}

#[test]
fn a_grid_with_no_solution_is_never_called_solved() {
    let mut unsolvable = 0;
    for seed in 0..1500 {
        let mut random = Random::new(seed, 4 + seed as usize % 2);
        let (rules, clues) = (random.rules(4, 2), random.clues(seed as usize % 12));
        let climb = Ladder::new(&rules).climb(&clues, Level::Master, &mut Budget::unlimited());
        let solutions = plain::first_solutions(&rules, &clues).len();
        assert!(!climb.unwrap().is_solved || solutions == 1, "seed {seed}");
        unsolvable += usize::from(solutions == 0);
    }
    assert!(unsolvable > 300);
}

#[test]
fn a_what_if_is_told_from_its_supposition_to_a_real_dead_end() {
    let mut count = 0;
    for (sudoku, clues, solution) in (0..300).filter_map(puzzle) {
        let ladder = Ladder::new(sudoku.rules());
        for step in explained(sudoku.rules(), &solution, &clues, &Notes::EMPTY).steps {
            let is_what_if =
                matches!(step.technique, Technique::WhatIf | Technique::EmptyNeighbour);
            let Reason::WhatIf(links, end) = &step.reason else {
                assert!(!is_what_if);
                continue;
            };
            let mut left =
                Notes::from_fn(|it| step.grid[it].map_or(step.candidates[it], DigitSet::from));
            let place = |left: &mut Notes, cell: Cell, digits: DigitSet| {
                left[cell] &= digits;
                ladder.peers(cell).iter().for_each(|peer| left[peer] -= digits);
            };
            place(&mut left, step.cells.first().unwrap(), step.digits);
            for link in links {
                // What a link rests on is all that the links before it have told.
                let rests_on = link.houses.iter().fold(link.cells, |all, it| all | it.cells);
                assert!(
                    (rests_on - link.grid.filled())
                        .iter()
                        .all(|it| left[it] == link.candidates[it])
                );
                left = Notes::from_fn(|it| left[it] - link.removed[it]);
                link.placement
                    .into_iter()
                    .for_each(|(cell, digit)| place(&mut left, cell, digit.into()));
            }
            match *end {
                DeadEnd::Empty(cell) => assert!(left[cell].is_empty()),
                DeadEnd::NoPlace(house, digit) => {
                    assert!(house.cells.iter().all(|it| !left[it].contains(digit)))
                }
            }
            count += 1;
        }
    }
    assert!(count > 100, "{count}");
}

#[test]
fn hints_lead_a_player_to_the_solution_and_past_the_ladder_offer_a_cell() {
    let mut reveals = 0;
    for (seed, (sudoku, clues, solution)) in (0..150).filter_map(|it| Some((it, puzzle(it)?))) {
        let (ladder, mut grid, mut notes) = (Ladder::new(sudoku.rules()), clues, Notes::EMPTY);
        for turn in 0.. {
            let progress = ladder.progress(&solution, &grid, &notes);
            assert!((progress.mistakes | progress.lost).is_empty() && turn < 700, "seed {seed}");
            let Some(way) = ladder.hint(&progress, &mut Budget::unlimited()) else { break };
            assert_eq!(solution[way.goal.0], Some(way.goal.1), "seed {seed}");
            reveals += usize::from(way.steps.is_empty());
            match way.steps.first().filter(|it| it.placement.is_none()) {
                Some(step) => notes = Notes::from_fn(|it| step.candidates[it] - step.removed[it]),
                None => grid[way.goal.0] = Some(way.goal.1),
            }
        }
        assert_eq!(grid, solution, "seed {seed}");
    }
    assert!(reveals > 0);
}

#[test]
fn a_hint_skips_a_step_that_a_few_notes_already_show() {
    let mut skipped = 0;
    for (sudoku, clues, solution) in (0..150).filter_map(puzzle) {
        let ladder = Ladder::new(sudoku.rules());
        let hint = |notes: &Notes| {
            ladder.hint(&ladder.progress(&solution, &clues, notes), &mut Budget::unlimited())
        };
        let steps = hint(&Notes::EMPTY).map(|it| it.steps).unwrap_or_default();
        let [first, rest @ ..] = &steps[..] else { continue };
        let cells = first.removed.noted();
        if rest.first().is_some_and(|it| it.technique != Technique::NakedSingle)
            && cells != first.candidates.noted()
        {
            let left = |cell| first.candidates[cell] - first.removed[cell];
            let notes =
                Notes::from_fn(|it| if cells.contains(it) { left(it) } else { DigitSet::EMPTY });
            assert_eq!(hint(&notes).unwrap().steps, rest);
            skipped += 1;
        }
    }
    assert!(skipped > 20, "{skipped}");
}

fn cells(names: &[(usize, usize)]) -> CellSet {
    names.iter().filter_map(|&(row, column)| Cell::at(row - 1, column - 1)).collect()
}

#[test]
fn the_rule_of_45_finds_the_cell_that_cages_leave_over_at_medium_and_not_before() {
    let cage = |names: &[_], sum| Cage { cells: cells(names), sum: Some(sum) }.into();
    let cages = vec![
        cage(&[(1, 1), (1, 2), (1, 3), (2, 1)], 20),
        cage(&[(2, 2), (2, 3), (3, 1), (3, 2)], 21),
    ];
    let ladder = Ladder::new(&Rules::new(Layout::boxes(Size::NINE), cages).unwrap());
    let left = |level| {
        let climb = ladder.climb(&Grid::EMPTY, level, &mut Budget::unlimited()).unwrap();
        climb.candidates[Cell::at(2, 2).unwrap()].iter().map(|it| it.get()).collect::<Vec<_>>()
    };
    assert_eq!((left(Level::Easy).len(), left(Level::Medium)), (9, vec![4]));
}

#[test]
fn with_its_budget_spent_the_ladder_says_so_and_a_hint_still_offers_a_cell() {
    for (sudoku, clues, solution) in
        (0..40).filter_map(puzzle).filter(|it| it.0.level() > Some(Level::Medium))
    {
        let ladder = Ladder::new(sudoku.rules());
        let progress = ladder.progress(&solution, &clues, &Notes::EMPTY);
        for work in [0, 500, 5_000] {
            assert!(ladder.climb(&clues, Level::Master, &mut Budget::new(work)).is_err());
            let path = ladder.explain(&progress, &mut Budget::new(work));
            assert!(!path.complete && path.steps.iter().all(|it| is_sound(it, &solution)));
            let (cell, digit) = ladder.hint(&progress, &mut Budget::new(work)).unwrap().goal;
            assert_eq!(solution[cell], Some(digit));
        }
    }
}
