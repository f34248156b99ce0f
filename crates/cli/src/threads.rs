//! How many threads a command gets.

use std::num::NonZero;

use anyhow::{Context, Result};

/// glibc reserves 64 MB of address space for each thread, which counts against `ulimit -v`.
/// Allowing twice that leaves half of the limit for the work.
const BYTES_PER_THREAD: u64 = 128 << 20;

/// Starts rayon's threads: one a core, or as many as a limit on memory has room for.
pub(crate) fn start() -> Result<()> {
    let asked = std::env::var("RAYON_NUM_THREADS").ok().and_then(|count| count.parse().ok());
    let wanted = asked.or(std::thread::available_parallelism().ok()).map_or(1, NonZero::get);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(room_for(wanted)).use_current_thread();
    pool.build_global().context("cannot start threads; RAYON_NUM_THREADS=1 needs none")
}

/// As many of the `wanted` threads as a limit on memory has room for, and at least one.
pub(crate) fn room_for(wanted: usize) -> usize {
    let room = memory_limit().and_then(|bytes| usize::try_from(bytes / BYTES_PER_THREAD).ok());
    room.unwrap_or(wanted).clamp(1, wanted)
}

#[cfg(target_os = "linux")]
fn memory_limit() -> Option<u64> {
    use rustix::process::{Resource, getrlimit};
    [Resource::As, Resource::Data].into_iter().filter_map(|kind| getrlimit(kind).current).min()
}

#[cfg(not(target_os = "linux"))]
fn memory_limit() -> Option<u64> {
    None
}
