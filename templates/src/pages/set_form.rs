//! The form for a set of new puzzles.

use maud::{Markup, html};
use sudolink_assets::locale::{Locale, fill, locale};
use sudolink_link::{Caption, Language, Paper, PerPage, PuzzleSet, Route, Sheets};
use sudolink_rater::Level;
use sudolink_variant::generator::Genre;
use sudolink_variant::{Kind, Size};

use super::Problem;
use crate::Owner;
use crate::kinds::genre_name;
use crate::layout::{Layout, form_address};
use crate::widgets::icon::{PRINT, icon};
use crate::widgets::languages::Translations;
use crate::widgets::offers::{DEFAULT_COUNT, DEFAULT_LEVEL, set_form_query};

/// What the fields show.
pub struct SetForm<'a> {
    pub language: Language,
    pub size: Size,
    pub variant: Option<Kind>,
    pub level: Option<Level>,
    pub count: Option<usize>,
    pub title: &'a str,
    pub refusals: Vec<Refusal>,
}

/// Why no puzzles of a kind were made.
#[derive(Clone, Copy)]
pub enum Refusal {
    /// No rule of that name is made.
    Variant,
    /// The rule is not made in that size.
    Size,
    /// The genre does not reach the level.
    Level(Genre),
    /// `print` names no sheets.
    Sheets,
    /// The work ran out.
    TooMany,
}

/// The sizes that a rule is made in, smallest first.
fn sizes(variant: Option<Kind>) -> impl Iterator<Item = Size> {
    let genres = Genre::ALL.into_iter().filter(move |it| it.variant() == variant);
    genres.map(Genre::size).chain(variant.is_none().then_some(Size::NINE))
}

fn rule_name(locale: &Locale, variant: Option<Kind>) -> &'static str {
    variant.map_or(locale.set.classic, |it| locale.kind_name(it))
}

impl SetForm<'_> {
    pub fn page(&self, owner: Owner, problems: &[Problem]) -> String {
        let locale = locale(self.language);
        let translations = Translations::new(|it| format!("{}?{}", Route::New, set_form_query(it)));
        let layout = Layout::new(owner, self.language.into(), locale.set.make, translations);
        Layout { follows_visitor: false, script: Some("wish.js"), ..layout }.page(html! {
            main.message.wishes {
                h1 { (locale.set.make) }
                @if !problems.is_empty() || !self.refusals.is_empty() {
                    div.notice.bad role="alert" {
                        @for it in problems { p { (it.text(locale, owner.origin)) } }
                        @for &it in &self.refusals { p { (self.refusal(locale, it)) } }
                    }
                }
                (self.fields(owner))
                (self.dozen(owner))
                p.note { a href=(form_address(owner, self.language)) { (locale.set.of_own) } }
            }
        })
    }

    fn refusal(&self, locale: &Locale, refusal: Refusal) -> String {
        let only = |sentence, kind: &str, list: Vec<String>| {
            fill(sentence, &[("kind", &kind), ("list", &list.join(locale.steps.comma))])
        };
        match refusal {
            Refusal::Variant => fill(locale.form.bad_choice, &[("name", &locale.variants.rules)]),
            Refusal::Sheets => fill(locale.form.bad_choice, &[("name", &locale.share.print)]),
            Refusal::Size => {
                let sizes = sizes(self.variant).map(|it| it.to_string()).collect();
                only(locale.set.sizes, rule_name(locale, self.variant), sizes)
            }
            Refusal::Level(genre) => {
                let levels = genre.levels().map(|it| locale.card.level(it).to_owned()).collect();
                only(locale.set.levels, &genre_name(locale, genre), levels)
            }
            Refusal::TooMany => locale.set.too_many.to_owned(),
        }
    }

    /// Each rule's option lists its sizes, each with its levels, for the script to offer no others.
    fn fields(&self, owner: Owner) -> Markup {
        let (text, genre) = (locale(self.language), Genre::new(self.size, self.variant));
        let level = self.level.unwrap_or(DEFAULT_LEVEL);
        let level = genre.map_or(level, |it| it.nearest_level(level));
        let size = sizes(self.variant).find(|&it| it >= self.size);
        html! {
            form.wish action=(owner.href(&Route::New)) {
                label {
                    (text.set.size)
                    select name="size" {
                        @for it in sizes(None) { option value=(it.get()) selected[Some(it) == size] { (it) } }
                    }
                }
                label {
                    (text.variants.rules)
                    select name="variant" {
                        @for it in [None].into_iter().chain(Genre::VARIANTS.map(Some)) {
                            option value=(it.map_or("classic", Kind::name)) selected[it == self.variant] data-levels=(levels_by_size(it)) {
                                (rule_name(text, it))
                            }
                        }
                    }
                }
                label {
                    (text.set.count) " " span.note { "1–" (PuzzleSet::MOST) }
                    input name="count" type="number" min="1" max=(PuzzleSet::MOST) required value=(self.count.unwrap_or(DEFAULT_COUNT));
                }
                label {
                    (text.card.difficulty)
                    select name="level" {
                        @for it in Level::ALL { option value=(it) selected[it == level] { (text.card.level(it)) } }
                    }
                }
                p.note.across id="limits" role="status" data-sizes=(text.set.sizes) data-levels=(text.set.levels) data-comma=(text.steps.comma) {}
                @if owner.takes_captions {
                    label.across {
                        (text.caption.title)
                        input name="title" value=(self.title) dir="auto"
                            aria-invalid=[Caption::new(self.title, "").is_err().then_some("true")];
                    }
                }
                input type="hidden" name="lang" value=(self.language);
                button.button.primary.across { (text.set.submit) }
            }
        }
    }

    /// Leads straight to the sheets. A QR code would only give the class the answers.
    fn dozen(&self, owner: Owner) -> Markup {
        let (text, form) = (&locale(self.language).set, owner.href(&Route::New));
        let address = |paper| {
            let sheets = Sheets { per_page: PerPage::Six, paper, answers: true, qr_codes: false };
            format!("{form}?size=4&count=12&print={sheets}&lang={}", self.language)
        };
        html! {
            p.dozen {
                span { (text.children) }
                a.button href=(address(Paper::A4)) data-letter=(address(Paper::Letter)) rel="nofollow" {
                    (icon(PRINT)) (text.dozen)
                }
            }
        }
    }
}

/// Such as `6:012 9:012345`, where a level stands as its place in the list.
fn levels_by_size(variant: Option<Kind>) -> String {
    let entry = |size: Size| {
        let is_made = |level: &Level| Genre::new(size, variant).is_none_or(|it| it.reaches(*level));
        let levels = Level::ALL.into_iter().filter(is_made).map(|it| char::from(b'0' + it as u8));
        format!("{}:{}", size.get(), levels.collect::<String>())
    };
    sizes(variant).map(entry).collect::<Vec<_>>().join(" ")
}
