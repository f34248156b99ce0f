//! A variant's level, hints and walkthrough.

use sudolink_grid::{Cell, Grid, Notes};
use sudolink_link::Language;
use sudolink_rater::Effort;
use sudolink_site::Explanation;
use sudolink_variant::rule::Cage;
use sudolink_variant::{Layout, Rules, Sudoku};

use crate::notes::link_of;
use crate::*;

const KILLER: &str = "/v/A2qs7MFPZ1pSGEbw9PcdNT0sG9F0HI15c4Q7IVcVJJ78Ue16p6z1";

fn golden() -> impl Iterator<Item = (&'static str, String)> {
    super::golden().map(|(name, link, _)| (name, format!("/{link}")))
}

fn first_hint(path: &str) -> serde_json::Value {
    json(&format!("/{}/hint.json", link_of(path).with_entries(&Grid::EMPTY)))
}

fn explained(link: Link, language: Language) -> serde_json::Value {
    serde_json::to_value(Explanation::new(link, language, Effort::Limited)).unwrap()
}

#[test]
fn the_level_has_no_number_and_is_the_same_in_every_view() {
    assert_eq!(json(&format!("{KILLER}.json"))["rating"], serde_json::json!({ "level": "medium" }));
    let page = text(KILLER);
    assert_eq!(tag(&page, "og:title"), "Sudoku · Killer · Medium");
    assert!(tag(&page, "og:image:alt").contains("Killer · Medium"));
    assert!(
        page.contains("<span class=\"rating\">Medium</span>") && page.contains("our own scale")
    );
    let halfway = at(&link_of(KILLER));
    assert_eq!(json(&format!("/{halfway}.json"))["rating"]["level"], "medium");
    assert_eq!(explained(link_of(KILLER), Language::English)["rating"]["level"], "medium");
}

#[test]
fn a_cage_of_17_in_two_cells_is_8_and_9() {
    let solution: Grid =
        "123456789456789123789123456214365897365897214897214365531642978642978531978531642"
            .parse()
            .unwrap();
    let cells = |all: &[(usize, usize)]| {
        all.iter().filter_map(|&(row, column)| Cell::at(row, column)).collect()
    };
    let cage = Cage { cells: cells(&[(0, 7), (0, 8)]), sum: Some(17) };
    let rules = Rules::new(Layout::CLASSIC, vec![cage.into()]).unwrap();
    let ladder = sudolink_variant::Ladder::new(&rules);
    let sudoku = Sudoku::new(rules, &Grid::EMPTY).unwrap();
    // With six digits of the row in, only the cage tells which cell is the 7.
    let grid = Grid::from_fn(|cell| solution[cell].filter(|_| cell.index() < 6));
    let progress = ladder.progress(&solution, &grid, &Notes::EMPTY);
    let way = ladder.hint(&progress, &mut sudolink_variant::Budget::request()).unwrap();
    let steps = sudolink_templates::steps::AnyStep::variant(&sudoku, way.steps);
    let texts: Vec<_> = steps.iter().map(|it| it.words(Language::English).text).collect();
    assert_eq!(
        texts,
        [
            "A cage of 17 in two cells is 8 and 9. Remove 7 from r1c8 and r1c9.",
            "The digit 7 fits in only one cell of row 1. So r1c7 is 7."
        ]
    );
}

#[test]
fn a_lone_note_of_the_answer_does_not_take_the_place_of_its_reason() {
    let link = link_of(KILLER);
    let plain = &first_hint(KILLER)["steps"][0];
    let cell = Cell::all().find(|it| plain["placement"]["cell"] == it.to_string()).unwrap();
    let mut notes = Notes::EMPTY;
    notes[cell].insert(link.sudoku().verdict().solution().unwrap()[cell].unwrap());
    let noted = json(&format!("/{}/hint.json", link.with_marks(&Grid::EMPTY, &notes)));
    assert_eq!(noted["steps"][0]["text"], plain["text"]);
}

