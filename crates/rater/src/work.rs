//! What each piece of work costs, in units of about a nanosecond where it was calibrated.
//!
//! The costs are constants, so a search stops at the same point on every machine.

/// What [`Effort::Limited`](crate::Effort::Limited) allows.
pub(crate) const LIMIT: u64 = 230_000_000;

/// Trying one rung of the ladder.
pub(crate) const RUNG: u64 = 700;
/// Adding a cell to a unique loop.
pub(crate) const LOOP_CELL: u64 = 30;
/// Looking for what a unique loop rules out.
pub(crate) const LOOP: u64 = 500;
/// Listing the pairs of cells for aligned exclusion.
pub(crate) const ALIGNED_PAIRS: u64 = 10_000;
/// Setting up one choice of base cells.
pub(crate) const ALIGNED_BASE: u64 = 75;
/// Trying one way to fill them.
pub(crate) const ALIGNED_FILLING: u64 = 15;
/// Listing one candidate's links.
pub(crate) const LINKS: u64 = 48;
/// Following one pair of links in a simple chain.
pub(crate) const HOP: u64 = 8;
/// Starting from an assumption, or comparing the cases of one group.
pub(crate) const START: u64 = 50;
/// Deriving one statement from an assumption.
pub(crate) const NODE: u64 = 44;
/// Counting one statement of a proof.
pub(crate) const ANCESTOR: u64 = 22;
/// Keeping one statement of a proof.
pub(crate) const PROOF_NODE: u64 = 85;
/// Scanning for one kind of pattern inside a chain.
pub(crate) const PATTERN_SCAN: u64 = 900;
/// Giving one assumption its lane in the analysis of static chains.
pub(crate) const LANE: u64 = 12;
/// Following one strong link in all lanes.
pub(crate) const PAIR: u64 = 25;
/// Reading one candidate's results from the lanes.
pub(crate) const LANE_RESULT: u64 = 13;
/// Removing one candidate, with no cause kept.
pub(crate) const REMOVAL: u64 = 25;
/// Comparing one assumption's consequences with others.
pub(crate) const CASE: u64 = 15;
