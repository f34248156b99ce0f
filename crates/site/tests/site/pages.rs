use sudolink_grid::Grid;
use sudolink_link::Language;

use crate::*;

fn snapshot(name: &str, path: &str) {
    let filters = vec![(r"(assets/|card-)[0-9a-f]{8}", "${1}VERSION")];
    let page =
        text(path).replace("><", ">\n<").replace(">\n<td", "><td").replace(">\n</td", "></td");
    insta::with_settings!({ filters => filters, omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(name, page);
    });
}

#[test]
fn pages_match_their_snapshots() {
    snapshot("puzzle", &path_in(HARD, Language::Japanese.into()));
    snapshot("conflict", &path(CONFLICT));
    snapshot("captioned-print", &format!("/{}/print", at(&captioned("Sunday Special", "Ann"))));
    snapshot("home", "/ko");
    snapshot("cut", &PUBLISHED[..20]);
}

#[test]
fn the_published_link_is_japanese_unique_and_rated() {
    let page = text(PUBLISHED);
    let facts = json(&format!("{PUBLISHED}.json"));
    assert!(page.contains("<html lang=\"ja\"") && page.contains("解はただ1つ"));
    assert_eq!(facts["token"], PUBLISHED[1..]);
    assert_eq!((&facts["clues"], &facts["verdict"]), (&21.into(), &"unique".into()));
    assert!(tag(&page, "og:title").contains(&facts["rating"]["value"].to_string()));
    assert!(page.find("twitter:image:alt").unwrap() < 4096);
    assert!(!page.contains("noindex"));
}

#[test]
fn the_board_holds_the_clues_and_nothing_of_the_solution() {
    let page = text(&path(HARD));
    let cells = between(&page, "<table", "</table>").split("<td").skip(1);
    let shown = cells.map(|cell| between(cell, ">", "<").chars().next().unwrap_or('0'));
    assert_eq!(shown.collect::<String>(), HARD);
    let solution = HARD.parse::<Grid>().unwrap().smallest_solution().unwrap().to_string();
    assert!(!page.contains(&solution[..9]));
}

#[test]
fn an_improper_grid_says_why_and_is_not_indexed() {
    let cases =
        [(MULTIPLE, "More than one solution"), (NONE, "No solution"), (CONFLICT, "Clues clash")];
    for (grid, why) in cases {
        let page = text(&path(grid));
        assert_eq!(get(&path(grid)).status(), 200);
        assert!(tag(&page, "og:title").contains(why) && tag(&page, "og:image:alt").contains(why));
        assert_eq!(tag(&page, "robots"), "noindex");
        assert!(json(&format!("{}.json", path(grid)))["rating"].is_null());
    }
    assert!(text(&path(MULTIPLE)).matches("solutions differ here").count() >= 4);
    assert_eq!(text(&path(CONFLICT)).matches("> clashes<").count(), 3);
}

#[test]
fn a_full_grid_is_unique_and_has_no_rating() {
    let full = HARD.parse::<Grid>().unwrap().smallest_solution().unwrap().to_string();
    let facts = json(&format!("{}.json", path(&full)));
    assert!(facts["verdict"] == "unique" && facts["rating"].is_null());
    assert!(text(&path(&full)).contains("Already solved"));
}

#[test]
fn all_that_a_page_loads_is_on_this_site() {
    for page in [path(HARD), "/".to_owned()].map(|path| text(&path)) {
        let links = page.split("<link ").skip(1).map(|link| between(link, "href=\"", "\""));
        let sources = page.split(" src=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
        for url in links.chain(sources).filter(|url| !url.starts_with("data:")) {
            assert_eq!(get(url.trim_start_matches(ORIGIN)).status(), 200, "{url}");
            assert!(url.starts_with('/') || url.starts_with(ORIGIN), "{url}");
        }
    }
}

#[test]
fn print_steps_and_solution_have_the_puzzles_preview_and_are_not_indexed() {
    let own = text(&path(HARD));
    for view in ["/print", "/steps", "/steps/2", "/solution"] {
        let page = text(&format!("{}{view}", path(HARD)));
        assert!(tag(&page, "og:title").ends_with("Sudoku · Hard 3.6"), "{view}");
        assert_eq!(tag(&page, "og:url"), format!("{ORIGIN}{}{view}", path(HARD)));
        assert_eq!(
            (tag(&page, "og:image"), tag(&page, "robots")),
            (tag(&own, "og:image"), "noindex")
        );
    }
}

#[test]
fn a_missing_page_is_in_the_language_before_its_path() {
    let page = text("/ja/nope");
    assert!(page.contains("<html lang=\"ja\"") && page.contains("href=\"/de/nope\""));
    assert!(text(&format!("/en{}", &PUBLISHED[..20])).contains("looks cut short"));
    assert!(get(&format!("/en/{}", "x".repeat(60_000))).body().len() < 10_000);
}
