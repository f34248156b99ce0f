use sudolink_grid::{Cell, CellSet, Digit, Grid, Notes, Puzzle};
use sudolink_rater::{Candidate, Progress, Way, hint_from};

use crate::data::{PAST_THE_LIMIT, puzzle, rated_puzzles};
use crate::soundness::replay;

fn progress(puzzle: &Puzzle, entries: &Grid) -> Progress {
    Progress::new(puzzle, entries, &Notes::EMPTY)
}

fn hint(puzzle: &Puzzle, entries: &Grid) -> Way {
    hint_from(&progress(puzzle, entries)).unwrap()
}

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
        let mut entries = Grid::EMPTY;
        while let Some(way) = hint_from(&progress(&puzzle, &entries)) {
            replay(&with_clues(&puzzle, &entries), way.steps(), puzzle.solution());
            let (last, others) = way.steps().split_last().unwrap();
            assert!(others.iter().all(|step| step.placement.is_none()));
            let placement = last.placement.unwrap();
            entries[placement.cell] = Some(placement.digit);
        }
        assert_eq!(with_clues(&puzzle, &entries), *puzzle.solution());
    }
}

#[test]
fn a_hint_reaches_a_digit_from_any_correct_position() {
    for (index, (puzzle, _)) in rated_puzzles().filter(|&(_, tenths)| tenths >= 85).enumerate() {
        let is_entered = |cell: Cell| (cell.index() + index).is_multiple_of(11 + index % 30);
        let entries = Grid::from_fn(|cell| puzzle.solution()[cell].filter(|_| is_entered(cell)));
        let way = hint(&puzzle, &entries);
        assert!(way.is_complete(), "{}", puzzle.clues());
        replay(&with_clues(&puzzle, &entries), way.steps(), puzzle.solution());
    }
}

#[test]
fn mistakes_are_only_the_wrong_entries() {
    let puzzle = first_puzzle();
    let empty: Vec<_> = (CellSet::ALL - puzzle.clues().filled()).iter().collect();
    let wrong = CellSet::from_iter([empty[0], empty[7]]);
    for entered in [&empty[..10], &empty] {
        let mut entries = Grid::EMPTY;
        for &cell in entered {
            let right = puzzle.solution()[cell];
            entries[cell] = if wrong.contains(cell) { other_than(right) } else { right };
        }
        assert_eq!(progress(&puzzle, &entries).mistakes(), wrong);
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
    let way = hint(&puzzle, &Grid::EMPTY);
    assert!(!way.is_complete());
    let Candidate { cell, digit } = way.goal();
    let position = replay(puzzle.clues(), way.steps(), puzzle.solution());
    assert_eq!(position.grid(), puzzle.clues());
    assert_eq!((puzzle.clues()[cell], puzzle.solution()[cell]), (None, Some(digit)));
    let mut entries = Grid::EMPTY;
    entries[cell] = Some(digit);
    assert!(hint(&puzzle, &entries).is_complete());
}
