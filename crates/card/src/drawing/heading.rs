//! The sender's caption and the time to beat. They stand above the board, where every crop keeps them.

use std::ops::Range;

use sudolink_assets::CARD_SIZE;
use sudolink_assets::locale::{Locale, fill};
use sudolink_assets::theme::Role;
use sudolink_link::{Caption, Score};

use super::board::{MARGIN, Stage};
use super::{Drawing, Shape};
use crate::part::Part;
use crate::text::{Block, TextBox, drawable, is_drawn_whole};

/// The estimate at which a card's file is still under 32 KB. A caption that would pass it is shrunk,
/// and then cut.
const MOST_BYTES: u32 = 29_700;
/// The same for a variant's card and 48 KB.
const MOST_VARIANT_BYTES: u32 = 40_000;
/// A caption may take this much however full the board is: about 50 Latin letters.
const LEAST_BYTES: u32 = 5_100;
const ROWS: Range<i16> = 16..Stage::UNDER_HEADING.corner.1 - MARGIN;
const HEIGHT: i16 = ROWS.end - ROWS.start;
/// The quotation mark, with the space after it.
const MARK: i16 = 58;
/// With the mark, it is a little narrower than a square crop.
const WIDTH: f32 = 548.0;

/// Whether cards leave out any of a title or an author, because the fonts lack a letter or a sign.
pub fn omits_part_of(caption: &Caption) -> bool {
    [caption.title(), caption.author()].into_iter().flatten().any(|text| !is_drawn_whole(text))
}

pub(super) struct Heading {
    title: Option<String>,
    author: Option<String>,
    score: Option<Score>,
    locale: &'static Locale,
}

impl Heading {
    /// A title or an author whose script the fonts lack is left out. Returns `None` if nothing is left.
    pub(super) fn new(
        caption: &Caption,
        score: Option<Score>,
        locale: &'static Locale,
    ) -> Option<Self> {
        let title = caption.title().and_then(drawable);
        let author = caption.author().and_then(drawable);
        let author = author.map(|author| fill(locale.caption.by, &[("author", &author)]));
        let is_empty = title.is_none() && author.is_none() && score.is_none();
        (!is_empty).then_some(Self { title, author, score, locale })
    }

    /// Draws it after all else, since it may take only the bytes that are left. `mark` is the quotation mark's colour.
    pub(super) fn draw(self, card: &mut Drawing, mark: Option<Role>) {
        let most = if card.scene.is_some() { MOST_VARIANT_BYTES } else { MOST_BYTES };
        let own = self.score_lines();
        let taken = card.bytes() + own.iter().map(|it| it.0.bytes()).sum::<u32>();
        let room = HEIGHT - height(&own);
        let quoted = self.caption_lines(most.saturating_sub(taken).max(LEAST_BYTES), room);
        let middle = CARD_SIZE.0 as i16 / 2;
        let mut top = ROWS.start + (room - height(&quoted)) / 2;
        if let Some((width, mark)) = quoted.iter().map(|it| it.0.width()).max().zip(mark) {
            let y = top + (quoted[0].0.ascent() * 2 / 3).max(20);
            card.put(Part::Quote, (middle - width / 2 - 6, y), mark, Role::Page);
        }
        for (lines, x) in [(quoted, middle + mark.map_or(0, |_| MARK / 2)), (own, middle)] {
            for (block, ink) in lines {
                let baseline = top + block.ascent();
                top += block.height();
                card.put(Shape::Text(block), (x, baseline), ink, Role::Page);
            }
        }
    }

    /// Under a caption, the time and its hints share one line.
    fn score_lines(&self) -> Vec<(Block, Role)> {
        let Some(score) = self.score else { return Vec::new() };
        let text = &self.locale.card;
        let line = |words: &str, size| {
            Block::of_lines(words, self.locale.typeface, size, WIDTH + f32::from(MARK))
        };
        let time = format!("{} {}", text.to_beat, score.clock());
        let hints = text.hints_taken(score.hints());
        match self.title.is_some() || self.author.is_some() {
            true => vec![(line(&format!("{time} · {hints}"), 32), Role::Accent)],
            false => vec![(line(&time, 48), Role::Accent), (line(&hints, 26), Role::Muted)],
        }
    }

    fn caption_lines(&self, bytes: u32, room: i16) -> Vec<(Block, Role)> {
        let fit = |text: &str, height, sizes, bytes| {
            TextBox { width: WIDTH, height, sizes, bytes }.fit(text, self.locale.typeface)
        };
        match (&self.title, &self.author) {
            (Some(title), Some(author)) if self.score.is_some() => {
                let both = fill(self.locale.caption.both, &[("title", title), ("by", author)]);
                vec![(fit(&both, room, 20..=40, bytes), Role::Ink)]
            }
            (Some(title), Some(author)) => {
                let author = fit(author, 33, 20..=26, bytes * 2 / 5);
                let left = bytes.saturating_sub(author.bytes());
                let title = fit(title, room - author.height(), 24..=48, left);
                vec![(title, Role::Ink), (author, Role::Muted)]
            }
            (Some(only), None) | (None, Some(only)) => {
                let smallest = if self.score.is_some() { 20 } else { 24 };
                vec![(fit(only, room, smallest..=52, bytes), Role::Ink)]
            }
            (None, None) => Vec::new(),
        }
    }
}

fn height(lines: &[(Block, Role)]) -> i16 {
    lines.iter().map(|it| it.0.height()).sum()
}
