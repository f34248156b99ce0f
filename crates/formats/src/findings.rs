//! Collects what the forms find, and leaves out what only accompanies a puzzle: its solution, a
//! saved state, its candidates, and a title that happens to be a token.

use std::collections::VecDeque;

use sudolink_grid::{Cell, Grid};
use sudolink_link::{Link, Look};

use crate::credits::Credits;
use crate::marks::{Aside, Reading};
use crate::{Cause, Entry, ReadError, Warning};

pub(crate) type Finding = Result<Entry, ReadError>;

/// With fewer clues, a grid is part of too many others for that to mean anything.
pub(crate) const FEWEST_CLUES: usize = 17;
/// After so many puzzles with nothing to accompany them, the input is a plain list of grids.
const PLAIN_LIST: usize = 3;
const MOST_HELD: usize = 4;

/// How a grid was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// One line, or rows with nothing around them.
    Plain,
    /// Rows between bars, as Simple Sudoku and forums show a puzzle and then its progress.
    Framed,
    /// A value in JSON or Python, where keys come in any order.
    Listed,
    /// A link, a token or an XML element, which is always meant as a puzzle.
    Explicit,
    /// A word that is a valid token, but has a foreign header and clues in conflict.
    Doubtful,
}

pub(crate) fn finding(line: usize, reading: Reading) -> Finding {
    match reading {
        Ok((grid, Aside { warning, position })) => {
            let shared = position.map(|at| {
                Link::new(&grid, Look::default()).with_marks(at.entries(), at.notes()).into()
            });
            Ok(Entry { line, warning, shared, ..Entry::new(grid) })
        }
        Err(cause) => Err(ReadError::new(line, cause)),
    }
}

#[derive(Default)]
pub(crate) struct Findings {
    ready: VecDeque<Finding>,
    /// Entries that the next grid may show to be no puzzles.
    held: Vec<(Entry, Form)>,
    /// The last puzzle, and whether it came as candidates.
    last: Option<(Grid, Form, bool)>,
    unaccompanied: usize,
    fallback: Option<Finding>,
    gave_any: bool,
    /// Whether the input is a saved game, in which a state may follow the puzzle.
    pub(crate) is_saved_game: bool,
    /// What an `.sdk` file's header says of the first grid below this line.
    pub(crate) credits: Option<(usize, Credits)>,
}

impl Findings {
    pub(crate) fn pop(&mut self) -> Option<Finding> {
        self.gave_any |= !self.ready.is_empty();
        self.ready.pop_front()
    }

    pub(crate) fn add(&mut self, finding: Finding, form: Form) {
        let mut entry = match finding {
            Ok(entry) => entry,
            Err(error) => {
                self.release();
                self.last = None;
                return self.ready.push_back(Err(error));
            }
        };
        if let Some((_, credits)) = self.credits.take_if(|(line, _)| *line < entry.line)
            && entry.token.is_none()
            && entry.shared.as_ref().is_none_or(|link| link.caption().is_empty())
        {
            credits.give_to(&mut entry);
        }
        if self.accompanies_last(&entry, form) {
            // A held value is its grid's only copy, so only its own puzzle may displace it.
            self.held.retain(|(_, held_form)| *held_form == Form::Listed);
            self.unaccompanied = 0;
            return;
        }
        if form == Form::Doubtful {
            if self.held.len() == MOST_HELD {
                self.release();
            }
            return self.held.push((entry, form));
        }
        self.held.retain(|(held, held_form)| match held_form {
            Form::Doubtful => form == Form::Explicit,
            Form::Listed => form != Form::Listed || !solves(&held.grid, &entry.grid),
            _ => true,
        });
        self.release();
        let may_accompany = match form {
            Form::Listed => is_full(&entry.grid),
            // Simple Sudoku repeats the clues as the state of a game that has not begun.
            Form::Framed => self.last == Some((entry.grid, form, false)),
            _ => false,
        };
        self.last = Some((entry.grid, form, entry.warning == Some(Warning::Candidates)));
        self.unaccompanied += 1;
        if may_accompany { self.held.push((entry, form)) } else { self.ready.push_back(Ok(entry)) }
    }

    pub(crate) fn fail(&mut self, line: usize, cause: Cause) {
        self.add(Err(ReadError::new(line, cause)), Form::Plain);
    }

    /// Notes what is more likely a title or a footer. The first counts if nothing else is found.
    pub(crate) fn suspect(&mut self, finding: Finding) {
        self.fallback.get_or_insert(finding);
    }

    /// Ends the input. `cause` is the error where there is no other finding.
    pub(crate) fn finish(&mut self, cause: Cause) {
        self.release();
        if !self.gave_any && self.ready.is_empty() {
            self.ready.push_back(self.fallback.take().unwrap_or(Err(ReadError::new(1, cause))));
        }
    }

    fn release(&mut self) {
        while !self.held.is_empty() {
            self.ready.push_back(Ok(self.held.remove(0).0));
        }
    }

    fn accompanies_last(&self, entry: &Entry, form: Form) -> bool {
        let Some((last, last_form, was_candidates)) = &self.last else { return false };
        match form {
            Form::Explicit => false,
            Form::Doubtful => *last_form != Form::Explicit,
            Form::Listed if is_mask(&entry.grid, last) => true,
            _ if !extends(&entry.grid, last) => false,
            _ if entry.warning == Some(Warning::Candidates) => !was_candidates,
            _ if entry.grid == *last => false,
            _ if self.is_saved_game => true,
            _ if self.unaccompanied > PLAIN_LIST && form == Form::Plain => false,
            _ => {
                let is_progress = form == Form::Framed && *last_form == Form::Framed;
                (is_progress || is_full(&entry.grid)) && entry.grid.conflicts().is_empty()
            }
        }
    }
}

pub(crate) fn is_full(grid: &Grid) -> bool {
    Cell::all().all(|cell| grid[cell].is_some())
}

pub(crate) fn solves(solution: &Grid, puzzle: &Grid) -> bool {
    is_full(solution) && !is_full(puzzle) && extends(solution, puzzle)
}

fn extends(grid: &Grid, puzzle: &Grid) -> bool {
    puzzle.clues().all(|(cell, digit)| grid[cell] == Some(digit))
        && puzzle.clue_count() >= FEWEST_CLUES
}

/// Whether a grid only says, with ones, where a puzzle's clues are.
fn is_mask(grid: &Grid, puzzle: &Grid) -> bool {
    grid.clues().all(|(_, digit)| digit.get() == 1)
        && grid != puzzle
        && grid.filled() == puzzle.filled()
}
