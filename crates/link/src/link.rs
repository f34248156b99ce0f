use std::fmt;

use sudolink_grid::{Grid, Notes};
use sudolink_variant::Sudoku;

use crate::{Caption, Look, Position, Route, Score, Token, View};

/// All that a link shares. It prints as its path, without the first slash.
///
/// The `with_*` and `to_*` methods return a copy with one part changed.
///
/// ```
/// use sudolink_link::{Link, Route, View};
///
/// let route: Route = "/Ah3gBgSiIDgiIZiQlmdHZpgZ-WMcA/at/12zzf".parse()?;
/// let link = route.link().unwrap();
/// assert!(link.to_short().route(View::Card).to_string().ends_with("/at/12zzf.png"));
/// # Ok::<(), sudolink_link::RouteError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    token: Token,
    caption: Caption,
    position: Option<Position>,
    /// A link never has both a score and a position.
    score: Option<Score>,
}

impl From<Token> for Link {
    fn from(token: Token) -> Self {
        Self { token, caption: Caption::default(), position: None, score: None }
    }
}

impl Link {
    /// The link of a classic grid alone, in the unp format.
    pub fn new(grid: &Grid, look: Look) -> Self {
        Token::unp(grid, look).into()
    }

    /// The link of any sudoku alone.
    pub fn of(sudoku: &Sudoku, look: Look) -> Self {
        Token::of(sudoku, look).into()
    }

    /// The part that holds the sudoku and the look.
    pub fn token(&self) -> &Token {
        &self.token
    }

    /// The rules and the clues, which need not make a proper puzzle.
    pub fn sudoku(&self) -> &Sudoku {
        self.token.sudoku()
    }

    /// The clues, if the sudoku is classic.
    pub fn classic(&self) -> Option<&Grid> {
        self.sudoku().classic()
    }

    /// The language, theme and font.
    pub fn look(&self) -> Look {
        self.token.look()
    }

    /// The title and the author.
    pub fn caption(&self) -> &Caption {
        &self.caption
    }

    /// The digits and notes of someone's game.
    pub fn position(&self) -> Option<&Position> {
        self.position.as_ref()
    }

    /// The time to beat.
    pub fn score(&self) -> Option<Score> {
        self.score
    }

    /// The link with a time to beat. A time is for the whole puzzle, so this drops any position,
    /// just as adding a position drops the time.
    pub fn with_score(&self, score: Score) -> Self {
        Self { score: Some(score), ..self.without_position() }
    }

    /// The link with no time to beat.
    pub fn without_score(&self) -> Self {
        Self { score: None, ..self.clone() }
    }

    /// The link in another look.
    pub fn with_look(&self, look: Look) -> Self {
        self.with_token(self.token.with_look(look))
    }

    /// The link of other classic clues, in the same look and format and with the same caption. A position
    /// and a time to beat belong to their clues, so they are left out.
    pub fn with_clues(&self, clues: &Grid) -> Self {
        let write = if self.token.is_short() { Token::short } else { Token::unp };
        Self { caption: self.caption.clone(), ..write(clues, self.look()).into() }
    }

    /// As [`Self::with_clues`], but for a correction of the same puzzle: the position's digits and
    /// notes stay wherever no clue takes their cell.
    pub fn with_corrected_clues(&self, clues: &Grid) -> Self {
        self.with_clues(clues).with_any_marks(self.entries(), self.notes())
    }

    /// As [`Self::with_marks`], but with no position if none of the marks is in an empty cell.
    pub fn with_any_marks(&self, entries: &Grid, notes: &Notes) -> Self {
        let link = self.with_marks(entries, notes);
        let is_unmarked = *link.entries() == Grid::EMPTY && *link.notes() == Notes::EMPTY;
        if is_unmarked { self.without_position() } else { link }
    }

    /// The link in the published unp format, if it is classic. A variant has only one format.
    pub fn to_unp(&self) -> Self {
        self.with_token(Token::of(self.sudoku(), self.look()))
    }

    /// The link in the short format, where its grid has one: see [`Token::short`].
    pub fn to_short(&self) -> Self {
        let short = |grid| self.with_token(Token::short(grid, self.look()));
        self.classic().map_or_else(|| self.clone(), short)
    }

    /// The link with another caption.
    pub fn with_caption(&self, caption: Caption) -> Self {
        Self { caption, ..self.clone() }
    }

    /// The link with no title or author.
    pub fn without_caption(&self) -> Self {
        self.with_caption(Caption::default())
    }

    /// The link to the position in which a player has written `entries`. Notes stay in the cells
    /// that are still empty.
    pub fn with_entries(&self, entries: &Grid) -> Self {
        self.with_marks(entries, self.notes())
    }

    /// The link to the position in which a player has written `notes`, beside the same digits.
    pub fn with_notes(&self, notes: &Notes) -> Self {
        self.with_marks(self.entries(), notes)
    }

    /// The link to the position in which a player has written both.
    pub fn with_marks(&self, entries: &Grid, notes: &Notes) -> Self {
        self.at(Position::of(self.sudoku(), entries).with_notes(notes))
    }

    /// The position's digits. Without a position there are none.
    pub fn entries(&self) -> &Grid {
        self.position().map_or(&Grid::EMPTY, Position::entries)
    }

    /// The position's notes. Without a position there are none.
    pub fn notes(&self) -> &Notes {
        self.position().map_or(&Notes::EMPTY, Position::notes)
    }

    /// The link to the puzzle at its start.
    pub fn without_position(&self) -> Self {
        Self { position: None, ..self.clone() }
    }

    /// The route of one view of this link.
    pub fn route(&self, view: View) -> Route {
        Route::Link(self.clone(), view)
    }

    /// `position` must be one of this link's sudoku.
    pub(crate) fn at(&self, position: Position) -> Self {
        Self { position: Some(position), ..self.without_score() }
    }

    fn with_token(&self, token: Token) -> Self {
        Self { token, ..self.clone() }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.token.fmt(f)?;
        if let Some(caption) = self.caption.segment() {
            write!(f, "/{caption}")?;
        }
        self.score.map_or(Ok(()), |score| write!(f, "/beat/{score}"))?;
        self.position().map_or(Ok(()), |position| write!(f, "/at/{position}"))
    }
}
