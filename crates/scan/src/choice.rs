//! Lets the solver choose between close readings.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use sudolink_grid::{Cell, CellSet, Digit, Grid, Repairs};

use crate::model::{BLANK, OTHER, Probabilities};

/// An alternative reading must be at least this likely relative to the first, so that a misprinted
/// puzzle is not silently corrected.
const LEAST_RATIO: f32 = 1.0 / 400.0;
const MOST_READINGS: usize = 3000;
/// A generous estimate of the share of printed grids that are not proper puzzles.
const IMPROPER: f32 = 0.02;

/// How likely a cell is to be blank, or each digit.
type Likelihoods = [f32; 10];

pub(crate) struct Choice {
    /// Each cell's likeliest reading.
    pub(crate) seen: Grid,
    /// The likeliest proper puzzle, or `seen` if none is close to it.
    pub(crate) grid: Grid,
    pub(crate) is_proper: bool,
    pub(crate) confidence: [f32; 81],
}

impl Choice {
    pub(crate) fn new(probabilities: &[Probabilities]) -> Self {
        let likelihoods: Vec<Likelihoods> = probabilities.iter().map(likelihoods).collect();
        let seen = Grid::from_fn(|cell| {
            let likelihoods = &likelihoods[cell.index()];
            digit((0..10).fold(
                BLANK,
                |best, it| if likelihoods[it] > likelihoods[best] { it } else { best },
            ))
        });
        // If several cells are illegible, a digit that makes the puzzle proper may still be wrong,
        // so none of them is guessed.
        let illegible = illegible(probabilities);
        let proper = likeliest_proper(
            &likelihoods,
            seen,
            if illegible.len() > 1 { illegible } else { CellSet::EMPTY },
        );
        let grid = proper.unwrap_or(seen);
        let mut confidence = [0.0; 81];
        for (cell, likelihoods) in Cell::all().zip(&likelihoods) {
            let own = likelihoods[value(grid[cell])];
            let weight = |other: usize| {
                let mut rival = grid;
                rival[cell] = digit(other);
                let is_close = likelihoods[other] > own * LEAST_RATIO;
                let is_ruled_out = proper.is_some() && !(is_close && is_proper(&rival));
                likelihoods[other] * if is_ruled_out { IMPROPER } else { 1.0 }
            };
            confidence[cell.index()] = own / (0..10).map(weight).sum::<f32>().max(own);
        }
        Self { seen, grid, is_proper: proper.is_some(), confidence }
    }
}

/// The cells that hold other writing, rather than a digit or nothing.
pub(crate) fn illegible(probabilities: &[Probabilities]) -> CellSet {
    Cell::all().filter(|cell| probabilities[cell.index()][OTHER] > 0.5).collect()
}

/// Other writing may hide any digit, but more often hides none.
fn likelihoods(probabilities: &Probabilities) -> Likelihoods {
    std::array::from_fn(|it| {
        probabilities[it] + probabilities[OTHER] * if it == BLANK { 0.37 } else { 0.07 }
    })
}

fn digit(value: usize) -> Option<Digit> {
    Digit::new(value as u8)
}

fn value(digit: Option<Digit>) -> usize {
    digit.map_or(BLANK, |it| it.get().into())
}

fn is_proper(grid: &Grid) -> bool {
    grid.clue_count() >= Repairs::FEWEST_CLUES && grid.verdict().puzzle().is_some()
}

/// Tries sets of changes in the order of their cost, which is how much less likely they are.
fn likeliest_proper(likelihoods: &[Likelihoods], seen: Grid, fixed: CellSet) -> Option<Grid> {
    let cost = |ratio: f32| (-1000.0 * ratio.ln()) as i64;
    let mut changes: Vec<(i64, Cell, usize)> = (CellSet::ALL - fixed)
        .iter()
        .flat_map(|cell| {
            let (likelihoods, first) = (likelihoods[cell.index()], value(seen[cell]));
            let others = (0..10).filter(move |&it| {
                it != first && likelihoods[it] > likelihoods[first] * LEAST_RATIO
            });
            others.map(move |it| (cost(likelihoods[it] / likelihoods[first]), cell, it))
        })
        .collect();
    changes.sort_by_key(|it| it.0);

    // Each set has two successors: one adds the next change, and one replaces its last change with
    // the next.
    let mut sets = BinaryHeap::from([Reverse((0, Vec::<usize>::new()))]);
    let (mut readings, mut costs) = (Vec::new(), Vec::new());
    for _ in 0..MOST_READINGS {
        let Some(Reverse((total, set))) = sets.pop() else { break };
        let mut reading = seen;
        for &(_, cell, value) in set.iter().map(|&index| &changes[index]) {
            reading[cell] = digit(value);
        }
        if reading.clue_count() >= Repairs::FEWEST_CLUES && reading.conflicts().is_empty() {
            if set.is_empty() && is_proper(&reading) {
                return Some(reading);
            }
            readings.push(reading);
            costs.push(total);
        }
        let next = set.last().map_or(0, |last| last + 1);
        let without_last = set.split_last().map(|(&last, rest)| (total - changes[last].0, rest));
        for (total, kept) in [(total, &set[..])].into_iter().chain(without_last) {
            if let Some(change) = changes.get(next).filter(|it| total + it.0 <= cost(LEAST_RATIO)) {
                sets.push(Reverse((total + change.0, [kept, &[next]].concat())));
            }
        }
    }
    let verdicts = Grid::verdicts(&readings).into_iter().zip(costs);
    let mut proper =
        verdicts.filter_map(|(verdict, cost)| Some((*verdict.puzzle()?.clues(), cost)));
    let (best, least) = proper.next()?;
    // If another proper reading is nearly as likely, as under a blot, choosing one would be a
    // guess.
    proper.next().is_none_or(|(_, next)| next - least > cost(0.7)).then_some(best)
}
