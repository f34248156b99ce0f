use sudolink_rater::{Budget, Effort, Level, Progress, Technique, explain, rate, rate_together};

use crate::data::{NESTED, PAST_THE_LIMIT, puzzle, rated_puzzles};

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
        let mut techniques: Vec<_> =
            path.steps.iter().map(|step| step.technique).zip(0..).collect();
        techniques.sort();
        techniques.dedup_by_key(|(technique, _)| *technique);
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
fn the_published_puzzle_is_within_the_work_limit() {
    let found = rate(&puzzle(NESTED), Effort::Limited).unwrap();
    assert_eq!(format!("{}/{}/{}", found.rating, found.pearl, found.diamond), "10.7/10.7/9.7");
    assert!(explain(&puzzle(NESTED), Effort::Limited).complete);
}

#[test]
fn the_pearl_and_the_diamond_are_read_off_the_path() {
    let mut differing = [0, 0];
    for puzzle in rated_puzzles().map(|it| it.0).chain([puzzle(NESTED)]) {
        let found = rate(&puzzle, Effort::Limited).unwrap();
        let steps = explain(&puzzle, Effort::Limited).steps;
        let first_digit = steps.iter().position(|it| it.placement.is_some()).unwrap();
        let pearl = steps[..=first_digit].iter().map(|it| it.rating).max_by_key(|it| it.tenths());
        assert_eq!((Some(found.pearl), found.diamond), (pearl, steps[0].rating));
        differing[0] += usize::from(found.pearl != found.rating);
        differing[1] += usize::from(found.pearl != found.diamond);
    }
    assert!(differing[0] > 0 && differing[1] > 0, "{differing:?}");
}

#[test]
fn a_budgets_second_path_gets_what_the_first_left_and_a_little_more() {
    let steps_after = |first: &str, second: &str| {
        let mut budget = Budget::new(Effort::Limited);
        assert_eq!(
            budget.rate_from(&Progress::start(&puzzle(first))),
            rate(&puzzle(first), Effort::Limited)
        );
        budget.explain_from(&Progress::start(&puzzle(second)))
    };
    let easy = rated_puzzles().next().unwrap().0.clues().to_string();
    assert_eq!(
        steps_after(&easy, PAST_THE_LIMIT),
        explain(&puzzle(PAST_THE_LIMIT), Effort::Limited)
    );
    assert!(steps_after(NESTED, NESTED).complete);
    assert!(steps_after(PAST_THE_LIMIT, &easy).complete);
    assert!(!steps_after(PAST_THE_LIMIT, NESTED).complete);
}

#[test]
fn past_the_work_limit_a_rating_is_a_lower_bound() {
    let hard = puzzle(PAST_THE_LIMIT);
    let bound = rate(&hard, Effort::Limited).unwrap().rating;
    assert!(!bound.is_exact() && (105..=111).contains(&bound.tenths()), "{bound}");
    assert_eq!(bound.level(), Level::Extreme);
    let path = explain(&hard, Effort::Limited);
    assert_eq!((path.rating, path.complete), (Some(bound), false));
    assert_eq!(rate(&hard, Effort::Unlimited).unwrap().rating.to_string(), "11.1");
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
    puzzles.insert(0, puzzle(PAST_THE_LIMIT));
    expected.insert(0, 111);
    let ratings: Vec<_> = rate_together(&puzzles).into_iter().flatten().collect();
    assert_eq!(ratings.len(), puzzles.len());
    assert!(!ratings[0].is_exact());
    for (rating, tenths) in ratings.into_iter().zip(expected) {
        assert!(rating.tenths() <= tenths && (rating.is_exact() || tenths > 75), "{rating}");
        assert!(!rating.is_exact() || rating.tenths() == tenths, "{rating}");
    }
}
