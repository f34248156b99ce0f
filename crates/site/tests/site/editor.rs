//! The editor's page, its verdicts and its links.

use serde_json::Value;
use sudolink_link::{Route, Score, View};
use sudolink_variant::rule::{Heading, LittleKiller, Sandwich, Side};
use sudolink_variant::{Layout, Rule, Rules, Size, Sudoku};

use crate::variants::variant;
use crate::*;

const BOXES: &str = "4_region.11122122_region.13142324_region.31324142_region.33344344";

fn draft_in(page: &str) -> &str {
    between(page, "name=\"draft\" value=\"", "\"")
}

fn draft_of(link: &Link) -> String {
    draft_in(&text(&format!("/new?draw={link}"))).to_owned()
}

fn judged(draft: &str) -> Value {
    json(&format!("/new?draft={draft}&preview"))
}

fn words(draft: &str) -> String {
    let html = judged(draft)["words"].as_str().unwrap().to_owned();
    let text: String = html.split('<').map(|piece| piece.rsplit('>').next().unwrap()).collect();
    text.replace('\u{2060}', "")
}

/// The texts of the marks that the verdict points to.
fn suspects(draft: &str) -> Vec<&str> {
    let mark = |place: &Value| draft.split('_').nth(place.as_u64().unwrap() as usize + 1).unwrap();
    judged(draft)["suspects"].as_array().unwrap().iter().map(mark).collect()
}

#[test]
fn every_golden_link_comes_back_as_it_was() {
    let lines = include_str!("../../../../tests/data/golden-variants.tsv").lines();
    for path in lines.filter(|it| !it.starts_with('#')).map(|it| it.split('\t').nth(1).unwrap()) {
        let page = text(&format!("{path}/edit"));
        assert_eq!(location(&format!("/new?draft={}", draft_in(&page))), path);
        let verdict = format!(" · {} exactly one solution", level_of(path));
        assert!(words(draft_in(&page)).to_lowercase().contains(&verdict), "{path}");
    }
}

#[test]
fn every_place_of_an_outside_clue_comes_back() {
    let (size, mut seen) = (Size::new(5).unwrap(), 0);
    let mut rules: Vec<Rule> = Vec::new();
    for first in size.cells().iter() {
        for heading in Heading::ALL {
            rules.push(LittleKiller { first, heading, sum: 5 }.into());
        }
    }
    for side in [Side::Top, Side::Left, Side::Right, Side::Bottom] {
        rules.extend((0..5).map(|index| Rule::from(Sandwich { side, index, sum: 0 })));
    }
    for rules in rules.into_iter().filter_map(|it| Rules::new(Layout::boxes(size), vec![it]).ok()) {
        let sudoku = Sudoku::new(rules, &sudolink_grid::Grid::EMPTY).unwrap();
        let link = Link::of(&sudoku, Look::default());
        assert_eq!(location(&format!("/new?draft={}", draft_of(&link))), format!("/{link}"));
        seen += 1;
    }
    assert_eq!(seen, 4 * 9 + 4 * 5);
}

#[test]
fn a_position_and_a_time_stay_only_with_their_puzzle() {
    let titled = variant("small-killer").with_caption(Caption::new("<Sun>", "Ann").unwrap());
    for link in [at(&titled), titled.with_score(Score::new(754, 2).unwrap())] {
        let page = text(&link.route(View::Edit).to_string());
        assert!(page.contains("value=\"&lt;Sun&gt;\"") && page.contains("value=\"Ann\""));
        let sent = |more| {
            let draft = draft_in(&page);
            location(&format!("/new?draw={link}&title=%3CSun%3E&author=Ann&draft={draft}{more}"))
        };
        assert_eq!(sent(""), format!("/{link}"));
        let changed: Route = sent("_digit.11.1").parse().unwrap();
        let changed = changed.link().unwrap();
        assert_eq!(changed.caption(), link.caption());
        assert!(changed.position().is_none() && changed.score().is_none());
    }
}

