//! The editor's page. Its script draws the board and the verdict, from the answer that comes with it.

use maud::{Markup, html};
use serde_json::json;
use sudolink_assets::editor;
use sudolink_assets::locale::{Locale, locale};
use sudolink_link::{Language, Link, Look, Route};
use sudolink_variant::{RuleError, Size};
use sudolink_web::StyleSheet;

use super::{Judgement, preview, tools};
use crate::Owner;
use crate::causes::rule_error_text;
use crate::layout::{Layout, json_script};
use crate::pages::{Form, Problem};
use crate::widgets::dialog::dialog;
use crate::widgets::icon::{SHARE, icon};
use crate::widgets::languages::Translations;

pub struct EditorPage<'a> {
    pub owner: Owner<'a>,
    /// The page's language, and the link's look, title and author.
    pub form: Form<'a>,
    /// The link that is being edited.
    pub source: Option<&'a Link>,
    pub draft: &'a str,
    pub judgement: &'a Judgement,
    /// Why the draft that was sent gave no link.
    pub problems: &'a [Problem],
}

impl EditorPage<'_> {
    /// `path` gives the page's route and query in a language.
    pub fn page(&self, path: &dyn Fn(Language) -> String) -> String {
        let Self { owner, ref form, source, .. } = *self;
        let locale = locale(form.language);
        let text = editor::of(locale);
        let title = if source.is_some() { locale.form.edit_title } else { text.title };
        let layout = Layout {
            script: Some("editor.js"),
            sheet: StyleSheet::Editor,
            is_form: true,
            // This page's language is also that of the link that is being made.
            follows_visitor: false,
            controls: controls(locale),
            ..Layout::new(
                owner,
                Look { language: form.language, ..form.look },
                title,
                Translations::new(path),
            )
        };
        let data = json!({
            "address": format!("{}{}", owner.origin.base(), path(form.language)),
            "answer": preview(form.language, self.judgement),
            "words": text.script,
            "shared": {
                "pending": locale.form.pending,
                "failed": locale.form.failed,
                "differs": locale.puzzle.differs,
                "suspect": locale.repair.suspect,
                "board": locale.variants.board,
                "too_many": rule_error_text(locale, RuleError::TooMany),
                "title_too_long": locale.caption.title_too_long,
                "author_too_long": locale.caption.author_too_long,
            },
        });
        layout.page(html! {
            main {
                h1.unseen { (title) }
                p.notice.unscripted { (text.needs_script) }
                @for problem in self.problems.iter().take(3) { p.notice.bad role="alert" { (problem.text(locale, owner.origin)) } }
                div.bench.scripted {
                    div.finding {
                        p id="finding" role="status" {}
                        button.button.small id="remove" type="button" hidden { (locale.controls.erase) }
                    }
                    div.stage { div.frame { svg.figures aria-hidden="true" {} table.board.ruled role="grid" aria-multiselectable="true" aria-describedby="advice" {} svg.figures.sketch aria-hidden="true" {} } }
                    p.advice id="advice" {}
                    (tools::common(locale))
                    (tools::keypad(locale))
                    p.note.shortcuts { (text.keys) }
                }
                (tools::toolbox(locale))
                (dialog(locale, "publish", html! { (locale.form.submit) }, self.sending(locale)))
                (json_script("editor", &data.to_string()))
            }
        })
    }

    fn sending(&self, locale: &Locale) -> Markup {
        html! {
            // A browser keeps the fragment across the redirect to the link's page.
            form.publish action={ (self.owner.href(&Route::New)) "#ready" } autocomplete="off" {
                p.notice.scripted id="standing" role="status" tabindex="-1" {}
                (self.form.options(self.owner))
                button.button.primary { (locale.form.submit) }
                input type="hidden" name="ui" value=(self.form.language.name());
                input type="hidden" name="draw" value=[self.source];
                input type="hidden" name="draft" value=(self.draft);
            }
        }
    }
}

fn controls(locale: &Locale) -> Markup {
    html! {
        select.scripted id="size" aria-label=(editor::of(locale).size) {
            @for size in (4..=9).filter_map(Size::new) { option value=(size.get()) selected[size == Size::NINE] { (size) } }
        }
        a.button.primary.small href="#publish" aria-haspopup="dialog" { (icon(SHARE)) span { (locale.share.title) } }
    }
}
