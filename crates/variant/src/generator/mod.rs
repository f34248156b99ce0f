//! Makes small sudokus and variants to order. `docs/developing/variant-generator.md` explains how.
//!
//! ```
//! use sudolink_grid::Level;
//! use sudolink_variant::Budget;
//! use sudolink_variant::generator::{Genre, generate};
//!
//! let killer = generate(Genre::KILLER, Some(Level::Hard), b"any bytes", &mut Budget::request())?;
//! assert!(killer.verdict().is_unique() && killer.clue_cells().is_empty());
//! # Ok::<(), sudolink_variant::generator::Unmade>(())
//! ```

mod basics;
mod cages;
mod daily;
mod dig;
mod draft;
mod exchange;
mod genre;
mod image;
mod judge;
mod killer;
mod regions;
mod shape;
mod solution;
mod spares;
mod sums;
mod thermometers;

use sudolink_grid::{CellSet, Grid, Level, Random};

pub use self::daily::{daily_killer, daily_mini};
use self::draft::Draft;
pub use self::genre::Genre;
use crate::{Budget, Kind, OutOfBudget, Sudoku};

/// In a set of 4x4s, so many in a row have different patterns of clues.
pub const DOZEN: usize = 12;

/// Why no puzzle was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unmade {
    /// The genre does not reach this level.
    #[error("{0} puzzles are not made at the level {1}; choose {levels}", levels = list(*.0))]
    Level(Genre, Level),
    /// The work ran out.
    #[error(transparent)]
    Budget(#[from] OutOfBudget),
}

fn list(genre: Genre) -> String {
    genre.levels().map(Level::name).collect::<Vec<_>>().join(", ")
}

/// A proper puzzle of exactly this level, which needs its rule. A seed and a budget give the same
/// one on every host.
///
/// With no level it is an easy one, or for a killer a gentle one with no clues.
pub fn generate(
    genre: Genre,
    level: Option<Level>,
    seed: &[u8],
    budget: &mut Budget,
) -> Result<Sudoku, Unmade> {
    generate_set(genre, level, seed, 1, budget)?.pop().ok_or(OutOfBudget.into())
}

/// Puzzles with different solutions, of which 4x4s have 288.
///
/// If the budget runs out, the rest are mirror images: of spares, which the costliest levels have,
/// and of the puzzles that were made.
pub fn generate_set(
    genre: Genre,
    level: Option<Level>,
    seed: &[u8],
    count: usize,
    budget: &mut Budget,
) -> Result<Vec<Sudoku>, Unmade> {
    check(genre, level)?;
    let (random, mut made, mut set) = (&mut random(genre, level, seed), vec![], vec![]);
    while set.len() < count {
        let found = search(budget, &mut |budget| {
            let draft = attempt(genre, level, random, budget)?;
            Ok(draft
                .filter(|it| is_new(it, &made))
                .inspect(|it| made.push((it.solution, it.clues))))
        });
        match found {
            Ok(sudoku) => set.push(sudoku),
            Err(OutOfBudget) => spares::complete(&mut set, count, genre, level, random)?,
        }
    }
    Ok(set)
}

/// Whether no earlier puzzle has the solution. A 4x4 must not have a recent one's pattern of clues
/// either, since it would look like a copy.
fn is_new(draft: &Draft, made: &[(Grid, CellSet)]) -> bool {
    let recent = if draft.size().get() == 4 { DOZEN - 1 } else { 0 };
    made.iter().all(|it| it.0 != draft.solution)
        && made.iter().rev().take(recent).all(|it| it.1 != draft.clues)
}

/// Fails at once if the genre does not reach the level.
pub fn check(genre: Genre, level: Option<Level>) -> Result<(), Unmade> {
    level.filter(|&it| !genre.reaches(it)).map_or(Ok(()), |it| Err(Unmade::Level(genre, it)))
}

/// The order is part of the seed, or one seed's puzzles could share a solution.
fn random(genre: Genre, level: Option<Level>, seed: &[u8]) -> Random {
    let variant = genre.variant().map_or("", Kind::name).as_bytes();
    let order = [genre.size().get() as u8, level.map_or(0, |it| it as u8 + 1)];
    Random::new(&[variant, &order, seed].concat())
}

type Attempt = Result<Option<Draft>, OutOfBudget>;

/// Makes attempts until one succeeds.
fn search(
    budget: &mut Budget,
    attempt: &mut dyn FnMut(&mut Budget) -> Attempt,
) -> Result<Sudoku, OutOfBudget> {
    /// The work of drawing shapes and setting up, which is not counted where it is done.
    const ATTEMPT: u64 = 40_000;
    loop {
        budget.spend(ATTEMPT)?;
        if let Some(sudoku) = attempt(budget)?.and_then(|draft| draft.sudoku().ok()) {
            return Ok(sudoku);
        }
    }
}

/// Starts from a new solution, and gives up when that seems unlucky.
fn attempt(
    genre: Genre,
    level: Option<Level>,
    random: &mut Random,
    budget: &mut Budget,
) -> Attempt {
    let Some(draft) = solution::draw(genre, random, budget)? else { return Ok(None) };
    let draft = match (genre.variant(), level) {
        (Some(Kind::Killer), None) => killer::gentle(draft, random, budget)?,
        (Some(Kind::Killer), Some(level)) => killer::of_level(draft, level, random, budget)?,
        (_, None | Some(Level::Easy)) => dig::easy(draft, genre, random, budget)?,
        (_, Some(level)) => exchange::of_level(draft, level, random, budget)?,
    };
    let Some(draft) = draft else { return Ok(None) };
    Ok((genre.variant().is_none() || judge::needs_rule(&draft, budget)?).then_some(draft))
}
