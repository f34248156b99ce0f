//! Agreement and speed, by band of the scale.
//!
//! `cargo bench -p sudolink-rater --bench bands [-- [--exact] [--every=N] FILE]`. FILE is an
//! absolute path. Each of its lines has a puzzle, and may go on with a tab and its Sudoku Explainer
//! rating. `--exact` lifts the work limit, and `--every` takes only each Nth line.

use std::error::Error;
use std::hint::black_box;
use std::num::NonZeroUsize;
use std::time::Instant;
use std::{env, fs};

use rustix::time::{ClockId, clock_gettime};
use sudolink_grid::{Grid, Puzzle};
use sudolink_rater::{Effort, Progress, explain, hint_from, rate};

const RATINGS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data/ratings.tsv");
const BANDS: [(f64, f64); 7] =
    [(1.0, 2.3), (2.5, 4.4), (4.5, 6.2), (6.5, 7.5), (7.6, 8.9), (9.0, 9.2), (9.3, 13.0)];

/// A puzzle, and its rating if the file gives one.
type Entry = (Puzzle, Option<f64>);

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let path = arguments.iter().find(|it| !it.starts_with('-')).map_or(RATINGS, String::as_str);
    let is_exact = arguments.iter().any(|it| it == "--exact");
    let effort = if is_exact { Effort::Unlimited } else { Effort::Limited };
    let every = arguments.iter().find_map(|it| it.strip_prefix("--every=")).unwrap_or("1");
    let every: NonZeroUsize = every.parse().map_err(|error| format!("--every: {error}"))?;
    let text = fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let entries = (text.lines().step_by(every.get()))
        .map(|line| parse(line).ok_or(format!("not a puzzle and its rating: {line}")))
        .collect::<Result<Vec<_>, _>>()?;

    println!("Median milliseconds. Slowest is of all three calls. Ratio is `rate` over the");
    println!("uniqueness check. Equal and Wrong count rated puzzles only.\n");
    println!(
        "| Band | Puzzles | Equal | Bound | Wrong | rate | explain | hint | Slowest | Ratio |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
    let report = |name: &str, is_member: &dyn Fn(Option<f64>) -> bool| {
        let band: Vec<_> = entries.iter().copied().filter(|entry| is_member(entry.1)).collect();
        if !band.is_empty() {
            let (agreement, speed) = (agreement(&band, effort), speed(&band, effort));
            println!("| {name} | {} | {agreement} | {speed} |", band.len());
        }
    };
    for (low, high) in BANDS {
        let is_member = |rating: Option<f64>| rating.is_some_and(|it| (low..=high).contains(&it));
        report(&format!("{low:.1}-{high:.1}"), &is_member);
    }
    report("unrated", &|rating| rating.is_none());
    Ok(())
}

fn parse(line: &str) -> Option<Entry> {
    let mut fields = line.split('\t');
    let puzzle = *fields.next()?.parse::<Grid>().ok()?.verdict().puzzle()?;
    Some((puzzle, fields.next().map(str::parse).transpose().ok()?))
}

/// How many ratings are equal, how many are a true lower bound, and how many are neither.
fn agreement(band: &[Entry], effort: Effort) -> String {
    let (mut equal, mut bound, mut wrong) = (0, 0, 0);
    for (puzzle, expected) in band {
        let Some(rating) = rate(puzzle, effort).map(|it| it.rating) else { continue };
        if !rating.is_exact() && expected.is_none_or(|it| rating.value() <= it) {
            bound += 1;
        } else if *expected == Some(rating.value()) {
            equal += 1;
        } else if expected.is_some() {
            wrong += 1;
        }
    }
    format!("{equal} | {bound} | {wrong}")
}

fn speed(band: &[Entry], effort: Effort) -> String {
    let rating = measure(band, |puzzle| rate(puzzle, effort));
    let explaining = measure(band, |puzzle| explain(puzzle, effort));
    let hinting = measure(band, |puzzle| hint_from(&Progress::start(puzzle)));
    let ratio = rating.0 / measure(band, |puzzle| puzzle.clues().verdict()).0;
    let slowest = rating.1.max(explaining.1).max(hinting.1);
    format!("{:.3} | {:.3} | {:.3} | {slowest:.2} | {ratio:.0}", rating.0, explaining.0, hinting.0)
}

/// The median and the greatest time, in milliseconds. Each puzzle counts with its best of three
/// runs. The runs are a whole pass apart, so that the branch predictor cannot learn a puzzle.
fn measure<T>(band: &[Entry], job: impl Fn(&Puzzle) -> T) -> (f64, f64) {
    let mut times = vec![f64::INFINITY; band.len()];
    for _ in 0..3 {
        for ((puzzle, _), best) in band.iter().zip(&mut times) {
            let (cpu, wall) = (cpu_seconds(), Instant::now());
            black_box(job(black_box(puzzle)));
            // The wall clock is cheap to read; the CPU clock leaves out other processes.
            *best = best.min(1e3 * wall.elapsed().as_secs_f64().min(cpu_seconds() - cpu));
        }
    }
    times.sort_by(f64::total_cmp);
    (times[times.len() / 2], times[times.len() - 1])
}

fn cpu_seconds() -> f64 {
    let time = clock_gettime(ClockId::ThreadCPUTime);
    time.tv_sec as f64 + time.tv_nsec as f64 / 1e9
}
