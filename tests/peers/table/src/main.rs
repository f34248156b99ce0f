//! Measures sudolink beside its peers, and prints a Markdown table. `tests/peers/run` starts it.

mod captioned;
mod generating;
mod rating;
mod report;
mod requests;
mod runtime;
mod solving;
mod variants;

use std::env;

use anyhow::{Context, Result, bail, ensure};

const USAGE: &str = "usage: table COLLECTIONS [warm|cold|captioned|variants|heavy|rating|check|solver|worst|generate|genres]...";
/// The folder `tests/peers`.
const PEERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

type Section = fn(&Folders) -> Result<()>;

const SECTIONS: [(&str, Section); 11] = [
    ("warm", requests::warm),
    ("cold", requests::cold),
    ("captioned", captioned::captioned),
    ("variants", variants::variants),
    ("heavy", requests::heavy),
    ("rating", rating::rating),
    ("check", solving::check),
    ("solver", solving::solver),
    ("worst", solving::worst),
    ("generate", generating::generate),
    ("genres", generating::genres),
];

/// Where the programs and the puzzles are.
struct Folders {
    programs: String,
    collections: String,
}

impl Folders {
    fn program(&self, name: &str) -> String {
        format!("{}/{name}", self.programs)
    }

    fn collection(&self, name: &str) -> String {
        format!("{}/{name}.txt", self.collections)
    }
}

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [collections, wanted @ ..] = &arguments[..] else { bail!(USAGE) };
    ensure!(wanted.iter().all(|name| SECTIONS.iter().any(|(known, _)| known == name)), USAGE);
    let programs = env::current_exe()?.parent().context("no folder")?.display().to_string();
    let folders = Folders { programs, collections: collections.clone() };

    report::heading();
    for (name, section) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            section(&folders).with_context(|| format!("cannot measure \"{name}\""))?;
        }
    }
    Ok(())
}
