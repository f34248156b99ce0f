use std::fmt;

/// How hard a puzzle is: a named band of ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// To 1.5: hidden singles.
    Easy,
    /// To 2.5: every step still places a digit.
    Medium,
    /// To 4.4: intersections, pairs, triples, small fish and wings.
    Hard,
    /// To 6.2: uniqueness, quads and aligned pairs.
    Expert,
    /// To 8.9: chains.
    Master,
    /// 9.0 and above.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 6] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master, Self::Extreme];

    /// `easy`, `medium`, `hard`, `expert`, `master` or `extreme`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Master => "master",
            Self::Extreme => "extreme",
        }
    }

    /// The level with this name, in any case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name))
    }

    /// The next level down, if there is one.
    pub fn easier(self) -> Option<Self> {
        Self::ALL.into_iter().rfind(|&level| level < self)
    }

    /// The next level up, if there is one.
    pub fn harder(self) -> Option<Self> {
        Self::ALL.into_iter().find(|&level| level > self)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
