use std::fmt;
use std::str::FromStr;

use percent_encoding::percent_decode_str;
use sudolink_grid::Grid;

use crate::{
    Caption, Daily, Language, Link, Look, Position, PositionError, PuzzleSet, Score, SetView,
    Token, TokenError, View, unp,
};

/// A path of the site. It parses from and prints as that path, without the query.
///
/// ```
/// use sudolink_link::{Route, View};
///
/// let route: Route = "/Ah3gBgSiIDgiIZiQlmdHZpgZ-WMcA.png".parse()?;
/// assert!(matches!(route, Route::Puzzle(_, View::Card)));
/// assert_eq!(route.to_string(), "/Ah3gBgSiIDgiIZiQlmdHZpgZ-WMcA.png");
/// # Ok::<(), sudolink_link::RouteError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::EnumCount))]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "one route a request, and most are puzzles")]
pub enum Route {
    /// `/` or `/{lang}`
    Home(Language),
    /// `/new`, where the form is sent
    New,
    /// `/{81 digits}`
    Digits(Grid),
    /// `/{token}` and a view of it. [`Route::link`] reads this variant and [`Route::Link`] alike.
    Puzzle(Token, View),
    /// `/assets/{version}/{name}`
    Asset {
        /// Changes with any asset's content.
        version: u32,
        /// The file's name.
        name: String,
    },
    /// `/robots.txt`
    Robots,
    /// `/favicon.ico`
    Favicon,
    /// `/apple-touch-icon.png`
    TouchIcon,
    /// `/openapi.json`
    OpenApi,
    /// `/.well-known/apple-app-site-association`
    AppleAssociation,
    /// `/.well-known/assetlinks.json`
    AndroidAssociation,
    /// A view of a link that [`Route::Puzzle`] cannot name. [`Link::route`] makes it.
    #[non_exhaustive]
    Link(Link, View),
    /// `/set/{token}/{token}/…` and a view of it
    Set(PuzzleSet, SetView),
    /// `/daily` and the addresses under it. With both a date and a level, the view may also be
    /// [`View::Card`] or [`View::Facts`].
    Daily(Daily, View),
    /// `/daily.atom`, and the same for a level or a language. [`Daily::feed`] makes it.
    Feed(Daily),
}

/// Why a path is no route.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RouteError {
    /// The first segment is neither a page's name nor a token.
    #[error(transparent)]
    Token(#[from] TokenError),
    /// The token is sound, but the position after it is not.
    #[error("{1}")]
    Position(Box<Token>, PositionError),
    /// The token is sound, but what follows it names nothing.
    #[error("the puzzle has no such page")]
    View(Box<Token>),
    /// The path is nothing like a puzzle's.
    #[error("there is no such page")]
    Unknown,
    /// The token is sound, but the caption after it is not. This is the route without it.
    #[error("the link's title and author were cut or changed")]
    Caption(Box<Route>),
    /// The token and the caption are sound, but what follows them has this fault.
    #[error("{1}")]
    AfterCaption(Box<Link>, Box<RouteError>),
    /// The token is sound, but the time to beat after it is not.
    #[error("the link's time to beat was cut or changed")]
    Score(Box<Token>),
    /// Some of a set's segments cannot be read. This is the route without them.
    #[error("a part of the set was cut or changed")]
    PartOfSet(Box<Route>),
    /// A set has too many puzzles.
    #[error("a set holds at most {} puzzles", PuzzleSet::MOST)]
    LongSet,
    /// What follows `/daily` names no day or level.
    #[error(
        "a daily puzzle's address is /daily/YYYY-MM-DD/LEVEL, with a real date and a level from easy to extreme"
    )]
    Daily,
}

impl RouteError {
    /// As much of a link as could be read.
    pub fn link(&self) -> Option<Link> {
        match self {
            Self::Position(token, _) | Self::View(token) | Self::Score(token) => {
                Some((**token).clone().into())
            }
            Self::Caption(route) => route.link().map(|(link, _)| link),
            Self::AfterCaption(link, _) => Some((**link).clone()),
            Self::Token(_) | Self::Unknown | Self::PartOfSet(_) | Self::LongSet | Self::Daily => {
                None
            }
        }
    }
}

pub(crate) const FIXED_ROUTES: [(&str, Route); 8] = [
    ("/", Route::Home(Language::English)),
    ("/new", Route::New),
    ("/robots.txt", Route::Robots),
    ("/favicon.ico", Route::Favicon),
    ("/apple-touch-icon.png", Route::TouchIcon),
    ("/openapi.json", Route::OpenApi),
    ("/.well-known/apple-app-site-association", Route::AppleAssociation),
    ("/.well-known/assetlinks.json", Route::AndroidAssociation),
];

impl Token {
    /// The route of one view of this token's puzzle.
    pub fn route(&self, view: View) -> Route {
        Route::Puzzle(self.clone(), view)
    }
}

impl FromStr for Route {
    type Err = RouteError;

    fn from_str(path: &str) -> Result<Self, RouteError> {
        Self::parse_decoded(&percent_decode_str(path).decode_utf8_lossy())
    }
}

