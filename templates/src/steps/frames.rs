//! A step's chains as frames that a person goes through: one link each, a branch at a time.

use std::collections::BTreeMap;

use sudolink_assets::locale::{ChainText, fill, locale};
use sudolink_grid::CellSet;
use sudolink_link::Language;
use sudolink_rater::{Argument, Candidate, Chain, Node, Step};

use super::pattern::pattern_reason;
use super::phrases::{Phrases, cells_of};
use super::technique_name;

/// In a step with more links than this, simple eliminations get no sentence of their own. They are
/// drawn in the frame that uses them.
const MAX_DETAILED_LINKS: usize = 40;

pub struct Frame {
    /// What follows here, and why.
    pub text: String,
    /// Counted from 0.
    pub branch: usize,
    /// The side chain that it is a part of, if any. The side chain is a part of `branch`.
    pub aside: Option<SideChain>,
    /// Whether the later branches rest on it too.
    pub(super) is_shared: bool,
    pub(super) role: Role,
    /// The cells to shade as its reason.
    pub(super) cells: CellSet,
    /// The candidates that it takes as true or as false.
    pub(super) statements: Vec<Statement>,
    /// The candidates of the pattern that it rests on.
    pub(super) pattern: Vec<Candidate>,
    /// From a reason to what follows from it.
    pub(super) arrows: Vec<(Candidate, Statement)>,
}

impl Frame {
    pub(super) fn new(text: String, role: Role, cells: CellSet) -> Self {
        let (branch, aside, is_shared, statements, pattern, arrows) = Default::default();
        Self { text, branch, aside, is_shared, role, cells, statements, pattern, arrows }
    }
}

/// A place in a nested chain.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SideChain {
    /// Tells a step's nested chains apart.
    pub(super) number: usize,
    pub(super) branch: usize,
}

/// How to show a link that depends on a nested chain.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nested {
    /// The nested chain is shown first, as a side chain.
    Expanded,
    /// It is only named, which takes far less room.
    Named,
}

pub(super) type Statement = (Candidate, bool);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Assumption,
    Link,
    /// This candidate came out both true and false.
    Contradiction(Candidate),
    Conclusion,
}

/// Returns the step's frames. A step without chains has none.
pub(super) fn frames(language: Language, step: &Step, nested: Nested) -> Vec<Frame> {
    FrameBuilder::write(language, step, nested, false)
}

struct FrameBuilder<'a> {
    nested: Nested,
    is_side_chain: bool,
    /// The side chains already shown under the current assumption.
    side_chains: Vec<&'a Step>,
    language: Language,
    text: &'static ChainText,
    phrases: Phrases,
    is_brief: bool,
    frames: Vec<Frame>,
    /// The frame of each statement that follows from the present assumption.
    frame_of: BTreeMap<Statement, usize>,
    branch: usize,
}

fn statement(node: &Node) -> Statement {
    (node.candidate, node.on)
}

impl<'a> FrameBuilder<'a> {
    fn write(
        language: Language,
        step: &'a Step,
        nested: Nested,
        is_side_chain: bool,
    ) -> Vec<Frame> {
        let links: usize = step.chains.iter().map(|chain| chain.nodes.len()).sum();
        let mut builder = FrameBuilder {
            nested,
            is_side_chain,
            side_chains: Vec::new(),
            language,
            text: &locale(language).chains,
            phrases: Phrases::new(language),
            is_brief: links > MAX_DETAILED_LINKS,
            frames: Vec::new(),
            frame_of: BTreeMap::new(),
            branch: 0,
        };
        for chain in &step.chains {
            builder.add_chain(chain, step.argument == Some(Argument::Cases));
        }
        builder.conclude(step);
        builder.frames
    }

