use std::collections::HashSet;

use sudolink_variant::generator::{Unmade, generate_set};
use sudolink_variant::{Kind, Layout, Rules};

use crate::*;

fn assert_kept(genre: Genre, level: Option<Level>, made: &Sudoku) {
    let name = format!("{genre} {level:?} {}", made.packed().unwrap());
    let sudoku = Sudoku::unpack(made.packed().unwrap()).unwrap();
    assert!(sudoku.verdict().is_unique(), "{name}");
    assert_eq!(Genre::of(sudoku.rules()), Some(genre), "{name}");
    match level {
        None if genre.variant() == Some(Kind::Killer) => {
            assert!(sudoku.level().unwrap() <= Level::Hard, "{name}");
        }
        _ => assert_eq!(sudoku.level(), level.or(Some(Level::Easy)), "{name}"),
    }
    let layouts = [Layout::boxes(genre.size()), Layout::new(genre.size(), &[]).unwrap()];
    for layout in layouts.into_iter().filter(|_| genre.variant().is_some()) {
        let bare = Sudoku::new(Rules::new(layout, vec![]).unwrap(), &clues(&sudoku)).unwrap();
        assert!(!bare.verdict().is_unique(), "{name} does not need its rule");
    }
}

#[test]
fn every_puzzle_is_proper_has_its_level_and_needs_its_rule() {
    for genre in Genre::ALL {
        samples(genre, 6).for_each(|(level, sudoku)| assert_kept(genre, level, &sudoku));
    }
}

/// These are made without the ladder, so only this ties them to it.
#[test]
fn the_ladder_agrees_that_easy_puzzles_are_easy() {
    for (genre, seed) in Genre::ALL.into_iter().flat_map(|it| (0..200).map(move |seed| (it, seed)))
    {
        let sudoku = generate(genre, Some(Level::Easy), &[seed], &mut Budget::request()).unwrap();
        assert_kept(genre, Some(Level::Easy), &sudoku);
    }
}

#[test]
fn a_level_that_is_not_reached_is_refused_with_no_work() {
    let mut budget = Budget::request();
    let refusal = generate(Genre::ALL[0], Some(Level::Hard), b"", &mut budget).unwrap_err();
    assert_eq!(refusal.to_string(), "4x4 puzzles are not made at the level hard; choose easy");
    assert_eq!(budget, Budget::request());
}

#[test]
fn a_set_of_4x4s_has_different_solutions_and_any_dozen_different_patterns() {
    for seed in 0..50 {
        let set = generate_set(Genre::ALL[0], None, &[seed], 24, &mut Budget::request()).unwrap();
        let solutions: HashSet<_> =
            set.iter().map(|it| *it.verdict().solution().unwrap()).collect();
        assert_eq!(solutions.len(), 24);
        for dozen in set.windows(12) {
            assert_eq!(dozen.iter().map(Sudoku::clue_cells).collect::<HashSet<_>>().len(), 12);
        }
    }
}

#[test]
fn a_set_that_runs_out_of_work_is_completed_with_images_that_keep_every_promise() {
    for (genre, level) in Genre::ALL.into_iter().flat_map(|it| it.levels().map(move |l| (it, l))) {
        let mut budget = Budget::unlimited();
        generate_set(genre, Some(level), b"short", 3, &mut budget).unwrap();
        let mut enough_for_three = Budget::new(u64::MAX - budget.left() + 1);
        let set = generate_set(genre, Some(level), b"short", 10, &mut enough_for_three).unwrap();
        assert_eq!(set.iter().map(Sudoku::packed).collect::<HashSet<_>>().len(), 10);
        set.iter().for_each(|sudoku| assert_kept(genre, Some(level), sudoku));
    }
}

/// When this fails after a change to the ladder, run the example `spares`.
#[test]
fn the_spares_have_their_levels_and_make_a_full_set_with_no_work() {
    let lines: Vec<_> = include_str!("../../src/generator/spares.txt").lines().collect();
    assert!(!lines.is_empty());
    for line in lines.into_iter().step_by(6) {
        let (level, packed) = line.split_once(' ').unwrap();
        let genre = Genre::of(Sudoku::unpack(packed).unwrap().rules()).unwrap();
        let level = Level::from_name(level);
        let set = generate_set(genre, level, b"", 24, &mut Budget::new(0)).unwrap();
        assert_eq!(set.iter().map(Sudoku::packed).collect::<HashSet<_>>().len(), 24);
        set.iter().for_each(|sudoku| assert_kept(genre, level, sudoku));
    }
    let no_spare = generate(Genre::MINI, Some(Level::Easy), b"", &mut Budget::new(0));
    assert!(matches!(no_spare, Err(Unmade::Budget(_))));
}
