use std::fmt;

use serde::{Serialize, Serializer};
use sudolink_assets::locale::locale;
use sudolink_grid::{CellSet, Level};
use sudolink_link::{Language, Link};
use sudolink_rater::Effort;
use sudolink_templates::Report;
use sudolink_templates::steps::{AnyStep, SolvePath, StepDescription};

use crate::step::StepJson;
use crate::{Facts, examine};

/// A grid's logical solve path. It prints as words, and serializes as its [`Facts`] with `complete`
/// and `steps` added. A grid that is not a proper puzzle has no steps.
pub struct Explanation {
    facts: Facts,
    language: Language,
    solve_path: Option<SolvePath>,
}

impl Explanation {
    /// Solves the link's grid, and explains it from the link's position, if it has one. The
    /// position's [`mistakes`](Self::mistakes) and [`lost`](Self::lost) notes are left out, and the
    /// rating is the whole puzzle's.
    pub fn new(link: Link, language: Language, effort: Effort) -> Self {
        let (report, solve_path) = examine::with_solve_path(link, effort);
        Self { facts: Facts(report), language, solve_path }
    }

    /// The verdict and the rating.
    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    /// The cells in which the link's position has a wrong digit.
    pub fn mistakes(&self) -> CellSet {
        self.solve_path.as_ref().map_or(CellSet::EMPTY, |solve_path| solve_path.mistakes)
    }

    /// The cells whose notes leave out their answer.
    pub fn lost(&self) -> CellSet {
        self.solve_path.as_ref().map_or(CellSet::EMPTY, |solve_path| solve_path.lost)
    }

    fn steps(&self) -> impl Iterator<Item = &AnyStep> {
        self.solve_path.iter().flat_map(|path| &path.steps)
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let report = &self.facts.0;
        let link = report.link.with_look(self.language.into());
        writeln!(
            f,
            "{}",
            Report { link, techniques: Vec::new(), repair: None, practice: None, ..*report }
                .title()
        )?;
        for (index, step) in self.steps().enumerate() {
            let StepDescription { name, text, chains, .. } = step.words(self.language);
            writeln!(f, "{:>3}. {name} ({}): {text}", index + 1, step.difficulty(self.language))?;
            for chain in chains {
                writeln!(f, "       {chain}")?;
            }
        }
        if self.solve_path.as_ref().is_some_and(|solve_path| !solve_path.complete) {
            let text = locale(self.language);
            let is_past_the_ladder = report.variant_level == Some(Level::Extreme);
            writeln!(
                f,
                "{}",
                if is_past_the_ladder { text.variants.ladder.stopped } else { text.steps.stopped }
            )?;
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
        let steps = self.steps().map(|step| StepJson::new(self.language, step));
        let complete = self.solve_path.as_ref().is_some_and(|solve_path| solve_path.complete);
        Json { facts: &self.facts, complete, steps: steps.collect() }.serialize(serializer)
    }
}
