//! Lets the solver choose between close readings.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use sudolink_grid::sort::sort_by_key;
use sudolink_grid::{Cell, CellSet, Digit, Grid, Repairs};

use crate::cell_model::{BLANK, OTHER, Probabilities};

/// An alternative reading must be at least this likely relative to the first, so that a misprinted
/// puzzle is not silently corrected.
const LEAST_RATIO: f32 = 1.0 / 400.0;
/// A cell with less confidence is doubtful.
pub(crate) const SURE: f32 = 0.95;
const MOST_READINGS: usize = 3000;
/// A generous estimate of the share of printed grids that are not proper puzzles.
const IMPROPER: f32 = 0.02;

/// How likely a cell is to be blank, or each digit.
type Likelihoods = [f32; 10];

pub(crate) struct Choice {
    /// Each cell's likeliest reading.
    seen: Grid,
    /// The likeliest proper puzzle, or `seen` if none is close to it.
    pub(crate) grid: Grid,
    pub(crate) solution: Option<Grid>,
    /// How likely `grid` is beside `seen`. That of an improper grid is less than any proper one's.
    pub(crate) likelihood: f32,
    pub(crate) confidence: [f32; 81],
}

impl Choice {
    pub(crate) fn new(probabilities: &[Probabilities]) -> Self {
        let likelihoods: Vec<Likelihoods> = probabilities.iter().map(likelihoods).collect();
        let seen = likeliest(probabilities);
        // If several cells are illegible, a digit that makes the puzzle proper may still be wrong,
        // so none of them is guessed.
        let illegible = illegible(probabilities);
        let fixed = if illegible.len() > 1 { illegible } else { CellSet::EMPTY };
        let readings = proper_readings(&likelihoods, seen, fixed);
        let proper = readings.first().filter(|best| !readings.iter().any(|it| ties(it, best)));
        let (grid, likelihood) = proper.copied().unwrap_or((seen, LEAST_RATIO));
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
            let rival = readings.iter().find(|it| it.0[cell] != grid[cell]).map_or(0.0, |it| it.1);
            let total = (0..10).map(weight).sum::<f32>().max(own * (1.0 + rival / likelihood));
            confidence[cell.index()] = own / total;
        }
        let solution = proper.and_then(|_| Some(*grid.verdict().puzzle()?.solution()));
        Self { seen, grid, solution, likelihood, confidence }
    }

    /// The cells in which a second reading was taken, to get a proper puzzle.
    pub(crate) fn changed(&self) -> CellSet {
        Cell::all().filter(|&cell| self.seen[cell] != self.grid[cell]).collect()
    }

    pub(crate) fn doubtful(&self) -> CellSet {
        let unsure: CellSet = Cell::all().filter(|it| self.confidence[it.index()] < SURE).collect();
        unsure | self.changed()
    }
}

/// Whether a reading with another digit in some cell is nearly as likely as the best, as under a
/// blot. Choosing one would then be a guess.
fn ties(reading: &(Grid, f32), best: &(Grid, f32)) -> bool {
    let differs = |(cell, digit)| reading.0[cell].is_some_and(|it: Digit| it != digit);
    reading.1 > 0.7 * best.1 && best.0.clues().any(differs)
}

/// Each cell's likeliest reading.
pub(crate) fn likeliest(probabilities: &[Probabilities]) -> Grid {
    Grid::from_fn(|cell| {
        let likelihoods = likelihoods(&probabilities[cell.index()]);
        (0..10).max_by(|&a, &b| likelihoods[a].total_cmp(&likelihoods[b])).and_then(digit)
    })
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

/// The likeliest readings that are proper puzzles, each with its likelihood beside `seen`. Sets of
/// changes are tried in the order of their cost, which is how much less likely they are.
fn proper_readings(likelihoods: &[Likelihoods], seen: Grid, fixed: CellSet) -> Vec<(Grid, f32)> {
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
    sort_by_key(&mut changes, |it| it.0);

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
                return vec![(reading, 1.0)];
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
    let likelihood = |cost: i64| (cost as f32 / -1000.0).exp();
    verdicts.filter_map(|(it, cost)| Some((*it.puzzle()?.clues(), likelihood(cost)))).collect()
}
