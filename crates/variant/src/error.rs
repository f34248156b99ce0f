use crate::Kind;

/// Why rules or clues make no sense, whatever the rest of the puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    /// A rule names a cell that the grid does not have.
    #[error("the {0} rule has a cell that is off the grid")]
    OffGrid(Kind),
    /// No digits can make this sum, difference, ratio or digit there.
    #[error("the {0} rule has the number {1}, which is out of reach for its cells")]
    OutOfReach(Kind, u32),
    /// A rule has more cells than its digits can fill.
    #[error("the {0} rule has more cells than there are digits for")]
    TooLarge(Kind),
    /// A rule's cells do not lie as it needs, as with a dot between cells that do not touch.
    #[error("the {0} rule has cells that do not fit together")]
    Misshapen(Kind),
    /// A clue is off the grid, or larger than the grid's size.
    #[error("a clue is off the grid, or too large for the grid's size")]
    Clue,
    /// No link can hold so much.
    #[error("the puzzle has too many cages, lines and other marks for a link")]
    TooMany,
}
