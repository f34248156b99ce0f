//! Forcing chains: an assumption that contradicts itself, or cases that all agree.

use sudolink_grid::sort::sort_by_key;

use super::Strength;
use super::board::{Group, Literal};
use super::lookahead::Lookahead;
use super::pool::{Kind, Pool, Rank};
use super::proof::{Conclusion, Proof};
use super::tree::{Context, Tally, Tree};
use crate::{Argument, Technique, slots, work};

/// The trees of one position. Each "on" assumption is a case of four groups, so its tree is kept.
#[derive(Default)]
pub(super) struct Forest {
    /// Index 0 is a scratch tree, for assumptions that are needed only once.
    trees: Vec<Tree>,
    grown: usize,
    /// By candidate, the index of its tree, or 0 while it has none.
    indices: Vec<u16>,
    tally: Tally,
}

/// The state of one search for forcing chains.
struct SearchState<'a> {
    context: Context<'a>,
    pruning: Pruning<'a>,
    pool: &'a mut Pool,
}

/// What is known in advance about which assumptions can prove anything.
#[derive(Clone, Copy)]
pub(super) enum Pruning<'a> {
    /// Nothing is known, so every tree is grown.
    Off,
    /// Only these groups' cases agree on anything.
    Groups(&'a [Group]),
    /// No tree holds more statements than the lookahead found.
    Lookahead(&'a Lookahead),
}

impl Forest {
    pub(super) fn fill(&mut self, pool: &mut Pool, context: Context, pruning: Pruning) {
        let Context { board, strength, .. } = context;
        let state = &mut SearchState { context, pruning, pool };
        self.grown = 0;
        self.indices.clear();
        self.indices.resize(729, 0);
        for cell in board.open_cells() {
            let is_pair = slots::count(board.slots(cell)) == 2;
            // Sudoku Explainer starts no static chain in a bivalue cell, not even a region chain.
            if is_pair && strength == Strength::Multiple {
                continue;
            }
            for source in board.members(cell) {
                if state.context.search.is_exhausted() {
                    return;
                }
                if strength != Strength::Multiple {
                    self.try_both_ways(state, source, is_pair);
                }
                for &(region, _) in &source.memberships()[1..] {
                    if region.member(board.slots(region)) == source {
                        self.try_group(state, region, Kind::Region);
                    }
                }
            }
            self.try_group(state, cell, Kind::Cell);
        }
    }

    /// The index of an assumption's tree.
    fn tree(&mut self, state: &mut SearchState, assumption: Literal) -> usize {
        let mut index = 0;
        if assumption.is_on() && state.context.strength != Strength::Nishio {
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
        self.trees[index].grow(
            &mut state.context,
            assumption,
            state.pool.threshold().complexity - 1,
        );
        index
    }

    fn try_both_ways(&mut self, state: &mut SearchState, source: Literal, is_pair: bool) {
        for assumption in [source, !source] {
            if matches!(state.pruning, Pruning::Lookahead(it) if !it.may_clash(assumption)) {
                continue;
            }
            let tree = self.tree(state, assumption);
            if let Some(clash) = self.trees[tree].clash() {
                let chains = [(tree, clash), (tree, !clash)].into_iter();
                self.offer(state, chains, !assumption, Kind::Contradiction, None);
            }
        }
        // In a cell with two candidates, these are the cell's own cases.
        let cases = [source, !source];
        if !is_pair && self.may_agree(state, cases.into_iter(), None) {
            let trees = cases.map(|case| self.tree(state, case));
            self.try_cases(state, &trees, Kind::Double, None);
        }
    }

    /// Whether the trees of these cases are worth comparing.
    fn may_agree(
        &mut self,
        state: &mut SearchState,
        cases: impl Iterator<Item = Literal>,
        group: Option<Group>,
    ) -> bool {
        match state.pruning {
            Pruning::Off => state.context.strength != Strength::Nishio,
            Pruning::Groups(groups) => group.is_some_and(|it| groups.contains(&it)),
            Pruning::Lookahead(lookahead) => {
                let mut shared = lookahead.open();
                for case in cases {
                    state.context.search.spend(work::CASE);
                    lookahead.bounds(case).for_each(|bound| shared.keep_shared(bound));
                    // A tree stops at its clash, and only the tree knows how far it got.
                    if lookahead.may_clash(case) {
                        let tree = self.tree(state, case);
                        shared.keep_shared(self.trees[tree].holds());
                    }
                }
                !shared.is_empty()
            }
        }
    }

    fn try_group(&mut self, state: &mut SearchState, group: Group, kind: Kind) {
        let count = slots::count(state.context.board.slots(group));
        if count > 1 && self.may_agree(state, state.context.board.members(group), Some(group)) {
            let mut trees = [0; 9];
            for (tree, case) in trees.iter_mut().zip(state.context.board.members(group)) {
                *tree = self.tree(state, case);
            }
            self.try_cases(state, &trees[..count], kind, Some(group));
        }
    }

    /// Offers what holds in all these trees: "on" before "off", in the order of the first tree.
    fn try_cases(
        &mut self,
        state: &mut SearchState,
        trees: &[usize],
        kind: Kind,
        cases: Option<Group>,
    ) {
        state.context.search.spend(work::START);
        let mut shared = *self.trees[trees[0]].holds();
        trees[1..].iter().for_each(|&tree| shared.keep_shared(self.trees[tree].holds()));
        if shared.is_empty() {
            return;
        }
        let mut conclusions: Vec<_> =
            self.trees[trees[0]].literals().filter(|&it| shared.contains(it)).collect();
        sort_by_key(&mut conclusions, |it| !it.is_on());
        for conclusion in conclusions {
            self.offer(
                state,
                trees.iter().map(|&tree| (tree, conclusion)),
                conclusion,
                kind,
                cases,
            );
        }
    }

    /// Offers a proof, whose chains are each given as a tree and a statement in it.
    fn offer(
        &mut self,
        state: &mut SearchState,
        chains: impl Iterator<Item = (usize, Literal)> + Clone,
        conclusion: Literal,
        kind: Kind,
        cases: Option<Group>,
    ) {
        let chains = chains.map(|(tree, last)| (&self.trees[tree], last));
        let limit = state.pool.threshold_for(state.context.board, conclusion).limit_for(kind);
        let mut uncounted: u32 = chains.clone().map(|(tree, last)| tree.depth(last)).sum();
        state.context.search.spend(work::NODE);
        self.tally.reset();
        let is_easier = uncounted <= limit
            && chains.clone().all(|(tree, last)| {
                uncounted -= tree.depth(last);
                tree.count(state.context.board, last, &mut self.tally, limit - uncounted);
                self.tally.complexity <= limit - uncounted
            });
        state.context.search.spend(work::ANCESTOR * self.tally.visited);
        if is_easier {
            let is_contradiction = kind == Kind::Contradiction;
            let mut proof = Proof {
                technique: technique(state.context.strength, kind),
                rank: Rank::new(state.context.strength as u8, self.tally.complexity, kind),
                argument: if is_contradiction { Argument::Contradiction } else { Argument::Cases },
                conclusion: Conclusion::One(conclusion),
                cases,
                links: Vec::with_capacity(self.tally.visited as usize),
                lemmas: Vec::new(),
            };
            chains.for_each(|(tree, last)| tree.copy_chain(state.context.board, last, &mut proof));
            state.context.search.spend(work::PROOF_NODE * proof.links.len() as u64);
            state.pool.keep(state.context.board, proof);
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
