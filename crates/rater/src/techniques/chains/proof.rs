//! A finished proof, independent of the search that found it.

use std::rc::Rc;
use std::slice;

use sudolink_grid::sort::sort;
use sudolink_grid::{CellSet, Unit};

use super::board::{Board, Group, Literal};
use super::pool::Rank;
use crate::search::{Deduction, Effect};
use crate::{Argument, Candidate, Chain, Node, Step, Technique};

/// Why a statement holds.
#[derive(Clone, Copy)]
pub(super) enum Cause {
    Assumed,
    /// It is off because this candidate is on.
    Sees(Literal),
    /// It is on because the rest of this group is off.
    Last(Group),
    /// It is off by the lemma with this index.
    Lemma(u16),
}

/// A pattern or a chain that holds once an assumption has removed some candidates.
pub(super) struct Lemma {
    pub(super) technique: Technique,
    /// Those removals.
    pub(super) premises: Vec<Literal>,
    /// A pattern's base groups: a nested chain that uses it rests on what they have lost.
    pub(super) groups: Vec<Group>,
    /// What it adds to a proof's complexity, which is nothing for a pattern.
    pub(super) complexity: u32,
    /// A hash that identifies the chain, whichever tree it is found in.
    pub(super) fingerprint: u64,
    /// A chain's proof and the board that it was found on, kept only if steps are wanted.
    pub(super) source: Option<Box<(Proof, Board)>>,
}

impl Lemma {
    /// Returns the candidates left in its base groups. `board` is the position before any
    /// assumption.
    fn pattern(&self, board: &Board) -> Vec<Candidate> {
        let members = self.groups.iter().flat_map(|&group| board.members(group));
        let left = members.filter(|&it| !self.premises.contains(&!it));
        let mut pattern: Vec<_> = left.map(Literal::candidate).collect();
        sort(&mut pattern);
        pattern
    }

    fn base(&self) -> Vec<Unit> {
        let mut units: Vec<_> = self.groups.iter().filter_map(|group| group.unit()).collect();
        units.dedup();
        units
    }

    fn nested_step(&self) -> Option<Box<Step>> {
        let (proof, board) = &**self.source.as_ref()?;
        let removed = proof.conclusion.literals().iter().filter(|it| !it.is_on());
        let mut step = proof.deduction().outline(removed.map(|it| it.candidate()).collect());
        proof.describe(board, &mut step);
        Some(step.into())
    }
}

/// What a proof shows.
pub(super) enum Conclusion {
    One(Literal),
    /// A loop's eliminations, in order.
    Several(Vec<Literal>),
}

impl Conclusion {
    pub(super) fn literals(&self) -> &[Literal] {
        match self {
            Self::One(literal) => slice::from_ref(literal),
            Self::Several(literals) => literals,
        }
    }

    /// Returns the conclusion as "off" statements. A placement removes the other candidates of its
    /// cell.
    pub(super) fn eliminations(&self, board: &Board) -> impl Iterator<Item = Literal> {
        let (on, off) = match self {
            Self::One(literal) if literal.is_on() => (Some(board.cellmates(*literal)), &[][..]),
            _ => (None, self.literals()),
        };
        on.into_iter().flatten().map(|it| !it).chain(off.iter().copied())
    }
}

pub(super) struct Proof {
    pub(super) technique: Technique,
    pub(super) rank: Rank,
    pub(super) argument: Argument,
    pub(super) conclusion: Conclusion,
    /// The group whose members are the cases.
    pub(super) cases: Option<Group>,
    /// The chains, one after another. Each starts with its assumption and has parents first.
    pub(super) links: Vec<(Literal, Cause)>,
    pub(super) lemmas: Vec<Rc<Lemma>>,
}

impl Proof {
    pub(super) fn deduction(&self) -> Deduction {
        let effect = match self.conclusion {
            Conclusion::One(literal) if literal.is_on() => Effect::Place(literal.candidate()),
            _ => {
                let mut losing = [CellSet::EMPTY; 9];
                for candidate in self.conclusion.literals().iter().map(|it| it.candidate()) {
                    losing[candidate.digit.index()].insert(candidate.cell);
                }
                Effect::Remove(losing)
            }
        };
        Deduction { technique: self.technique, tenths: self.rank.tenths, effect }
    }

