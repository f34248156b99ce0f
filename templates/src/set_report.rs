use sudolink_assets::locale::{Locale, fill, locale};
use sudolink_link::{Date, Language, PuzzleSet};
use sudolink_rater::{Level, Rating};

use crate::Report;
use crate::widgets::caption::caption_line;

/// A set and all that was found out about it. Page, card and JSON show the same report.
pub struct SetReport {
    pub set: PuzzleSet,
    /// One for each of its puzzles.
    pub reports: Vec<Report>,
}

/// The title of a day's links.
pub fn daily_title(language: Language, date: Date) -> String {
    fill(locale(language).daily.caption, &[("date", &date)])
}

impl SetReport {
    pub(crate) fn locale(&self) -> &'static Locale {
        locale(self.set.look().language)
    }

    /// The lowest and the highest level, if any puzzle is rated. If the lowest is only a lower
    /// bound, it is returned as both, and [`Self::may_be_harder`] covers the rest.
    pub fn levels(&self) -> Option<(Level, Level)> {
        let levels = self.ratings().map(Rating::level);
        let (lowest, highest) = levels.clone().min().zip(levels.max())?;
        let is_certain = self.ratings().any(|it| it.level() == lowest && it.has_exact_level());
        Some((lowest, if is_certain { highest } else { lowest }))
    }

    /// Whether a rating that stopped early could pass the second of [`Self::levels`].
    pub fn may_be_harder(&self) -> bool {
        self.levels().is_some_and(|(_, highest)| highest < Level::Extreme)
            && self.ratings().any(|it| !it.has_exact_level())
    }

    pub(crate) fn ratings(&self) -> impl Iterator<Item = Rating> + Clone {
        self.reports.iter().filter_map(|it| it.rating)
    }

    pub fn is_proper(&self) -> bool {
        self.reports.iter().all(|it| it.verdict.puzzle().is_some())
    }

    pub(crate) fn count(&self) -> String {
        self.locale().card.puzzles.of(self.reports.len())
    }

    pub(crate) fn level_text(&self) -> Option<String> {
        let (text, (lowest, highest)) = (self.locale(), self.levels()?);
        let levels = text.card.levels_between(lowest, highest);
        Some(if self.may_be_harder() {
            fill(text.puzzle.at_least, &[("level", &levels)])
        } else {
            levels
        })
    }

    /// Whether all are proper puzzles, on one line.
    pub(crate) fn verdict(&self) -> String {
        let text = self.locale();
        let words = if self.is_proper() { text.card.all_unique } else { text.card.some_improper };
        words.replace('\n', text.steps.space)
    }

    /// The facts come first, so that no caption can push them out of a preview.
    pub(crate) fn title(&self) -> String {
        let text = self.locale();
        let fault = (!self.is_proper()).then(|| self.verdict());
        let parts = [
            Some(text.card.sudoku.to_owned()),
            Some(self.count()),
            self.level_text(),
            fault,
            caption_line(text, self.set.caption()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}
