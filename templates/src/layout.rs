//! What every page has around its content.

use std::sync::OnceLock;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use serde_json::Value;
use sudolink_assets::locale::locale;
use sudolink_assets::theme::{Colors, Role};
use sudolink_assets::{CARD_SIZE, ICON_SVG};
use sudolink_link::{Language, Look, Route, Theme};
use sudolink_web::{MANIFEST, StyleSheet};

use crate::Owner;
use crate::pictures::svg_data_url;
use crate::widgets::brand::{brand, footer};
use crate::widgets::languages::Translations;

/// The id of the home page's form.
pub(crate) const FORM: &str = "make";

pub(crate) fn form_address(owner: Owner, language: Language) -> String {
    format!("{}#{FORM}", owner.href(&Route::Home(language)))
}

pub(crate) struct Layout<'a> {
    pub(crate) owner: Owner<'a>,
    pub(crate) look: Look,
    pub(crate) title: &'a str,
    pub(crate) indexed: bool,
    /// The style sheet, where the page is saved as a file and so must carry it.
    pub(crate) standalone: Option<&'a str>,
    pub(crate) script: Option<&'static str>,
    /// The script's strings, on a page that needs none of the game's.
    pub(crate) words: Option<Value>,
    /// Extra tags for the `head`. They come early, since Slack reads only the start of a page.
    pub(crate) head: Markup,
    pub(crate) translations: Translations,
    /// Whether the page goes to the language that the visitor has chosen.
    pub(crate) follows_visitor: bool,
    pub(crate) sheet: StyleSheet,
    pub(crate) arrival: Arrival,
    /// Whether the page is itself the form that the header would lead to.
    pub(crate) is_form: bool,
    /// The page's own controls, at the end of the header.
    pub(crate) controls: Markup,
}

/// How a visitor comes to a page, which decides what it asks for. A first view has five requests.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// The script links to the manifest after the first move.
    Game,
    /// It has a style sheet of its own, and no manifest.
    Frame,
    /// It holds its icon, since its script asks for today's puzzle.
    Home,
    Other,
}

/// The tags from which chats and search engines make a link's preview.
pub(crate) struct Preview<'a> {
    pub(crate) description: &'a str,
    pub(crate) page: Route,
    pub(crate) image: Option<Route>,
    pub(crate) image_alt: &'a str,
}

impl<'a> Layout<'a> {
    /// A page that search engines should leave alone.
    pub(crate) fn new(
        owner: Owner<'a>,
        look: Look,
        title: &'a str,
        translations: Translations,
    ) -> Self {
        Self {
            owner,
            look,
            title,
            indexed: false,
            standalone: None,
            script: None,
            words: None,
            head: html! {},
            translations,
            follows_visitor: true,
            sheet: StyleSheet::Pages,
            arrival: Arrival::Other,
            is_form: false,
            controls: html! {},
        }
    }

    pub(crate) fn with_preview(mut self, preview: &Preview) -> Self {
        let origin = self.owner.origin;
        let (page, image) =
            (origin.url(&preview.page), preview.image.as_ref().map(|it| origin.url(it)));
        self.head = html! {
            meta name="description" content=(preview.description);
            link rel="canonical" href=(page);
            meta property="og:type" content="website";
            meta property="og:site_name" content=(self.owner.name);
            meta property="og:locale" content=(locale(self.look.language).territory);
            meta property="og:title" content=(self.title);
            meta property="og:description" content=(preview.description);
            meta property="og:url" content=(page);
            @if let Some(image) = image {
                meta property="og:image" content=(image);
                meta property="og:image:type" content="image/png";
                meta property="og:image:width" content=(CARD_SIZE.0);
                meta property="og:image:height" content=(CARD_SIZE.1);
                meta property="og:image:alt" content=(preview.image_alt);
                meta name="twitter:card" content="summary_large_image";
                meta name="twitter:title" content=(self.title);
                meta name="twitter:description" content=(preview.description);
                meta name="twitter:image" content=(image);
                meta name="twitter:image:alt" content=(preview.image_alt);
            }
            (self.head)
        };
        self
    }

