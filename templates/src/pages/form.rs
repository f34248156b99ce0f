//! The form that makes a link. It needs no script: it is sent to `/new` with GET.

use maud::{Markup, html};
use sudolink_assets::locale::{fill, locale};
use sudolink_grid::{Cell, CellSet, Grid, Unit, UnitKind};
use sudolink_link::{Caption, Font, Language, Look, Position, Route, Theme};

use crate::Owner;
use crate::layout::Layout;
use crate::widgets::languages::Translations;

/// What the fields show.
#[derive(Default)]
pub struct Form<'a> {
    pub text: &'a str,
    /// The grid's fields, row by row; there may be fewer than 81.
    pub cells: &'a [String],
    /// The grid that is being edited. Text and fields both start as it, so this tells which changed.
    pub original: Option<Grid>,
    /// The position of the link that is being edited.
    pub position: Option<Position>,
    pub title: &'a str,
    pub author: &'a str,
    /// Whether the title and the author are those of the link that is being edited.
    pub is_caption_inherited: bool,
    /// The fields to mark as the cause of a fault.
    pub faulty: CellSet,
    pub look: Look,
    pub short: bool,
}

/// The form on a page of its own, under `result`: what became of it, or what is to be repaired.
/// `path` gives the page's path in a language.
pub fn form_page(
    owner: Owner,
    form: &Form,
    result: Markup,
    path: impl Fn(Language) -> String,
) -> String {
    let locale = locale(form.look.language);
    let title =
        if form.original.is_some() { locale.form.edit_title } else { locale.puzzle.make_link };
    let layout = Layout {
        script: Some("create.js"),
        is_form: true,
        // This page's language is also that of the link that is being made.
        follows_visitor: false,
        ..Layout::new(owner, form.look, title, Translations::new(path))
    };
    layout.page(html! {
        main.home { h1 { (title) } div id="sent" { (result) } (form.fields(owner)) }
    })
}

impl Form<'_> {
    pub(super) fn fields(&self, owner: Owner) -> Markup {
        let text = &locale(self.look.language).form;
        let Look { language, theme, font } = self.look;
        let languages =
            Language::ALL.iter().map(|&it| (it.name(), locale(it).name, it == language));
        let themes =
            Theme::ALL.iter().zip(text.themes).map(|(&it, name)| (it.name(), name, it == theme));
        let fonts =
            Font::ALL.iter().zip(text.fonts).map(|(&it, name)| (it.name(), name, it == font));
        html! {
            // A browser keeps the fragment across the redirect to the link's page.
            form.create action={ (Route::New) "#ready" } data-too-long=(text.too_long) {
                div.paste {
                    div.row {
                        label for="text" { (text.paste) }
                        button.button.scripted id="open" type="button" { (text.open_file) }
                        input id="file" type="file" hidden;
                    }
                    // A parser drops the first line break of a textarea; this one takes the loss.
                    textarea id="text" name="text" rows=(self.text.lines().count().clamp(6, 13)) aria-describedby="help" spellcheck="false"
                        autocapitalize="off" autocorrect="off" { "\n" (self.text) }
                    p.scripted id="brief" aria-hidden="true" {}
                    p.note id="help" { (text.paste_help) }
                }
                fieldset.typed { legend { (text.type_in) } div.frame { (self.grid()) } }
                div.options {
                    (select("lang", text.language, languages))
                    (select("theme", text.theme, themes))
                    (select("font", text.font, fonts))
                    @if owner.takes_captions { (self.caption()) }
                }
                div.row.send {
                    label.check { input type="checkbox" name="short" value="1" checked[self.short]; " " (text.short) }
                    button.button.primary { (text.submit) }
                }
                @if let Some(original) = self.original { input type="hidden" name="was" value=(original); }
                @if let Some(position) = self.position { input type="hidden" name="at" value=(position); }
                div id="preview" aria-live="polite" {}
            }
        }
    }

    /// No `maxlength`: it would cut what is pasted, and it counts some characters twice.
    fn caption(&self) -> Markup {
        let text = &locale(self.look.language).caption;
        let Self { title, author, .. } = *self;
        let fields = [
            ("title", text.title, title, Caption::LONGEST_TITLE, Caption::new(title, "")),
            ("author", text.author, author, Caption::LONGEST_AUTHOR, Caption::new("", author)),
        ];
        html! {
            details.credits open[!title.is_empty() || !author.is_empty()] {
                summary { (text.add) }
                @for (name, label, value, most, checked) in fields {
                    p {
                        label for=(name) { (label) }
                        span.note id={ (name) "-limit" } { (fill(text.limit, &[("most", &most)])) }
                        input id=(name) name=(name) value=(value) dir="auto" data-most=(most)
                            aria-describedby={ (name) "-limit" }
                            aria-invalid=[checked.is_err().then_some("true")];
                        // A checkbox, because going back restores one.
                        input type="checkbox" name="drop" value=(name) hidden;
                        @if self.is_caption_inherited { input type="hidden" name={ "was-" (name) } value=(value); }
                    }
                }
            }
        }
    }

    fn grid(&self) -> Markup {
        let field = |cell: Cell| {
            let place = [("row", &(cell.row() + 1) as _), ("column", &(cell.column() + 1) as _)];
            let is_faulty = self.faulty.contains(cell);
            let value = self.cells.get(cell.index()).filter(|value| !value.is_empty());
            html! {
                td.clash[is_faulty && value.is_some()].open[is_faulty && value.is_none()] {
                    input name="c" maxlength="1" inputmode="numeric" value=[value]
                        placeholder=[is_faulty.then_some("?")] aria-invalid=[is_faulty.then_some("true")]
                        aria-label=(fill(locale(self.look.language).script.cell, &place));
                }
            }
        };
        html! {
            table.board role="presentation" {
                @for row in Unit::all(UnitKind::Row) { tr { @for cell in row.cells().iter() { (field(cell)) } } }
            }
        }
    }
}

/// Each choice is its value, its label and whether it is chosen.
fn select<'a>(
    name: &str,
    label: &str,
    choices: impl Iterator<Item = (&'a str, &'a str, bool)>,
) -> Markup {
    html! {
        div {
            label for=(name) { (label) }
            select id=(name) name=(name) {
                @for (value, label, chosen) in choices { option value=(value) selected[chosen] { (label) } }
            }
        }
    }
}