#[test]
fn the_rule_of_45_shows_its_working() {
    let explanation =
        Explanation::new(link_of(KILLER), Language::English, Effort::Limited).to_string();
    let line = explanation.lines().find(|it| it.contains("Rule of 45")).unwrap();
    let working = "The digits in column 8 add up to 45, and the cages there to 18 + 19 + 17 = 54. \
        Those cages leave out r7c8. The cages stick out to r5c9 and r9c9. \
        That makes 2 + r9c9 = 2 + 9. So r9c9 is 9.";
    assert!(line.ends_with(working), "{line}");
}

#[test]
fn every_step_of_every_rule_has_whole_sentences_in_every_language() {
    let mut techniques = std::collections::HashSet::new();
    for (turn, (name, path)) in golden().enumerate() {
        for language in [Language::English, Language::ALL[turn % Language::ALL.len()]] {
            let explanation = explained(link_of(&path), language);
            let steps = explanation["steps"].as_array().unwrap();
            assert!(!steps.is_empty(), "{name}");
            for step in steps {
                let links = step["chain_texts"].as_array().unwrap();
                for words in [&step["name"], &step["nudge"], &step["text"]].into_iter().chain(links)
                {
                    let words = words.as_str().unwrap();
                    let has_gap = ["{", "  ", " .", " ,", "= .", "..", "in ;"]
                        .iter()
                        .any(|it| words.contains(it));
                    assert!(words.chars().count() > 1 && !has_gap, "{name}: {words}");
                }
                let is_what_if =
                    ["what-if", "empty-neighbour"].iter().any(|it| step["technique"] == *it);
                assert_eq!(links.len() >= 2, is_what_if, "{name}: {step}");
                assert!(step.get("rating").is_none() && step["level"].is_string());
                techniques.insert(step["technique"].as_str().unwrap().to_owned());
            }
        }
    }
    for technique in techniques {
        assert_eq!(get(&format!("/learn/{technique}")).status(), 200, "{technique}");
    }
}

#[test]
fn a_hint_is_the_walkthroughs_first_step_and_play_from_here_keeps_it() {
    for (name, path) in golden() {
        let (hint, page) = (first_hint(&path), text(&format!("{path}/steps")));
        let first = between(&page, "<p class=\"told\">", "</p>");
        assert_eq!(hint["steps"][0]["text"], first, "{name}");
        assert!(page.len() < 400_000 && page.matches("id=\"ruling\"").count() == 1, "{name}");
        let later = page.split("<li id=\"step-").nth(3).unwrap();
        let position = between(later, "class=\"from-here\" href=\"", "\"");
        let (check, hint) =
            (json(&format!("{position}/check.json")), json(&format!("{position}/hint.json")));
        assert!(
            check["lost"].as_array().unwrap().is_empty() && hint["steps"][0].is_object(),
            "{name}"
        );
    }
}

#[test]
fn past_the_ladder_the_level_is_extreme_and_a_hint_offers_a_cell() {
    // A cage around a clue adds nothing to a classic puzzle that needs long chains.
    let clues = link_of(PAST_THE_LIMIT).classic().copied().unwrap();
    let (cell, digit) = clues.clues().next().unwrap();
    let cage = Cage { cells: cell.into(), sum: Some(digit.get().into()) };
    let sudoku =
        Sudoku::new(Rules::new(Layout::CLASSIC, vec![cage.into()]).unwrap(), &clues).unwrap();
    let path = format!("/{}", Link::of(&sudoku, Look::default()));
    assert_eq!(json(&format!("{path}.json"))["rating"]["level"], "extreme");
    let explanation =
        Explanation::new(link_of(&path), Language::English, Effort::Limited).to_string();
    assert!(explanation.ends_with("needs harder steps than can be explained.\n"), "{explanation}");
    let hint = first_hint(&path);
    assert!(hint["steps"].as_array().unwrap().is_empty() && hint["reveal"] == hint["goal"]);
    assert!(hint["reveal"]["digit"].is_number());
    assert!(text(&format!("{path}/steps")).contains("id=\"stopped\""));
}
