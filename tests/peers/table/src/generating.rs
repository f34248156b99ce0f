//! `sudolink generate`, beside qqwing and Solo from Simon Tatham's puzzles. All make puzzles with
//! half-turn symmetry.

use anyhow::{Context, Result, ensure};

use crate::Folders;
use crate::report::{medians, race};
use crate::solving::run;

const ROUNDS: usize = 3;
/// Where Debian's `qqwing` and `sgt-puzzles` put them.
const QQWING: &str = "/usr/bin/qqwing";
pub const SOLO: &str = "/usr/games/sgt-solo";
/// Our level, each peer's nearest setting, and how many puzzles a peer makes in a round.
const LEVELS: [(&str, &str, &str, usize); 3] = [
    ("easy", "easy", "3x3dt", 200),
    ("hard", "intermediate", "3x3di", 40),
    ("master", "expert", "3x3du", 40),
];
const OUR_COUNT: usize = 1000;
/// A size and a variant of ours, and Solo's name for it.
const GENRES: [(&str, &str); 9] = [
    ("--size 4", "2x2"),
    ("--size 6", "2x3"),
    ("--size 8", "2x4"),
    ("--size 6 --variant diagonal", "2x3x"),
    ("--variant diagonal", "3x3x"),
    ("--size 6 --variant jigsaw", "6j"),
    ("--variant jigsaw", "9j"),
    ("--size 6 --variant killer", "2x3k"),
    ("--variant killer", "3x3k"),
];
/// Our level, the difficulty of Solo's that needs the same techniques, and the puzzles in a round.
const GRADES: [(&str, &str, usize); 6] = [
    ("", "", 1000),
    (" --level easy", "db", 300),
    (" --level medium", "di", 30),
    (" --level hard", "da", 30),
    (" --level expert", "de", 30),
    (" --level master", "de", 30),
];

pub fn generate(folders: &Folders) -> Result<()> {
    let sudolink = folders.program("sudolink");
    for (level, difficulty, parameters, count) in LEVELS {
        let qqwing = format!("--difficulty {difficulty} --symmetry rotate180 --one-line");
        let [ours, qqwing, solo] = medians(ROUNDS, || {
            Ok([
                each(&sudolink, "generate --count", OUR_COUNT, &format!("--level {level}"))?,
                each(QQWING, "--generate", count, &qqwing)?,
                each(SOLO, "--generate", count, parameters)?,
            ])
        })?;
        let measure = format!("`generate --level {level}`, a puzzle");
        race(&measure, ours, (&format!("qqwing `{difficulty}`"), qqwing), Some(0.1));
        race(&measure, ours, (&format!("Solo `{parameters}`"), solo), Some(1.0));
    }
    Ok(())
}

/// Small grids and variants. Solo has no kropki and no thermo.
pub fn genres(folders: &Folders) -> Result<()> {
    let sudolink = folders.program("sudolink");
    for (genre, name) in GENRES {
        // Every 4x4 is easy.
        for (level, grade, count) in GRADES.into_iter().take(if name == "2x2" { 2 } else { 6 }) {
            // Solo can take many minutes over these killers, and is quicker at its next difficulty.
            let grade = if (name, grade) == ("3x3k", "de") { "du" } else { grade };
            let (options, parameters) = (format!("{genre}{level}"), format!("{name}{grade}"));
            let [ours, solo] = medians(ROUNDS, || {
                Ok([
                    each(&sudolink, "generate --count", count, &options)?,
                    each(SOLO, "--generate", count, &parameters)?,
                ])
            })?;
            let measure = format!("`generate {options}`, a puzzle");
            race(&measure, ours, (&format!("Solo `{parameters}`"), solo), Some(1.0));
        }
    }
    Ok(())
}

/// The CPU seconds that a program takes for each of `count` puzzles.
fn each(program: &str, before: &str, count: usize, after: &str) -> Result<f64> {
    let arguments = format!("{before} {count} {after}");
    let (seconds, printed) = run(program, &Vec::from_iter(arguments.split(' ')))
        .with_context(|| format!("cannot run {program}"))?;
    ensure!(printed.lines().count() == count, "{program} did not print {count} puzzles");
    Ok(seconds / count as f64)
}
