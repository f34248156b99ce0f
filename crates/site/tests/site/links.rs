use crate::*;

#[test]
fn damaged_links_arrive() {
    for tail in [".", ")", "/", "%E3%82%92%E8%A7%A3", "%EC%97%90%EC%84%9C", ".?fbclid=x"] {
        let reply = get(&format!("{PUBLISHED}{tail}"));
        assert_eq!((reply.status().as_u16(), header(&reply, "location")), (301, PUBLISHED));
    }
    assert_eq!(text(&format!("{}?fbclid=x", path(HARD))), text(&path(HARD)));
}

#[test]
fn digits_redirect_to_their_link() {
    assert_eq!(header(&get(&format!("/{HARD}")), "location"), path(HARD));
    assert_eq!(header(&get(&format!("/{}", HARD.replace('0', "."))), "location"), path(HARD));
}

#[test]
fn digits_name_every_view() {
    for digits in [HARD.to_owned(), HARD.replace('0', ".")] {
        for view in [".png", ".json", ".svg", "/print", "/embed", "/at/e9zz.png"] {
            let reply = get(&format!("/{digits}{view}"));
            assert_eq!(
                (reply.status().as_u16(), reply.body()),
                (200, get(&format!("{}{view}", path(HARD))).body())
            );
        }
    }
}

#[test]
fn every_cut_of_a_link_says_so_in_its_language() {
    for length in 4..PUBLISHED.len() {
        assert!(text(&PUBLISHED[..length]).contains("途中で切れているようです"), "{length}");
    }
}

#[test]
fn what_cannot_be_read_is_a_404_of_the_kind_asked_for() {
    for (path, media) in
        [("/SAAx", "text/html"), ("/SAAx.png", "image/png"), ("/SAAx.json", "application/json")]
    {
        let reply = get(path);
        assert_eq!(reply.status(), 404);
        assert!(header(&reply, "content-type").starts_with(media));
    }
    assert!(text(&format!("{}/nothing", path(HARD))).contains("Open the puzzle"));
    assert!(text("/sitemap.xml").contains("no such page"));
    assert_eq!(header(&get("/pt"), "location"), "/pt-BR");
    assert!(!text("/%3Cscript%3Ealert").contains("alert"));
}

#[test]
fn a_short_token_works_on_every_route_and_only_the_embed_may_be_framed() {
    let short = Token::short(&HARD.parse().unwrap(), Look::default()).to_string();
    let views = " .png .svg .txt .json /board.png /edit /embed /print /oembed.json /qr.svg /solution \
        /steps /at/e9zz /at/e9zz.png /at/e9zz/hint.json /at/e9zz/check.json";
    for view in views.split(' ') {
        let reply = get(&format!("/{short}{view}"));
        assert_eq!(reply.status(), 200, "{view}");
        assert_eq!(reply.body(), get(&format!("/%7E{}{view}", &short[1..])).body());
        let framed = header(&reply, "content-security-policy").ends_with("frame-ancestors *");
        assert_eq!(
            (framed, header(&reply, "x-frame-options").is_empty()),
            (view == "/embed", framed)
        );
    }
}

#[test]
fn oembed_gives_the_card_of_the_tags() {
    let page = text(&path(HARD));
    let oembed = json(between(&page, &format!("json+oembed\" href=\"{ORIGIN}"), "\""));
    assert_eq!(oembed["title"], tag(&page, "og:title"));
    assert_eq!(oembed["thumbnail_url"], tag(&page, "og:image"));
    assert_eq!(
        (&oembed["thumbnail_width"], &oembed["thumbnail_height"]),
        (&1200.into(), &630.into())
    );
}
