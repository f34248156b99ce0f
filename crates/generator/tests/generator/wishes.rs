use std::ops::RangeInclusive;

use sudolink_generator::{Symmetry, Wish, generate};
use sudolink_rater::{Assessment, Level, Technique};

use crate::checks::{assert_no_clue_to_spare, assert_proper_and_symmetric, exact};

/// Checks what holds for every wish, and leaves the rest to the caller.
fn granted(wish: Wish, symmetry: Symmetry, seed: &str) -> Assessment {
    let puzzle = generate(&wish.with_symmetry(symmetry), seed.as_bytes(), 0).unwrap();
    assert_proper_and_symmetric(&puzzle, symmetry);
    let assessment = exact(&puzzle);
    if assessment.rating.level() != Level::Easy {
        assert_no_clue_to_spare(&puzzle, symmetry);
    }
    assessment
}

#[test]
fn each_level_below_extreme_comes_with_each_symmetry() {
    for &symmetry in Symmetry::ALL {
        for &level in &Level::ALL[..5] {
            for seed in ["a", "b", "c"] {
                let found = granted(Wish::new().with_level(level), symmetry, seed);
                assert_eq!(found.rating.level(), level);
            }
        }
        assert_no_clue_to_spare(
            &generate(&Wish::new().with_symmetry(symmetry), b"", 0).unwrap(),
            symmetry,
        );
    }
}

#[test]
fn an_extreme_puzzle_is_found_by_search() {
    let found = granted(Wish::new().with_level(Level::Extreme), Symmetry::HalfTurn, "d");
    assert_eq!(found.rating.level(), Level::Extreme);
}

#[test]
fn the_rating_lies_in_the_range() {
    let single = [10, 12, 15, 17, 23, 28, 36, 44, 46, 57, 62, 65, 72, 83].map(|it| it..=it);
    for range in single.into_iter().chain([0..=14, 13..=19, 41..=65, 76..=u8::MAX, 85..=89]) {
        let found = granted(Wish::new().with_tenths(range.clone()), Symmetry::HalfTurn, "a");
        assert!(range.contains(&found.rating.tenths()), "{range:?}: {}", found.rating);
    }
}

#[test]
fn the_path_uses_the_technique() {
    use Technique::*;
    // No path has the first, and the others take too long for a test.
    let left_out = [DirectClaiming, HiddenQuad, DynamicChainsPlus, NestedChains];
    for &technique in Technique::ALL.iter().filter(|it| !left_out.contains(it)) {
        let found = granted(Wish::new().with_technique(technique), Symmetry::HalfTurn, "d");
        assert!(found.techniques.iter().any(|it| it.0 == technique), "{technique:?}");
        if technique <= XyzWing {
            assert!(found.rating.level() <= Level::Hard, "{technique:?}");
        }
    }
}

#[test]
fn the_parts_of_a_wish_combine() {
    let wish = Wish::new().with_technique(Technique::XWing);
    for (wish, range) in [
        (wish.with_level(Level::Master).with_tenths(40..=68), 65..=68),
        (wish.with_level(Level::Expert), 45..=62),
        (wish.with_tenths(10..=33), 32..=32),
        (wish.with_tenths(72..=u8::MAX), 72..=u8::MAX),
    ] {
        let found = granted(wish, Symmetry::Diagonal, "a");
        assert!(range.contains(&found.rating.tenths()), "{wish}");
        assert!(found.techniques.iter().any(|it| it.0 == Technique::XWing), "{wish}");
    }
}

#[test]
fn a_contradiction_is_named() {
    let rated = |low, high| Wish::new().with_tenths(RangeInclusive::new(low, high));
    let x_wing = |wish: Wish| wish.with_technique(Technique::XWing);
    for (wish, cause) in [
        (rated(50, 40), "the lowest rating, 5.0, is above the highest, 4.0"),
        (rated(13, 14), "no puzzle rates 1.3 to 1.4; the nearest ratings are 1.2 and 1.5"),
        (rated(19, 19), "no puzzle rates 1.9; the nearest ratings are 1.7 and 2.0"),
        (rated(0, 9), "no puzzle rates 0.0 to 0.9; the scale starts at 1.0"),
        (rated(120, 255), "no puzzle rates 12.0 or more; the highest known rating is 11.9"),
        (
            rated(70, 80).with_level(Level::Extreme),
            "extreme puzzles rate 9.0 or more, never 7.0 to 8.0",
        ),
        (
            x_wing(rated(20, 31)),
            "x-wing rates at least 3.2, and the highest rating asked for is 3.1",
        ),
        (
            x_wing(Wish::new().with_level(Level::Easy)),
            "x-wing rates at least 3.2, and easy puzzles rate 1.0 to 1.5",
        ),
        (
            Wish::new().with_technique(Technique::DirectClaiming),
            "no path uses direct-claiming: wherever it applies, an easier technique does too",
        ),
    ] {
        let unmet = generate(&wish, b"", 0).unwrap_err();
        assert_eq!((unmet.to_string().as_str(), unmet.is_impossible()), (cause, true));
        assert_eq!(wish.check(), Err(unmet));
    }
}

#[test]
fn no_rating_that_sudoku_explainer_gave_is_called_impossible() {
    for line in include_str!("../../../../tests/data/ratings.tsv").lines() {
        let tenths = line.split('\t').nth(1).unwrap().replace('.', "").parse().unwrap();
        assert_eq!(Wish::new().with_tenths(tenths..=tenths).check(), Ok(()));
    }
}

/// A change to the solver, the rater's speed or its work costs must not move these.
#[test]
fn a_seed_gives_the_same_puzzles_on_every_host() {
    let swordfish = Wish::new().with_technique(Technique::Swordfish);
    let chains = Wish::new().with_tenths(84..=84).with_symmetry(Symmetry::None);
    let made = [(swordfish, 0), (chains, 1 << 40)]
        .map(|(wish, index)| generate(&wish, b"week 12", index).unwrap().clues().to_string());
    assert_eq!(
        made,
        [
            "200000058860000000004080070002017080900000006080360200010050800000000013390000005",
            "300000000001070490050004800800200019002406508000080600000720000030900002000008000"
        ]
    );
}
