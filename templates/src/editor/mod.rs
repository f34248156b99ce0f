//! The editor's page, and the answers that its script asks for.

mod judgement;
mod page;
mod tools;

pub use judgement::{Finding, Judgement, Refusal, preview};
pub use page::EditorPage;
