//! A neighbour with the same pattern of clues and another solution.

use sudolink_grid::{DigitSet, Puzzle, Random};

/// Most changes leave no solution or several, and cost little.
const TRIES: u32 = 20;

/// The puzzle with other digits in one or two cells. It may have redundant clues.
pub(crate) fn draw(puzzle: &Puzzle, random: &mut Random) -> Option<Puzzle> {
    let filled = puzzle.clues().filled();
    (0..TRIES).find_map(|_| {
        let mut clues = *puzzle.clues();
        for _ in 0..=random.below(2) {
            let cell = filled.iter().nth(random.below(filled.len()))?;
            let near = (cell.peers() | cell.into()) & filled;
            let open = DigitSet::ALL - near.iter().filter_map(|it| clues[it]).collect();
            clues[cell] = Some(open.iter().nth(random.below(open.len()))?);
        }
        clues.verdict().puzzle().copied().filter(|other| other != puzzle)
    })
}
