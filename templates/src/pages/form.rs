//! The form that makes a link. It needs no script: it is sent to `/new` with GET.

use maud::{Markup, html};
use sudolink_assets::locale::{Locale, fill, locale};
use sudolink_formats::Cause;
use sudolink_grid::{CellSet, Grid};
use sudolink_link::{Caption, Font, Language, Look, Position, Route, Theme};

use super::problem::too_long_text;
use super::{Outcome, Problem};
use crate::Owner;
use crate::layout::Layout;
use crate::listing::words;
use crate::widgets::languages::Translations;
use crate::widgets::scan;

/// What the fields show.
#[derive(Default)]
pub struct Form<'a> {
    /// The language of the form itself, which need not be the link's.
    pub language: Language,
    pub text: &'a str,
    /// The grid's fields, row by row; there may be fewer than 81.
    pub cells: &'a [String],
    /// The cells whose digits are the player's.
    pub yours: CellSet,
    /// The clues that are being edited. Text and fields both start as them, so this tells which changed.
    pub original: Option<Grid>,
    /// The position of the link that is being edited.
    pub position: Option<Position>,
    pub title: &'a str,
    pub author: &'a str,
    /// Whether the title and the author are those of the link that is being edited.
    pub inherited: [bool; 2],
    /// The cells whose fields hold something other than a digit.
    pub faulty: CellSet,
    pub look: Look,
    /// Whether the visitor chose the language, the theme and the font, or left the defaults.
    pub chosen: [bool; 3],
    pub short: bool,
    /// Whether this is a link's own form, which starts with its grid.
    pub is_editor: bool,
}

/// The form on a page of its own. `path` gives the page's route and query in a language.
pub fn form_page(
    owner: Owner,
    form: &Form,
    outcome: &Outcome,
    path: &dyn Fn(Language) -> String,
) -> String {
    let locale = form.locale();
    let title = if form.is_editor { locale.form.edit_title } else { locale.puzzle.make_link };
    let look = Look { language: form.language, ..form.look };
    let layout = Layout {
        script: Some("create.js"),
        words: Some(words(locale, &[])),
        is_form: true,
        // This page's language is also that of the link that is being made.
        follows_visitor: false,
        ..Layout::new(owner, look, title, Translations::new(path))
    };
    layout.page(html! { main.home.alone { h1 { (title) } (form.fields(owner, outcome)) } })
}

