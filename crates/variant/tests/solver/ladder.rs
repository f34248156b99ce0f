//! The ladder's steps, on random mixes of all the rules.

use sudolink_grid::{Grid, Level};
use sudolink_variant::{Budget, Ladder};

use crate::random::Random;

#[test]
fn no_level_removes_a_digit_of_a_planted_solution() {
    let mut solved = 0;
    for seed in 0..900 {
        let size = 4 + seed as usize % 6;
        let mut random = Random::new(seed, size);
        let kept = random.rng.usize(size..5 * size);
        let blanks = random.rng.usize(size * size * 2 / 3..=size * size);
        let (rules, clues): (_, Grid) = (random.rules(kept, 0), random.clues(blanks));
        let up_to = Level::ALL[seed as usize % 5];
        let climb = Ladder::new(&rules).climb(&clues, up_to, &mut Budget::unlimited()).unwrap();
        let is_kept = random.solution.clues().all(|(cell, it)| climb.candidates[cell].contains(it));
        assert!(is_kept && climb.level <= up_to, "seed {seed}");
        solved += usize::from(climb.is_solved);
    }
    assert!(solved > 100, "{solved}");
}
