//! The owner's face.

use sudolink_site::Export;

use crate::*;

const LOGO: (&str, &str) =
    ("LOGO", concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data/logo.svg"));

#[test]
fn name_logo_and_accent_each_change_the_card_and_its_address() {
    let sites =
        [&[][..], &[("SITE_NAME", "Club")], &[LOGO], &[("ACCENT", "#b3123f")]].map(site_with);
    let addresses =
        sites.each_ref().map(|site| tag(&text_of(site, &path(HARD)), "og:image").to_owned());
    let cards =
        sites.each_ref().map(|site| get_of(site, &format!("{}.png", path(HARD))).into_body());
    for (a, b) in (0..sites.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        assert!(addresses[a] != addresses[b] && cards[a] != cards[b], "{a} and {b}");
    }
}

#[test]
fn the_logo_is_on_pages_and_the_sheet_and_is_the_icons() {
    let site = site_with(&[LOGO, ("SITE_NAME", "Club")]);
    for view in ["", "/print"] {
        let page = text_of(&site, &format!("{}{view}", path(HARD)));
        let logo = get_of(&site, between(&page, "class=\"logo\" src=\"", "\""));
        assert!(
            logo.body().starts_with(b"\x89PNG")
                && header(&logo, "cache-control").contains("immutable")
        );
        assert!(
            between(&page, "<body", "</body>").contains(">Club<") && !page.contains("icon.svg")
        );
    }
    for icon in ["/favicon.ico", "/apple-touch-icon.png"] {
        assert_ne!(get_of(&site, icon).body(), get(icon).body());
    }
    let file = String::from_utf8(site.export(&hard(), Export::Page).unwrap()).unwrap();
    assert!(file.contains("src=\"data:image/png;base64,"));
    assert_eq!(get("/assets/00000000/logo.png").status(), 404);
    assert!(
        between(&text(&format!("{}/print", path(HARD))), "<main", "<h1").contains(">sudolink<")
    );
}

#[test]
fn a_logo_does_not_stand_beside_the_default_name() {
    let hides_name = |settings: &[_]| text_of(&site_with(settings), "/").contains("name unseen");
    assert!(hides_name(&[LOGO]) && !hides_name(&[LOGO, ("SITE_NAME", "Club")]) && !hides_name(&[]));
}

#[test]
fn an_accent_has_a_style_sheet_of_its_own_and_is_made_readable() {
    let sheet = |site: &Site| between(&text_of(site, "/"), "stylesheet\" href=\"", "\"").to_owned();
    let [red, yellow] = ["#b3123f", "#ffff00"].map(|accent| site_with(&[("ACCENT", accent)]));
    assert!(sheet(&red) != sheet(&yellow) && sheet(&red) != sheet(&site()));
    assert!(text_of(&red, &sheet(&red)).contains(":root{--accent:#b3123f"));
    let css = text_of(&yellow, &sheet(&yellow));
    assert!(css.contains("dark]{--accent:#ffff00") && !css.contains(":root{--accent:#ffff00"));
}

#[test]
fn tagline_stores_and_footer_link_are_shown_as_text() {
    let site = site_with(&[
        ("TAGLINE", "Tea & <puzzles>"),
        ("APP_STORE_URL", "https://apple.example/1"),
        ("PLAY_STORE_URL", "https://play.example/?id=1&hl=en"),
        ("FOOTER_TEXT", "<About>"),
        ("FOOTER_URL", "https://club.example/\"x"),
    ]);
    for page in ["/".to_owned(), path(HARD)].map(|path| text_of(&site, &path)) {
        for shown in [
            ">Tea &amp; &lt;puzzles&gt;<",
            "href=\"https://apple.example/1\">App Store<",
            "href=\"https://play.example/?id=1&amp;hl=en\">Google Play<",
            "href=\"https://club.example/&quot;x\">&lt;About&gt;<",
        ] {
            assert_eq!(page.matches(shown).count(), 1, "{shown}");
        }
    }
}
