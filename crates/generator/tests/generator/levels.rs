use std::collections::BTreeSet;

use sudolink_generator::{Symmetry, of_level, shuffled};
use sudolink_grid::{Grid, Puzzle};
use sudolink_rater::{Effort, Level, rate};

use crate::checks::{assert_no_clue_to_spare, assert_proper_and_symmetric, exact};

fn puzzles(file: &str) -> Vec<Puzzle> {
    assert_eq!(file.len(), 82 * file.lines().count(), "each line has 81 digits and one line feed");
    file.lines().map(|line| *line.parse::<Grid>().unwrap().verdict().puzzle().unwrap()).collect()
}

fn assert_is_of_level(puzzle: &Puzzle, level: Level) {
    assert_proper_and_symmetric(puzzle, Symmetry::HalfTurn);
    match level {
        Level::Easy => assert!((35..=36).contains(&puzzle.clues().clue_count())),
        _ => assert_no_clue_to_spare(puzzle, Symmetry::HalfTurn),
    }
    assert_eq!(exact(puzzle).rating.level(), level, "{}", puzzle.clues());
}

#[test]
fn every_seed_gives_its_level_and_a_solution_of_its_own() {
    let mut solutions = BTreeSet::new();
    for level in Level::ALL {
        for seed in 0..if level == Level::Extreme { 3 } else { 60 } {
            let puzzle = of_level(level, &vec![0; seed]);
            assert_is_of_level(&puzzle, level);
            assert!(solutions.insert(*puzzle.solution()));
        }
    }
}

#[test]
fn the_spares_keep_their_levels_when_shuffled() {
    let spares = puzzles(include_str!("../../src/spares.txt"));
    assert_eq!(spares.len(), 5);
    for (spare, level) in spares.iter().zip(Level::ALL) {
        (0..30).for_each(|seed| assert_is_of_level(&shuffled(spare, &[seed]), level));
    }
}

#[test]
fn the_bank_has_no_clue_to_spare_and_a_request_can_tell_its_level() {
    let bank = puzzles(include_str!("../../src/extremes.txt"));
    assert_eq!(BTreeSet::from_iter(bank.iter().map(Puzzle::solution)).len(), 100);
    for puzzle in &bank {
        assert_proper_and_symmetric(puzzle, Symmetry::HalfTurn);
        assert_no_clue_to_spare(puzzle, Symmetry::HalfTurn);
    }
    // Rating them all would take seconds, and was done when the bank was made.
    for puzzle in bank.iter().step_by(10) {
        let rating = rate(&shuffled(puzzle, b"test"), Effort::Limited).unwrap().rating;
        assert_eq!(rating.level(), Level::Extreme, "{}", puzzle.clues());
    }
}

/// The daily puzzles are published. If this fails, undo the change: never update these values.
#[test]
fn the_daily_puzzles_never_change() {
    let daily = |level, date: &str| of_level(level, format!("daily {date}").as_bytes());
    assert_eq!(
        Level::ALL.map(|level| daily(level, "2026-12-29").clues().to_string()),
        [
            "803020500290010604016053000004002000070164020000300100000640370401030096007090401",
            "030000129000800700407500000000070006900304007200090000000001602009003000864000090",
            "700029000000600035000047206020000008005000600300000070601230000890001000000890001",
            "180504200000100003002003040000000068506000904810000000020900100300001000001306089",
            "107400000600000003090520006009040060406050301010060500700084050900000007000002408",
            "000300097007500400090040000049000002208104509300000740000080070006005100750002000"
        ]
    );

    // This is an FNV-1a hash of many more puzzles, which reach the rarer branches and every line of
    // the bank.
    let hash = |level, days| {
        let days = (0..days).map(|day: u32| daily(level, &day.to_string()).clues().to_string());
        let step = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        String::from_iter(days).bytes().fold(0x811c_9dc5, step)
    };
    let hashes = Level::ALL.map(|it| hash(it, if it == Level::Extreme { 1000 } else { 100 }));
    assert_eq!(hashes, [1708379358, 2501343184, 5427990, 3872366608, 3629667723, 3199071873]);
}
