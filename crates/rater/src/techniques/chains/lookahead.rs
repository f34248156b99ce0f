//! The consequences of each candidate under dynamic chains, without their causes.
//!
//! A [`Tree`](super::tree::Tree) is slow because the order of its statements affects the rating.
//! The set of statements does not depend on the order, so it is computed first, and trees are grown
//! only where the sets allow a proof. A set may hold more than the tree would, but never less.

use super::board::{Board, Group, Literal, Literals};
use super::closure::Closure;
use super::tree::Context;
use crate::search::Search;
use crate::{slots, work};

/// The consequences of every candidate, at one strength.
pub(super) struct Lookahead {
    board: Board,
    /// Both statements about each open candidate of that board.
    open: Literals,
    /// By candidate, what follows if it is on, or `None` if that is a clash.
    consequences: Vec<Option<Literals>>,
    closure: Closure,
}

impl Default for Lookahead {
    fn default() -> Self {
        Self {
            board: Board::EMPTY,
            open: Literals::default(),
            consequences: vec![None; 729],
            closure: Closure::default(),
        }
    }
}

impl Lookahead {
    /// Updates the consequences for another board. If that board has only lost candidates, as from
    /// one step to the next, the old consequences still hold and are only extended.
    ///
    /// The result is invalid once the search is exhausted.
    pub(super) fn update(&mut self, context: &mut Context) {
        let board = context.board;
        let is_successor = board.is_within(&self.board);
        let lost: Literals =
            Group::cells().flat_map(|cell| board.lost(&self.board, cell)).collect();
        self.open = board.open_candidates().flat_map(|it| [it, !it]).collect();
        self.board = board.clone();
        for source in board.open_candidates() {
            context.search.spend(work::CASE);
            let consequences = &mut self.consequences[source.number()];
            let mut known = match consequences {
                _ if !is_successor => [source].into_iter().collect(),
                Some(known) if !lost.is_within(known) => *known,
                // It still clashes, or had removed the same candidates by itself.
                _ => continue,
            };
            known.keep_shared(&self.open);
            *consequences = self.closure.of(context, &known);
            if context.search.is_exhausted() {
                return;
            }
        }
    }

    /// Returns supersets of the statements in an assumption's tree. There is none if the assumption
    /// may lead to a clash.
    pub(super) fn bounds(&self, assumption: Literal) -> impl Iterator<Item = &Literals> {
        // Any other candidate of the cell turns this one off, so its consequences include those of
        // "off".
        let membership = assumption.memberships()[0];
        let cases = if assumption.is_on() { membership.1 } else { self.board.others(membership) };
        membership.0.members(cases).filter_map(|case| self.consequences[case.number()].as_ref())
    }

    pub(super) fn may_clash(&self, assumption: Literal) -> bool {
        self.bounds(assumption).next().is_none()
    }

    /// Every statement that a proof could be about.
    pub(super) fn open(&self) -> Literals {
        self.open
    }

    /// The eliminations on which all the possible cases of some group agree.
    pub(super) fn eliminations(
        &self,
        search: &mut Search,
    ) -> impl Iterator<Item = Literal> + use<> {
        let mut agreed = Literals::default();
        for group in Group::all().filter(|&group| slots::count(self.board.slots(group)) > 1) {
            let mut shared = self.open;
            for case in self.board.members(group) {
                search.spend(work::CASE);
                self.consequences[case.number()].iter().for_each(|it| shared.keep_shared(it));
            }
            agreed.add_all(&shared);
        }
        agreed.iter().filter(|it| !it.is_on())
    }
}
