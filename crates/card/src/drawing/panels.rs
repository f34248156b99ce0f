//! What every card has: a square in the middle, and a panel on each side of it.

use sudolink_assets::CARD_SIZE;
use sudolink_assets::locale::locale;
use sudolink_assets::theme::{Colors, Role};
use sudolink_link::{Language, Look};
use sudolink_rater::Level;

use super::{Brand, Drawing, Shape};
use crate::part::{Label, Part};
use crate::ruling::SIDE;
use crate::text::Block;

pub(super) const CORNER: (i16, i16) =
    ((CARD_SIZE.0 as i16 - SIDE) / 2, (CARD_SIZE.1 as i16 - SIDE) / 2);
/// The middles of the two side panels.
pub(super) const LEFT: i16 = CORNER.0 / 2;
pub(super) const RIGHT: i16 = CARD_SIZE.0 as i16 - LEFT;
pub(super) const MIDDLE: i16 = CARD_SIZE.1 as i16 / 2;

pub(super) struct Card<'a> {
    pub(super) drawing: Drawing<'a>,
    pub(super) language: Language,
    /// The lowest row of the left panel that the brand leaves free.
    pub(super) left_foot: i16,
}

impl<'a> Card<'a> {
    pub(super) fn new(Look { language, theme, .. }: Look, brand: Brand<'a>) -> Self {
        let mut drawing = Drawing::new(CARD_SIZE, Colors::new(theme, brand.accent), Role::Page);
        let top = brand.draw(&mut drawing, locale(language).typeface, (LEFT, CORNER.1 + SIDE));
        Self { drawing, language, left_foot: top - 36 }
    }

    pub(super) fn put(&mut self, part: Part, at: (i16, i16), ink: Role) {
        self.drawing.put(part, at, ink, Role::Page);
    }

    pub(super) fn label(&mut self, label: Label, at: (i16, i16), ink: Role) {
        self.put(Part::Label(self.language, label), at, ink);
    }

    pub(super) fn badge(&mut self, sign: Part, at: (i16, i16), ink: Role) {
        self.put(Part::Disc(28), at, ink);
        self.drawing.put(sign, at, Role::Page, ink);
    }

    pub(super) fn words(&mut self, words: Block, at: (i16, i16), ink: Role) {
        self.drawing.put(Shape::Text(words), at, ink, Role::Page);
    }

    pub(super) fn meter(&mut self, level: Level, y: i16) {
        for (step, each) in (0..).zip(Level::ALL) {
            let (mark, ink) =
                if each <= level { (Part::Pill, Role::Accent) } else { (Part::Dash, Role::Line) };
            self.put(mark, (RIGHT - 85 + 34 * step, y), ink);
        }
    }
}
