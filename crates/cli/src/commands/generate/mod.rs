mod batches;
mod names;

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use anyhow::bail;
use clap::builder::PossibleValue;
use sudolink_generator::{Symmetry, Wish, generate};
use sudolink_link::{Link, Look};
use sudolink_rater::{Level, Technique};
use sudolink_variant::generator::{self, Genre};
use sudolink_variant::{Budget, Kind, Size};

use self::batches::{Repeats, print};
use self::names::{Named, VARIANTS, Variant, symmetry_names, technique_names, variant_names};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  sudolink generate --level hard --count 6
  sudolink generate --rating 7.0-7.5 --symmetry none --seed 'week 12'
  sudolink generate --technique swordfish | sudolink explain
  sudolink generate --variant killer --level hard
  sudolink generate --size 4 --count 12 | sudolink render --per-page 6 -o sheets.html

Exit status: 0 done; 1 the wish is too rare; 2 no puzzle can meet it, or wrong usage.";

/// Make new puzzles, and print 81 digits a line, or a link's path for any but classic 9x9
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Generate {
    /// The number of rows: 4, 6, 8 or 9, and for a variant 6 or 9
    #[arg(long, value_name = "N", default_value = "9", value_parser = size)]
    size: Size,
    /// A further rule
    #[arg(long, value_name = "NAME", default_value = "classic", value_parser = Named(&VARIANTS, variant_names))]
    variant: Variant,
    /// The level [default: any for classic 9x9, and otherwise a gentle one]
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
        let seed = self.seed.clone().map_or_else(fresh_seed, OsString::into_encoded_bytes);
        let Some(genre) = self.genre()? else {
            let wish = self.wish();
            wish.check()?;
            let make = |index| Ok(vec![generate(&wish, &seed, index)?.clues().to_string()]);
            return print(self.count, &make, Repeats::Unlikely);
        };
        generator::check(genre, self.level)?;
        // 4x4s are made together, so that they do not look alike.
        let together = if genre.size().get() == 4 { generator::DOZEN } else { 1 };
        let make = |index: u64| {
            let seed = [&index.to_le_bytes(), &seed[..]].concat();
            let set = generator::generate_set(
                genre,
                self.level,
                &seed,
                together,
                &mut Budget::unlimited(),
            )?;
            Ok(set.iter().map(|it| Link::of(it, Look::default()).to_string()).collect())
        };
        let is_small = genre.size().get() < 8;
        print(self.count, &make, if is_small { Repeats::Skipped } else { Repeats::Unlikely })
    }

    /// There is none for classic 9x9.
    fn genre(&self) -> anyhow::Result<Option<Genre>> {
        let (size, variant) = (self.size, self.variant.0);
        if (size, variant) == (Size::NINE, None) {
            return Ok(None);
        }
        let Some(genre) = Genre::new(size, variant) else {
            let alike = Genre::ALL.into_iter().filter(|it| it.variant() == variant);
            let mut sizes: Vec<_> = alike.map(|it| it.size().to_string()).collect();
            sizes.extend(variant.is_none().then(|| Size::NINE.to_string()));
            let name = variant.map_or("classic", Kind::name);
            bail!("{name} puzzles are made in the sizes {}, and not {size}", sizes.join(", "));
        };
        let classic_only = [
            ("--rating", self.rating.is_some()),
            ("--technique", self.technique.is_some()),
            ("--symmetry", !matches!(self.symmetry, Symmetry::HalfTurn | Symmetry::None)),
        ];
        if let Some((option, _)) = classic_only.into_iter().find(|it| it.1) {
            bail!("{option} is only for classic 9x9; {genre} puzzles are chosen by --level");
        }
        Ok(Some(genre))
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

fn size(text: &str) -> Result<Size, &'static str> {
    text.parse().map_err(|()| "puzzles are made in the sizes 4, 6, 8 and 9")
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
