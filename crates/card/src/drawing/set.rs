//! A set's card: its first four puzzles, and what is true of all of them.

use sudolink_assets::locale::locale;
use sudolink_assets::theme::Role;
use sudolink_link::PuzzleSet;
use sudolink_rater::Level;

use super::board::Board;
use super::caption::Quotation;
use super::panels::{CORNER, Card, LEFT, RIGHT};
use super::{Brand, Drawing};
use crate::part::{Label, PANEL, Part};
use crate::ruling::{Ruling, SIDE};
use crate::text::{Block, TextBox};

const LEVELS: TextBox = TextBox { width: PANEL, height: 110, sizes: 30..=44, bytes: 9000 };

/// All that a set's card shows.
pub struct SetSubject<'a> {
    pub set: &'a PuzzleSet,
    /// The lowest and the highest level, if any puzzle has one.
    pub levels: Option<(Level, Level)>,
    /// Whether some puzzle may be harder than the highest.
    pub may_be_harder: bool,
    pub is_proper: bool,
}

pub fn set_card<'a>(subject: &SetSubject, brand: Brand<'a>) -> Drawing<'a> {
    let set = subject.set;
    let (mut card, text) = (Card::new(set.look(), brand), locale(set.look().language));
    // Where a small board stands: at the start, in the middle or at the end of the square.
    let places: &[(i16, i16)] = match set.tokens().len() {
        1 => &[(1, 1)],
        2 => &[(0, 1), (2, 1)],
        3 => &[(0, 0), (2, 0), (1, 2)],
        _ => &[(0, 0), (2, 0), (0, 2), (2, 2)],
    };
    let step = (SIDE - Ruling::Small.side()) / 2;
    for (link, (x, y)) in set.links().zip(places) {
        Board::small(&mut card.drawing, (CORNER.0 + x * step, CORNER.1 + y * step), &link);
    }
    card.facts_of_set(subject);
    match Quotation::new(set.caption(), text) {
        Some(it) => it.draw(&mut card.drawing, LEFT, CORNER.1..card.left_foot, Role::Accent),
        None => card.label(Label::Title, (LEFT, 334), Role::Ink),
    }
    card.drawing
}

impl Card<'_> {
    fn facts_of_set(&mut self, subject: &SetSubject) {
        let text = locale(self.language);
        let count = text.card.puzzles.of(subject.set.tokens().len());
        let levels = subject.levels.map(|(lowest, highest)| {
            let words = text.card.levels_between(lowest, highest);
            (LEVELS.fit(&words, text.typeface), highest)
        });
        let bound = 36 * i16::from(subject.may_be_harder);
        let mut y = 250 - levels.as_ref().map_or(0, |(words, _)| words.height() + bound + 50) / 2;
        self.words(Block::of_lines(&count, text.typeface, 50, PANEL), (RIGHT, y), Role::Accent);
        if let Some((words, highest)) = levels {
            let baseline = y + 26 + words.ascent();
            y += words.height() + bound + 50;
            self.words(words, (RIGHT, baseline), Role::Ink);
            if subject.may_be_harder {
                self.label(Label::OrHarder, (RIGHT, y - 34), Role::Muted);
            }
            self.meter(highest, y);
        }
        let (sign, label, ink) = match subject.is_proper {
            true => (Part::Tick, Label::AllUnique, Role::Good),
            false => (Part::Exclamation, Label::SomeImproper, Role::Bad),
        };
        self.badge(sign, (RIGHT, y + 76), ink);
        self.label(label, (RIGHT, y + 144), ink);
    }
}
