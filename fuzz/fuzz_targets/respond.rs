//! The whole site. The input is a byte for the look, a byte of options, 81 for a grid, a URL's
//! path and query, and then, on the next lines, a form's text.
//!
//! Chance seldom makes a valid token, so the URL may hold `{token}`, `{position}`, `{assets}`,
//! `{text}`, `{markup}` and `{caption}`, which are filled in. The caption is made of the text.
#![no_main]

use std::borrow::Cow;

use http::{Method, Request, Response, Uri, header};
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sudolink_fuzz::{grid, look};
use sudolink_grid::Grid;
use sudolink_link::{Caption, Link, Position, Token};
use sudolink_site::{Settings, Site};

/// No page has either of these unless it lets a visitor's `<` or `"` through.
const MARKUP: [&str; 2] = ["<zz", "\u{e000}\"\u{e000}"];
/// Far below what Lambda returns.
const LARGEST_BODY: usize = 1 << 20;

type Reply = Response<Cow<'static, [u8]>>;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(uri) = uri(bytes) else { return };
    let reply = get(uri.clone());
    assert_sound(&reply);

    let mut location = reply.headers().get(header::LOCATION).cloned();
    for _ in 0..3 {
        let Some(path) = location else { break };
        let path = path.to_str().unwrap();
        assert!(path.starts_with('/') && !path.contains("//") && !path.contains('\\'));
        location = get(path.parse().unwrap()).headers().get(header::LOCATION).cloned();
    }
    assert_eq!(location, None, "the redirects do not end");

    // What a cache keeps depends on the path alone. The entity tag stands for the body.
    let is_kept = reply.headers()[header::CACHE_CONTROL] != "no-store";
    if bytes[1] >= 0xc0 && is_kept && !uri.path().is_empty() {
        let other = Request::builder().method(Method::HEAD).uri(uri.path());
        let other = other.header("host", "visitor.example").header("accept-language", "ko");
        let other = Site::new(Settings::default()).respond(&other.body(()).unwrap());
        assert_eq!((other.status(), other.headers()), (reply.status(), reply.headers()));
        assert!(other.body().is_empty());
    }
});

fn uri(bytes: &[u8]) -> Option<Uri> {
    let (&[look_byte, options], rest) = bytes.split_first_chunk()?;
    let (clues, rest) = rest.split_at_checked(81)?;
    let (url, text) = rest.split_at(rest.iter().position(|&b| b == b'\n').unwrap_or(rest.len()));
    let (clues, text) = (grid(clues), text.get(1..).unwrap_or_default());

    let write = if options & 1 == 0 { Token::unp } else { Token::short };
    // Hints need right entries, so an option takes the first cells from a solution.
    let solution = (options & 2 == 0).then(|| clues.smallest_solution()).flatten();
    let entries = solution.map_or_else(
        || grid(text),
        |solution| Grid::from_fn(|cell| solution[cell].filter(|_| cell.index() < text.len())),
    );
    let encoded = |bytes| percent_encode(bytes, NON_ALPHANUMERIC).to_string();
    let words = format!("{}{}", String::from_utf8_lossy(text), MARKUP.concat());
    let (title, author) = words.split_once('\n').unwrap_or((&words, &words));
    let captioned = Link::new(&clues, look(0)).with_caption(Caption::shortened(title, author));
    let url = str::from_utf8(url)
        .ok()?
        .replace("{token}", write(&clues, look(look_byte)).as_str())
        .replace("{position}", &Position::new(&clues, &entries).to_string())
        .replace("{caption}", captioned.to_string().split('/').nth(1)?)
        .replace("{assets}", &format!("assets/{:08x}", sudolink_web::VERSION))
        .replacen("{text}", &encoded(text), 2)
        .replace("{markup}", &MARKUP.map(|markup| encoded(markup.as_bytes())).concat());
    url.parse().ok()
}

fn get(uri: Uri) -> Reply {
    Site::new(Settings::default()).respond(&Request::get(uri).body(()).unwrap())
}

fn assert_sound(reply: &Reply) {
    let (body, headers) = (reply.body(), reply.headers());
    assert!([200, 301, 302, 303, 404, 414, 422].contains(&reply.status().as_u16()));
    assert!((1..=LARGEST_BODY).contains(&body.len()), "{} bytes", body.len());
    assert_eq!(headers[header::CONTENT_LENGTH], body.len().to_string());
    assert!(headers.contains_key(header::CONTENT_SECURITY_POLICY));
    assert!(headers.values().all(|value| value.to_str().is_ok_and(|text| !text.contains('<'))));

    match headers[header::CONTENT_TYPE].to_str().unwrap().split(';').next().unwrap() {
        "image/png" => assert!(body.starts_with(b"\x89PNG")),
        "application/json" => drop(serde_json::from_slice::<serde_json::Value>(body).unwrap()),
        "text/html" | "image/svg+xml" | "text/plain" => {
            let text = str::from_utf8(body).unwrap();
            assert!(!MARKUP.iter().any(|markup| text.contains(markup)));
            assert!(!text.starts_with("This image cannot be drawn"));
        }
        _ => {}
    }
}
