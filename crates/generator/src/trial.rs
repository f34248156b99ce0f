//! Follows a puzzle's exact path, to see whether it meets a target, and if not how near it comes.

use sudolink_grid::Puzzle;
use sudolink_rater::{Technique, Walker};

use crate::near_misses;
use crate::scale::{CHAINS, LOWEST, OPEN};
use crate::target::Target;

/// The promise of meeting one more part of the target. It outweighs all that is only a sign.
const PART: u32 = 10_000;
/// The promise of a tenth of rating, or of one more cell filled.
pub(crate) const STEP: u32 = 10;

pub(crate) struct Trial {
    pub(crate) is_met: bool,
    /// Whether the path has the technique, if the target names one.
    pub(crate) has_technique: bool,
    /// Higher where a neighbour of the puzzle is likelier to meet the target.
    pub(crate) promise: u32,
    /// The sum of each step's [`price`].
    pub(crate) work: u64,
}

/// The path so far.
struct Walk {
    walker: Walker,
    target: Target,
    hardest: u8,
    has_technique: bool,
    /// The best [`kinship`] of a step.
    kinship: u32,
    work: u64,
}

pub(crate) fn run(puzzle: &Puzzle, target: &Target) -> Trial {
    let (walker, has_technique) = (Walker::new(puzzle), target.technique.is_none());
    let mut walk = Walk { walker, target: *target, hardest: 0, has_technique, kinship: 0, work: 0 };
    let sought = target.sought();

    // Where the easier techniques first give out, the one that is sought has its best chance.
    let mut signs = 0;
    if (LOWEST + 1..CHAINS).contains(&sought) {
        while walk.step(sought - 1) {}
        if walk.cells_left() > 0 {
            let mut techniques = Technique::ALL.iter().filter(|it| it.least_tenths() == sought);
            let count = |&technique| near_misses::count(walk.walker.position(), technique);
            signs = 2 * STEP + techniques.next().map_or(0, count) * STEP / 2;
        }
    }
    let is_met = walk.finish();

    let Walk { hardest, has_technique, kinship, work, .. } = walk;
    let has_rating = hardest >= target.low;
    let has_sought = target.technique.is_some() && has_technique;
    let promise = if has_technique && has_rating {
        3 * PART - STEP * walk.cells_left()
    } else if has_sought || sought >= CHAINS {
        // A path that jumps over the target is a little less promising than one that falls short.
        let reached = if walk.cells_left() > 0 { hardest.max(target.low - 3) } else { hardest };
        u32::from(has_sought) * PART + STEP * u32::from(reached.min(target.low + 5))
    } else {
        signs + 4 * STEP * kinship
    };
    Trial { is_met, has_technique, promise, work }
}

impl Walk {
    /// Goes on until it is known whether the puzzle meets the target.
    fn finish(&mut self) -> bool {
        let Target { low, high, .. } = self.target;
        while !(self.has_technique && high == OPEN) {
            if !self.step(high) {
                return self.has_technique && self.hardest >= low && self.cells_left() == 0;
            }
        }
        // Any step from `low` up will do, and it is enough to know that there must be one.
        while self.hardest < low && self.step(low - 1) {}
        self.hardest >= low || self.cells_left() > 0
    }

    fn step(&mut self, ceiling: u8) -> bool {
        let Some((technique, tenths)) = self.walker.step_within(ceiling) else {
            self.work += if self.cells_left() > 0 { price(ceiling) } else { 0 };
            return false;
        };
        self.work += price(tenths);
        self.hardest = self.hardest.max(tenths);
        self.has_technique |= self.target.technique == Some(technique);
        self.kinship = self.kinship.max(kinship(technique, tenths, self.target.sought()));
        true
    }

    fn cells_left(&self) -> u32 {
        self.walker.empty_cells().len() as u32
    }
}

/// How like a step is to one with the rating that is sought. A puzzle with a swordfish is a good
/// place to look for a jellyfish.
fn kinship(technique: Technique, tenths: u8, sought: u8) -> u32 {
    use Technique::*;
    match (sought, technique) {
        (38 | 52, XWing) | (36 | 50, NakedPair) | (40 | 54, HiddenPair) => 1,
        (52, Swordfish) | (50, NakedTriple) | (54, HiddenTriple | NakedQuad) => 2,
        (46..=49 | 51 | 53, UniqueRectangle | UniqueLoop) => u32::from(tenths) - 44,
        (57..=61, Bug) => u32::from(tenths) - 55,
        _ => 0,
    }
}

/// The work of finding a step with this rating, or of finding that there is none up to it.
fn price(tenths: u8) -> u64 {
    match tenths {
        ..=25 => 0,
        26..=62 => 3,
        63..=74 => 60,
        75..=84 => 300,
        85..=89 => 1_500,
        90..=94 => 10_000,
        95..=99 => 50_000,
        100.. => 200_000,
    }
}
