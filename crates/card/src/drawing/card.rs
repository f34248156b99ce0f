//! The link preview. Every platform's crop keeps x 285 to 915, so the board is in the middle.
//!
//! ```text
//! |   Sudoku    +-----------+  Difficulty |
//! |  21 clues   |           |     7.2     |
//! |     (v)     |   board   |   Master    |
//! | one solution|           |   = = = -   |
//! |  site name  +-----------+             |
//! ```
//!
//! A caption and a time to beat take the left panel, and all that the site itself says then stands on
//! the right.

use sudolink_assets::CARD_SIZE;
use sudolink_assets::fonts::Typeface;
use sudolink_assets::locale::locale;
use sudolink_assets::theme::{Colors, Role};
use sudolink_link::{Link, Look, Position, Score};
use sudolink_rater::{Level, Rating};
use sudolink_variant::Verdict;

use super::board::{Board, put_on_card};
use super::caption::Quotation;
use super::panels::{CORNER, Card, LEFT, MIDDLE, RIGHT};
use super::{Brand, Drawing};
use crate::part::{Label, PANEL, Part};
use crate::text::Block;

const SCORE_HEIGHT: i16 = 160;

/// All that a card shows.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub link: &'a Link,
    pub verdict: &'a Verdict,
    pub rating: Option<Rating>,
    /// A variant has a level, and no rating.
    pub variant_level: Option<Level>,
}

pub fn card<'a>(subject: &Subject, brand: Brand<'a>) -> Drawing<'a> {
    let Subject { link, verdict, .. } = *subject;
    // People see a preview without asking for it, so it must not give the solution away.
    if link.position().is_some_and(Position::is_finished) {
        return card(&Subject { link: &link.without_position(), ..*subject }, brand);
    }
    let mut card = Card::new(link.look(), brand);
    put_on_card(&mut card.drawing, link, verdict.faulty_cells());
    let quotation = Quotation::new(link.caption(), locale(card.language));
    // There is no time to beat in a grid that is no puzzle.
    let score = link.score().filter(|_| subject.is_playable());
    if quotation.is_none() && score.is_none() {
        card.facts_on_both_sides(subject);
        return card.drawing;
    }
    card.facts_on_the_right(subject);
    let mut rows = CORNER.1..card.left_foot;
    if let Some(score) = score {
        let middle = if quotation.is_some() { 420 } else { MIDDLE };
        let top = (middle - SCORE_HEIGHT / 2).min(rows.end - SCORE_HEIGHT);
        card.score(score, top);
        rows.end = top - 36;
    }
    if let Some(quotation) = quotation {
        // The palette has no room for the accent beside the colours of a fault.
        let mark = if subject.is_playable() { Role::Accent } else { Role::Muted };
        quotation.draw(&mut card.drawing, LEFT, rows, mark);
    }
    card.drawing
}

/// Stands in for the card of a token that cannot be read.
pub fn unreadable_card(look: Look, brand: Brand<'_>) -> Drawing<'_> {
    let mut card = Card::new(look, brand);
    Board::new(&mut card.drawing, CORNER);
    card.label(Label::Title, (LEFT, 334), Role::Ink);
    card.status(Label::Unreadable, 270);
    card.drawing
}

/// A generic card, for a page that cannot tell a crawler which puzzle it holds. It shows covered
/// tiles instead of clues.
pub fn general_card<'a>(invitation: &str, brand: Brand<'a>) -> Drawing<'a> {
    let mut card = Card::new(Look::default(), brand);
    Board::new(&mut card.drawing, CORNER).cover_clues();
    card.label(Label::Title, (LEFT, 334), Role::Ink);
    let words = Block::of_lines(invitation, locale(card.language).typeface, 38, PANEL);
    card.words(words, (RIGHT, 304), Role::Accent);
    card.drawing
}

/// The card's board with empty panels.
pub fn bare_card(link: &Link, verdict: &Verdict) -> Drawing<'static> {
    let mut drawing = Drawing::new(CARD_SIZE, Colors::new(link.look().theme, None), Role::Page);
    put_on_card(&mut drawing, link, verdict.faulty_cells());
    drawing
}

