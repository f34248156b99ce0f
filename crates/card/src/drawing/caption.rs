//! The sender's words: under a quotation mark, in the plain ink, and in a panel of their own.

use std::ops::Range;

use sudolink_assets::locale::{Locale, fill};
use sudolink_assets::theme::Role;
use sudolink_link::Caption;

use super::{Drawing, Shape};
use crate::part::{PANEL, Part};
use crate::text::{Block, Room, drawable};

const TITLE: Room = Room { width: PANEL, height: 240, sizes: 26..=50, bytes: 5400 };
const AUTHOR: Room = Room { width: PANEL, height: 84, sizes: 22..=28, bytes: 2000 };
/// The quotation mark, with the space under it.
const MARK: i16 = 44;
/// Between the title and the author.
const GAP: i16 = 14;

pub(super) struct Quotation {
    title: Option<Block>,
    author: Option<Block>,
}

impl Quotation {
    /// There is none where the fonts lack the title's script. An author's name that they lack is
    /// left out alone.
    pub(super) fn new(caption: &Caption, locale: &Locale) -> Option<Self> {
        let title = caption.title().and_then(drawable);
        if title.is_none() && caption.title().is_some_and(|it| it.contains(char::is_alphabetic)) {
            return None;
        }
        let author = caption.author().and_then(drawable);
        let author = author.map(|author| fill(locale.caption.by, &[("author", &author)]));
        let title = title.map(|title| TITLE.fit(&title, locale.typeface));
        let author = author.map(|author| AUTHOR.fit(&author, locale.typeface));
        (title.is_some() || author.is_some()).then_some(Self { title, author })
    }

    /// Draws it in the middle of the card, or as near to that as `rows` allow.
    pub(super) fn draw(self, card: &mut Drawing, middle: i16, rows: Range<i16>, mark: Role) {
        let author_ink = if self.title.is_some() { Role::Muted } else { Role::Ink };
        let blocks = [(self.title, Role::Ink), (self.author, author_ink)];
        let blocks: Vec<_> = blocks.into_iter().filter_map(|(it, ink)| Some((it?, ink))).collect();
        let height = MARK - GAP + blocks.iter().map(|(it, _)| it.height() + GAP).sum::<i16>();
        let mut top = ((card.height as i16 - height) / 2).min(rows.end - height).max(rows.start);
        card.put(Part::Quote, (middle, top + 16), mark, Role::Page);
        top += MARK;
        for (block, ink) in blocks {
            let baseline = top + block.ascent();
            top += block.height() + GAP;
            card.put(Shape::Text(block), (middle, baseline), ink, Role::Page);
        }
    }
}
