use serde::ser::{Serialize, SerializeMap, Serializer};
use sudolink_grid::{Level, Notes, Symmetry};
use sudolink_link::{Link, Token};
use sudolink_rater::{Effort, Rating};
use sudolink_templates::Report;
use sudolink_variant::{Kind, Verdict};

use crate::examine;

/// A grid's verdict and rating. It serializes as `/{token}.json` and `sudolink check --json` print.
pub struct Facts(pub(crate) Report);

impl Facts {
    /// Solves the link's sudoku, and rates it if that is asked for. The effort limits both.
    pub fn new(link: Link, effort: Effort, is_rated: bool) -> Self {
        Self(if is_rated {
            examine::rated_with(link, effort)
        } else {
            examine::unrated(link, effort)
        })
    }

    /// As [`Self::new`], with the extra fields of `/{link}/details.json`.
    pub fn detailed(link: Link, effort: Effort, is_rated: bool) -> Self {
        Self(examine::detailed(link, effort, is_rated))
    }

    /// The token that the facts are about.
    pub fn token(&self) -> &Token {
        self.0.link.token()
    }

    /// Whether the grid is a proper puzzle.
    pub fn verdict(&self) -> &Verdict {
        &self.0.verdict
    }

    /// The rating, where one was asked for and the grid is a classic puzzle with an empty cell.
    pub fn rating(&self) -> Option<Rating> {
        self.0.rating
    }

    /// The rating's level, or a variant's own.
    pub fn level(&self) -> Option<Level> {
        self.0.level()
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

/// A variant's rating has no number.
#[derive(serde::Serialize)]
struct LevelJson {
    level: &'static str,
}

#[derive(serde::Serialize)]
struct ScoreJson {
    seconds: u32,
    hints: u32,
}

impl Serialize for Facts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (link, sudoku) = (&self.0.link, self.token().sudoku());
        let mut facts = serializer.serialize_map(None)?;
        facts.serialize_entry("token", self.token().as_str())?;
        facts.serialize_entry("grid", &sudoku.clues_text())?;
        facts.serialize_entry("clues", &sudoku.clue_cells().len())?;
        if sudoku.classic().is_none() {
            let kinds: Vec<_> = sudoku.rules().kinds().into_iter().map(Kind::name).collect();
            facts.serialize_entry("size", &sudoku.size().get())?;
            facts.serialize_entry("rules", &kinds)?;
        }
        facts.serialize_entry("verdict", self.verdict().name())?;
        match self.0.variant_level {
            Some(level) => facts.serialize_entry("rating", &LevelJson { level: level.name() })?,
            None => facts.serialize_entry("rating", &self.rating().map(RatingJson::from))?,
        }
        if let Some(details) = self.0.details {
            facts.serialize_entry("pearl", &details.pearl.map(Rating::value))?;
            facts.serialize_entry("pearl_exact", &details.pearl.map(Rating::is_exact))?;
            facts.serialize_entry("diamond", &details.diamond.map(Rating::value))?;
            facts.serialize_entry("diamond_exact", &details.diamond.map(Rating::is_exact))?;
            facts.serialize_entry("minimal", &details.is_minimal)?;
            facts.serialize_entry("symmetry", details.symmetry.name())?;
        }
        let entries = link.position().map(|position| sudoku.size().write(position.entries()));
        let (title, author) = (link.caption().title(), link.caption().author());
        let notes =
            (*link.notes() != Notes::EMPTY).then(|| sudoku.size().write_notes(link.notes()));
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
