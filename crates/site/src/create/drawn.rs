//! `/new` as the editor uses it: to open a link, to judge a draft, and to make its link.

use http::StatusCode;
use sudolink_link::{Caption, Link, Route, View};
use sudolink_templates::editor::{EditorPage, preview};
use sudolink_templates::pages::{Form, Problem};

use super::submission::Submission;
use crate::Site;
use crate::answer::{Answer, Media};
use crate::editor::{Draft, judge};

impl Site {
    pub(super) fn drawn(&self, sent: &Submission, mut problems: Vec<Problem>) -> Answer {
        let language = sent.page_language();
        let unreadable = |name: &str| Problem::Garbled(name.to_owned());
        let path = sent.draw.as_deref().filter(|it| !it.is_empty());
        let route = path.and_then(|it| format!("/{it}").parse::<Route>().ok());
        let source = route.and_then(|it| Some(self.filter_caption(it.link()?.clone())));
        problems.extend(path.filter(|_| source.is_none()).map(|_| unreadable("draw")));
        let is_readable = !problems.iter().any(|it| matches!(it, Problem::TooLong(_)));
        let draft = sent.draft.as_deref().filter(|_| is_readable).and_then(Draft::read);
        if sent.draft.is_some() && is_readable && draft.is_none() {
            problems.push(unreadable("draft"));
        }
        let caption = Caption::new(&sent.title.text, &sent.author.text);
        problems.extend(caption.clone().err().map(Problem::Caption));

        let look = sent.look(source.as_ref().map(Link::look));
        let Some(draft) = draft else {
            return match (source, &problems[..]) {
                (Some(link), []) => self.editor(&link),
                (None, []) => self.empty_editor(language),
                (source, _) => self.refused(sent, &Draft::default(), source.as_ref(), &problems),
            };
        };
        if sent.preview && problems.is_empty() {
            return Answer::json("draft", &preview(language, &judge(&draft)));
        }
        let (Some(sudoku), Ok(caption), []) = (draft.sudoku(), caption, &problems[..]) else {
            return self.refused(sent, &draft, source.as_ref(), &problems);
        };
        // A position or a time to beat belongs to the puzzle that it came with.
        let link = match source.filter(|it| *it.sudoku() == sudoku) {
            Some(same) if same.look() == look => same,
            Some(same) => same.with_look(look),
            None => Link::of(&sudoku, look),
        };
        Answer::redirect(
            "new",
            StatusCode::SEE_OTHER,
            &link.with_caption(caption).route(View::Page),
        )
    }

    /// The editor again, with all that was sent.
    fn refused(
        &self,
        sent: &Submission,
        draft: &Draft,
        source: Option<&Link>,
        problems: &[Problem],
    ) -> Answer {
        let form = Form {
            language: sent.page_language(),
            title: &sent.title.text,
            author: &sent.author.text,
            look: sent.look(source.map(Link::look)),
            chosen: [true; 3],
            ..Form::default()
        };
        let (draft, judgement) = (&draft.to_string(), &judge(draft));
        let path = |language| match sent.draft.as_ref() == Some(draft) {
            true => format!("{}?draft={draft}&ui={language}", Route::New),
            false => Route::Draw(language).to_string(),
        };
        let page = EditorPage { owner: self.owner(), form, source, draft, judgement, problems };
        Answer::text("new", Media::Page, page.page(&path)).failing(StatusCode::UNPROCESSABLE_ENTITY)
    }
}
