//! What the generator knows of the rater's scale. Ratings are in tenths.

use std::fmt;

use sudolink_rater::Level;

/// The lowest rating.
pub(crate) const LOWEST: u8 = 10;
/// The lowest rating of a chain.
pub(crate) const CHAINS: u8 = 65;
/// The upper bound of an open-ended range.
pub(crate) const OPEN: u8 = u8::MAX;

/// The lowest and the highest rating of a level.
pub(crate) const fn band(level: Level) -> (u8, u8) {
    match level {
        Level::Easy => (LOWEST, 15),
        Level::Medium => (17, 25),
        Level::Hard => (26, 44),
        Level::Expert => (45, 62),
        Level::Master => (CHAINS, 89),
        Level::Extreme => (90, OPEN),
    }
}

/// The highest rating of the level that this one lies in.
pub(crate) fn top_of_level(tenths: u8) -> u8 {
    Level::ALL.map(|level| band(level).1).into_iter().find(|&top| top >= tenths).unwrap_or(OPEN)
}

/// Whether any step rates this. The scale has gaps, and no known puzzle rates above 11.9.
pub(crate) const fn exists(tenths: u8) -> bool {
    match tenths {
        10 | 12 | 15 | 17 | 20 | 23 | 25 | 45..=54 | 56..=62 | 65..=119 => true,
        26..=44 => tenths.is_multiple_of(2),
        _ => false,
    }
}

/// Prints as `4.2`, `4.2 to 5.0` or `9.0 or more`.
pub(crate) struct Ratings(pub(crate) u8, pub(crate) u8);

impl fmt::Display for Ratings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(low, high) = *self;
        write!(f, "{}.{}", low / 10, low % 10)?;
        match high {
            _ if high == low => Ok(()),
            OPEN => f.write_str(" or more"),
            _ => write!(f, " to {}", Self(high, high)),
        }
    }
}
