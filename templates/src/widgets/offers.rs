//! What the home page offers to someone who has come without a puzzle.

use maud::{Markup, html};
use sudolink_assets::locale::locale;
use sudolink_link::{Caption, Daily, Language, LevelName, PuzzleSet, Route};

use super::icon::{CALENDAR, icon};
use super::tiles::tiles;
use crate::Owner;

/// The level that most people can finish, and still enjoy.
const USUAL: LevelName = LevelName::Medium;

/// What the form for a set shows.
#[derive(Default)]
pub struct SetForm<'a> {
    pub language: Language,
    pub level: Option<LevelName>,
    pub count: Option<usize>,
    pub title: &'a str,
}

/// The page is kept for a month, so it holds no date. The script adds the visitor's.
pub(crate) fn offers(owner: Owner, language: Language) -> Markup {
    let text = locale(language);
    let today = |level| Daily::new(None, level, language).page();
    html! {
        div.offers {
            section.notice.today {
                div.row { h2 { (text.daily.today) } time.note {} }
                a.button.primary href=(today(Some(USUAL))) rel="nofollow" {
                    (icon(CALENDAR)) (text.home.play) " · " (text.card.levels[USUAL.number()])
                }
                div.row { a.aside href=(today(None)) { (text.daily.all_levels) } span.note id="progress-today" {} }
            }
            section.notice {
                h2 { (text.home.fresh) }
                p.levels {
                    @for &level in LevelName::ALL {
                        a.button href={ (Route::New) "?level=" (level) "&lang=" (language) } rel="nofollow" {
                            (text.card.levels[level.number()])
                        }
                    }
                }
                details {
                    summary.aside { (text.set.make) }
                    (SetForm { language, ..SetForm::default() }.fields(owner))
                }
            }
        }
        section id="unfinished" data-title=(text.card.sudoku) data-more=(text.repair.more) hidden {
            div.row { h2 { (text.home.unfinished) } button.button.small hidden {} }
            (tiles(text, html! {}))
        }
    }
}

impl SetForm<'_> {
    pub(crate) fn fields(&self, owner: Owner) -> Markup {
        let (text, chosen) = (locale(self.language), self.level.unwrap_or(USUAL));
        html! {
            form.wish action=(Route::New) {
                label {
                    (text.set.count)
                    input name="count" type="number" min="1" max=(PuzzleSet::MOST) required value=(self.count.unwrap_or(6));
                }
                label {
                    (text.card.difficulty)
                    select name="level" {
                        @for &level in LevelName::ALL {
                            option value=(level) selected[level == chosen] { (text.card.levels[level.number()]) }
                        }
                    }
                }
                @if owner.takes_captions {
                    label.across {
                        (text.caption.title)
                        input name="title" value=(self.title) dir="auto"
                            aria-invalid=[Caption::new(self.title, "").is_err().then_some("true")];
                    }
                }
                input type="hidden" name="lang" value=(self.language);
                button.button.primary.across { (text.set.submit) }
            }
        }
    }
}
