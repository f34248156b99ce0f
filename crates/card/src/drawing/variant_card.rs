//! What a variant's card says. Its kind stands where a classic's rating does.

use sudolink_assets::locale::locale;
use sudolink_assets::theme::Role;
use sudolink_variant::Verdict;

use super::Subject;
use super::panels::{Card, LEFT, MIDDLE, RIGHT};
use crate::part::{Label, PANEL, Part};
use crate::text::{Block, TextBox};

/// It leaves room for a level's name and meter, even above a verdict.
const KIND_HEIGHT: i16 = 180;
/// From the top of a verdict's badge to the foot of its words.
const VERDICT_HEIGHT: i16 = 140;
/// From the foot of the kind to that of the meter.
const LEVEL_HEIGHT: i16 = 112;
const GAP: i16 = 44;

impl Card<'_> {
    pub(super) fn variant_facts(&mut self, subject: &Subject) {
        if !subject.is_playable() {
            self.label(Label::Title, (LEFT, 334), Role::Ink);
            return self.kind_and_status(subject);
        }
        let badge = 360.min(self.left_foot - 120);
        if subject.link.position().is_some() {
            self.label(Label::Title, (LEFT, badge - 160), Role::Ink);
            self.label(Label::Position, (LEFT, badge - 106), Role::Accent);
            self.proof(subject.verdict, (LEFT, badge));
        } else {
            self.label(Label::Title, (LEFT, badge - 100), Role::Ink);
            self.proof(subject.verdict, (LEFT, badge - 26));
        }
        let kind = self.kind_of(subject);
        let top = MIDDLE - height_with_level(&kind, subject) / 2;
        self.kind_and_level(kind, subject, top);
    }

    fn kind_and_status(&mut self, subject: &Subject) {
        let kind = self.kind_of(subject);
        let height = height_with_level(&kind, subject);
        let top = MIDDLE - (height + GAP + VERDICT_HEIGHT) / 2;
        self.kind_and_level(kind, subject, top);
        self.status(subject.status(), top + height + GAP + 28);
    }

    /// A variant's name, in a font size of up to `largest`.
    pub(super) fn kind(&self, name: &str, largest: u8) -> Block {
        let text = locale(self.language);
        let comma = text.steps.comma;
        if !name.contains(comma) {
            let sizes = 26..=largest;
            let room = TextBox { width: PANEL, height: KIND_HEIGHT, sizes, bytes: u32::MAX };
            return room.fit(name, text.typeface);
        }
        // Each kind has a line of its own, and so have the count of further ones and the size.
        let end = name.find(|it: char| it == '+' || it.is_ascii_digit()).unwrap_or(name.len());
        let lines = name[..end].split_inclusive(comma).chain([&name[end..]]).map(str::trim);
        let lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
        let size = (KIND_HEIGHT * 4 / 5 / lines.len().max(3) as i16) as u8;
        Block::of_lines(&lines.join("\n"), text.typeface, size.min(largest), PANEL)
    }

    /// Says that the solver could not finish. It has neither the tick nor the colours of a fault.
    pub(super) fn unproved(&mut self, words: &str, (x, y): (i16, i16)) {
        self.badge(Part::Question, (x, y), Role::Muted);
        let words = Block::of_lines(words, locale(self.language).typeface, 30, PANEL);
        self.words(words, (x, y + 68), Role::Muted);
    }

    fn kind_and_level(&mut self, kind: Block, subject: &Subject, top: i16) {
        let (baseline, foot) = (top + kind.ascent(), top + kind.height());
        self.words(kind, (RIGHT, baseline), Role::Accent);
        if let Some(level) = subject.variant_level {
            self.label(Label::Level(level), (RIGHT, foot + LEVEL_HEIGHT - 46), Role::Ink);
            self.meter(level, foot + LEVEL_HEIGHT - 6);
        }
    }

    fn kind_of(&self, subject: &Subject) -> Block {
        self.kind(&locale(self.language).variant_name(subject.link.sudoku().rules()), 62)
    }

    fn proof(&mut self, verdict: &Verdict, at: (i16, i16)) {
        match verdict {
            Verdict::Unique(_) => self.unique(at),
            _ => self.unproved(locale(self.language).variants.card.undecided, at),
        }
    }
}

fn height_with_level(kind: &Block, subject: &Subject) -> i16 {
    kind.height() + subject.variant_level.map_or(0, |_| LEVEL_HEIGHT)
}
