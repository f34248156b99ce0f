//! Counts the parts that the reader ignored, such as solutions, so that each kind is reported once.

use sudolink_formats::{Companion, CompanionKind};

use crate::status::complain;

/// The first companion of each kind, and how many there are.
#[derive(Default)]
pub(super) struct SetAside(Vec<(Companion, usize)>);

impl SetAside {
    pub(super) fn add(&mut self, companions: &[Companion]) {
        for &companion in companions {
            match self.0.iter_mut().find(|(first, _)| first.kind == companion.kind) {
                Some((_, count)) => *count += 1,
                None => self.0.push((companion, 1)),
            }
        }
    }

    pub(super) fn report(&mut self) {
        for (Companion { line, kind }, count) in self.0.drain(..) {
            let name = match kind {
                CompanionKind::Solution => "solution",
                CompanionKind::Candidates => "candidates",
                CompanionKind::SavedState => "saved state",
            };
            let more = if count > 1 {
                format!(", with {} more like it", count - 1)
            } else {
                String::new()
            };
            complain(format_args!("note: line {line}: set aside as a puzzle's {name}{more}"));
        }
    }
}
