//! The pages inside sudolink: plain data in, markup out.
//!
//! This crate is a part of `sudolink-site` and has no public interface of its own: what is visible
//! here may change in any release.
#![doc(hidden)]
#![allow(missing_docs, reason = "no public interface")]
// The other crates' enums can grow, so a match needs a wildcard. It may hide no known variant.
#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
#![allow(clippy::wildcard_in_or_patterns, reason = "that is how the known variants are named")]

mod causes;
mod feed;
mod layout;
mod owner;
pub mod pages;
mod pictures;
mod qr;
mod report;
mod set_report;
pub mod steps;
mod widgets;

pub use feed::feed;
pub use owner::{Anchor, Logo, Owner};
pub use pictures::Pictures;
pub use qr::Qr;
pub use report::{Details, Offer, Repair, Report};
pub use set_report::{SetReport, daily_title};
pub use widgets::share::{EMBED_SIZE, embed_code};
