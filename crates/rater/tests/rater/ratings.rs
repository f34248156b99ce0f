use sudolink_rater::{Effort, Level, Technique, explain, rate, rate_together};

use crate::data::{NESTED, puzzle, rated_puzzles};

#[test]
fn ratings_are_sudoku_explainers() {
    for (puzzle, tenths) in rated_puzzles() {
        let rating = rate(&puzzle, Effort::Limited).unwrap().rating;
        assert_eq!((rating.tenths(), rating.is_exact()), (tenths, true), "{}", puzzle.clues());
    }
}

#[test]
fn rating_and_explaining_take_the_same_path() {
    for (puzzle, _) in rated_puzzles() {
        let assessment = rate(&puzzle, Effort::Limited).unwrap();
        let path = explain(&puzzle, Effort::Limited);
        let mut techniques: Vec<_> = path.steps.iter().map(|step| step.technique).collect();
        techniques.sort();
        techniques.dedup();
        assert_eq!((path.rating, techniques), (Some(assessment.rating), assessment.techniques));
    }
}

#[test]
fn a_full_grid_has_no_rating() {
    let solution = rated_puzzles().next().unwrap().0.solution().to_string();
    let full = puzzle(&solution);
    assert_eq!(rate(&full, Effort::Limited), None);
    let path = explain(&full, Effort::Limited);
    assert_eq!((path.steps, path.rating, path.complete), (vec![], None, true));
}

#[test]
fn past_the_work_limit_a_rating_is_a_lower_bound() {
    let hard = puzzle(NESTED);
    let bound = rate(&hard, Effort::Limited).unwrap().rating;
    assert!(!bound.is_exact() && (95..=107).contains(&bound.tenths()), "{bound}");
    assert_eq!(bound.level(), Level::Extreme);
    let path = explain(&hard, Effort::Limited);
    assert_eq!((path.rating, path.complete), (Some(bound), false));
    assert_eq!(rate(&hard, Effort::Unlimited).unwrap().rating.to_string(), "10.7");
}

#[test]
fn a_techniques_name_is_its_variants_in_kebab_case() {
    for technique in Technique::ALL {
        let words = technique.name().split('-').map(|word| word[..1].to_uppercase() + &word[1..]);
        assert_eq!(words.collect::<String>(), format!("{technique:?}"));
    }
}

#[test]
fn puzzles_that_share_a_limit_get_their_ratings_or_lower_bounds() {
    let (mut puzzles, mut expected): (Vec<_>, Vec<_>) = rated_puzzles().step_by(16).unzip();
    puzzles.insert(0, puzzle(NESTED));
    expected.insert(0, 107);
    let ratings: Vec<_> = rate_together(&puzzles).into_iter().flatten().collect();
    assert_eq!(ratings.len(), puzzles.len());
    assert!(!ratings[0].is_exact());
    for (rating, tenths) in ratings.into_iter().zip(expected) {
        assert!(rating.tenths() <= tenths && (rating.is_exact() || tenths > 75), "{rating}");
        assert!(!rating.is_exact() || rating.tenths() == tenths, "{rating}");
    }
}