impl Form<'_> {
    pub(super) fn locale(&self) -> &'static Locale {
        locale(self.language)
    }

    pub(super) fn fields(&self, owner: Owner, outcome: &Outcome) -> Markup {
        let (locale, text) = (self.locale(), &self.locale().form);
        let puzzle = html! {
            div id="verdict" role="status" data-pending=(text.pending) data-failed=(text.failed) data-misfit=(text.misfit)
                data-too-long=(too_long_text(locale, owner.origin, &"{size}", &"{parts}")) data-pdf=(locale.input.pdf)
                data-workbook=(locale.input.workbook) data-not-text=(Problem::WholeInput(Cause::Encoding).text(locale, owner.origin)) { (outcome.summary(owner, locale)) }
            (scan::notices())
            div.side { (self.grid(owner, outcome)) div.shown-variant {} }
            (self.onward(owner))
            (scan::review(locale))
        };
        // Autofocus scrolls to the result. Browsers centre the focused element, so for a long list
        // the focus goes to a marker at its start.
        let details = html! {
            @if outcome.is_list() { span id="list-start" tabindex="-1" autofocus {} }
            div id="preview" tabindex="-1" autofocus[outcome.is_long() && !outcome.is_list() && !self.is_editor && !self.has_position()] { (outcome.details(owner, locale)) }
        };
        let warned = outcome.only().filter(|_| !outcome.warnings.is_empty());
        html! {
            // A browser keeps the fragment across the redirect to the link's page.
            form.create.editor[self.is_editor] action={ (owner.href(&Route::New)) "#ready" } {
                // Enter presses a form's first button. A disabled one stops it from submitting half
                // a grid.
                button disabled hidden {}
                @if self.is_editor { (puzzle) (details) (self.paste()) } @else { (self.paste()) (puzzle) }
                (self.options(owner))
                div.send {
                    label.check {
                        input type="checkbox" name="short" value="1" checked[self.short];
                        span { (text.short) " " small.note { (text.short_help) } }
                    }
                    button.button.primary id="send" name="share" value=(if self.has_position() { "position" } else { "" })
                        data-plain=(text.submit) data-position-label=(text.share_position) {
                        (if self.has_position() { text.share_position } else { text.submit })
                    }
                }
                @if !self.is_editor { (details) }
                (hidden("ui", self.language.name()))
                @if let Some(original) = self.original { (hidden("was", &original.to_string())) }
                @if let Some(position) = &self.position {
                    input type="hidden" name="at" value=(position) data-entries=(position.entries()) data-notes=(position.notes());
                }
                @if let Some(report) = warned { (hidden("warned", &report.link.sudoku().clues_text())) }
            }
        }
    }

    /// The link's look, title and author.
    pub(crate) fn options(&self, owner: Owner) -> Markup {
        html! { div.options { (self.selects()) @if owner.takes_captions { (self.caption()) } } }
    }

    fn paste(&self) -> Markup {
        let text = &self.locale().form;
        html! {
            div.paste {
                div.row {
                    label for="text" { (text.paste) }
                    (scan::camera(self.locale()))
                    button.button.small.scripted id="open" type="button" { (text.open_file) }
                    input id="file" type="file" hidden;
                }
                // HTML parsers drop a textarea's first line break, so an extra one comes before the
                // text.
                textarea id="text" name="text" rows=(self.text.lines().count().clamp(6, 13)) aria-describedby="help" spellcheck="false"
                    autocapitalize="off" autocorrect="off" { "\n" (self.text) }
                p.note id="help" {
                    span.unscripted { (text.paste_help) }
                    span.scripted { (self.locale().scan.help) }
                }
            }
        }
    }

    fn selects(&self) -> Markup {
        let text = &self.locale().form;
        let Look { language, theme, font } = self.look;
        let mut languages = Language::ALL.iter().map(|&it| (it.name(), locale(it).name));
        let mut themes = Theme::ALL.iter().map(|it| it.name()).zip(text.themes);
        let mut fonts = Font::ALL.iter().map(|it| it.name()).zip(text.fonts);
        html! {
            (select("lang", text.language, &mut languages, language.name(), self.chosen[0]))
            (select("theme", text.theme, &mut themes, theme.name(), self.chosen[1]))
            (select("font", text.font, &mut fonts, font.name(), self.chosen[2]))
        }
    }

    /// No `maxlength`: it would cut what is pasted, and it counts some characters twice.
    fn caption(&self) -> Markup {
        let text = &self.locale().caption;
        let Self { title, author, .. } = *self;
        let fields = [
            ("title", text.title, title, Caption::LONGEST_TITLE, Caption::new(title, "")),
            ("author", text.author, author, Caption::LONGEST_AUTHOR, Caption::new("", author)),
        ];
        html! {
            details.credits open[!title.is_empty() || !author.is_empty()] {
                summary { (text.add) }
                @for ((name, label, value, most, checked), is_inherited) in fields.into_iter().zip(self.inherited) {
                    p {
                        label for=(name) { (label) }
                        span.note id={ (name) "-limit" } { (fill(text.limit, &[("most", &most)])) }
                        input id=(name) name=(name) value=(value) dir="auto" data-most=(most)
                            aria-describedby={ (name) "-limit" }
                            aria-invalid=[checked.is_err().then_some("true")];
                        @if is_inherited { (hidden(&format!("was-{name}"), value)) }
                    }
                }
            }
        }
    }
}

fn hidden(name: &str, value: &str) -> Markup {
    html! { input type="hidden" name=(name) value=(value); }
}

/// Each choice is its value and its label.
fn select(
    name: &str,
    label: &str,
    choices: &mut dyn Iterator<Item = (&str, &str)>,
    shown: &str,
    is_chosen: bool,
) -> Markup {
    html! {
        div {
            label for=(name) { (label) }
            select id=(name) name=(name) {
                @for (value, label) in choices { option value=(value) selected[value == shown] { (label) } }
            }
            @if !is_chosen { (hidden(&format!("was-{name}"), shown)) }
        }
    }
}
