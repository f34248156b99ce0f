//! Positions to learn a technique on.

use sudolink_grid::{Grid, Level};

use crate::generator::{Genre, generate};
use crate::ladder::{Reason, Step, Technique};
use crate::{Budget, Kind, Ladder, Size, Sudoku};

/// A new puzzle, and a step in it that is the next hint on its own board.
#[derive(Clone, Debug)]
pub struct Exercise {
    /// A proper puzzle.
    pub sudoku: Sudoku,
    /// It holds the position.
    pub step: Step,
}

impl Exercise {
    /// One for each seed, for a technique that classic sudoku does not have.
    pub fn of(technique: Technique, seed: &[u8]) -> Option<Self> {
        Self::all(technique, seed).next()
    }

    /// A lesson's example: the clearest of a few.
    pub fn example(technique: Technique) -> Option<Self> {
        Self::all(technique, b"").take(4).min_by_key(|it| effort(&it.step))
    }

    /// The clearest step of one puzzle after another, while a request's budget lasts.
    fn all(technique: Technique, seed: &[u8]) -> impl Iterator<Item = Self> {
        let (mut budget, turn) = (Budget::request(), seed.last().copied().unwrap_or_default());
        let puzzles = (0..=u8::MAX).map_while(move |attempt| {
            let (genre, seed) = (genre(technique, turn)?, [seed, &[attempt]].concat());
            let sudoku = generate(genre, level(technique), &seed, &mut budget).ok()?;
            let clues = Grid::from_fn(|cell| sudoku.clue(cell));
            let steps = Ladder::new(sudoku.rules()).lone_steps(&clues, technique, &mut budget);
            Some(steps.into_iter().min_by_key(effort).map(|step| Self { sudoku, step }))
        });
        puzzles.flatten()
    }
}

/// Small grids are quicker to search, but the rule of 45 and leftovers need room.
fn genre(technique: Technique, turn: u8) -> Option<Genre> {
    let (rows, kind) = match technique {
        Technique::RuleOf45 => (9, Kind::Killer),
        Technique::RuleLimits => (6, [Kind::Thermo, Kind::Kropki][usize::from(turn % 2)]),
        Technique::Leftovers => (9, Kind::Jigsaw),
        _ => (6, Kind::Killer),
    };
    Genre::new(Size::new(rows)?, Some(kind))
}

/// At its own level, a puzzle would be nearly solved before one cage is all that is left to look at.
fn level(technique: Technique) -> Option<Level> {
    match technique.level() {
        Level::Easy | Level::Medium if technique != Technique::RuleOf45 => {
            technique.level().harder()
        }
        level => Some(level),
    }
}

/// How much there is to take in. A cage's last cell and a chain of one link teach too little.
fn effort(step: &Step) -> usize {
    let area: usize = step.houses.iter().map(|house| house.cells.len()).sum();
    let extra = match &step.reason {
        Reason::Rule { .. } if (step.cells - step.grid.filled()).len() < 2 => 20,
        Reason::Rule { sets, .. } => sets.len(),
        Reason::WhatIf(links, _) if step.technique == Technique::WhatIf => {
            4 * links.len().abs_diff(3)
        }
        _ => 0,
    };
    2 * (step.noted() | step.cells).len() + area / 2 + extra
}
