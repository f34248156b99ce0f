//! How long a request's limit lasts on random rules of each type, from a few to all that a link
//! holds. The costs in the solver are set so that these times are alike. With `--ladder`, it is
//! the ladder that spends the limit.

#![allow(dead_code, reason = "the tests use the rest of these modules")]

#[path = "../tests/solver/plain.rs"]
mod plain;
#[path = "../tests/solver/random.rs"]
mod random;

use std::collections::BTreeMap;

use cpu_time::ThreadTime;
use random::{LONG_TYPES, Random, TYPES};
use sudolink_grid::{Grid, Level};
use sudolink_variant::{Budget, Ladder, Sudoku};

/// The share of the limit that each sudoku is timed on.
const SHARE: u64 = 25;

/// Milliseconds for a whole limit, at the pace of the quickest of three runs. A short search is
/// repeated, as the search for a smallest solution would repeat it.
fn time(sudoku: &Sudoku) -> f64 {
    let ladder = std::env::args().any(|it| it == "--ladder").then(|| Ladder::new(sudoku.rules()));
    let run = |_| {
        let (mut budget, start) = (Budget::new(Budget::REQUEST / SHARE), ThreadTime::now());
        match &ladder {
            Some(ladder) => while ladder.climb(&Grid::EMPTY, Level::Master, &mut budget).is_ok() {},
            None => while sudoku.smallest_solution(&mut budget).is_ok() {},
        }
        start.elapsed().as_secs_f64() * 1e3 * SHARE as f64
    };
    (0..3).map(run).fold(f64::MAX, f64::min)
}

fn main() {
    let mut times = BTreeMap::<_, Vec<_>>::new();
    for seed in 0..(TYPES + LONG_TYPES + 1) * 24 {
        let (kind, count) = (seed / 24, [2, 8, 25, 60, 150, 400][seed % 6]);
        let mut random = Random::new(seed as u64, [9, 9, 9, 6][seed / 6 % 4]);
        let mut list = Vec::new();
        for _ in 0..20 * count {
            let own = if kind < TYPES + LONG_TYPES { kind } else { random.rng.usize(..kind) };
            let rule = if own < TYPES { random.rule(own) } else { random.long_rule(own - TYPES) };
            let is_kept =
                own >= TYPES || plain::keeps(&rule, &[], &random.layout, &random.solution);
            if list.len() < count && is_kept {
                random.add(&mut list, rule);
            }
        }
        let name = match list.first() {
            None => continue,
            _ if kind == TYPES + LONG_TYPES => "Mixed".into(),
            Some(rule) => format!("{rule:?}").split('(').take(1).collect::<String>(),
        };
        let (name, sudoku) =
            (name + if kind < TYPES { "" } else { ", long" }, random.largest(list));
        if sudoku.classic().is_none() {
            times.entry(name).or_default().push((
                time(&sudoku),
                sudoku.rules().list().len(),
                sudoku.size(),
            ));
        }
    }
    for (name, mut times) in times {
        times.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (median, (longest, count, size)) = (times[times.len() / 2].0, times[times.len() - 1]);
        println!("{name:18} median {median:3.0} ms, longest {longest:3.0} ms ({count} on {size})");
    }
}
