//! Everything that follows from one assumption.

use std::rc::Rc;

use super::board::{Board, Literal, Literals};
use super::pool::Pool;
use super::proof::{Cause, Lemma, Proof, each_parent};
use super::{Strength, Workspace, patterns};
use crate::search::Search;
use crate::{slots, work};

#[derive(Clone, Copy)]
struct Node {
    literal: Literal,
    cause: Cause,
    /// The length of one path from the assumption: at most the number of the node's ancestors.
    depth: u16,
}

/// Statements spread breadth first, "on" before "off", and each keeps its first derivation. So a
/// proof is not the shortest there is, but the one that Sudoku Explainer rates.
pub(super) struct Tree {
    nodes: Vec<Node>,
    holds: Literals,
    /// Where a statement is among the nodes, if it is.
    indices: Box<[u16; Literal::SPAN]>,
    lemmas: Vec<Rc<Lemma>>,
    /// The candidate that came out both on and off, which ended the growth. The later of the two
    /// statements has a node, but is not among those that hold.
    clash: Option<Literal>,
}

impl Default for Tree {
    fn default() -> Self {
        let (holds, indices) = (Literals::default(), Box::new([0; _]));
        Self { nodes: Vec::new(), holds, indices, lemmas: Vec::new(), clash: None }
    }
}

/// The board, the strength and the search state that growing a tree needs.
pub(super) struct Context<'a> {
    pub(super) board: &'a Board,
    pub(super) strength: Strength,
    pub(super) search: &'a mut Search,
    /// For nested chains.
    pub(super) workspace: &'a mut Workspace,
}

impl Tree {
    /// Grows anew from an assumption. Statements with over `limit` ancestors may be left out.
    pub(super) fn grow(&mut self, context: &mut Context, assumption: Literal, limit: u32) {
        self.nodes.clear();
        self.lemmas.clear();
        (self.holds, self.clash) = (Literals::default(), None);
        // A shallow lemma may be found only after all the deeper nodes, so depth cannot be limited.
        let limit = if context.strength >= Strength::Plus { u32::MAX } else { limit };
        let mut board = context.board.clone();
        let mut next = 0;
        self.add(Node { literal: assumption, cause: Cause::Assumed, depth: 1 });
        loop {
            match context.strength {
                Strength::Nishio => self.spread::<1, true>(&mut board, next, limit),
                Strength::Multiple => self.spread::<0, false>(&mut board, next, limit),
                _ => self.spread::<0, true>(&mut board, next, limit),
            };
            next = self.nodes.len();
            if self.clash.is_none() && context.strength >= Strength::Plus {
                self.add_lemmas(context, &board);
            }
            if next == self.nodes.len() {
                return context.search.spend(work::START + work::NODE * next as u64);
            }
        }
    }

    /// Follows links from the nodes from `next` on, through each candidate's groups from
    /// `FIRST_GROUP` on. Gives `None` at a clash.
    fn spread<const FIRST_GROUP: usize, const DYNAMIC: bool>(
        &mut self,
        board: &mut Board,
        mut next: usize,
        limit: u32,
    ) -> Option<()> {
        if next == 0 && self.nodes[0].literal.is_on() {
            self.turn_off_rivals::<FIRST_GROUP>(board, self.nodes[0])?;
        }
        while let Some(&Node { literal, depth, .. }) = self.nodes.get(next) {
            next += 1;
            if literal.is_on() {
                continue;
            }
            if u32::from(depth) >= limit {
                break;
            }
            let first_new = self.nodes.len();
            for &membership in &literal.memberships()[FIRST_GROUP..] {
                let (group, others) = (membership.0, board.others(membership));
                if slots::is_single(others) {
                    let (literal, cause) = (group.member(others), Cause::Last(group));
                    self.add(Node { literal, cause, depth: depth + 1 })?;
                }
            }
            if DYNAMIC {
                board.remove(literal);
            }
            for index in first_new..self.nodes.len() {
                self.turn_off_rivals::<FIRST_GROUP>(board, self.nodes[index])?;
            }
        }
        Some(())
    }

    #[inline]
    fn turn_off_rivals<const FIRST_GROUP: usize>(&mut self, board: &Board, on: Node) -> Option<()> {
        for &membership in &on.literal.memberships()[FIRST_GROUP..] {
            for rival in membership.0.members(board.others(membership)) {
                let cause = Cause::Sees(on.literal);
                self.add(Node { literal: !rival, cause, depth: on.depth + 1 })?;
            }
        }
        Some(())
    }

    /// Adds a statement unless it is known. Gives `None` at a clash.
    #[inline(always)]
    fn add(&mut self, node: Node) -> Option<()> {
        if !self.holds.contains(node.literal) {
            self.indices[node.literal.index()] = self.nodes.len() as u16;
            self.nodes.push(node);
            if self.holds.contains(!node.literal) {
                self.clash = Some(if node.literal.is_on() { node.literal } else { !node.literal });
                return None;
            }
            self.holds.insert(node.literal);
        }
        Some(())
    }

