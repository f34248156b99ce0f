use sudolink_assets::locale::{Locale, fill, locale};
use sudolink_link::{Date, Language, PuzzleSet};
use sudolink_rater::Level;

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

    /// The lowest and the highest, if any puzzle has one.
    pub fn levels(&self) -> Option<(Level, Level)> {
        let levels = self.reports.iter().filter_map(|it| Some(it.rating?.level()));
        levels.clone().min().zip(levels.max())
    }

    /// Whether a rating that stopped early could pass the highest level.
    pub fn may_be_harder(&self) -> bool {
        let mut ratings = self.reports.iter().filter_map(|it| it.rating);
        self.levels().is_some_and(|(_, highest)| highest < Level::Extreme)
            && ratings.any(|it| !it.has_exact_level())
    }

    pub fn is_proper(&self) -> bool {
        self.reports.iter().all(|it| it.verdict.puzzle().is_some())
    }

    pub(crate) fn count(&self) -> String {
        self.locale().card.puzzles.of(self.reports.len())
    }

    /// The count and the levels.
    pub(crate) fn headline(&self) -> String {
        let (text, count) = (self.locale(), self.count());
        let Some((lowest, highest)) = self.levels() else { return count };
        let mut levels = text.card.levels_between(lowest as usize, highest as usize);
        if self.may_be_harder() {
            levels = fill(text.puzzle.at_least, &[("level", &levels)]);
        }
        format!("{count} · {levels}")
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
            Some(self.headline()),
            fault,
            caption_line(text, self.set.caption()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}
