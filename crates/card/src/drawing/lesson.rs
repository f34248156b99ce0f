//! A lesson's card: its name, and its example with the pattern marked.

use sudolink_assets::locale::locale;
use sudolink_assets::theme::Role;
use sudolink_grid::{CellSet, Grid, Level, Notes};
use sudolink_link::{Language, Link};
use sudolink_rater::Candidate;

use super::board::{Board, Stage, put_on_card};
use super::panels::{CORNER, Card, LEFT, MIDDLE, RIGHT};
use super::{Brand, Drawing};
use crate::part::{Label, PANEL};
use crate::text::TextBox;

/// All that a lesson's card shows.
pub struct LessonSubject<'a> {
    pub language: Language,
    pub title: &'a str,
    pub level: Option<Level>,
    pub clues: &'a Grid,
    /// The clues, and the digits that have been found.
    pub board: &'a Grid,
    pub notes: &'a Notes,
    pub pattern: CellSet,
    pub removed: &'a [Candidate],
    /// A variant's example is its position, in place of all the above from `clues` on.
    pub variant: Option<&'a Link>,
}

pub fn lesson_card<'a>(subject: &LessonSubject, brand: Brand<'a>) -> Drawing<'a> {
    let mut card = Card::new(subject.language.into(), brand);
    match subject.variant {
        Some(link) => put_on_card(&mut card.drawing, Stage::WHOLE, link, CellSet::EMPTY),
        None => Board::new(&mut card.drawing, CORNER).fill_example(subject),
    }
    // A name such as X-Wing stays on one line, and a gloss in brackets may take the next.
    let title = subject.title.replace("-W", "\u{2011}W").replace('（', " （");
    card.centred(&title, 26..=56, (LEFT, MIDDLE), Role::Ink);
    let series = locale(subject.language).lessons.title;
    let Some(level) = subject.level else {
        card.centred(series, 26..=44, (RIGHT, MIDDLE), Role::Accent);
        return card.drawing;
    };
    card.centred(series, 26..=34, (RIGHT, MIDDLE - 60), Role::Accent);
    card.label(Label::Level(level), (RIGHT, MIDDLE + 40), Role::Ink);
    card.meter(level, MIDDLE + 80);
    card.drawing
}

impl Card<'_> {
    fn centred(
        &mut self,
        text: &str,
        sizes: std::ops::RangeInclusive<u8>,
        (x, y): (i16, i16),
        ink: Role,
    ) {
        let room = TextBox { width: PANEL, height: 220, sizes, bytes: u32::MAX };
        let words = room.fit(text, locale(self.language).typeface);
        let baseline = y - words.height() / 2 + words.ascent();
        self.words(words, (x, baseline), ink);
    }
}
