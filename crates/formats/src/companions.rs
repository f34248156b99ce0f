//! The last stage, which sets aside companions: grids that belong to a puzzle, such as its
//! solution.
//!
//! A grid is a companion if its form says so, or if it stands next to a puzzle, repeats all of that
//! puzzle's clues, and is one of these:
//!
//! - its solution. That may come first in a record, whose keys have any order. But after four
//!   puzzles with no companion the input is a plain list, in which a full grid is an entry;
//! - its candidates;
//! - a game in progress, in a saved game, where both grids are framed, or where a record names the
//!   other as the clues;
//! - a record's mask, which says with ones where the clues are.
//!
//! The puzzle's entry lists what was set aside.

use std::collections::VecDeque;

use sudolink_grid::{Cell, Grid};

use crate::CompanionKind::{self, Candidates, SavedState, Solution};
use crate::found::{Found, Role};
use crate::{Companion, Entry, ReadError, Warning};

/// A grid with fewer clues matches too many others for a match to mean anything.
pub(crate) const FEWEST_CLUES: usize = 17;
const PLAIN_LIST: usize = 4;
/// This many findings are held back, because later input can still make them companions.
const UNSETTLED: usize = 2;
/// An endless run of companions must not fill the memory.
const MOST_LISTED: usize = 1024;

#[derive(Default)]
pub(crate) struct Companions {
    waiting: VecDeque<Found>,
    unaccompanied: usize,
    has_given: bool,
}

impl Companions {
    pub(crate) fn pop(&mut self) -> Option<Result<Entry, ReadError>> {
        if self.waiting.len() > UNSETTLED {
            self.waiting.pop_front().map(|it| it.result)
        } else {
            None
        }
    }

    /// Returns the items left at the end of the input, or `fallback` if there never was any.
    pub(crate) fn finish(
        &mut self,
        fallback: Result<Entry, ReadError>,
    ) -> Option<Result<Entry, ReadError>> {
        let is_empty = !std::mem::replace(&mut self.has_given, true);
        self.waiting.pop_front().map(|it| it.result).or(is_empty.then_some(fallback))
    }

    pub(crate) fn push(&mut self, mut new: Found) {
        self.has_given = true;
        if let Some(last) = self.waiting.back_mut() {
            if let Some(kind) = follows(&new, last, self.unaccompanied >= PLAIN_LIST) {
                self.unaccompanied = 0;
                set_aside(new, kind, last);
                return self.fold_repeat(kind);
            }
            if let Some(kind) = precedes(last, &new)
                && let Some(companion) = self.waiting.pop_back()
            {
                set_aside(companion, kind, &mut new);
            }
        }
        self.unaccompanied += 1;
        self.waiting.push_back(new);
    }

    /// Simple Sudoku gives clues, state and candidates, even if the state is still the clues.
    fn fold_repeat(&mut self, kind: CompanionKind) {
        let framed =
            |it: &Found| Some(it.result.as_ref().ok()?.grid).filter(|_| it.role == Role::Framed);
        if kind == Candidates
            && let [.., puzzle, state] = self.waiting.make_contiguous()
            && framed(puzzle).is_some_and(|grid| Some(grid) == framed(state))
            && let (Some(state), Some(puzzle)) = (self.waiting.pop_back(), self.waiting.back_mut())
        {
            set_aside(state, SavedState, puzzle);
        }
    }
}

fn set_aside(companion: Found, kind: CompanionKind, puzzle: &mut Found) {
    if let Ok(puzzle) = &mut puzzle.result {
        puzzle.companions.push(Companion { line: companion.line(), kind });
        puzzle.companions.extend(companion.result.into_iter().flat_map(|it| it.companions));
        puzzle.companions.truncate(MOST_LISTED);
    }
}

fn follows(new: &Found, last: &Found, is_plain_list: bool) -> Option<CompanionKind> {
    let puzzle = last.result.as_ref().ok()?;
    if let Role::Companion(kind) = new.role {
        return Some(kind);
    }
    let entry = new.result.as_ref().ok()?;
    let has_candidates = |entry: &Entry| entry.warning == Some(Warning::Candidates);
    match (last.role, new.role) {
        (_, Role::Explicit) => None,
        (_, Role::Value) if is_mask(&entry.grid, &puzzle.grid) => Some(SavedState),
        _ if !extends(&entry.grid, &puzzle.grid) => None,
        _ if has_candidates(entry) => (!has_candidates(puzzle)).then_some(Candidates),
        _ if is_state_of(new, last) => Some(kind_of(&entry.grid)),
        _ if entry.grid == puzzle.grid => None,
        (Role::SavedGame, _) => Some(kind_of(&entry.grid)),
        (_, Role::Plain) if is_plain_list => None,
        _ if !entry.grid.conflicts().is_empty() => None,
        _ if is_full(&entry.grid) => Some(Solution),
        (Role::Framed, Role::Framed) => Some(SavedState),
        _ => None,
    }
}

fn precedes(last: &Found, new: &Found) -> Option<CompanionKind> {
    let (grid, puzzle) = (&last.result.as_ref().ok()?.grid, &new.result.as_ref().ok()?.grid);
    let is_solution = || {
        matches!((last.role, new.role), (Role::Value, Role::Value) | (Role::Plain, Role::SavedGame))
            && is_full(grid)
            && !is_full(puzzle)
    };
    ((is_state_of(last, new) || is_solution()) && extends(grid, puzzle)).then(|| kind_of(grid))
}

fn is_state_of(state: &Found, puzzle: &Found) -> bool {
    puzzle.is_named_clues && !state.is_named_clues && state.role == Role::Value
}

fn kind_of(grid: &Grid) -> CompanionKind {
    if is_full(grid) { Solution } else { SavedState }
}

fn is_full(grid: &Grid) -> bool {
    Cell::all().all(|cell| grid[cell].is_some())
}

fn extends(grid: &Grid, puzzle: &Grid) -> bool {
    Cell::all().all(|cell| puzzle[cell].is_none() || puzzle[cell] == grid[cell])
        && puzzle.clue_count() >= FEWEST_CLUES
}

fn is_mask(grid: &Grid, puzzle: &Grid) -> bool {
    grid.clues().all(|(_, digit)| digit.get() == 1)
        && grid != puzzle
        && (grid.filled() == puzzle.filled()
            || is_full(puzzle) && grid.clue_count() >= FEWEST_CLUES)
}
