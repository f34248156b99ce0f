use maud::{Markup, html};
use sudolink_assets::locale::fill;
use sudolink_grid::Grid;
use sudolink_link::{Position, View};
use sudolink_web as web;

use crate::layout::{Layout, Preview};
use crate::steps::technique_name;
use crate::widgets::board::Board;
use crate::widgets::heading::heading;
use crate::widgets::{controls, share};
use crate::{Operator, Report};

/// The page that a link opens.
#[derive(Clone, Copy)]
pub struct PuzzlePage<'a> {
    pub operator: &'a Operator,
    pub report: &'a Report,
    /// The digits of someone's game, for an "I'm stuck here" link.
    pub position: Option<Position>,
    /// The card's versioned address.
    pub card: View,
}

impl PuzzlePage<'_> {
    pub fn page(&self) -> String {
        let scripts = if self.is_playable() { web::PLAY_SCRIPTS } else { web::SHARE_SCRIPTS };
        let title = self.title();
        let layout = Layout { scripts, ..self.layout(&title) };
        layout.page(self.main(self.is_playable(), self.about()))
    }

    /// The page as a file that needs no server, and so has no script.
    pub fn standalone(&self) -> String {
        let (title, origin) = (self.title(), &self.operator.origin);
        let link = origin.url(&self.report.token.route(self.view()));
        let about = html! { (self.findings()) p { a href=(link) { (link) } } };
        Layout { standalone: true, ..self.layout(&title) }.page(self.main(false, about))
    }

    /// The board and its keys alone, for a frame in another site's page.
    pub fn embed(&self) -> String {
        let Self { operator, report, .. } = *self;
        let scripts = if self.is_playable() { web::PLAY_SCRIPTS } else { &[] };
        let about = html! {
            @if !self.is_playable() { (self.findings()) }
            a.note href=(report.token.route(View::Page)) target="_blank" {
                (fill(report.locale().share.play_on, &[("site", &operator.name)]))
            }
        };
        let title = self.title();
        let layout = Layout { scripts, ..Layout::new(operator, report.token.look(), &title) };
        layout.bare_page(html! { div.embedded { (self.main(self.is_playable(), about)) } })
    }

    fn is_playable(&self) -> bool {
        self.report.rating.is_some()
    }

    fn view(&self) -> View {
        self.position.map_or(View::Page, View::Position)
    }

    fn title(&self) -> String {
        match self.position {
            Some(_) => {
                format!("{} · {}", self.report.title(), self.report.locale().puzzle.position.title)
            }
            None => self.report.title(),
        }
    }

    pub fn description(&self) -> String {
        let (report, text) = (self.report, &self.report.locale().puzzle);
        let empty = 81 - report.token.grid().clue_count();
        match self.position {
            _ if report.token.looks_cut() => text.cut_note.to_owned(),
            _ if !self.is_playable() => report.finding().detail.to_owned(),
            Some(position) if position.entries().clue_count() < empty => {
                let filled = position.entries().clue_count();
                fill(text.position.detail, &[("filled", &filled), ("empty", &empty)])
            }
            _ => fill(text.description, &[("clues", &report.clues())]),
        }
    }

    fn layout<'a>(&'a self, title: &'a str) -> Layout<'a> {
        let Self { operator, report, position, .. } = *self;
        let (token, origin) = (&report.token, &operator.origin);
        let mut image_alt = report.card_alt();
        if position.is_some() {
            image_alt = format!("{image_alt} · {}", report.locale().puzzle.position.title);
        }
        let (description, page) = (&self.description(), token.route(self.view()));
        let head = html! {
            // oEmbed overrides Open Graph in places, and it describes the puzzle without a position.
            @if position.is_none() {
                link rel="alternate" type="application/json+oembed" href=(origin.url(&token.route(View::OEmbed)));
            }
            @if let Some(id) = &operator.app_store_id {
                meta name="apple-itunes-app"
                    content={ "app-id=" (id) ", app-argument=" (origin.url(&token.route(View::Page))) };
            }
        };
        let indexed = report.verdict.puzzle().is_some() && position.is_none();
        let preview =
            Preview { description, page, image: token.route(self.card), image_alt: &image_alt };
        Layout { indexed, head, ..Layout::new(operator, token.look(), title) }
            .with_preview(&preview)
    }

    fn main(&self, playable: bool, about: Markup) -> Markup {
        let (report, locale) = (self.report, self.report.locale());
        let entries = self.position.as_ref().map_or(&Grid::EMPTY, Position::entries);
        let board = Board { entries, ..Board::of(report) };
        let when_playable = |markup: fn(_) -> Markup| {
            if playable {
                markup(locale)
            } else {
                html! {}
            }
        };
        let link = self.operator.origin.url(&report.token.route(View::Page));
        html! {
            main.puzzle data-link=(link) data-position=[self.position] {
                (heading(report, when_playable(controls::timer), self.position.map(|_| locale.puzzle.position.title)))
                div.frame { (board.table()) (when_playable(controls::cover)) }
                (when_playable(controls::keypad))
                (when_playable(controls::extras))
                div.about { (about) }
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
                @if report.token.looks_cut() { p.notice.bad { strong { (text.cut_note) } } }
                p.notice { (report.finding().detail) }
            }
        }
    }

    fn about(&self) -> Markup {
        let Self { operator, report, position, card } = *self;
        let (token, locale) = (&report.token, report.locale());
        let is_proper = report.verdict.puzzle().is_some();
        let edit = html! {
            a.button.primary[!is_proper] href=(token.route(View::Edit)) rel="nofollow" { (locale.puzzle.edit) }
        };
        html! {
            @if position.is_some() {
                p.notice {
                    (locale.puzzle.own_game) " "
                    a href=(token.route(View::Page)) { (locale.missing.open_puzzle) }
                }
            }
            @if !self.is_playable() { (self.findings()) (edit) }
            @if let Some(app) = operator.app.as_ref().filter(|_| is_proper) {
                a.button href=(app.url_for(token)) { (fill(locale.puzzle.open_in_app, &[("app", &app.name)])) }
            }
            (share::share_box(&operator.origin, report, self.view(), card, self.help()))
            @if self.is_playable() { (self.findings()) (edit) }
        }
    }

    /// The folds that only a puzzle with something to solve has.
    fn help(&self) -> Markup {
        let (token, locale) = (&self.report.token, self.report.locale());
        html! {
            @if self.is_playable() {
                details.scripted.keyboard {
                    summary { (locale.controls.keyboard.title) }
                    p.note { (locale.controls.keyboard.detail) }
                }
                details {
                    summary { (locale.puzzle.techniques) }
                    ul.techniques {
                        @for &technique in &self.report.techniques {
                            li { (technique_name(token.look().language, technique)) }
                        }
                    }
                    p.actions {
                        a.button href=(token.route(View::Steps(1))) rel="nofollow" { (locale.steps.walkthrough) }
                        a.button href=(token.route(View::Solution)) rel="nofollow" { (locale.steps.solution) }
                    }
                }
            }
        }
    }
}
