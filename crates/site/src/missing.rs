//! The answer to a path that names nothing.

use http::StatusCode;
use sudolink_link::{Language, Look, Route, RouteError};
use sudolink_templates::pages;

use crate::Site;
use crate::answer::{Answer, Media};
use crate::edition::Resource;

impl Site {
    pub(crate) fn missing(&self, path: &str, error: &RouteError) -> Answer {
        let card =
            path.ends_with(".png").then(|| self.resource(Resource::UnreadableCard(look_of(path))));
        let answer = if let Some(Ok(card)) = card {
            card
        } else if path.ends_with(".json") {
            Answer::json_error("missing", error)
        } else {
            Answer::text("missing", Media::Page, self.missing_page(path, error))
        };
        answer.failing(StatusCode::NOT_FOUND)
    }

    /// `/{language}/…` shows the error for the rest of the path in that language. The 404 page's
    /// language switch links there.
    fn missing_page(&self, path: &str, error: &RouteError) -> String {
        let Some((language, rest)) = split_language(path) else {
            return pages::missing(self.owner(), look_of(path), path, error);
        };
        let error = match rest.parse() {
            Ok(Route::Link(link, _)) => RouteError::View(link.into()),
            Ok(_) => RouteError::Unknown,
            Err(error) => error,
        };
        pages::missing(self.owner(), Look { language, ..look_of(rest) }, rest, &error)
    }
}

fn look_of(path: &str) -> Look {
    Look::of_damaged_token(path.trim_start_matches('/'))
}

fn split_language(path: &str) -> Option<(Language, &str)> {
    let path = path.strip_prefix('/')?;
    let (name, rest) = path.split_at(path.find('/')?);
    Some((name.parse().ok()?, rest))
}