impl Subject<'_> {
    /// Whether it is a puzzle with something left to solve, as far as is known.
    pub(super) fn is_playable(&self) -> bool {
        match self.link.classic() {
            Some(_) => self.rating.is_some(),
            None => self.link.sudoku().is_playable(self.verdict),
        }
    }

    fn clues(&self) -> Label {
        Label::Clues(self.link.sudoku().clue_cells().len() as u8)
    }

    /// The status label for a grid that is not playable.
    pub(super) fn status(&self) -> Label {
        match self.verdict {
            Verdict::Unique(_) => Label::Complete,
            Verdict::Multiple(..) => Label::Multiple,
            Verdict::None | Verdict::Undecided => Label::None,
            Verdict::Conflict(_) if self.link.token().looks_cut() => Label::Cut,
            Verdict::Conflict(_) if self.link.classic().is_some() => Label::Conflict,
            // Some languages' words for a clash speak of a repeated digit.
            Verdict::Conflict(_) => Label::None,
        }
    }
}

impl Card<'_> {
    fn facts_on_both_sides(&mut self, subject: &Subject) {
        if subject.link.classic().is_none() {
            return self.variant_on_both_sides(subject);
        }
        let Some(rating) = subject.rating else {
            self.label(Label::Title, (LEFT, 310), Role::Ink);
            self.label(subject.clues(), (LEFT, 362), Role::Muted);
            return self.status(subject.status(), 270);
        };
        let tick = 360.min(self.left_foot - 120);
        if subject.link.position().is_some() {
            self.label(Label::Title, (LEFT, tick - 160), Role::Ink);
            self.label(Label::Position, (LEFT, tick - 106), Role::Accent);
        } else {
            self.label(Label::Title, (LEFT, tick - 126), Role::Ink);
            self.label(subject.clues(), (LEFT, tick - 76), Role::Muted);
        }
        self.unique((LEFT, tick));
        self.difficulty(rating, 214);
    }

    fn facts_on_the_right(&mut self, subject: &Subject) {
        if subject.link.classic().is_none() {
            return self.variant_on_the_right(subject);
        }
        let Some(rating) = subject.rating else {
            self.label(subject.clues(), (RIGHT, 220), Role::Muted);
            return self.status(subject.status(), 296);
        };
        let is_position = subject.link.position().is_some();
        let top = 112 - 18 * (i16::from(is_position) + i16::from(!rating.has_exact_level()));
        let meter = self.difficulty(rating, top);
        if is_position {
            self.label(Label::Position, (RIGHT, meter + 58), Role::Accent);
            self.unique((RIGHT, meter + 152));
        } else {
            self.label(subject.clues(), (RIGHT, meter + 58), Role::Muted);
            self.unique((RIGHT, meter + 116));
        }
    }

    fn score(&mut self, score: Score, top: i16) {
        let text = locale(self.language);
        let time = Block::of_lines(&score.clock(), Typeface::Latin, 76, PANEL);
        let hints =
            Block::of_lines(&text.card.hints_taken(score.hints()), text.typeface, 28, PANEL);
        self.label(Label::ToBeat, (LEFT, top + 28), Role::Ink);
        self.words(time, (LEFT, top + 108), Role::Accent);
        self.words(hints, (LEFT, top + 154), Role::Muted);
    }

    pub(super) fn unique(&mut self, (x, y): (i16, i16)) {
        self.badge(Part::Tick, (x, y), Role::Good);
        self.label(Label::Unique, (x, y + 68), Role::Good);
    }

    pub(super) fn status(&mut self, label: Label, y: i16) {
        let (sign, ink) = match label {
            Label::Complete => (Part::Tick, Role::Good),
            _ => (Part::Exclamation, Role::Bad),
        };
        self.badge(sign, (RIGHT, y), ink);
        self.label(label, (RIGHT, y + 76), ink);
    }

    /// Draws from the first baseline, `y`, down to the meter, and returns where that is.
    fn difficulty(&mut self, rating: Rating, y: i16) -> i16 {
        self.label(Label::Difficulty, (RIGHT, y), Role::Muted);
        self.put(Part::Rating(rating.tenths(), rating.is_exact()), (RIGHT, y + 104), Role::Accent);
        self.label(Label::Level(rating.level()), (RIGHT, y + 170), Role::Ink);
        let mut meter = y + 210;
        if !rating.has_exact_level() {
            self.label(Label::OrHarder, (RIGHT, meter), Role::Muted);
            meter += 36;
        }
        self.meter(rating.level(), meter);
        meter
    }
}
