//! Forcing chains: an assumption that contradicts itself, or cases that all agree.

use super::Strength;
use super::board::{Group, Literal};
use super::outlook::Outlook;
use super::pool::{Kind, Pool, Rank};
use super::proof::{Conclusion, Proof};
use super::tree::{Ground, Tally, Tree};
use crate::{Argument, Technique, slots, work};

/// The trees of one position. Each "on" assumption is a case of four groups, so its tree is kept.
#[derive(Default)]
pub(super) struct Forest {
    /// The first is for any assumption that is needed only once.
    trees: Vec<Tree>,
    grown: usize,
    /// By candidate, the index of its tree, or 0 while it has none.
    indices: Vec<u16>,
    tally: Tally,
}

/// The surroundings of one search.
struct Hunt<'a> {
    ground: Ground<'a>,
    guide: Guide<'a>,
    pool: &'a mut Pool,
}

/// What is known of where the proofs are.
#[derive(Clone, Copy)]
pub(super) enum Guide<'a> {
    /// Nothing: every tree is grown.
    Everywhere,
    /// Only these groups' cases agree on anything.
    Groups(&'a [Group]),
    /// No tree holds more than this says.
    Outlook(&'a Outlook),
}

impl Forest {
    pub(super) fn fill(&mut self, pool: &mut Pool, ground: Ground, guide: Guide) {
        let Ground { board, strength, .. } = ground;
        let hunt = &mut Hunt { ground, guide, pool };
        self.grown = 0;
        self.indices.clear();
        self.indices.resize(729, 0);
        for cell in board.open_cells() {
            let is_pair = slots::count(board.slots(cell)) == 2;
            // The scale starts no static chain here, not even the first of a region's.
            if is_pair && strength == Strength::Multiple {
                continue;
            }
            for source in board.members(cell) {
                if hunt.ground.search.is_exhausted() {
                    return;
                }
                if strength != Strength::Multiple {
                    self.try_both_ways(hunt, source, is_pair);
                }
                for &(region, _) in &source.homes()[1..] {
                    if region.member(board.slots(region)) == source {
                        self.try_group(hunt, region, Kind::Region);
                    }
                }
            }
            self.try_group(hunt, cell, Kind::Cell);
        }
    }

    /// The index of an assumption's tree.
    fn tree(&mut self, hunt: &mut Hunt, assumption: Literal) -> usize {
        let mut index = 0;
        if assumption.is_on() && hunt.ground.strength != Strength::Nishio {
            let known = &mut self.indices[assumption.number()];
            if *known != 0 {
                return usize::from(*known);
            }
            self.grown += 1;
            (index, *known) = (self.grown, self.grown as u16);
        }
        if self.trees.len() <= index {
            self.trees.resize_with(index + 1, Tree::default);
        }
        self.trees[index].grow(&mut hunt.ground, assumption, hunt.pool.bar().complexity - 1);
        index
    }

    fn try_both_ways(&mut self, hunt: &mut Hunt, source: Literal, is_pair: bool) {
        for assumption in [source, !source] {
            if matches!(hunt.guide, Guide::Outlook(it) if !it.may_clash(assumption)) {
                continue;
            }
            let tree = self.tree(hunt, assumption);
            if let Some(clash) = self.trees[tree].clash() {
                let chains = [(tree, clash), (tree, !clash)].into_iter();
                self.offer(hunt, chains, !assumption, Kind::Contradiction, None);
            }
        }
        // In a cell with two candidates, these are the cell's own cases.
        let cases = [source, !source];
        if !is_pair && self.may_agree(hunt, cases.into_iter(), None) {
            let trees = cases.map(|case| self.tree(hunt, case));
            self.try_cases(hunt, &trees, Kind::Double, None);
        }
    }

    /// Whether the trees of these cases are worth comparing.
    fn may_agree(
        &mut self,
        hunt: &mut Hunt,
        cases: impl Iterator<Item = Literal>,
        group: Option<Group>,
    ) -> bool {
        match hunt.guide {
            Guide::Everywhere => hunt.ground.strength != Strength::Nishio,
            Guide::Groups(groups) => group.is_some_and(|it| groups.contains(&it)),
            Guide::Outlook(outlook) => {
                let mut shared = outlook.open();
                for case in cases {
                    hunt.ground.search.spend(work::CASE);
                    outlook.bounds(case).for_each(|bound| shared.keep_shared(bound));
                    // A tree stops at its clash, and only the tree knows how far it got.
                    if outlook.may_clash(case) {
                        let tree = self.tree(hunt, case);
                        shared.keep_shared(self.trees[tree].holds());
                    }
                }
                !shared.is_empty()
            }
        }
    }

    fn try_group(&mut self, hunt: &mut Hunt, group: Group, kind: Kind) {
        let count = slots::count(hunt.ground.board.slots(group));
        if count > 1 && self.may_agree(hunt, hunt.ground.board.members(group), Some(group)) {
            let mut trees = [0; 9];
            for (tree, case) in trees.iter_mut().zip(hunt.ground.board.members(group)) {
                *tree = self.tree(hunt, case);
            }
            self.try_cases(hunt, &trees[..count], kind, Some(group));
        }
    }

    /// Offers what holds in all these trees: "on" before "off", in the order of the first tree.
    fn try_cases(&mut self, hunt: &mut Hunt, trees: &[usize], kind: Kind, cases: Option<Group>) {
        hunt.ground.search.spend(work::START);
        let mut shared = *self.trees[trees[0]].holds();
        trees[1..].iter().for_each(|&tree| shared.keep_shared(self.trees[tree].holds()));
        if shared.is_empty() {
            return;
        }
        let mut conclusions: Vec<_> =
            self.trees[trees[0]].literals().filter(|&it| shared.contains(it)).collect();
        conclusions.sort_by_key(|it| !it.is_on());
        for conclusion in conclusions {
            self.offer(hunt, trees.iter().map(|&tree| (tree, conclusion)), conclusion, kind, cases);
        }
    }

    /// Offers a proof, whose chains are each given as a tree and a statement in it.
    fn offer(
        &mut self,
        hunt: &mut Hunt,
        chains: impl Iterator<Item = (usize, Literal)> + Clone,
        conclusion: Literal,
        kind: Kind,
        cases: Option<Group>,
    ) {
        let chains = chains.map(|(tree, last)| (&self.trees[tree], last));
        let limit = hunt.pool.bar_for(hunt.ground.board, conclusion).limit_for(kind);
        let mut uncounted: u32 = chains.clone().map(|(tree, last)| tree.depth(last)).sum();
        hunt.ground.search.spend(work::NODE);
        self.tally.reset();
        let is_easier = uncounted <= limit
            && chains.clone().all(|(tree, last)| {
                uncounted -= tree.depth(last);
                tree.count(hunt.ground.board, last, &mut self.tally, limit - uncounted);
                self.tally.complexity <= limit - uncounted
            });
        hunt.ground.search.spend(work::ANCESTOR * self.tally.visited);
        if is_easier {
            let is_absurd = kind == Kind::Contradiction;
            let mut proof = Proof {
                technique: technique(hunt.ground.strength, kind),
                rank: Rank::new(hunt.ground.strength as u8, self.tally.complexity, kind),
                argument: if is_absurd { Argument::Contradiction } else { Argument::Cases },
                conclusion: Conclusion::One(conclusion),
                cases,
                links: Vec::with_capacity(self.tally.visited as usize),
                lemmas: Vec::new(),
            };
            chains.for_each(|(tree, last)| tree.copy_chain(hunt.ground.board, last, &mut proof));
            hunt.ground.search.spend(work::PROOF_NODE * proof.links.len() as u64);
            hunt.pool.keep(hunt.ground.board, proof);
        }
    }
}

fn technique(strength: Strength, kind: Kind) -> Technique {
    match strength {
        Strength::Nishio => Technique::Nishio,
        Strength::Multiple if kind == Kind::Cell => Technique::CellForcingChains,
        Strength::Multiple => Technique::RegionForcingChains,
        Strength::Dynamic => Technique::DynamicChains,
        Strength::Plus => Technique::DynamicChainsPlus,
        _ => Technique::NestedChains,
    }
}
