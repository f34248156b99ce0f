//! The hardest puzzles, and what setters quote.

use serde_json::{Value, json as value};

use crate::*;

fn details(link: &str) -> Value {
    let all = json(&format!("{link}/details.json"));
    let fields = ["pearl", "pearl_exact", "diamond", "diamond_exact", "minimal", "symmetry"];
    fields.iter().map(|&name| all.get(name).unwrap().clone()).collect()
}

fn fold(link: &str) -> Vec<String> {
    let page = text(link);
    let values = between(&page, "<dl>", "</dl>").split("<dd>").skip(1);
    values.map(|it| it.split('<').next().unwrap().to_owned()).collect()
}

#[test]
fn the_published_link_is_exact_in_every_view_and_has_its_whole_walkthrough() {
    let link = PUBLISHED.replace("Ah3", "SAA");
    let rating = &json(&format!("{link}.json"))["rating"];
    assert_eq!(*rating, value!({ "value": 10.7, "exact": true, "level": "extreme" }));
    let page = text(&link);
    assert!(tag(&page, "og:image:alt").contains("10.7 ·") && !page.contains("10.7+"));
    let pages = (1..).map(|number| get(&format!("{link}/steps/{number}")));
    let count = pages.take_while(|reply| reply.status() == 200).count();
    let last = text(&format!("{link}/steps/{count}"));
    assert!(count > 3 && last.contains("Full house") && !last.contains("id=\"stopped\""));
}

#[test]
fn the_details_are_the_facts_and_more() {
    assert_eq!(details(PUBLISHED), value!([10.7, true, 9.7, true, true, "none"]));
    let [facts, all] = [".json", "/details.json"].map(|it| json(&format!("{PUBLISHED}{it}")));
    assert!(facts.as_object().unwrap().iter().all(|(name, value)| all[name] == *value));
    assert_eq!(facts.get("pearl"), None);
    assert_eq!(details(PAST_THE_LIMIT), value!([11.1, false, 9.8, true, true, "none"]));
}

#[test]
fn a_grid_has_the_details_that_apply_to_it() {
    assert_eq!(details(&path(CONFLICT)), value!([null, null, null, null, null, "none"]));
    let solution = json(&format!("{PUBLISHED}/solution.json"))["solution"].clone();
    let full = path(solution.as_str().unwrap());
    assert_eq!(details(&full), value!([null, null, null, null, false, "full"]));
}

#[test]
fn the_fold_gives_the_whole_puzzles_details_also_for_a_position() {
    let link = PUBLISHED.replace("Ah3", "SAA");
    assert_eq!(fold(&link), ["10.7", "9.7", "Yes", "None"]);
    assert_eq!(fold(&format!("{link}/at/12zzf")), fold(&link));
    assert_eq!(fold(PAST_THE_LIMIT)[..2], ["11.1+", "9.8"]);
    assert_eq!(fold(&location(&format!("{}/easier", path(HARD))))[3], "Half turn");
}

#[test]
fn a_positions_views_give_the_rating_that_the_puzzles_do() {
    let rating = &json(&format!("{PAST_THE_LIMIT}.json"))["rating"]["value"];
    for view in ["", "/steps"] {
        let page = text(&format!("{PAST_THE_LIMIT}/at/7zzg{view}"));
        assert!(between(&page, "<title>", "</title>").contains(&format!("{rating}+")), "{view}");
    }
}
