//! Rates and explains a table of real variant sudokus, or Solo's puzzles of each grade.
//! `docs/developing/ladder.md` describes it.

use std::collections::BTreeMap;
use std::process::Command;

use cpu_time::ThreadTime;
use sudolink_grid::{Grid, Level, Notes};
use sudolink_variant::ladder::{Path, Reason};
use sudolink_variant::{Budget, Ladder, Sudoku};

/// Solo's grades, easiest first, with their letters in its parameters.
const GRADES: [(&str, &str); 6] = [
    ("trivial", "dt"),
    ("basic", "db"),
    ("intermediate", "di"),
    ("advanced", "da"),
    ("extreme", "de"),
    ("unreasonable", "du"),
];
const SOLO_KINDS: [&str; 6] = ["2x3", "2x4", "3x3x", "6j", "9j", "3x3k"];
const EACH: usize = 40;

struct Run {
    level: Option<Level>,
    rating_ms: f64,
    path: Path,
    explaining_ms: f64,
    explaining_work: u64,
}

fn main() {
    let options: Vec<_> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    match &options.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--solo", program] => SOLO_KINDS.iter().for_each(|kind| solo(program, kind)),
        [table] => real(table),
        _ => println!("After `--`, give the table's absolute path, or --solo and Solo's program."),
    }
}

fn run(text: &str) -> Option<Run> {
    let sudoku: Sudoku = sudolink_formats::read(text.as_bytes(), None).next()?.ok()?.sudoku;
    let verdict = Some(sudoku.verdict()).filter(|_| sudoku.classic().is_none())?;
    let (solution, start) = (verdict.solution()?, ThreadTime::now());
    let level = sudoku.level_within(&verdict, &mut Budget::new(Budget::LEVEL));
    let (rating_ms, start) = (start.elapsed().as_secs_f64() * 1e3, ThreadTime::now());
    let (ladder, mut budget) = (Ladder::new(sudoku.rules()), Budget::new(Budget::LADDER));
    let progress = ladder.progress(solution, &Grid::from_fn(|it| sudoku.clue(it)), &Notes::EMPTY);
    let path = ladder.explain(&progress, &mut budget);
    let (explaining_ms, explaining_work) =
        (start.elapsed().as_secs_f64() * 1e3, Budget::LADDER - budget.left());
    Some(Run { level, rating_ms, path, explaining_ms, explaining_work })
}

fn real(table: &str) {
    let mut sources = BTreeMap::<_, Vec<_>>::new();
    let table = std::fs::read_to_string(table).expect("the table can be read");
    for row in table.lines().filter(|line| !line.starts_with('#')) {
        let columns: Vec<_> = row.split('\t').collect();
        let run = run(&format!("https://sudokupad.app/fpuz{}", columns[4]));
        sources.entry(columns[1]).or_default().extend(run);
    }
    for (source, runs) in &sources {
        let complete = runs.iter().filter(|it| it.path.complete).count();
        let unrated = runs.iter().filter(|it| it.level.is_none()).count();
        println!("{source}: {complete} of {} explained to the end, {unrated} unrated", runs.len());
        println!("  easy to extreme: {:?}", levels(runs));
        println!("  ms to rate: {}", spread(runs.iter().map(|it| it.rating_ms)));
        println!("  ms to explain: {}", spread(runs.iter().map(|it| it.explaining_ms)));
        println!("  steps: {}", spread(runs.iter().map(|it| it.path.steps.len() as f64)));
    }
    let all = || sources.values().flatten();
    let links = all().flat_map(|it| &it.path.steps).filter_map(|step| match &step.reason {
        Reason::WhatIf(links, _) => Some(links.len() as f64),
        _ => None,
    });
    println!("links of a what-if: {}", spread(links));
    println!("ms to rate: {}", spread(all().map(|it| it.rating_ms)));
    let busy = all().filter(|it| it.explaining_ms > 5.0);
    println!(
        "ns a unit of work: {}",
        spread(busy.map(|it| 1e6 * it.explaining_ms / it.explaining_work as f64))
    );
    let is_cut = |it: &&Run| !it.path.complete && it.level < Some(Level::Extreme);
    println!("walkthroughs cut short by the limit: {}", all().filter(is_cut).count());
}

/// Solo grades a killer's sums apart, and its parameters cannot set that grade.
fn solo(program: &str, kind: &str) {
    let mut pairs = Vec::new();
    for (grade, (name, letters)) in GRADES.iter().enumerate() {
        let seed = format!("{kind}{letters}#1");
        let output = Command::new("timeout")
            .args(["60", program, "--generate", &EACH.to_string(), &seed])
            .output();
        let ids = String::from_utf8(output.expect("Solo runs").stdout).expect("ids are text");
        let runs: Vec<_> = ids.lines().filter_map(run).collect();
        println!("{kind} {name}: easy to extreme: {:?}", levels(&runs));
        pairs.extend(runs.iter().map(|it| (grade, it.level)));
    }
    let orders =
        pairs.iter().flat_map(|a| pairs.iter().filter(|b| a.0 < b.0).map(|b| a.1.cmp(&b.1)));
    let mut counts = [0.0; 3];
    orders.for_each(|order| counts[(order as i8 + 1) as usize] += 1.0);
    let [same, tied, reversed] = counts.map(|it| 100.0 * it / counts.iter().sum::<f64>());
    println!(
        "{kind}: pairs of two grades: {same:.1}% in order, {tied:.1}% tied, {reversed:.1}% reversed"
    );
}

fn levels(runs: &[Run]) -> [usize; 6] {
    Level::ALL.map(|level| runs.iter().filter(|it| it.level == Some(level)).count())
}

fn spread(values: impl Iterator<Item = f64>) -> String {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    let at = |share: usize| {
        values.get(values.len().saturating_sub(1) * share / 100).copied().unwrap_or_default()
    };
    format!("median {:.2}, 95% within {:.2}, most {:.2}", at(50), at(95), at(100))
}
