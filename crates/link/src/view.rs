use std::fmt;

use crate::route::{parse_version, write_fixed};

/// What is asked for about a puzzle: the part of the path after its link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::EnumCount))]
pub enum View {
    /// Nothing follows the link.
    Page,
    /// `.png`
    Card,
    /// `/card-{version}.png`
    VersionedCard(u32),
    /// `.svg`
    BoardSvg,
    /// `/board.png`
    BoardPng,
    /// `.txt`
    Text,
    /// `.json`
    Facts,
    /// `/edit`
    Edit,
    /// `/embed`
    Embed,
    /// `/print`
    Print,
    /// `/oembed.json`
    OEmbed,
    /// `/qr.svg`
    Qr,
    /// `/solution`
    Solution,
    /// `/steps` for page 1, then `/steps/{page}`
    Steps(u8),
    /// `/check.json`, which only a link with a position has
    Check,
    /// `/hint.json`, which only a link with a position has
    Hint,
    /// `/solution.json`
    SolutionJson,
    /// `/solution.png`
    SolutionPng,
    /// `/solution.svg`
    SolutionSvg,
    /// `/next`, which leads to another puzzle of the same level
    Next,
    /// `/easier`
    Easier,
    /// `/harder`
    Harder,
    /// `/details.json`: the facts, and what setters quote
    Details,
    /// `/step/{number}`: the walkthrough's page with that step, which is shown in full
    Step(u16),
}

pub(crate) const FIXED_VIEWS: [(&str, View); 22] = [
    ("", View::Page),
    (".png", View::Card),
    (".svg", View::BoardSvg),
    (".txt", View::Text),
    (".json", View::Facts),
    ("/board.png", View::BoardPng),
    ("/check.json", View::Check),
    ("/hint.json", View::Hint),
    ("/details.json", View::Details),
    ("/edit", View::Edit),
    ("/embed", View::Embed),
    ("/print", View::Print),
    ("/oembed.json", View::OEmbed),
    ("/qr.svg", View::Qr),
    ("/solution", View::Solution),
    ("/solution.json", View::SolutionJson),
    ("/solution.png", View::SolutionPng),
    ("/solution.svg", View::SolutionSvg),
    ("/next", View::Next),
    ("/easier", View::Easier),
    ("/harder", View::Harder),
    ("/steps", View::Steps(1)),
];

impl View {
    /// Reads what follows a link.
    pub(crate) fn parse(path: &str) -> Option<Self> {
        if let Some((_, view)) = FIXED_VIEWS.iter().find(|(fixed, _)| *fixed == path) {
            return Some(*view);
        }
        if let Some(page) = path.strip_prefix("/steps/") {
            return page.parse().ok().filter(|&page| page > 0).map(Self::Steps);
        }
        if let Some(number) = path.strip_prefix("/step/") {
            return number.parse().ok().filter(|&number| number > 0).map(Self::Step);
        }
        parse_card_version(path).map(Self::VersionedCard)
    }

    pub(crate) fn needs_position(self) -> bool {
        matches!(self, Self::Check | Self::Hint)
    }
}

pub(crate) fn parse_card_version(path: &str) -> Option<u32> {
    parse_version(path.strip_prefix("/card-")?.strip_suffix(".png")?)
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::VersionedCard(version) => write!(f, "/card-{version:08x}.png"),
            Self::Steps(page) if page != 1 => write!(f, "/steps/{page}"),
            Self::Step(number) => write!(f, "/step/{number}"),
            _ => write_fixed(f, &FIXED_VIEWS, self),
        }
    }
}
