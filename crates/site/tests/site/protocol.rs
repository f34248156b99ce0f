use crate::*;

fn paths() -> Vec<String> {
    let views = ["", ".png", ".svg", ".txt", ".json"].map(|view| path(HARD) + view);
    let others = ["/", "/ja", "/robots.txt", "/favicon.ico", "/apple-touch-icon.png"];
    views.into_iter().chain(others.map(String::from)).collect()
}

#[test]
fn head_has_the_headers_of_get_and_no_body() {
    for path in paths() {
        let (head, get) = (site().respond(&Request::head(&path).body(()).unwrap()), get(&path));
        assert_eq!(get.status(), 200, "{path}");
        assert_eq!(head.headers(), get.headers());
        assert_eq!(header(&head, "content-length"), get.body().len().to_string());
        assert!(head.body().is_empty());
    }
}

#[test]
fn a_known_tag_gives_304() {
    for path in paths() {
        let tag = header(&get(&path), "etag").to_owned();
        let ask = |known: &str| {
            site().respond(&Request::get(&path).header("if-none-match", known).body(()).unwrap())
        };
        for known in [tag.clone(), format!("\"old\", W/{tag}"), "*".to_owned()] {
            let reply = ask(&known);
            assert_eq!((reply.status().as_u16(), reply.body().len()), (304, 0));
            assert_eq!(header(&reply, "etag"), tag);
        }
        assert_eq!(ask("\"old\"").status(), 200);
    }
}

#[test]
fn other_methods_are_refused() {
    let reply = site().respond(&Request::post("/").body(()).unwrap());
    assert_eq!((reply.status().as_u16(), header(&reply, "allow")), (405, "GET, HEAD"));
}

#[test]
fn unversioned_answers_are_guarded_and_kept_long_only_by_the_cdn() {
    for reply in paths().iter().map(|path| get(path)) {
        assert!(header(&reply, "content-security-policy").starts_with("default-src 'none'"));
        assert!(header(&reply, "content-security-policy").contains("frame-ancestors 'none'"));
        assert_eq!(header(&reply, "x-content-type-options"), "nosniff");
        assert_eq!(
            header(&reply, "cache-control"),
            "public, max-age=300, s-maxage=2592000, stale-if-error=31536000"
        );
        assert_eq!(reply.headers().len(), reply.headers().keys_len());
    }
}

#[test]
fn no_request_header_changes_an_answer() {
    let mut request = Request::get(format!("https://other.example{}", path(HARD)));
    for name in ["host", "x-forwarded-host", "accept-language", "range", "cookie", "origin"] {
        request = request.header(name, "other.example");
    }
    let (reply, plain) = (site().respond(&request.body(()).unwrap()), get(&path(HARD)));
    assert_eq!((reply.headers(), reply.body()), (plain.headers(), plain.body()));
}

#[test]
fn an_old_asset_version_answers_but_is_not_immutable() {
    let current = between(&text(&path(HARD)), "stylesheet\" href=\"", "\"").to_owned();
    let old = get("/assets/00000000/site.css");
    assert!(header(&get(&current), "cache-control").contains("immutable"));
    assert!(!header(&old, "cache-control").contains("immutable"));
    assert_eq!(old.body(), get(&current).body());
}

#[test]
fn pages_load_and_open_from_a_sandboxed_frame() {
    for page in ["", "/embed"].map(|view| get(&(path(HARD) + view))) {
        let policy = header(&page, "content-security-policy");
        for kind in ["script", "style", "font", "connect"] {
            assert!(policy.contains(&format!("{kind}-src 'self' {ORIGIN}")), "{policy}");
        }
        assert_eq!(header(&page, "cross-origin-opener-policy"), "");
    }
}
