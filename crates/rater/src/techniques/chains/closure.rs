//! All the conclusions from some statements, drawn in any order and without their causes.

use super::board::{Board, Group, Literal, Literals};
use super::tree::Context;
use super::{Strength, patterns};
use crate::work;

pub(super) struct Closure {
    board: Board,
    holds: Literals,
    /// The "off" statements that are still to apply.
    eliminations: Vec<Literal>,
    /// The groups with fewer than two members left that have not been processed yet.
    pending: Vec<Group>,
    /// The work done.
    removals: u64,
}

impl Default for Closure {
    fn default() -> Self {
        Self {
            board: Board::EMPTY,
            holds: Literals::default(),
            eliminations: Vec::new(),
            pending: Vec::new(),
            removals: 0,
        }
    }
}

impl Closure {
    /// The statements and all that follows from them, or `None` if they clash.
    pub(super) fn of(&mut self, context: &mut Context, statements: &Literals) -> Option<Literals> {
        (self.board, self.holds) = (context.board.clone(), Literals::default());
        self.pending.clear();
        self.eliminations.clear();
        for literal in statements.iter() {
            if literal.is_on() {
                self.eliminations.extend(self.board.cellmates(literal).map(|it| !it));
            } else {
                self.eliminations.push(literal);
            }
        }
        while !self.eliminations.is_empty() && !context.search.is_exhausted() {
            self.removals = 0;
            let outcome = self.follow_links();
            context.search.spend(work::START + work::REMOVAL * self.removals);
            outcome?;
            if context.strength >= Strength::Plus {
                self.find_eliminations(context);
            }
        }
        Some(self.holds)
    }

    /// Gives `None` at a clash, which here is a group with no member left.
    fn follow_links(&mut self) -> Option<()> {
        while let Some(elimination) = self.eliminations.pop() {
            if !self.holds.contains(elimination) {
                self.turn_off(elimination);
            }
        }
        while let Some(group) = self.pending.pop() {
            let last = group.member(Some(self.board.slots(group)).filter(|&left| left != 0)?);
            if self.holds.insert(last) {
                for &membership in last.memberships() {
                    membership
                        .0
                        .members(self.board.others(membership))
                        .for_each(|rival| self.turn_off(!rival));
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
        for &(group, _) in literal.memberships() {
            let left = self.board.slots(group);
            if left & left.wrapping_sub(1) == 0 {
                self.pending.push(group);
            }
        }
    }

    /// Finds the eliminations that a tree would add next, once plain links give no more.
    fn find_eliminations(&mut self, context: &mut Context) {
        let Self { board, eliminations, .. } = self;
        // Cell and region chains remove all that the patterns do, and in fewer rounds.
        let scans =
            if context.strength == Strength::NestedMultiple { &[][..] } else { &patterns::SCANS };
        for scan in scans {
            context.search.spend(work::PATTERN_SCAN);
            scan(board, context.board, &mut |pattern| {
                eliminations.extend(pattern.unordered_eliminations(board))
            });
            if !eliminations.is_empty() {
                return;
            }
        }
        // The last kind of nested chain removes all that those before it do.
        if let Some(&strength) = context.strength.nested().last() {
            context.workspace.add_eliminations(eliminations, board, strength, context.search);
        }
    }
}
