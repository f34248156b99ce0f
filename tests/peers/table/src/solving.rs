//! The solver and `sudolink check`, beside the `sudoku` crate.

use std::hint::black_box;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use sudolink_grid::Grid;
use sudolink_solver_peers::{compare, cpu_time, read_grids};

use crate::report::{medians, race, row, target, time};
use crate::{Folders, PEERS};

const ROUNDS: usize = 9;
const HARD_COLLECTIONS: [&str; 3] = ["top1465", "hardest1106", "hardest11plus"];
/// The budget of the search for a slow grid, in millions of sweeps.
const HUNT: &str = "100";

pub fn check(folders: &Folders) -> Result<()> {
    for name in HARD_COLLECTIONS {
        let file = folders.collection(name);
        let [ours, theirs] = medians(ROUNDS, || {
            let ours =
                run(&folders.program("sudolink"), &["check", "--json", "--no-rating", &file])?;
            Ok([ours.0, run(&folders.program("count"), &[&file])?.0])
        })?;
        let measure = format!("`check --json --no-rating`, all of {name}");
        race(&measure, ours, ("`sudoku` loop", theirs), Some(1.0));
    }
    Ok(())
}

pub fn solver(folders: &Folders) -> Result<()> {
    let easy = ["17clue", "serg_multi"].map(|name| (name, Some(1.5)));
    for (name, most) in easy.into_iter().chain(HARD_COLLECTIONS.map(|name| (name, None))) {
        let grids = read_grids(&folders.collection(name))?;
        let round = compare(&grids)?;
        let [ours, theirs] =
            medians(ROUNDS, || Ok(round().map(|time| time.as_secs_f64() / grids.len() as f64)))?;
        race(&format!("Solver alone, a grid of {name}"), ours, ("`sudoku`", theirs), most);
    }
    Ok(())
}

pub fn worst(folders: &Folders) -> Result<()> {
    let starts = [
        ("verdicts.tsv", format!("{PEERS}/../data/verdicts.tsv")),
        ("hardest1106", folders.collection("hardest1106")),
    ];
    for (name, file) in starts {
        let found = run(&folders.program("worst"), &["verdict", &file, "1", HUNT])?.1;
        let mut slowest = 0.0;
        for grid in found.lines().filter_map(|line| line.split('\t').next()) {
            let grid: Grid = grid.parse()?;
            let solve = || Ok([cpu_time(|| black_box(&grid).verdict()).as_secs_f64()]);
            slowest = medians(ROUNDS, solve)?[0].max(slowest);
        }
        let measure = format!("Slowest grid found by reordering and climbing from {name}");
        row([&measure, &time(slowest), "", "", &target("5 ms or less", slowest <= 5e-3)]);
    }
    Ok(())
}

/// The CPU seconds that a program takes on all its threads, and what it prints.
pub fn run(program: &str, arguments: &[&str]) -> Result<(f64, String)> {
    let children = || -> Result<i64> {
        let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
        Ok((usage.user_time() + usage.system_time()).num_microseconds())
    };
    let before = children()?;
    let output = Command::new(program).args(arguments).stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot start {program}"))?;
    ensure!(output.status.success(), "{program} ended with {}", output.status);
    Ok(((children()? - before) as f64 / 1e6, String::from_utf8(output.stdout)?))
}
