//! Draws the sender's caption in its own panel, under a quotation mark.

use std::ops::Range;

use sudolink_assets::fonts::Typeface;
use sudolink_assets::locale::{Locale, fill};
use sudolink_assets::theme::Role;
use sudolink_link::Caption;

use super::{Drawing, Shape};
use crate::part::{PANEL, Part};
use crate::text::{Block, TextBox, drawable, is_drawn_whole};

/// The estimate at which a card's file is still under 32 KB. A caption that would pass it is shrunk,
/// and then cut.
const MOST_BYTES: u32 = 29_700;
/// The same for a variant's card and 48 KB.
const MOST_VARIANT_BYTES: u32 = 40_000;
/// A caption may take this much however full the board is: about 50 Latin letters.
const LEAST_BYTES: u32 = 5_400;
/// The quotation mark, with the space under it.
const MARK: i16 = 44;
/// Between the title and the author.
const GAP: i16 = 14;

/// Whether cards leave out any of a title or an author, because the fonts lack a letter or a sign.
pub fn omits_part_of(caption: &Caption) -> bool {
    [caption.title(), caption.author()].into_iter().flatten().any(|text| !is_drawn_whole(text))
}

pub(super) struct Quotation {
    title: Option<String>,
    author: Option<String>,
    typeface: Typeface,
}

impl Quotation {
    /// A title or an author whose script the fonts lack is left out. Returns `None` if nothing is left.
    pub(super) fn new(caption: &Caption, locale: &Locale) -> Option<Self> {
        let title = caption.title().and_then(drawable);
        let author = caption.author().and_then(drawable);
        let author = author.map(|author| fill(locale.caption.by, &[("author", &author)]));
        (title.is_some() || author.is_some()).then_some(Self {
            title,
            author,
            typeface: locale.typeface,
        })
    }

    /// Draws it, after all else, in the middle of the card or as near to that as `rows` allow.
    pub(super) fn draw(self, card: &mut Drawing, middle: i16, rows: Range<i16>, mark: Role) {
        let most = if card.scene.is_some() { MOST_VARIANT_BYTES } else { MOST_BYTES };
        let blocks = self
            .blocks(most.saturating_sub(card.bytes()).max(LEAST_BYTES), rows.len() as i16 - MARK);
        let height = MARK - GAP + blocks.iter().map(|it| it.height() + GAP).sum::<i16>();
        let mut top = ((card.height as i16 - height) / 2).min(rows.end - height).max(rows.start);
        card.put(Part::Quote, (middle, top + 16), mark, Role::Page);
        top += MARK;
        for (block, ink) in blocks.into_iter().zip([Role::Ink, Role::Muted]) {
            let baseline = top + block.ascent();
            top += block.height() + GAP;
            card.put(Shape::Text(block), (middle, baseline), ink, Role::Page);
        }
    }

    fn blocks(&self, bytes: u32, room: i16) -> Vec<Block> {
        let fit = |text: &str, height, sizes, bytes| {
            TextBox { width: PANEL, height, sizes, bytes }.fit(text, self.typeface)
        };
        match (&self.title, &self.author) {
            (Some(title), Some(author)) => {
                let author = fit(author, (room / 3).min(84), 22..=28, bytes * 2 / 5);
                let height = (room - GAP - author.height()).min(240);
                vec![fit(title, height, 26..=50, bytes.saturating_sub(author.bytes())), author]
            }
            (Some(title), None) => vec![fit(title, room.min(300), 26..=50, bytes)],
            (None, author) => {
                author.iter().map(|author| fit(author, room.min(240), 26..=40, bytes)).collect()
            }
        }
    }
}
