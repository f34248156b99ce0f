//! `/new`, which turns a form into links, and `/{token}/edit`, which turns a link into a form.

mod reconcile;
mod submission;

use http::StatusCode;
use sudolink_formats::forum_grid;
use sudolink_grid::{Cell, Digit};
use sudolink_link::{Link, Look, Route, View};
use sudolink_templates::pages::{self, Form, Outcome, Problem};

use self::reconcile::{Reconciled, reconcile};
use self::submission::Submission;
use crate::answer::{Answer, Media};
use crate::cache::Policy;
use crate::{Site, examine};

/// CloudFront refuses a longer URL; the local server refuses it too, so that both behave alike.
const LONGEST_URL: usize = 8192;
/// Each verdict can take a few milliseconds, and a URL can hold hundreds of tokens.
const MOST_VERDICTS: usize = 40;

impl Site {
    pub(crate) fn create(&self, query: &str) -> Answer {
        let (mut sent, mut problems) = Submission::read(query);
        if self.settings.hides_captions {
            (sent.title, sent.author) = Default::default();
        }
        let too_long = "/new?".len() + query.len() > LONGEST_URL;
        let found = match () {
            () if too_long => Reconciled { problems: vec![Problem::TooLong], ..Default::default() },
            () if sent.sent => reconcile(&sent),
            () => Reconciled::default(),
        };
        problems.extend(found.problems);
        let mut links: Vec<_> = found.links.into_iter().map(|link| self.admit(link)).collect();
        if let ([link], [], false) = (&links[..], &problems[..], sent.preview) {
            let page = link.route(View::Page);
            return Answer::redirect("new", StatusCode::SEE_OTHER, &page).cached(Policy::Never);
        }

        let unchecked = links.split_off(links.len().min(MOST_VERDICTS));
        let alone = |link| examine::with_repair(examine::rated(link));
        let examined = if links.len() == 1 { alone } else { examine::unrated };
        let is_caption_off_card =
            matches!(&links[..], [link] if self.edition.omits_part_of(link.caption()));
        let reports: Vec<_> = links.into_iter().map(examined).collect();
        let pictures = if let [only] = &reports[..] { Some(self.pictures(only)) } else { None };
        let warnings = found.warnings;
        let outcome =
            Outcome { problems, warnings, reports, unchecked, pictures, is_caption_off_card };
        let answer = Answer::text("new", Media::Page, self.outcome_page(query, &sent, &outcome));
        match outcome.problems[..] {
            _ if sent.preview => answer,
            [] => answer,
            _ if too_long => answer.failing(StatusCode::URI_TOO_LONG),
            _ => answer.failing(StatusCode::UNPROCESSABLE_ENTITY),
        }
        .cached(Policy::Never)
    }

    fn outcome_page(&self, query: &str, sent: &Submission, outcome: &Outcome) -> String {
        let look = sent.look(Look::default());
        let result = pages::outcome(self.owner(), look.language, outcome);
        if sent.preview {
            return result.into_string();
        }
        let form = Form {
            text: &sent.text,
            cells: &sent.cells,
            original: sent.original,
            position: sent.position(),
            title: &sent.title.text,
            author: &sent.author.text,
            is_caption_inherited: false,
            faulty: sent.typed_grid().err().into_iter().flatten().collect(),
            look,
            short: sent.short,
        };
        let others = query.split('&').filter(|it| !it.is_empty() && !it.starts_with("lang="));
        let kept: String = others.flat_map(|field| [field, "&"]).collect();
        let kept = if kept.len() < LONGEST_URL { &kept } else { "" };
        pages::form_page(self.owner(), &form, result, |it| {
            format!("{}?{kept}lang={it}", Route::New)
        })
    }

    pub(crate) fn edit(&self, link: Link) -> String {
        let report = examine::with_repair(examine::unrated(link));
        let (link, grid) = (&report.link, report.link.grid());
        let field = |cell| grid[cell].map(Digit::to_char).into_iter().collect();
        let form = Form {
            text: &forum_grid(grid),
            cells: &Cell::all().map(field).collect::<Vec<_>>(),
            original: Some(*grid),
            position: link.position().copied(),
            title: link.caption().title().unwrap_or_default(),
            author: link.caption().author().unwrap_or_default(),
            is_caption_inherited: !link.caption().is_empty(),
            faulty: report.verdict.faulty_cells() | report.suspects(),
            look: link.look(),
            short: link.token().is_short(),
        };
        let path = |language| {
            link.with_look(Look { language, ..link.look() }).route(View::Edit).to_string()
        };
        pages::form_page(self.owner(), &form, pages::fault(&report), path)
    }
}
