//! The shapes that drawings are made of. The build script shares this file.

use maud::{Markup, Render, html};
use sudolink_assets::fonts::{Typeface, Weight, digit_outline};
use sudolink_assets::locale::locale;
use sudolink_grid::Digit;
use sudolink_link::{Font, Language};

use crate::text::Block;

pub(crate) const CELL: i16 = 60;
pub(crate) const THIN: i16 = 2;
pub(crate) const THICK: i16 = 4;
pub(crate) const BOX: i16 = 3 * CELL + 2 * THIN;
pub(crate) const SIDE: i16 = 3 * BOX + 4 * THICK;

/// How far from the board's edge row or column `line` starts.
pub(crate) fn offset(line: usize) -> i16 {
    let line = line as i16;
    THICK + line / 3 * (BOX + THICK) + line % 3 * (CELL + THIN)
}

/// A shape in one colour, drawn around its own origin: the board's corner for the first three,
/// the middle of the first baseline for text, and the centre for the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Frame,
    Boxes,
    Lines,
    Tile,
    /// By radius.
    Disc(u8),
    /// A level that the puzzle reaches.
    Pill,
    /// One that it does not: thinner, so that colour is not the only sign.
    Dash,
    Tick,
    Exclamation,
    Question,
    /// Opens a caption.
    Quote,
    Digit(Font, Weight, Digit),
    /// A pencil mark.
    Note(Font, Digit),
    /// In tenths, and whether it is exact.
    Rating(u8, bool),
    Label(Language, Label),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    Title,
    Clues(u8),
    Difficulty,
    Level(u8),
    OrHarder,
    Position,
    Unique,
    Complete,
    Multiple,
    None,
    Conflict,
    Unreadable,
    Cut,
}

/// In tenths. The hardest puzzles known stay under 12.
const HIGHEST_RATING: u8 = 139;
/// The width that text may take in a side panel.
pub(crate) const PANEL: f32 = 264.0;

impl Part {
    /// Every part that a drawing can hold, in order.
    pub fn all() -> Vec<Self> {
        use Label::*;
        let mut all =
            vec![Self::Frame, Self::Boxes, Self::Lines, Self::Tile, Self::Pill, Self::Dash];
        all.extend([Self::Disc(25), Self::Disc(28), Self::Tick, Self::Exclamation, Self::Question]);
        all.push(Self::Quote);
        for &font in Font::ALL {
            all.extend(Digit::all().map(|digit| Self::Note(font, digit)));
            for weight in [Weight::Clue, Weight::Entry] {
                all.extend(Digit::all().map(|digit| Self::Digit(font, weight, digit)));
            }
        }
        for tenths in 10..=HIGHEST_RATING {
            all.extend([true, false].map(|exact| Self::Rating(tenths, exact)));
        }
        let labels = [Title, Difficulty, OrHarder, Position, Unique, Complete, Multiple, None]
            .into_iter()
            .chain([Conflict, Unreadable, Cut])
            .chain((0..=81).map(Clues))
            .chain((0..locale(Language::English).card.levels.len() as u8).map(Level));
        for &language in Language::ALL {
            all.extend(labels.clone().map(|label| Self::Label(language, label)));
        }
        all.sort();
        all
    }

    /// The part alone, in black, with its origin at the document's corner.
    pub fn svg(self) -> String {
        document(1, 1, self.render())
    }

