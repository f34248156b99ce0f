//! The link preview. Every platform's crop keeps x 285 to 915, so the board is in the middle.
//!
//! ```text
//! |   Sudoku    +-----------+  Difficulty |
//! |  21 clues   |           |     7.2     |
//! |     (v)     |   board   |   Master    |
//! | one solution+-----------+   = = = -   |
//! ```

use sudolink_assets::CARD_SIZE;
use sudolink_assets::theme::Role;
use sudolink_grid::Verdict;
use sudolink_link::{Language, Link, Look};
use sudolink_rater::{Level, Rating};

use super::Drawing;
use super::board::Board;
use crate::part::{Label, Part, SIDE};

const CORNER: (i16, i16) = ((CARD_SIZE.0 as i16 - SIDE) / 2, (CARD_SIZE.1 as i16 - SIDE) / 2);
/// The middles of the two side panels.
const LEFT: i16 = CORNER.0 / 2;
const RIGHT: i16 = CARD_SIZE.0 as i16 - LEFT;

/// All that a card shows.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub link: &'a Link,
    pub verdict: &'a Verdict,
    pub rating: Option<Rating>,
}

pub fn card(subject: &Subject) -> Drawing {
    let mut card = Card::new(subject.link.look());
    Board::new(&mut card.drawing, CORNER).fill(subject);
    let clues = Label::Clues(subject.link.grid().clue_count() as u8);
    let Some(rating) = subject.rating else {
        card.label(Label::Title, (LEFT, 310), Role::Ink);
        card.label(clues, (LEFT, 362), Role::Muted);
        card.finding(match subject.verdict {
            Verdict::Unique(_) => Label::Complete,
            Verdict::Multiple(..) => Label::Multiple,
            Verdict::None => Label::None,
            Verdict::Conflict(_) => Label::Conflict,
        });
        return card.drawing;
    };
    if subject.link.position().is_some() {
        card.label(Label::Title, (LEFT, 200), Role::Ink);
        card.label(Label::Position, (LEFT, 254), Role::Accent);
    } else {
        card.label(Label::Title, (LEFT, 234), Role::Ink);
        card.label(clues, (LEFT, 284), Role::Muted);
    }
    card.badge(Part::Tick, (LEFT, 360), Role::Good);
    card.label(Label::Unique, (LEFT, 428), Role::Good);
    card.difficulty(rating);
    card.drawing
}

/// Stands in for the card of a token that cannot be read.
pub fn unreadable_card(look: Look) -> Drawing {
    let mut card = Card::new(look);
    Board::new(&mut card.drawing, CORNER);
    card.label(Label::Title, (LEFT, 334), Role::Ink);
    card.finding(Label::Unreadable);
    card.drawing
}

struct Card {
    drawing: Drawing,
    language: Language,
}

impl Card {
    fn new(Look { language, theme, .. }: Look) -> Self {
        let ((width, height), marks) = (CARD_SIZE, Vec::with_capacity(128));
        Self { drawing: Drawing { width, height, theme, background: Role::Page, marks }, language }
    }

    fn put(&mut self, part: Part, at: (i16, i16), ink: Role) {
        self.drawing.put(part, at, ink, Role::Page);
    }

    fn label(&mut self, label: Label, at: (i16, i16), ink: Role) {
        self.put(Part::Label(self.language, label), at, ink);
    }

    fn badge(&mut self, sign: Part, at: (i16, i16), ink: Role) {
        self.put(Part::Disc(28), at, ink);
        self.drawing.put(sign, at, Role::Page, ink);
    }

    fn finding(&mut self, label: Label) {
        let (sign, ink) = match label {
            Label::Complete => (Part::Tick, Role::Good),
            _ => (Part::Exclamation, Role::Bad),
        };
        self.badge(sign, (RIGHT, 270), ink);
        self.label(label, (RIGHT, 346), ink);
    }

    fn difficulty(&mut self, rating: Rating) {
        let rank = rating.level() as usize;
        self.label(Label::Difficulty, (RIGHT, 214), Role::Muted);
        self.put(Part::Rating(rating.tenths(), rating.is_exact()), (RIGHT, 318), Role::Accent);
        self.label(Label::Level(rank as u8), (RIGHT, 384), Role::Ink);
        let mut meter = 424;
        if !rating.has_exact_level() {
            self.label(Label::OrHarder, (RIGHT, 424), Role::Muted);
            meter += 36;
        }
        for step in 0..Level::ALL.len() {
            let (mark, ink) =
                if step <= rank { (Part::Pill, Role::Accent) } else { (Part::Dash, Role::Line) };
            self.put(mark, (RIGHT - 85 + 34 * step as i16, meter), ink);
        }
    }
}
