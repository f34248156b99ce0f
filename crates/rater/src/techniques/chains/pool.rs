//! Which proofs are worth keeping.

use super::board::{Board, Literal};
use super::proof::{Conclusion, Proof};

/// How a tie in rating and complexity is settled: the earlier kind wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    X,
    Y,
    Mixed,
    Double,
    Cell,
    Region,
    Contradiction,
}

/// How hard a proof is. Of two with the same rank, the one found first wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub(super) tenths: u8,
    pub(super) complexity: u32,
    pub(super) kind: Kind,
}

impl Rank {
    const WORST: Self = Self { tenths: u8::MAX, complexity: u32::MAX, kind: Kind::Contradiction };

    pub(super) fn new(base: u8, complexity: u32, kind: Kind) -> Self {
        Self { tenths: base + length(complexity), complexity, kind }
    }

    /// The greatest complexity with which a proof of this kind, and the same base, is easier.
    pub(super) fn limit_for(self, kind: Kind) -> u32 {
        self.complexity - u32::from(kind >= self.kind)
    }
}

/// A tenth for each of 4, 6, 8, 12, 16, 24 and so on that `complexity - 2` exceeds.
fn length(complexity: u32) -> u8 {
    let reached = complexity.saturating_sub(3);
    if reached < 4 {
        return 0;
    }
    let doublings = reached.ilog2();
    (2 * doublings - 3 + (reached >> (doublings - 1) & 1)) as u8
}

/// The easiest proof so far: of anything, or of each elimination.
pub(super) struct Pool {
    proofs: Vec<Proof>,
    /// The rank that any proof must beat.
    bar: Rank,
    /// By candidate, the rank that a proof of its elimination must beat.
    bars: Option<Vec<Rank>>,
}

impl Pool {
    /// For the next step.
    pub(super) fn easiest() -> Self {
        Self { proofs: Vec::new(), bar: Rank::WORST, bars: None }
    }

    /// For a tree that is stuck, which takes every elimination at once.
    pub(super) fn every_elimination() -> Self {
        Self { bars: Some(vec![Rank::WORST; 729]), ..Self::easiest() }
    }

    pub(super) fn bar(&self) -> Rank {
        self.bar
    }

    /// The rank that a proof of this statement must beat.
    pub(super) fn bar_for(&self, board: &Board, literal: Literal) -> Rank {
        match &self.bars {
            None => self.bar,
            Some(bars) if literal.is_on() => {
                board.cellmates(literal).map(|it| bars[it.number()]).max().unwrap_or(self.bar)
            }
            Some(bars) => bars[literal.number()],
        }
    }

    /// Whether a proof of this rank would be kept.
    pub(super) fn wants(&self, board: &Board, rank: Rank, conclusion: &Conclusion) -> bool {
        conclusion.literals().iter().any(|&literal| rank < self.bar_for(board, literal))
    }

    /// Keeps a proof that the pool wants.
    pub(super) fn keep(&mut self, board: &Board, proof: Proof) {
        if let Some(bars) = &mut self.bars {
            for literal in proof.conclusion.eliminations(board) {
                bars[literal.number()] = bars[literal.number()].min(proof.rank);
            }
        } else {
            self.bar = proof.rank;
            self.proofs.clear();
        }
        self.proofs.push(proof);
    }

    /// The proofs, easiest first.
    pub(super) fn into_sorted(mut self) -> Vec<Proof> {
        self.proofs.sort_by_key(|proof| proof.rank);
        self.proofs
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_counts_the_thresholds_exceeded() {
        let thresholds = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768];
        for complexity in 2..1000 {
            let exceeded = thresholds.iter().filter(|&&it| complexity - 2 > it).count();
            assert_eq!(usize::from(length(complexity)), exceeded, "{complexity}");
        }
    }
}
