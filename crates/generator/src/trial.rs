//! Follows a puzzle's exact path, to see whether it meets a target, and if not how near it comes.

use sudolink_grid::Puzzle;
use sudolink_rater::{Technique, Walker};

use crate::near_misses;
use crate::scale::{CHAINS, LOWEST, OPEN};
use crate::target::Target;

/// The score for meeting one part of the target: its technique or its rating. It outweighs every
/// heuristic bonus.
const PART_SCORE: u32 = 10_000;
/// The score for a tenth of rating, or for one more cell filled.
pub(crate) const STEP_SCORE: u32 = 10;

pub(crate) struct Trial {
    pub(crate) is_met: bool,
    /// Whether the path has the technique, if the target names one.
    pub(crate) has_technique: bool,
    /// Higher where a neighbour of the puzzle is likelier to meet the target.
    pub(crate) score: u32,
    /// The sum of each step's [`cost`].
    pub(crate) work: u64,
}

/// The path so far.
struct Walk {
    walker: Walker,
    target: Target,
    hardest: u8,
    has_technique: bool,
    /// The best [`similarity`] of a step.
    similarity: u32,
    work: u64,
}

pub(crate) fn run(puzzle: &Puzzle, target: &Target) -> Trial {
    let (walker, has_technique) = (Walker::new(puzzle), target.technique.is_none());
    let mut walk =
        Walk { walker, target: *target, hardest: 0, has_technique, similarity: 0, work: 0 };
    let sought = target.sought();

    // The wanted technique is likeliest to apply where the easier ones first get stuck.
    let mut bonus = 0;
    if (LOWEST + 1..CHAINS).contains(&sought) {
        while walk.step(sought - 1) {}
        if walk.cells_left() > 0 {
            let mut techniques = Technique::ALL.iter().filter(|it| it.least_tenths() == sought);
            let count = |&technique| near_misses::count(walk.walker.position(), technique);
            bonus = 2 * STEP_SCORE + techniques.next().map_or(0, count) * STEP_SCORE / 2;
        }
    }
    let is_met = walk.finish();

    let Walk { hardest, has_technique, similarity, work, .. } = walk;
    let has_rating = hardest >= target.low;
    let has_sought = target.technique.is_some() && has_technique;
    let score = if has_technique && has_rating {
        3 * PART_SCORE - STEP_SCORE * walk.cells_left()
    } else if has_sought || sought >= CHAINS {
        // A path that overshoots the target scores a little less than one that falls just short.
        let reached = if walk.cells_left() > 0 { hardest.max(target.low - 3) } else { hardest };
        u32::from(has_sought) * PART_SCORE + STEP_SCORE * u32::from(reached.min(target.low + 5))
    } else {
        bonus + 4 * STEP_SCORE * similarity
    };
    Trial { is_met, has_technique, score, work }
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
            self.work += if self.cells_left() > 0 { cost(ceiling) } else { 0 };
            return false;
        };
        self.work += cost(tenths);
        self.hardest = self.hardest.max(tenths);
        self.has_technique |= self.target.technique == Some(technique);
        self.similarity = self.similarity.max(similarity(technique, tenths, self.target.sought()));
        true
    }

    fn cells_left(&self) -> u32 {
        self.walker.empty_cells().len() as u32
    }
}

/// Scores how similar a step is to one with the wanted rating. A puzzle with a swordfish is a good
/// place to look for a jellyfish.
fn similarity(technique: Technique, tenths: u8, sought: u8) -> u32 {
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
fn cost(tenths: u8) -> u64 {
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
