use std::fmt;

use crate::Position;
use crate::route::{parse_version, write_fixed};

/// What is asked for about a puzzle: the part of the path after the token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::EnumCount))]
#[non_exhaustive]
pub enum View {
    /// Nothing follows the token.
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
    /// `/at/{position}`
    Position(Position),
    /// `/at/{position}.png`
    PositionCard(Position),
    /// `/at/{position}/card-{version}.png`
    VersionedPositionCard(Position, u32),
    /// `/at/{position}/check.json`
    Check(Position),
    /// `/at/{position}/hint.json`
    Hint(Position),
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

pub(crate) const FIXED_VIEWS: [(&str, View); 20] = [
    ("", View::Page),
    (".png", View::Card),
    (".svg", View::BoardSvg),
    (".txt", View::Text),
    (".json", View::Facts),
    ("/board.png", View::BoardPng),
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
    /// Reads what follows a link, which ends in `position` if it has one.
    pub(crate) fn parse(path: &str, position: Option<Position>) -> Option<Self> {
        if let Some((_, view)) = FIXED_VIEWS.iter().find(|(fixed, _)| *fixed == path) {
            return Some(*view);
        }
        if let Some(page) = path.strip_prefix("/steps/") {
            return page.parse().ok().filter(|&page| page > 0).map(Self::Steps);
        }
        if let Some(number) = path.strip_prefix("/step/") {
            return number.parse().ok().filter(|&number| number > 0).map(Self::Step);
        }
        match path {
            "/check.json" => position.map(Self::Check),
            "/hint.json" => position.map(Self::Hint),
            _ => parse_card_version(path).map(Self::VersionedCard),
        }
    }

    /// The position that the view names.
    pub(crate) fn position(self) -> Option<Position> {
        match self {
            Self::Position(position)
            | Self::PositionCard(position)
            | Self::VersionedPositionCard(position, _)
            | Self::Check(position)
            | Self::Hint(position) => Some(position),
            _ => None,
        }
    }

    /// The same view, of a link that holds the position itself.
    pub(crate) fn apart_from_position(self) -> Self {
        match self {
            Self::Position(_) => Self::Page,
            Self::PositionCard(_) => Self::Card,
            Self::VersionedPositionCard(_, version) => Self::VersionedCard(version),
            _ => self,
        }
    }

    /// The variant that names this view of a position, where there is one.
    pub(crate) fn at(self, position: Position) -> Option<Self> {
        match self {
            Self::Page => Some(Self::Position(position)),
            Self::Card => Some(Self::PositionCard(position)),
            Self::VersionedCard(version) => Some(Self::VersionedPositionCard(position, version)),
            Self::Check(_) | Self::Hint(_) => Some(self),
            _ => None,
        }
    }

    /// Writes what follows the link and its position.
    pub(crate) fn write_ending(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.apart_from_position() {
            Self::VersionedCard(version) => write!(f, "/card-{version:08x}.png"),
            Self::Steps(page) if page != 1 => write!(f, "/steps/{page}"),
            Self::Step(number) => write!(f, "/step/{number}"),
            Self::Check(_) => f.write_str("/check.json"),
            Self::Hint(_) => f.write_str("/hint.json"),
            view => write_fixed(f, &FIXED_VIEWS, &view),
        }
    }
}

pub(crate) fn parse_card_version(path: &str) -> Option<u32> {
    parse_version(path.strip_prefix("/card-")?.strip_suffix(".png")?)
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(position) = self.position() {
            write!(f, "/at/{position}")?;
        }
        self.write_ending(f)
    }
}
