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
/// proof is not the shortest there is, but the one that the scale counts.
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

/// What a tree grows in.
pub(super) struct Ground<'a> {
    pub(super) board: &'a Board,
    pub(super) strength: Strength,
    pub(super) search: &'a mut Search,
    /// For nested chains.
    pub(super) workspace: &'a mut Workspace,
}

impl Tree {
    /// Grows anew from an assumption. Statements with over `limit` ancestors may be left out.
    pub(super) fn grow(&mut self, ground: &mut Ground, assumption: Literal, limit: u32) {
        self.nodes.clear();
        self.lemmas.clear();
        (self.holds, self.clash) = (Literals::default(), None);
        // A lemma may rest on early nodes alone, yet appear only once all the others are there.
        let limit = if ground.strength >= Strength::Plus { u32::MAX } else { limit };
        let mut board = ground.board.clone();
        let mut next = 0;
        self.add(Node { literal: assumption, cause: Cause::Assumed, depth: 1 });
        loop {
            match ground.strength {
                Strength::Nishio => self.spread::<1, true>(&mut board, next, limit),
                Strength::Multiple => self.spread::<0, false>(&mut board, next, limit),
                _ => self.spread::<0, true>(&mut board, next, limit),
            };
            next = self.nodes.len();
            if self.clash.is_none() && ground.strength >= Strength::Plus {
                self.add_lemmas(ground, &board);
            }
            if next == self.nodes.len() {
                return ground.search.spend(work::START + work::NODE * next as u64);
            }
        }
    }

    /// Follows links from the nodes from `next` on, through each candidate's homes from
    /// `FIRST_HOME` on. Gives `None` at a clash.
    fn spread<const FIRST_HOME: usize, const DYNAMIC: bool>(
        &mut self,
        board: &mut Board,
        mut next: usize,
        limit: u32,
    ) -> Option<()> {
        if next == 0 && self.nodes[0].literal.is_on() {
            self.turn_off_rivals::<FIRST_HOME>(board, self.nodes[0])?;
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
            for &home in &literal.homes()[FIRST_HOME..] {
                let (group, others) = (home.0, board.others(home));
                if slots::is_single(others) {
                    let (literal, cause) = (group.member(others), Cause::Last(group));
                    self.add(Node { literal, cause, depth: depth + 1 })?;
                }
            }
            if DYNAMIC {
                board.remove(literal);
            }
            for index in first_new..self.nodes.len() {
                self.turn_off_rivals::<FIRST_HOME>(board, self.nodes[index])?;
            }
        }
        Some(())
    }

    #[inline]
    fn turn_off_rivals<const FIRST_HOME: usize>(&mut self, board: &Board, on: Node) -> Option<()> {
        for &home in &on.literal.homes()[FIRST_HOME..] {
            for rival in home.0.members(board.others(home)) {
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
    fn add_lemmas(&mut self, ground: &mut Ground, board: &Board) {
        let known = self.nodes.len();
        for scan in patterns::SCANS {
            ground.search.spend(work::PATTERN_SCAN);
            scan(board, ground.board, &mut |pattern| {
                if let Some(first) = self.add_victims(pattern.victims(board).into_iter()) {
                    self.justify(first, pattern.lemma(board, ground.board));
                }
            });
            if self.nodes.len() > known {
                return;
            }
        }
        for &strength in ground.strength.nested() {
            if self.nodes.len() > known || ground.search.is_exhausted() {
                return;
            }
            let mut pool = Pool::every_elimination();
            ground.workspace.fill(&mut pool, board, strength, ground.search);
            for proof in pool.into_sorted() {
                if let Some(first) = self.add_victims(proof.conclusion.eliminations(board)) {
                    let is_kept = ground.search.is_recording();
                    self.justify(first, proof.into_lemma(board, ground.board, is_kept));
                }
            }
        }
    }

    /// Adds what the next lemma removes. Gives the index of the first new node, if there is one.
    fn add_victims(&mut self, victims: impl Iterator<Item = Literal>) -> Option<usize> {
        let (known, cause) = (self.nodes.len(), Cause::Lemma(self.lemmas.len() as u16));
        // Once the links have all been followed, a candidate that is on has no rival left, so
        // nothing can remove it: there is no clash here.
        for literal in victims {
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
