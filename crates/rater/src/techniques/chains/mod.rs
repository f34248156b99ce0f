//! Chains: what follows from assuming that a candidate is true or false.
//!
//! `simple` finds chains without branches. `forcing` compares the `tree`s of consequences of
//! several assumptions; a tree that is stuck turns to `patterns`, and then to chains again. Both
//! offer their `proof`s to a `pool`, which keeps the easiest.
//!
//! Most assumptions prove nothing, and detecting that is far cheaper than building a proof. So the
//! `workspace` prunes them first: with `reach` for static chains, and with `lookahead` and its
//! `closure` for dynamic ones. Pruning never changes which proof is found.

mod board;
mod closure;
mod forcing;
mod lookahead;
mod patterns;
mod pool;
mod proof;
mod reach;
mod simple;
mod tree;
mod workspace;

use board::Board;
use pool::Pool;
pub(crate) use workspace::Workspace;

use crate::Candidates;
use crate::search::{Deduction, Search};

/// A rung of the ladder that uses chains. Its value is its rating before length, in tenths.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Strength {
    /// Cycles and forcing chains without branches.
    Simple = 65,
    /// Dynamic chains on one digit.
    Nishio = 75,
    /// Static cell and region forcing chains.
    Multiple = 80,
    Dynamic = 85,
    Plus = 90,
    NestedSimple = 95,
    NestedMultiple = 100,
    NestedDynamic = 105,
    NestedPlus = 110,
}

impl Strength {
    /// The lowest rating of a step on this rung, given that the lower rungs found none. A nested
    /// proof then has at least four inner and three outer statements, and that length adds a tenth.
    pub(crate) const fn floor(self) -> u8 {
        self as u8 + (self as u8 >= Self::NestedSimple as u8) as u8
    }

    /// The chains that a stuck tree tries, in order.
    fn nested(self) -> &'static [Self] {
        match self {
            Self::NestedSimple => &[Self::Simple],
            Self::NestedMultiple => &[Self::Simple, Self::Multiple],
            Self::NestedDynamic => &[Self::Dynamic],
            Self::NestedPlus => &[Self::Plus],
            _ => &[],
        }
    }
}

pub(crate) fn find(
    position: &Candidates,
    search: &mut Search,
    strength: Strength,
) -> Option<Deduction> {
    let board = Board::new(position);
    let mut pool = Pool::easiest();
    let mut workspace = std::mem::take(&mut search.workspace);
    workspace.fill(&mut pool, &board, strength, search);
    search.workspace = workspace;
    let proof = pool.into_sorted().into_iter().next().filter(|_| !search.is_exhausted())?;
    Some(search.conclude(position, proof.deduction(), |step| proof.describe(&board, step)))
}

#[cfg(test)]
mod tests {
    use sudolink_grid::Grid;

    use super::Strength::*;
    use super::*;
    use crate::{Technique, ladder};

    /// Few puzzles reach the highest rungs, so they are tried where an easier one would do.
    #[test]
    fn every_elimination_of_every_strength_is_sound() {
        let grid =
            "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
        let puzzle = *grid.parse::<Grid>().unwrap().verdict().puzzle().unwrap();
        let search = &mut Search::silent(u64::MAX);
        let mut position = Candidates::new(puzzle.clues());
        while ladder::advance(&mut position, search).ok().unwrap().technique
            != Technique::NestedChains
        {}
        let board = Board::new(&position);
        let counts = [NestedSimple, NestedMultiple, NestedDynamic, NestedPlus].map(|strength| {
            let mut pool = Pool::every_elimination();
            Workspace::default().fill(&mut pool, &board, strength, search);
            let proofs = pool.into_sorted();
            let mut eliminations: Vec<_> =
                proofs.iter().flat_map(|it| it.conclusion.eliminations(&board)).collect();
            eliminations.sort();
            eliminations.dedup();
            for elimination in eliminations.iter().map(|it| it.candidate()) {
                assert_ne!(puzzle.solution()[elimination.cell], Some(elimination.digit));
            }
            eliminations.len()
        });
        assert!(counts.is_sorted() && 0 < counts[0] && counts[0] < counts[3], "{counts:?}");
    }
}
