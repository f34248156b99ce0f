//! Lets the solver choose between close readings.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use sudolink_grid::{Cell, CellSet, Digit, Grid, Repairs};

use crate::model::{BLANK, Chances, OTHER};

/// How much less likely than the first reading another may be. A puzzle that is printed wrong
/// must stay wrong.
const FARTHEST: f32 = 1.0 / 400.0;
const MOST_READINGS: usize = 3000;
/// The share of printed grids that are no proper puzzle, generously.
const IMPROPER: f32 = 0.02;

/// How likely a cell is to be blank, or each digit.
type Odds = [f32; 10];

pub(crate) struct Choice {
    /// Each cell's likeliest reading.
    pub(crate) seen: Grid,
    /// The likeliest proper puzzle, or `seen` if none is close to it.
    pub(crate) grid: Grid,
    pub(crate) is_proper: bool,
    pub(crate) confidence: [f32; 81],
}

impl Choice {
    pub(crate) fn new(chances: &[Chances]) -> Self {
        let odds: Vec<Odds> = chances.iter().map(odds).collect();
        let seen = Grid::from_fn(|cell| {
            let odds = &odds[cell.index()];
            digit((0..10).fold(BLANK, |best, it| if odds[it] > odds[best] { it } else { best }))
        });
        // With two digits hidden, one that makes the puzzle proper need not be either of them.
        let smudged = smudged(chances);
        let proper =
            likeliest_proper(&odds, seen, if smudged.len() > 1 { smudged } else { CellSet::EMPTY });
        let grid = proper.unwrap_or(seen);
        let mut confidence = [0.0; 81];
        for (cell, odds) in Cell::all().zip(&odds) {
            let own = odds[value(grid[cell])];
            let weight = |other: usize| {
                let mut rival = grid;
                rival[cell] = digit(other);
                let is_close = odds[other] > own * FARTHEST;
                let is_ruled_out = proper.is_some() && !(is_close && is_proper(&rival));
                odds[other] * if is_ruled_out { IMPROPER } else { 1.0 }
            };
            confidence[cell.index()] = own / (0..10).map(weight).sum::<f32>().max(own);
        }
        Self { seen, grid, is_proper: proper.is_some(), confidence }
    }
}

/// The cells that hold other writing, rather than a digit or nothing.
pub(crate) fn smudged(chances: &[Chances]) -> CellSet {
    Cell::all().filter(|cell| chances[cell.index()][OTHER] > 0.5).collect()
}

/// Other writing may hide any digit, but more often hides none.
fn odds(chances: &Chances) -> Odds {
    std::array::from_fn(|it| chances[it] + chances[OTHER] * if it == BLANK { 0.37 } else { 0.07 })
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
fn likeliest_proper(odds: &[Odds], seen: Grid, fixed: CellSet) -> Option<Grid> {
    let cost = |ratio: f32| (-1000.0 * ratio.ln()) as i64;
    let mut changes: Vec<(i64, Cell, usize)> = (CellSet::ALL - fixed)
        .iter()
        .flat_map(|cell| {
            let (odds, first) = (odds[cell.index()], value(seen[cell]));
            let others =
                (0..10).filter(move |&it| it != first && odds[it] > odds[first] * FARTHEST);
            others.map(move |it| (cost(odds[it] / odds[first]), cell, it))
        })
        .collect();
    changes.sort_by_cached_key(|it| it.0);

    // Each set leads to two: with the next change as well, and with that in place of its last.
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
            if let Some(change) = changes.get(next).filter(|it| total + it.0 <= cost(FARTHEST)) {
                sets.push(Reverse((total + change.0, [kept, &[next]].concat())));
            }
        }
    }
    let verdicts = Grid::verdicts(&readings).into_iter().zip(costs);
    let mut proper =
        verdicts.filter_map(|(verdict, cost)| Some((*verdict.puzzle()?.clues(), cost)));
    let (best, least) = proper.next()?;
    // Where any of several digits would do, as under a blot, to choose one is to make it up.
    proper.next().is_none_or(|(_, next)| next - least > cost(0.7)).then_some(best)
}
