//! The solver, against a plain checker of each rule.

mod budget;
mod edge_cases;
mod ladder;
mod plain;
mod properties;
mod random;
