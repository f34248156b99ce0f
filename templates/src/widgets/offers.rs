//! What the home page offers to someone who has come without a puzzle.

use maud::{Markup, html};
use sudolink_assets::locale::locale;
use sudolink_link::{Daily, Language, Lesson, Route, Series};
use sudolink_rater::Level;
use sudolink_variant::Size;
use sudolink_variant::generator::Genre;

use super::icon::{CALENDAR, icon};
use super::tiles::tiles;
use crate::Owner;
use crate::kinds::{genre_name, genre_query, series_name};

/// The level that most people can finish, and still enjoy.
pub(crate) const DEFAULT_LEVEL: Level = Level::Medium;
pub(crate) const DEFAULT_COUNT: usize = 6;

/// A count with no level asks for the form.
pub(crate) fn set_form_query(language: Language) -> String {
    format!("count={DEFAULT_COUNT}&lang={language}")
}

/// The page is cached for a month, so it holds no date. The script adds the visitor's.
pub(crate) fn offers(owner: Owner, language: Language) -> Markup {
    let (text, form) = (locale(language), owner.href(&Route::New));
    let today = |series| owner.href(&Daily::new(None, series, language).page());
    html! {
        div.offers {
            section.notice.today {
                div.row { h2 { (text.daily.today) } time.note {} }
                a.button.primary href=(today(Some(Series::Classic(DEFAULT_LEVEL)))) rel="nofollow" {
                    (icon(CALENDAR)) (text.home.play) " · " (text.card.level(DEFAULT_LEVEL))
                }
                div.row { a.further href=(today(None)) { (text.daily.all_levels) } span.note id="progress-today" {} }
            }
            section.notice {
                h2 { (text.home.fresh) }
                p.levels {
                    @for level in Level::ALL {
                        a.button href={ (form) "?level=" (level) "&lang=" (language) } rel="nofollow" {
                            (text.card.level(level))
                        }
                    }
                }
                div.row.wraps {
                    a.further href={ (form) "?" (set_form_query(language)) } rel="nofollow" { (text.set.make) }
                    a.further href=(owner.href(&Lesson::new(None, language).page())) { (text.lessons.title) }
                }
            }
        }
        section id="unfinished" data-title=(text.card.sudoku) data-more=(text.repair.more) hidden {
            div.row { h2 { (text.home.unfinished) } button.button.small hidden {} }
            (tiles(text, html! {}))
        }
    }
}

/// Small grids and variants. They stand under the form, out of the first screen.
pub(crate) fn other_kinds(owner: Owner, language: Language) -> Markup {
    let (text, form) = (locale(language), owner.href(&Route::New));
    let is_shown = |it: &Genre| it.variant().is_none() || it.size() == Size::NINE;
    html! {
        div.offers.kinds {
            section.notice {
                h2 { (text.daily.title) }
                p.levels {
                    @for series in [Series::Mini, Series::Killer] {
                        a.button href=(owner.href(&Daily::new(None, Some(series), language).page())) rel="nofollow" {
                            (series_name(text, series))
                        }
                    }
                }
            }
            section.notice {
                h2 { (text.home.other_kinds) }
                p.levels {
                    @for genre in Genre::ALL.into_iter().filter(is_shown) {
                        a.button href={ (form) "?" (genre_query(genre)) "&lang=" (language) } rel="nofollow" {
                            (genre_name(text, genre))
                        }
                    }
                }
            }
        }
    }
}
