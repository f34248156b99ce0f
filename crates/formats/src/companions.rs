//! The last stage, which sets aside companions: grids that belong to a puzzle, such as its
//! solution.
//!
//! A grid is a companion if its form says so, or if it stands next to a puzzle, agrees with that
//! puzzle's clues, and is one of these:
//!
//! - its solution. That may come first in a record, whose keys have any order. But after four
//!   puzzles with no companion the input is a plain list, in which a full grid is an entry;
//! - its candidates;
//! - a game in progress: in a saved game, where both grids are framed, or where their names say so.
//!   In a record it may hold the player's digits alone;
//! - a record's mask, which says with ones where the clues are, or the player's digits.
//!
//! The player's work becomes the puzzle's position. Its entry lists what else was set aside.

use std::collections::VecDeque;

use sudolink_grid::{Cell, Digit, Grid, Notes};

use crate::CompanionKind::{self, Candidates, SavedState, Solution};
use crate::choice::is_proper;
use crate::found::{Found, Name, Role};
use crate::{Cause, Companion, Entry, ReadError, Warning};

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
    /// The name of the state that stood before the last puzzle.
    state_before: Option<Name>,
}

impl Companions {
    pub(crate) fn pop(&mut self) -> Option<Result<Entry, ReadError>> {
        if self.waiting.len() > UNSETTLED { self.take_first() } else { None }
    }

    fn take_first(&mut self) -> Option<Result<Entry, ReadError>> {
        if let Some(first) = self.waiting.front_mut().filter(|it| it.role == Role::Value) {
            refuse_if_no_puzzle(first);
        }
        self.waiting.pop_front().map(|it| it.result)
    }

    /// Returns the items left at the end of the input, or `fallback` if there never was any.
    pub(crate) fn finish(
        &mut self,
        fallback: Result<Entry, ReadError>,
    ) -> Option<Result<Entry, ReadError>> {
        let is_empty = !std::mem::replace(&mut self.has_given, true);
        self.take_first().or(is_empty.then_some(fallback))
    }

    pub(crate) fn push(&mut self, mut new: Found) {
        self.has_given = true;
        if let Some(last) = self.waiting.back_mut()
            && let Some(kind) = follows(&new, last, self.unaccompanied >= PLAIN_LIST)
            // In a list of records with the state first, this one is the next puzzle's.
            && (self.state_before != Some(new.name) || new.result.is_err())
        {
            self.unaccompanied = 0;
            set_aside(new, kind, last);
            return self.fold_repeat(kind);
        }
        self.state_before = None;
        while let Some(kind) = self.waiting.back().and_then(|last| precedes(last, &new))
            && let Some(companion) = self.waiting.pop_back()
        {
            self.state_before =
                self.state_before.or(Some(companion.name).filter(|_| kind == SavedState));
            set_aside(companion, kind, &mut new);
        }
        self.unaccompanied += 1;
        self.waiting.push_back(new);
    }

    /// Simple Sudoku gives clues, state and candidates, even if the state is still the clues.
    fn fold_repeat(&mut self, kind: CompanionKind) {
        let framed =
            |it: &Found| Some(*it.result.as_ref().ok()?.grid()).filter(|_| it.role == Role::Framed);
        if kind == Candidates
            && let [.., puzzle, state] = self.waiting.make_contiguous()
            && framed(puzzle).is_some_and(|grid| Some(grid) == framed(state))
            && let (Some(state), Some(puzzle)) = (self.waiting.pop_back(), self.waiting.back_mut())
        {
            set_aside(state, SavedState, puzzle);
        }
    }
}

/// A record's solution or mask that has found no puzzle is none itself.
fn refuse_if_no_puzzle(found: &mut Found) {
    let cause = match &found.result {
        Ok(it) if found.name == Name::Solution && is_full(it.grid()) => Cause::OnlySolution,
        Ok(it) if is_mask(it.grid()) => Cause::Pattern,
        _ => return,
    };
    found.result = Err(ReadError::new(found.line(), cause));
}

fn set_aside(companion: Found, kind: CompanionKind, puzzle: &mut Found) {
    let Ok(puzzle) = &mut puzzle.result else { return };
    let takes_work = |state| take_work(state, companion.name, kind, puzzle);
    if kind == Solution || !companion.result.as_ref().is_ok_and(takes_work) {
        puzzle.companions.push(Companion { line: companion.line(), kind });
    }
    puzzle.companions.extend(companion.result.into_iter().flat_map(|it| it.companions));
    puzzle.companions.truncate(MOST_LISTED);
}

/// Returns whether the state changed the puzzle's link.
fn take_work(state: &Entry, name: Name, kind: CompanionKind, puzzle: &mut Entry) -> bool {
    let (link, board) = (puzzle.link(), *puzzle.grid());
    if kind == Candidates {
        // A single digit there may be a cell's last candidate, and not the player's.
        let single = Notes::from_fn(|cell| state.grid()[cell].into_iter().collect());
        puzzle.keep_removals(link.entries(), &state.link().notes().or(&single));
    } else if is_mask(state.grid()) && matches!(name, Name::Clues | Name::Player) {
        let is_clue = |cell| state.grid()[cell].is_some() == (name == Name::Clues);
        puzzle.sudoku = Grid::from_fn(|cell| board[cell].filter(|_| is_clue(cell))).into();
        puzzle.shared = None;
        puzzle.keep_work(if is_solved(&board) { &Grid::EMPTY } else { &board }, &Notes::EMPTY);
    } else if link.position().is_none() && agrees(state.grid(), &board) {
        let position = state.link().position().map_or(*state.grid(), |it| it.board());
        puzzle.keep_work(&position, state.link().notes());
    }
    puzzle.link() != link
}

