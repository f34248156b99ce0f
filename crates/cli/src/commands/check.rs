use std::io::{self, BufWriter, Write};

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde_json::json;
use sudolink_formats::{Entry, ReadError};
use sudolink_site::Facts;

use super::options::EffortOption;
use crate::input::Input;
use crate::status::{Status, complain};

/// Enough puzzles to keep every core busy, and few enough to keep memory flat.
const BATCH: usize = 2048;

/// Print each puzzle's verdict and rating
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sudolink check --json collection.sdm")]
pub(crate) struct Check {
    #[command(flatten)]
    input: Input,
    /// Print a JSON object a line
    #[arg(long)]
    json: bool,
    /// Give the verdict alone, which is much faster on hard puzzles
    #[arg(long)]
    no_rating: bool,
    #[command(flatten)]
    effort: EffortOption,
}

impl Check {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        crate::threads::start()?;
        let mut entries = self.input.entries()?.peekable();
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        let mut status = Status::Done;
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} puzzles, {elapsed}")?;
        let progress = ProgressBar::new(0).with_style(style);
        while entries.peek().is_some() {
            let batch: Vec<_> = entries.by_ref().take(BATCH).collect();
            progress.inc_length(batch.len() as u64);
            let check = |entry| (self.line(entry), progress.inc(1)).0;
            let lines: Vec<_> = batch.par_iter().with_max_len(self.share()).map(check).collect();
            progress.suspend(|| {
                for (entry, (line, outcome)) in batch.iter().zip(lines) {
                    status = status.max(outcome);
                    writeln!(out, "{line}")?;
                    if let Err(error) = entry {
                        complain(error);
                    }
                }
                out.flush()
            })?;
        }
        progress.finish_and_clear();
        Ok(status)
    }

    /// How many puzzles a core takes at once. Ratings differ in cost by a factor of thousands.
    fn share(&self) -> usize {
        if self.no_rating { 64 } else { 1 }
    }

    fn line(&self, entry: &Result<Entry, ReadError>) -> (String, Status) {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) if self.json => {
                let line = format!(
                    r#"{{"line":{},"error":{}}}"#,
                    error.line,
                    json!(error.cause.to_string())
                );
                return (line, Status::Unreadable);
            }
            Err(error) => return (format!("unreadable\t{error}"), Status::Unreadable),
        };
        let facts =
            Facts::of_link(entry.link(), Some(self.effort.effort()).filter(|_| !self.no_rating));
        let verdict = facts.verdict();
        let line = match facts.rating() {
            _ if self.json => serde_json::to_string(&facts).unwrap_or_default(),
            Some(rating) => format!("{}\t{rating}\t{}", verdict.name(), rating.level().name()),
            None => verdict.name().to_owned(),
        };
        (line, if verdict.puzzle().is_some() { Status::Done } else { Status::PuzzleFailed })
    }
}
