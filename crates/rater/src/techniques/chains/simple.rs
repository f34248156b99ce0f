//! Cycles and forcing chains without branches, on one digit (X), through cells (Y) or both.

use std::ops::Range;

use sudolink_grid::sort::sort;
use sudolink_grid::{CellSet, Digit};

use super::board::{Board, Group, Literal};
use super::pool::{Kind, Pool, Rank};
use super::proof::{Cause, Conclusion, Proof};
use super::reach::Provable;
use crate::search::Search;
use crate::{Argument, Candidate, Technique, slots, work};

/// Which links a chain may use, and what it is then called and rated.
struct Family {
    kind: Kind,
    /// The range of a candidate's memberships in which weak links may run.
    weak: Range<usize>,
    /// The range in which strong links may run.
    strong: Range<usize>,
    cycle: (Technique, u8),
    chain: Option<(Technique, u8)>,
}

const FAMILIES: [Family; 3] = [
    Family {
        kind: Kind::X,
        weak: 1..4,
        strong: 1..4,
        cycle: (Technique::XCycle, 65),
        chain: Some((Technique::XChain, 66)),
    },
    Family { kind: Kind::Y, weak: 1..4, strong: 0..1, cycle: (Technique::YCycle, 65), chain: None },
    Family {
        kind: Kind::Mixed,
        weak: 0..4,
        strong: 0..4,
        cycle: (Technique::Cycle, 70),
        chain: Some((Technique::ForcingChain, 70)),
    },
];

/// A strong link: if `off` holds, so does `on`, the other member of `group`.
#[derive(Clone, Copy, Default)]
struct Hop {
    off: Literal,
    on: Literal,
    group: Group,
}

/// An "on" statement that a search has reached.
#[derive(Clone, Copy)]
struct Visit {
    hop: Hop,
    /// The visit that turned `hop.off` off, unless that is the assumption.
    parent: Option<u16>,
}

/// One family's links in a position, and the state of a breadth-first search through them.
pub(super) struct Graph {
    hops: Vec<Hop>,
    /// By candidate, the hops that follow when it is off, and when it is on.
    strong: [Range<u32>; Literal::NUMBERS],
    onward: [Range<u32>; Literal::NUMBERS],
    visits: Vec<Visit>,
    /// By candidate, the last search that reached it.
    seen: [u64; Literal::NUMBERS],
    searches: u64,
}

impl Default for Graph {
    fn default() -> Self {
        Self {
            hops: Vec::new(),
            strong: [const { 0..0 }; _],
            onward: [const { 0..0 }; _],
            visits: Vec::new(),
            seen: [0; _],
            searches: 0,
        }
    }
}

/// The state of the search for one family of chains.
struct SearchState<'a> {
    family: &'a Family,
    board: &'a Board,
    pool: &'a mut Pool,
    search: &'a mut Search,
}

impl SearchState<'_> {
    /// Whether a cycle, which rates no more than a chain, could be kept at this complexity.
    fn is_worth(&self, complexity: u32) -> bool {
        Rank::new(self.family.cycle.1, complexity, self.family.kind) < self.pool.threshold()
    }
}

impl Graph {
    pub(super) fn fill(
        &mut self,
        pool: &mut Pool,
        board: &Board,
        provable: &Provable,
        search: &mut Search,
    ) {
        let sources: Vec<_> = board.open_candidates().collect();
        for family in &FAMILIES {
            let state = &mut SearchState { family, board, pool, search };
            if !state.is_worth(4) {
                continue;
            }
            self.link(state, &sources);
            for &source in &sources {
                let has_partner = !self.strong[source.number()].is_empty();
                let may_fail = |it| family.chain.is_some() && provable.contradictory.contains(it);
                if may_fail(source) || has_partner && provable.looping.contains(source) {
                    self.follow(state, source);
                }
                // A chain that proves a candidate rules out the rest of its cell.
                if has_partner && board.cellmates(source).all(may_fail) {
                    self.follow(state, !source);
                }
            }
        }
    }

    fn link(
        &mut self,
        SearchState { family, board, search, .. }: &mut SearchState,
        sources: &[Literal],
    ) {
        self.hops.clear();
        // The candidates that have a strong link.
        let mut linked = board.clone();
        for &source in sources {
            let start = self.hops.len();
            for &membership in &source.memberships()[family.strong.clone()] {
                let (group, others) = (membership.0, board.others(membership));
                let on = group.member(others);
                if slots::is_single(others) && self.hops[start..].iter().all(|hop| hop.on != on) {
                    self.hops.push(Hop { off: !source, on, group });
                }
            }
            self.strong[source.number()] = start as u32..self.hops.len() as u32;
            if start == self.hops.len() {
                linked.remove(source);
            }
        }
        for &source in sources {
            let start = self.hops.len();
            let memberships = source.memberships();
            for index in family.weak.clone() {
                for other in memberships[index].0.members(linked.others(memberships[index])) {
                    let is_repeat = index > 1 && other.memberships()[1].0 == memberships[1].0;
                    if !is_repeat {
                        for hop in self.strong[other.number()].clone() {
                            self.hops.push(self.hops[hop as usize]);
                        }
                    }
                }
            }
            self.onward[source.number()] = start as u32..self.hops.len() as u32;
        }
        search.spend(work::LINKS * sources.len() as u64);
    }

