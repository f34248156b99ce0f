//! What a variant adds to a page: its drawing, its rules in words, and its data for the script.

pub(crate) mod data;
pub(crate) mod figures;
pub(crate) mod labels;
pub(crate) mod rules;
pub(crate) mod shared_rules;