#[test]
fn the_form_hands_over_what_was_typed() {
    let page = text(&format!("/new?text={MULTIPLE}&title=Mine&theme=paper&ui=de&draw="));
    assert_eq!(draft_in(&page).matches("_digit").count(), MULTIPLE.replace('0', "").len());
    assert!(page.contains("value=\"Mine\"") && page.contains("lang=\"de\" data-theme=\"paper\""));
    assert_eq!(location(&format!("/new?draft={}", draft_of(&hard()))), format!("/{}", hard()));
    assert!(words(&draft_of(&hard())).starts_with("Hard 3.6"));
}

#[test]
fn the_cells_that_differ_are_all_those_that_any_solution_changes() {
    let draft = format!("{BOXES}_cage.1112.3_digit.13.3_digit.21.3_digit.31.2");
    let differing = judged(&draft)["differing"].as_array().unwrap().clone();
    let mut expected = Vec::new();
    for (row, column) in (1..=4).flat_map(|row| (1..=4).map(move |column| (row, column))) {
        let fits =
            |digit: &u8| judged(&format!("{draft}_digit.{row}{column}.{digit}"))["tone"] != "bad";
        if (1..=4).filter(fits).count() > 1 {
            expected.push(Value::from(9 * (row - 1) + column - 1));
        }
    }
    assert_eq!(differing, expected);
    assert!(words(&draft).contains(&format!("“?” marks {} cells", expected.len())));
    let draft = format!("{BOXES}_cage.1112.3_digit.13.3");
    assert_eq!(words(&draft), "More than one solution · Most cells still differ · Sums: 3 of 40");
    assert_eq!(judged(&draft)["differing"], serde_json::json!([]));
    assert!(words(BOXES).starts_with("The grid is empty") && words("5") == words(BOXES));
}

#[test]
fn with_no_solution_the_mark_whose_removal_helps_is_named() {
    let draft = format!("{BOXES}_thermo.11121314_digit.21.1_digit.44.2");
    assert_eq!(words(&draft), "No solution · Erasing any one of the 2 in red helps");
    assert_eq!(suspects(&draft), ["thermo.11121314", "digit.21.1"]);
    let alone = format!("{draft}_digit.11.1");
    assert_eq!(words(&alone), "No solution · Solvable without ");
    assert_eq!(suspects(&alone), ["digit.21.1"]);
    let twice = format!("{BOXES}_digit.11.1_digit.12.1_digit.43.2_digit.44.2");
    assert_eq!(words(&twice), "No solution · No single removal helps");
    assert_eq!(judged(&twice)["clashes"], serde_json::json!([0, 1, 29, 30]));
}

#[test]
fn a_mistyped_sum_is_found_among_all_the_cages() {
    let draft = draft_of(&variant("killer"));
    let cages: Vec<_> = draft.split('_').filter(|it| it.starts_with("cage")).collect();
    for cage in &cages {
        let (cells, sum) = cage.rsplit_once('.').unwrap();
        let wrong = format!("{cells}.{}", sum.parse::<u32>().unwrap() + 1);
        let draft = draft.replace(cage, &wrong);
        assert!(suspects(&draft).contains(&&*wrong), "{wrong}");
        // The same holds while the copy is half done, once the mistake shows.
        let half = &draft[..draft.find(cages[2 * cages.len() / 3]).unwrap_or(draft.len() + 1) - 1];
        if judged(half)["tone"] == "bad" {
            assert!(suspects(half).contains(&&*wrong), "{wrong} in {half}");
        }
    }
}

#[test]
fn a_forgotten_cage_or_sum_and_a_short_region_are_told_and_marked() {
    let draft = draft_of(&variant("small-killer"));
    assert_eq!(judged(&draft)["tone"], "good");
    for cage in draft.split('_').filter(|it| it.starts_with("cage")) {
        let (bare, sum) = cage.rsplit_once('.').unwrap();
        let (count, left) = (bare.len() / 2 - 2, 126 - sum.parse::<u32>().unwrap());
        for (forgetful, told) in [
            (draft.replace(&format!("_{cage}"), ""), format!("Cells with no cage: {count}")),
            (draft.replace(cage, bare), "Cages with no sum: 1".to_owned()),
        ] {
            let (answer, words) = (judged(&forgetful), words(&forgetful));
            assert!(words.ends_with(&format!("{told} · Sums: {left} of 126")), "{words}");
            assert_eq!(answer["gaps"].as_array().unwrap().len(), count);
            assert_eq!(answer["tone"], "");
        }
    }
    assert!(words("4_region.111213").ends_with("A region needs 4 cells, not 3"));
    assert_eq!(judged("4_region.111213")["gaps"], serde_json::json!([0, 1, 2]));
}

