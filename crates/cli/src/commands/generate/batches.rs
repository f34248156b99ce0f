//! Makes puzzles on every core, and prints them in order.

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use crate::status::{Status, complain};

/// A batch grows until it takes this long.
const BATCH_TIME: Duration = Duration::from_millis(500);
const MAX_BATCH: u64 = 1 << 14;
/// No line comes twice within each run of this many. There are more 4x4s than that.
const MEMORY: usize = 2000;

#[derive(PartialEq)]
pub(super) enum Repeats {
    Unlikely,
    /// A small grid has few enough puzzles for one to come twice.
    Skipped,
}

/// `make` gives the next few lines for each index.
pub(super) fn print(
    count: u64,
    make: &(dyn Fn(u64) -> anyhow::Result<Vec<String>> + Sync),
    repeats: Repeats,
) -> anyhow::Result<Status> {
    crate::threads::start()?;
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} puzzles, {elapsed}")?;
    let progress = ProgressBar::new(count).with_style(style);
    let make = |&index: &u64| (make(index), progress.inc(1)).0;
    // The first batch has one puzzle, so that a request that is too rare fails quickly.
    let (mut next, mut left, mut size, mut each) = (0, count, 1, 1);
    let mut seen = HashSet::new();
    while left > 0 {
        let (batch, start) =
            (Vec::from_iter(next..next + size.min(left.div_ceil(each))), Instant::now());
        let lines: Vec<_> = batch.par_iter().with_max_len(1).map(make).collect();
        next += batch.len() as u64;
        each = lines[0].as_ref().map_or(1, |it| it.len() as u64);
        if start.elapsed() < BATCH_TIME {
            size = MAX_BATCH.min(2 * size);
        }
        size = size.max(4 * rayon::current_num_threads() as u64);
        progress.suspend(|| {
            for line in lines.iter().map_while(|it| it.as_ref().ok()).flatten() {
                if seen.len() == MEMORY {
                    seen.clear();
                }
                if left > 0 && (repeats == Repeats::Unlikely || seen.insert(line.clone())) {
                    left -= 1;
                    writeln!(out, "{line}")?;
                }
            }
            out.flush()
        })?;
        progress.set_position(count - left);
        if let Some(unmet) = lines.into_iter().find_map(Result::err) {
            progress.finish_and_clear();
            complain(unmet);
            return Ok(Status::PuzzleFailed);
        }
    }
    progress.finish_and_clear();
    Ok(Status::Done)
}
