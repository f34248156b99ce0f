//! The shapes that drawings are made of. The build script shares this file.

use maud::{Markup, Render, html};
use sudolink_assets::fonts::{Typeface, Weight, digit_outline};
use sudolink_assets::locale::locale;
use sudolink_grid::{Digit, Level};
use sudolink_link::{Font, Language};

use crate::ruling::Ruling;
use crate::text::Block;

/// A shape in one colour, drawn around its own origin: the board's corner for the first three,
/// the middle of the first baseline for text, and the centre for the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Frame(Ruling),
    Boxes(Ruling),
    Lines(Ruling),
    Tile(Ruling),
    /// By radius.
    Disc(u8),
    /// A level that the puzzle reaches.
    Pill,
    /// A level that it does not reach. It is thinner, so that colour is not the only cue.
    Dash,
    Tick,
    Exclamation,
    Question,
    /// Opens a caption.
    Quote,
    Digit(Ruling, Font, Weight, Digit),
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
    Level(Level),
    OrHarder,
    Position,
    Unique,
    Complete,
    Multiple,
    None,
    Conflict,
    Unreadable,
    Cut,
    AllUnique,
    SomeImproper,
}

/// In tenths. The hardest puzzles known stay under 12.
const HIGHEST_RATING: u8 = 139;
/// The width that text may take in a side panel.
pub(crate) const PANEL: f32 = 264.0;

impl Part {
    /// Every part that a drawing can hold, in order.
    pub fn all() -> Vec<Self> {
        use Label::*;
        let mut all = vec![Self::Pill, Self::Dash, Self::Quote];
        all.extend([Self::Tick, Self::Exclamation, Self::Question]);
        for ruling in [Ruling::Full, Ruling::Medium, Ruling::Small, Ruling::Tiny] {
            all.extend([Self::Frame(ruling), Self::Boxes(ruling), Self::Lines(ruling)]);
        }
        for &font in Font::ALL {
            all.extend(Digit::all().map(|digit| Self::Note(font, digit)));
        }
        for ruling in [Ruling::Full, Ruling::Medium] {
            let (outer, inner) = ruling.ring();
            all.extend([Self::Tile(ruling), Self::Disc(outer), Self::Disc(inner)]);
            for &font in Font::ALL {
                for weight in [Weight::Clue, Weight::Entry] {
                    all.extend(Digit::all().map(|it| Self::Digit(ruling, font, weight, it)));
                }
            }
        }
        for tenths in 10..=HIGHEST_RATING {
            all.extend([true, false].map(|exact| Self::Rating(tenths, exact)));
        }
        let labels = [Title, Difficulty, OrHarder, Position, Unique, Complete, Multiple, None]
            .into_iter()
            .chain([Conflict, Unreadable, Cut, AllUnique, SomeImproper])
            .chain((0..=81).map(Clues))
            .chain(sudolink_grid::Level::ALL.map(Level));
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

    /// Renders the part unless it is text, so that a program that calls only this links no fonts.
    pub(crate) fn without_words(self) -> Markup {
        match self {
            Self::Frame(it) => {
                html! { rect width=(it.side()) height=(it.side()) rx=(it.radius()) {} }
            }
            Self::Boxes(ruling) => html! { path d=(ruling.boxes()) {} },
            Self::Lines(ruling) => html! { path d=(ruling.lines()) {} },
            Self::Tile(ruling) => {
                let side = ruling.cell() - 6;
                html! { rect x=(-side / 2) y=(-side / 2) width=(side) height=(side) rx="8" {} }
            }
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
            Self::Digit(ruling, font, weight, digit) => {
                let scale = if ruling == Ruling::Full { "scale(.044)" } else { "scale(.037)" };
                html! { path transform=(scale) d=(digit_outline(font, weight, digit)) {} }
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
            Self::Level(level) => (text.level(level), 48),
            Self::OrHarder => (text.or_harder, 28),
            Self::Position => (text.position, 30),
            Self::Unique => (text.unique, 30),
            Self::Complete => (text.complete, 38),
            Self::Multiple => (text.multiple, 38),
            Self::None => (text.none, 38),
            Self::Conflict => (text.conflict, 38),
            Self::Unreadable => (text.unreadable, 38),
            Self::Cut => (text.cut, 38),
            Self::AllUnique => (text.all_unique, 30),
            Self::SomeImproper => (text.some_improper, 30),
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

pub(crate) fn document(width: u16, height: u16, content: Markup) -> String {
    html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height)
            viewBox={ "0 0 " (width) " " (height) } fill="currentColor" { (content) }
    }
    .into_string()
}