    /// The proof, found on `board`, as a link of a chain that started on `before`.
    pub(super) fn into_lemma(self, board: &Board, before: &Board, is_kept: bool) -> Lemma {
        let mut groups = Vec::from_iter(self.cases);
        let mut fingerprint = 0_u64;
        for &(literal, cause) in &self.links {
            match cause {
                Cause::Last(group) => groups.push(group),
                // A loop also runs backwards, so Sudoku Explainer treats its weak links as strong.
                Cause::Sees(parent) if self.argument == Argument::Loop => {
                    groups.extend(literal.shared_group(parent));
                }
                Cause::Lemma(index) => groups.extend(&self.lemmas[usize::from(index)].groups),
                _ => {}
            }
            fingerprint = (fingerprint.rotate_left(23) ^ (literal.index() as u64 + 1))
                .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
        let mut premises: Vec<_> =
            groups.iter().flat_map(|&group| board.lost(before, group)).collect();
        sort(&mut premises);
        premises.dedup();
        let (technique, complexity) = (self.technique, self.rank.complexity);
        let source = is_kept.then(|| Box::new((self, board.clone())));
        Lemma { technique, premises, groups: Vec::new(), complexity, fingerprint, source }
    }

    pub(super) fn describe(&self, board: &Board, step: &mut Step) {
        let chains = self.links.chunk_by(|_, (_, cause)| !matches!(cause, Cause::Assumed));
        step.chains.extend(chains.map(|links| self.chain(board, links)));
        step.argument = Some(self.argument);
        step.complexity = Some(self.rank.complexity);
        step.candidates.extend(self.links.iter().map(|(literal, _)| literal.candidate()));
        sort(&mut step.candidates);
        step.candidates.dedup();
        step.cells = step.candidates.iter().map(|it| it.cell).collect();
        step.digits = step.candidates.iter().map(|it| it.digit).collect();
        if let Some(group) = self.cases {
            step.units.extend(group.unit());
            step.pivot = group.unit().is_none().then(|| group.member(1).candidate().cell);
        }
    }

    fn chain(&self, board: &Board, links: &[(Literal, Cause)]) -> Chain {
        let mut indices = [0_u16; Literal::SPAN];
        let nodes = links.iter().zip(0..).map(|(&(literal, cause), index)| {
            let mut parents = Vec::new();
            each_parent(board, &self.lemmas, literal, cause, |parent| {
                parents.push(usize::from(indices[parent.index()]));
            });
            sort(&mut parents);
            indices[literal.index()] = index;
            let (group, lemma) = match cause {
                Cause::Assumed => (None, None),
                Cause::Sees(parent) => (literal.shared_group(parent), None),
                Cause::Last(group) => (Some(group), None),
                Cause::Lemma(index) => (None, Some(&self.lemmas[usize::from(index)])),
            };
            Node {
                candidate: literal.candidate(),
                on: literal.is_on(),
                parents,
                by: lemma.map(|it| it.technique),
                unit: group.and_then(Group::unit),
                pattern: lemma.map(|it| it.pattern(board)).unwrap_or_default(),
                base: lemma.map(|it| it.base()).unwrap_or_default(),
                nested: lemma.and_then(|it| it.nested_step()),
            }
        });
        Chain { nodes: nodes.collect() }
    }
}

/// Visits the statements that one follows from. `board` is the position before any assumption.
#[inline]
pub(super) fn each_parent(
    board: &Board,
    lemmas: &[Rc<Lemma>],
    literal: Literal,
    cause: Cause,
    mut visit: impl FnMut(Literal),
) {
    match cause {
        Cause::Assumed => {}
        Cause::Sees(parent) => visit(parent),
        Cause::Last(group) => {
            board.members(group).filter(|&it| it != literal).for_each(|it| visit(!it));
        }
        Cause::Lemma(index) => lemmas[usize::from(index)].premises.iter().copied().for_each(visit),
    }
}