    /// The page with the site's header and footer.
    pub(crate) fn page(&self, main: Markup) -> String {
        let locale = locale(self.look.language);
        let home = self.owner.href(&Route::Home(self.look.language));
        self.bare_page(html! {
            header.top {
                a.brand href=(home) { (brand(self.owner, self.standalone.is_some())) }
                @if !self.is_form { a.tool.make href=(form_address(self.owner, self.look.language)) { (locale.puzzle.make_link) } }
                @if self.standalone.is_none() { (self.language_switch()) }
                (self.controls)
            }
            (main)
            (footer(self.owner, locale))
        })
    }

    pub(crate) fn bare_page(&self, body: Markup) -> String {
        let Look { language, theme, font } = self.look;
        // `scripts/address.js` reads this.
        let base = Some(self.owner.origin.base()).filter(|base| !base.is_empty());
        html! {
            (DOCTYPE)
            html lang=(language.name()) data-theme=(theme.name()) data-font=(font.name()) data-base=[base] {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width,initial-scale=1";
                    title { (self.title) }
                    @if !self.indexed { meta name="robots" content="noindex"; }
                    (self.head)
                    meta name="theme-color" content=(Colors::new(theme, None)[Role::Page])
                        media=[(theme == Theme::Auto).then_some("(prefers-color-scheme:light)")];
                    @if theme == Theme::Auto {
                        meta name="theme-color" content=(Colors::new(Theme::Dark, None)[Role::Page]);
                    }
                    meta name="format-detection" content="telephone=no,email=no,address=no,date=no";
                    (self.standalone.map_or_else(|| self.linked_files(), |css| self.embedded_files(css)))
                }
                body { (body) @if self.script.is_some() { (self.script_text()) } }
            }
        }
        .into_string()
    }

    pub(crate) fn language_switch(&self) -> Markup {
        self.translations.switch(self.owner, self.look.language)
    }

    fn linked_files(&self) -> Markup {
        let font =
            Some(self.look.font).filter(|_| self.owner.has_tailored_files).unwrap_or_default();
        let translations = self.follows_visitor.then(|| self.translations.json(self.owner));
        let icon = match self.arrival {
            Arrival::Home => svg_data_url(ICON_SVG),
            _ => self.owner.asset("icon.svg"),
        };
        html! {
            // This script blocks the first paint, so that the wrong theme or language never
            // flashes.
            script src=(self.owner.asset("visit.js")) data-translations=[translations] {}
            link rel="stylesheet" href=(self.owner.asset(&self.sheet.name(font)));
            @match self.arrival {
                Arrival::Game => {},
                Arrival::Frame => link rel="stylesheet" href=(self.owner.asset("embed.css"));,
                Arrival::Home | Arrival::Other => link rel="manifest" href=(self.owner.asset(MANIFEST));,
            }
            link rel="icon" sizes="48x48" href=(self.owner.href(&Route::Favicon));
            @if self.owner.logo.is_none() {
                link rel="icon" type="image/svg+xml" href=(icon);
            }
            link rel="apple-touch-icon" sizes="180x180" href=(self.owner.href(&Route::TouchIcon));
            @if let Some(name) = self.script { script type="module" src=(self.owner.asset(name)) {} }
        }
    }

    /// The script's strings, and the live region that announces changes to screen readers.
    fn script_text(&self) -> Markup {
        static WORDS: [OnceLock<Markup>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        let language = self.look.language;
        let of_game = || {
            let json = serde_json::to_string(&locale(language).script).unwrap_or_default();
            json_script("words", &json)
        };
        html! {
            @match &self.words {
                Some(words) => (json_script("words", &words.to_string())),
                None => (WORDS[language.number()].get_or_init(of_game)),
            }
            div.unseen id="status" role="status" {}
        }
    }

    fn embedded_files(&self, css: &str) -> Markup {
        html! {
            base href=(self.owner.origin);
            style { (PreEscaped(css)) }
        }
    }
}

/// Data for a page's script. With `<` escaped, no text in it can close the element.
pub(crate) fn json_script(id: &str, json: &str) -> Markup {
    html! { script id=(id) type="application/json" { (PreEscaped(json.replace('<', "\\u003c"))) } }
}
