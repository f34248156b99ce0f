//! What became of a form that was sent.

use maud::{Markup, html};
use sudolink_assets::locale::{Locale, fill, locale};
use sudolink_formats::{ReadError, Warning};
use sudolink_grid::Cell;
use sudolink_link::{Caption, CaptionError, Language, Link, View};

use crate::causes::{cause_text, warning_text};
use crate::widgets::caption::caption_line;
use crate::widgets::repair::repair;
use crate::widgets::share::copyable;
use crate::{Owner, Pictures, Report};

pub enum Problem {
    Unreadable(ReadError),
    TooLong,
    /// The text and the grid were both filled in, differently.
    Mismatch,
    /// This field of the grid holds no digit.
    Cell(Cell),
    Caption(CaptionError),
    UnknownLanguage,
    UnknownTheme,
    UnknownFont,
}

#[derive(Default)]
pub struct Outcome {
    pub problems: Vec<Problem>,
    pub warnings: Vec<Warning>,
    /// The first puzzles found, with their verdicts.
    pub reports: Vec<Report>,
    /// The rest, of which there can be too many to solve in one request.
    pub unchecked: Vec<Link>,
    /// Of the only puzzle.
    pub pictures: Option<Pictures>,
    /// Whether the card of the only puzzle leaves out its title or its author.
    pub is_caption_off_card: bool,
}

/// A page of errors helps nobody.
const MOST_PROBLEMS: usize = 10;

pub fn outcome(owner: Owner, language: Language, outcome: &Outcome) -> Markup {
    let locale = locale(language);
    let Outcome { problems, warnings, reports, unchecked, pictures, is_caption_off_card } = outcome;
    let url = |link: &Link| owner.origin.url(&link.route(View::Page));
    let checked = reports.iter().map(|report| (&report.link, Some(report)));
    let all: Vec<_> = checked.chain(unchecked.iter().map(|link| (link, None))).collect();
    html! {
        @if !problems.is_empty() {
            div.notice.bad role="alert" {
                @for problem in problems.iter().take(MOST_PROBLEMS) { p { (problem.text(locale)) } }
                @if problems.len() > MOST_PROBLEMS { p { "…" } }
            }
        }
        @for warning in warnings { p.notice { (warning_text(locale, warning)) } }
        @if let ([report], Some(pictures)) = (&reports[..], pictures) {
            div.made data-grid=(report.link.grid()) data-title=[report.link.caption().title()]
                data-author=[report.link.caption().author()] {
                a href=(report.link.route(View::Page)) {
                    img.card src=(pictures.card()) alt=(report.card_alt()) width="1200" height="630";
                }
                @if pictures.are_held() { p.held { (report.title()) } }
                (verdict(locale, report))
                @if report.rating.is_none() { p.note { (report.finding().detail) } }
                (repair(report, View::Edit))
                @if *is_caption_off_card { p.note { (locale.caption.off_card) } }
                (copyable(locale, "made", locale.share.link, &url(&report.link)))
            }
        } @else if !all.is_empty() {
            h2 { (fill(locale.form.several, &[("n", &all.len())])) }
            ol.links {
                @for (link, report) in all {
                    li {
                        @if let Some(line) = caption_line(locale, link.caption()) { p { bdi { (line) } } }
                        a href=(link.route(View::Page)) { (url(link)) }
                        @if let Some(report) = report { (verdict(locale, report)) }
                    }
                }
            }
        }
    }
}

/// Why a grid that is being edited needs it, if it does.
pub fn fault(report: &Report) -> Markup {
    let finding = report.finding();
    html! {
        @if report.verdict.puzzle().is_none() {
            div.notice.bad { strong { (finding.title) } p { (finding.detail) } }
            (repair(report, View::Edit))
        }
    }
}

fn verdict(locale: &Locale, report: &Report) -> Markup {
    html! {
        @if report.verdict.puzzle().is_some() {
            p.unique { (locale.puzzle.unique) }
        } @else {
            p.bad { strong { (report.finding().title) } }
        }
    }
}

impl Problem {
    fn text(&self, locale: &Locale) -> String {
        let text = &locale.form;
        let unknown = |name| fill(text.bad_choice, &[("name", &name)]);
        let too_long = |text, n: &usize, most: usize| fill(text, &[("n", n), ("most", &most)]);
        match self {
            Self::Unreadable(error) => cause_text(locale, error),
            Self::TooLong => text.too_long.to_owned(),
            Self::Mismatch => text.mismatch.to_owned(),
            Self::Cell(cell) => {
                fill(text.bad_cell, &[("row", &(cell.row() + 1)), ("column", &(cell.column() + 1))])
            }
            Self::Caption(CaptionError::Title(n)) => {
                too_long(locale.caption.title_too_long, n, Caption::LONGEST_TITLE)
            }
            Self::Caption(CaptionError::Author(n)) => {
                too_long(locale.caption.author_too_long, n, Caption::LONGEST_AUTHOR)
            }
            Self::Caption(error) => error.to_string(),
            Self::UnknownLanguage => unknown(text.language),
            Self::UnknownTheme => unknown(text.theme),
            Self::UnknownFont => unknown(text.font),
        }
    }
}
