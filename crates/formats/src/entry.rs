//! A grid that was read, and what there is to say about it.

use sudolink_grid::{Grid, Notes};
use sudolink_link::{Link, Look, Position};
use sudolink_variant::Sudoku;

use crate::vetting::Evidence;

/// One sudoku of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The rules and the clues. They need not make a proper puzzle.
    pub sudoku: Sudoku,
    /// Whether it came as one of our tokens or links, and so with a look of its own.
    pub is_ours: bool,
    /// Why this may not be the grid that was meant.
    pub warning: Option<Warning>,
    /// Boxed, since most entries are a grid and no more.
    pub(crate) shared: Option<Box<Link>>,
    pub(crate) companions: Vec<Companion>,
    pub(crate) evidence: Option<Box<Evidence>>,
}

impl Entry {
    /// The line is filled in later, once the entry's place in the input is known.
    pub(crate) fn new(sudoku: impl Into<Sudoku>) -> Self {
        let (sudoku, companions) = (sudoku.into(), Vec::new());
        Self {
            line: 0,
            sudoku,
            is_ours: false,
            warning: None,
            shared: None,
            companions,
            evidence: None,
        }
    }

    /// The entry of one of our links.
    pub(crate) fn of_link(link: Link) -> Self {
        let warning = link.token().looks_cut().then_some(Warning::CutToken);
        let plain = Self::new(link.sudoku().clone());
        Self { warning, is_ours: true, shared: Some(link.into()), ..plain }
    }

    /// The clues, for the stages that know only classic grids. To them a variant has none.
    pub(crate) fn grid(&self) -> &Grid {
        self.sudoku.classic().unwrap_or(&Grid::EMPTY)
    }

    /// Returns the link that the entry came as. For other input, it returns a link in the default
    /// look, with the source's title and author, and the player's digits and notes.
    pub fn link(&self) -> Link {
        self.shared.as_deref().cloned().unwrap_or_else(|| Link::of(&self.sudoku, Look::default()))
    }

    /// Keeps a player's work as the link's position. A game that was not begun has none.
    pub(crate) fn keep_work(&mut self, entries: &Grid, notes: &Notes) {
        let position = Position::of(&self.sudoku, entries).with_notes(notes);
        if position != Position::of(&self.sudoku, &Grid::EMPTY) {
            self.shared = Some(self.link().with_marks(entries, notes).into());
        }
    }

    /// The same for a program's candidates. They become notes only if some were removed, since
    /// otherwise the digits imply them.
    pub(crate) fn keep_removals(&mut self, entries: &Grid, candidates: &Notes) {
        if *candidates == Notes::EMPTY {
            return self.keep_work(entries, candidates);
        }
        let plain = Position::of(&self.sudoku, entries).candidates();
        let left = Notes::from_fn(|cell| candidates[cell] & plain[cell]);
        self.keep_work(entries, if left.or(&plain) == plain { &Notes::EMPTY } else { &left });
    }

    /// What came with the puzzle and was set aside.
    pub fn companions(&self) -> &[Companion] {
        &self.companions
    }
}

/// A part of an input that belongs to a puzzle, and is not another one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Companion {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// What it was taken for.
    pub kind: CompanionKind,
}

/// What a [`Companion`] was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CompanionKind {
    /// The puzzle, filled in.
    Solution,
    /// A program's own record of the board, which adds nothing to the link's position.
    SavedState,
    /// The digits that each cell may still take.
    Candidates,
}

/// Why a grid that was read deserves a second look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Warning {
    /// The input lists candidates, and cannot tell a clue from a solved cell.
    #[error("this is a grid of candidates; cells with a single digit were taken as clues")]
    Candidates,
    /// See [`sudolink_link::Token::looks_cut`].
    #[error("the clues conflict and the link is short for so many; it was probably cut")]
    CutToken,
    /// A link's title and author could not be read. The grid is whole.
    #[error("the link's title or author is cut or changed, and was left out")]
    CaptionLost,
    /// The source's title or author is not UTF-8. The grid is whole.
    #[error("the title or the author is not in UTF-8, and was left out; save the file as UTF-8")]
    CaptionEncoding,
    /// The source's title or author is longer than a link's can be.
    #[error("the title or the author is too long for a link, and was shortened")]
    CaptionShortened,
    /// A link's position could not be read. The grid is whole.
    #[error("the link's position is cut or changed, so only its puzzle was read")]
    PositionLost,
    /// The rules give exactly one solution, and the source has stored another.
    #[error(
        "the stored solution breaks a rule; it is out of date, or the marks mean something else"
    )]
    StaleSolution,
}
