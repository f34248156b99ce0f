//! The limit on work.

/// How much work the solver may still do. Work is counted, never timed, so every host agrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    left: u64,
}

/// The budget was spent before the answer was known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work limit was reached")]
pub struct OutOfBudget;

impl Budget {
    /// The work that one request may do. A unit takes a little under a nanosecond.
    pub const REQUEST: u64 = 300_000_000;

    /// The work that a request may add to find a level.
    pub const LEVEL: u64 = 50_000_000;

    /// The work that it may add for a hint, a walkthrough or all the levels of a set.
    pub const LADDER: u64 = 100_000_000;

    /// A budget of this much work.
    pub const fn new(work: u64) -> Self {
        Self { left: work }
    }

    /// One request's budget.
    pub const fn request() -> Self {
        Self::new(Self::REQUEST)
    }

    /// A budget that never runs out.
    pub const fn unlimited() -> Self {
        Self::new(u64::MAX)
    }

    /// The work that is left.
    pub const fn left(self) -> u64 {
        self.left
    }

    /// Takes work away. If there is not that much, nothing is left.
    pub(crate) fn spend(&mut self, work: u64) -> Result<(), OutOfBudget> {
        let left = self.left.checked_sub(work);
        self.left = left.unwrap_or(0);
        left.map(drop).ok_or(OutOfBudget)
    }
}
