//! Paths, positions and origins.

use sudolink_grid::Grid;
use sudolink_link::{Origin, OriginError, Position, PositionError, Route, Token};

const PAGE: &str = "/Ah3gBgSiIDgiIZiQlmdHZpgZ-WMcA";

#[test]
fn routes_print_as_they_parse() {
    let views = ".png .svg .txt .json /board.png /card-00c0ffee.png /edit /embed /print /oembed.json \
        /qr.svg /solution /steps /steps/2 /at/12zzf /at/12zzf.png /at/12zzf/card-00c0ffee.png \
        /at/zzh/check.json /at/zzh/hint.json";
    let others = "/ /ja /new /robots.txt /favicon.ico /apple-touch-icon.png /openapi.json \
        /assets/0123abcd/site.css /.well-known/assetlinks.json";
    let views = views.split(' ').map(|view| format!("{PAGE}{view}"));
    for path in views.chain(others.split(' ').map(String::from)).chain([PAGE.into()]) {
        assert_eq!(path.parse::<Route>().unwrap().to_string(), path);
    }
}

#[test]
fn damaged_links_are_repaired() {
    let tails =
        [".", ")", ").", "/", "//", "...", "!", "_", "-", "~", "%E3%82%92abc", "에서", "。"];
    for tail in tails.into_iter().chain(["%20see", "&fbclid=1", "](x)", "%22%3E", "%FF", "/."]) {
        for path in [PAGE.to_owned(), format!("{PAGE}.png"), format!("{PAGE}/at/12zzf")] {
            let route = Route::repair(&format!("{path}{tail}"));
            assert_eq!(route.map(|route| route.to_string()), Some(path), "{tail}");
        }
    }
    let ends_in_dash = "/SAAkqSsgtQVoJqSpJ1RRIh5igPK7qD2ou-";
    assert_eq!(Route::repair(&format!("{ends_in_dash}.")).unwrap().to_string(), ends_in_dash);
    assert_eq!(Route::repair(&PAGE.replace('-', "%5C-")).unwrap().to_string(), PAGE);
}

#[test]
fn other_paths_are_not_guessed_at() {
    let apples = ["/apple-touch-icon-precomposed.png", "/apple-app-site-association"];
    for path in ["/nothing", "/日本語", "/.env", "", "//"].into_iter().chain(apples) {
        assert!(path.parse::<Route>().is_err(), "{path}");
        assert_eq!(Route::repair(path), None, "{path}");
    }
    assert_eq!(Route::repair(&format!("{PAGE}.gif")), None);
    assert_eq!(Route::repair(&format!("{PAGE}/steps/0")), None);
}

#[test]
fn positions_cover_exactly_the_empty_cells() {
    let token: Token = PAGE[1..].parse().unwrap();
    let position = Position::parse(token.sudoku().classic().unwrap(), "12b5zzc").unwrap();
    assert_eq!(position.entries().to_string(), format!("012005{}", "0".repeat(75)));
    assert_eq!(
        Position::new(token.sudoku().classic().unwrap(), position.entries()).to_string(),
        "12b5zzc"
    );
    assert_eq!(Position::new(token.sudoku().classic().unwrap(), &Grid::EMPTY).to_string(), "zzh");
    assert_eq!(
        Position::parse(token.sudoku().classic().unwrap(), "12b5zz"),
        Err(PositionError::TooShort)
    );
    assert_eq!(
        Position::parse(token.sudoku().classic().unwrap(), "12b5zzd"),
        Err(PositionError::TooLong)
    );
    assert_eq!(
        Position::parse(token.sudoku().classic().unwrap(), "0zzg"),
        Err(PositionError::Character('0'))
    );
}

#[test]
fn origins_are_a_scheme_and_a_host() {
    let parse = |text: &str| text.parse::<Origin>().map(|origin| origin.to_string());
    assert_eq!(parse("https://Sudoku.example/").unwrap(), "https://sudoku.example");
    assert_eq!(parse("http://[::1]:80").unwrap(), "http://[::1]:80");
    assert_eq!(parse("http://[::1]").unwrap(), "http://[::1]");
    assert_eq!(parse("sudoku.example"), Err(OriginError::Scheme));
    assert_eq!(parse("https://sudoku.example?a"), Err(OriginError::Query));
    assert_eq!(parse("https://a\"b"), Err(OriginError::Host));
    assert_eq!(parse("https://user@host"), Err(OriginError::Host));
    assert_eq!(parse("https://a:99999"), Err(OriginError::Port));
}

#[test]
fn an_origins_path_keeps_its_case_and_is_plain() {
    let base =
        |path: &str| format!("HTTPS://A.example{path}").parse().map(|it: Origin| it.to_string());
    assert_eq!(base("/~Ann/Su_do-ku.2/").unwrap(), "https://a.example/~Ann/Su_do-ku.2");
    for path in ["//", "//a", "/a//b", "/a//", "/.", "/a/../b"] {
        assert_eq!(base(path), Err(OriginError::PathSegment), "{path}");
    }
    for foreign in [' ', '%', '"', '{', '*', ':', '\\', '数'] {
        assert_eq!(base(&format!("/a{foreign}b")), Err(OriginError::PathCharacter(foreign)));
    }
    assert_eq!(base("/a/#b"), Err(OriginError::Query));
    assert!(base(&format!("/{}/", "a".repeat(127))).is_ok());
    assert_eq!(base(&format!("/{}", "a".repeat(128))), Err(OriginError::LongPath));
}

#[test]
fn a_base_is_stripped_once_and_only_as_whole_segments() {
    for (base, path, route) in [
        ("", "/new", "/new"),
        ("", "//new", "//new"),
        ("/su", "/su", "/"),
        ("/su", "/su/", "/"),
        ("/su", "/su/su/new", "/su/new"),
        ("/su", "/sudoku/new", "/sudoku/new"),
        ("/su", "/Su/new", "/Su/new"),
        ("/le", "/learn", "/learn"),
        ("/a/b", "/a/new", "/a/new"),
        ("/~ann/b", "/%7Eann/b/new", "/new"),
    ] {
        let origin: Origin = format!("https://a.example{base}").parse().unwrap();
        assert_eq!(origin.strip_base(path), route, "{path} under {base}");
    }
}
