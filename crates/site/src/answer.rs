use std::borrow::Cow;

use http::StatusCode;
use sudolink_link::{Origin, Route};

use crate::cache::Policy;

/// The kind of route that was asked for, such as `page` or `card`. Every response carries one in
/// its extensions, so that a log can say what was served without holding a visitor's URL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RouteName(pub &'static str);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Media {
    Page,
    /// The one page that other sites may frame.
    EmbeddedPage,
    Png,
    Svg,
    Icon,
    Json,
    Atom,
    Text,
    Css,
    Script,
    /// A script that runs WebAssembly apart from its page.
    Worker,
    ServiceWorker,
    Wasm,
    Font,
}

/// A response before its headers.
pub(crate) struct Answer {
    pub(crate) name: RouteName,
    pub(crate) status: StatusCode,
    pub(crate) media: Media,
    pub(crate) body: Cow<'static, [u8]>,
    pub(crate) policy: Policy,
    pub(crate) location: Option<String>,
}

impl Answer {
    pub(crate) fn bytes(name: &'static str, media: Media, body: Cow<'static, [u8]>) -> Self {
        let (status, policy) = (StatusCode::OK, Policy::Release);
        Self { name: RouteName(name), status, media, body, policy, location: None }
    }

    pub(crate) fn text(name: &'static str, media: Media, text: impl Into<String>) -> Self {
        Self::bytes(name, media, text.into().into_bytes().into())
    }

    pub(crate) fn json(name: &'static str, value: &impl serde::Serialize) -> Self {
        Self::text(name, Media::Json, serde_json::to_string(value).unwrap_or_default() + "\n")
    }

    pub(crate) fn json_error(name: &'static str, error: impl ToString) -> Self {
        Self::json(name, &serde_json::json!({ "error": error.to_string() }))
    }

    /// `image` is `None` only through a bug, which the card's tests rule out for every drawing.
    pub(crate) fn png(name: &'static str, image: Option<Vec<u8>>) -> Self {
        match image {
            Some(image) => Self::bytes(name, Media::Png, image.into()),
            None => Self::text(name, Media::Text, "This image cannot be drawn.\n")
                .failing(StatusCode::NOT_FOUND),
        }
    }

    /// The location is a path, so that it is right under every name that the site has.
    pub(crate) fn redirect(name: &'static str, status: StatusCode, to: &Route) -> Self {
        let location = Some(to.to_string());
        Self { status, location, ..Self::text(name, Media::Text, format!("{to}\n")) }
    }

    /// Puts the origin's path before a redirect's location, and before the copy that starts its body.
    pub(crate) fn under(mut self, origin: &Origin) -> Self {
        if let Some(location) = &mut self.location {
            location.insert_str(0, origin.base());
            self.body = [origin.base().as_bytes(), &self.body].concat().into();
        }
        self
    }

    pub(crate) fn failing(self, status: StatusCode) -> Self {
        Self { status, policy: Policy::Brief, ..self }
    }

    pub(crate) fn cached(self, policy: Policy) -> Self {
        Self { policy, ..self }
    }
}
