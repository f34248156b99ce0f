//! Counts the memory that connections hold, and evicts some when it passes a budget. Refusing new
//! ones instead would let stalled clients shut everyone else out.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::Instant;

use crate::threads;

/// A request's line and headers. It is above hyper's longest URL, so that one still gets a 414.
pub(super) const LONGEST_HEAD: usize = 72 << 10;
/// The most that is read at once, so that pipelined requests wait in the kernel.
pub(super) const LONGEST_READ: usize = 4 << 10;

/// Room for the longest form and a browser's headers.
const USUAL_HEAD: usize = 16 << 10;
const BUDGET: usize = 80 << 20;
/// How much evicted connections may hold until their tasks have run and ended.
const OVERDRAFT: usize = 4 << 20;
/// hyper's two buffers at their usual size, a full table of headers, and the task.
const BYTES_A_CONNECTION: usize = 48 << 10;
/// The read buffer grows by doubling, may be copied as it does, and never shrinks.
const BYTES_A_HEAD_BYTE: usize = 3;
/// The slowest reading that keeps up: 32 kbit/s.
const SLOWEST_BYTES_A_SECOND: u32 = 4_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Reading,
    Working,
    Sending,
}

const PHASES: [Phase; 3] = [Phase::Reading, Phase::Working, Phase::Sending];

struct Entry {
    phase: Phase,
    /// When the phase began, moved on by the time that the bytes sent since have earned.
    behind_since: Instant,
    head_bytes: usize,
    longest_head: usize,
    answer_bytes: usize,
    /// Dropping this ends the connection.
    _keep_open: oneshot::Sender<()>,
}

impl Entry {
    fn bytes(&self) -> usize {
        BYTES_A_CONNECTION + BYTES_A_HEAD_BYTE * self.longest_head + self.answer_bytes
    }

    fn begin(&mut self, phase: Phase, answer_bytes: usize) {
        (self.phase, self.answer_bytes, self.behind_since) = (phase, answer_bytes, Instant::now());
    }
}

#[derive(Default)]
struct Ledger {
    budget: usize,
    last_id: u64,
    entries: HashMap<u64, Entry>,
    bytes_by_phase: [usize; PHASES.len()],
    /// The bytes of each evicted connection that has not ended yet.
    leaving: HashMap<u64, usize>,
    leaving_bytes: usize,
}

impl Ledger {
    fn insert(&mut self, id: u64, entry: Entry) {
        self.bytes_by_phase[entry.phase as usize] += entry.bytes();
        self.entries.insert(id, entry);
        while self.bytes_by_phase.iter().sum::<usize>() > self.budget {
            self.evict();
        }
    }

    fn remove(&mut self, id: u64) -> Option<Entry> {
        let entry = self.entries.remove(&id)?;
        self.bytes_by_phase[entry.phase as usize] -= entry.bytes();
        Some(entry)
    }

    /// Takes from the phase that holds most, so that a flood of one kind evicts its own kind.
    /// Unusually long heads go first, then whoever is furthest behind.
    fn evict(&mut self) -> Option<()> {
        let fullest = PHASES.into_iter().max_by_key(|&it| self.bytes_by_phase[it as usize])?;
        let candidates = self.entries.iter().filter(|(_, entry)| entry.phase == fullest);
        let (&id, _) = candidates.min_by_key(|&(id, entry)| {
            (Reverse(entry.longest_head / USUAL_HEAD), entry.behind_since, id)
        })?;
        let bytes = self.remove(id)?.bytes();
        self.leaving.insert(id, bytes);
        self.leaving_bytes += bytes;
        Some(())
    }
}

/// Every open connection.
#[derive(Clone)]
pub(super) struct Roster(Arc<Mutex<Ledger>>);

impl Roster {
    pub(super) fn within_memory_limit() -> Self {
        let share = threads::memory_limit().and_then(|bytes| usize::try_from(bytes / 8).ok());
        Self::new(share.unwrap_or(BUDGET).min(BUDGET))
    }

    fn new(budget: usize) -> Self {
        Self(Arc::new(Mutex::new(Ledger { budget, ..Ledger::default() })))
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A new connection's seat, and a future that ends when it is evicted.
    pub(super) fn admit(&self) -> (Arc<Seat>, oneshot::Receiver<()>) {
        let (keep_open, evicted) = oneshot::channel();
        let entry = Entry {
            phase: Phase::Reading,
            behind_since: Instant::now(),
            head_bytes: 0,
            longest_head: 0,
            answer_bytes: 0,
            _keep_open: keep_open,
        };
        let mut ledger = self.ledger();
        ledger.last_id += 1;
        let id = ledger.last_id;
        ledger.insert(id, entry);
        (Arc::new(Seat { roster: self.clone(), id }), evicted)
    }

    /// Whether whatever takes more memory should first let evicted connections end.
    pub(super) fn is_overdrawn(&self) -> bool {
        self.ledger().leaving_bytes > OVERDRAFT
    }

    /// Sees to it that a connection is about to end, unless there is none.
    pub(super) fn free_a_descriptor(&self) -> bool {
        let mut ledger = self.ledger();
        !ledger.leaving.is_empty() || ledger.evict().is_some()
    }
}

/// One connection's place in the roster.
pub(super) struct Seat {
    roster: Roster,
    id: u64,
}

impl Seat {
    fn update(&self, change: impl FnOnce(&mut Entry)) {
        let mut ledger = self.roster.ledger();
        if let Some(mut entry) = ledger.remove(self.id) {
            change(&mut entry);
            ledger.insert(self.id, entry);
        }
    }

