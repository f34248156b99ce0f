//! The share box, and the links that change the look.

use maud::{Markup, html};
use sudolink_assets::locale::{Locale, locale};
use sudolink_formats::{OtherSite, candidate_grid, forum_grid, line};
use sudolink_link::{Font, Language, Link, Look, Origin, Route, Theme, View};

use super::caption::file_stem;
use crate::Report;

/// The size of the embedded view in its snippet: a board, and the keypad under it.
pub const EMBED_SIZE: (u32, u32) = (400, 680);

/// The HTML that embeds a puzzle in another site's page.
pub fn embed_code(origin: &Origin, report: &Report) -> String {
    html! {
        iframe src=(origin.url(&report.link.route(View::Embed))) title=(report.title())
            width=(EMBED_SIZE.0) height=(EMBED_SIZE.1) style="border:0;max-width:100%" loading="lazy" {}
    }
    .into_string()
}

/// Whether the link is so long that its QR code must be shown larger to be scanned.
pub(crate) fn has_dense_code(link: &Link) -> bool {
    link.to_string().len() > 100
}

/// Text to be copied, by its button or by hand.
pub(crate) fn copyable(locale: &Locale, id: &str, label: &str, value: &str) -> Markup {
    let rows = value.lines().count();
    html! {
        div.copyable {
            label for=(id) { (label) }
            @if rows > 1 {
                textarea id=(id) readonly rows=(rows) { (value) }
            } @else {
                input id=(id) readonly value=(value);
            }
            button.button.scripted data-copy=(id) type="button" {
                (locale.script.copy) span.unseen { ": " (label) }
            }
        }
    }
}

/// `more` is more folds.
pub(crate) fn share_box(origin: &Origin, report: &Report, card: &Route, more: Markup) -> Markup {
    let (link, locale) = (&report.link, report.locale());
    let (text, grid) = (&locale.share, link.grid());
    let short = link.to_short();
    let stem = file_stem(link.caption());
    let downloads = [
        (card.clone(), text.card, "-card.png"),
        (link.route(View::BoardPng), text.board_png, ".png"),
        (link.route(View::BoardSvg), text.board_svg, ".svg"),
    ];
    html! {
        section.share aria-labelledby="share" {
            div.row {
                h2 id="share" { (text.title) }
                button.button.scripted data-share="link" { (locale.script.share) }
            }
            (copyable(locale, "link", text.link, &origin.url(&link.route(View::Page))))
            @if short.token().is_short() && short != *link {
                (copyable(locale, "short", text.short_link, &origin.url(&short.route(View::Page))))
            }
        }
        div.folds {
            details {
                summary { (text.picture) }
                div.pictures {
                    img.dense[has_dense_code(link)] src=(link.route(View::Qr)) alt=(text.qr_alt) width="148" height="148" loading="lazy";
                    ul {
                        @for (route, label, ending) in downloads {
                            li { a href=(route) download={ (stem) (ending) } { (label) } }
                        }
                        li { a href=(link.route(View::Print)) { (text.print) } }
                    }
                    img.card src=(card) alt=(report.card_alt()) width="1200" height="630" loading="lazy";
                }
            }
            details {
                summary { (text.as_text) }
                @if let Some(position) = link.position() {
                    (copyable(locale, "candidates", text.candidates, &candidate_grid(position)))
                }
                @if link.position().is_some() { h3 { (text.without_position) } }
                (copyable(locale, "line", text.line, &line(grid)))
                (copyable(locale, "forum", text.forum, &forum_grid(grid)))
            }
            details {
                summary { (text.elsewhere) }
                @if link.position().is_some() {
                    h3 { (text.with_position) }
                    (other_sites(link, |site| site.keeps_position()))
                    h3 { (text.without_position) }
                }
                (other_sites(link, |site| link.position().is_none() || !site.keeps_position()))
            }
            details {
                summary { (text.embed) }
                (copyable(locale, "embed", text.embed_code, &embed_code(origin, report)))
            }
            details { summary { (text.look) } (looks(link)) }
            (more)
        }
    }
}

fn other_sites(link: &Link, is_listed: impl Fn(&&OtherSite) -> bool) -> Markup {
    html! {
        p.choices {
            @for site in OtherSite::ALL.iter().filter(is_listed) {
                a href=(site.url_of(link)) rel="nofollow" { (site.name()) } " "
            }
        }
    }
}

fn looks(link: &Link) -> Markup {
    let look = link.look();
    let text = &locale(look.language).form;
    let choice = |other: Look, label: &str| {
        let language = (other.language != look.language).then_some(other.language.name());
        html! {
            a href=(link.with_look(other).route(View::Page)) rel="nofollow" lang=[language]
                aria-current=[(other == look).then_some("true")] { (label) } " "
        }
    };
    html! {
        h3 { (text.language) }
        p.choices {
            @for &language in Language::ALL { (choice(Look { language, ..look }, locale(language).name)) }
        }
        h3 { (text.theme) }
        p.choices {
            @for (&theme, name) in Theme::ALL.iter().zip(text.themes) { (choice(Look { theme, ..look }, name)) }
        }
        h3 { (text.font) }
        p.choices {
            @for (&font, name) in Font::ALL.iter().zip(text.fonts) { (choice(Look { font, ..look }, name)) }
        }
    }
}
