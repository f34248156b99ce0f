//! A site whose origin has a path.

use std::collections::BTreeSet;

use sudolink_link::{Origin, Route, Score, View};

use crate::*;

const BASE: &str = "/Games/su";
const LOGO: (&str, &str) = ("LOGO", "../../tests/data/logo.svg");

fn under(site: &Site, base: &str) -> Site {
    site.with_origin(format!("{ORIGIN}{base}").parse().unwrap()).at(time(0))
}

/// Every route, and the pages that only a query, a fault or a special caption leads to.
fn every_kind_of_path() -> Vec<String> {
    let titled = captioned("Title", "");
    let links = [hard().with_score(Score::new(754, 2).unwrap()), at(&titled)];
    let mut paths: Vec<_> = Route::samples(&links).iter().map(Route::to_string).collect();
    let queries = [
        format!("text={HARD}"),
        format!("text={HARD}&preview"),
        format!("text={MULTIPLE}&ui=ja&preview"),
        format!("text={HARD}%0A{HARD}%0A{CONFLICT}"),
        format!("text={}", &HARD[1..]),
        format!("text={}&ui=en", at(&titled)),
        format!("text={HARD}&draw"),
        format!("draw={}", hard()),
        "draft=4_cage.1112.3".to_owned(),
        "draft=4_cage.1112.30".to_owned(),
        "count=6".to_owned(),
        "level=easy&count=2".to_owned(),
        "size=4&level=hard".to_owned(),
        "size=4&print=6-a4".to_owned(),
        "technique=unknown".to_owned(),
    ];
    paths.extend(queries.map(|query| format!("/new?{query}")));
    paths.extend(["/new?technique=x-wing", "/new?size=4", "/daily/2026-12-25/easy"].map(location));
    paths.extend([MULTIPLE, CONFLICT].map(path));
    paths.extend(
        ["", "/embed", "/edit", "/solution", ".txt"]
            .map(|view| format!("/{}{view}", variants::variant("4x4"))),
    );
    paths.extend([").", "/Tcut", "/nothing"].map(|end| format!("/{}{end}", hard())));
    paths.extend([format!("/set/{}/cut", hard()), format!("{PAST_THE_LIMIT}/steps")]);
    paths.extend(["/new/?text=1", "/nothing", "/ja/nothing", "/learn/basics"].map(str::to_owned));
    paths
}

/// The paths in markup, JSON or a redirect, and in the site's own absolute URLs.
fn addresses(text: &str) -> BTreeSet<&str> {
    let marks = ["\"", "&quot;", "url=", "url(", ORIGIN];
    let starts = marks.iter().flat_map(|mark| text.match_indices(mark));
    let rests = starts.map(|(at, mark)| &text[at + mark.len()..]).chain([text]);
    let found = rests.map(|rest| rest.split(['"', '&', '<', ' ', '\n']).next().unwrap());
    // A quote also comes before the end of an empty SVG element.
    found.filter(|it| it.starts_with('/') && !it.starts_with("/>")).collect()
}

#[test]
fn no_answer_holds_an_address_outside_the_base() {
    let served = under(&site_with(&[LOGO]), BASE);
    let in_browser = under(&Site::in_browser(Settings::default()), BASE);
    let mut seen = 0;
    // These two also hold routes, which have no base.
    let is_checked = |path: &&String| !["/openapi.json", "/static-worker.js"].contains(&&***path);
    for path in every_kind_of_path().iter().filter(is_checked) {
        for site in [&served, &in_browser] {
            let reply = get_of(site, &format!("{BASE}{path}"));
            let body = str::from_utf8(reply.body()).unwrap_or_default();
            for address in addresses(body).into_iter().chain(addresses(header(&reply, "location")))
            {
                let route =
                    address.strip_prefix(BASE).filter(|it| it.is_empty() || it.starts_with('/'));
                assert!(route.is_some_and(|it| !it.contains(BASE)), "{path} holds {address}");
                seen += 1;
            }
        }
    }
    assert!(seen > 2000, "only {seen} addresses were found");
}

#[test]
fn the_base_may_be_passed_on_or_stripped_and_changes_no_status() {
    let site = under(&site(), BASE);
    for path in every_kind_of_path() {
        let [passed, stripped] = [BASE, ""].map(|base| get_of(&site, &format!("{base}{path}")));
        assert!(passed.body() == stripped.body(), "{path}");
        assert_eq!(passed.headers(), stripped.headers(), "{path}");
        assert_eq!(passed.status(), get(&path).status(), "{path}");
    }
    assert_eq!(text_of(&site, BASE), text_of(&site, "/"));
}

#[test]
fn a_base_that_is_also_a_route_is_taken_off_once() {
    for base in ["/daily", "/ja", "/learn", "/new", "/set", "/assets"] {
        let site = under(&site(), base);
        assert!(site.origin().base_is_ambiguous(), "{base}");
        for path in ["/", "/daily", "/ja", "/learn", &format!("/set/{}", hard())] {
            let page = text_of(&site, &format!("{base}{path}"));
            assert_eq!(tag(&page, "og:url"), format!("{ORIGIN}{base}{path}"));
        }
    }
    assert!(!under(&site(), BASE).origin().base_is_ambiguous());
}

#[test]
fn the_policy_names_the_host_alone_and_the_description_names_the_base() {
    let site = under(&site(), BASE);
    let policy = |reply| header(&reply, "content-security-policy").to_owned();
    assert_eq!(policy(get_of(&site, "/")), policy(get("/")));
    let api: serde_json::Value = serde_json::from_str(&text_of(&site, "/openapi.json")).unwrap();
    assert_eq!(api["servers"][0]["url"], format!("{ORIGIN}{BASE}"));
    assert_eq!(api["paths"], json("/openapi.json")["paths"]);
}

#[test]
fn apples_patterns_start_with_the_base() {
    let site = site_with(&[("APPLE_APP_ID", "ABCDE12345.a")]);
    let file = |site: &Site| text_of(site, "/.well-known/apple-app-site-association");
    assert_eq!(file(&under(&site, BASE)), file(&site).replace(":\"/", &format!(":\"{BASE}/")));
}

#[test]
fn the_static_files_keep_their_names_and_their_page_stays_under_the_base() {
    let files = |base: &str| {
        let settings = settings(&[("ORIGIN", &format!("{ORIGIN}{base}")), LOGO]).unwrap();
        Site::new(settings).static_files("/static/1")
    };
    let names = |base| files(base).into_iter().map(|(name, _)| name).collect::<Vec<_>>();
    assert_eq!(names("/assets"), names(""));
    let page = String::from_utf8(files(BASE).pop().unwrap().1).unwrap();
    assert_eq!(tag(&page, "og:image"), format!("{ORIGIN}{BASE}/static/1/card.png"));
    assert!(addresses(&page).iter().all(|it| it.starts_with(BASE)), "{page}");
}

#[test]
fn the_longest_origin_leaves_room_for_a_long_links_qr_code() {
    let (host, base) = ("a".repeat(253), "b".repeat(Origin::LONGEST_BASE - 1));
    let site = site().with_origin(format!("https://{host}:65535/{base}").parse().unwrap());
    let link = at(&captioned(&"𠮷".repeat(60), &"𠮷".repeat(40)));
    assert!(text_of(&site, &link.route(View::Qr).to_string()).contains("h1v1h-1z"));
}
