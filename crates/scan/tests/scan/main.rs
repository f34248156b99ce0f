//! The reader, on pictures that the tests draw from the site's own.

mod cards;
mod choices;
mod files;
mod photos;
mod pictures;
mod refusals;
