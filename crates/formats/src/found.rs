//! What a recognizer finds.

use sudolink_grid::Grid;

use crate::block::{Block, Span};
use crate::{Cause, CompanionKind, Entry, ReadError};

/// A grid, or why there is none, before its line is known.
pub(crate) type Reading = Result<Entry, Cause>;

pub(crate) struct Found {
    /// The text that it accounts for.
    pub(crate) span: Span,
    pub(crate) result: Result<Entry, ReadError>,
    pub(crate) role: Role,
    pub(crate) name: Name,
}

/// What the key or label before a grid calls it. Of two grids, the later kind holds the clues.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Name {
    Solution,
    Player,
    Other,
    Clues,
}

/// What a grid's notation says about its purpose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// The notation says nothing about it.
    Plain,
    /// Rows between bars, as Simple Sudoku and forums show a puzzle and then its progress.
    Framed,
    /// A value in JSON or source code, where keys come in any order.
    Value,
    /// Rows under an `.sdk` file's header.
    SavedGame,
    /// A link, a token or an XML element, which is always meant as a puzzle.
    Explicit,
    /// The form itself says that this is no puzzle.
    Companion(CompanionKind),
    /// More likely a title or a footer. It counts only where there is nothing else.
    Doubtful,
}

impl Found {
    pub(crate) fn new(block: &Block, span: Span, reading: Reading, role: Role) -> Self {
        let line = block.number_at(span.start);
        let result = match reading {
            Ok(entry) => Ok(Entry { line, ..entry }),
            Err(cause) => Err(ReadError::new(line, cause)),
        };
        Self::at(span, result, role)
    }

    pub(crate) fn at(span: Span, result: Result<Entry, ReadError>, role: Role) -> Self {
        Self { span, result, role, name: Name::Other }
    }

    pub(crate) fn classic(&self) -> Option<&Grid> {
        self.result.as_ref().ok()?.sudoku.classic()
    }

    pub(crate) fn is_token(&self) -> bool {
        self.result.as_ref().is_ok_and(|entry| entry.is_ours)
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.result.as_ref().is_ok_and(|entry| entry.grid().conflicts().is_empty())
    }

    pub(crate) fn line(&self) -> usize {
        self.result.as_ref().map_or_else(|error| error.line, |entry| entry.line)
    }
}
