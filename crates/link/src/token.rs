use std::fmt;
use std::str::FromStr;

use sudolink_grid::{Grid, Repairs};
use sudolink_variant::{Sudoku, UnpackError};

use crate::{Look, short, unp, variant};

/// The part of a link that holds a sudoku and its look. It prints as it was read, but for `%7E`,
/// which prints as `~`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub(crate) text: String,
    pub(crate) sudoku: Sudoku,
    pub(crate) look: Look,
    /// Whether a unp token's digits take at least one character less than its clue count allows.
    pub(crate) narrow: bool,
}

/// Why text is not a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TokenError {
    /// Characters are missing at the end.
    #[error("the link is too short; it was probably cut")]
    TooShort,
    /// No token is this long.
    #[error("the link is longer than any puzzle's")]
    TooLong,
    /// No token holds this character.
    #[error("the link holds {0:?}, which is not in its alphabet")]
    Character(char),
    /// The last characters are not those of a whole token.
    #[error("the link does not end as a whole one does; it was probably cut")]
    Ending,
    /// There are more digits than cells for them.
    #[error("the link holds more digits than clues; it was changed or has text stuck to it")]
    Overflow,
    /// A short token's characters do not agree with each other.
    #[error("the link is damaged; a character was changed, lost or added")]
    Damaged,
    /// A variant's token does not end in its check characters.
    #[error("the link is damaged; it was cut short, or a character was changed")]
    Checksum,
    /// A variant's token is whole, but holds no sudoku that this release can open.
    #[error(transparent)]
    Unpack(#[from] UnpackError),
}

impl TokenError {
    /// Whether losing its last characters would do this to a token.
    pub fn suggests_cut(self) -> bool {
        matches!(self, Self::TooShort | Self::Ending)
    }
}

impl Token {
    /// The token of any sudoku: in the unp format if it is classic, and otherwise a variant's.
    pub fn of(sudoku: &Sudoku, look: Look) -> Self {
        match sudoku.classic() {
            Some(grid) => Self::unp(grid, look),
            None => variant::write(sudoku, sudoku.packed().unwrap_or_default(), look),
        }
    }

    /// The token in the published unp format.
    pub fn unp(grid: &Grid, look: Look) -> Self {
        unp::write(grid, look)
    }

    /// The token in the short format, which notices damage. A grid with conflicts has none, and
    /// gets its unp token.
    ///
    /// ```
    /// use sudolink_link::{Look, Token};
    ///
    /// let unp: Token = "Ah3gBgSiIDgiIZiQlmdHZpgZ-WMcA".parse()?;
    /// let short = Token::short(unp.sudoku().classic().unwrap(), Look::default());
    /// assert_eq!(short.as_str().len(), 24);
    /// assert_eq!(short.as_str().parse::<Token>()?.sudoku(), unp.sudoku());
    /// # Ok::<(), sudolink_link::TokenError>(())
    /// ```
    pub fn short(grid: &Grid, look: Look) -> Self {
        short::write(grid, look).unwrap_or_else(|| Self::unp(grid, look))
    }

    /// Whether this is in the short format.
    pub fn is_short(&self) -> bool {
        self.text.starts_with(short::PREFIX)
    }

    /// The same sudoku in another look, and in the same format.
    pub fn with_look(&self, look: Look) -> Self {
        match self.sudoku.classic().filter(|_| self.is_short()) {
            Some(grid) => Self::short(grid, look),
            None => Self::of(&self.sudoku, look),
        }
    }

    /// The rules and the clues, which need not make a proper puzzle.
    pub fn sudoku(&self) -> &Sudoku {
        &self.sudoku
    }

    /// The language, theme and font.
    pub fn look(&self) -> Look {
        self.look
    }

    /// The token's characters.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Whether this looks like a truncated unp token: it has enough clues for a puzzle, it is
    /// shorter than usual for that many, and they clash in a way that one typo does not explain.
    /// The format has no checksum, so this is a guess.
    pub fn looks_cut(&self) -> bool {
        let is_narrow = |grid: &&Grid| self.narrow && grid.clue_count() >= Repairs::FEWEST_CLUES;
        let Some(grid) = self.sudoku.classic().filter(is_narrow) else { return false };
        let clashing = grid.conflicts();
        let explains_all = |typo| {
            let others = Grid::from_fn(|cell| grid[cell].filter(|_| cell != typo));
            others.conflicts().is_empty()
        };
        !clashing.is_empty()
            && (!clashing.iter().any(explains_all) || unp::lacks_one_character(&self.text))
    }
}

impl FromStr for Token {
    type Err = TokenError;

    fn from_str(text: &str) -> Result<Self, TokenError> {
        match text.strip_prefix(variant::PREFIX) {
            Some(text) => variant::read(text),
            None => short::strip_prefix(text).map_or_else(|| unp::read(text), short::read),
        }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
