//! Finds the moments at which a technique is the one thing to find.

use sudolink_grid::Grid;

use super::rung::Walk;
use super::{Ladder, Step, Technique};
use crate::Budget;

impl Ladder {
    /// The steps of a technique that come when no easier step is left, nor another of their rung.
    /// Each is the next hint on its own board.
    pub fn lone_steps(&self, clues: &Grid, technique: Technique, budget: &mut Budget) -> Vec<Step> {
        let steps = self.within(budget, || {
            let (mut walk, mut steps) = (Walk::new(self.board(clues)), Vec::new());
            walk.is_told = true;
            let mut before = walk.board;
            while let Some(rung) = self.advance(&mut walk, technique.level()) {
                if walk.moves.len() == 1 && rung.level() == technique.level() {
                    let way =
                        self.way(&before).map(|(moves, _)| self.tell_way(&moves, &mut before));
                    steps.extend(
                        way.into_iter().flatten().take(1).filter(|it| it.technique == technique),
                    );
                }
                walk.moves.clear();
                before = walk.board;
            }
            steps
        });
        steps.unwrap_or_default()
    }
}
