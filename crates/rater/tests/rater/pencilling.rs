//! Hints for notes that are not every cell's candidates.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sudolink_grid::{Cell, CellSet, DigitSet, Grid, Notes, Puzzle};
use sudolink_rater::{Budget, Candidate, Effort, Progress, Step, Way, explain, hint_from};

use crate::data::rated_puzzles;
use crate::soundness::replay_from;

/// How a player pencils. Each cell has a die from 0 to 99.
#[derive(Clone, Copy, Debug)]
struct Style {
    /// A digit is marked in a box where it has from two to this many places.
    places: usize,
    /// A cell whose die is under this has all its candidates.
    full: u8,
    /// A cell whose die is this or more has only its smallest candidate, as if half written.
    begun: u8,
}

impl Style {
    fn notes(self, board: &Grid, dice: &[u8]) -> Notes {
        let plain = Notes::plain(board);
        let is_marked = |cell: Cell, digit| {
            let places = cell.units()[0].cells().iter().filter(|&it| plain[it].contains(digit));
            (2..=self.places).contains(&places.count())
        };
        Notes::from_fn(|cell| match dice[cell.index()] {
            die if die < self.full => plain[cell],
            die if die >= self.begun => plain[cell].first().into_iter().collect(),
            _ => plain[cell].iter().filter(|&digit| is_marked(cell, digit)).collect(),
        })
    }
}

/// Pencils afresh after each digit, and makes a removal by writing what the hint leaves of its cell.
fn play(puzzle: &Puzzle, style: Style, dice: &[u8]) {
    let (mut board, mut listed) = (*puzzle.clues(), Notes::EMPTY);
    let mut shown = HashSet::new();
    for _ in 0..729 {
        let plain = Notes::plain(&board);
        let mut notes = Notes::from_fn(|it| listed[it] & plain[it]).or(&style.notes(&board, dice));
        // A mix that reaches every cell can be the very board that wrong removals would leave.
        let partial = Cell::all().find(|&it| listed[it].is_empty() && notes[it] != plain[it]);
        if let Some(cell) = partial.filter(|_| notes.are_complete(&board)) {
            notes[cell] = DigitSet::EMPTY;
        }
        let progress = Progress::new(puzzle, &board, &notes);
        assert_eq!(progress.lost(), CellSet::EMPTY, "{board} {notes}");
        let Some(way) = hint_from(&progress) else { return assert!(progress.is_solved()) };
        replay_from(way.start().clone(), way.steps(), puzzle.solution());
        if !notes.are_complete(&board) {
            assert_leaks_nothing(puzzle, &board, &notes, &way);
        }
        let (first, mut after) = (way.steps().first(), way.start().clone());
        first.inspect(|step| after.apply(step));
        for &removal in first.iter().flat_map(|step| &step.eliminations) {
            assert!(shown.insert((board, removal)), "{board} {notes}");
            listed[removal.cell] = after.at(removal.cell);
        }
        if let Some(Candidate { cell, digit }) = first.map_or(Some(way.goal()), |it| it.placement) {
            assert_eq!(board[cell].replace(digit), None);
        }
    }
    panic!("{} does not end", puzzle.clues());
}

