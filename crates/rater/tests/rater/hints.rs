use sudolink_grid::{Cell, CellSet, Digit, Grid, Puzzle};
use sudolink_rater::{Hint, hint};

use crate::data::{PAST_THE_LIMIT, puzzle, rated_puzzles};
use crate::soundness::replay;

fn first_puzzle() -> Puzzle {
    rated_puzzles().next().unwrap().0
}

fn other_than(digit: Option<Digit>) -> Option<Digit> {
    Digit::all().find(|&other| Some(other) != digit)
}

fn with_clues(puzzle: &Puzzle, entries: &Grid) -> Grid {
    Grid::from_fn(|cell| puzzle.clues()[cell].or(entries[cell]))
}

#[test]
fn hints_alone_finish_a_puzzle() {
    for (puzzle, _) in rated_puzzles().step_by(5) {
        assert_eq!(follow_steps(&puzzle, Grid::EMPTY), Hint::Solved, "{}", puzzle.clues());
    }
}

#[test]
fn a_hint_reaches_a_digit_from_any_correct_position() {
    for (index, (puzzle, _)) in rated_puzzles().filter(|&(_, tenths)| tenths >= 85).enumerate() {
        let is_entered = |cell: Cell| (cell.index() + index).is_multiple_of(11 + index % 30);
        let entries = Grid::from_fn(|cell| puzzle.solution()[cell].filter(|_| is_entered(cell)));
        let Hint::Steps(steps) = hint(&puzzle, &entries) else { panic!("{}", puzzle.clues()) };
        replay(&with_clues(&puzzle, &entries), &steps, puzzle.solution());
    }
}

#[test]
fn mistakes_come_before_steps_and_name_only_wrong_entries() {
    let puzzle = first_puzzle();
    let empty: Vec<_> = (CellSet::ALL - puzzle.clues().filled()).iter().collect();
    let wrong = CellSet::from_iter([empty[0], empty[7]]);
    for entered in [&empty[..10], &empty] {
        let mut entries = Grid::EMPTY;
        for &cell in entered {
            let right = puzzle.solution()[cell];
            entries[cell] = if wrong.contains(cell) { other_than(right) } else { right };
        }
        assert_eq!(hint(&puzzle, &entries), Hint::Mistakes(wrong));
    }
}

#[test]
fn entries_over_clues_are_ignored() {
    let puzzle = first_puzzle();
    let entries = Grid::from_fn(|cell| puzzle.clues()[cell].and(other_than(puzzle.clues()[cell])));
    assert_eq!(hint(&puzzle, &entries), hint(&puzzle, &Grid::EMPTY));
}

#[test]
fn past_the_work_limit_a_hint_reveals_a_digit_that_opens_the_puzzle() {
    let puzzle = puzzle(PAST_THE_LIMIT);
    let Hint::TooHard { steps, cell, digit } = hint(&puzzle, &Grid::EMPTY) else { panic!() };
    let position = replay(puzzle.clues(), &steps, puzzle.solution());
    assert_eq!(position.grid(), puzzle.clues());
    assert_eq!((puzzle.clues()[cell], puzzle.solution()[cell]), (None, Some(digit)));
    let mut entries = Grid::EMPTY;
    entries[cell] = Some(digit);
    assert!(matches!(hint(&puzzle, &entries), Hint::Steps(_)));
}

/// Enters the digits that hints lead to, and gives the first hint that leads to none.
fn follow_steps(puzzle: &Puzzle, mut entries: Grid) -> Hint {
    loop {
        let hint = hint(puzzle, &entries);
        let Hint::Steps(steps) = &hint else { return hint };
        replay(&with_clues(puzzle, &entries), steps, puzzle.solution());
        let (last, others) = steps.split_last().unwrap();
        assert!(others.iter().all(|step| step.placement.is_none()));
        let placement = last.placement.unwrap();
        entries[placement.cell] = Some(placement.digit);
    }
}
