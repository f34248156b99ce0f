//! The CPU time of `of_level`, for one seed and for a set of 24.
//!
//! `cargo bench -p sudolink-generator --bench levels`. Each seed is timed twice and the shorter time
//! is kept, so that the slowest is the generator's doing and not the machine's.

use std::hint::black_box;

use rustix::time::{ClockId, clock_gettime};
use sudolink_generator::of_level;
use sudolink_rater::Level;

const SET: usize = 24;
const SEEDS: usize = 300 * SET;

fn main() {
    println!("Milliseconds, over {SEEDS} seeds. A set is any {SET} of them in a row.\n");
    println!("| Level | Mean | Slowest | Mean set | Slowest set |\n|---|--:|--:|--:|--:|");
    for level in Level::ALL {
        let pass = || Vec::from_iter((0..SEEDS).map(|seed| time(level, &seed.to_string())));
        let times = Vec::from_iter(pass().into_iter().zip(pass()).map(|(a, b)| a.min(b)));
        let mean = times.iter().sum::<f64>() / SEEDS as f64;
        let slowest = |size| times.windows(size).map(|it| it.iter().sum()).fold(0.0, f64::max);
        let figures = [mean, slowest(1), mean * SET as f64, slowest(SET)];
        println!("| {} | {} |", level.name(), figures.map(|it| format!("{it:.2}")).join(" | "));
    }
}

fn time(level: Level, seed: &str) -> f64 {
    let now = || {
        let time = clock_gettime(ClockId::ThreadCPUTime);
        time.tv_sec as f64 * 1e3 + time.tv_nsec as f64 / 1e6
    };
    let start = now();
    black_box(of_level(level, seed.as_bytes()));
    now() - start
}
