//! Turns an answer into an HTTP response.

use std::borrow::Cow;

use http::header::{self, HeaderName, HeaderValue};
use http::{HeaderMap, Method, Request, Response, StatusCode};
use sudolink_link::Origin;

use crate::answer::{Answer, Media};
use crate::cache;

const FILE_POLICY: &str = "default-src 'none'; frame-ancestors 'none'";
/// A worker is bound by its own script's policy. This one is handed pictures, and can send none.
const WORKER_POLICY: &str = "default-src 'none'; script-src 'wasm-unsafe-eval'";

/// It fetches what its pages ask for, and runs the site's module.
const SERVICE_WORKER_POLICY: &str =
    "default-src 'none'; script-src 'wasm-unsafe-eval'; connect-src 'self'";

const ALWAYS: [(HeaderName, &str); 4] = [
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::STRICT_TRANSPORT_SECURITY, "max-age=31536000"),
    (HeaderName::from_static("permissions-policy"), "camera=(), microphone=(), geolocation=()"),
];

pub(crate) fn respond<B>(
    request: &Request<B>,
    origin: &Origin,
    answer: Answer,
) -> Response<Cow<'static, [u8]>> {
    let Answer { name, mut status, media, mut body, policy, location } = answer;
    let mut headers = HeaderMap::with_capacity(16);
    let fixed = ALWAYS
        .into_iter()
        .chain(access(media))
        .chain([(header::CONTENT_TYPE, content_type(media))]);
    headers.extend(fixed.map(|(name, value)| (name, HeaderValue::from_static(value))));
    headers.insert(header::CACHE_CONTROL, policy.cache_control());
    headers.insert(header::CONTENT_LENGTH, body.len().into());
    if matches!(media, Media::Page | Media::EmbeddedPage) {
        headers.extend(page_policy(media, origin).map(|it| (header::CONTENT_SECURITY_POLICY, it)));
    }

    if status == StatusCode::METHOD_NOT_ALLOWED {
        headers.insert(header::ALLOW, HeaderValue::from_static("GET, HEAD"));
    }
    if let Some(Ok(location)) = location.map(HeaderValue::try_from) {
        headers.insert(header::LOCATION, location);
    }
    if status == StatusCode::OK {
        let tag = cache::entity_tag(&body);
        if cache::is_unchanged(request.headers(), &tag) {
            status = StatusCode::NOT_MODIFIED;
            headers.remove(header::CONTENT_LENGTH);
        }
        headers.extend(HeaderValue::try_from(tag).map(|tag| (header::ETAG, tag)));
    }
    if status == StatusCode::NOT_MODIFIED || request.method() == Method::HEAD {
        body = Cow::default();
    }

    let mut response = Response::new(body);
    *response.status_mut() = status;
    *response.headers_mut() = headers;
    response.extensions_mut().insert(name);
    response
}

/// What a page may load, and who may frame it.
fn page_policy(media: Media, origin: &Origin) -> Option<HeaderValue> {
    // In an outage, other pages run the site in a worker, which a sandboxed frame cannot start.
    let (framed_by, modules) =
        if media == Media::EmbeddedPage { ("*", " 'wasm-unsafe-eval'") } else { ("'none'", "") };
    // In a sandboxed frame, WebKit matches `'self'` to nothing. A policy cannot name an IPv6 address.
    let site = Some(format!("'self' {}", origin.root())).filter(|site| !site.contains('['));
    let site = site.as_deref().unwrap_or("'self'");
    HeaderValue::try_from(format!(
        "default-src 'none'; script-src {site}{modules}; style-src {site}; img-src {site} data:; \
         font-src {site} data:; connect-src {site}; manifest-src {site}; form-action {site}; \
         base-uri 'none'; frame-ancestors {framed_by}"
    ))
    .ok()
}

/// Who else may use the content.
fn access(media: Media) -> Vec<(HeaderName, &'static str)> {
    let unframed = (header::X_FRAME_OPTIONS, "DENY");
    match media {
        // No Cross-Origin-Opener-Policy: a page that has one cannot be opened from a sandboxed frame.
        Media::Page => vec![unframed],
        Media::EmbeddedPage => vec![],
        Media::Worker => vec![(header::CONTENT_SECURITY_POLICY, WORKER_POLICY), unframed],
        Media::ServiceWorker => vec![
            (header::CONTENT_SECURITY_POLICY, SERVICE_WORKER_POLICY),
            unframed,
            (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
        ],
        Media::Png
        | Media::Svg
        | Media::Icon
        | Media::Json
        | Media::Atom
        | Media::Text
        | Media::Css
        | Media::Script
        | Media::Wasm
        | Media::Font => vec![
            (header::CONTENT_SECURITY_POLICY, FILE_POLICY),
            unframed,
            (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
            (HeaderName::from_static("cross-origin-resource-policy"), "cross-origin"),
        ],
    }
}

fn content_type(media: Media) -> &'static str {
    match media {
        Media::Page | Media::EmbeddedPage => "text/html; charset=utf-8",
        Media::Png => "image/png",
        Media::Svg => "image/svg+xml",
        Media::Icon => "image/x-icon",
        Media::Json => "application/json",
        Media::Atom => "application/atom+xml; charset=utf-8",
        Media::Text => "text/plain; charset=utf-8",
        Media::Css => "text/css; charset=utf-8",
        Media::Script | Media::Worker | Media::ServiceWorker => "text/javascript; charset=utf-8",
        Media::Wasm => "application/wasm",
        Media::Font => "font/woff2",
    }
}
