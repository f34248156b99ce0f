//! Which propagators are worth running.
//!
//! A propagator with many open cells seldom removes anything. Each has a limit on its open cells,
//! above which it is passed over. The limit follows from how its runs have paid.

use wide::i8x16;

use super::board::{Board, Counts, MOST_QUEUED};

/// With this many open cells a propagator always runs, so that no solution goes unchecked.
const LEAST_LIMIT: i8 = 2;
const MOST_CREDIT: i16 = 1000;
const FIRST_CREDIT: i16 = 200;
const RETRY_CREDIT: i16 = 50;

/// What a run of a propagator earns it in credit.
#[derive(Clone, Copy)]
pub(super) enum Yield {
    Nothing = -6,
    Removal = 50,
    Conflict = 300,
}

pub(super) struct Agenda {
    limits: Counts,
    /// For each propagator, by its number of open cells.
    credits: [[i16; 16]; MOST_QUEUED],
}

impl Agenda {
    pub(super) fn new() -> Self {
        Self {
            limits: [i8x16::splat(81); MOST_QUEUED / 16],
            credits: [[FIRST_CREDIT; 16]; MOST_QUEUED],
        }
    }

    /// A bit for each propagator that is within its limit.
    #[inline(always)]
    pub(super) fn worthwhile(&self, board: &Board) -> u128 {
        !board.have_more_open(&self.limits)
    }

    #[inline(always)]
    pub(super) fn record(&mut self, index: usize, open: i8, earned: Yield) {
        let credit = &mut self.credits[index][open.min(15) as usize];
        *credit = (*credit + earned as i16).min(MOST_CREDIT);
        if *credit < 0 {
            *credit = RETRY_CREDIT;
            let limit = &mut self.limits[index / 16].as_mut_array()[index % 16];
            *limit = (open - 1).min(*limit).max(LEAST_LIMIT);
        }
    }

    /// Raises every limit, since what pays changes as the search moves on.
    pub(super) fn relax(&mut self) {
        self.limits.iter_mut().for_each(|limit| *limit = limit.saturating_add(i8x16::ONE));
    }
}
