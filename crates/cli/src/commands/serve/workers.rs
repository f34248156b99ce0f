//! The threads that make answers, in lanes so that cheap requests do not wait behind dear ones.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::Semaphore;

/// The same on any number of cores: glibc keeps, for each thread, the most that it ever used, which
/// is about 14 MB after a `board.png`.
pub(super) const MOST: usize = 2 * LANES;
const LANES: usize = 3;
/// The requests that a slow lane holds. It leaves most connections to the other lanes.
const LONGEST_QUEUE: usize = 512;
/// A thread that replaced an idle one could get an arena of its own.
const THREAD_LIFE: Duration = Duration::from_secs(365 * 24 * 60 * 60);

pub(super) struct Workers {
    threads: usize,
    pub(super) quick: Lane,
    pub(super) middling: Lane,
    pub(super) dear: Lane,
}

impl Workers {
    /// With fewer threads than lanes, the lanes take turns.
    pub(super) fn new(threads: usize) -> Self {
        let each = (threads / LANES).max(1);
        Self {
            threads: threads.clamp(1, each * LANES),
            quick: Lane::new(each, Semaphore::MAX_PERMITS),
            middling: Lane::new(each, LONGEST_QUEUE),
            dear: Lane::new(each, LONGEST_QUEUE),
        }
    }

    pub(super) fn runtime(&self) -> io::Result<Runtime> {
        let mut builder = Builder::new_current_thread();
        builder.max_blocking_threads(self.threads).thread_keep_alive(THREAD_LIFE);
        builder.enable_all().build()
    }
}

pub(super) struct Lane {
    workers: Arc<Semaphore>,
    places: Semaphore,
}

impl Lane {
    fn new(workers: usize, places: usize) -> Self {
        Self { workers: Semaphore::new(workers).into(), places: Semaphore::new(places) }
    }

    pub(super) async fn wait_a_turn(&self) {
        let _ = self.workers.acquire().await;
    }

    /// The job's result, or none if the queue is full.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<Option<T>> {
        let Ok(_place) = self.places.try_acquire() else { return Ok(None) };
        // Waiting here, and not in the thread pool's queue, ends if the connection is evicted.
        let worker = self.workers.clone().acquire_owned().await?;
        // The worker stays taken until its result is fetched, so that results cannot pile up.
        let (result, _worker) = tokio::task::spawn_blocking(move || (job(), worker)).await?;
        Ok(Some(result))
    }
}
