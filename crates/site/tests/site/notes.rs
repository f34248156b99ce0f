//! Notes in hints, checks and every view of a position.

use serde_json::json;
use sudolink_grid::{Cell, Digit, DigitSet, Notes};
use sudolink_link::{Language, Route};
use sudolink_rater::Effort;
use sudolink_site::Explanation;

use crate::*;

/// Rated 3.4, 3.0 and 7.2, each where singles run out.
const A: &str = "/SAAEcQFShzBAAdENC49RHHaOzPtsr4/at/e5n5p5f86b5c5a1b";
const B: &str = "/SAAgwAYYIpqSSBlRUh3s_uhDp85jlSA/at/i29j9f1867b9f8a9b2f2b";
pub(crate) const C: &str =
    "/SAAEqQoBIqMmWBCQKpLzK7EUFs8328/at/39d8b56a96a9d95317462893573468g1e6d9a";

pub(crate) fn link_of(path: &str) -> Link {
    path.parse::<Route>().unwrap().link().unwrap().clone()
}

pub(crate) fn cell(name: &str) -> Cell {
    Cell::all().find(|cell| cell.to_string() == name).unwrap()
}

/// With all notes filled in, less these, each written like `r2c8:8`.
fn filled(link: &Link, removed: &str) -> Link {
    let link = link.with_entries(link.entries());
    let mut notes = Notes::plain(&link.position().unwrap().board());
    for (name, digit) in removed.split(' ').filter_map(|word| word.split_once(':')) {
        notes[cell(name)].remove(Digit::new(digit.parse().unwrap()).unwrap());
    }
    link.with_notes(&notes)
}

/// The link once the player has done what its hint's first step says, or taken its digit.
pub(crate) fn followed(link: &Link, hint: &serde_json::Value) -> Link {
    let candidate = |it: &serde_json::Value| {
        (
            cell(it["cell"].as_str().unwrap()),
            Digit::new(it["digit"].as_u64().unwrap() as u8).unwrap(),
        )
    };
    let (step, mut entries) = (&hint["steps"][0], *link.entries());
    let mut notes = link.notes().or(&Notes::plain(&link.position().unwrap().board()));
    step["eliminations"].as_array().into_iter().flatten().map(candidate).for_each(
        |(cell, digit)| {
            assert!(notes[cell].contains(digit), "{link}");
            notes[cell].remove(digit);
        },
    );
    let placed = if step.is_null() { &hint["reveal"] } else { &step["placement"] };
    if let Some((cell, digit)) = (!placed.is_null()).then(|| candidate(placed)) {
        entries[cell] = Some(digit);
    }
    link.with_entries(&entries).with_notes(&notes)
}

#[test]
fn a_hint_does_not_teach_removals_that_were_made() {
    let made = "r2c8:8 r5c8:3 r6c8:3 r2c3:2 r3c1:9 r3c2:9 r3c3:9 r7c4:1 r7c5:1 r7c6:1 r9c5:4";
    let hint = json(&format!("/{}/hint.json", filled(&link_of(A), made)));
    assert_eq!(hint["steps"][0]["technique"], "hidden-pair");
}

#[test]
fn a_half_made_step_is_taught_again_with_what_is_left() {
    let first = |link: &Link| json(&format!("/{link}/hint.json"))["steps"][0].clone();
    let mut link = filled(&link_of(B), "");
    while first(&link)["technique"] != "naked-pair" {
        link = followed(&link, &json(&format!("/{link}/hint.json")));
    }
    let removals = first(&link)["eliminations"].as_array().unwrap().clone();
    let half = followed(&link, &json!({ "steps": [{ "eliminations": [removals[0]] }] }));
    assert_eq!(first(&half)["eliminations"], json!(removals[1..]));
}

#[test]
fn notes_without_their_answer_come_after_wrong_digits_and_before_steps() {
    let link = filled(&link_of(B), "r2c9:7");
    let expected = json!({ "mistakes": [], "lost": ["r2c9"], "solved": false });
    assert_eq!(json(&format!("/{link}/check.json")), expected);
    let hint = json(&format!("/{link}/hint.json"));
    assert_eq!((&hint["lost"], &hint["steps"]), (&json!(["r2c9"]), &json!([])));
    assert_eq!(text(&format!("/{link}/steps")).matches("<svg class=\"step").count(), 24);
}

