use std::fmt;

use sudolink_grid::Level;

/// A place on the Sudoku Explainer scale. It prints as `4.2`, or as `9.5+` for a lower bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rating {
    tenths: u8,
    exact: bool,
}

impl Rating {
    pub(crate) const fn exactly(tenths: u8) -> Self {
        Self { tenths, exact: true }
    }

    pub(crate) const fn at_least(tenths: u8) -> Self {
        Self { tenths, exact: false }
    }

    /// 42 for 4.2.
    pub const fn tenths(self) -> u8 {
        self.tenths
    }

    /// The rating as a number.
    pub fn value(self) -> f64 {
        f64::from(self.tenths) / 10.0
    }

    /// Whether this is the rating itself. If not, value and level are proven lower bounds.
    pub const fn is_exact(self) -> bool {
        self.exact
    }

    /// Whether the level is certain, as it also is for a lower bound in the highest band.
    pub const fn has_exact_level(self) -> bool {
        self.exact || matches!(self.level(), Level::Extreme)
    }

    /// The band that the rating falls in.
    pub const fn level(self) -> Level {
        match self.tenths {
            ..=15 => Level::Easy,
            16..=25 => Level::Medium,
            26..=44 => Level::Hard,
            45..=62 => Level::Expert,
            63..=89 => Level::Master,
            90.. => Level::Extreme,
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bound = if self.exact { "" } else { "+" };
        f.pad(&format!("{}.{}{bound}", self.tenths / 10, self.tenths % 10))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_change_at_their_bounds() {
        let level = |tenths| Rating::exactly(tenths).level();
        assert_eq!([10, 17, 26, 45, 65, 90].map(level), Level::ALL);
        assert_eq!([15, 25, 44, 62, 89, 119].map(level), Level::ALL);
    }

    #[test]
    fn a_lower_bound_prints_with_a_plus() {
        assert_eq!(Rating::exactly(107).to_string(), "10.7");
        assert_eq!(format!("{:>5}", Rating::at_least(90)), " 9.0+");
        assert_eq!(Rating::at_least(42).value().to_string(), "4.2");
    }
}
