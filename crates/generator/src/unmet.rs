use sudolink_rater::{Level, Technique};

use crate::Wish;
use crate::scale::{self, OPEN, Ratings};

/// Why a wish gave no puzzle. It prints as a sentence that names the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct Unmet(pub(crate) Cause);

impl Unmet {
    /// Whether no puzzle can meet the wish. If not, it was too rare for the work allowed, and
    /// another seed may succeed.
    pub fn is_impossible(&self) -> bool {
        !matches!(self.0, Cause::TooRare(_))
    }
}

/// Ratings are in tenths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error("the lowest rating, {}, is above the highest, {}", one(*.low), one(*.high))]
    Backwards { low: u8, high: u8 },
    #[error("no puzzle rates {}; {}", Ratings(*.low, *.high), nearest(*.low, *.high))]
    NoSuchRating { low: u8, high: u8 },
    #[error("{} puzzles rate {}, never {}", .level.name(), band(*.level), Ratings(*.low, *.high))]
    OutsideLevel { level: Level, low: u8, high: u8 },
    #[error("{} rates {}, and {} puzzles rate {}", .technique.name(), least(*.technique), .level.name(), band(*.level))]
    AboveLevel { technique: Technique, level: Level },
    #[error("{} rates {}, and the highest rating asked for is {}", .technique.name(), least(*.technique), one(*.high))]
    AboveRatings { technique: Technique, high: u8 },
    #[error("no path uses {}: wherever it applies, an easier technique does too", .0.name())]
    NeverUsed(Technique),
    #[error(
        "found no puzzle with {0}: it is too rare for the work allowed; \
         ask for less, or try another symmetry or seed"
    )]
    TooRare(Wish),
}

fn one(tenths: u8) -> Ratings {
    Ratings(tenths, tenths)
}

fn band(level: Level) -> Ratings {
    let (low, high) = scale::band(level);
    Ratings(low, high)
}

fn least(technique: Technique) -> String {
    format!("at least {}", one(technique.least_tenths()))
}

fn nearest(low: u8, high: u8) -> String {
    let below = (0..low).rfind(|&tenths| scale::exists(tenths)).map(one);
    let above = (high..OPEN).find(|&tenths| scale::exists(tenths)).map(one);
    match (below, above) {
        (Some(below), Some(above)) => format!("the nearest ratings are {below} and {above}"),
        (Some(below), None) => format!("the highest known rating is {below}"),
        (None, _) => format!("the scale starts at {}", one(scale::LOWEST)),
    }
}
