use sudolink_assets::locale::{Finding, Locale, fill, locale};
use sudolink_grid::Verdict;
use sudolink_link::Link;
use sudolink_rater::{Rating, Technique};

use crate::widgets::caption::caption_line;

/// A link and all that was found out about it. Page, card and JSON show the same report.
pub struct Report {
    pub link: Link,
    pub verdict: Verdict,
    pub rating: Option<Rating>,
    /// Those on the solve path that is shown, easiest first, each with the index of its first step.
    pub techniques: Vec<(Technique, usize)>,
}

impl Report {
    pub(crate) fn locale(&self) -> &'static Locale {
        locale(self.link.look().language)
    }

    /// What there is to say about a grid with no rating.
    pub(crate) fn finding(&self) -> &'static Finding {
        let text = &self.locale().puzzle;
        match self.verdict {
            Verdict::Unique(_) => &text.complete,
            Verdict::Multiple(..) => &text.multiple,
            Verdict::None => &text.none,
            Verdict::Conflict(_) => &text.conflict,
        }
    }

    /// What to call the link's position, if it has one.
    pub(crate) fn position_title(&self) -> Option<&'static str> {
        let text = &self.locale().puzzle;
        let is_finished = self.link.position()?.is_finished();
        Some(if is_finished { text.finished } else { text.position.title })
    }

    pub(crate) fn clues(&self) -> String {
        self.locale().card.clues.of(self.link.grid().clue_count())
    }

    /// The level, or else the finding, in a word or three.
    pub(crate) fn headline(&self) -> String {
        let Some(rating) = self.rating else { return self.finding().title.to_owned() };
        let level = self.locale().card.levels[rating.level() as usize];
        if !rating.has_exact_level() {
            return fill(self.locale().puzzle.at_least, &[("level", &level)]);
        }
        level.to_owned()
    }

    pub(crate) fn card_alt(&self) -> String {
        let text = &self.locale().puzzle;
        let summary = match self.rating {
            Some(rating) => format!("{} {rating} · {}", self.headline(), text.unique),
            None => self.headline(),
        };
        fill(text.card_alt, &[("clues", &self.clues()), ("summary", &summary)])
    }

    /// The verdict comes first, so that no caption can push it out of a preview or pass for it.
    pub fn title(&self) -> String {
        let (text, headline) = (self.locale(), self.headline());
        let verdict = match self.rating {
            Some(rating) => fill(text.puzzle.title, &[("level", &headline), ("rating", &rating)]),
            None => format!("{} · {headline}", text.card.sudoku),
        };
        let position = self.position_title().map(str::to_owned);
        let parts = [Some(verdict), position, caption_line(text, self.link.caption())];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}