    fn add_chain(&mut self, Chain { nodes, .. }: &'a Chain, is_new_case: bool) {
        let (start, last) = (self.frames.len(), nodes.len() - 1);
        if is_new_case {
            self.frame_of.clear();
            self.side_chains.clear();
        } else if self.frame_of.contains_key(&statement(&nodes[last])) {
            return;
        }
        self.branch += usize::from(start > 0);
        for &frame in nodes.iter().filter_map(|node| self.frame_of.get(&statement(node))) {
            self.frames[frame].is_shared = true;
        }
        self.ensure_node(nodes, 0);
        match statement(&nodes[last]) == statement(&nodes[0]) && last > 0 {
            // A loop ends with the statement that it starts with.
            true => self.add_node(nodes, last),
            false => self.ensure_node(nodes, last),
        }
        if let Some(first) = self.frames.get_mut(start).filter(|_| start > 0 && !is_new_case) {
            first.text = [self.text.again, &first.text].join(self.phrases.0.space);
        }
    }

    fn ensure_node(&mut self, nodes: &'a [Node], index: usize) {
        if !self.frame_of.contains_key(&statement(&nodes[index])) {
            self.add_node(nodes, index);
        }
    }

    /// Adds a node's frame just after those of its parents, which keeps each line of reasoning
    /// together.
    fn add_node(&mut self, nodes: &'a [Node], index: usize) {
        let node = &nodes[index];
        let aside = self.side_chain_of(node);
        // A side chain's premises must be drawn before it starts, so they are never abridged.
        let is_brief = self.is_brief && aside.is_none();
        let mut shown = Vec::new();
        for &parent in &node.parents {
            match &nodes[parent] {
                Node { on: false, by: None, parents, .. } if is_brief && parent > 0 => {
                    self.ensure_node(nodes, parents[0]);
                    shown.push(&nodes[parent]);
                }
                _ => self.ensure_node(nodes, parent),
            }
        }
        if let Some(step) = aside.filter(|step| !self.side_chains.contains(step)) {
            self.add_side_chain(step);
        }
        shown.retain(|it| !self.frame_of.contains_key(&statement(it)));
        shown.push(node);
        let cells = match node.unit {
            _ if node.by.is_some() => cells_of(&node.pattern) | node.candidate.cell.into(),
            Some(unit) => unit.cells(),
            None => node.candidate.cell.into(),
        };
        let drawn = shown.iter().filter(|it| it.by.is_none() && !(self.is_brief && it.on));
        let arrows =
            drawn.flat_map(|it| it.parents.iter().map(|&p| (nodes[p].candidate, statement(it))));
        let arrows = arrows.collect();
        let statements: Vec<_> = shown.into_iter().map(statement).collect();
        self.frame_of.extend(statements.iter().map(|&it| (it, self.frames.len())));
        let role = if index == 0 { Role::Assumption } else { Role::Link };
        let frame = self.frame(self.reason(nodes, node), role, cells);
        self.frames.push(Frame { statements, arrows, pattern: node.pattern.clone(), ..frame });
    }

