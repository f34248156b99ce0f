//! Narrows a board until nothing that is worth running removes any more, cheapest reasoning first.

use super::agenda::{Agenda, Yield};
use super::bits::{self, Cells};
use super::board::{Board, Conflict, MOST_QUEUED, Outcome};
use super::network::Network;

/// What has yet to look at the board's changes.
#[derive(Default)]
struct Queue {
    /// How many batches of houses, from the next on. Most changes touch them all.
    batches: usize,
    next_batch: usize,
    propagators: u128,
    /// The changed cells, for the propagators that have no place in the queue.
    cells: Cells,
}

impl Network {
    /// Stops early, with work left to do, once the board's work passes the limit.
    pub(super) fn propagate(&self, board: &mut Board, agenda: &mut Agenda, limit: u32) -> Outcome {
        let queue = &mut Queue::default();
        self.follow_changes(board, queue)?;
        let (mut open, mut worthwhile) = (board.open, agenda.worthwhile(board));
        while board.work <= limit {
            if open != board.open {
                (open, worthwhile) = (board.open, agenda.worthwhile(board));
            }
            let due = queue.propagators & worthwhile;
            board.work += 10;
            if due != 0 {
                bits::cells(due).try_for_each(|index| self.run(board, queue, agenda, index))?;
            } else if queue.batches != 0 {
                while queue.batches != 0 && board.changed == 0 {
                    self.houses.scan(board, queue.next_batch, &self.peers)?;
                    queue.batches -= 1;
                    queue.next_batch += 1;
                    if queue.next_batch == self.houses.batch_count() {
                        queue.next_batch = 0;
                    }
                }
                self.follow_changes(board, queue)?;
            } else if self.propagators.len() > MOST_QUEUED && queue.cells != 0 {
                self.poll(board, queue)?;
            } else {
                break;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn run(
        &self,
        board: &mut Board,
        queue: &mut Queue,
        agenda: &mut Agenda,
        index: usize,
    ) -> Outcome {
        let propagator = &self.propagators[index];
        let count = |board: &Board| board.open_counts[index / 16].as_array()[index % 16];
        let open = count(board);
        queue.propagators &= !bits::only(index);
        board.work += 12;
        if propagator.propagate(board, &self.peers).is_err() {
            agenda.record(index, open, Yield::Conflict);
            return Err(Conflict(propagator.cells()));
        } else if board.changed == 0 {
            agenda.record(index, open, Yield::Nothing);
            return Ok(());
        }
        agenda.record(index, open, Yield::Removal);
        self.follow_changes(board, queue)?;
        // A second run would seldom find more, unless a cell has been filled.
        if count(board) == open {
            queue.propagators &= !bits::only(index);
        }
        Ok(())
    }

    #[cold]
    fn poll(&self, board: &mut Board, queue: &mut Queue) -> Outcome {
        let changed = std::mem::take(&mut queue.cells);
        for propagator in &self.propagators[MOST_QUEUED..] {
            board.work += 4;
            if propagator.cells() & changed != 0 {
                propagator.propagate(board, &self.peers)?;
                self.follow_changes(board, queue)?;
            }
        }
        Ok(())
    }

    /// Applies naked singles and pairs, and queues the rest.
    fn follow_changes(&self, board: &mut Board, queue: &mut Queue) -> Outcome {
        let mut all_changed = 0;
        while board.changed != 0 {
            let changed = std::mem::take(&mut board.changed);
            all_changed |= changed;
            let [once, twice] = board.tally();
            if changed & !once != 0 {
                return Err(Conflict(changed & !once));
            }
            board.work += 16;
            for cell in bits::cells(board.open & !twice) {
                self.fill(board, cell)?;
            }
            for cell in bits::cells(changed & self.pairs.cells) {
                self.pairs.propagate(board, cell)?;
            }
        }
        queue.cells |= all_changed;
        queue.batches = if all_changed == 0 { queue.batches } else { self.houses.batch_count() };
        for cell in bits::cells(all_changed) {
            queue.propagators |= self.watchers[cell];
            board.work += 4;
        }
        Ok(())
    }

    #[inline(always)]
    fn fill(&self, board: &mut Board, cell: usize) -> Outcome {
        let digit = bits::digits(board.mask(cell)).next().ok_or(Conflict(bits::only(cell)))?;
        board.open &= !bits::only(cell);
        board.strike(digit, self.peers[cell]);
        board.work += 20;
        for (count, is_member) in board.open_counts.iter_mut().zip(self.members[cell]) {
            *count -= is_member;
        }
        Ok(())
    }
}