#[test]
fn a_box_pair_is_no_mistake_and_gives_nothing_away() {
    let link = link_of(
        "/SAAFqNIixAEaIlitCzEYHvKRuLouBwqU/at/Nd45d3b96a5j5b13b5a9f1e5c4ypZWC000000000000000",
    );
    let bare = link.with_notes(&Notes::EMPTY);
    assert_eq!(json(&format!("/{link}/check.json"))["lost"], json!([]));
    assert_eq!(text(&format!("/{link}/hint.json")), text(&format!("/{bare}/hint.json")));
    let explained = |link: &Link| {
        Explanation::new(link.clone(), Language::English, Effort::Limited).to_string()
    };
    assert_eq!(explained(&link), explained(&bare));
    // An export that holds every cell's candidates must not pass the pair off as removals.
    assert_eq!(link.position().unwrap().candidates(), bare.position().unwrap().candidates());
}

#[test]
fn a_removal_made_in_a_few_cells_is_not_taught_again() {
    let bare = link_of(B);
    let whole = followed(&bare, &json(&format!("/{bare}/hint.json")));
    let plain = filled(&bare, "");
    let changed = |cell| whole.notes()[cell] != plain.notes()[cell];
    let link = bare.with_notes(&Notes::from_fn(|it| {
        if changed(it) { whole.notes()[it] } else { DigitSet::EMPTY }
    }));
    let (before, after) =
        (json(&format!("/{bare}/hint.json")), json(&format!("/{link}/hint.json")));
    assert_eq!(after["steps"][0], before["steps"][1]);
    assert_eq!(after["candidates"], whole.notes().to_string());
    let first =
        |link: &Link| between(&text(&format!("/{link}/steps")), "class=\"told\">", "<").to_owned();
    assert_eq!(first(&link), first(&whole));
}

#[test]
fn the_largest_hints_keep_to_their_sizes_and_still_lead_on() {
    for path in ["/SAAhihIQMCShSkipNm1OsDBKHvD_G6g", PUBLISHED, PAST_THE_LIMIT] {
        for &language in &[Language::English, Language::Japanese] {
            let link = link_of(path).with_look(language.into());
            let link = link.with_entries(link.entries());
            let bare = text(&format!("/{link}/hint.json"));
            let noted = text(&format!("/{}/hint.json", filled(&link, "")));
            assert!(bare == noted && noted.len() < 48_000);
            let noted: serde_json::Value = noted.parse().unwrap();
            assert!(noted["steps"][0]["frames"][0]["text"].is_string());
        }
    }
}

#[test]
fn every_link_on_the_page_keeps_the_notes() {
    let link = filled(&link_of(B), "r2c9:3");
    let (page, position) = (text(&format!("/{link}")), link.position().unwrap().to_string());
    assert!(page.contains(r#"<i class="sent n5">5 </i><i class="sent n7">7 </i></td></tr>"#));
    let targets = page.split(r#"="/S"#).skip(1).map(|rest| rest.split('"').next().unwrap());
    // The others lead to another puzzle.
    let targets = targets.filter(|it| !it.ends_with("#on"));
    let (kept, dropped): (Vec<_>, Vec<_>) = targets.partition(|it| it.contains(&position));
    assert_eq!(dropped, [&link.token().as_str()[1..]], "only the way to one's own game");
    assert!(kept.len() > 20 && page.contains("bd=S9B") && page.contains("SCv7_32_"));
    assert_eq!(json(&format!("/{link}.json"))["notes"], link.notes().to_string());

    let other = filled(&link, "r2c9:5");
    for view in [".png", ".svg", "/board.png", "/qr.svg"] {
        assert_ne!(get(&format!("/{link}{view}")).body(), get(&format!("/{other}{view}")).body());
    }
    let form = format!("/new?was={0}&at={position}&text={0}", link.sudoku().classic().unwrap());
    assert_eq!(header(&get(&form), "location"), format!("/{link}"));
}

#[test]
fn a_card_with_every_note_is_drawn_in_any_case() {
    for grid in [HARD, MULTIPLE, CONFLICT] {
        let link = link_of(&path(grid)).with_caption(Caption::new("Help", "Ann").unwrap());
        let link = at(&link).with_notes(&Notes::from_fn(|_| DigitSet::ALL));
        assert_eq!(get(&format!("/{link}.png")).status(), 200);
    }
}

#[test]
fn a_finished_games_preview_spoils_nothing() {
    let solution = json(&format!("/{}/solution.json", hard()))["solution"].clone();
    let link = hard().with_entries(&solution.as_str().unwrap().parse().unwrap());
    assert_eq!(get(&format!("/{link}.png")).body(), get(&format!("/{}.png", hard())).body());
    assert_eq!(tag(&text(&format!("/{link}")), "og:title"), "Sudoku · Hard 3.6 · Finished game");
}
