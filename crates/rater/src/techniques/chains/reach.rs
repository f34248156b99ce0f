//! Reachability over static chains, from every candidate at once.
//!
//! It finds what can be proved but builds no proof, and so tells the searches where to look. Each
//! assumption has one bit, its lane, in every set below, so one pass over the links follows them
//! all.

use wide::u64x4;

use super::Strength;
use super::board::{Board, Group, Literal, Literals};
use crate::search::Search;
use crate::{slots, work};

/// Some of the assumptions.
type Lanes = u64x4;

const LANES: usize = 256;

fn is_empty(lanes: Lanes) -> bool {
    lanes.to_array().iter().fold(0, |all, word| all | word) == 0
}

fn has(lanes: &Lanes, lane: usize) -> bool {
    lanes.as_array()[lane / 64] >> (lane % 64) & 1 == 1
}

pub(super) struct Reach {
    /// The candidates that are assumed, each in the lane of its index.
    sources: Vec<Literal>,
    /// The two members of each group that has two.
    pairs: Vec<[Literal; 2]>,
    /// By candidate, the assumptions that turn it on.
    on: [Lanes; Literal::NUMBERS],
    /// By group, those that turn a member on.
    taken: [Lanes; Group::COUNT],
    /// The assumptions that turn on two members of one group, which is a contradiction.
    contradictory: Lanes,
    provable: Provable,
}

/// What static chains can prove on a board.
#[derive(Default)]
pub(super) struct Provable {
    /// The statements that some chain proves, all "off".
    pub(super) eliminations: Vec<Literal>,
    /// The assumptions, all "on", that lead to their opposite.
    pub(super) contradictory: Literals,
    /// The assumptions that may lead back to themselves. All contradictory ones are included,
    /// because they are not followed far enough to tell.
    pub(super) looping: Literals,
    groups: Vec<Group>,
}

impl Provable {
    /// The groups whose cases all agree on something. They are not looked for where there is a
    /// simple chain.
    pub(super) fn groups(&self) -> Option<&[Group]> {
        self.contradictory.is_empty().then_some(&self.groups)
    }
}

impl Default for Reach {
    fn default() -> Self {
        Self {
            sources: Vec::new(),
            pairs: Vec::new(),
            on: [Lanes::ZERO; _],
            taken: [Lanes::ZERO; _],
            contradictory: Lanes::ZERO,
            provable: Provable::default(),
        }
    }
}

impl Reach {
    /// Finds what simple chains can prove. If that is nothing and the strength allows, it finds
    /// what cell and region chains can.
    pub(super) fn analyze(
        &mut self,
        board: &Board,
        strength: Strength,
        search: &mut Search,
    ) -> &Provable {
        let mut sources = std::mem::take(&mut self.sources);
        sources.clear();
        sources.extend(board.open_candidates());
        self.pairs.clear();
        for group in Group::all().filter(|&group| slots::count(board.slots(group)) == 2) {
            let left = board.slots(group);
            self.pairs.push([group.member(left), group.member(left & (left - 1))]);
        }
        self.provable = Provable::default();
        for batch in sources.chunks(LANES) {
            self.assume(&sources, batch);
            search.spend(work::LANE * sources.len() as u64);
            while self.follow_pairs(search) {}
            // A loop's eliminations are contradictory assumptions, but they may be in another
            // batch.
            if !is_empty(self.contradictory) || sources.len() > LANES {
                self.note_chains(board, batch);
                search.spend(work::LANE_RESULT * batch.len() as u64);
            }
            if strength == Strength::Multiple && is_empty(self.contradictory) {
                self.note_groups(board, batch);
                search.spend(work::LANE_RESULT * sources.len() as u64);
            }
        }
        self.sources = sources;
        &self.provable
    }

    fn assume(&mut self, sources: &[Literal], batch: &[Literal]) {
        sources.iter().for_each(|source| self.on[source.number()] = Lanes::ZERO);
        (self.taken, self.contradictory) = ([Lanes::ZERO; _], Lanes::ZERO);
        for (lane, source) in batch.iter().enumerate() {
            let set = |lanes: &mut Lanes| lanes.as_mut_array()[lane / 64] |= 1 << (lane % 64);
            set(&mut self.on[source.number()]);
            source
                .memberships()
                .iter()
                .for_each(|membership| set(&mut self.taken[membership.0.index()]));
        }
    }

    /// The assumptions that turn a candidate off. The lanes of contradictory ones are meaningless.
    #[inline(always)]
    fn off(&self, candidate: Literal) -> Lanes {
        let [a, b, c, d] =
            candidate.memberships().map(|membership| self.taken[membership.0.index()]);
        (a | b | c | d) & !self.on[candidate.number()]
    }

    /// Follows each strong link once, both ways. Gives whether that turned anything on.
    fn follow_pairs(&mut self, search: &mut Search) -> bool {
        search.spend(work::PAIR * self.pairs.len() as u64);
        let mut all_new = Lanes::ZERO;
        for index in 0..self.pairs.len() {
            let [first, second] = self.pairs[index];
            for (off, on) in [(first, second), (second, first)] {
                let new = self.off(off) & !self.on[on.number()];
                self.on[on.number()] |= new;
                for membership in on.memberships() {
                    let taken = &mut self.taken[membership.0.index()];
                    self.contradictory |= *taken & new;
                    *taken |= new;
                }
                all_new |= new;
            }
        }
        !is_empty(all_new & !self.contradictory)
    }

    fn note_chains(&mut self, board: &Board, batch: &[Literal]) {
        for (lane, &source) in batch.iter().enumerate() {
            let is_contradiction = has(&self.contradictory, lane);
            if is_contradiction {
                self.provable.contradictory.insert(source);
                self.provable.eliminations.push(!source);
            }
            // A loop closes where something other than the source turns its partner off.
            let partners = source
                .memberships()
                .iter()
                .filter(|&&membership| slots::is_single(board.others(membership)));
            let mut memberships = partners.flat_map(|&membership| {
                membership.0.member(board.others(membership)).memberships()
            });
            let closes = |&(group, _): &(Group, _)| {
                !source.is_in(group) && has(&self.taken[group.index()], lane)
            };
            if is_contradiction || memberships.any(closes) {
                self.provable.looping.insert(source);
            }
        }
    }

    /// A static chain also holds backwards. So if an assumption turns off all of a group, each
    /// member of the group turns it off.
    fn note_groups(&mut self, board: &Board, batch: &[Literal]) {
        for group in Group::all().filter(|&group| slots::count(board.slots(group)) > 2) {
            let eliminations =
                board.members(group).fold(!Lanes::ZERO, |all, it| all & self.off(it));
            if !is_empty(eliminations) {
                self.provable.groups.push(group);
                let lanes = (0..batch.len()).filter(|&lane| has(&eliminations, lane));
                self.provable.eliminations.extend(lanes.map(|lane| !batch[lane]));
            }
        }
    }
}
