use std::ffi::{OsStr, OsString};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use sudolink_generator::{Symmetry, Wish, generate};
use sudolink_rater::{Level, Technique};

use crate::status::{Status, complain};

const EXAMPLES: &str = "\
Examples:
  sudolink generate --level hard --count 6
  sudolink generate --rating 7.0-7.5 --symmetry none --seed 'week 12'
  sudolink generate --technique swordfish | sudolink explain

Exit status: 0 done; 1 the wish is too rare; 2 no puzzle can meet it, or wrong usage.";

/// Puzzles are made in batches, to be printed in order. A batch grows until it takes this long.
const BATCH_TIME: Duration = Duration::from_millis(500);
const MAX_BATCH: usize = 1 << 14;

/// Make new puzzles, and print 81 digits a line
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Generate {
    /// The level [default: any]
    #[arg(long, value_parser = Named(&Level::ALL, |it| PossibleValue::new(it.name())))]
    level: Option<Level>,
    /// The exact rating: a range such as 4.2-5.0, one such as 7.2, or 9.0- for that or more
    #[arg(long, value_name = "LOW-HIGH", value_parser = tenths)]
    rating: Option<RangeInclusive<u8>>,
    /// A technique that the path must use
    #[arg(long, value_name = "NAME", value_parser = Named(Technique::ALL, technique_names))]
    technique: Option<Technique>,
    /// The symmetry of the clues' pattern
    #[arg(long, default_value = "half-turn", value_parser = Named(Symmetry::ALL, symmetry_names))]
    symmetry: Symmetry,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    count: u64,
    /// The same text gives the same puzzles, on any machine [default: a new one each run]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<OsString>,
}

impl Generate {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        let wish = self.wish();
        wish.check()?;
        crate::threads::start()?;
        let seed = self.seed.map_or_else(fresh_seed, OsString::into_encoded_bytes);
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} puzzles, {elapsed}")?;
        let progress = ProgressBar::new(self.count).with_style(style);
        let make = |&index: &u64| (generate(&wish, &seed, index), progress.inc(1)).0;
        // The first batch has one puzzle, so that a request that is too rare fails quickly.
        let (mut indices, mut size) = (0..self.count, 1);
        while !indices.is_empty() {
            let (batch, start) = (Vec::from_iter(indices.by_ref().take(size)), Instant::now());
            let puzzles: Vec<_> = batch.par_iter().with_max_len(1).map(make).collect();
            if start.elapsed() < BATCH_TIME {
                size = MAX_BATCH.min(2 * size);
            }
            size = size.max(4 * rayon::current_num_threads());
            progress.suspend(|| {
                let mut made = puzzles.iter().map_while(|it| it.as_ref().ok());
                made.try_for_each(|puzzle| writeln!(out, "{}", puzzle.clues()))?;
                out.flush()
            })?;
            if let Some(unmet) = puzzles.into_iter().find_map(Result::err) {
                progress.finish_and_clear();
                complain(unmet);
                return Ok(Status::PuzzleFailed);
            }
        }
        progress.finish_and_clear();
        Ok(Status::Done)
    }

    fn wish(&self) -> Wish {
        let wish = Wish::new().with_symmetry(self.symmetry);
        let wish = self.level.map_or(wish, |level| wish.with_level(level));
        let wish = self.rating.clone().map_or(wish, |tenths| wish.with_tenths(tenths));
        self.technique.map_or(wish, |technique| wish.with_technique(technique))
    }
}

/// The standard library draws its hash keys from the system's randomness.
fn fresh_seed() -> Vec<u8> {
    [0, 1].map(|word| RandomState::new().hash_one(word).to_le_bytes()).concat()
}

/// Reads `4.2-5`, `7.2`, or `9-` and `9+` for no upper end.
fn tenths(text: &str) -> Result<RangeInclusive<u8>, &'static str> {
    let one = |text: &str| {
        let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
        let tenth = Some(fraction.trim_end_matches('0')).filter(|it| !it.is_empty()).unwrap_or("0");
        let is_plain = whole.starts_with(|c: char| c.is_ascii_digit()) && tenth.len() == 1;
        format!("{whole}{tenth}").parse::<u8>().ok().filter(|_| is_plain)
    };
    let ends = match text.trim().strip_suffix(['-', '+']) {
        Some(low) => one(low).zip(Some(u8::MAX)),
        None => {
            let (low, high) = text.split_once(['-', '–']).unwrap_or((text, text));
            one(low).zip(one(high))
        }
    };
    let (low, high) = ends.ok_or("ratings go in tenths from 1.0 to 11.9, as in 7.2 or 4.2-5.0")?;
    Ok(low..=high)
}

fn technique_names(technique: Technique) -> PossibleValue {
    PossibleValue::new(technique.name()).hide(technique == Technique::DirectClaiming)
}

/// The other names include those of qqwing.
fn symmetry_names(symmetry: Symmetry) -> PossibleValue {
    let (meaning, others): (_, &[_]) = match symmetry {
        Symmetry::HalfTurn => ("Turned by 180°", &["rotate180", "180", "rotational", "central"]),
        Symmetry::None => ("Any pattern", &["asymmetric"]),
        Symmetry::QuarterTurn => ("Turned by 90°", &["rotate90", "90"]),
        Symmetry::Mirror => ("Left mirrors right", &["left-right", "vertical"]),
        Symmetry::Flip => ("Top mirrors bottom", &["top-bottom", "horizontal"]),
        Symmetry::BothMirrors => ("Mirror and flip", &["mirrors", "orthogonal"]),
        Symmetry::Diagonal => ("About the diagonal from the top left", &["main-diagonal"]),
        Symmetry::AntiDiagonal => ("About the one from the top right", &["minor-diagonal"]),
        Symmetry::BothDiagonals => ("About both", &["diagonals"]),
        Symmetry::Full => ("Every turn and reflection", &["dihedral", "all"]),
    };
    let help = format!("{meaning}; also {}", others.join(", "));
    PossibleValue::new(symmetry.name()).aliases(others).help(help)
}

/// Parses a value by any of its names, ignoring case, spaces, hyphens and underscores.
#[derive(Clone)]
struct Named<T: 'static>(&'static [T], fn(T) -> PossibleValue);

impl<T: Copy + Send + Sync> TypedValueParser for Named<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        text: &OsStr,
    ) -> Result<T, clap::Error> {
        let bare = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
        let Self(all, names) = *self;
        let wanted = bare(&text.to_string_lossy());
        let is_wanted = |&it: &T| names(it).get_name_and_aliases().any(|name| bare(name) == wanted);
        all.iter().copied().find(is_wanted).ok_or_else(|| {
            // clap's own refusal lists the names and suggests the nearest.
            let strict = PossibleValuesParser::new(all.iter().copied().map(names));
            let refusal = strict.parse_ref(command, argument, text).err();
            refusal.unwrap_or_else(|| clap::Error::new(clap::error::ErrorKind::InvalidValue))
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().copied().map(self.1)))
    }
}
