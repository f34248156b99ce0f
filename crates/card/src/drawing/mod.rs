//! What stands where on the card and the board.
//!
//! A [`Drawing`] is a list of [`Mark`]s, each one [`Part`] in one colour at a whole-pixel place.
//! There are few enough parts to rasterize them all in advance, which is how cards are made fast.

mod board;
mod card;

use maud::html;
use sudolink_assets::theme::{Role, color};
use sudolink_link::Theme;

pub use board::board;
pub use card::{Subject, card, unreadable_card};

use crate::part::{Part, document};

pub struct Drawing {
    pub width: u16,
    pub height: u16,
    pub theme: Theme,
    pub background: Role,
    /// In painting order.
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub part: Part,
    pub x: i16,
    pub y: i16,
    pub ink: Role,
    /// The colour that the part's edges fade into.
    pub on: Role,
}

impl Drawing {
    fn put(&mut self, part: Part, (x, y): (i16, i16), ink: Role, on: Role) {
        self.marks.push(Mark { part, x, y, ink, on });
    }

    pub fn svg(&self) -> String {
        let paint = |role| color(self.theme, role).to_string();
        let content = html! {
            rect width=(self.width) height=(self.height) fill=(paint(self.background)) {}
            @for mark in &self.marks {
                g transform={ "translate(" (mark.x) " " (mark.y) ")" } color=(paint(mark.ink)) {
                    (mark.part)
                }
            }
        };
        document(self.width, self.height, content)
    }
}
