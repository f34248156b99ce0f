//! The pages under `/learn`. `scripts/lesson.js` shows an example one stage at a time.

use maud::{Markup, html};
use sudolink_assets::locale::{Finding, Locale, fill, locale};
use sudolink_grid::{Cell, Grid};
use sudolink_link::{Language, Lesson, Route, View};
use sudolink_rater::{Level, Topic};
use sudolink_variant::Sudoku;

use super::Problem;
use crate::Owner;
use crate::layout::{Layout, Preview};
use crate::lesson::{AnyTopic, BASICS, lesson_route, practice_address};
use crate::steps::{AnyStep, Margin, Nested, diagram, legend, ruling};
use crate::widgets::icon::{BACK, BOARD, FORWARD, icon};
use crate::widgets::languages::Translations;

/// The cell that the first lesson's words name, r4c7.
pub const BASICS_CELL: Cell = Cell::at(3, 6).unwrap();

pub struct LearnPage<'a> {
    pub owner: Owner<'a>,
    pub language: Language,
    /// A card exists only where there is a server.
    pub has_card: bool,
}

impl LearnPage<'_> {
    /// The list of lessons. A request for practice that is refused comes here with its `problems`.
    pub fn index(&self, problems: &[Problem]) -> String {
        let (language, locale, text) = (self.language, self.locale(), self.locale().lessons);
        let entry = |address: Route, name: &str, summary: &str| {
            html! { li { a href=(self.owner.href(&address)) { b { (name) } " " span { (summary) } } } }
        };
        let topic = |it: AnyTopic| {
            entry(lesson_route(it, language), &it.title(language), it.words(language).0)
        };
        self.page(None, text.title, text.lead, problems.is_empty(), html! {
            main.learn {
                @if !problems.is_empty() {
                    div.notice.bad role="alert" { @for it in problems { p { (it.text(locale, self.owner.origin)) } } }
                }
                h1 { (text.title) }
                p.lead { (text.lead) }
                h2 { (text.start) }
                ul.topics { (entry(self.address(Some(BASICS)), text.basics.title, text.basics.lead)) }
                @for level in Level::ALL {
                    h2 id=(level) { (locale.card.level(level)) }
                    ul.topics {
                        @for it in Topic::ALL.into_iter().filter(|it| it.level() == level) { (topic(it.into())) }
                    }
                }
                h2 id="variants" { (locale.variants.ladder.heading) }
                ul.topics { @for it in AnyTopic::all().skip(Topic::ALL.len()) { (topic(it)) } }
            }
        })
    }

    /// The first lesson. `BASICS_CELL` must be empty in `clues`.
    pub fn basics(&self, clues: &Grid) -> String {
        let text = &self.locale().lessons.basics;
        let part = |it: &Finding| html! { h2 { (it.title) } p { (it.detail) } };
        self.page(
            Some(BASICS),
            text.title,
            text.lead,
            true,
            html! {
                main.learn {
                    (self.heading(text.title, None, text.lead))
                    div.spread {
                        div.prose { (part(&text.rules)) (part(&text.names)) (part(&text.sees)) }
                        figure { (diagram(clues, BASICS_CELL, false)) }
                    }
                    div.spread {
                        div.prose { (part(&text.candidates)) }
                        figure { (diagram(clues, BASICS_CELL, true)) }
                    }
                    (self.neighbours(None))
                }
            },
        )
    }

    /// `step` is an example in `sudoku`.
    pub fn lesson(&self, topic: AnyTopic, sudoku: &Sudoku, step: &AnyStep) -> String {
        let (text, name) = (self.locale().lessons, topic.title(self.language));
        let (summary, method) = topic.words(self.language);
        self.page(Some(topic.name()), &name, summary, true, html! {
            main.learn {
                (self.heading(&name, Some(topic.level()), summary))
                div.spread {
                    div.prose {
                        h2 { (text.spot) } p { (method.spot) }
                        h2 { (text.why) } p { (method.why) }
                    }
                    (self.example(sudoku, step))
                    div.prose {
                        a.button.primary href=(practice_address(self.owner, topic, self.language.into())) rel="nofollow" { (text.practise) }
                        (legend(self.owner, self.language))
                    }
                }
                (self.neighbours(Some(topic)))
                (ruling(sudoku))
            }
        })
    }

    fn example(&self, sudoku: &Sudoku, step: &AnyStep) -> Markup {
        let (locale, words) = (self.locale(), step.words(self.language));
        let frames = step.frames(self.language, Nested::Expanded);
        html! {
            figure.example aria-label=(locale.lessons.example) {
                (step.picture(sudoku, &frames, Margin::Coordinates))
                ol.stages {
                    li { (words.nudge) }
                    li { (words.reason) }
                    @for frame in &frames { li { (frame.text) } }
                    @if frames.is_empty() { li { (words.effect) } }
                }
                p.turns.scripted {
                    button.button id="back" { (locale.script.previous) }
                    span.place id="stage" {}
                    button.button id="on" { (locale.script.next) (icon(FORWARD)) }
                }
            }
        }
    }

    fn heading(&self, title: &str, level: Option<Level>, summary: &str) -> Markup {
        let locale = self.locale();
        html! {
            p.note {
                a href=(self.owner.href(&self.address(None))) { (locale.lessons.all) }
                @if let Some(level) = level { " · " (locale.card.level(level)) }
            }
            h1 { (title) }
            p.summary { (summary) }
        }
    }

    /// The lessons before and after a topic's, or the one after the first.
    fn neighbours(&self, topic: Option<AnyTopic>) -> Markup {
        let named =
            |topic: AnyTopic| (lesson_route(topic, self.language), topic.title(self.language));
        let first = (self.address(Some(BASICS)), self.locale().lessons.basics.title.to_owned());
        let all: Vec<_> = [first].into_iter().chain(AnyTopic::all().map(named)).collect();
        let index = AnyTopic::all().position(|it| Some(it) == topic).map_or(0, |it| it + 1);
        html! {
            nav.neighbours {
                @if let Some((address, name)) = all[..index].last() { a href=(self.owner.href(address)) rel="prev" { (icon(BACK)) (name) } }
                @if let Some((address, name)) = all.get(index + 1) { a href=(self.owner.href(address)) rel="next" { (name) (icon(FORWARD)) } }
            }
        }
    }

    fn page(
        &self,
        name: Option<&str>,
        heading: &str,
        summary: &str,
        indexed: bool,
        main: Markup,
    ) -> String {
        let (owner, locale) = (self.owner, self.locale());
        let title = format!(
            "{heading} · {}",
            if name.is_some() { locale.lessons.title } else { owner.name }
        );
        let page_in = |language| Lesson::new(name, language).page();
        let head = html! {
            @for &other in Language::ALL {
                link rel="alternate" hreflang=(other.name()) href=(owner.origin.url(&page_in(other)));
            }
        };
        let preview = Preview {
            description: summary,
            page: page_in(self.language),
            image: self
                .has_card
                .then(|| Route::Lesson(Lesson::new(name, self.language), View::Card)),
            image_alt: &fill(locale.lessons.card_alt, &[("technique", &heading)]),
        };
        // The script shows this to a visitor who came from a game.
        let controls = html! { a.button.small id="return" hidden { (icon(BOARD)) span { (locale.walkthrough.back) } } };
        let translations = Translations::new(|language| page_in(language).to_string());
        let layout = Layout::new(owner, self.language.into(), &title, translations);
        // A refusal's message would be lost on the way to another language.
        let layout = Layout {
            indexed,
            follows_visitor: indexed,
            head,
            controls,
            script: Some("lesson.js"),
            ..layout
        };
        layout.with_preview(&preview).page(main)
    }

    fn address(&self, name: Option<&str>) -> Route {
        Lesson::new(name, self.language).page()
    }

    fn locale(&self) -> &'static Locale {
        locale(self.language)
    }
}
