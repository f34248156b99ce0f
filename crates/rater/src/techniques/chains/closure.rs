//! All the conclusions from some statements, drawn in any order and without their causes.

use super::board::{Board, Group, Literal, Literals};
use super::tree::Ground;
use super::{Strength, patterns};
use crate::work;

pub(super) struct Closure {
    board: Board,
    holds: Literals,
    /// The "off" statements that are still to apply.
    victims: Vec<Literal>,
    /// The groups with fewer than two members left that are still to look at.
    pending: Vec<Group>,
    /// The work done.
    removals: u64,
}

impl Default for Closure {
    fn default() -> Self {
        Self {
            board: Board::EMPTY,
            holds: Literals::default(),
            victims: Vec::new(),
            pending: Vec::new(),
            removals: 0,
        }
    }
}

impl Closure {
    /// The statements and all that follows from them, or `None` if they clash.
    pub(super) fn of(&mut self, ground: &mut Ground, statements: &Literals) -> Option<Literals> {
        (self.board, self.holds) = (ground.board.clone(), Literals::default());
        self.pending.clear();
        self.victims.clear();
        for literal in statements.iter() {
            if literal.is_on() {
                self.victims.extend(self.board.cellmates(literal).map(|it| !it));
            } else {
                self.victims.push(literal);
            }
        }
        while !self.victims.is_empty() && !ground.search.is_exhausted() {
            self.removals = 0;
            let outcome = self.follow_links();
            ground.search.spend(work::START + work::REMOVAL * self.removals);
            outcome?;
            if ground.strength >= Strength::Plus {
                self.find_victims(ground);
            }
        }
        Some(self.holds)
    }

    /// Gives `None` at a clash, which here is a group with no member left.
    fn follow_links(&mut self) -> Option<()> {
        while let Some(victim) = self.victims.pop() {
            if !self.holds.contains(victim) {
                self.turn_off(victim);
            }
        }
        while let Some(group) = self.pending.pop() {
            let last = group.member(Some(self.board.slots(group)).filter(|&left| left != 0)?);
            if self.holds.insert(last) {
                for &home in last.homes() {
                    home.0.members(self.board.others(home)).for_each(|rival| self.turn_off(!rival));
                }
            }
        }
        Some(())
    }

    #[inline(always)]
    fn turn_off(&mut self, literal: Literal) {
        self.removals += 1;
        self.holds.insert(literal);
        self.board.remove(literal);
        for &(group, _) in literal.homes() {
            let left = self.board.slots(group);
            if left & left.wrapping_sub(1) == 0 {
                self.pending.push(group);
            }
        }
    }

    /// Finds what a stuck tree would remove next.
    fn find_victims(&mut self, ground: &mut Ground) {
        let Self { board, victims, .. } = self;
        // Cell and region chains remove all that the patterns do, and in fewer rounds.
        let scans =
            if ground.strength == Strength::NestedMultiple { &[][..] } else { &patterns::SCANS };
        for scan in scans {
            ground.search.spend(work::PATTERN_SCAN);
            scan(board, ground.board, &mut |pattern| {
                victims.extend(pattern.unordered_victims(board))
            });
            if !victims.is_empty() {
                return;
            }
        }
        // The last kind of nested chain removes all that those before it do.
        if let Some(&strength) = ground.strength.nested().last() {
            ground.workspace.add_victims(victims, board, strength, ground.search);
        }
    }
}
