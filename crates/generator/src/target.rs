//! A validated wish, with its level and ratings merged into one range.

use sudolink_rater::Technique;

use crate::scale::{self, OPEN};
use crate::unmet::Cause;
use crate::{Symmetry, Wish};

/// `low` and `high` are in tenths. Both are ratings that exist, except that `high` may be [`OPEN`].
#[derive(Clone, Copy)]
pub(crate) struct Target {
    pub(crate) low: u8,
    pub(crate) high: u8,
    pub(crate) technique: Option<Technique>,
    pub(crate) symmetry: Symmetry,
}

impl Target {
    pub(crate) fn new(wish: &Wish) -> Result<Self, Cause> {
        let Wish { level, tenths, technique, symmetry } = *wish;
        let asked @ (low, high) = tenths.unwrap_or((0, OPEN));
        if low > high {
            return Err(Cause::Backwards { low, high });
        }
        let mut range = overlap(asked, (0, OPEN)).ok_or(Cause::NoSuchRating { low, high })?;
        if let Some(level) = level {
            let outside = Cause::OutsideLevel { level, low, high };
            range = overlap(range, scale::band(level)).ok_or(outside)?;
        }
        if let Some(technique) = technique {
            if technique == Technique::DirectClaiming {
                return Err(Cause::NeverUsed(technique));
            }
            let least = technique.least_tenths();
            range = overlap(range, (least, OPEN)).ok_or(match level {
                Some(level) if scale::band(level).1 < least => {
                    Cause::AboveLevel { technique, level }
                }
                _ => Cause::AboveRatings { technique, high },
            })?;
        }
        Ok(Self { low: range.0, high: range.1, technique, symmetry })
    }

    /// The rating of the step to look for first.
    pub(crate) fn sought(&self) -> u8 {
        self.technique.map_or(self.low, Technique::least_tenths)
    }

    /// Narrows the target to the lowest level that its range includes.
    pub(crate) fn at_its_lowest_level(self) -> Self {
        Self { high: self.high.min(scale::top_of_level(self.low)), ..self }
    }
}

/// The ratings that exist in both ranges.
fn overlap(a: (u8, u8), b: (u8, u8)) -> Option<(u8, u8)> {
    let (low, high) = (a.0.max(b.0), a.1.min(b.1));
    let mut ratings = (low..=high).filter(|&tenths| scale::exists(tenths));
    let first = ratings.next()?;
    Some((first, if high == OPEN { OPEN } else { ratings.next_back().unwrap_or(first) }))
}
