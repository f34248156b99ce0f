//! Generated small grids and variants: from `/new`, in sets, and after another puzzle.

use std::collections::HashSet;

use sudolink_variant::generator::Genre;

use crate::*;

/// The size, the rules and the level of the puzzle that a path leads to.
fn kind_at(path: &str) -> String {
    let facts = json(&format!("{}.json", location(path)));
    assert_eq!(facts["verdict"], "unique", "{path}");
    format!("{} {} {}", facts["size"], facts["rules"], facts["rating"]["level"]).replace('"', "")
}

#[test]
fn new_makes_every_genre_and_next_keeps_to_it() {
    for genre in Genre::ALL {
        let (size, name) = (genre.size().get(), genre.variant().map_or("", |it| it.name()));
        for level in genre.levels().take(3) {
            let path = format!("/new?size={size}&variant={name}&level={level}&seed=a");
            let (kind, first) = (format!("{size} [{name}] {level}"), location(&path));
            assert_eq!(kind_at(&path), kind);
            assert_eq!(kind_at(&format!("{first}/next")), kind);
            assert_ne!(location(&format!("{first}/next")), first);
        }
    }
}

#[test]
fn easier_and_harder_stay_among_the_levels_that_are_made() {
    let medium = location("/new?variant=killer&level=medium&seed=a&lang=de&theme=dark");
    assert_eq!(kind_at(&format!("{medium}/easier")), "9 [killer] easy");
    assert_eq!(kind_at(&format!("{medium}/harder")), "9 [killer] hard");
    let next = text(&location(&format!("{medium}/next")));
    assert!(next.contains("lang=\"de\"") && next.contains("data-theme=\"dark\""));

    let small = location("/new?size=4&seed=a");
    assert_eq!(kind_at(&format!("{small}/harder")), "4 [] easy");
    assert!(text(&small).contains("Same level") && !text(&small).contains("Harder"));
}

#[test]
fn a_kind_that_is_not_made_leads_to_the_nearest_and_says_so() {
    let five = "/v/A1PksUb2BXXY3";
    let page = text(five);
    assert!(page.contains("of the nearest kind: 4x4") && !page.contains("Same level"));
    assert_eq!(kind_at(&format!("{five}/next")), "4 [] easy");

    let chess = "/v/AwOWqV61Zws0s64T";
    let level = &json(&format!("{chess}.json"))["rating"]["level"];
    let next = json(&format!("{}.json", location(&format!("{chess}/next"))));
    assert!(text(chess).contains("of the nearest kind: Classic") && next["size"].is_null());
    assert_eq!(next["rating"]["level"], *level);
}

#[test]
fn a_dozen_for_children_go_straight_to_their_sheets() {
    let form = text("/new?count=6");
    let address = between(between(&form, "class=\"dozen\"", "</p>"), "href=\"", "\"");
    let sheets = location(&address.replace("&amp;", "&"));
    let (set, layout) = sheets.split_once("/print/").unwrap();
    assert_eq!(layout, "6-a4-answers");
    let facts = json(&format!("{set}.json"));
    let puzzles = facts["puzzles"].as_array().unwrap();
    assert!(puzzles.iter().all(|it| it["size"] == 4 && it["rating"]["level"] == "easy"));
    assert_eq!(puzzles.iter().map(|it| it["grid"].to_string()).collect::<HashSet<_>>().len(), 12);
    assert_eq!(text(&sheets).matches("class=\"leaf ").count(), 3);
    assert_eq!(text(&sheets).matches("<div class=\"task\"><p>Name</p>").count(), 2);
}

#[test]
fn a_full_set_of_the_costliest_kind_is_made_and_rated() {
    let set = location("/new?variant=killer&level=master&count=24&seed=a");
    let facts = json(&format!("{set}.json"));
    let puzzles = facts["puzzles"].as_array().unwrap();
    assert_eq!(puzzles.iter().filter(|it| it["rating"]["level"] == "master").count(), 24);
    assert_eq!(get(&format!("{set}/print")).status(), 200);
}

#[test]
fn what_is_not_made_is_refused_with_what_is_and_the_fields_are_kept() {
    for (query, message) in [
        ("size=4&level=hard", "“4x4” comes only in these levels: Easy."),
        ("size=8&variant=killer", "“Killer” comes only in these sizes: 6x6, 9x9."),
        ("size=5", "“Classic” comes only in these sizes: 4x4, 6x6, 8x8, 9x9."),
        ("size=16&variant=jigsaw", "“Jigsaw” comes only in these sizes: 6x6, 9x9."),
        ("variant=arrow", "Rules: there is no such choice."),
        ("size=4&print=7-a4", "Print: there is no such choice."),
        ("size=4&size=6", "“size”"),
    ] {
        let path = format!("/new?{query}&count=9&title=Class+2");
        let page = text(&path);
        assert_eq!(get(&path).status(), 422, "{query}");
        assert!(page.contains(message), "{query}");
        assert!(page.contains("value=\"9\"") && page.contains("value=\"Class 2\""), "{query}");
    }
}
