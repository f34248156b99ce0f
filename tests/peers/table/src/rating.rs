//! The rater on the hardest puzzles, beside a solver that only counts their solutions.

use std::fs;

use anyhow::Result;

use crate::Folders;
use crate::report::{race, row, target};
use crate::solving::run;

/// The sample is every so many of the collection.
const EVERY: usize = 50;

pub fn rating(folders: &Folders) -> Result<()> {
    let file = folders.collection("hardest11plus");
    let sudolink = folders.program("sudolink");
    let text = fs::read_to_string(&file)?;
    let sample: Vec<_> = text.lines().step_by(EVERY).collect();
    let rating = run(&sudolink, &["check", "--exact", &sample.join("\n")])?.0 / sample.len() as f64;
    let solving = run(&folders.program("count"), &[&file])?.0 / text.lines().count() as f64;
    let measure = "`check --exact`, a grid of hardest11plus";
    race(measure, rating, ("`sudoku` loop", solving), Some(2500.0));

    let limited = run(&sudolink, &["check", &sample.join("\n")])?.1;
    let percent = 100 * limited.lines().filter(|line| !line.contains('+')).count() / sample.len();
    let goal = target("70% or more", percent >= 70);
    row(["Those that are exact within the work limit", &format!("{percent}%"), "", "", &goal]);
    Ok(())
}
