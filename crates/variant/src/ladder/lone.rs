//! Finds the moments at which a technique is the one thing to find.

use sudolink_grid::{Grid, Level};

use super::board::Board;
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
            let boards = match technique.level() {
                Level::Easy => self.all_but_one_part(self.board(clues)),
                level => self.before_lone_moves(self.board(clues), level),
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

    /// Easy steps come many at a time, so each part in turn is held back until the others are done.
    fn all_but_one_part(&self, start: Board) -> Vec<Board> {
        let without = |part| {
            let mut walk = Walk::new(start);
            walk.withheld = Some(part);
            while self.advance(&mut walk, Level::Easy).is_some() {}
            walk.board
        };
        let is_left = |&(part, board): &(usize, Board)| {
            self.follow_rule(part, board.candidates, &mut board.clone())
        };
        (0..self.parts.len())
            .map(|part| (part, without(part)))
            .filter(is_left)
            .map(|it| it.1)
            .collect()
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
