//! Finds the moments at which a technique is the one thing to find.

use sudolink_grid::{Grid, Level};

use super::board::Board;
use super::moves::Move;
use super::rung::Walk;
use super::{Ladder, Step, Technique};
use crate::Budget;

impl Ladder {
    /// The steps of a technique that come when no easier step is left, nor another of their rung.
    /// Each is the next hint on its own board.
    pub(crate) fn lone_steps(
        &self,
        clues: &Grid,
        technique: Technique,
        budget: &mut Budget,
    ) -> Vec<Step> {
        let steps = self.within(budget, || {
            let (start, level) = (self.board(clues), technique.level());
            let boards = match Self::move_of(technique) {
                Some(on_part) => self.before_withheld(start, level, on_part),
                None => self.before_lone_moves(start, level),
            };
            let first_step =
                |mut board| self.tell_way(&self.way(&board)?.0, &mut board).into_iter().next();
            boards
                .into_iter()
                .filter_map(first_step)
                .filter(|it| it.technique == technique)
                .collect()
        });
        steps.unwrap_or_default()
    }

    /// The move of a technique that looks at one part.
    fn move_of(technique: Technique) -> Option<fn(usize) -> Move> {
        match technique {
            Technique::CageSum | Technique::RuleLimits => Some(Move::Rule),
            Technique::MustHold => Some(Move::MustHold),
            Technique::Combinations => Some(Move::Combinations),
            _ => None,
        }
    }

    /// Such steps come many at a time, so each in turn is held back until the others are made.
    fn before_withheld(
        &self,
        start: Board,
        level: Level,
        on_part: fn(usize) -> Move,
    ) -> Vec<Board> {
        let without = |it| {
            let mut walk = Walk::new(start);
            walk.withheld = Some(it);
            while self.advance(&mut walk, level).is_some() {}
            self.make(it, &mut walk.board.clone()).then_some(walk.board)
        };
        (0..self.parts.len()).map(on_part).filter_map(without).collect()
    }

    fn before_lone_moves(&self, start: Board, level: Level) -> Vec<Board> {
        let (mut walk, mut before, mut boards) = (Walk::new(start), start, Vec::new());
        walk.is_told = true;
        while let Some(rung) = self.advance(&mut walk, level) {
            boards.extend((walk.moves.len() == 1 && rung.level() == level).then_some(before));
            walk.moves.clear();
            before = walk.board;
        }
        boards
    }
}
