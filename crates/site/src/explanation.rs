use std::fmt;

use serde::{Serialize, Serializer};
use sudolink_assets::locale::locale;
use sudolink_grid::CellSet;
use sudolink_link::{Language, Link, Token};
use sudolink_rater::{Effort, Step};
use sudolink_templates::Report;
use sudolink_templates::steps::Words;

use crate::step::StepJson;
use crate::{Facts, examine};

/// A grid's logical solve path. It prints as words, and serializes as its [`Facts`] with `complete`
/// and `steps` added. A grid that is not a proper puzzle has no steps.
pub struct Explanation {
    facts: Facts,
    language: Language,
    steps: Vec<Step>,
    complete: bool,
}

impl Explanation {
    /// Solves and explains the token's grid.
    pub fn new(token: Token, language: Language, effort: Effort) -> Self {
        Self::of_link(token.into(), language, effort)
    }

    /// Solves the link's grid, and explains it from the link's position, if it has one. The
    /// position's [`mistakes`](Self::mistakes) are left out, and the rating is the whole puzzle's.
    pub fn of_link(link: Link, language: Language, effort: Effort) -> Self {
        let (report, walk) = examine::walked(link, effort);
        let (steps, complete) =
            walk.map(|it| (it.path.steps, it.path.complete)).unwrap_or_default();
        Self { facts: Facts(report), language, steps, complete }
    }

    /// The verdict and the rating.
    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    /// The cells in which the link's position has a wrong digit.
    pub fn mistakes(&self) -> CellSet {
        let Report { link, verdict, .. } = &self.facts.0;
        let game = verdict.puzzle().zip(link.position());
        game.map_or(CellSet::EMPTY, |(puzzle, at)| examine::mistakes(puzzle, at.entries()))
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let report = &self.facts.0;
        let link = report.link.with_look(self.language.into());
        writeln!(f, "{}", Report { link, techniques: Vec::new(), ..*report }.title())?;
        for (index, step) in self.steps.iter().enumerate() {
            let Words { name, text, chains, .. } = Words::new(self.language, step);
            writeln!(f, "{:>3}. {name} ({}): {text}", index + 1, step.rating)?;
            for chain in chains {
                writeln!(f, "       {chain}")?;
            }
        }
        if !self.complete && report.verdict.puzzle().is_some() {
            writeln!(f, "{}", locale(self.language).steps.stopped)?;
        }
        Ok(())
    }
}

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a> {
            #[serde(flatten)]
            facts: &'a Facts,
            complete: bool,
            steps: Vec<StepJson>,
        }
        let steps = self.steps.iter().map(|step| StepJson::new(self.language, step)).collect();
        Json { facts: &self.facts, complete: self.complete, steps }.serialize(serializer)
    }
}
