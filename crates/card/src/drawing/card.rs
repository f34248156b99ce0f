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
//! A caption takes the left panel, and all that the site itself says then stands on the right.

use sudolink_assets::CARD_SIZE;
use sudolink_assets::locale::locale;
use sudolink_assets::theme::{Colors, Role};
use sudolink_grid::Verdict;
use sudolink_link::{Language, Link, Look, Position};
use sudolink_rater::{Level, Rating};

use super::board::Board;
use super::caption::Quotation;
use super::{Brand, Drawing, Shape};
use crate::part::{Label, PANEL, Part, SIDE};
use crate::text::Block;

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

pub fn card<'a>(subject: &Subject, brand: Brand<'a>) -> Drawing<'a> {
    let Subject { link, verdict, rating } = *subject;
    // A preview is seen unasked, so it never shows the solution.
    if link.position().is_some_and(Position::is_finished) {
        return card(&Subject { link: &link.without_position(), ..*subject }, brand);
    }
    let mut card = Card::new(link.look(), brand);
    Board::new(&mut card.drawing, CORNER).fill(link, verdict.faulty_cells());
    match Quotation::new(link.caption(), locale(card.language)) {
        Some(quotation) => {
            card.facts_on_the_right(subject);
            // The palette has no room for the accent beside the colours of a fault.
            let mark = if rating.is_some() { Role::Accent } else { Role::Muted };
            quotation.draw(&mut card.drawing, LEFT, CORNER.1..card.left_foot, mark);
        }
        None => card.facts_on_both_sides(subject),
    }
    card.drawing
}

/// Stands in for the card of a token that cannot be read.
pub fn unreadable_card(look: Look, brand: Brand<'_>) -> Drawing<'_> {
    let mut card = Card::new(look, brand);
    Board::new(&mut card.drawing, CORNER);
    card.label(Label::Title, (LEFT, 334), Role::Ink);
    card.finding(Label::Unreadable, 270);
    card.drawing
}

/// For a page that cannot tell a crawler which link it is. Its tiles claim no puzzle.
pub fn general_card<'a>(invitation: &str, brand: Brand<'a>) -> Drawing<'a> {
    let mut card = Card::new(Look::default(), brand);
    Board::new(&mut card.drawing, CORNER).cover_clues();
    card.label(Label::Title, (LEFT, 334), Role::Ink);
    let words = Block::of_lines(invitation, locale(card.language).typeface, 38, PANEL);
    card.drawing.put(Shape::Text(words), (RIGHT, 304), Role::Accent, Role::Page);
    card.drawing
}

/// The card's board with empty panels.
pub fn bare_card(link: &Link, verdict: &Verdict) -> Drawing<'static> {
    let mut drawing = Drawing::new(CARD_SIZE, Colors::new(link.look().theme, None), Role::Page);
    Board::new(&mut drawing, CORNER).fill(link, verdict.faulty_cells());
    drawing
}

impl Subject<'_> {
    fn clues(&self) -> Label {
        Label::Clues(self.link.grid().clue_count() as u8)
    }

    /// What there is to say about a grid with no rating.
    fn finding(&self) -> Label {
        match self.verdict {
            Verdict::Unique(_) => Label::Complete,
            Verdict::Multiple(..) => Label::Multiple,
            Verdict::None => Label::None,
            Verdict::Conflict(_) if self.link.token().looks_cut() => Label::Cut,
            Verdict::Conflict(_) => Label::Conflict,
        }
    }
}

struct Card<'a> {
    drawing: Drawing<'a>,
    language: Language,
    /// The lowest row of the left panel that the brand leaves free.
    left_foot: i16,
}

impl<'a> Card<'a> {
    fn new(Look { language, theme, .. }: Look, brand: Brand<'a>) -> Self {
        let mut drawing = Drawing::new(CARD_SIZE, Colors::new(theme, brand.accent), Role::Page);
        let top = brand.draw(&mut drawing, locale(language).typeface, (LEFT, CORNER.1 + SIDE));
        Self { drawing, language, left_foot: top - 36 }
    }

    fn facts_on_both_sides(&mut self, subject: &Subject) {
        let Some(rating) = subject.rating else {
            self.label(Label::Title, (LEFT, 310), Role::Ink);
            self.label(subject.clues(), (LEFT, 362), Role::Muted);
            return self.finding(subject.finding(), 270);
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
        let Some(rating) = subject.rating else {
            self.label(subject.clues(), (RIGHT, 220), Role::Muted);
            return self.finding(subject.finding(), 296);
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

    fn unique(&mut self, (x, y): (i16, i16)) {
        self.badge(Part::Tick, (x, y), Role::Good);
        self.label(Label::Unique, (x, y + 68), Role::Good);
    }

    fn finding(&mut self, label: Label, y: i16) {
        let (sign, ink) = match label {
            Label::Complete => (Part::Tick, Role::Good),
            _ => (Part::Exclamation, Role::Bad),
        };
        self.badge(sign, (RIGHT, y), ink);
        self.label(label, (RIGHT, y + 76), ink);
    }

    /// Draws from the first baseline, `y`, down to the meter, and returns where that is.
    fn difficulty(&mut self, rating: Rating, y: i16) -> i16 {
        let rank = rating.level() as usize;
        self.label(Label::Difficulty, (RIGHT, y), Role::Muted);
        self.put(Part::Rating(rating.tenths(), rating.is_exact()), (RIGHT, y + 104), Role::Accent);
        self.label(Label::Level(rank as u8), (RIGHT, y + 170), Role::Ink);
        let mut meter = y + 210;
        if !rating.has_exact_level() {
            self.label(Label::OrHarder, (RIGHT, meter), Role::Muted);
            meter += 36;
        }
        for step in 0..Level::ALL.len() {
            let (mark, ink) =
                if step <= rank { (Part::Pill, Role::Accent) } else { (Part::Dash, Role::Line) };
            self.put(mark, (RIGHT - 85 + 34 * step as i16, meter), ink);
        }
        meter
    }
}
