//! Depth-first search, with restarts.

use sudolink_grid::Grid;

use super::agenda::Agenda;
use super::blame::Blame;
use super::board::{Board, Conflict, Outcome};
use super::network::Network;
use super::{Budget, OutOfBudget, derive};
use crate::{Constraint, Size};

/// The dead ends that the first attempt may meet. Each later one may meet half as many again.
const FIRST_ALLOWANCE: u64 = 8;
/// The attempts that are there to learn where to guess.
const EARLY_ATTEMPTS: u32 = 9;
/// The attempts before which sums are derived. A short search never pays for them.
const LEFTOVERS_AT: u32 = 1;
const MERGED_AT: u32 = 7;
/// The dead ends after which the agenda tries again what it had given up.
const RELAX_EVERY: u64 = 16;

/// Up to so many solutions of a board that has seen no propagation.
pub(super) fn solve(
    size: Size,
    constraints: &[Constraint],
    mut root: Board,
    most: usize,
    budget: &mut Budget,
) -> Result<Vec<Grid>, OutOfBudget> {
    budget.spend(Network::cost(constraints))?;
    let network = Network::new(size, constraints, &mut root);
    let (given, blame, agenda) = (network.propagators.len(), Blame::new(&network), Agenda::new());
    let mut search = Search { network, blame, agenda, found: Vec::new(), most, budget };
    let (mut attempt, mut allowance) = (0, FIRST_ALLOWANCE);
    while search.propagate(&mut root)?.is_ok() {
        if attempt == LEFTOVERS_AT {
            derive::add_leftovers(&mut search.network, &mut root);
            search.blame = Blame::new(&search.network);
        } else if attempt == MERGED_AT {
            derive::add_merged(&mut search.network, &mut root, given);
        }
        let promising = if attempt < EARLY_ATTEMPTS { 0.5 } else { 0.001 };
        if search.attempt(&mut root, allowance, promising)? {
            break;
        }
        (attempt, allowance) = (attempt + 1, allowance + allowance / 2);
    }
    Ok(search.found)
}

struct Search<'a> {
    network: Network,
    agenda: Agenda,
    blame: Blame,
    found: Vec<Grid>,
    most: usize,
    budget: &'a mut Budget,
}

/// How the search came to a board.
#[derive(Clone, Copy)]
struct Path {
    guessed: usize,
    /// The share of the whole search that lies below it, if every guess halves that.
    share: f32,
}

impl Search<'_> {
    /// Returns whether the search is over. It gives up at the allowance, unless a promising share
    /// is done by then. The root keeps the first guesses' refutations.
    fn attempt(
        &mut self,
        root: &mut Board,
        allowance: u64,
        promising: f32,
    ) -> Result<bool, OutOfBudget> {
        let (mut board, mut path) = (root.clone(), Path { guessed: 0, share: 1.0 });
        let (mut stack, mut dead_ends, mut done) = (Vec::with_capacity(16), 0, 0.0);
        root.work = 0;
        loop {
            let open = board.open;
            match self.propagate(&mut board)? {
                Ok(()) if board.open != 0 => {
                    self.blame.excuse(open & !board.open);
                    let mut other = board.clone();
                    let (cell, digits) = self.blame.guess(&self.network, &mut board);
                    path = Path { guessed: cell, share: path.share / 2.0 };
                    board.keep(cell, digits);
                    other.keep(cell, !digits);
                    stack.push((other, path));
                    continue;
                }
                Ok(()) => {
                    let solution = board.grid();
                    self.found.extend((!self.found.contains(&solution)).then_some(solution));
                }
                Err(Conflict(cells)) => {
                    self.blame.record(path.guessed, open & !board.tally()[1], cells);
                }
            }
            (dead_ends, done) = (dead_ends + 1, done + path.share);
            match stack.pop() {
                Some(next) if self.found.len() < self.most => (board, path) = next,
                _ => return Ok(true),
            }
            if stack.is_empty() {
                root.clone_from(&board);
            }
            if dead_ends % RELAX_EVERY == 0 {
                self.agenda.relax();
            }
            if dead_ends == allowance && done < promising {
                return Ok(false);
            }
        }
    }

    /// Also charges for the board's work so far, and for copying it.
    fn propagate(&mut self, board: &mut Board) -> Result<Outcome, OutOfBudget> {
        let limit = self.budget.left().min(1 << 31) as u32;
        let outcome = self.network.propagate(board, &mut self.agenda, limit);
        self.budget.spend(u64::from(std::mem::take(&mut board.work)) + 80)?;
        Ok(outcome)
    }
}
