//! The views of a set.

use serde::Serialize;
use sudolink_link::{Caption, PuzzleSet, RouteError, SetView, Sheets};
use sudolink_templates::SetReport;
use sudolink_templates::pages::SetPage;

use crate::answer::{Answer, Media};
use crate::edition::Heavy;
use crate::examine::each_of;
use crate::{Facts, Site};

#[derive(Serialize)]
struct SetFacts<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<&'a str>,
    puzzles: Vec<Facts>,
}

impl Site {
    pub(crate) fn set(
        &self,
        set: &PuzzleSet,
        view: SetView,
        is_damaged: bool,
    ) -> Result<Answer, RouteError> {
        if view == SetView::Text {
            let lines = set.links().map(|link| format!("{}\n", link.grid()));
            return Ok(Answer::text("text", Media::Text, lines.collect::<String>()));
        }
        let report = self.set_report(set);
        let page = || SetPage { is_damaged, ..self.set_page(&report) };
        Ok(match view {
            SetView::Page => Answer::text("set", Media::Page, page().page()),
            SetView::Print(sheets) => {
                Answer::text("sheets", Media::Page, self.sheets(&page(), sheets, None))
            }
            SetView::Card => self.heavy(Heavy::SetCard(&report, None))?,
            SetView::VersionedCard(it) => self.heavy(Heavy::SetCard(&report, Some(it)))?,
            SetView::Facts => {
                let (caption, puzzles) =
                    (report.set.caption(), report.reports.into_iter().map(Facts));
                let (title, author) = (caption.title(), caption.author());
                Answer::json("facts", &SetFacts { title, author, puzzles: puzzles.collect() })
            }
            SetView::Text | _ => return Err(RouteError::Unknown),
        })
    }

    /// Of as much of the set as this site shows.
    pub(crate) fn set_report(&self, set: &PuzzleSet) -> SetReport {
        let caption = if self.hides(set.caption()) { &Caption::default() } else { set.caption() };
        let reports = each_of(&set.links().collect::<Vec<_>>());
        SetReport { set: set.with_caption(caption.clone()), reports }
    }

    pub(crate) fn set_page<'a>(&'a self, report: &'a SetReport) -> SetPage<'a> {
        let card = self.edition.set_card(self, report);
        SetPage { owner: self.owner(), report, card, is_damaged: false }
    }

    pub(crate) fn sheets(
        &self,
        page: &SetPage,
        sheets: Sheets,
        standalone: Option<&str>,
    ) -> String {
        let coded = page.report.reports.iter().filter(|_| sheets.qr_codes);
        let codes: Vec<_> = coded.map(|report| self.qr_code(&report.link)).collect();
        page.sheets(sheets, &codes, standalone)
    }
}
