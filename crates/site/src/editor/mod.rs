//! The editor, in which a puzzle of any size and rules is drawn by hand.

mod draft;
mod judge;
mod mark;

use sudolink_link::{Language, Link, Look, Route, View};
use sudolink_templates::editor::EditorPage;
use sudolink_templates::pages::Form;

pub(crate) use self::draft::Draft;
pub(crate) use self::judge::judge;
use crate::Site;
use crate::answer::{Answer, Media};

impl Site {
    pub(crate) fn empty_editor(&self, language: Language) -> Answer {
        let form = Form { language, look: Look { language, ..Look::default() }, ..Form::default() };
        let path = |language| Route::Draw(language).to_string();
        Answer::text("draw", Media::Page, self.opened(form, None, &path))
    }

    pub(crate) fn editor(&self, link: &Link) -> Answer {
        Answer::text("draw", Media::Page, self.editor_page(link))
    }

    pub(crate) fn editor_page(&self, link: &Link) -> String {
        let form = Form {
            language: link.look().language,
            title: link.caption().title().unwrap_or_default(),
            author: link.caption().author().unwrap_or_default(),
            look: link.look(),
            ..Form::default()
        };
        let path = |language| {
            let link = link.with_look(Look { language, ..link.look() });
            match link.classic() {
                Some(_) => format!("{}?draw={link}", Route::New),
                None => link.route(View::Edit).to_string(),
            }
        };
        self.opened(form, Some(link), &path)
    }

    fn opened(
        &self,
        form: Form,
        source: Option<&Link>,
        path: &dyn Fn(Language) -> String,
    ) -> String {
        let draft = source.map(|it| Draft::of(it.sudoku())).unwrap_or_default();
        let (draft, judgement) = (&draft.to_string(), &judge(&draft));
        EditorPage { owner: self.owner(), form, source, draft, judgement, problems: &[] }.page(path)
    }
}
