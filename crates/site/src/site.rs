use std::borrow::Cow;

use http::{Method, Request, Response, StatusCode};
use sudolink_link::{Link, Look, Origin, Route, RouteError, View};
use sudolink_templates::{Owner, pages};
use sudolink_web as web;

use crate::answer::{Answer, Media};
use crate::cache::Policy;
use crate::{Settings, headers};

/// Crawlers must reach pages and cards: X obeys this file for both.
const ROBOTS: &str = "User-agent: *\nAllow: /\n";

/// Answers every request.
#[derive(Clone, Debug)]
pub struct Site {
    pub(crate) settings: Settings,
}

impl Site {
    /// A site with these settings. It prepares nothing, so it costs nothing at start-up.
    pub fn new(settings: Settings) -> Self {
        Self { settings }
    }

    /// The same site at another public origin.
    pub fn with_origin(&self, origin: Origin) -> Self {
        let mut site = self.clone();
        site.settings.origin = origin;
        site
    }

    /// The origin of the absolute URLs in pages.
    pub fn origin(&self) -> &Origin {
        &self.settings.origin
    }

    /// The response to a request. Only its method, path, query and `If-None-Match` are read.
    pub fn respond<B>(&self, request: &Request<B>) -> Response<Cow<'static, [u8]>> {
        headers::respond(request, self.answer(request))
    }

    pub(crate) fn owner(&self) -> Owner<'_> {
        Owner { origin: self.origin(), name: &self.settings.name }
    }

    fn answer<B>(&self, request: &Request<B>) -> Answer {
        if !matches!(*request.method(), Method::GET | Method::HEAD) {
            return Answer::text("method", Media::Text, "Only GET and HEAD are answered.\n")
                .failing(StatusCode::METHOD_NOT_ALLOWED)
                .cached(Policy::Never);
        }
        let (path, query) = (request.uri().path(), request.uri().query().unwrap_or_default());
        let answer = path.parse().and_then(|route| self.route(route, query));
        answer.unwrap_or_else(|error| match Route::repair(path) {
            Some(route) if route.to_string() != path => {
                Answer::redirect("repair", StatusCode::MOVED_PERMANENTLY, &route)
            }
            _ => self.missing(path, &error),
        })
    }

    fn route(&self, route: Route, query: &str) -> Result<Answer, RouteError> {
        if let Some((link, view)) = route.link() {
            return self.puzzle(link, view);
        }
        let file = |name, media, content| Answer::bytes(name, media, Cow::Borrowed(content));
        Ok(match route {
            Route::Home(language) => self.home(language),
            Route::New => self.create(query),
            Route::Digits(grid) => {
                let page = Link::new(&grid, Look::default()).route(View::Page);
                Answer::redirect("digits", StatusCode::MOVED_PERMANENTLY, &page)
            }
            Route::Asset { version, name } => {
                let content = web::content(&name).ok_or(RouteError::Unknown)?;
                let policy = Policy::for_version(version, web::version());
                file("asset", asset_media(&name), content).cached(policy)
            }
            Route::Robots => file("robots", Media::Text, ROBOTS.as_bytes()),
            Route::OpenApi => file("openapi", Media::Json, include_bytes!("../openapi.json")),
            Route::Favicon => file("icon", Media::Icon, sudolink_card::FAVICON),
            Route::TouchIcon => file("icon", Media::Png, sudolink_card::TOUCH_ICON),
            Route::AppleAssociation => self.apple_association().ok_or(RouteError::Unknown)?,
            Route::AndroidAssociation => self.android_association().ok_or(RouteError::Unknown)?,
            Route::Puzzle(..) | Route::Link { .. } | _ => return Err(RouteError::Unknown),
        })
    }

    fn missing(&self, path: &str, error: &RouteError) -> Answer {
        let look = Look::of_damaged_token(path.trim_start_matches('/'));
        let answer = if path.ends_with(".png") {
            Answer::png("missing", sudolink_card::compose(&sudolink_card::unreadable_card(look)))
        } else if path.ends_with(".json") {
            Answer::json_error("missing", error)
        } else {
            let page = pages::missing(self.owner(), look, error);
            Answer::text("missing", Media::Page, page)
        };
        answer.failing(StatusCode::NOT_FOUND)
    }
}

fn asset_media(name: &str) -> Media {
    match name.rsplit('.').next() {
        Some("css") => Media::Css,
        Some("js") => Media::Script,
        Some("svg") => Media::Svg,
        _ => Media::Font,
    }
}
