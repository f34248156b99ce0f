//! `/new`, which turns a form into links, and `/{token}/edit`, which turns a link into a form.

mod drawn;
mod generated;
mod parameters;
mod practice;
mod reconcile;
mod submission;

use http::StatusCode;
use sudolink_formats::{ReadError, forum_grid};
use sudolink_link::{Link, Look, Route, View};
use sudolink_templates::pages::{self, Form, Item, MAX_URL_LENGTH, Outcome, Problem};

use self::reconcile::{Reconciled, reconcile};
use self::submission::{Share, Submission, fields_of};
use crate::answer::{Answer, Media};
use crate::cache::Policy;
use crate::{Site, examine};

impl Site {
    pub(crate) fn create(&self, query: &str) -> Answer {
        let (mut sent, mut problems) = Submission::read(query);
        if self.settings.hides_captions {
            (sent.title, sent.author) = Default::default();
        }
        let length = self.origin().base().len() + "/new?".len() + query.len();
        if !sent.sent && (sent.draft.is_some() || sent.draw.is_some()) {
            problems.extend((length > MAX_URL_LENGTH).then_some(Problem::TooLong(length)));
            return self.drawn(&sent, problems).cached(Policy::Never);
        }
        if let Some(technique) = sent.technique.as_ref().filter(|_| !sent.sent) {
            return self.practise(technique, &sent, problems).cached(Policy::Never);
        }
        if sent.is_wish() {
            return self.generated(&sent, problems).cached(Policy::Never);
        }
        if sent.clear {
            sent.clear_puzzle();
        }
        let too_long = length > MAX_URL_LENGTH && !sent.clear;
        let mut found = Reconciled::default();
        if too_long {
            problems.push(Problem::TooLong(length));
        } else if sent.sent {
            found = reconcile(&sent);
        }
        let Reconciled { links, readings, warnings, set_aside, is_typed, .. } = found;
        problems.extend(found.problems);
        let links: Vec<_> =
            links.into_iter().map(|it| it.map(|link| self.filter_caption(link))).collect();
        if let ([Ok(link)], [], Some(_)) = (&links[..], &problems[..], &sent.draw) {
            return self.editor(link).cached(Policy::Never);
        }
        if let ([Ok(link)], [], false) = (&links[..], &problems[..], sent.preview)
            && (warnings.is_empty() || !sent.awaits_warnings(link))
            && !sent.awaits_choice(link)
        {
            let page = match sent.share {
                Some(Share::PuzzleAlone) => link.without_position().route(View::Page),
                _ => link.route(View::Page),
            };
            let mut answer = Answer::redirect("new", StatusCode::SEE_OTHER, &page);
            for warning in warnings {
                answer.body.to_mut().extend(format!("warning: {warning}\n").bytes());
            }
            return answer.cached(Policy::Never);
        }

        if let ([Ok(link)], false) = (&links[..], is_typed)
            && link.position().is_some()
            && let Some(clues) = link.classic()
        {
            sent.show_in_grid(link, clues);
        }
        let (is_typing, guessed) = (sent.typing, sent.guessed);
        let outcome = Outcome {
            problems,
            warnings,
            set_aside,
            readings,
            is_typing,
            guessed,
            ..self.outcome(links)
        };
        if sent.preview {
            return page(pages::preview(self.owner(), sent.page_language(), &outcome));
        }
        let answer = page(self.outcome_page(query, &sent, &outcome));
        match outcome.problems[..] {
            [] => answer,
            _ if too_long => answer.failing(StatusCode::URI_TOO_LONG),
            _ => answer.failing(StatusCode::UNPROCESSABLE_ENTITY),
        }
        .cached(Policy::Never)
    }

    fn outcome(&self, found: Vec<Result<Link, ReadError>>) -> Outcome {
        let is_caption_off_card =
            found.iter().flatten().any(|link| self.edition.omits_part_of(link.caption()));
        if let [Ok(link)] = &found[..] {
            let report = examine::with_repair(examine::rated(link.clone()));
            return Outcome {
                pictures: (!report.verdict.is_faulty() || link.classic().is_none())
                    .then(|| self.pictures(&report)),
                is_caption_off_card,
                items: vec![Item::Checked(report.into())],
                ..Outcome::default()
            };
        }
        let mut reports =
            examine::rate_list(&found.iter().flatten().collect::<Vec<_>>()).into_iter();
        let item = |found| match found {
            Ok(link) => reports
                .next()
                .map_or(Item::Unchecked(Box::new(link)), |it| Item::Checked(it.into())),
            Err(error) => Item::Unreadable(error),
        };
        let items = found.into_iter().map(item).collect();
        Outcome { items, is_caption_off_card, ..Outcome::default() }
    }

    fn outcome_page(&self, query: &str, sent: &Submission, outcome: &Outcome) -> String {
        let form = Form {
            language: sent.page_language(),
            text: &sent.text,
            cells: &sent.cells,
            yours: sent.yours,
            original: sent.original,
            position: sent.position(),
            title: &sent.title.text,
            author: &sent.author.text,
            inherited: [sent.title.is_inherited(), sent.author.is_inherited()],
            faulty: sent.typed_grid().err().into_iter().flatten().collect(),
            look: sent.look(None),
            chosen: sent.chosen(),
            short: sent.short,
            is_editor: false,
        };
        // Unless the visitor has chosen the link's language, it follows the page's.
        let [is_language_chosen, ..] = form.chosen;
        let is_kept = |field: &&str| match field.split('=').next() {
            Some("" | "ui") => false,
            Some("lang" | "was-lang") => is_language_chosen,
            _ => true,
        };
        let kept: String = query.split('&').filter(is_kept).flat_map(|it| [it, "&"]).collect();
        let kept = if kept.len() < MAX_URL_LENGTH { &kept } else { "" };
        pages::form_page(self.owner(), &form, outcome, &|it| {
            format!("{}?{kept}ui={it}", Route::New)
        })
    }

    /// A classic puzzle is edited in the form, and any other in the editor.
    pub(crate) fn edit(&self, link: Link) -> String {
        let Some(grid) = link.classic() else { return self.editor_page(&link) };
        // The form shows no message for a proper puzzle, so it need not be rated.
        let outcome = match grid.verdict().puzzle() {
            Some(_) => Outcome::default(),
            None => self.outcome(vec![Ok(link.clone())]),
        };
        let (position, caption) = (link.position(), link.caption());
        let form = Form {
            language: link.look().language,
            text: &forum_grid(grid),
            cells: &fields_of(grid, link.entries()),
            yours: position.map(|it| it.entries().filled()).unwrap_or_default(),
            original: Some(*grid),
            position: position.cloned(),
            title: caption.title().unwrap_or_default(),
            author: caption.author().unwrap_or_default(),
            inherited: [!caption.is_empty(); 2],
            look: link.look(),
            short: link.token().is_short(),
            is_editor: true,
            ..Form::default()
        };
        let path = |language| {
            link.with_look(Look { language, ..link.look() }).route(View::Edit).to_string()
        };
        pages::form_page(self.owner(), &form, &outcome, &path)
    }
}

fn page(html: String) -> Answer {
    Answer::text("new", Media::Page, html).cached(Policy::Never)
}
