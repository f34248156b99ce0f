//! gzip, for text and WebAssembly, and for clients that ask for it.

use std::borrow::Cow;
use std::io::{self, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use hyper::header::{
    ACCEPT_ENCODING, CONTENT_ENCODING, CONTENT_LENGTH, CONTENT_TYPE, ETAG, HeaderValue, VARY,
};
use hyper::{HeaderMap, Response, StatusCode};

/// Gives a GET's response, or its 304, the coding that the request prefers.
pub(super) fn negotiate(
    request: &HeaderMap,
    response: &mut Response<Cow<'static, [u8]>>,
) -> io::Result<()> {
    if !response.headers().get(CONTENT_TYPE).is_some_and(compresses_well) {
        return Ok(());
    }
    let headers = response.headers_mut();
    headers.append(VARY, HeaderValue::from_static("Accept-Encoding"));
    if !prefers_gzip(request) {
        return Ok(());
    }
    // A strong tag promises the same bytes.
    if let Some(tag) = headers.get_mut(ETAG) {
        *tag = [b"W/", tag.as_bytes()].concat().try_into().map_err(io::Error::other)?;
    }
    if response.status() != StatusCode::NOT_MODIFIED {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(response.body())?;
        let body = encoder.finish()?;
        response.headers_mut().insert(CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        response.headers_mut().insert(CONTENT_LENGTH, body.len().into());
        *response.body_mut() = body.into();
    }
    Ok(())
}

fn compresses_well(content_type: &HeaderValue) -> bool {
    let media = content_type.to_str().ok().and_then(|it| it.split(';').next()).unwrap_or_default();
    media.starts_with("text/") || ["json", "xml", "wasm"].iter().any(|it| media.ends_with(it))
}

fn prefers_gzip(request: &HeaderMap) -> bool {
    let weight = |wanted: &str| {
        let lists = request.get_all(ACCEPT_ENCODING).iter().filter_map(|list| list.to_str().ok());
        let mut codings = lists.flat_map(|list| list.split(',')).map(weighted);
        codings.find_map(|(name, weight)| name.eq_ignore_ascii_case(wanted).then_some(weight))
    };
    let gzip = ["gzip", "x-gzip", "*"].into_iter().find_map(weight).unwrap_or(0.0);
    gzip > 0.0 && gzip >= ["identity", "*"].into_iter().find_map(weight).unwrap_or(0.0)
}

/// Reads `gzip;q=0.5`. A weight that cannot be read counts as a refusal.
fn weighted(coding: &str) -> (&str, f32) {
    let (name, parameter) = coding.split_once(';').unwrap_or((coding, "q=1"));
    let weight = parameter.split_once('=').filter(|(key, _)| matches!(key.trim(), "q" | "Q"));
    (name.trim(), weight.and_then(|(_, value)| value.trim().parse().ok()).unwrap_or(0.0))
}
