//! Keeps the easiest proofs that a search finds.

use sudolink_grid::sort::sort_by_key;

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
    threshold: Rank,
    /// By candidate, the rank that a proof of its elimination must beat.
    thresholds: Option<Vec<Rank>>,
}

impl Pool {
    /// Keeps only the easiest proof, which becomes the next step.
    pub(super) fn easiest() -> Self {
        Self { proofs: Vec::new(), threshold: Rank::WORST, thresholds: None }
    }

    /// Keeps the easiest proof of each elimination, because a stuck tree applies them all at once.
    pub(super) fn every_elimination() -> Self {
        Self { thresholds: Some(vec![Rank::WORST; 729]), ..Self::easiest() }
    }

    pub(super) fn threshold(&self) -> Rank {
        self.threshold
    }

    /// The rank that a proof of this statement must beat.
    pub(super) fn threshold_for(&self, board: &Board, literal: Literal) -> Rank {
        match &self.thresholds {
            None => self.threshold,
            Some(thresholds) if literal.is_on() => board
                .cellmates(literal)
                .map(|it| thresholds[it.number()])
                .max()
                .unwrap_or(self.threshold),
            Some(thresholds) => thresholds[literal.number()],
        }
    }

    /// Whether a proof of this rank would be kept.
    pub(super) fn wants(&self, board: &Board, rank: Rank, conclusion: &Conclusion) -> bool {
        conclusion.literals().iter().any(|&literal| rank < self.threshold_for(board, literal))
    }

    /// Keeps a proof that the pool wants.
    pub(super) fn keep(&mut self, board: &Board, proof: Proof) {
        if let Some(thresholds) = &mut self.thresholds {
            for literal in proof.conclusion.eliminations(board) {
                thresholds[literal.number()] = thresholds[literal.number()].min(proof.rank);
            }
        } else {
            self.threshold = proof.rank;
            self.proofs.clear();
        }
        self.proofs.push(proof);
    }

    /// The proofs, easiest first.
    pub(super) fn into_sorted(mut self) -> Vec<Proof> {
        sort_by_key(&mut self.proofs, |proof| proof.rank);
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