    fn side_chain_of(&self, node: &'a Node) -> Option<&'a Step> {
        node.nested.as_deref().filter(|_| self.nested == Nested::Expanded)
    }

    fn add_side_chain(&mut self, step: &'a Step) {
        let mut frames = Self::write(self.language, step, Nested::Named, true);
        frames[0].text = [self.text.aside, &frames[0].text].join(self.phrases.0.space);
        let (number, branch) = (self.frames.len(), self.branch);
        for frame in frames {
            let aside = Some(SideChain { number, branch: frame.branch });
            self.frames.push(Frame { branch, aside, ..frame });
        }
        self.side_chains.push(step);
    }

    fn frame(&self, text: String, role: Role, cells: CellSet) -> Frame {
        Frame { branch: self.branch, ..Frame::new(text, role, cells) }
    }

    fn reason(&self, nodes: &[Node], node: &'a Node) -> String {
        let (text, it) = (self.text, node.candidate);
        if let Some(step) = self.side_chain_of(node) {
            let shown = Phrases::about(text.by_aside, it, &[]);
            return match (step.placement, step.argument) {
                (Some(placed), _) => {
                    Phrases::about(text.same_cell, it, &[("other", &placed.digit)])
                }
                (_, Some(Argument::Loop)) => {
                    self.joined([self.either(&ends_seen(step, it)), shown])
                }
                _ => shown,
            };
        }
        if let Some(by) = node.by {
            let technique = [("technique", &technique_name(self.language, by) as _)];
            if node.pattern.is_empty() {
                return Phrases::about(text.by_chain, it, &technique);
            }
            let (name, why) =
                (fill(text.by_pattern, &technique), pattern_reason(self.phrases, node));
            return self.joined([name, why, Phrases::about(text.so_not, it, &[])]);
        }
        let Some(parent) = node.parents.first().map(|&parent| nodes[parent].candidate) else {
            return Phrases::about(if node.on { text.suppose } else { text.suppose_not }, it, &[]);
        };
        let template = match (node.on, node.unit) {
            (true, Some(_)) => text.only_place,
            (true, None) => text.only_digit,
            (false, Some(_)) => text.same_unit,
            (false, None) => text.same_cell,
        };
        let unit = self.phrases.units(node.unit.as_slice());
        let more =
            [("unit", &unit as _), ("peer", &parent.cell as _), ("other", &parent.digit as _)];
        Phrases::about(template, it, &more)
    }

    fn conclude(&mut self, step: &Step) {
        let Some((argument, chain)) = step.argument.zip(step.chains.first()) else { return };
        let end = chain.nodes[chain.nodes.len() - 1].candidate;
        let (text, role) = match argument {
            Argument::Loop => return self.close_loop(step),
            Argument::Cases => (self.text.agreed.to_owned(), Role::Conclusion),
            Argument::Contradiction => {
                (Phrases::about(self.text.clash, end, &[]), Role::Contradiction(end))
            }
        };
        // A side chain removes nothing from the board: it holds only under the main chain's assumption.
        let effect = match step.eliminations.first().filter(|_| self.is_side_chain) {
            Some(&victim) => Phrases::about(self.text.so_not, victim, &[]),
            None => self.phrases.effect(step),
        };
        self.frames.push(self.frame(self.joined([text, effect]), role, end.cell.into()));
    }

    /// Says for each removal which two cells of the loop make it. For a side chain, the links that
    /// use it say so.
    fn close_loop(&mut self, step: &Step) {
        self.frames.push(self.frame(self.text.closed.to_owned(), Role::Link, CellSet::EMPTY));
        let mut removals: BTreeMap<Vec<Candidate>, Vec<Candidate>> = BTreeMap::new();
        for &victim in step.eliminations.iter().filter(|_| !self.is_side_chain) {
            removals.entry(ends_seen(step, victim)).or_default().push(victim);
        }
        for (pair, victims) in removals {
            let text = self.joined([self.either(&pair), self.phrases.removal(&victims)]);
            self.frames.push(self.frame(text, Role::Conclusion, cells_of(&pair)));
        }
    }

    fn either(&self, pair: &[Candidate]) -> String {
        let cells = self.phrases.list(cells_of(pair).iter());
        fill(self.text.either, &[("cells", &cells), ("digit", &pair[0].digit)])
    }

    fn joined<const N: usize>(&self, sentences: [String; N]) -> String {
        sentences.join(self.phrases.0.space)
    }
}

/// The two candidates of a loop that remove `victim`: one is taken as true, and one as false.
fn ends_seen(step: &Step, victim: Candidate) -> Vec<Candidate> {
    let seen = |on| {
        let mut taken = step.chains[0].nodes.iter().filter(|it| it.on == on).map(|it| it.candidate);
        taken.find(|it| it.digit == victim.digit && it.cell.peers().contains(victim.cell))
    };
    [true, false].into_iter().filter_map(seen).collect()
}