/// The hint is the one for no notes at all, less first steps whose removals the notes show.
fn assert_leaks_nothing(puzzle: &Puzzle, board: &Grid, notes: &Notes, way: &Way) {
    let bare = hint_from(&Progress::new(puzzle, board, &Notes::EMPTY)).unwrap();
    let (skipped, shown) = bare.steps().split_at(bare.steps().len() - way.steps().len());
    let outline = |step: &Step| Step { eliminations: Vec::new(), ..step.clone() };
    assert!(shown.iter().map(outline).eq(way.steps().iter().map(outline)), "{board} {notes}");
    let proved: Vec<_> =
        skipped.iter().chain(shown.first()).flat_map(|it| &it.eliminations).collect();
    for cell in Cell::all() {
        for digit in (bare.start().at(cell) - way.start().at(cell)).iter() {
            assert!(proved.contains(&&Candidate { cell, digit }), "{board} {notes}");
            assert!(!notes[cell].is_empty() && !notes[cell].contains(digit), "{board} {notes}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(29),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn in_any_style_every_hint_is_sound_and_new_and_leaks_nothing_and_the_game_ends(
        pick: prop::sample::Index,
        places in 1..=3_usize,
        full in prop::sample::select(&[0_u8, 0, 20, 50, 100][..]),
        begun in prop::sample::select(&[100_u8, 100, 90][..]),
        dice in prop::collection::vec(0..100_u8, 81),
    ) {
        let (puzzle, _) = rated_puzzles().nth(pick.index(rated_puzzles().count())).unwrap();
        play(&puzzle, Style { places, full, begun }, &dice);
    }
}

/// Each board on the way to the solution of every tenth puzzle.
fn boards() -> impl Iterator<Item = (Puzzle, Grid)> {
    rated_puzzles().step_by(10).flat_map(|(puzzle, _)| {
        let placements =
            explain(&puzzle, Effort::Limited).steps.into_iter().filter_map(|it| it.placement);
        placements.scan(*puzzle.clues(), move |board, Candidate { cell, digit }| {
            board[cell] = Some(digit);
            Some((puzzle, *board))
        })
    })
}

#[test]
fn box_pairs_are_never_wrong_even_where_they_reach_every_cell() {
    let mut reaching = 0;
    for ((puzzle, board), places) in boards().flat_map(|it| [(it, 2), (it, 3)]) {
        let notes = Style { places, full: 0, begun: 100 }.notes(&board, &[0; 81]);
        let is_everywhere = notes.noted() | board.filled() == CellSet::ALL;
        reaching += usize::from(is_everywhere && notes != Notes::plain(&board));
        assert_eq!(Progress::new(&puzzle, &board, &notes).lost(), CellSet::EMPTY, "{board}");
    }
    assert!(reaching > 20, "{reaching}");
}

#[test]
fn notes_written_digit_by_digit_are_not_complete_before_the_last_digits() {
    for (puzzle, _) in rated_puzzles().step_by(10) {
        let plain = Notes::plain(puzzle.clues());
        let notes = Notes::from_fn(|cell| plain[cell] & DigitSet::from_bits(0b111_1111));
        assert_eq!(Progress::new(&puzzle, &Grid::EMPTY, &notes).lost(), CellSet::EMPTY);
    }
}

#[test]
fn an_answer_removed_from_complete_notes_is_reported() {
    for (puzzle, board) in boards().step_by(3) {
        let plain = Notes::plain(&board);
        for (cell, digit) in puzzle.solution().clues().filter(|it| plain[it.0].len() > 1) {
            let mut notes = plain;
            notes[cell].remove(digit);
            let is_all_pairs =
                sudolink_grid::Pencilling::classic(&notes, &board).box_pairs() == notes.noted();
            assert!(is_all_pairs || Progress::new(&puzzle, &board, &notes).lost() == cell.into());
        }
    }
}

#[test]
fn a_path_starts_after_the_removals_that_partial_notes_show() {
    let mut tried = 0;
    for (puzzle, board) in boards() {
        let bare = hint_from(&Progress::new(&puzzle, &board, &Notes::EMPTY));
        let Some([step, _, ..]) = bare.as_ref().map(Way::steps) else { continue };
        let mut after = Progress::new(&puzzle, &board, &Notes::EMPTY).board().clone();
        after.apply(step);
        let mut notes = Notes::EMPTY;
        step.eliminations.iter().for_each(|it| notes[it.cell] = after.at(it.cell));
        let settled = Budget::new(Effort::Unlimited).settle(Progress::new(&puzzle, &board, &notes));
        assert!(step.eliminations.iter().all(|it| !settled.board().at(it.cell).contains(it.digit)));
        tried += 1;
    }
    assert!(tried > 50, "{tried}");
}
