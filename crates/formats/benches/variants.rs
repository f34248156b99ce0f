//! Proves a table of real variant sudokus, and compares the answers and the times with those of
//! the solver that made the table. `docs/developing/variant-solver.md` describes it.

use std::hint::black_box;
use std::process::ExitCode;

use cpu_time::ThreadTime;
use sudolink_variant::{Budget, Verdict};

/// A puzzle is quick if the other solver takes less than this many milliseconds.
const QUICK: f64 = 10.0;

/// How one puzzle went.
struct Run {
    name: String,
    agrees: bool,
    is_proved: bool,
    work: u64,
    ms: f64,
    their_ms: Option<f64>,
    /// The length of our link's path, as a share of the SudokuPad link's.
    length: f64,
}

fn main() -> ExitCode {
    let options: Vec<_> = std::env::args().skip(1).collect();
    let Some(path) = options.iter().find(|it| !it.starts_with("--")) else {
        println!("Give the table's absolute path after `--`. Add --exact to finish every proof.");
        return ExitCode::SUCCESS;
    };
    let table = std::fs::read_to_string(path).expect("the table can be read");
    let rows: Vec<_> = table.lines().filter(|line| !line.starts_with('#')).collect();
    let is_exact = options.iter().any(|it| it == "--exact");
    let runs: Vec<_> = rows.iter().filter_map(|row| run(row, is_exact)).collect();
    println!("{} of {} rows are within our rules", runs.len(), rows.len());
    if !runs.is_empty() {
        report(&runs);
    }
    if runs.iter().all(|it| it.agrees) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn run(row: &str, is_exact: bool) -> Option<Run> {
    let [name, _, _, _, id, solution, expected, their_ms] = row.split('\t').collect::<Vec<_>>()[..]
    else {
        panic!("a row has eight columns: {row}")
    };
    let address = format!("https://sudokupad.app/fpuz{id}");
    let entry = sudolink_formats::read(address.as_bytes(), None).next()?;
    let entry = entry.inspect_err(|error| println!("left out: {name}: {}", error.cause)).ok()?;
    let (sudoku, their_ms) = (&entry.sudoku, their_ms.parse().ok());
    let prove = || {
        let (mut budget, start) = (Budget::request(), ThreadTime::now());
        let verdict = black_box(sudoku).verdict_within(&mut budget);
        (start.elapsed().as_secs_f64() * 1e3, Budget::REQUEST - budget.left(), verdict)
    };
    let (first_ms, work, verdict) = prove();
    let ms = (0..2).map(|_| prove().0).fold(first_ms, f64::min);
    let last = match verdict {
        Verdict::Undecided if is_exact => sudoku.verdict_within(&mut Budget::unlimited()),
        _ => verdict,
    };
    let is_theirs = |ours| solution.is_empty() || sudoku.size().write(ours) == solution;
    let agrees = last == Verdict::Undecided
        || [last.name(), "unknown"].contains(&expected) && last.solution().is_none_or(is_theirs);
    let path = format!("/{}", entry.link());
    let (is_proved, length) =
        (verdict != Verdict::Undecided, path.len() as f64 / address.len() as f64);
    Some(Run { name: name.into(), agrees, is_proved, work, ms, their_ms, length })
}

fn report(runs: &[Run]) {
    for run in runs.iter().filter(|it| !it.agrees || it.work > Budget::REQUEST / 2) {
        let result = match (run.agrees, run.is_proved) {
            (false, _) => "DISAGREES",
            (true, false) => "undecided",
            (true, true) => "proved",
        };
        let share = 100 * run.work / Budget::REQUEST;
        println!("{result}: {}: {:.0} ms, {share}% of the limit", run.name, run.ms);
    }
    println!("disagreements: {}", runs.iter().filter(|it| !it.agrees).count());

    let quick = || runs.iter().filter(|it| it.their_ms.is_some_and(|ms| ms < QUICK));
    let ours: f64 = quick().map(|it| it.ms).sum();
    let theirs: f64 = quick().filter_map(|it| it.their_ms).sum();
    let (count, ratio) = (quick().count(), ours / theirs);
    println!(
        "{count} with iss_ms under {QUICK}: {ours:.1} ms against {theirs:.1}, ratio {ratio:.3}"
    );
    println!("median time: {:.0} µs", 1e3 * median(runs.iter().map(|it| it.ms)));

    let proved = runs.iter().filter(|it| it.is_proved).count();
    let share = 100.0 * proved as f64 / runs.len() as f64;
    println!("proved within a request's limit: {proved} of {}, {share:.1}%", runs.len());
    println!("longest time: {:.0} ms", runs.iter().map(|it| it.ms).fold(0.0, f64::max));
    println!(
        "median length of our path to their link: {:.3}",
        median(runs.iter().map(|it| it.length))
    );
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