    /// Adds all the eliminations of the first inner technique that has any.
    fn add_lemmas(&mut self, context: &mut Context, board: &Board) {
        let known = self.nodes.len();
        for scan in patterns::SCANS {
            context.search.spend(work::PATTERN_SCAN);
            scan(board, context.board, &mut |pattern| {
                if let Some(first) = self.add_eliminations(pattern.eliminations(board).into_iter())
                {
                    self.justify(first, pattern.lemma(board, context.board));
                }
            });
            if self.nodes.len() > known {
                return;
            }
        }
        for &strength in context.strength.nested() {
            if self.nodes.len() > known || context.search.is_exhausted() {
                return;
            }
            let mut pool = Pool::every_elimination();
            context.workspace.fill(&mut pool, board, strength, context.search);
            for proof in pool.into_sorted() {
                if let Some(first) = self.add_eliminations(proof.conclusion.eliminations(board)) {
                    let is_kept = context.search.is_recording();
                    self.justify(first, proof.into_lemma(board, context.board, is_kept));
                }
            }
        }
    }

    /// Adds what the next lemma removes. Gives the index of the first new node, if there is one.
    fn add_eliminations(&mut self, eliminations: impl Iterator<Item = Literal>) -> Option<usize> {
        let (known, cause) = (self.nodes.len(), Cause::Lemma(self.lemmas.len() as u16));
        // Once the links have all been followed, a candidate that is on has no rival left, so
        // nothing can remove it: there is no clash here.
        for literal in eliminations {
            self.add(Node { literal, cause, depth: 0 });
        }
        (self.nodes.len() > known).then_some(known)
    }

    /// Adds the lemma of the nodes from `first` on.
    fn justify(&mut self, first: usize, lemma: Lemma) {
        let depth = lemma.premises.iter().map(|&it| self.node(it).depth).max().unwrap_or(0);
        self.nodes[first..].iter_mut().for_each(|node| node.depth = depth + 1);
        self.lemmas.push(Rc::new(lemma));
    }

    fn node(&self, literal: Literal) -> Node {
        self.nodes[usize::from(self.indices[literal.index()])]
    }

    pub(super) fn holds(&self) -> &Literals {
        &self.holds
    }

    /// The statements, in the order of their derivation.
    pub(super) fn literals(&self) -> impl Iterator<Item = Literal> {
        self.nodes.iter().map(|node| node.literal)
    }

    /// The statement that the candidate is on, if one came out both on and off.
    pub(super) fn clash(&self) -> Option<Literal> {
        self.clash
    }

    /// At most the number of a statement's ancestors, itself included.
    pub(super) fn depth(&self, literal: Literal) -> u32 {
        self.node(literal).depth.into()
    }

    /// Adds a statement's ancestors to a tally, and stops early once that is over `limit`.
    pub(super) fn count(&self, board: &Board, last: Literal, tally: &mut Tally, limit: u32) {
        let mut seen = Literals::default();
        tally.pending.clear();
        tally.pending.push(last);
        tally.complexity += 1;
        while let Some(literal) = tally.pending.pop().filter(|_| tally.complexity <= limit) {
            let cause = self.node(literal).cause;
            tally.visited += 1;
            if let Cause::Lemma(index) = cause {
                let lemma = &self.lemmas[usize::from(index)];
                if lemma.complexity > 0 && !tally.nested.contains(&lemma.fingerprint) {
                    tally.nested.push(lemma.fingerprint);
                    tally.complexity += lemma.complexity;
                }
            }
            each_parent(board, &self.lemmas, literal, cause, |parent| {
                if seen.insert(parent) {
                    tally.complexity += 1;
                    tally.pending.push(parent);
                }
            });
        }
    }

    /// Adds the chain that ends in a statement to a proof.
    pub(super) fn copy_chain(&self, board: &Board, last: Literal, proof: &mut Proof) {
        let mut wanted = Literals::default();
        wanted.insert(last);
        let start = proof.links.len();
        for node in self.nodes[..=usize::from(self.indices[last.index()])].iter().rev() {
            let Node { literal, mut cause, .. } = *node;
            if wanted.contains(literal) {
                each_parent(board, &self.lemmas, literal, cause, |it| _ = wanted.insert(it));
                if let Cause::Lemma(index) = cause {
                    cause = Cause::Lemma(proof.lemmas.len() as u16);
                    proof.lemmas.push(Rc::clone(&self.lemmas[usize::from(index)]));
                }
                proof.links.push((literal, cause));
            }
        }
        proof.links[start..].reverse();
    }
}

/// The complexity of a proof, as its chains are counted.
#[derive(Default)]
pub(super) struct Tally {
    pub(super) complexity: u32,
    /// The work done.
    pub(super) visited: u64,
    /// The fingerprints of the nested chains, each of which counts once.
    nested: Vec<u64>,
    pending: Vec<Literal>,
}

impl Tally {
    pub(super) fn reset(&mut self) {
        (self.complexity, self.visited) = (0, 0);
        self.nested.clear();
    }
}
