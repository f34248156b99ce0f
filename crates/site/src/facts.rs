use serde::ser::{Serialize, SerializeMap, Serializer};
use sudolink_grid::{Notes, Symmetry, Verdict};
use sudolink_link::{Link, Token};
use sudolink_rater::{Effort, Rating};
use sudolink_templates::Report;

use crate::examine;

/// A grid's verdict and rating. It serializes as `/{token}.json` and `sudolink check --json` print.
pub struct Facts(pub(crate) Report);

impl Facts {
    /// Solves the link's grid and, given an effort, rates it.
    pub fn new(link: Link, effort: Option<Effort>) -> Self {
        Self(match effort {
            Some(effort) => examine::rated_with(link, effort),
            None => examine::unrated(link),
        })
    }

    /// As [`Self::new`], with the extra fields of `/{link}/details.json`.
    pub fn detailed(link: Link, effort: Option<Effort>) -> Self {
        Self(examine::detailed(link, effort))
    }

    /// The token that the facts are about.
    pub fn token(&self) -> &Token {
        self.0.link.token()
    }

    /// Whether the grid is a proper puzzle.
    pub fn verdict(&self) -> &Verdict {
        &self.0.verdict
    }

    /// The rating, where one was asked for and the grid is a puzzle with an empty cell.
    pub fn rating(&self) -> Option<Rating> {
        self.0.rating
    }

    /// The hardest step up to the first digit, in [detailed](Self::detailed) facts with a rating.
    pub fn pearl(&self) -> Option<Rating> {
        self.0.details?.pearl
    }

    /// The first step's rating, in detailed facts with a rating.
    pub fn diamond(&self) -> Option<Rating> {
        self.0.details?.diamond
    }

    /// Whether every clue is needed, in a proper puzzle's detailed facts.
    pub fn is_minimal(&self) -> Option<bool> {
        self.0.details?.is_minimal
    }

    /// The symmetry of the clues' pattern, in detailed facts.
    pub fn symmetry(&self) -> Option<Symmetry> {
        Some(self.0.details?.symmetry)
    }
}

#[derive(serde::Serialize)]
pub(crate) struct RatingJson {
    value: f64,
    exact: bool,
    level: &'static str,
}

impl From<Rating> for RatingJson {
    fn from(rating: Rating) -> Self {
        Self { value: rating.value(), exact: rating.is_exact(), level: rating.level().name() }
    }
}

#[derive(serde::Serialize)]
struct ScoreJson {
    seconds: u32,
    hints: u32,
}

impl Serialize for Facts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (link, grid) = (&self.0.link, self.token().grid());
        let mut facts = serializer.serialize_map(None)?;
        facts.serialize_entry("token", self.token().as_str())?;
        facts.serialize_entry("grid", &format_args!("{grid}"))?;
        facts.serialize_entry("clues", &grid.clue_count())?;
        facts.serialize_entry("verdict", self.verdict().name())?;
        facts.serialize_entry("rating", &self.rating().map(RatingJson::from))?;
        if let Some(details) = self.0.details {
            facts.serialize_entry("pearl", &details.pearl.map(Rating::value))?;
            facts.serialize_entry("pearl_exact", &details.pearl.map(Rating::is_exact))?;
            facts.serialize_entry("diamond", &details.diamond.map(Rating::value))?;
            facts.serialize_entry("diamond_exact", &details.diamond.map(Rating::is_exact))?;
            facts.serialize_entry("minimal", &details.is_minimal)?;
            facts.serialize_entry("symmetry", details.symmetry.name())?;
        }
        let entries = link.position().map(|position| position.entries().to_string());
        let (title, author) = (link.caption().title(), link.caption().author());
        let notes = (*link.notes() != Notes::EMPTY).then(|| link.notes().to_string());
        let (entries, notes) = (entries.as_deref(), notes.as_deref());
        for (name, value) in
            [("title", title), ("author", author), ("entries", entries), ("notes", notes)]
        {
            value.map_or(Ok(()), |value| facts.serialize_entry(name, value))?;
        }
        if let Some(score) = link.score() {
            let score = ScoreJson { seconds: score.seconds(), hints: score.hints() };
            facts.serialize_entry("time_to_beat", &score)?;
        }
        facts.end()
    }
}

/// Facts, with a warning if part of the link was lost.
#[derive(serde::Serialize)]
pub(crate) struct WithWarning<T> {
    #[serde(flatten)]
    pub(crate) facts: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) warning: Option<&'static str>,
}
