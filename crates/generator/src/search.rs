//! Draws random puzzles, and hill-climbs from the best of them towards the target.
//!
//! Work is counted in units of about a microsecond where it was calibrated. The costs depend only
//! on the puzzles and their paths, so a faster rater does not change where a search ends.

use sudolink_grid::{Puzzle, Random};
use sudolink_rater::Level;

use crate::dig::{Digger, MINIMAL};
use crate::target::Target;
use crate::unmet::Cause;
use crate::{Unmet, Wish, easy, mutate, scale, solution, trial};

/// The work for the first puzzle of a run.
const LIMIT: u64 = 8_000_000;
/// The work for each later one, so that a long run does not end on one stroke of bad luck.
const LATER_LIMIT: u64 = 20 * LIMIT;
/// A wish that names only a technique insists on that technique's level for this much work. After
/// that, a harder puzzle will do.
const PATIENCE: u64 = 500_000;

/// The costs of digging a new solution, of exchanging clues, and of a path's easy steps.
const DIG: u64 = 50;
const EXCHANGE: u64 = 15;
const TRIAL: u64 = 15;

/// A climb starts with this many fresh puzzles, which is enough for most common wishes.
const DRAWS: u32 = 20;
/// A climb ends after this many attempts without a new best score.
const IDLE_ATTEMPTS: u32 = 1000;
/// One neighbour in this many is made by changing digits. The rest are made by moving clues.
const MUTATION_ODDS: usize = 5;

/// A puzzle that meets the wish. It is minimal within its symmetry, unless the wish allows only
/// easy puzzles.
///
/// A seed has an endless run of puzzles, which can be made in any order; `index` counts from 0.
/// Most take milliseconds. If the wish is too rare, the first fails after some seconds. The later
/// ones are allowed twenty times the work, so make the first one first.
pub fn generate(wish: &Wish, seed: &[u8], index: u64) -> Result<Puzzle, Unmet> {
    let limit = if index == 0 { LIMIT } else { LATER_LIMIT };
    search(wish, Random::new(&[&index.to_le_bytes(), seed].concat()), limit)
}

fn search(wish: &Wish, random: Random, limit: u64) -> Result<Puzzle, Unmet> {
    let target = Target::new(wish).map_err(Unmet)?;
    let only_technique = wish.technique.is_some() && wish.level.is_none() && wish.tenths.is_none();
    let target = if only_technique { target.at_its_lowest_level() } else { target };
    let mut search = Search { target, only_technique, random, work: 0, limit };
    while search.work < limit {
        if let Some(puzzle) = search.climb() {
            return Ok(puzzle);
        }
    }
    Err(Unmet(Cause::TooRare(*wish)))
}

struct Search {
    target: Target,
    /// Whether the target's ratings are only preferred.
    only_technique: bool,
    random: Random,
    work: u64,
    limit: u64,
}

impl Search {
    fn climb(&mut self) -> Option<Puzzle> {
        let mut current: Option<(Puzzle, Digger)> = None;
        let (mut attempts, mut best_score, mut last_improved_at) = (0, 0, 0);
        while attempts < last_improved_at + IDLE_ATTEMPTS && self.work < self.limit {
            attempts += 1;
            let from = current.as_mut().filter(|_| attempts > DRAWS);
            let Some((puzzle, new_digger)) = self.next(from) else { continue };
            let trial = trial::run(&puzzle, &self.target);
            self.work += TRIAL + trial.work;
            let is_acceptable = self.only_technique && trial.has_technique && self.work > PATIENCE;
            if trial.is_met || is_acceptable {
                return Some(puzzle);
            }
            if trial.score > best_score {
                (best_score, last_improved_at) = (trial.score, attempts);
            }
            // Accepting equal and slightly worse scores lets the climb leave a local maximum.
            if trial.score + 3 * trial::STEP_SCORE >= best_score {
                current = new_digger.or(current.map(|it| it.1)).map(|digger| (puzzle, digger));
            }
        }
        None
    }

    /// Returns a neighbour of `from`, or else a fresh puzzle. A new digger comes with it if later
    /// neighbours need one for its solution.
    fn next(&mut self, from: Option<&mut (Puzzle, Digger)>) -> Option<(Puzzle, Option<Digger>)> {
        let Self { target, random, work, .. } = self;
        if target.high <= scale::band(Level::Easy).1 {
            *work += DIG;
            return Some((easy::draw(target, random), None));
        }
        let Some((puzzle, digger)) = from else {
            *work += DIG;
            let mut digger = Digger::new(solution::draw(random), target.symmetry);
            return Some((digger.draw(MINIMAL, random), Some(digger)));
        };
        if random.below(MUTATION_ODDS) == 0 {
            *work += DIG;
            let mutated = mutate::draw(puzzle, random)?;
            let mut digger = Digger::new(*mutated.solution(), target.symmetry);
            return Some((digger.trim(&mutated, random), Some(digger)));
        }
        *work += EXCHANGE;
        Some((digger.exchange(puzzle, 1 + random.below(3), random)?, None))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wish_that_is_too_rare_ends_with_its_work() {
        let wish = Wish::new().with_tenths(115..=119);
        let unmet = search(&wish, Random::new(b""), 10_000).unwrap_err();
        assert!(!unmet.is_impossible());
        assert!(
            unmet.to_string().contains("rating 11.5 to 11.9, symmetry half-turn: it is too rare")
        );
    }
}