impl Route {
    pub(crate) fn parse_decoded(path: &str) -> Result<Self, RouteError> {
        if let Some((_, route)) = FIXED_ROUTES.into_iter().find(|(fixed, _)| *fixed == path) {
            return Ok(route);
        }
        let path = path.strip_prefix('/').ok_or(RouteError::Unknown)?;
        if let Some(asset) = path.strip_prefix("assets/") {
            return parse_asset(asset).ok_or(RouteError::Unknown);
        }
        if let Some(language) = Language::ALL.iter().find(|l| l.name().eq_ignore_ascii_case(path)) {
            return Ok(Self::Home(*language));
        }
        if let Ok(grid) = path.parse() {
            return Ok(Self::Digits(grid));
        }
        if let Some((digits, rest)) = path.split_at_checked(81)
            && rest.starts_with(['/', '.'])
            && let Ok(grid) = digits.parse()
        {
            return parse_after_token(Link::new(&grid, Look::default()), rest);
        }
        let (token, rest) = match split_segment(path) {
            ("set", rest) => return PuzzleSet::parse(rest),
            ("daily", rest) => return Daily::parse(rest).ok_or(RouteError::Daily),
            parts => parts,
        };
        // Browsers and crawlers ask for these by themselves, and they could pass for tokens.
        let is_apples =
            token.starts_with("apple-touch-icon") || token == "apple-app-site-association";
        if token.is_empty() || is_apples {
            return Err(RouteError::Unknown);
        }
        let token: Token = token.parse().map_err(|error| {
            if is_word(token) { RouteError::Unknown } else { RouteError::Token(error) }
        })?;
        parse_after_token(token.into(), rest)
    }
}

/// What cannot be read is taken for a token only if it is no word, like `sitemap`, `About` or `FAQ`.
fn is_word(text: &str) -> bool {
    let capitals = text.matches(char::is_uppercase).count();
    let is_spelled = text.chars().all(|c| c.is_alphabetic() || c == '-')
        && (capitals <= 3 || !text.contains(char::is_lowercase));
    text.starts_with(char::is_lowercase) && capitals == 0
        || is_spelled && !unp::starts_as_ours(text)
}

pub(crate) fn split_segment(path: &str) -> (&str, &str) {
    path.split_at(path.find(['/', '.']).unwrap_or(path.len()))
}

fn parse_after_token(link: Link, path: &str) -> Result<Route, RouteError> {
    let segment = path.strip_prefix('/').map(split_segment);
    let Some((caption, rest)) = segment.filter(|(segment, _)| Caption::is_meant(segment)) else {
        return parse_after_caption(&link, path);
    };
    let Some(caption) = Caption::read(caption) else {
        // The damage may itself be a dot or a slash, and then the rest means nothing.
        let route = parse_after_caption(&link, rest).unwrap_or_else(|_| link.route(View::Page));
        return Err(RouteError::Caption(route.into()));
    };
    let link = link.with_caption(caption);
    parse_after_caption(&link, rest)
        .map_err(|error| RouteError::AfterCaption(link.into(), error.into()))
}

fn parse_after_caption(link: &Link, path: &str) -> Result<Route, RouteError> {
    let token = || Box::new(link.token().clone());
    let (link, rest) = match path.strip_prefix("/at/").map(split_segment) {
        Some((position, rest)) => match Position::parse(link.grid(), position) {
            Ok(position) => (&link.at(position), rest),
            Err(error) => return Err(RouteError::Position(token(), error)),
        },
        None => match path.strip_prefix("/beat/").map(split_segment) {
            Some((score, rest)) => {
                let score = Score::parse(score).ok_or_else(|| RouteError::Score(token()))?;
                (&link.with_score(score), rest)
            }
            None => (link, path),
        },
    };
    let view = View::parse(rest, link.position().copied());
    Ok(link.route(view.ok_or_else(|| RouteError::View(token()))?))
}

fn parse_asset(path: &str) -> Option<Route> {
    let (version, name) = path.split_once('/')?;
    let is_name = name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.bytes().all(|b| b.is_ascii_lowercase() || b"0123456789-.".contains(&b));
    is_name.then_some(Route::Asset { version: parse_version(version)?, name: name.to_owned() })
}

pub(crate) fn parse_version(text: &str) -> Option<u32> {
    u32::from_str_radix(text, 16).ok().filter(|_| text.len() == 8 && !text.starts_with('+'))
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Home(language) if *language != Language::default() => write!(f, "/{language}"),
            Self::Digits(grid) => write!(f, "/{grid}"),
            Self::Puzzle(token, view) => write!(f, "/{token}{view}"),
            Self::Link(link, view) => write!(f, "/{link}").and_then(|()| view.write_ending(f)),
            Self::Set(set, view) => write!(f, "/{set}{view}"),
            Self::Daily(daily, view) => write!(f, "{daily}{view}"),
            Self::Feed(daily) => write!(f, "{daily}.atom"),
            Self::Asset { version, name } => write!(f, "/assets/{version:08x}/{name}"),
            _ => write_fixed(f, &FIXED_ROUTES, self),
        }
    }
}

pub(crate) fn write_fixed<T: PartialEq>(
    f: &mut fmt::Formatter,
    table: &[(&str, T)],
    of: &T,
) -> fmt::Result {
    f.write_str(table.iter().find(|(_, fixed)| fixed == of).ok_or(fmt::Error)?.0)
}
