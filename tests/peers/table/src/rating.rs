//! The rater on the hardest puzzles, beside the first release's.

use std::fs;

use anyhow::{Result, ensure};

use crate::Folders;
use crate::report::{race, row, target};
use crate::solving::run;

/// The sample is every so many of the collection.
const EVERY: usize = 50;

pub fn rating(folders: &Folders) -> Result<()> {
    let file = folders.collection("hardest11plus");
    let programs =
        ["sudolink", "../first-release/target/release/sudolink"].map(|it| folders.program(it));
    let text = fs::read_to_string(&file)?;
    let sample: Vec<_> = text.lines().step_by(EVERY).collect();
    let (mut ours, mut theirs) = (0.0, 0.0);
    for grid in &sample {
        let [now, then] = programs.each_ref().map(|it| run(it, &["check", "--exact", grid]));
        let (now, then) = (now?, then?);
        ensure!(now.1 == then.1, "the ratings of {grid} differ");
        (ours, theirs) = (ours + now.0, theirs + then.0);
    }
    let measure = format!("`check --exact`, {} of hardest11plus, in all", sample.len());
    race(&measure, ours, ("c104443", theirs), Some(0.33));

    let limited = run(&programs[0], &["check", &sample.join("\n")])?.1;
    let percent = 100 * limited.lines().filter(|line| !line.contains('+')).count() / sample.len();
    let goal = target("70% or more", percent >= 70);
    row(["Those that are exact within the work limit", &format!("{percent}%"), "", "", &goal]);
    Ok(())
}