    /// A head of the usual size is paid for in advance, and never has to wait.
    pub(super) fn may_read(&self) -> bool {
        let head_bytes = self.roster.ledger().entries.get(&self.id).map(|entry| entry.head_bytes);
        head_bytes.is_some_and(|bytes| bytes < LONGEST_READ || !self.roster.is_overdrawn())
    }

    pub(super) fn received(&self, bytes: usize) {
        self.update(|entry| {
            entry.head_bytes = (entry.head_bytes + bytes).min(LONGEST_HEAD);
            entry.longest_head = entry.longest_head.max(entry.head_bytes);
        });
    }

    pub(super) fn request_arrived(&self) {
        self.update(|entry| {
            entry.head_bytes = 0;
            entry.begin(Phase::Working, 0);
        });
    }

    pub(super) fn answer_made(&self, bytes: usize) {
        self.update(|entry| entry.begin(Phase::Sending, bytes));
    }

    pub(super) fn sent(&self, bytes: usize) {
        let earned = Duration::from_secs(bytes as u64) / SLOWEST_BYTES_A_SECOND;
        self.update(|entry| entry.behind_since = Instant::now().min(entry.behind_since + earned));
    }

    pub(super) fn flushed(&self) {
        self.update(|entry| {
            if entry.phase == Phase::Sending {
                entry.begin(Phase::Reading, 0);
            }
        });
    }

    /// None once it is evicted.
    pub(super) fn behind_since(&self) -> Option<Instant> {
        self.roster.ledger().entries.get(&self.id).map(|entry| entry.behind_since)
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let mut ledger = self.roster.ledger();
        ledger.remove(self.id);
        ledger.leaving_bytes -= ledger.leaving.remove(&self.id).unwrap_or(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seats(roster: &Roster, count: usize) -> Vec<Arc<Seat>> {
        (0..count).map(|_| roster.admit().0).collect()
    }

    fn open(seats: &[Arc<Seat>]) -> Vec<bool> {
        seats.iter().map(|seat| seat.behind_since().is_some()).collect()
    }

    #[test]
    fn idle_connections_evict_the_oldest_of_their_kind_and_spare_a_reader() {
        let roster = Roster::new(5 * BYTES_A_CONNECTION);
        let reader = seats(&roster, 1);
        reader[0].answer_made(BYTES_A_CONNECTION);
        let idle = seats(&roster, 5);
        assert_eq!(open(&reader), [true]);
        assert_eq!(open(&idle), [false, false, true, true, true]);
    }

    #[test]
    fn an_answer_counts_until_it_is_sent() {
        let roster = Roster::new(3 << 20);
        let seats = seats(&roster, 4);
        seats[0].answer_made(1 << 20);
        seats[0].flushed();
        seats[1..].iter().for_each(|seat| seat.answer_made(1 << 20));
        assert_eq!(open(&seats), [true, false, true, true]);
    }

    #[test]
    fn a_long_head_counts_but_many_short_ones_do_not_add_up() {
        let roster = Roster::new(3 * BYTES_A_CONNECTION);
        let seats = seats(&roster, 2);
        for _ in 0..1_000 {
            seats[1].received(500);
            seats[1].request_arrived();
            seats[1].answer_made(0);
            seats[1].flushed();
        }
        assert_eq!(open(&seats), [true, true]);
        seats[1].received(20_000);
        assert_eq!(open(&seats), [true, false]);
    }

    #[test]
    fn a_trickle_earns_next_to_no_time_and_a_burst_none_in_advance() {
        let (seat, _) = Roster::new(BUDGET).admit();
        let start = Instant::now() - Duration::from_secs(20);
        seat.update(|entry| entry.behind_since = start);
        seat.sent(20);
        assert_eq!(seat.behind_since(), Some(start + Duration::from_millis(5)));
        seat.sent(1 << 20);
        assert!(seat.behind_since() <= Some(Instant::now()));
    }

    #[test]
    fn long_heads_wait_until_the_evicted_have_ended() {
        let roster = Roster::new(OVERDRAFT);
        let mut seats = seats(&roster, 3);
        seats[0].answer_made(OVERDRAFT);
        seats[1].received(LONGEST_READ);
        assert_eq!((seats[1].may_read(), seats[2].may_read()), (false, true));
        seats.remove(0);
        assert!(!roster.is_overdrawn() && seats[0].may_read());
    }
}