    /// Spreads from an assumption, one length at a time, and offers what leads back to it.
    fn follow(&mut self, state: &mut SearchState, assumption: Literal) {
        self.searches += 1;
        self.visits.clear();
        let source = if assumption.is_on() { assumption } else { !assumption };
        self.seen[source.number()] = self.searches;
        if assumption.is_on() {
            self.visits.push(Visit { hop: Hop { on: source, ..Hop::default() }, parent: None });
        } else {
            for index in self.strong[source.number()].clone() {
                let hop = self.hops[index as usize];
                self.seen[hop.on.number()] = self.searches;
                self.visits.push(Visit { hop, parent: None });
            }
        }
        // This is the complexity of a chain or cycle that ends at the current level of the search.
        let mut complexity = if assumption.is_on() { 2 } else { 4 };
        let (mut next, mut followed) = (0, 0);
        let mut wants_chain = state.family.chain.is_some() && assumption.is_on();
        while next < self.visits.len() && state.is_worth(complexity) {
            let level = next..self.visits.len();
            next = level.end;
            for index in level.clone() {
                let range = self.onward[self.visits[index].hop.on.number()].clone();
                followed += range.len() + 1;
                for &hop in &self.hops[range.start as usize..range.end as usize] {
                    let visit = Visit { hop, parent: Some(index as u16) };
                    if self.seen[hop.on.number()] != self.searches {
                        self.seen[hop.on.number()] = self.searches;
                        self.visits.push(visit);
                    } else if hop.on == source && !assumption.is_on() {
                        self.offer_chain(state, visit, source, complexity);
                        return state.search.spend(work::START + work::HOP * followed as u64);
                    } else if hop.on == source && complexity >= 4 {
                        self.offer_cycle(state, visit, complexity);
                    }
                }
            }
            let sees_source = |visit: &&Visit| {
                let (memberships, weak) = (visit.hop.on.memberships(), state.family.weak.clone());
                weak.into_iter().any(|index| memberships[index].0 == source.memberships()[index].0)
            };
            if wants_chain
                && complexity > 2
                && let Some(&last) = self.visits[level].iter().find(sees_source)
            {
                wants_chain = false;
                self.offer_chain(state, last, !source, complexity);
            }
            complexity += 2;
        }
        state.search.spend(work::START + work::HOP * followed as u64);
    }

    /// A visit and those before it, back to the assumption.
    fn ancestry(&self, last: Visit) -> impl Iterator<Item = Visit> {
        std::iter::successors(Some(last), |visit| Some(self.visits[usize::from(visit.parent?)]))
    }

    fn links(&self, last: Visit, assumption: Literal) -> Vec<(Literal, Cause)> {
        let mut links = Vec::with_capacity(16);
        for Visit { hop, parent } in self.ancestry(last) {
            if parent.is_some() || !assumption.is_on() {
                links.push((hop.on, Cause::Last(hop.group)));
            }
            if let Some(parent) = parent {
                links.push((hop.off, Cause::Sees(self.visits[usize::from(parent)].hop.on)));
            }
        }
        links.push((assumption, Cause::Assumed));
        links.reverse();
        links
    }

    fn offer_chain(
        &self,
        state: &mut SearchState,
        last: Visit,
        conclusion: Literal,
        complexity: u32,
    ) {
        let Some((technique, base)) = state.family.chain else { return };
        let rank = Rank::new(base, complexity, state.family.kind);
        if rank < state.pool.threshold_for(state.board, conclusion) {
            let mut links = self.links(last, !conclusion);
            if !conclusion.is_on() {
                links.push((conclusion, Cause::Sees(last.hop.on)));
            }
            keep(state, technique, rank, Conclusion::One(conclusion), links);
        }
    }

    fn offer_cycle(&self, state: &mut SearchState, last: Visit, complexity: u32) {
        let (technique, base) = state.family.cycle;
        let rank = Rank::new(base, complexity, state.family.kind);
        let hops = self.ancestry(last).filter(|it| it.parent.is_some()).map(|it| it.hop);
        state.search.spend(work::ANCESTOR * u64::from(complexity));
        // For each digit, the cells that see it off in the loop and those that see it on.
        let mut seeing = [[CellSet::EMPTY; 2]; 9];
        let mut cells = CellSet::EMPTY;
        for (index, hop) in hops.enumerate() {
            if index > 0 && hop.off == last.hop.off {
                return;
            }
            for literal in [hop.off, hop.on] {
                let Candidate { cell, digit } = literal.candidate();
                seeing[digit.index()][usize::from(literal.is_on())] |= cell.peers();
                cells.insert(cell);
            }
        }
        let mut eliminations = Vec::new();
        for (digit, [off, on]) in Digit::all().zip(seeing) {
            let places = ((off & on) - cells).iter().filter(|&cell| state.board.has(cell, digit));
            eliminations.extend(places.map(|cell| !Literal::from(Candidate { cell, digit })));
        }
        sort(&mut eliminations);
        let conclusion = Conclusion::Several(eliminations);
        if state.pool.wants(state.board, rank, &conclusion) {
            keep(state, technique, rank, conclusion, self.links(last, last.hop.on));
        }
    }
}

fn keep(
    state: &mut SearchState,
    technique: Technique,
    rank: Rank,
    conclusion: Conclusion,
    links: Vec<(Literal, Cause)>,
) {
    state.search.spend(work::PROOF_NODE * links.len() as u64);
    let argument = match conclusion {
        Conclusion::One(_) => Argument::Contradiction,
        Conclusion::Several(_) => Argument::Loop,
    };
    let proof =
        Proof { technique, rank, argument, conclusion, cases: None, links, lemmas: Vec::new() };
    state.pool.keep(state.board, proof);
}