#[test]
fn sums_that_cannot_reach_the_total_are_told_as_soon_as_that_is_so() {
    assert!(words(&format!("{BOXES}_cage.1121.3")).starts_with("More than one"));
    let low = format!("{BOXES}_cage.1121.3_cage.3141.3");
    assert!(words(&low).starts_with("The sums lead to 36, not 40 · "), "{}", words(&low));
    assert_eq!(suspects(&low), ["cage.1121.3", "cage.3141.3"]);
    let nine = draft_of(&Link::new(&sudolink_grid::Grid::EMPTY, Look::default()));
    assert!(words(&format!("{nine}_cage.1112.17_cage.1314.17")).contains("409–429, not 405"));
    // Cages that overlap count once.
    assert!(words(&format!("{BOXES}_cage.1112.7_cage.1121.6")).ends_with("Sums: 7 of 40"));
}

#[test]
fn no_part_of_a_proper_puzzle_is_called_unsolvable() {
    for name in ["killer", "small-killer", "scattered", "crossed-cages", "overlap", "disjoint"] {
        let draft = draft_of(&variant(name));
        for (end, _) in draft.match_indices('_') {
            assert_ne!(judged(&draft[..end])["tone"], "bad", "{}", &draft[..end]);
        }
    }
}

#[test]
fn a_refused_mark_is_named_with_its_cause_and_makes_no_link() {
    let causes = [
        ("cage.1112.8", "Its cells can make 3–7, but not 8."),
        ("cage.1112131421", "It has 5 cells, but can have at most 4."),
        ("region.1112131421", "A region needs 4 cells, not 5"),
        ("thermo.11", "do not fit together"),
        ("white.1122", "do not fit together"),
        ("white.1112.4", "has the number 4"),
        ("cage.55.1", "off the grid"),
        ("digit.11.5", "too large for the grid"),
        ("quad.11.10", "has the number 0"),
        ("sandwich.1112", "Type its number."),
        ("little.2233.5", "from the border"),
    ];
    for (mark, cause) in causes {
        let draft = format!("{BOXES}_{mark}_odd.44");
        assert!(words(&draft).contains(cause), "{}", words(&draft));
        assert_eq!(suspects(&draft), [mark]);
        assert_eq!(judged(&draft)["undrawn"], serde_json::json!([4]));
        let page = format!("/new?draft={draft}");
        assert_eq!((get(&page).status().as_u16(), draft_in(&text(&page))), (422, &*draft));
    }
}

#[test]
fn no_draft_is_answered_with_a_fault_of_the_server() {
    let names = "digit region extra cage thermo arrow white x odd whispers renban sum between little \
                 sandwich quad knight nothing";
    let rests = [
        "",
        ".",
        "..",
        ".1",
        ".99",
        ".11.0",
        ".1111.4294967295",
        ".-",
        ".11-",
        ".-11",
        ".00",
        ".%C3%A9",
    ];
    for (name, rest) in names.split(' ').flat_map(|name| rests.map(|rest| (name, rest))) {
        for end in ["", "&preview"] {
            let status = get(&format!("/new?draft=4_{name}{rest}_{name}{rest}{end}")).status();
            assert!([200, 303, 422].contains(&status.as_u16()), "{name}{rest}");
        }
    }
    assert!(text("/new?draft=3").contains("“draft” was cut or changed"));
    assert!(text("/new?draw=v/cut").contains("“draw” was cut or changed"));
    assert!(words(&format!("9{}", "_odd.11".repeat(401))).contains("too many"));
    assert_eq!(get(&format!("/new?draft=9{}", "_odd.11".repeat(1200))).status(), 422);
}
