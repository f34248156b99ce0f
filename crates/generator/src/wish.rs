use std::fmt;
use std::ops::RangeInclusive;

use sudolink_rater::{Level, Technique};

use crate::scale::Ratings;
use crate::target::Target;
use crate::{Symmetry, Unmet};

/// What a puzzle must be. Its parts combine, and it prints as a phrase that lists them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Wish {
    pub(crate) level: Option<Level>,
    pub(crate) tenths: Option<(u8, u8)>,
    pub(crate) technique: Option<Technique>,
    pub(crate) symmetry: Symmetry,
}

impl Wish {
    /// Any puzzle with half-turn symmetry.
    pub fn new() -> Self {
        Self::default()
    }

    /// The puzzle must have this level.
    #[must_use]
    pub fn with_level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Its exact rating must lie in this range of tenths: `42..=50` for 4.2 to 5.0. One that
    /// ends at `u8::MAX` has no upper end.
    #[must_use]
    pub fn with_tenths(self, tenths: RangeInclusive<u8>) -> Self {
        Self { tenths: Some(tenths.into_inner()), ..self }
    }

    /// The rater's path must use this technique. Where the wish has no level and no ratings, the
    /// search first looks for a puzzle of the technique's own level.
    #[must_use]
    pub fn with_technique(self, technique: Technique) -> Self {
        Self { technique: Some(technique), ..self }
    }

    /// The pattern of its clues must have this symmetry. It may happen to have more.
    #[must_use]
    pub fn with_symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Fails if no puzzle can meet the wish. It does not search, so the wish may still be too rare.
    pub fn check(&self) -> Result<(), Unmet> {
        Target::new(self).map(drop).map_err(Unmet)
    }
}

impl fmt::Display for Wish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(level) = self.level {
            write!(f, "level {}, ", level.name())?;
        }
        if let Some((low, high)) = self.tenths {
            write!(f, "rating {}, ", Ratings(low, high))?;
        }
        if let Some(technique) = self.technique {
            write!(f, "technique {}, ", technique.name())?;
        }
        write!(f, "symmetry {}", self.symmetry.name())
    }
}