fn follows(new: &Found, last: &Found, is_plain_list: bool) -> Option<CompanionKind> {
    let puzzle = last.result.as_ref().ok()?;
    if let Role::Companion(kind) = new.role {
        return Some(kind);
    }
    let Ok(entry) = &new.result else {
        return (new.role == Role::Value && new.name == Name::Player && last.name == Name::Clues)
            .then_some(SavedState);
    };
    let has_candidates = |entry: &Entry| entry.warning == Some(Warning::Candidates);
    match (last.role, new.role) {
        (_, Role::Explicit) => None,
        _ if entry.sudoku.classic().is_none() => solves(new, last).then_some(Solution),
        _ if !has_candidates(entry) && is_state_of(new, last) => Some(kind_of(entry.grid())),
        (_, Role::Value) if is_solution_from_zero(entry.grid(), puzzle.grid()) => Some(Solution),
        _ if !extends(entry.grid(), puzzle.grid()) => None,
        _ if has_candidates(entry) => (!has_candidates(puzzle)).then_some(Candidates),
        _ if *entry.grid() == *puzzle.grid() => None,
        (Role::SavedGame, _) => Some(kind_of(entry.grid())),
        (_, Role::Plain) if is_plain_list => None,
        _ if !entry.grid().conflicts().is_empty() => None,
        _ if is_full(entry.grid()) => Some(Solution),
        (Role::Framed, Role::Framed) => Some(SavedState),
        _ => None,
    }
}

fn precedes(last: &Found, new: &Found) -> Option<CompanionKind> {
    if (last.role, last.name) == (Role::Plain, Name::Other) && new.role != Role::SavedGame {
        return None;
    }
    if last.role == Role::Value && solves(last, new) {
        return Some(Solution);
    }
    let (grid, puzzle) = (last.classic()?, new.classic()?);
    let is_solution = || {
        matches!((last.role, new.role), (Role::Value, Role::Value) | (Role::Plain, Role::SavedGame))
            && is_full(grid)
            && !is_full(puzzle)
    };
    if is_state_of(last, new) || is_solution() && extends(grid, puzzle) {
        return Some(kind_of(grid));
    }
    (last.role == Role::Value && is_solution_from_zero(grid, puzzle)).then_some(Solution)
}

/// Whether a small grid is full, and holds the clues of a puzzle that is not.
fn solves(full: &Found, puzzle: &Found) -> bool {
    let (Ok(Entry { sudoku: full, .. }), Ok(Entry { sudoku: puzzle, .. })) =
        (&full.result, &puzzle.result)
    else {
        return false;
    };
    let (clues, open) = (puzzle.clue_cells(), puzzle.open_cells());
    full.classic().is_none()
        && full.clue_cells() == clues | open
        && !clues.is_empty()
        && !open.is_empty()
        && clues.iter().all(|cell| full.clue(cell) == puzzle.clue(cell))
}

fn is_state_of(state: &Found, puzzle: &Found) -> bool {
    let (Some(grid), Some(clues)) = (state.classic(), puzzle.classic()) else { return false };
    let is_value = state.role == Role::Value;
    let is_named = state.name < puzzle.name && (is_value || state.name == Name::Player);
    let is_apart =
        || is_value && (grid.filled() & clues.filled()).is_empty() && state.name <= puzzle.name;
    match () {
        () if !is_value && !is_named || clues.clue_count() < FEWEST_CLUES || is_mask(clues) => {
            false
        }
        () if is_value && is_mask(grid) => true,
        () if extends(grid, clues) => is_named,
        () => {
            (is_named || is_apart()) && !is_full(clues) && agrees(grid, clues) && !is_proper(grid)
        }
    }
}

fn kind_of(grid: &Grid) -> CompanionKind {
    if is_solved(grid) { Solution } else { SavedState }
}

fn is_full(grid: &Grid) -> bool {
    Cell::all().all(|cell| grid[cell].is_some())
}

fn is_solved(grid: &Grid) -> bool {
    is_full(grid) && grid.conflicts().is_empty()
}

fn extends(grid: &Grid, puzzle: &Grid) -> bool {
    Cell::all().all(|cell| puzzle[cell].is_none() || puzzle[cell] == grid[cell])
        && puzzle.clue_count() >= FEWEST_CLUES
}

fn agrees(grid: &Grid, puzzle: &Grid) -> bool {
    grid.clues().all(|(cell, digit)| puzzle[cell].is_none_or(|clue| clue == digit))
}

/// Written with the digits 0 to 8, a solution has no other blank to show it.
fn is_solution_from_zero(grid: &Grid, puzzle: &Grid) -> bool {
    let value = |cell| grid[cell].map_or(0, Digit::get);
    puzzle.clues().all(|(cell, clue)| clue.get() == value(cell) + 1)
        && grid.clue_count() == 72
        && puzzle.clue_count() >= FEWEST_CLUES
}

/// A few ones may be a player's digits, but more than nine are a mask.
fn is_mask(grid: &Grid) -> bool {
    grid.clues().all(|(_, digit)| digit.get() == 1) && grid.clue_count() > 9
}
