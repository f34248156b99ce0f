use maud::{Markup, html};
use sudolink_assets::locale::fill;
use sudolink_link::{Position, Route, View};

use crate::layout::Layout;
use crate::steps::technique_name;
use crate::widgets::board::Board;
use crate::widgets::brand::stores;
use crate::widgets::heading::heading;
use crate::widgets::{controls, share};
use crate::{Owner, Report};

/// The page that a link opens, and the other pages about its puzzle.
pub struct PuzzlePage<'a> {
    pub owner: Owner<'a>,
    pub report: &'a Report,
    /// The card's versioned address.
    pub card: Route,
    pub app: Option<AppLink<'a>>,
    /// For Apple's smart banner.
    pub app_store_id: Option<&'a str>,
    /// Whether the link came with a caption that could not be read.
    pub caption_lost: bool,
}

/// Opens the puzzle in the owner's app.
pub struct AppLink<'a> {
    pub name: &'a str,
    pub url: String,
}

impl PuzzlePage<'_> {
    pub fn page(&self) -> String {
        let script = Some(if self.is_playable() { "play.js" } else { "share.js" });
        let title = self.report.title();
        let layout = Layout { script, ..self.layout(&title, View::Page) };
        layout.page(self.main(self.is_playable(), self.about()))
    }

    /// The page as a file that needs no server, and so has no script.
    pub fn standalone(&self, style_sheet: &str) -> String {
        let (title, origin) = (self.report.title(), self.owner.origin);
        let link = origin.url(&self.report.link.route(View::Page));
        let about = html! { (self.findings()) p { a href=(link) { (link) } } };
        let layout = Layout { standalone: Some(style_sheet), ..self.layout(&title, View::Page) };
        layout.page(self.main(false, about))
    }

    /// The board and its keys alone, for a frame in another site's page.
    pub fn embed(&self) -> String {
        let Self { owner, report, .. } = *self;
        let script = self.is_playable().then_some("play.js");
        let about = html! {
            @if !self.is_playable() { (self.findings()) }
            a.note href=(report.link.route(View::Page)) target="_blank" {
                (fill(report.locale().share.play_on, &[("site", &owner.name)]))
            }
        };
        let title = self.report.title();
        let layout = Layout { script, ..Layout::new(owner, report.link.look(), &title) };
        layout.bare_page(html! { div.embedded { (self.main(self.is_playable(), about)) } })
    }

    pub(super) fn is_playable(&self) -> bool {
        self.report.rating.is_some()
    }

    fn position(&self) -> Option<&Position> {
        self.report.link.position()
    }

    fn main(&self, playable: bool, about: Markup) -> Markup {
        let (report, locale) = (self.report, self.report.locale());
        let when_playable = |markup: fn(_) -> Markup| {
            if playable {
                markup(locale)
            } else {
                html! {}
            }
        };
        let link = self.owner.origin.url(&report.link.without_position().route(View::Page));
        html! {
            main.puzzle data-link=(link) data-position=[self.position()] {
                (heading(report, when_playable(controls::timer), self.own_game(playable)))
                div.frame { (when_playable(controls::hint_layers)) (Board::of(report).table()) (when_playable(controls::cover)) }
                (when_playable(controls::keypad))
                (when_playable(controls::extras))
                div.about { (about) }
            }
        }
    }

    /// What a player must know before the first move, and so has a place above the board.
    fn own_game(&self, playable: bool) -> Markup {
        let (link, locale) = (&self.report.link, self.report.locale());
        html! {
            @if playable {
                button id="unsaved" data-action="unsaved" hidden { (locale.controls.unsaved) }
                @if link.position().is_some() { p.apart.scripted { (locale.puzzle.own_game) } }
            }
        }
    }

    fn findings(&self) -> Markup {
        let (report, text) = (self.report, &self.report.locale().puzzle);
        html! {
            @if let Some(rating) = report.rating {
                p.note {
                    (fill(text.rating, &[("rating", &rating)]))
                    @if !rating.is_exact() { (report.locale().steps.space) (text.lower_bound) }
                }
            } @else {
                @if report.link.token().looks_cut() { p.notice.bad { strong { (text.cut_note) } } }
                p.notice { (report.finding().detail) }
            }
        }
    }

    fn about(&self) -> Markup {
        let Self { owner, report, .. } = *self;
        let (start, locale) = (report.link.without_position(), report.locale());
        let is_proper = report.verdict.puzzle().is_some();
        let edit = html! {
            a.button.primary[!is_proper] href=(report.link.route(View::Edit)) rel="nofollow" { (locale.puzzle.edit) }
        };
        html! {
            @if self.caption_lost { p.notice { (locale.caption.damaged) } }
            @if self.position().is_some() {
                p.notice {
                    (locale.puzzle.sent_marks) " "
                    a href=(start.route(View::Page)) { (locale.missing.open_puzzle) }
                }
            }
            @if !self.is_playable() { (self.findings()) (edit) }
            @if let Some(app) = self.app.as_ref().filter(|_| is_proper) {
                a.button href=(app.url) { (fill(locale.puzzle.open_in_app, &[("app", &app.name)])) }
            }
            (stores(owner, locale))
            (share::share_box(owner.origin, report, &self.card, self.help()))
            @if !report.link.caption().is_empty() { p.note { (locale.caption.source) } }
            @if self.is_playable() { (self.findings()) (edit) }
        }
    }

    /// The folds that only a puzzle with something to solve has.
    fn help(&self) -> Markup {
        let (link, locale) = (&self.report.link, self.report.locale());
        html! {
            @if self.is_playable() {
                (controls::settings(locale))
                details.scripted.keyboard {
                    summary { (locale.controls.keyboard.title) }
                    p.note { (locale.controls.keyboard.detail) }
                    p.note { (locale.controls.more_keys) }
                }
                details {
                    summary { (locale.puzzle.techniques) }
                    ul.techniques {
                        @for &technique in &self.report.techniques {
                            li { (technique_name(link.look().language, technique)) }
                        }
                    }
                    p.actions {
                        a.button href=(link.route(View::Steps(1))) rel="nofollow" { (locale.steps.walkthrough) }
                        a.button href=(link.route(View::Solution)) rel="nofollow" { (locale.steps.solution) }
                    }
                }
            }
        }
    }
}
