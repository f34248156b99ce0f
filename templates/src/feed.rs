//! The daily puzzles as an Atom feed. It holds only their addresses, so it makes no puzzle.

use maud::{Markup, PreEscaped, html};
use sudolink_assets::CARD_SIZE;
use sudolink_assets::locale::locale;
use sudolink_link::{Daily, Date, Route, View};
use sudolink_rater::Level;

use crate::{Owner, daily_title};

const DAYS: usize = 14;

pub fn feed(owner: Owner, daily: Daily, today: Date) -> String {
    let (text, origin) = (locale(daily.language), owner.origin);
    let address = origin.url(&daily.feed());
    let is_wanted = |level: &&Level| daily.level.is_none_or(|wanted| wanted == **level);
    html! {
        (PreEscaped(r#"<?xml version="1.0" encoding="utf-8"?>"#))
        feed xmlns="http://www.w3.org/2005/Atom" xmlns:media="http://search.yahoo.com/mrss/" xml:lang=(daily.language.name()) {
            id { (address) }
            title {
                (owner.name) " · " (text.daily.title)
                @if let Some(level) = daily.level { " · " (text.card.level(level)) }
            }
            updated { (midnight(today)) }
            author { name { (owner.name) } }
            icon { (origin.url(&Route::TouchIcon)) }
            link rel="self" type="application/atom+xml" href=(address) {}
            link rel="alternate" type="text/html" href=(origin.url(&daily.page())) {}
            @for date in std::iter::successors(Some(today), |date| date.previous()).take(DAYS) {
                @for &level in Level::ALL.iter().filter(is_wanted) { (entry(owner, daily, date, level)) }
            }
        }
    }
    .into_string()
}

fn entry(owner: Owner, Daily { language, .. }: Daily, date: Date, level: Level) -> Markup {
    let (text, daily) = (locale(language), Daily::new(Some(date), Some(level), language));
    let [page, card] =
        [View::Page, View::Card].map(|it| owner.origin.url(&Route::Daily(daily, it)));
    let level = text.card.level(level);
    let summary = format!("{} · {level} · {}", text.card.sudoku, text.puzzle.unique);
    let content = html! {
        p { a href=(page) { img src=(card) alt=(summary) width=(CARD_SIZE.0) height=(CARD_SIZE.1); } }
        p { a href=(page) { (text.home.play) } }
    };
    html! {
        entry {
            id { (page) }
            title { (daily_title(language, date)) " · " (level) }
            published { (midnight(date)) }
            updated { (midnight(date)) }
            link rel="alternate" type="text/html" href=(page) {}
            link rel="enclosure" type="image/png" href=(card) {}
            media:thumbnail url=(card) width=(CARD_SIZE.0) height=(CARD_SIZE.1) {}
            summary { (summary) }
            content type="html" { (content.into_string()) }
        }
    }
}

fn midnight(date: Date) -> String {
    format!("{date}T00:00:00Z")
}