    /// Nothing for a part that is text, so that a program which draws only these links no font.
    pub(crate) fn without_words(self) -> Markup {
        match self {
            Self::Frame => html! { rect width=(SIDE) height=(SIDE) rx="14" {} },
            Self::Boxes => html! { path d=(boxes()) {} },
            Self::Lines => html! { path d=(lines()) {} },
            Self::Tile => html! { rect x="-27" y="-27" width="54" height="54" rx="8" {} },
            Self::Disc(radius) => html! { circle r=(radius) {} },
            Self::Pill => html! { rect x="-14" y="-5" width="28" height="10" rx="5" {} },
            Self::Dash => html! { rect x="-14" y="-2" width="28" height="4" rx="2" {} },
            Self::Tick => stroke("M-12 1l8 8 16-17", 6),
            Self::Exclamation => stroke("M0-14V2M0 14v.1", 7),
            Self::Question => stroke("M-7-7c0-9 14-9 14 0 0 6-7 5-7 11M0 13v.1", 4),
            Self::Quote => html! {
                @for x in [-12, 12] {
                    path d={ "M" (x) " -5a10 10 0 1 1-10 10c0-11 5-18 14-21l2 4c-4 2-6 4-6 7z" } {}
                }
            },
            Self::Digit(font, weight, digit) => {
                html! { path transform="scale(.044)" d=(digit_outline(font, weight, digit)) {} }
            }
            Self::Note(font, digit) => {
                html! { path transform="scale(.018)" d=(digit_outline(font, Weight::Clue, digit)) {} }
            }
            Self::Rating(..) | Self::Label(..) => html! {},
        }
    }
}

impl Render for Part {
    fn render(&self) -> Markup {
        match *self {
            Self::Rating(tenths, exact) => {
                let plus = if exact { "" } else { "+" };
                let rating = format!("{}.{}{plus}", tenths / 10, tenths % 10);
                Block::of_lines(&rating, Typeface::Latin, 108, PANEL).render()
            }
            Self::Label(language, label) => {
                let (words, size) = label.words(language);
                Block::of_lines(&words, locale(language).typeface, size, PANEL).render()
            }
            _ => self.without_words(),
        }
    }
}

impl Label {
    /// The text, and its size where it fits.
    fn words(self, language: Language) -> (String, u8) {
        let text = &locale(language).card;
        let (words, size) = match self {
            Self::Title => (text.sudoku, 62),
            Self::Clues(count) => return (text.clues.of(count.into()), 32),
            Self::Difficulty => (text.difficulty, 28),
            Self::Level(rank) => (text.levels[usize::from(rank)], 48),
            Self::OrHarder => (text.or_harder, 28),
            Self::Position => (text.position, 30),
            Self::Unique => (text.unique, 30),
            Self::Complete => (text.complete, 38),
            Self::Multiple => (text.multiple, 38),
            Self::None => (text.none, 38),
            Self::Conflict => (text.conflict, 38),
            Self::Unreadable => (text.unreadable, 38),
            Self::Cut => (text.cut, 38),
        };
        (words.to_owned(), size)
    }
}

fn stroke(path: &str, width: u8) -> Markup {
    html! {
        path d=(path) fill="none" stroke="currentColor" stroke-width=(width)
            stroke-linecap="round" stroke-linejoin="round" {}
    }
}

/// The frame's inside, less its four thick lines.
fn boxes() -> String {
    let mut path = String::new();
    for (row, column) in (0..9).map(|index| (index / 3, index % 3)) {
        let (left, top) = (offset(3 * column), offset(3 * row));
        let radius = |corner| if (row, column) == corner { 14 - THICK } else { 0 };
        let [a, b, c, d] = [(0, 0), (0, 2), (2, 2), (2, 0)].map(radius);
        let arc = |radius, x, y| format!("a{radius} {radius} 0 0 1 {x} {y}");
        path += &format!("M{left} {}{}H{}", top + a, arc(a, a, -a), left + BOX - b);
        path += &format!("{}V{}", arc(b, b, b), top + BOX - c);
        path += &format!("{}H{}{}z", arc(c, -c, c), left + d, arc(d, -d, -d));
    }
    path
}

fn lines() -> String {
    let mut path = String::new();
    for across in [1, 2, 4, 5, 7, 8].map(|line| offset(line) - THIN) {
        for along in [0, 3, 6].map(offset) {
            path += &format!("M{across} {along}h{THIN}v{BOX}h-{THIN}z");
            path += &format!("M{along} {across}h{BOX}v{THIN}h-{BOX}z");
        }
    }
    path
}

pub(crate) fn document(width: u16, height: u16, content: Markup) -> String {
    html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height)
            viewBox={ "0 0 " (width) " " (height) } fill="currentColor" { (content) }
    }
    .into_string()
}
